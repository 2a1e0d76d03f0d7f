# Riryoku

from duelhall.effects.actions import Apply, Select, Sequence, Step
from duelhall.effects.amounts import Half, StatOf
from duelhall.effects.selections import All, Choose, Targets
from duelhall.effects.statics import Boost, SetStat
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Non, Showing
from duelhall.text.phrases import Ability, Touched
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((Showing("face-up"), MONSTER), places=("monsters",)), count=2),),
    action=Sequence(
        Select(Choose(Cards((Among(Targets(must_still_fit=True, every=True)),), places=("monsters",)))),
        (
            Step(
                "and",
                Apply(
                    (
                        SetStat(Touched(), ("atk",), Half(StatOf("atk", Touched()))),
                        Boost(
                            All(
                                Cards(
                                    (Among(Targets(must_still_fit=True, every=True)), Non(Among(Touched()))),
                                    places=("monsters",),
                                )
                            ),
                            ("atk",),
                            Half(StatOf("atk", Touched())),
                        ),
                    )
                ),
            ),
        ),
    ),
    punctuated=True,
)
