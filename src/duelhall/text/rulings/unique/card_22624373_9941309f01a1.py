# Lyla, Lightsworn Sorceress

from duelhall.effects.actions import Apply, ChangePosition, Destroy, Sequence, Step
from duelhall.effects.patterns import CHANGES_ITS_POSITION
from duelhall.effects.selections import Choose, This
from duelhall.effects.statics import Prohibit, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, Showing
from duelhall.text.phrases import Ability, Mention, ThisIn

READING = Ability(
    optional=True,
    targets=(Choose(Cards((OfKind(("spell", "trap")),), places=("spells",), whose="opponent")),),
    action=Sequence(
        Apply((Prohibit(CHANGES_ITS_POSITION, cards=This()),), until=Until("turn", whose="you", next=True)),
        (
            Step("also", ChangePosition(ThisIn(Cards((Showing("attack"),), places=("monsters",))), "defense")),
            Step("and if you do", Destroy(Mention(target=True))),
        ),
    ),
    punctuated=True,
)
