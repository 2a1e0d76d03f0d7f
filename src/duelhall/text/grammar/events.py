"""Things that happen. A phrase gives the patterns of which any will do."""

from typing import Any

from duelhall.effects.selections import All, Battler, This
from duelhall.effects.terms import FIELD, Cards, Selection, SummonWay, Trait
from duelhall.effects.traits import Among, InZone, OfKind, Showing
from duelhall.effects.triggers import On
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Battling, ThisIn
from duelhall.text.rewriting import MONSTER, changed, is_this, merge, without

Events = tuple[On, ...]
MOVE = On("moved")


def overlay(*layers: Events | None) -> Events:
    """Each way of taking one pattern from every layer, with all that they say."""
    found: Events = (MOVE,)
    for layer in filter(None, layers):
        found = tuple(_both(one, other) for one in found for other in layer)
    return found


def _both(one: On, other: On) -> On:
    said: dict[str, Any] = {}
    for name, value in vars(other).items():
        known = getattr(one, name)
        if value in (getattr(MOVE, name), known):
            continue
        if name == "tags":
            value = tuple(dict.fromkeys(known + value))
        elif known != getattr(MOVE, name):
            raise Unclear("the event is described in two ways")
        said[name] = value
    return changed(one, **said)


def moved(**fields: Any) -> Events:
    return (On("moved", **fields),)


def befalling(card: Selection, events: Events) -> Events:
    """Gives the events their subject. The place of "this card on the field" is where it moves from."""
    if isinstance(card, ThisIn) and any(on.event in ("moved", "summoned") for on in events):
        where = card.where
        if where.whose != "both" or any(trait != Showing("face-up") for trait in where.traits):
            return overlay(events, moved(card=All(merge(where, Cards((Among(This()),))))))
        return overlay(events, moved(card=This(), origins=card.where.places))
    return overlay(events, moved(card=card))


# Why a card moved

cause = Rule[Events]("cause", "a cause")
cause("by battle | as a result of battle | in battle", moved(tags=("by battle",)))
cause("by battle with {described}", lambda foe: _beaten_by(foe))
cause("by [a] [card] effect | by a card's effect", moved(tags=("by effect",)))
cause("<by|because of> {whose} [card] effect", lambda whose: moved(tags=("by effect",), player=whose))
cause(
    "<by|because of> {whose} {plain noun} ['s] effect",
    lambda whose, noun: moved(tags=("by effect",), player=whose, other=All(noun)),
)
cause("by {whose} card", lambda whose: moved(player=whose))
cause(
    "by <your opponent ['s card]|an opponent's card> [(<either by battle or by card effect|by battle or card effect>)]",
    moved(player="opponent"),
)
cause(
    "by your opponent's attack or card effect",
    moved(player="opponent", tags=("by battle", "attacked")) + moved(player="opponent", tags=("by effect",)),
)
cause("by <<the|an> effect of {described}|{described} 's effect>", lambda card: moved(tags=("by effect",), other=card))
cause("by a {plain noun} effect", lambda noun: moved(tags=("by effect",), other=All(noun)))
cause(
    "to activate <{described} 's effect|the effect of {described}>", lambda card: moved(tags=("as cost",), other=card)
)
cause("to activate a {plain noun} effect", lambda noun: moved(tags=("as cost",), other=All(noun)))
cause(
    "because the equipped monster <has left|leaves|left|is no longer on> the field", moved(tags=("lost its monster",))
)
cause("by battle or [by] [a] card effect", moved(any_tag=("by battle", "by effect")))
cause(
    "by battle or [by] {whose} card effect",
    lambda whose: moved(tags=("by battle",)) + moved(tags=("by effect",), player=whose),
)
cause("as [a] {way} Material [Monster] | [as material] for a {way} Summon", lambda way: moved(tags=("material", way)))
cause("as [a] {way} Material [Monster] for a {way} Summon", lambda way, _: moved(tags=("material", way)))
cause(
    "<as [{way}] Material for|for> the {way} Summon of {described}",
    lambda _, way, monster: moved(tags=("material", way), other=monster),
)


