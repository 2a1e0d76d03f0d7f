"""One thing instead of another, and payments that a player sets or may refuse."""

from duelhall.effects.actions import Banish, GainLP, If, OneOf, Unless
from duelhall.effects.amounts import Count, Lots, PaidForThis, Provided, StatOf, Times
from duelhall.effects.conditions import Exists, MovedSo, Or
from duelhall.effects.selections import ANY_NUMBER, All, Choose, This, Totalling
from duelhall.effects.terms import Action, Amount, Cards, Comparison, Condition, Stat
from duelhall.effects.traits import Among, Showing
from duelhall.text.grammar.amounts import counted, per, quantity, times
from duelhall.text.grammar.conditions import fact
from duelhall.text.grammar.costs import price
from duelhall.text.grammar.events import Events, moved, overlay, suffered
from duelhall.text.grammar.joining import actions, deed
from duelhall.text.grammar.selections import chosen, group
from duelhall.text.grammar.sentences.abilities import preparation
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.statics.stats import change, changes
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.parser import Said
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Ability, Alternative, Mention, Sentence, ThatAmount, Touched
from duelhall.text.rewriting import changed, merge, substitute
from duelhall.text.shorthand import PayInSteps

# Instead

actions(
    "{deed} [,] <or ,|but> if {condition} , {deed} instead",
    lambda usual, condition, other: If(condition, other, usual),
)


@actions.reads("{verb} , or , if you do not have any [in your hand] , {verb}")
def _or_failing_that(usual: Action, other: Action) -> Action:
    cards = getattr(usual, "cards", None)
    if not isinstance(cards, Choose) or cards.count != 1:
        raise Unclear("it is not clear what there may be none of")
    return If(Exists(cards.cards), usual, other)


@statement.reads("if {condition} , you can {verb+words} instead")
def _or_if_you_like(condition: Condition, other: Said) -> Sentence:
    return Alternative(condition, other.meaning, other.words)


@fact.reads("<it|this card> was discarded [{origin}] [{to grave}] {causes}")
def _discarded_so(*said: Events | None) -> Condition:
    return Or(tuple(map(MovedSo, suffered(This(), overlay(moved(tags=("discarded",)), *said)))))


@preparation.reads("if {condition} , you can {targets}")
def _targets_if_you_like(condition: Condition, targets: tuple[Choose, ...]) -> Ability:
    optional = (changed(it, count=0, most=Provided(condition, it.most or it.count)) for it in targets)
    return Ability(targets=tuple(optional))


group("{definite} (if any)", lambda cards: cards)

# Payments

verb("pay <LP in multiples of {number} [points]|any multiple of {number} LP>", PayInSteps)
change("that much {stats}", lambda stats: (stats, ThatAmount()))
quantity("the amount you paid", PaidForThis())
actions(
    "{player} can {verb} to negate this [card's] effect , otherwise {actions}",
    Unless,
)
deed(
    "<select|choose> either {possessive} ATK or DEF and gain that many LP",
    lambda card: OneOf((GainLP(StatOf("atk", card)), GainLP(StatOf("def", card))), ("its ATK", "its DEF")),
)

# So many of one thing for each of another

counted(
    "{plain noun} [you] discarded to the GY by this effect",
    lambda noun: Count(Mention(noun, plural=True, done="discarded")),
)


@actions.reads("{per} , {verb}")
def _for_each(count: Amount, action: Action) -> Action:
    cards = next((part for part in action.walk() if isinstance(part, Choose)), None)
    if cards is None or (cards.count, cards.most) != (1, None):
        raise Unclear("this cannot be done so many times")
    return substitute(action, cards, changed(cards, count=count))


counted(
    "[the] cards you removed from play",
    Count(Mention(Cards(), plural=True, done="banished")),
)
quantity("the number {done} to activate this <effect|card>", lambda done: Count(Mention(plural=True, done=done)))
counted(
    "{plain noun} sent to <the|your> opponent's GY by this effect",
    lambda noun: Count(All(merge(noun, Cards((Among(Touched()),), ("grave",), "opponent")))),
)
fact(
    "any {plain noun} was sent to the GY by this effect",
    lambda noun: Exists(merge(noun, Cards((Among(Mention(plural=True, done="sent")),), ("grave",)))),
)
changes(
    "{change} and {change}",
    lambda one, other: _both_per(one, other),
)


Change = tuple[tuple[Stat, ...], Amount]


def _both_per(one: Change, other: Change) -> tuple[Change, ...]:
    """In "1 Level and 400 ATK for each card", the count goes with both."""
    if not isinstance(one[1], int) or not isinstance(other[1], Times):
        raise Unclear("it is not clear what is counted")
    return (one[0], times(one[1], other[1].factor)), other


per("for every {number} {counted}", lambda size, amount: Lots(amount, size))


@price.reads(
    "banish {number} or {number} [{=random}] [face-down] cards [of your choice] from your Extra Deck , face-down"
)
def _one_lot_or_another(one: int, other: int, random: str | None) -> Action:
    cards = Cards((Showing("face-down"),) if random else (), ("extra",), "you")
    ways = (Banish(Choose(cards, count, random=bool(random)), face_down=True) for count in (one, other))
    return OneOf(tuple(ways), (f"{one} cards", f"{other} cards"))


# Cards that add up

total = Rule[tuple[Stat, Comparison, Amount]]("total", "“whose total”")
total("whose <total|combined> {stat} <equals|is> {bound}", lambda stat, bound: (stat, *bound))
total("whose <total|combined> {stat} [exactly] equals {quantity}", lambda stat, amount: (stat, "==", amount))
total("whose <total|combined> {stat} is {compared} {amount}", lambda *said: said)
total("whose <total|combined> {stat} equals or exceeds {amount}", lambda stat, amount: (stat, ">=", amount))


@chosen.reads("[any number of] {noun} [,] {total} [{location}]")
def _adding_up(noun: Cards, total: tuple[Stat, Comparison, Amount], place: Cards | None) -> Choose:
    return Totalling(merge(noun, place), 1, ANY_NUMBER, stat=total[0], comparison=total[1], total=total[2])
