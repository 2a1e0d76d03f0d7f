"""What the nouns of an effect mean in a game: which cards, how many, and whether something holds.

They are in one file because each is made of the others.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from duelhall.effects import amounts, conditions, selections, traits
from duelhall.effects.actions import Destroy
from duelhall.effects.terms import Amount, Cards, Comparison, Condition, Selection, Time, Trait, Who
from duelhall.effects.triggers import On
from duelhall.engine import zones
from duelhall.engine.events import Departure, Event
from duelhall.engine.state import EXTRA_MONSTER_ZONES, Bond, Piece
from duelhall.engine.use import Use

if TYPE_CHECKING:
    from duelhall.engine.game import Game

COMPARE: dict[Comparison, Callable[[int, int], bool]] = {
    "==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip


_FACE_DOWN = traits.Showing("face-down")


# Noun phrases


def matching(use: Use, cards: Cards, peek: bool = False) -> list[Piece]:
    """With `peek`, the player's own face-down cards count for what they are, as when they are Tributed."""
    seats = use.game.state.seats
    return [
        piece
        for seat in use.players(cards.whose)
        for place in cards.places
        for piece in seats[seat].piles[place]
        if piece not in use.leaving and has_traits(use, piece, cards, peek)
    ]


def fits(use: Use, piece: Piece, cards: Cards, peek: bool = False) -> bool:
    if cards.places and piece.place not in cards.places:
        battle = use.game.battle
        if not (battle and piece is battle.stand_in and "monsters" in cards.places):
            return False
    if cards.whose != "both" and piece.controller not in use.players(cards.whose):
        return False
    return has_traits(use, piece, cards, peek)


def has_traits(use: Use, piece: Piece, cards: Cards, peek: bool = False) -> bool:
    # "1 Set Trap you control" can only mean that its player looks.
    veiled = is_veiled(piece) and not (piece.controller == use.seat and (peek or _FACE_DOWN in cards.traits))
    for trait in cards.traits:
        if (veiled and not _shows_face_down(trait, piece)) or not _has(use, piece, trait):
            return False
    return True


def is_veiled(piece: Piece) -> bool:
    return not piece.face_up and piece.place in ("monsters", "spells", "banished")


def _shows_face_down(trait: Trait, piece: Piece) -> bool:
    match trait:
        case traits.OfKind(kinds):
            return piece.on_field and ("monster" in kinds or ("spell" in kinds and "trap" in kinds))
        case traits.MonsterCard():
            return piece.place == "monsters"
        case traits.Non(inner):
            return _shows_face_down(inner, piece)
    return isinstance(trait, traits.Showing | traits.InZone | traits.Among | traits.Fitting | traits.Either)


def _has(use: Use, piece: Piece, trait: Trait) -> bool:
    game = use.game
    now = game.now(piece)
    match trait:
        case traits.OfKind(kinds):
            return not now.kinds.isdisjoint(kinds)
        case traits.Showing("face-up"):
            return piece.face_up
        case traits.Showing("face-down"):
            return not piece.face_up
        case traits.Showing(side):
            return piece.place == "monsters" and piece.defending == (side == "defense")
        case traits.OfType(monster_types):
            return "monster" in now.kinds and game.rules.is_of_type(now, monster_types)
        case traits.OfAttribute(attributes):
            return "monster" in now.kinds and now.attribute in attributes
        case traits.Named(name):
            return now.name == name or (piece.card.name == name and now.name == piece.book.printed.name)
        case traits.InArchetype(name):
            said = [not each.negative for each in piece.book.treated_as if name in each.name]
            return any(said) if said and now.name == piece.book.printed.name else name in now.name
        case traits.Mentions(name):
            return f'"{name}"' in piece.card.text or f'"{name}"' in piece.card.pendulum_text
        case traits.WithStat(stat, comparison, amount, original):
            value = now.stat(stat, original)
            card = piece.book.as_monster or piece.card
            printed = card.atk if stat == "atk" else card.defense if stat == "def" else 0
            undefined = printed is None and (original or piece.place != "monsters")
            if value is None or undefined:
                return False
            return COMPARE[comparison](
                value, amount if isinstance(amount, int) else value_of(replace(use, each=piece), amount)
            )
        case traits.InZone(zone):
            return zone in _zone_names(game, piece)
        case traits.SummonedBy(ways, from_extra_deck):
            return any(way in piece.ways for way in ways) and (not from_extra_deck or piece.came_from == "extra")
        case traits.Holding(counter):
            return counter in piece.counters if counter else bool(game.hosted(piece, "materials"))
        case traits.Among(selections.This()):
            return piece.id == use.piece.id
        case traits.Among(selections.PointedTo()):
            return piece.place == "monsters" and (piece.controller, piece.zone) in zones.pointed_to(game, use.piece)
        case traits.MonsterCard():
            return piece.card.is_monster or piece.place == "monsters"
        case traits.Among(cards):
            return any(each.id == piece.id for each in find(use, cards))
        case traits.Sharing(feature, cards):
            return any(are_alike(game, piece, each, feature) for each in known(use, cards))
        case traits.Fitting(cards):
            return fits(use, piece, cards)
        case traits.Non(inner):
            return not _has(use, piece, inner)
        case traits.Either(options):
            return any(has_traits(use, piece, Cards((each,))) for each in options)
    raise NotImplementedError(trait)


