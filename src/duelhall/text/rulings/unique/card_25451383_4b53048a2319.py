# Albion the Shrouded Dragon
from duelhall.effects.actions import Draw, If, SendToGrave, SpecialSummon, ToDeck
from duelhall.effects.bindings import Bound
from duelhall.effects.conditions import Is
from duelhall.effects.decks import Summonable
from duelhall.effects.history import Was
from duelhall.effects.script import Activated, Plan
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, Fitting, InArchetype, Named, Non, OfKind, OnlyIf
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import changed, joined

_IN_HAND = Cards(places=("hand",))
_SORT = Either((Named("Fallen of Albaz"), Fitting(Cards((InArchetype("Branded"), OfKind(("spell", "trap")))))))
_OF_USE = Either((Non(Fitting(_IN_HAND)), OnlyIf(Is(This(), Cards((Summonable(special=True),))))))
_COST = SendToGrave(Choose(Cards((_SORT, _OF_USE), ("hand", "deck"), "you")))
_UNDER = ToDeck(This(), "bottom")
_FROM_THE_DECK = If(Is(This(), _IN_HAND), joined(_UNDER, "then", Draw()), _UNDER)
_PLAN = Plan(If(Was(Bound("sent"), _IN_HAND), SpecialSummon(This()), _FROM_THE_DECK), changed(_COST, binding="sent"))
READING = Whole((Activated("", "ignition", (_PLAN,), ("hand", "grave")),))
