"""Normal, Tribute and Flip Summons, and Setting a monster."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from duelhall.effects.terms import Cards, SummonWay
from duelhall.engine import moving
from duelhall.engine.events import Event
from duelhall.engine.in_force import decreed, marked, marks, rivals
from duelhall.engine.meaning import has_traits, holds
from duelhall.engine.questions import Flow, ask_group, ask_label
from duelhall.engine.state import Piece
from duelhall.engine.summons import inherent
from duelhall.engine.summons.arrival import announce, choose_position, put_on_field
from duelhall.engine.use import Use

if TYPE_CHECKING:
    from duelhall.engine.game import Game


def ways_to_come(game: Game, seat: int, piece: Piece) -> Sequence[bool]:
    """Each `face_down` with which it can be Normal Summoned or Set."""
    book = piece.book
    if book.summon_limits or book.tribute_rules or book.only_one or game.in_force.decrees:
        return [face_down for face_down in (False, True) if can_normal_summon(game, seat, piece, face_down)]
    return (False, True) if can_normal_summon(game, seat, piece, face_down=True) else ()


def can_normal_summon(game: Game, seat: int, piece: Piece, face_down: bool) -> bool:
    """Whether the card allows it, and there are Tributes and a zone. How often a player may is the format's rule."""
    card = piece.card
    if not card.is_monster or "ritual" in card.kinds or card.in_extra_deck:
        return False
    for limit in piece.book.summon_limits:
        lifted = limit.unless and holds(Use.of(game, piece), limit.unless)
        if ("set" if face_down else "normal") in limit.forbidden and not lifted:
            return False
    if decreed(game, seat, "cannot set" if face_down else "cannot normal summon", piece):
        return False
    if not face_down and rivals(game, seat, piece):
        return False
    if not piece.book.tribute_rules and game.now(piece).level <= 4:
        return bool(game.rules.monster_zones(game, seat, piece))
    if not (piece.book.tribute_rules or game.pile(seat, "monsters") or game.in_force.marked):
        return False
    return next(_tribute_groups(game, seat, piece, face_down), None) is not None


def _tribute_groups(game: Game, seat: int, piece: Piece, face_down: bool) -> Iterator[tuple[Piece, ...]]:
    level = game.now(piece).level
    needs: list[tuple[int, Cards | None]] = [(0 if level <= 4 else 1 if level <= 6 else 2, None)]
    for rule in piece.book.tribute_rules:
        needs = [] if rule.required else needs
        if (rule.or_set or not face_down) and holds(Use.of(game, piece), rule.condition):
            needs.append((rule.tributes, rule.cards))
    for count, cards in needs:
        tributes = _tributes(game, seat, piece, cards) if count else []
        owed = [each for each in tributes if each.controller != seat]
        for size in range((count + 1) // 2, count + 1):
            for group in combinations(tributes, size):
                worth = size + sum(marked(game, each, "counts as two tributes", piece) for each in group)
                if (
                    worth >= count
                    and all(it in group for it in owed)
                    and game.rules.monster_zones(game, seat, piece, group)
                ):
                    yield group


def _tributes(game: Game, seat: int, piece: Piece, cards: Cards | None) -> list[Piece]:
    return [
        monster
        for monster in tributable(game, seat)
        if not marked(game, monster, "cannot be tributed for a summon", piece)
        and (cards is None or has_traits(Use.of(game, piece), monster, cards, peek=True))
    ]


def tributable(game: Game, seat: int) -> list[Piece]:
    """The player's monsters, and others' that they must Tribute as if they were."""
    return [
        monster
        for each in game.state.seats
        for monster in each.piles["monsters"]
        if (monster.controller == seat or any(use.seat == seat for _, use in marks(game, monster, "must be tributed")))
        and not marked(game, monster, "cannot be tributed")
    ]


def normal_summon(game: Game, seat: int, piece: Piece, face_down: bool) -> Flow[None]:
    groups = list({frozenset(group): group for group in _tribute_groups(game, seat, piece, face_down)}.values())
    if () in groups and len(groups) > 1:
        free = not (yield from ask_label(seat, "tributes", ("Without Tributing", "With Tributes"), about=piece))
        groups = [group for group in groups if (not group) == free]
    tributes = yield from ask_group(seat, "tribute", groups, piece)
    position = "set" if face_down else (yield from choose_position(seat, piece, game.rules.normal_summon_positions))
    ways: tuple[SummonWay, ...] = ("normal", "tribute") if tributes else ("normal",)
    moving.send(game, tributes, "grave", seat, ("tributed", "material", "tribute"), piece)
    arrivals = yield from inherent.plan_arrival(game, seat, piece, position)
    if not face_down:
        yield from inherent.summon(game, seat, arrivals, ways)
    elif arrivals:
        game.next_moment()
        put_on_field(game, piece, seat, arrivals[0].zone, "set", ways)
        announce(game, seat, [piece])


def can_change_position(game: Game, piece: Piece) -> bool:
    turn = game.state.turn
    if turn in (piece.arrived, piece.turned) or piece.attacked or "link" in piece.card.kinds:
        return False
    if not piece.face_up:
        forbidden = any("flip" in limit.forbidden for limit in piece.book.summon_limits)
        if (
            forbidden
            or rivals(game, piece.controller, piece)
            or decreed(game, piece.controller, "cannot flip summon", piece)
        ):
            return False
    return not marked(game, piece, "cannot change position")


def change_position(game: Game, piece: Piece) -> Flow[None]:
    """A face-down monster is Flip Summoned."""
    seat = piece.controller
    piece.turned = game.state.turn
    if piece.face_up:
        moving.turn_to(game, [piece], ["attack" if piece.defending else "defense"])
        return
    moving.turn_face_up(game, piece)
    piece.defending = False
    earlier = piece.ways
    game.declaring = False
    if inherent.could_be_negated(game) and not (yield from inherent.survive_negation(game, seat, [piece], ("flip",))):
        return
    piece.ways = (*(way for way in earlier if way != "flip"), "flip")
    game.emit(Event("flipped", seat, piece.id, tags=("flip",)))
    game.emit(Event("position changed", seat, piece.id, tags=("to attack", "flip")))
    game.emit(Event("summoned", seat, piece.id, tags=("flip",)))
