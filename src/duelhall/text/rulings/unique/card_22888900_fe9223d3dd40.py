# Grisaille Prison

from duelhall.effects.actions import Apply, Sequence, Step
from duelhall.effects.conditions import Exists
from duelhall.effects.patterns import ATTACKS
from duelhall.effects.selections import All
from duelhall.effects.statics import Negate, Prohibit, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, Showing, SummonedBy
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        conditions=(
            Exists(
                Cards(
                    (Showing("face-up"), MONSTER, SummonedBy(("tribute", "ritual", "fusion"))),
                    places=("monsters",),
                    whose="you",
                )
            ),
        )
    ),
    action=Sequence(
        Apply(
            (Prohibit(On("summoned", any_tag=("synchro", "xyz"))),), until=Until("turn", whose="opponent", next=True)
        ),
        (
            Step(
                "and",
                Apply(
                    (Prohibit(ATTACKS, cards=All(Cards((OfKind(("synchro", "xyz")), MONSTER), places=("monsters",)))),),
                    until=Until("turn", whose="opponent", next=True),
                ),
            ),
            Step("also", Apply((Negate(Mention(plural=True)),), until=Until("turn", whose="opponent", next=True))),
        ),
    ),
    punctuated=True,
)
