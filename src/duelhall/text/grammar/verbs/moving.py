"""Verbs that send cards from one place to another, or show them."""

from duelhall.effects.actions import (
    Banish,
    ChangePosition,
    Destroy,
    Discard,
    Draw,
    Reveal,
    SendToGrave,
    ShuffleDeck,
    ToDeck,
    ToHand,
    Tribute,
)
from duelhall.effects.amounts import Count
from duelhall.effects.bindings import CountFor
from duelhall.effects.selections import All, Top
from duelhall.effects.terms import Action, Cards, Selection
from duelhall.text.grammar.amounts import times
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Unclear
from duelhall.text.phrases import Mention, Touched, Yours
from duelhall.text.rewriting import each_phrase, merge, placed

verb("destroy {cards}", lambda cards: Destroy(placed(cards)))
verb("send {source} to {their} GY", lambda cards, _: SendToGrave(placed(cards)))
verb("discard {cards} [{=to the GY}]", lambda cards, to_grave: Discard(placed(cards, ("hand",), "you"), bool(to_grave)))
verb("<Tribute {cards}|offer {cards} as a Tribute>", lambda cards: Tribute(placed(cards, ("monsters",), "you")))
verb("banish {source} [[,] {=face-down}]", lambda cards, down: Banish(placed(cards), bool(down)))
verb("remove from play {source} | remove {source} from play", lambda cards: Banish(placed(cards)))
verb("<add|return> {source} to your hand", lambda cards: ToHand(Yours(placed(cards))))
verb("<add|return> {source} to {the owner's} hand [/ Extra Deck]", lambda cards, _: ToHand(placed(cards)))
verb(
    "shuffle {source} [back] into {their} <[Main] Deck|Deck </|and/or> Extra Deck>",
    lambda cards, _: ToDeck(placed(cards)),
)
verb("<return|add> {source} to {their} Deck [and shuffle it]", lambda cards, _: ToDeck(placed(cards)))
verb(
    "<return {source} to|shuffle {source} into> {their} [Deck or] <Extra|Fusion> Deck",
    lambda cards, _: ToDeck(placed(cards)),
)
verb("<place {source} on|return {source} to> {deck end}", lambda cards, end: ToDeck(placed(cards), end))
verb(
    "add from {areas} to your hand [,] {chosen}",
    lambda area, cards: ToHand(each_phrase(cards, lambda noun: merge(noun, area))),
)
verb("return {source} to {their} GY", lambda cards, _: SendToGrave(cards))
verb("draw {number} cards [from your Deck] [{per}]", lambda count, each: Draw(times(count, each)))
verb("draw that many cards", Draw(Count(Mention(plural=True))))
verb(
    "send <{number} cards from the top of|the top [{number}] cards of> {whose} Deck to the GY {per}",
    lambda count, whose, each: SendToGrave(Top(times(count or 1, each), whose)),
)
verb(
    "send cards from the top of {whose} Deck to the GY [,] equal to {amount}",
    lambda whose, count: SendToGrave(Top(count, whose)),
)
verb("draw a card | draw 1 <additional|more> card", Draw())
verb("draw [a number of] cards equal to {amount}", Draw)
verb(
    "draw <the|that> same number of cards [[that|as] <you|they> <discarded|shuffled [into the Deck]|returned>]",
    Draw(CountFor(Touched())),
)
verb("shuffle {whose} Deck", ShuffleDeck)
verb("send to the GY [,] {cards}", lambda cards: SendToGrave(placed(cards)))
verb("<add|return> to your hand [,] {cards}", lambda cards: ToHand(Yours(placed(cards))))
verb("return to the hand [,] {cards}", lambda cards: ToHand(placed(cards)))
verb("shuffle into the Deck [,] {cards}", lambda cards: ToDeck(placed(cards)))
verb(
    "banish [,] from {areas} [,] {chosen}",
    lambda area, cards: Banish(each_phrase(cards, lambda noun: merge(noun, area))),
)
verb("<reveal|show> {cards} [to your opponent]", lambda cards: Reveal(placed(cards, ("hand",), "you")))
verb("<look at|see> {cards}", lambda cards: Reveal(cards, look=True))
verb(
    "reveal {every} (Flip Effects are not activated) , then return them to their original positions",
    lambda cards: Reveal(placed(cards)),
)
verb("look at {whose} hand", lambda whose: Reveal(All(Cards((), ("hand",), whose)), look=True))
verb("look at {whose} Extra Deck", lambda whose: Reveal(All(Cards((), ("extra",), whose)), look=True))


@verb.reads("excavate {cards}")
def _excavate(cards: Selection) -> Action:
    if not isinstance(cards, Top):
        raise Unclear("only the top of a Deck is excavated")
    return Reveal(cards)


# As old cards say it

verb("{group} is destroyed", lambda cards: Destroy(placed(cards)))
verb("{group} is sent to the GY", lambda cards: SendToGrave(placed(cards)))
verb("{group} is <banished|removed from play>", lambda cards: Banish(placed(cards)))
verb("{group} <is returned|returns> to {their} hand", lambda cards, _: ToHand(placed(cards)))
verb("{group} is changed to {turning}", lambda cards, to: ChangePosition(placed(cards), to))
