# Ancient Gear Factory
from duelhall.effects.actions import Apply, Banish, Reveal, Sequence, Step
from duelhall.effects.amounts import StatOf, Times
from duelhall.effects.group_rules import Total
from duelhall.effects.selections import Choose
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.summons import FewerTributes
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, InArchetype, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=Sequence(
        Reveal(Choose(Cards((WithStat("level", ">=", 5), InArchetype("Ancient Gear"), MONSTER), ("hand",), "you"))),
        (
            Step(
                "then",
                Banish(
                    Choose(
                        Cards((InArchetype("Ancient Gear"), MONSTER), ("grave",), "you"),
                        most=99,
                        rules=(Total(("level",), "==", Times(StatOf("level", Mention(done="revealed")), 2)),),
                    )
                ),
            ),
            Step(
                "and if you do",
                Apply(
                    (
                        FewerTributes("you", Cards((Among(Mention(done="revealed")),))),
                        Prohibit(On("summoned", Mention(done="revealed"), any_tag=("tribute",))),
                    ),
                    THIS_TURN,
                ),
            ),
        ),
    )
)
