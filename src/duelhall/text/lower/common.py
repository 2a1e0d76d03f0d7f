"""The small meanings that cases of every kind share, so that each of their words is learnt once."""

from typing import Any

from duelhall.effects.terms import Amount, Cards
from duelhall.text.lower.cases import Meaning, Wording

# Words that point back at what the same sentence has named
Wording("it", "it|they")
Wording("doer", "you|they")
Wording("this card", "{~it}", "card(this)")
Wording("that card", "it", "card|spell|trap|monster({~that})")
Wording("one of them", "{noun}(some:1 those)", "material(some:1 those)", "destroy(object:{~one of them})")
Wording("that", "that|those|the")
Wording("any or all", "any|all")
Wording("a or the", "a|the")
Wording("become", "become|be|equal")
Wording("choose", "choose|select|pick")
Wording("a foe", "monster([a] [of:opponent])")
Wording("even so", "even-if:leave(subject:card(this) object:field)")

# Conjunctions, by what they can say
Wording("and", "and|/")
Wording("and then", "and|then|comma")
Wording("and so", "and|and-if-you-do|but")
Wording("and also", "and|also|but|nor|comma")


join = Meaning[str]("join")
"""Of two actions."""
join("{=then|and-if-you-do|but|also|after-that|and|comma}", lambda word: word)

feature = Meaning[Any]("type or attribute", "a Type or an Attribute")
feature("{=type|attribute}", lambda word: word)

shift = Meaning[bool]("shift")
"""Whether it is downwards."""
shift("increase", False)
shift("decrease", True)

put_where = Meaning[Cards]("put where", "a place")
"""In its role."""
put_where("to|in|on:{area}", lambda place: place)

quantity = Meaning[Amount]("quantity")
"""In its role: "2 cards", "a card", "cards equal to its Level"."""
quantity("count:#number", lambda number: number)
quantity("a", 1)
quantity("compared:equal(to:{amount})", lambda amount: amount)

number_chosen = Meaning[tuple[Amount, Amount | None]]("number chosen")
"""In its role. The least and the most."""
number_chosen("{so many}", lambda number: number)
number_chosen("{quantity}", lambda number: (number, None), order=1)

at_most = Meaning[int]("at most", "a number")
"""Of what is allowed, "2" says as much as "up to 2"."""
at_most("#number([up-to])", lambda number: number)

how_often = Meaning[int]("how often", "how often")
how_often("once", 1)
how_often("twice", 2)
how_often("thrice", 3)
how_often("{how often}(up-to)", lambda times: times)
how_often("times(count:{at most})", lambda times: times)
