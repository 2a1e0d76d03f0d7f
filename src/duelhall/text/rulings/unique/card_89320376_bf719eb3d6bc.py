# World Legacy Pawns

from duelhall.effects.actions import ChangePosition, OneOf
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    optional=True,
    targets=(Choose(Cards((Showing("face-down"), MONSTER), places=("monsters",), whose="you")),),
    action=OneOf((ChangePosition(Mention(), "attack"), ChangePosition(Mention(), "face-up defense")), ()),
    punctuated=True,
)