def _beaten_by(foe: Selection) -> Events:
    attacking = Among(Battler("attacker"))
    if isinstance(foe, All) and attacking in foe.cards.traits:
        return moved(tags=("by battle", "attacked"), other=All(without(foe.cards, attacking)))
    return moved(tags=("by battle",), other=foe)


cause(
    "as [a] {way} Material for [a {way} Summon of] {described}",
    lambda way, _, monster: moved(tags=("material", way), other=monster),
)

causes = Rule[Events]("causes", "a cause")
causes("{cause}", lambda why: why)
causes("{cause} [,] or {cause}", lambda one, other: one + other)

origin = Rule[Events]("origin")


@origin.reads("[directly] from {areas}")
def _from(area: Cards) -> Events:
    if area.traits:
        if not all(isinstance(trait, InZone) for trait in area.traits):
            raise Unclear("no event tells how a card lay before")
        return moved(origins=area.places, card=All(area))
    return moved(origins=area.places, card=All(Cards(whose=area.whose)) if area.whose != "both" else None)


to_grave = Rule[Events]("to grave")
to_grave("to the GY", moved(destinations=("grave",)))
to_grave("to {whose} GY", lambda whose: moved(destinations=("grave",), card=All(Cards(whose=whose))))

# What follows "is" or "was"

passive = Rule[Events]("passive", "an event", "destroyed")


def summoned(ways: tuple[SummonWay, ...] | None) -> Events:
    return (On("summoned", any_tag=ways or ()),)


passive(
    "[successfully] [{ways}] Summoned [successfully] [{origin}] [{summon cause}]",
    lambda w, *r: overlay(summoned(w), *r),
)
passive(
    "[{ways}] Summoned to {whose} <field|side of the field>",
    lambda ways, whose: overlay(summoned(ways), moved(card=All(Cards(whose=whose)))),
)
passive("Normal Summoned without Tributing", (On("summoned", tags=("normal",), no_tag=("tribute",)),))
passive("flipped [face-up]", (On("flipped"),))
passive("destroyed [{origin}] [{causes}]", lambda *rest: overlay(moved(tags=("destroyed",)), *rest))
passive("destroyed on the field [{causes}]", lambda why: overlay(moved(tags=("destroyed",), origins=FIELD), why))
passive(
    "destroyed [{causes}] and sent [{origin}] {to grave} [{causes}]",
    lambda *rest: overlay(moved(tags=("destroyed",)), *rest),
)
passive("sent [{origin}] {to grave} [{causes}]", overlay)
passive("sent {to grave} {origin} [{causes}]", overlay)
passive("discarded [{origin}] [{to grave}] [{causes}]", lambda *rest: overlay(moved(tags=("discarded",)), *rest))
passive("Tributed [and sent {to grave}] [{causes}]", lambda *rest: overlay(moved(tags=("tributed",)), *rest))
passive("Tributed {causes} and sent {to grave}", lambda *rest: overlay(moved(tags=("tributed",)), *rest))
passive("targeted by {effects}", lambda source: _targeted_by(source))
passive("<banished|removed from play> [{origin}] [{causes}]", lambda *r: overlay(moved(destinations=("banished",)), *r))
passive(
    "returned [{origin}] to <the|<its|the> owner's|your> hand [{causes}]",
    lambda at, why: overlay(moved(destinations=("hand",), no_tag=("drawn",)), at or moved(origins=FIELD), why),
)
passive(
    "added [{origin}] to <the|your> hand [{causes}]",
    lambda at, why: overlay(moved(destinations=("hand",)), at, why),
)
passive("added to your hand , except by drawing it", moved(destinations=("hand",), no_tag=("drawn",)))
passive(
    "<targeted for an attack|selected as an attack target> [by {described}]",
    lambda attacker: (On("attack", other=attacker, tags=("attacked",)),),
)
passive("equipped with {described}", lambda card: (On("equipped", other=card),))
passive(
    "detached from an Xyz Monster and sent to the GY to activate <its|that monster's|that Xyz Monster's> effect",
    moved(tags=("detached", "as cost"), destinations=("grave",)),
)
passive(
    "<shuffled|returned> {origin} <into|to> <the|your|its owner's> Deck [{causes}]",
    lambda *rest: overlay(moved(destinations=("deck",)), *rest),
)
passive(
    "changed from [face-up] Attack Position to [face-up] Defense Position",
    (On("position changed", tags=("to defense",)),),
)
passive("changed from Defense Position to Attack Position", (On("position changed", tags=("to attack",)),))

