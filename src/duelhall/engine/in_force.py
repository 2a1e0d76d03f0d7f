"""Continuous and lingering effects, applied afresh to the printed cards after every change."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from duelhall.effects.selections import This
from duelhall.effects.statics import (
    AttackCost,
    Become,
    Boost,
    CardStatic,
    Decree,
    InsteadOfDestruction,
    Mark,
    MarkRule,
    PlayerRule,
    Reaction,
    SetStat,
    SwapStats,
)
from duelhall.effects.terms import Condition, Stat, Static
from duelhall.engine.current import Current
from duelhall.engine.meaning import find, fits, holds, matching, value_of
from duelhall.engine.state import Lingering, Piece
from duelhall.engine.use import Use

if TYPE_CHECKING:
    from duelhall.engine.game import Game

IMMUNITY, NEGATION, FEATURES, ORIGINAL_STATS, DEFINED_STATS, STATS, FIXED_STATS, RULES = range(8)


@dataclass(slots=True)
class Source:
    """One static, with whatever keeps it in force."""

    static: Static
    use: Use
    stamp: int
    condition: Condition | None = None
    lingering: Lingering | None = None


class InForce:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.current: dict[int, Current] = {}
        """Only the cards that differ from their print."""
        self.decrees: list[tuple[Decree, Use]] = []
        self.others: list[tuple[Static, Use, list[Piece]]] = []
        """Statics that some other rule looks for, with the cards that they hold for."""

    def edit(self, piece: Piece) -> Current:
        if (now := self.current.get(piece.id)) is None:
            now = self.current[piece.id] = piece.book.printed.copy()
        return now

    def fill(self) -> None:
        game = self.game
        for seat in game.state.seats:
            for piece in seat.piles["spells"]:
                if piece.card.is_monster:
                    self.edit(piece).kinds = frozenset({"spell", "pendulum" if piece.host is None else "equip"})
                elif piece.host is not None and "equip" not in piece.card.kinds:
                    self.edit(piece).kinds |= {"equip"}
            for piece in seat.piles["monsters"]:
                if monster := piece.book.as_monster:
                    self.current[piece.id] = Current.printed(monster, piece.card.name)
        game.rules.adjust_original_stats(game, self)
        sources = sorted(self._sources(), key=lambda source: (_layer(source), source.stamp))
        for source in sources:
            if _layer(source) < RULES:
                self._apply(source)
        game.rules.adjust_final_stats(game, self)
        for now in self.current.values():
            now.atk, now.defense = max(now.atk, 0), max(now.defense, 0)
        for source in sources:
            if _layer(source) == RULES:
                self._apply(source)

    def _sources(self) -> list[Source]:
        game = self.game
        sources = [
            Source(each.term, Use.left_by(game, each), each.stamp, lingering=each)
            for each in game.state.lingering
            if isinstance(each.term, Static)
        ]
        for piece in game.waiting.continuous:
            for effect in piece.book.continuous:
                if piece.place in effect.places and is_active(game, piece):
                    use = Use.of(game, piece)
                    statics = (each for each in effect.statics if not isinstance(each, Reaction))
                    sources += (Source(static, use, piece.stamp, effect.condition) for static in statics)
                elif not piece.face_up and piece.place in ("monsters", "hand") and effect.condition is None:
                    sources += (Source(it, Use.of(game, piece), 0) for it in effect.statics if _is_inborn(it))
        return sources

    def _apply(self, source: Source) -> None:
        game, static, use = self.game, source.static, source.use
        if source.lingering is None and (game.now(use.piece).negated or not holds(use, source.condition)):
            return
        if isinstance(static, Decree):
            self.decrees.append((static, use))
            return
        pieces = self._subjects(source) if isinstance(static, CardStatic) else []
        if not isinstance(static, Mark | Boost | SetStat | SwapStats | Become):
            self.others.append((static, use, pieces))
            return
        for piece in pieces:
            if isinstance(static, Mark):
                self._mark(piece, static, use)
            elif piece.face_up or not piece.on_field:
                self._alter(piece, source)

    def _subjects(self, source: Source) -> list[Piece]:
        assert isinstance(source.static, CardStatic)
        if source.lingering and source.lingering.bound is not None:
            pieces = self.game.state.pieces
            return [pieces[number] for number, stay in source.lingering.bound if pieces[number].stay == stay]
        return [piece for piece in find(source.use, source.static.cards) if affects(source.use, piece)]

    def _mark(self, piece: Piece, mark: Mark, use: Use) -> None:
        if mark.rule == "negated" and piece.on_field and not piece.face_up:
            return
        now = self.edit(piece)
        now.marks += ((mark, use),)
        if mark.rule == "negated":
            now.negated = True
            # Immunity is settled first, so that it can keep negation off. What it did not keep off takes it away.
            now.marks = tuple(
                (each, by) for each, by in now.marks if each.rule != "unaffected" or by.piece is not piece or by.lingers
            )

    def _alter(self, piece: Piece, source: Source) -> None:
        static, use = source.static, source.use
        now = self.edit(piece)
        if isinstance(static, Become):
            now.name = static.name or now.name
            now.monster_type = static.monster_type or now.monster_type
            now.attribute = static.attribute or now.attribute
            now.kinds |= {"tuner"} if static.tuner else frozenset()
        elif isinstance(static, SwapStats):
            if "link" not in now.kinds:
                now.gain(use.piece, "Switched", now.defense - now.atk, now.atk - now.defense)
        elif isinstance(static, Boost | SetStat):
            amount = source.lingering.amount if source.lingering else value_of(replace(use, each=piece), static.amount)
            gains = {stat: self._gain(now, static, stat, amount) for stat in static.stats}
            original = isinstance(static, SetStat) and static.original
            now.gain(use.piece, "Effect", gains.get("atk", 0), gains.get("def", 0), original)
            if size := gains.get("level") or gains.get("rank"):
                now.size = max(now.size + size, 1)
            if now.scale is not None:
                now.scale = max(now.scale + gains.get("scale", 0), 0)

    def _gain(self, now: Current, static: Boost | SetStat, stat: Stat, amount: int) -> int:
        if (value := now.stat(stat, isinstance(static, SetStat) and static.original)) is None:
            return 0
        if isinstance(static, SetStat):
            return amount - value
        reversed_ = stat in ("atk", "def") and any(decree.rule == "boosts reversed" for decree, _ in self.decrees)
        return -amount if static.loses != reversed_ else amount


def _is_inborn(static: Static) -> bool:
    """What a card says of its own use for a Summon is true of it face-down too."""
    return isinstance(static, Mark) and static.cards == This() and static.rule.endswith(("material", "two tributes"))


def _layer(source: Source) -> int:
    match source.static:
        case Mark(rule="unaffected"):
            return IMMUNITY
        case Mark(rule="negated"):
            return NEGATION
        case Become() | Decree(rule="boosts reversed"):
            return FEATURES
        case Boost(stats=stats) | SetStat(stats=stats) if "atk" not in stats and "def" not in stats:
            return FEATURES
        case SetStat(original=True):
            return ORIGINAL_STATS
        case SetStat(cards=cards) if source.lingering is None:
            return DEFINED_STATS if isinstance(cards, This) else FIXED_STATS
        case SwapStats() if source.lingering is None:
            return FIXED_STATS
        case Boost() | SetStat() | SwapStats():
            return STATS
    return RULES


def is_active(game: Game, piece: Piece) -> bool:
    """Whether its continuous effects apply, negation aside: not while it waits to resolve, or is doomed by battle."""
    if not piece.on_field:
        return piece.face_up or piece.place != "banished"
    if not piece.face_up or (game.battle and piece in game.battle.doomed):
        return False
    return not any(link.piece is piece and link.is_card and not link.resolving for link in game.chain)


# What the rest of the rules ask


def marks(game: Game, piece: Piece, rule: MarkRule, other: Piece | None = None) -> list[tuple[Mark, Use]]:
    """The marks of this rule on a card. One that is only against certain cards counts if `other` is such a card."""
    return [
        (mark, use)
        for mark, use in game.now(piece).marks
        if mark.rule == rule and (mark.against is None or (other is not None and fits(use, other, mark.against)))
    ]


def marked(game: Game, piece: Piece, rule: MarkRule, other: Piece | None = None) -> bool:
    return bool(game.now(piece).marks) and bool(marks(game, piece, rule, other))


def decreed(game: Game, seat: int, rule: PlayerRule, piece: Piece | None = None) -> bool:
    if rule == "extra normal summon" and f"{rule}/{seat}" in game.state.used_this_turn:
        return False
    for decree, use in game.in_force.decrees:
        applies = decree.rule == rule and seat in use.players(decree.player)
        if decree.but_itself and game.chain and game.chain[-1].piece is use.piece and game.chain[-1].resolving:
            continue
        if applies and (decree.cards is None or (piece is not None and _concerns(use, decree, piece))):
            return True
    return False


def _concerns(use: Use, decree: Decree, piece: Piece) -> bool:
    assert decree.cards
    # A Set card shows what it is as it is activated or Flip Summoned.
    return fits(use, piece if piece.face_up else replace(piece, face_up=True), decree.cards)


def affects(use: Use, piece: Piece) -> bool:
    if piece.place == "aside" and piece.role != "arriving":
        return False
    return use.paying or piece is use.piece or not marked(use.game, piece, "unaffected", use.piece)


def attack_costs(game: Game, piece: Piece) -> list[tuple[AttackCost, Use]]:
    found = game.in_force.others
    return [(static, use) for static, use, pieces in found if isinstance(static, AttackCost) and piece in pieces]


def replacements(game: Game) -> list[tuple[InsteadOfDestruction, Use, list[Piece]]]:
    found = game.in_force.others
    return [(static, use, pieces) for static, use, pieces in found if isinstance(static, InsteadOfDestruction)]


def rivals(game: Game, seat: int, piece: Piece) -> list[Piece]:
    """The cards that, by this one's "only 1" rule, keep it from being face-up on the seat's field."""
    found = (it for rule in piece.book.only_one for it in matching(Use(game, piece, seat, piece.life), rule.cards))
    return [each for each in found if each is not piece and each.face_up and not game.now(each).negated]
