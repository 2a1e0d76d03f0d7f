# T.G. Halberd Cannon/Assault Mode

from duelhall.effects.actions import Banish, NegateSummon, Sequence, Step
from duelhall.effects.selections import All, Several
from duelhall.effects.terms import Cards
from duelhall.effects.traits import SummonedBy
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("would be summoned", card=All(Cards((MONSTER,))), player="opponent"),), when=True, quick=True
    ),
    optional=True,
    action=Sequence(
        NegateSummon(),
        (
            Step(
                "and if you do",
                Banish(
                    Several(
                        (
                            Mention(Cards((MONSTER,))),
                            All(Cards((SummonedBy(("special",)), MONSTER), places=("monsters",), whose="opponent")),
                        )
                    )
                ),
            ),
        ),
    ),
    punctuated=True,
)
