# Heroic Advance

from duelhall.effects.actions import Apply, Sequence, Step
from duelhall.effects.amounts import StatOf, Times
from duelhall.effects.battle import RedirectAttack
from duelhall.effects.patterns import IS_DESTROYED_BY_BATTLE
from duelhall.effects.selections import All, Choose, Each
from duelhall.effects.statics import Prohibit, SetStat, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Showing, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Other
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "attack",
                other=All(
                    Cards((Showing("face-up"), InArchetype("Heroic"), MONSTER), places=("monsters",), whose="you")
                ),
            ),
        ),
        when=True,
    ),
    targets=(
        Choose(
            Cards(
                (Other(), Showing("face-up"), WithStat("level", "<=", 4), InArchetype("Heroic"), MONSTER),
                places=("monsters",),
                whose="you",
            )
        ),
    ),
    action=Sequence(
        Apply((SetStat(Mention(), ("atk",), Times(StatOf("atk", Each()), 2)),), until=Until("battle")),
        (
            Step("then", RedirectAttack(Mention(), at_once=True)),
            Step(
                "and if you do",
                Apply(
                    (Prohibit(IS_DESTROYED_BY_BATTLE, cards=All(Cards((MONSTER,), places=("monsters",)))),),
                    until=Until("damage step"),
                ),
            ),
        ),
    ),
    punctuated=True,
)