summon_cause = Rule[Events]("summon cause")
summon_cause("by <the effect of {described}|{described} 's effect>", lambda card: moved(other=card))
summon_cause("by its [own] effect", moved(other=This()))
summon_cause("by {whose} {plain noun} effect", lambda whose, noun: moved(other=All(merge(noun, Cards(whose=whose)))))
summon_cause("by a {plain noun} effect", lambda noun: moved(other=All(noun)))

passives = Rule[Events]("passives", "an event", "destroyed")
passives("{passive}", lambda events: events)
passives("{passive} or {passive}", lambda these, those: _for_one_cause(these, those))
passives("{passive} <[,] or [is]|,> {passives}", lambda these, those: these + those)


def _targeted_by(source: Cards) -> Events:
    """As for an attack, `other` is the doer until the subject is known."""
    doer = Cards(source.traits, source.places)
    return (On("activated", other=All(doer) if doer != Cards() else None, player=source.whose),)


def _for_one_cause(these: Events, those: Events) -> Events:
    """In "destroyed or banished by an opponent's card effect", the cause is that of both."""
    why, first = those[0], these[0]
    if len(those) > 1 or "by effect" not in why.tags or first.event != "moved" or any("by" in it for it in first.tags):
        return these + those
    return overlay(these, moved(other=why.other, player=why.player, tags=("by effect",))) + those


def suffered(card: Selection, events: Events) -> Events:
    """The subject of a passive. "From your hand" has already said whose it is."""
    found: Events = ()
    for on in events:
        subject = card
        if isinstance(on.card, All):
            if isinstance(card, All):
                subject = All(merge(card.cards, on.card.cards))
            elif on.card.cards.traits and card == This():
                subject = ThisIn(on.card.cards)
            elif on.card.cards.whose != "you" or on.card.cards.traits:
                raise Unclear("no event asks this of its card")
        if on.event == "attack":
            found += (On("attack", on.other, subject),)
        elif on.event == "activated":
            found += (On("activated", on.other, subject, on.player),)
        else:
            found += befalling(subject, (changed(on, card=None),))
    return found


# What follows a card

active = Rule[Events]("active", "an event")
active("<leaves|is removed from> the field [{causes}]", lambda why: overlay(moved(origins=FIELD), why))
active("returns [from the field] to <the|its owner's> hand", moved(origins=FIELD, destinations=("hand",)))
active("becomes equipped with {described}", lambda card: (On("equipped", other=card),))
active("inflicts [battle or effect] damage to {player}", lambda who: (On("damage", player=who),))
active("declares an attack [<on|targeting> {described}]", lambda target: (On("attack", other=target),))
active("declares a direct attack", (On("attack", tags=("direct",)),))
active(
    "inflicts battle damage [to {player} ['s LP]] [{=by a direct attack|by attacking directly}]",
    lambda who, direct: (
        On("damage", player=who or "both", tags=("by battle", "direct") if direct else ("by battle",)),
    ),
)

# What is activated

activation = Rule[Events]("activation", "a card or effect", "a Spell Card")


def activated(*traits: Any, card: bool = False) -> Events:
    return (On("activated", All(Cards(traits)) if traits else None, tags=("card",) if card else ()),)


