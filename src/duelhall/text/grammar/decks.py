"""Digging in Decks, looking at hidden cards, and choosing among them."""

from collections.abc import Callable

from duelhall.effects.actions import (
    Banish,
    By,
    ChangePosition,
    Destroy,
    Discard,
    Draw,
    If,
    OneOf,
    Reveal,
    Select,
    SendToGrave,
    ToDeck,
    ToHand,
)
from duelhall.effects.amounts import Count, Excess
from duelhall.effects.bindings import CountFor
from duelhall.effects.conditions import Is
from duelhall.effects.decks import Arrange, Shown, Summonable, TopUntil
from duelhall.effects.selections import All, Choose, EventCard, Excavated, Several, This, Top
from duelhall.effects.statics import Reaction, Until
from duelhall.effects.terms import Action, Cards, Selection, Who
from duelhall.effects.traits import Among, Sharing
from duelhall.effects.triggers import On
from duelhall.text.grammar.amounts import times
from duelhall.text.grammar.conditions import fact
from duelhall.text.grammar.costs import price
from duelhall.text.grammar.events import event
from duelhall.text.grammar.joining import actions, deed
from duelhall.text.grammar.nouns import adjective, particular
from duelhall.text.grammar.selections import chosen, definite, every
from duelhall.text.grammar.sentences.leads import clause
from duelhall.text.grammar.sentences.riders import remark
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import (
    THEY,
    Amendment,
    Lead,
    Mention,
    Sentence,
    Sequel,
    Touched,
    Unveiling,
)
from duelhall.text.rewriting import ANYWHERE, changed, joined, merge, placed
from duelhall.text.shorthand import KeepWatch, TakeIntoHand, Unearthed

HAND = Cards((), ("hand",), "you")

# Drawing

verb(
    "draw [cards] until <you have {number} cards in your hand|your hand has {number} cards>",
    lambda count: Draw(Excess(count, Count(All(HAND)))),
)
verb("draw {number} <additional|more> cards {per}", lambda count, each: Draw(times(count, each)))
verb("draw the same number of cards that you added to your Deck", Draw(CountFor(Touched())))

draws = Rule[None]("normal draw")
draws("for <their|your> normal draw [in <their|your> Draw Phase]", None)
event("{player} draws [a card] {normal draw}", lambda who, _: (On("drew", player=who, no_tag=("by effect",)),))
event("{player} draws {indefinite}", lambda who, noun: (On("drew", All(noun), player=who),))
particular("<they|you> just drew", Cards((Among(EventCard()),)))

# The top of the Deck

particular("that can be Normal Summoned/Set", Cards((Summonable(),)))
particular("that can be Special Summoned", Cards((Summonable(special=True),)))
verb(
    "excavate cards from the top of your Deck [,] until you excavate <a|1> {noun}",
    lambda noun: Reveal(TopUntil(fits=noun)),
)
definite("the <other|remaining> excavated cards", Excavated())
definite("the excavated monster", Unearthed())
verb("<place|return> {cards} <on|to> {deck end} [,] in any order", lambda cards, end: Arrange(cards, end == "bottom"))
statement("if not , {resolution}", lambda action: Sequel(action, "otherwise"))


def _some_number(least: int, most: int, action: Callable[[int], Action]) -> Action:
    if not 0 < most - least < 12:
        raise Unclear("there are too many numbers to choose from")
    numbers = range(least, most + 1)
    return OneOf(tuple(map(action, numbers)), tuple(f"{number} card{'s' * (number > 1)}" for number in numbers))


deed(
    "look at up to {number} cards from the top of {whose} Deck",
    lambda most, whose: _some_number(1, most, lambda count: Reveal(Top(count, whose), look=True)),
)
price(
    "<choose a number from {number} to {number} , then send that many cards|send {number} to {number} cards> "
    "from the top of your Deck to the GY",
    lambda least, most: _some_number(least, most, lambda count: SendToGrave(Top(count))),
)
verb("banish {source} , face-up", lambda cards: Banish(placed(cards)))


@deed.reads("each player reveals their [Main] Deck , then banishes all cards from it with {possessive} name")
def _purge(card: Selection) -> Action:
    deck = Cards((), ("deck",), "you")
    return By("both", joined(Banish(All(merge(deck, Cards((Sharing("name", card),))))), "also", Reveal(All(deck))))


