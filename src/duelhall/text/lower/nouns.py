"""The noun phrase. Its head and each of its parts is a `Cards`, and `merge` makes them one."""

from duelhall.effects.selections import This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.lower.meanings import area, cards, definite, noun, qualifier
from duelhall.text.rewriting import MONSTER, changed, merge

noun("monster", Cards((MONSTER,)))
noun("card", Cards())
noun("{noun}({qualifier})", merge)

qualifier("{=face-up|face-down}", lambda side: Cards((Showing(side),)))
qualifier("in|on|from:{area}", lambda place: place)

area("{=hand|deck}", lambda pile: Cards(places=(pile,)))
area("{area}(of:{player})", lambda place, whose: changed(place, whose=whose))

definite("card(this)", This())
cards("{definite}", lambda card: card)