activation("[a] card or effect", activated())
activation("[a] <monster ['s]|Effect Monster's> effect", activated(MONSTER))
activation("the effect of a {plain noun}", lambda noun: activated(*noun.traits))
activation("[a] {plain noun} or effect", lambda noun: activated(*noun.traits))
activation("[a] {plain noun} ['s] effect", lambda noun: activated(*noun.traits))


@activation.reads("[a] {plain noun}")
def _card_activation(noun: Cards) -> Events:
    if not any(isinstance(trait, OfKind) and {"spell", "trap"} & set(trait.kinds) for trait in noun.traits):
        raise Unclear("only a Spell or Trap is activated as a card")
    return activated(*noun.traits, card=True)


activations = Rule[Events]("activations", "a card or effect", "a Spell Card")
activations("{activation}", lambda events: events)
activations("{activation} <[,] or|,> {activations}", lambda these, those: these + those)

aim = Rule[Events]("aim")
aim("that targets {described}", lambda card: moved(other=card))
aim("that would destroy {indefinite}", lambda noun: moved(would_destroy=noun))

# Whole events


def _from_its_place(on: On) -> On:
    """In "Summons a monster from the hand", the place is where the monster was."""
    if not isinstance(on.card, All) or "monsters" in on.card.cards.places or not on.card.cards.places:
        return on
    return changed(on, card=All(changed(on.card.cards, places=())), origins=on.card.cards.places)


def _turned(card: Selection) -> Events:
    """Being turned face-up changes the position of a card that is not said to be face-up already."""
    if Showing("face-up") in card.walk():
        return (On("position changed", card, no_tag=("flip",)),)
    return (On("position changed", card), On("flipped", card, tags=("by battle",)))


def _not_targeted(events: Events) -> Events:
    if any(on.event in ("attack", "activated") for on in events):
        raise Unclear("these words do not go together")
    return events


def _with_its_owner(card: Selection) -> Selection:
    return ThisIn(merge(card.where if isinstance(card, ThisIn) else None, Cards((), FIELD, "you")))