def are_alike(game: Game, one: Piece, other: Piece, feature: str) -> bool:
    this, that = game.now(one), game.now(other)
    if feature == "type":
        return that.monster_type is not None and game.rules.is_of_type(this, (that.monster_type,))
    value = getattr(this, feature)
    return bool(value) and value == getattr(that, feature)


def _zone_names(game: Game, piece: Piece) -> tuple[str, ...]:
    if piece.place == "monsters":
        return ("extra monster",) if piece.zone in EXTRA_MONSTER_ZONES else ("main monster",)
    if piece.place != "spells":
        return ()
    if "field" in piece.card.kinds:
        return ("field",)
    return ("spell & trap", "pendulum") if zones.is_scale(piece) else ("spell & trap",)


# Selections


def find(use: Use, selection: Selection) -> list[Piece]:
    """The cards that an action may work on. For a `Choose`, all those that could be chosen."""
    game = use.game
    pieces = game.state.pieces
    match selection:
        case selections.This():
            spent = use.piece in use.leaving and not use.is_card and (use.foreseen or use.piece in use.paid)
            return [use.piece] if use.piece.life == use.life and not spent else []
        case selections.All(cards) | selections.Choose(cards):
            return matching(use, cards)
        case selections.Targets(index, must_still_fit, every):
            wanted = use.plan.targets if use.plan else ()
            left = [
                piece
                for number, group in enumerate(use.targets)
                for piece in _unmoved(game, group)
                if index in (None, number) and (not must_still_fit or fits(use, piece, wanted[number].cards))
            ]
            return [] if every and len(left) < len(known(use, selection)) else left
        case selections.It():
            return list(use.it)
        case selections.Paid():
            return list(use.paid)
        case selections.Extreme(cards):
            sides = against_each(use) if cards.whose == "opponent" else [use]
            return [piece for each in sides for piece in _extremes(each, selection)]
        case selections.Top(count, whose):
            number = value_of(use, count)
            return [each for seat in use.players(whose) for each in game.pile(seat, "deck")[::-1][:number]]
        case selections.EventCard(other):
            bonds = [(each.other, each.other_life) if other else (each.card, each.card_life) for each in use.events]
            return _unmoved(game, list({(number, life): None for number, life in bonds if number is not None}))
        case selections.Battler(role):
            return game.battle.monsters(role, use.seat) if game.battle else []
        case selections.Foe(of):
            return [foe for each in known(use, of) if game.battle and (foe := game.battle.foe_of(each))]
        case selections.Equipped():
            return [monster for monster in known(use, selection) if monster.place == "monsters"]
        case selections.Each():
            return [use.each] if use.each else []
        case selections.Excavated():
            return [piece for piece, life in use.excavated if piece.life == life]
        case selections.MaterialsOf(of):
            return [card for monster in find(use, of) for card in game.hosted(monster, "materials")]
        case selections.EquipCards(of):
            return [card for monster in find(use, of) for card in game.hosted(monster, "spells")]
        case selections.Tied():
            return [pieces[number] for number, stay in use.piece.ties if pieces[number].stay == stay]
        case selections.PointedTo():
            pointed = zones.pointed_to(game, use.piece)
            return [each for seat, zone in pointed for each in game.pile(seat, "monsters") if each.zone == zone]
        case selections.Several(parts):
            return [piece for part in parts for piece in find(use, part)]
    raise NotImplementedError(selection)


