# Ruthless Denial

from duelhall.effects.actions import SendToGrave, Sequence, Step
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((MONSTER,), places=("monsters",), whose="you")),),
    action=Sequence(
        SendToGrave(Mention()),
        (Step("and", SendToGrave(Choose(Cards(places=("hand",), whose="opponent"), random=True))),),
    ),
)