adjective("revealed", Cards((Among(Excavated()),), ("deck",)))
definite("any remaining cards", Excavated())
remark(
    "if <either|a> player has less than {number} cards in their Deck , reveal as many as possible",
    lambda _: Amendment(Reveal),
)

# Choosing among what has been seen

chosen(
    "{number} {plain noun} <in it|from it|among them>",
    lambda count, noun: Choose(merge(noun, Cards((Among(Mention()),), ANYWHERE)), count),
)
chosen("{number} <more|additional> {noun}", lambda count, noun: Choose(noun, count))
every("<the|all> {plain noun} among them {particular}", lambda *noun: Shown(merge(*noun)))
deed("choose {chosen} to shuffle into the Deck", ToDeck)
verb("discard the remaining cards to the GY", SendToGrave(Shown(Cards(places=("deck",)))))
deed("discard {number} more cards of their choice", lambda count: By(THEY, Discard(Choose(HAND, count))))
statement("the Deck is then shuffled", Amendment(ToDeck))


def _their_choice(who: Who, cards: Choose) -> Action:
    noun = changed(cards.cards, whose=who) if cards.cards.whose == THEY else cards.cards
    return Select(changed(cards, cards=noun, chooser=who))


deed("your opponent <chooses|selects> {chosen}", lambda cards: _their_choice("opponent", cards))
deed(
    "your opponent <chooses|selects> {chosen} [,] and places that card on {deck end}",
    lambda cards, end: ToDeck(changed(cards, chooser="opponent"), end),
)

every("all those {plain noun}", lambda noun: All(merge(noun, Cards((Among(Mention(plural=True)),), ANYWHERE))))
fact("there is any {plain noun} among them", lambda noun: Is(Mention(plural=True), noun))
verb(
    "add 1 {plain noun} from <their|your opponent's> hand to your hand",
    lambda noun: TakeIntoHand(Choose(merge(noun, changed(HAND, whose="opponent")))),
)
deed(
    "each chooses 1 {plain noun} from their opponent's hand",
    lambda noun: By("both", Select(Choose(merge(noun, changed(HAND, whose="opponent"))))),
)
verb("discard the chosen cards [from both players' hands]", Discard(Touched()))

# Set cards

verb("pick up and see {chosen}", lambda cards: Reveal(placed(cards), look=True))
verb("look at {cards} , then return it to its original position", lambda cards: Reveal(placed(cards), look=True))
verb("return {definite} face-down", lambda card: ChangePosition(card, "set"))
actions(
    "if {condition} , {verb} [(its Flip Effect is not activated)] , and if <it|the card> is not , {put back}",
    lambda condition, action, _: If(condition, action),
)
Rule[None]("put back")("return it to its original position", None)


statement("if the <selected card|target> is Set , pick up and see <it|the card>", Unveiling(reveals=True))
statement("if it is a {plain noun} , it is destroyed", lambda sort: Unveiling(sort=sort))
statement("if it is a {plain noun} , {put back}", lambda sort, _: Unveiling(sort=sort, destroyed=False))


judging = Rule[Cards]("judging")
judging("destroy it if it is a {plain noun} [. Otherwise , {put back}]", lambda sort, _: sort)


@remark.reads("if <the target|it> is Set , reveal it [,] and {judging}")
def _reveal_and_judge(sort: Cards) -> Sentence:
    return Unveiling(reveals=True, sort=sort)


# Viruses


@deed.reads(
    "look at your opponent's hand , {every} , and all cards they draw until the end of their {ordinal} turn "
    "[after this card resolves] , and destroy all [those] {noun}"
)
def _virus(field: Selection, turns: int, doomed: Cards) -> Action:
    if not isinstance(field, All) or doomed.places:
        raise Unclear("only what was seen can be destroyed")
    seen = Several((All(changed(HAND, whose="opponent")), All(changed(field.cards, whose="opponent"))))
    strike = Destroy(Shown(doomed))
    later = Reaction(On("drew", player="opponent"), joined(Reveal(EventCard(), look=True), "also", strike))
    watch = KeepWatch(later, Until("turn", "opponent", count=turns))
    return joined(watch, "also", joined(Reveal(seen, look=True), "also", strike))


clause(
    "{=when|if} you draw this card",
    lambda word: Lead(triggers=(On("drew", This()),), conditions=(Is(This(), HAND),), when=word == "when"),
)
deed(
    "your opponent randomly <picks|chooses> 1 [of them] for you to add to your hand",
    ToHand(Choose(Cards((Among(Mention(plural=True)),), ("deck",)), random=True)),
)
