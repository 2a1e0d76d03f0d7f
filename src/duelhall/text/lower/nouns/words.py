"""Small closed classes: players, stats, positions, ways to Summon and comparisons."""

from typing import Any

from duelhall.effects.terms import Amount, Comparison, Stat
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import player, position, stats, ways
from duelhall.text.phrases import EVENTS_PLAYER, THEY, SameStat

player("you", "you")
player("opponent", "opponent")
player("player(each|both|either|a|any [that:draw(past)])", "both")
player("turn-player(the)", "turn player")
player("they", THEY)
player("player(the summoning)", EVENTS_PLAYER)
player("player(that)", THEY)
player("controller([the] <of:it, of:card|monster|target(that)>)", "its controller")
player("controller([the] of:card(this))", "you")
player("owner(of:it)", "its owner")
player("owner(the of:card(this))", "this card's owner")

stat = Meaning[Stat]("stat", "a stat")
stat("{=atk|def|level|rank}", lambda word: word)
stat("link-rating", "link rating")
stat("scale", "scale")

stats("{stat}", lambda one: (one,))
stats("/|and(1:atk 2:def)", ("atk", "def"))

position("attack-position([face-up])", "attack")
position("defense-position([face-up])", "defense")
position("defense-position(face-down)", "set")

ways("{=normal|tribute|flip|special|ritual|fusion|synchro|xyz|pendulum|link}", lambda way: (way,))
ways("or|and/or(1:{ways} 2:{ways})", lambda these, those: these + those)

feature_list = Meaning[tuple[Any, ...]]("features", "a name, Type, Attribute or Level")
feature_list("{=name|type|attribute|level|rank}", lambda word: (word,))
feature_list("and(1:{features} 2:{features})", lambda these, those: these + those)

bound = Meaning[tuple[Comparison, int]]("bound", "a number")
""" "4", "4 or lower"."""
bound("#number([exactly])", lambda number: ("==", number))
bound("#number(or-more)", lambda number: (">=", number))
bound("#number(or-less)", lambda number: ("<=", number))
bound("#number(more-than)", lambda number: (">", number))
bound("#number(less-than)", lambda number: ("<", number))

more_or_less = Meaning[Comparison]("more or less")
more_or_less("more", ">")
more_or_less("less", "<")
more_or_less("at-least", ">=")
more_or_less("at-most", "<=")
more_or_less("equal", "==")

compared = Meaning[tuple[Comparison, Amount]]("compared", "a comparison")
""" "4 or lower", "less than its Level". In "higher than that monster's", the amount is a `SameStat`."""
compared("{bound}", lambda limit: limit)
compared("{more or less}(to:{amount})", lambda how, amount: (how, amount))
compared("{more or less}(to:{definite})", lambda how, card: (how, SameStat(card)), order=1)
compared("equal(to:{bound})", lambda limit: limit, order=2)
compared("different(to:{amount})", lambda amount: ("!=", amount))