def _extremes(use: Use, extreme: selections.Extreme) -> list[Piece]:
    stats = {it: use.game.now(it).stat(extreme.stat) for it in matching(use, extreme.cards) if not is_veiled(it)}
    values = [value for value in stats.values() if value is not None]
    return [each for each in stats if values and stats[each] == (max if extreme.highest else min)(values)]


def known(use: Use, selection: Selection) -> list[Piece]:
    """Like `find`, for words that only read a card, and so can follow it to wherever it has gone."""
    pieces = use.game.state.pieces
    match selection:
        case selections.This():
            return [use.piece]
        case selections.Equipped():
            host = use.piece.host if use.piece.place == "spells" else use.piece.last_host
            return [] if host is None else [pieces[host]]
        case selections.Targets(index):
            groups = [group for number, group in enumerate(use.targets) if index in (None, number)]
            return [pieces[number] for group in groups for number, _ in group]
        case selections.EventCard(other):
            numbers = {event.other if other else event.card: None for event in use.events}
            return [pieces[number] for number in numbers if number is not None]
    return find(use, selection)


def _unmoved(game: Game, bonds: Sequence[Bond]) -> list[Piece]:
    pieces = game.state.pieces
    return [pieces[number] for number, life in bonds if pieces[number].life == life]


# Amounts


def value_of(use: Use, amount: Amount) -> int:
    if isinstance(amount, int):
        return amount
    game = use.game
    match amount:
        case amounts.Count(cards, different_names):
            return len({game.now(each).name if different_names else each for each in find(use, cards)})
        case amounts.StatOf(stat, cards, original):
            pieces = known(use, cards)[: 1 if isinstance(cards, selections.Extreme) else None]
            shown = [each for each in pieces if not is_veiled(each) or each in use.leaving]
            return sum(game.now(each).stat(stat, original) or 0 for each in shown)
        case amounts.CountersOn(counter, cards):
            holders = known(use, cards)
            return sum(_counters(it).count(counter) if counter else len(game.hosted(it, "materials")) for it in holders)
        case amounts.LifePoints(whose):
            return game.state.seats[use.player(whose)].lp
        case amounts.EventAmount():
            return sum(event.amount for event in use.events)
        case amounts.LastAmount():
            return use.amount
        case amounts.CountFor():
            return sum(piece.owner == use.dealing_with for piece in use.it)
        case amounts.Times(one, other):
            return value_of(use, one) * value_of(use, other)
        case amounts.Half(whole):
            return value_of(use, whole) // 2
        case amounts.Plus(one, other):
            return value_of(use, one) + value_of(use, other)
        case amounts.Difference(one, other):
            return abs(value_of(use, one) - value_of(use, other))
    raise NotImplementedError(amount)


def amount_for_each(use: Use, who: Who, amount: Amount) -> list[tuple[int, int]]:
    """Each player, with what the amount comes to for them."""
    uses = {each.opponent: each for each in against_each(use)} if who == "opponent" else {}
    return [(seat, value_of(replace(uses.get(seat, use), dealing_with=seat), amount)) for seat in use.players(who)]


def against_each(use: Use) -> list[Use]:
    """The use once for each opponent, where the format judges them one by one and none has been named."""
    apart = use.game.rules.opponents_apart(use.game, use.seat) if use.opponent is None else ()
    return [replace(use, opponent=seat) for seat in apart] if len(apart) > 1 else [use]


def _counters(piece: Piece) -> tuple[str, ...]:
    return piece.counters if piece.on_field else piece.last_counters


# Conditions


def holds(use: Use, condition: Condition | None) -> bool:
    return condition is None or any(_holds(each, condition) for each in against_each(use))


