# Primite Scream

from duelhall.effects.actions import Banish, NegateSummon, Sequence, Step
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import All
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Either, Fitting, InArchetype, Non, OfKind, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On("would be summoned", card=All(Cards((MONSTER,))), player="opponent", any_tag=("normal", "special")),
        ),
        when=True,
        conditions=(
            Exists(
                Cards(
                    (
                        Either(
                            (
                                Fitting(Cards((OfKind(("normal",)), MONSTER))),
                                Fitting(Cards((WithStat("level", ">=", 5), InArchetype("Primite"), MONSTER))),
                            )
                        ),
                        Non(Fitting(Cards((OfKind(("token",)), MONSTER)))),
                    ),
                    places=FIELD,
                    whose="you",
                )
            ),
        ),
    ),
    action=Sequence(NegateSummon(), (Step("and if you do", Banish(Mention(Cards((MONSTER,))))),)),
    punctuated=True,
)
