"""The two sentences of a Ritual Spell, and what its monster repeats of them."""

from duelhall.effects.actions import RitualSummon
from duelhall.effects.terms import Cards, Stat
from duelhall.text.lower.nouns.places import says_where
from duelhall.text.lower.statements import REMINDER, statement
from duelhall.text.phrases import Ability, RitualTributes, Sentence
from duelhall.text.rewriting import somewhere
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

statement("summon(subject:you can way:ritual object:card(this) with:{noun}([a|any]))", lambda _: REMINDER)
statement(
    "summoned(subject:card(this) can only way:ritual with:spell(the ritual) state:#name)",
    lambda _: REMINDER,
)
statement(
    "used(subject:card(this) [can] purpose:summon(way:ritual object:{noun}([any] [count:1])))",
    lambda monster: Ability(action=RitualSummon(somewhere(monster, ("hand",), "you"), Cards())),
)


@statement.case("tribute(subject:you must also object:{noun}(whose:{ritual levels}) [as:tribute])")
def _tributes(tributes: Cards, levels: tuple[bool, int | None, Stat], *, phrase: Phrase) -> Sentence:
    if not tributes.places or tributes.whose == "opponent" or "anywhere" in phrase.text:
        raise Unclear("the Tributes must be your own, from some place")
    # In "the field or your hand", the field is yours too.
    traits = tuple(trait for trait in tributes.traits if not says_where(trait))
    return RitualTributes(Cards(traits, tributes.places, "you"), *levels)
