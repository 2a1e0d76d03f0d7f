# Card Guard

from duelhall.effects.actions import Apply, PlaceCounters, RemoveCounters, Sequence, Step
from duelhall.effects.bindings import GIVEN
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose, Each, This
from duelhall.effects.statics import Replace
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Other

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    targets=(Choose(Cards((Other(), Showing("face-up")), places=FIELD, whose="you")),),
    action=Sequence(
        RemoveCounters(This(), "Guard"),
        (
            Step("and if you do", PlaceCounters(Mention(target=True), "Guard")),
            Step(
                "and if you do",
                Apply(
                    (
                        Replace(
                            On("moved", card=Each(), tags=("destroyed",), any_tag=("by battle", "by effect")),
                            RemoveCounters(GIVEN, "Guard"),
                            cards=Mention(Cards()),
                        ),
                    )
                ),
            ),
        ),
    ),
    punctuated=True,
)
