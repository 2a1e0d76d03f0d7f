# Spell Power Mastery
from duelhall.effects.actions import May, PlaceCounters, Sequence, Step, ToHand
from duelhall.effects.amounts import Count
from duelhall.effects.counters import CanHold
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, InArchetype, Named, Showing
from duelhall.text.phrases import Ability, Yours
from duelhall.text.rulings.unique import OWN_NAME

READING = Ability(
    action=Sequence(
        ToHand(Yours(Choose(Cards((InArchetype("Endymion"),), ("deck",), "you")))),
        (
            Step(
                "then",
                May(
                    PlaceCounters(
                        All(Cards((CanHold("Spell"), Showing("face-up")), ("monsters", "spells"), "you")),
                        "Spell",
                        Count(
                            All(
                                Cards(
                                    (Either((Named(OWN_NAME), Named("Spell Power Grasp"))),), ("spells", "grave"), "you"
                                )
                            )
                        ),
                        spread=True,
                    )
                ),
            ),
        ),
    )
)
