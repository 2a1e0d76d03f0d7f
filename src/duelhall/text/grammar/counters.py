"""Counters: placing, removing and counting them."""

from duelhall.effects.actions import PlaceCounters, RemoveCounters
from duelhall.effects.amounts import CountersOn
from duelhall.effects.conditions import Compare
from duelhall.effects.counters import UNNAMED, CanHold, PaysInCounters
from duelhall.effects.selections import All, EventCard, This
from duelhall.effects.statics import Reaction, SelfDestruct
from duelhall.effects.terms import FIELD, Action, Cards, Selection
from duelhall.effects.traits import Among, Non, Showing
from duelhall.effects.triggers import On
from duelhall.text.grammar.amounts import counted, quantity, times
from duelhall.text.grammar.costs import price
from duelhall.text.grammar.nouns import particular
from duelhall.text.grammar.selections import definite, own_place
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.sentences.standing import holding
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Ability, Capped, Lead, Standing, ThatAmount, Touched
from duelhall.text.rewriting import changed, each_phrase, joined, merge, placed
from duelhall.text.shorthand import HoldingAtLeast, NameCounters, RemoveSomeCounters, RemoveThoseCounters

any_counter = Rule[str]("counters", "a counter", "Spell Counter")
any_counter("{counter}", lambda name: name)
any_counter("counter | of these counters", UNNAMED)


def _face_up(cards: Selection) -> Selection:
    return each_phrase(placed(cards), lambda noun: merge(noun, Cards((Showing("face-up"),))))


# Placing

verb(
    "<place|put> {number} {counters} on {cards} [{per}]",
    lambda count, counter, cards, each: PlaceCounters(_face_up(cards), counter, times(count, each)),
)
verb(
    "<place|put> {number} {counters} on {definite} [{per}] (max [.] {number})",
    lambda count, counter, card, each, most: Capped(PlaceCounters(card, counter, times(count, each)), most),
)
verb(
    "remove {number} {counter} from {definite} , then place <it|them> on {cards}",
    lambda count, counter, card, cards: joined(
        RemoveCounters(card, counter, count), "then", PlaceCounters(_face_up(cards), counter, count)
    ),
)
statement(
    "activate this card by placing {number} {counter} on it",
    lambda count, counter: Ability(
        Lead(on_activation=True), cost=PlaceCounters(This(), counter, count), punctuated=True
    ),
)


@holding.reads("if a card with a {counter} is destroyed , place its {counter} on this card")
def _inherit(counter: str, same: str) -> Standing:
    if counter != same:
        raise Unclear("these are two sorts of counter")
    gone = On("moved", All(Cards((Non(Among(This())),), FIELD)), tags=("destroyed",))
    return Standing((Reaction(gone, PlaceCounters(This(), counter, CountersOn(counter, EventCard()))),))


# Removing

holders = Rule[Selection]("holders", "a card")
holders("{definite}", lambda card: card)
holders("[anywhere on] {area}", All)
holders("{whose} {plain noun}", lambda whose, noun: All(merge(noun, Cards((), FIELD, whose))))
holders("a {names} you control", lambda name: All(Cards((name,), FIELD, "you")))

verb(
    "remove {number} {counters} [from {holders}]",
    lambda count, counter, cards: _removal(cards, counter, count),
)
verb("remove all {counters} <from|on> {holders}", lambda counter, cards: RemoveCounters(cards, counter, None))
verb(
    "remove <any number of|{number} or more> {counters} from {holders}",
    lambda least, counter, cards: RemoveSomeCounters(cards, counter, least or 1),
)


def _removal(cards: Selection | None, counter: str, count: int) -> Action:
    if cards is None and counter != UNNAMED:
        raise Unclear("it does not say from which cards")
    return RemoveCounters(cards or This(), counter, count)


holding(
    "<when|if> the last {counter} is removed from this card , destroy <it|this card>",
    lambda counter: Standing((SelfDestruct(Compare(CountersOn(counter, This()), "==", 0)),)),
)

paying = Rule[str]("paying in counters")
paying("activate a card effect by removing a {counter} from a card you control", lambda counter: counter)
holding(
    "once per turn , if you would {paying in counters} , you can remove that many {counter} from this card instead",
    lambda counter, _: Standing((PaysInCounters(counter),)),
)

# Counting

counted("{counters} that was on {definite}", CountersOn)
counted("counters on {definite}", lambda card: CountersOn(UNNAMED, card))
counted("[of these|its] counters", CountersOn(UNNAMED, This()))
counted("counters [you] removed", ThatAmount("number"))
quantity("the number removed", ThatAmount("number"))

own_place(
    "with {number} [or more] {counter} [on it]", lambda count, counter: Cards((HoldingAtLeast(counter, count),), FIELD)
)
particular("that you can place a {counter} on", lambda counter: Cards((CanHold(counter),)))
definite("those {head} that had {counter}", Touched())

# A list whose effects each have their price

price("remove {counter} from {holders}", lambda counter, cards: NameCounters(cards, counter))


@statement.reads("{number} Counters : {body}")
def _for_so_many(count: int, ability: Ability) -> Ability:
    if ability.cost:
        raise Unclear("the effect has two costs")
    return changed(ability, cost=RemoveThoseCounters(count))