event = Rule[Events]("event", "an event", "this card is destroyed")
event("{described} is {passives}", suffered)
event("{described} {active}", befalling)
event(
    "{described} is {passives} [,] or {active}",
    lambda card, these, those: suffered(card, these) + befalling(card, those),
)
event(
    "{described} {active} [,] or is {passives}",
    lambda card, these, those: befalling(card, these) + suffered(card, those),
)
event(
    "{this card} is {passives} [,] or {active} while its owner controls it",
    lambda card, these, those: suffered(card, these) + befalling(_with_its_owner(card), those),
)
event("{this card} {active} while its owner controls it", lambda card, events: befalling(_with_its_owner(card), events))
event(
    "<the battle position of {described}|{possessive} battle position> is changed",
    lambda card: _turned(card),
)
event(
    "this [face-up] Attack Position card is changed to [face-up] Defense Position",
    (On("position changed", This(), tags=("to defense",)),),
)
event(
    "this Defense Position card is changed to [face-up] Attack Position",
    (On("position changed", This(), tags=("to attack",)),),
)
event(
    "{described} is changed to {=attack|defense} Position",
    lambda card, side: (On("position changed", card, tags=("to attack" if side == "attack" else "to defense",)),),
)
event(
    "exactly 1 {noun} [(and no other cards)] is {passives}",
    lambda noun, events: tuple(changed(on, alone=True) for on in _not_targeted(suffered(All(noun), events))),
)
event(
    "{this card} leaves the field and is still in your possession",
    lambda card: befalling(_with_its_owner(card), moved(origins=FIELD)),
)
event("{described} is equipped to {described}", lambda card, monster: (On("equipped", monster, card),))
event("{described} would be [{ways}] Summoned", lambda card, ways: (On("would be summoned", card, any_tag=ways or ()),))
event(
    "an attack is declared involving {described} [and {described}]",
    lambda card, foe: (On("attack", card, foe), On("attack", foe, card)),
)
event("{described} targets {described} for an attack", lambda card, target: (On("attack", card, target),))
event("{activations} [{aim}] [,] is activated [{aim}]", overlay)
event("{player} activates {activations} [[,] {aim}]", lambda who, *rest: overlay(moved(player=who), *rest))
event(
    "{player} [successfully] [{ways}] Summons {described}",
    lambda who, ways, card: (_from_its_place(On("summoned", card, player=who, any_tag=ways or ())),),
)
event(
    "{player} would [{ways}] Summon {described}",
    lambda who, ways, card: (On("would be summoned", card, player=who, any_tag=ways or ()),),
)
event(
    "{player} takes battle damage from {described}",
    lambda who, card: (On("damage", card, player=who, tags=("by battle",)),),
)
event("{player} {ways} Summons", lambda who, ways: (On("summoned", player=who, any_tag=ways),))
event("{player} declares a direct attack", lambda who: (On("attack", player=who, tags=("direct",)),))
event(
    "{player} takes <[any] damage [<by|from> battle or [by] [a] card effect]|battle or effect damage>",
    lambda who: (On("damage", player=who),),
)
event("{player} takes battle damage", lambda who: (On("damage", player=who, tags=("by battle",)),))
event(
    "{player} takes <effect damage|damage from a card effect>",
    lambda who: (On("damage", player=who, tags=("by effect",)),),
)
event("{player} gains LP", lambda who: (On("lp gained", player=who),))
event("{player} draws a card", lambda who: (On("drew", player=who),))
event("{player} draws a {plain noun}", lambda who, noun: (On("drew", All(noun), player=who),))
event(
    "{player} draws [a card] for <your|their> normal draw [<in|during> <your|their> Draw Phase]",
    lambda who: (On("drew", player=who, no_tag=("by effect",)),),
)
event(
    "{player} adds a {plain noun} from <your|their> {zones} to <your|their> hand",
    lambda who, noun, zones: moved(card=All(changed(noun, whose=who)), origins=zones.places, destinations=("hand",)),
)
event("{player} declares an attack", lambda who: (On("attack", player=who),))


@event.reads(
    "{described} destroys {described} <by battle|as a result of battle|in battle> [{=and sends it to the "
    "GY|and sends it to their GY}]"
    "| {described} destroys {described} {=and sends it to the GY} <by battle|as a result of battle>"
)
def destroys_by_battle(winner: Selection, loser: Selection, sent: str | None = None) -> Events:
    return moved(card=loser, other=winner, tags=("destroyed", "by battle"), destinations=("grave",) if sent else ())


def _but_for(on: On, trait: Trait) -> On:
    if on.event == "damage" and on.card is None:
        return changed(on, card=All(Cards((trait,))))
    if not isinstance(on.card, All) or isinstance(on.other, All) or is_this(on.card):
        raise Unclear("there is nothing to make an exception to")
    return changed(on, card=All(merge(on.card.cards, Cards((trait,)))))


events = Rule[Events]("events", "an event", "this card is destroyed")
events("{event}", lambda events: events)
events("{event} , except {exception}", lambda events, trait: tuple(_but_for(on, trait) for on in events))
events(
    "{event} , except [by being destroyed] by battle",
    lambda events: tuple(changed(on, no_tag=(*on.no_tag, "by battle")) for on in events),
)
events("{event} [,] or [if|when] {events}", lambda these, those: these + those)

battle = Rule[Battling]("battle", "a battle")
battle("{described} <attacks|attacked|is attacking> [{described}]", lambda card, foe: Battling(card, "attacking", foe))
battle("{described} attacks [your opponent] directly", lambda card: Battling(card, "attacking", direct=True))
battle("{described} <is [being]|was> attacked [by {described}]", lambda card, foe: Battling(card, "attacked", foe))
battle(
    "{described} <battles|battled|is battling> [[with] {described}]",
    lambda card, foe: Battling(card, "either", foe),
)
battle("{described} <attacks or is|attacked or was> attacked", lambda card: Battling(card, "either", declared=True))
