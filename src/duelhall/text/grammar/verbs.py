"""The verbs: one form for each way of saying a thing to do. They serve as costs too."""

from dataclasses import replace
from typing import Any

from duelhall.cards.card import Attribute, Card, Kind
from duelhall.effects.actions import (
    Attach,
    Banish,
    ChangePosition,
    Damage,
    DeclareLevel,
    Destroy,
    Detach,
    Discard,
    Draw,
    EndBattlePhase,
    Equip,
    FlipFaceUp,
    FusionSummon,
    GainLP,
    LoseLP,
    NegateActivation,
    NegateAttack,
    NegateEffect,
    NegateSummon,
    NormalSummon,
    PayLP,
    PlaceCounters,
    PlaceScale,
    RemoveCounters,
    Reveal,
    RitualSummon,
    SendToGrave,
    SetCard,
    ShuffleDeck,
    SpecialSummon,
    SummonTokens,
    SummonWithMaterials,
    SwapControl,
    TakeControl,
    ToDeck,
    ToHand,
    Tribute,
    Win,
)
from duelhall.effects.amounts import CountFor, Half, LifePoints
from duelhall.effects.selections import All, Choose, This, Top
from duelhall.effects.terms import FIELD, Action, Amount, Cards, Position, Selection, Who
from duelhall.effects.traits import Showing
from duelhall.text.grammar.amounts import times
from duelhall.text.grammar.nouns import singular
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import THEY, Capped, Mention, Yours
from duelhall.text.rewriting import MONSTER, changed, each_phrase, merge, placed

verb = Rule[Action]("verb", "a verb")

# Moving cards

source = Rule[Selection]("source", "cards")
"""Cards with the place that they are taken from, which for known cards only repeats what is known."""
source("{cards}", lambda cards: cards)


@source.reads("{definite} [directly] from {areas}")
def _known_from(card: Selection, area: Cards) -> Selection:
    if not isinstance(card, Mention):
        raise Unclear("the card's place is said twice")
    return changed(card, noun=merge(card.noun, area))


their = Rule[None]("their")
"""A card goes to its owner's hand, Deck or GY, whatever the text calls it."""
their("your", None)
their("{the owner's}", lambda _: None)

owners = Rule[None]("the owner's")
owners("the | their | its owner's | their owners' | the owner's | their respective owners'", None)

deck_end = Rule[str]("deck end")
deck_end("[the] {=top|bottom} of {their} Deck", lambda end, _: end)

verb("destroy {cards}", lambda cards: Destroy(placed(cards)))
verb("send {source} to {their} GY", lambda cards, _: SendToGrave(placed(cards)))
verb("discard {cards} [{=to the GY}]", lambda cards, to_grave: Discard(placed(cards, ("hand",), "you"), bool(to_grave)))
verb("<Tribute {cards}|offer {cards} as a Tribute>", lambda cards: Tribute(placed(cards, ("monsters",), "you")))
verb("banish {source} [[,] {=face-down}]", lambda cards, down: Banish(placed(cards), bool(down)))
verb("remove from play {source} | remove {source} from play", lambda cards: Banish(placed(cards)))
verb("<add|return> {source} to your hand", lambda cards: ToHand(Yours(placed(cards))))
verb("<add|return> {source} to {the owner's} hand", lambda cards, _: ToHand(placed(cards)))
verb("shuffle {source} [back] into {their} [Main] Deck", lambda cards, _: ToDeck(placed(cards)))
verb("<return|add> {source} to {their} Deck [and shuffle it]", lambda cards, _: ToDeck(placed(cards)))
verb("return {source} to {their} <Extra|Fusion> Deck", lambda cards, _: ToDeck(placed(cards)))
verb("<place {source} on|return {source} to> {deck end}", lambda cards, end: ToDeck(placed(cards), end))
verb(
    "add from {areas} to your hand [,] {chosen}",
    lambda area, cards: ToHand(each_phrase(cards, lambda noun: merge(noun, area))),
)
verb("return {source} to {their} GY", lambda cards, _: SendToGrave(cards))
verb("draw {number} cards [from your Deck] [{per}]", lambda count, each: Draw(times(count, each)))
verb("draw a card | draw 1 <additional|more> card", Draw())
verb("draw [a number of] cards equal to {amount}", Draw)
verb(
    "draw <the|that> same number of cards [[that|as] <you|they> <discarded|shuffled [into the Deck]|returned>]",
    Draw(CountFor()),
)
verb("shuffle {whose} Deck", ShuffleDeck)
verb("reveal {cards}", lambda cards: Reveal(placed(cards, ("hand",), "you")))
verb("<look at|see> {cards}", lambda cards: Reveal(cards, look=True))
verb(
    "reveal {every} (Flip Effects are not activated) , then return them to their original positions",
    lambda cards: Reveal(placed(cards)),
)
verb("look at {whose} hand", lambda whose: Reveal(All(Cards((), ("hand",), whose)), look=True))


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

