# Witchcrafter Collaboration

from duelhall.effects.actions import Apply, Sequence, Step
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, Battler, Choose
from duelhall.effects.statics import THIS_TURN, Attacks, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, InArchetype, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((InArchetype("Witchcrafter"), MONSTER), places=("monsters",), whose="you")),),
    action=Sequence(
        Apply((Attacks(Mention(), 2),), until=THIS_TURN),
        (
            Step(
                "also",
                Apply(
                    (
                        Prohibit(
                            On(
                                "activated",
                                card=All(Cards((OfKind(("spell", "trap")),))),
                                player="opponent",
                                tags=("card",),
                            ),
                            during=Is(Battler("attacker"), Cards((Among(Mention()),))),
                        ),
                    ),
                    until=THIS_TURN,
                ),
            ),
        ),
    ),
    punctuated=True,
)