def _holds(use: Use, condition: Condition) -> bool:
    game = use.game
    match condition:
        case conditions.Exists(cards):
            return bool(matching(use, cards))
        case conditions.Compare(one, comparison, other):
            return COMPARE[comparison](value_of(use, one), value_of(use, other))
        case conditions.Is(card, cards):
            return any(
                fits(use, it if it not in use.shown else replace(it, face_up=True), cards) for it in known(use, card)
            )
        case conditions.During(times, whose):
            if whose != "both" and not any(game.rules.is_turn_of(game, seat) for seat in use.players(whose)):
                return False
            return not times or any(_is_time(game, time) for time in times)
        case conditions.Happened(on):
            events = (event for event in game.state.history if event.kind == on.event)
            # What happened to this card before it last moved happened to another card.
            own = [it for it in events if on.card != selections.This() or it.card_life == use.piece.life]
            return any(answers(use, on, event) for event in own)
        case conditions.CameBy(on, whose):
            piece, turns = use.piece, 1 if whose == "both" else len(game.state.seats)
            before = Departure(piece.came_from, piece.owner, 0, face_up=True, defending=False, life=0)
            move = Event("moved", piece.moved_by, piece.id, None, piece.moved_how, 0, before, piece.place)
            return piece.moved_on >= 0 and 0 < game.state.turn - piece.moved_on <= turns and answers(use, on, move)
        case conditions.Not(inner):
            return not _holds(use, inner)
        case conditions.And(parts):
            return all(_holds(use, part) for part in parts)
        case conditions.Or(parts):
            return any(_holds(use, part) for part in parts)
    raise NotImplementedError(condition)


def _is_time(game: Game, time: Time) -> bool:
    battle = game.battle
    match time:
        case "battle step":
            return game.state.phase == "battle" and game.state.phase_begun and not (battle and battle.in_damage_step)
        case "damage step":
            return battle is not None and battle.in_damage_step
        case "before damage calculation" | "damage calculation":
            return battle is not None and battle.step == time
    return game.state.phase == time


# Events


def answers(use: Use, on: On, event: Event) -> bool:
    """Whether an event of the pattern's kind fits the rest of it."""
    game, tags = use.game, event.tags
    if (on.tags and not all(tag in tags for tag in on.tags)) or any(tag in tags for tag in on.no_tag):
        return False
    if on.any_tag and not any(tag in tags for tag in on.any_tag):
        return False
    if on.player != "both":
        players = use.players(on.player)
        timed = event.kind in ("phase", "battle phase ends")
        if not (any(game.rules.is_turn_of(game, seat) for seat in players) if timed else event.seat in players):
            return False
    if on.origins and (event.before is None or event.before.place not in on.origins):
        return False
    if on.destinations and event.destination not in on.destinations:
        return False
    if on.card and (event.card is None or not _is_one_of(use, on.card, event.card, event, bool(on.origins))):
        return False
    if on.other and (event.other is None or not _is_one_of(use, on.other, event.other, None)):
        return False
    return on.would_destroy is None or (bool(game.chain) and _would_destroy(use, game.chain[-1], on.would_destroy))


def _is_one_of(use: Use, selection: Selection, number: int, event: Event | None, by_owner: bool = False) -> bool:
    """With `by_owner`, a Summoned monster is "yours" if it came from your GY or Deck."""
    piece = use.game.state.pieces[number]
    before = event.before if event and event.kind == "moved" else None
    match selection:
        case selections.This():
            return piece is use.piece
        case selections.All(cards) if event and event.kind == "summoned" and by_owner:
            return fits(use, replace(piece, controller=piece.owner), cards)
        case selections.All(cards) if before and (cards.places or cards.whose != "both" or _asks_how_it_lay(cards)):
            was = replace(piece, place=before.place, controller=before.controller, zone=before.zone)
            # What was face-down shows itself as it leaves, unless the words ask how it lay.
            was.face_up = before.face_up or not _asks_how_it_lay(cards)
            was.defending = before.defending
            return fits(use, was, cards)
        case selections.All(cards):
            return fits(use, piece, cards)
        case selections.Tied() if before:
            return any(tied == number and stay >= before.life for tied, stay in use.piece.ties)
    return piece in known(use, selection)


def _asks_how_it_lay(cards: Cards) -> bool:
    return any(isinstance(each, traits.Showing) for each in cards.traits)


def _would_destroy(use: Use, link: Use, cards: Cards) -> bool:
    terms = link.plan.action.walk() if link.plan and link.plan.action else ()
    victims = [piece for term in terms if isinstance(term, Destroy) for piece in find(link, term.cards)]
    return any(fits(use, piece, cards) for piece in victims)
