# Grinning Grave Virus

from duelhall.effects.actions import Apply, Destroy, If, Reveal
from duelhall.effects.amounts import StatOf
from duelhall.effects.conditions import Compare
from duelhall.effects.decks import Shown
from duelhall.effects.selections import EventCard
from duelhall.effects.statics import Reaction, Until
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Mention, Sequel
from duelhall.text.rewriting import MONSTER, joined

_STRIKE = joined(Reveal(EventCard(), look=True), "also", Destroy(Shown(Cards((MONSTER,)))))
READING = Sequel(
    If(
        Compare(StatOf("atk", Mention(done="tributed"), last_known="on the field"), ">=", 2000),
        Apply((Reaction(On("drew", player="opponent"), _STRIKE),), Until("turn", "opponent", count=3)),
    ),
    "also",
)