# Summoning

one_side = Rule[Who]("one side", "a player's field")
one_side("your [side of the] field", "you")
one_side("your opponent's [side of the] field", "opponent")
one_side("their [side of the] field", THEY)

arrival = Rule[tuple[Position | None, Who]]("arrival", "a battle position")
arrival("[,] in {position}", lambda position: (position, "you"))
arrival("in [face-up] Attack or Defense Position", (None, "you"))
arrival("<to|on> {one side} [in {position}]", lambda whose, position: (position, whose))
arrival("in {position} <to|on> {one side}", lambda position, whose: (position, whose))


@verb.reads(
    "Special Summon {source} [{arrival}] [{=, ignoring its Summoning conditions|, ignoring the Summoning conditions}]"
)
def _special_summon(cards: Selection, arrival: tuple[Position | None, Who] | None, ignoring: str | None) -> Action:
    position, to = arrival or (None, "you")
    return SpecialSummon(cards, position, to, ignoring_conditions=bool(ignoring))


verb(
    "Special Summon [,] from {areas} [,] {chosen} [{arrival}]",
    lambda area, cards, arrival: _special_summon(each_phrase(cards, lambda noun: merge(noun, area)), arrival, None),
)


facts = Rule[Card]("facts", "a monster's facts in brackets")


@facts.reads("({type} / [{=Tuner} /] {attribute} / Level {number} / ATK {number} / DEF {number})")
def _facts(monster_type: str, tuner: str | None, attribute: Attribute, level: int, atk: int, defense: int) -> Card:
    kinds: frozenset[Kind] = frozenset({"monster", "tuner"} if tuner else {"monster"})
    return Card(0, "", kinds, "", attribute, monster_type, level, atk, defense)


@verb.reads("Special Summon {number} {name} {facts} [{arrival}]")
def _tokens(count: int, name: str, facts: Card, arrival: tuple[Position | None, Who] | None) -> Action:
    token = replace(facts, name=singular(name), kinds=facts.kinds | {"normal", "token"})
    return SummonTokens(token, count, *(arrival or (None, "you")))


@verb.reads(
    "immediately after this effect resolves , {=synchro|xyz|link} Summon [1 {plain noun}] "
    "[[,] using <{=this card you control|materials including this card you control}|[only] {plain noun} you control> "
    "[as [{way}] material]]"
)
def _from_the_field(way: Any, monster: Cards | None, materials: Cards | str | None, _: str | None) -> Action:
    if not (monster or materials):
        raise Unclear("it does not say what is Summoned")
    usable = merge(
        materials if isinstance(materials, Cards) else None, Cards((Showing("face-up"),), ("monsters",), "you")
    )
    return SummonWithMaterials(way, merge(monster, Cards((), ("extra",), "you")), usable, isinstance(materials, str))


verb(
    "immediately after this effect resolves , Normal Summon [{=/ Set|or Set}] {chosen}",
    lambda or_set, cards: NormalSummon(placed(cards, ("hand",), "you"), bool(or_set)),
)

fusion_materials = Rule[tuple[Cards, str]]("fusion materials")
fusion_materials("using {noun} [as [Fusion] Material]", lambda noun: (noun, "grave"))
fusion_materials(
    "by banishing [the] [Fusion] Materials <mentioned|listed> on it {location}",
    lambda place: (merge(Cards((MONSTER,)), place), "banished"),
)
fusion_materials(
    "by shuffling [the] [Fusion] Materials <mentioned|listed> on it {location} into the Deck",
    lambda place: (merge(Cards((MONSTER,)), place), "deck"),
)
verb("Fusion Summon 1 {noun} [,] {fusion materials}", lambda monster, materials: FusionSummon(monster, *materials))

ritual_levels = Rule[tuple[bool, int | None]]("ritual levels")
ritual_levels("equal {number} or more", lambda levels: (False, levels))
ritual_levels("<exactly equal|equal exactly> {number}", lambda levels: (True, levels))
ritual_levels(
    "{=exactly equal|equal exactly|equal or exceed} "
    "<its Level|the Level of the Ritual Monster [you Ritual Summon|you are attempting to Ritual Summon]>",
    lambda how: ("exactly" in how, None),
)
verb(
    "Ritual Summon 1 {noun} [,] by Tributing {noun} whose total Levels {ritual levels}",
    lambda monster, tributes, levels: RitualSummon(in_hand(monster), tributes, *levels),
)


