"""What goes on and under a card: Equip Cards, materials and counters."""

from duelhall.effects.actions import Attach, Detach, Equip, PlaceCounters, RemoveCounters
from duelhall.effects.amounts import CountersOn
from duelhall.effects.counters import UNNAMED
from duelhall.effects.selections import ANY_NUMBER, All, Each, This
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Action, Amount, Cards, Selection
from duelhall.effects.traits import Showing
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action
from duelhall.text.phrases import Capped
from duelhall.text.rewriting import each_phrase, merge, placed
from duelhall.text.unclear import Unclear

action("equip(object:{cards} to:{cards} [as:card|spell(a equip)])", lambda cards, to: Equip(cards, placed(to)))
action("equip(object:{cards} with:{cards})", lambda monster, cards: Equip(cards, placed(monster)))
action(
    "equip(object:{cards} to:{cards} as:card|spell(a equip that:give(object:it state:atk(count:#number))))",
    lambda cards, monster, atk: Equip(cards, placed(monster), boost=Boost(Each(), ("atk",), atk)),
)
action(
    "attach(object:{cards} to:{cards} [as:material([a] [xyz] [face-up])])", lambda cards, to: Attach(cards, placed(to))
)

holders = Meaning[Selection]("holders", "a card")
holders("{definite}", lambda card: card)
holders("{area}", All)
holders("{indefinite}", lambda noun: placed(All(noun)), order=1)

action(
    "detach(object:material([xyz] count|some:{how many} [of:it]) from:{holders})",
    lambda number, holder: Detach(holder, *number),
)
action("detach(object:material(a) from:{holders})", Detach)
action("detach(object:material([xyz] some:{how many} of:{definite}))", lambda number, holder: Detach(holder, *number))
action(
    "detach(<object:material([xyz] all [of:it]) from:{definite}, object:material([xyz] all of:{definite})>)",
    lambda holder: Detach(holder, CountersOn(None, holder)),
)

counter = Meaning[str]("counter", "a counter")
counter("#counter", lambda name: name)
counter("counter([these])", UNNAMED)


@action.case("place(object:{counter}(count:#number) on:{cards})")
def _counted_on(counter: str, count: int, cards: Selection) -> PlaceCounters:
    face_up = each_phrase(placed(cards), lambda noun: merge(noun, Cards((Showing("face-up"),))))
    return PlaceCounters(face_up, counter, count)


@action.case(
    "place(object:{counter}(count:#number) on:{definite}(aside:#number(max)))",
    "place(object:{counter}(count:#number) on:{definite} aside:#number(max))",
)
def _capped(counter: str, count: int, card: Selection, most: int) -> Action:
    return Capped(PlaceCounters(card, counter, count), most)


@action.case("remove(object:{counter}(count|some:{how many}) [from:{holders}])")
def _removed(counter: str, number: tuple[Amount, Amount | None], cards: Selection | None) -> Action:
    count, most = number
    if cards is None and counter != UNNAMED:
        raise Unclear("it does not say from which cards")
    if most not in (None, ANY_NUMBER):
        raise Unclear("counters are removed by a number, or at least a number")
    return RemoveCounters(cards or This(), counter, count, or_more=bool(most))


action(
    "remove(<object:{counter}(all) from:{holders}, object:{counter}(all on:{holders})>)",
    lambda counter, cards: RemoveCounters(cards, counter, None),
)
