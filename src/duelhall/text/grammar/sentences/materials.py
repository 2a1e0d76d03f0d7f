"""The first line of an Extra Deck monster."""

from duelhall.effects.script import Materials, Part
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Fitting, Named
from duelhall.text.parsing.rules import Rule

material = Rule[Cards]("material", "a kind of monster")
material("{noun}", lambda noun: Cards((Fitting(noun),)) if noun.places else noun)

part = Rule[Part]("part", "a material", "2 monsters")
part("{number} [{=+|or more}] {material}", lambda count, more, noun: Part(noun, count, bool(more)))
part("{names}", lambda name: Part(Cards((name,))))

parts = Rule[tuple[Part, ...]]("parts", "a material", "2 monsters")
parts("{part} [+ {parts}]", lambda one, others: (one, *(others or ())))

materials = Rule[Materials]("materials", "materials", "2 monsters")
materials("{parts}", lambda parts: Materials("", parts))
materials("{parts} , including <a|[at least] 1> {noun}", lambda parts, noun: Materials("", parts, noun))
materials("{parts} , including {name}", lambda parts, name: Materials("", parts, Cards((Named(name),))))
materials("{part} with the same {features}", lambda part, alike: Materials("", (part,), alike=alike))
materials(
    "{part} with the same {features} [,] but [with] different {features}",
    lambda part, alike, different: Materials("", (part,), alike=alike, different=different),
)
materials("{part} with different {features}", lambda part, different: Materials("", (part,), different=different))