def in_hand(monster: Cards) -> Cards:
    return monster if monster.places else merge(monster, Cards((), ("hand",), "you"))


# On the field


@verb.reads("Set {source} [to your <field|Spell & Trap Zone>]")
def _set(cards: Selection) -> Action:
    if isinstance(cards, Choose) and MONSTER in cards.cards.traits:
        raise Unclear("only a Spell or Trap is Set by an effect")
    return SetCard(cards)


turning = Rule[str]("turning", "a battle position")
turning("face-up Defense Position", "face-up defense")
turning("{position}", lambda position: position)

verb("<change|flip|switch> {cards} <to|into> {turning}", lambda cards, to: ChangePosition(placed(cards), to))
verb("place {source} [face-up] in your Pendulum Zone", PlaceScale)
verb("Set this card face-down instead of sending it to the GY", ChangePosition(This(), "set"))
verb("flip {cards} face-down", lambda cards: ChangePosition(placed(cards), "set"))
verb(
    "change {possessive} battle position | change the battle position of {cards}",
    lambda cards: ChangePosition(placed(cards), "other"),
)
verb("flip {cards} face-up", lambda cards: FlipFaceUp(placed(cards)))
verb("<take|gain> control of {cards} [{duration}]", lambda cards, until: TakeControl(placed(cards), until))
verb("give control of {cards} to your opponent", lambda cards: TakeControl(placed(cards, FIELD, "you"), give=True))
verb("switch control of {group} <and|with> {group}", SwapControl)
verb(
    "equip {source} to {group} [as an Equip <Card|Spell [Card]>]", lambda cards, monster: Equip(cards, placed(monster))
)
verb("equip {group} with {source}", lambda monster, cards: Equip(cards, placed(monster)))
verb("attach {source} to {group} as [a] [face-up] material", lambda cards, holder: Attach(cards, placed(holder)))
verb("detach {how many} [of its] materials from {definite}", lambda number, holder: Detach(holder, *number))
verb("detach 1 of this card's materials", Detach(This()))
verb("detach {how many} materials from {indefinite}", lambda number, holders: Detach(placed(All(holders)), *number))
verb(
    "<place|put> {number} {counter} on {cards} [{per}]",
    lambda count, counter, cards, each: PlaceCounters(_face_up(placed(cards)), counter, times(count, each)),
)

verb(
    "<place|put> {number} {counter} on {definite} [{per}] (max [.] {number})",
    lambda count, counter, card, each, most: Capped(PlaceCounters(card, counter, times(count, each)), most),
)

holders = Rule[Selection]("holders", "a card")
holders("{definite}", lambda card: card)
holders("[anywhere on] {area}", All)
verb(
    "remove {number} {counter} from {holders}", lambda count, counter, holders: RemoveCounters(holders, counter, count)
)
verb("remove all {counter} <from|on> {holders}", lambda counter, holders: RemoveCounters(holders, counter, None))


def _face_up(cards: Selection) -> Selection:
    return each_phrase(cards, lambda noun: merge(noun, Cards((Showing("face-up"),))))


# Life Points

victim = Rule[Who]("victim", "a player")
victim("to {player} ['s LP]", lambda who: who)

verb(
    "inflict {number} [points of] damage {victim} [{per}]",
    lambda number, who, each: Damage(times(number, each), who),
)
verb("inflict damage {victim} equal to {amount}", lambda who, amount: Damage(amount, who))
verb("inflict damage equal to {amount} {victim}", Damage)

life = Rule[Amount]("life", "an amount of LP")
life("{number} LP [{per}]", times)
life("LP equal to {amount}", lambda amount: amount)
life("half [of] your LP", Half(LifePoints("you")))

verb("take {number} [points of] damage [{per}]", lambda number, each: Damage(times(number, each), "you"))
verb("take damage equal to {amount}", lambda amount: Damage(amount, "you"))
verb("gain {life}", GainLP)
verb("lose {life}", LoseLP)
verb("pay {life}", PayLP)
verb("increase <{whose} LP|the LP of {player}> by {amount}", lambda who, amount: GainLP(amount, who))

# Stopping things

verb("negate <the|that|its> activation [of <the|that> card]", NegateActivation())
verb("negate the activation and [the] effect [of <the|that> card]", NegateActivation())
verb("negate <the|that|that card's> effect", NegateEffect())
verb("negate <the|that> [{way}] Summon", lambda _: NegateSummon())
verb("negate <the|that|its|that monster's> attack", NegateAttack())
verb("end the Battle Phase", EndBattlePhase())
verb("win the Duel", Win())
verb("declare <a|1> Level <from {number} to|between {number} and> {number}", DeclareLevel)
