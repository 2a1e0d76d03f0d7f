# Painful Choice

from duelhall.effects.actions import SendToGrave, Sequence, Step, ToHand
from duelhall.effects.decks import Shown
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Mention, Sequel, Yours

READING = Sequel(Sequence(ToHand(Yours(Mention(Cards()))), (Step("and", SendToGrave(Shown(Cards(places=("deck",))))),)))
