"""Continuous and lingering effects, applied afresh to the printed cards after every change."""

from __future__ import annotations

from dataclasses import dataclass
from operator import attrgetter
from typing import TYPE_CHECKING, TypeVar

from duelhall.effects.actions import TakeControl
from duelhall.effects.selections import This
from duelhall.effects.statics import (
    AttackCost,
    Become,
    Boost,
    CardStatic,
    CountedAttacks,
    Decree,
    Mark,
    MarkRule,
    PlayerRule,
    Resemble,
    SetStat,
    SwapStats,
    Unnegatable,
)
from duelhall.effects.terms import Condition, Static, kinds_in
from duelhall.engine import alterations, zones
from duelhall.engine.current import Current
from duelhall.engine.layers import RULES, TIME, depends_on, layered, lingering_layer
from duelhall.engine.lingering import bound_cards, is_last_turn
from duelhall.engine.meaning import find, fits, holds, matching, value_of
from duelhall.engine.state import Bond, Lingering, Piece
from duelhall.engine.use import Use

if TYPE_CHECKING:
    from duelhall.engine.game import Game

S = TypeVar("S", bound=Static)

_ALWAYS_READ = ("monsters", "spells", "materials", "aside")
_ORDER = attrgetter("layer", "stamp")
_OWN_BANISHMENT = Mark(This(), "banished on leaving the field")


@dataclass(slots=True)
class Source:
    """One static, with whatever keeps it in force."""

    layer: int
    stamp: int
    static: Static
    use: Use
    condition: Condition | None = None
    lingering: Lingering | None = None
    negatable: bool = True


class InForce:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.current: dict[int, Current] = {}
        """Only the cards that differ from their print."""
        self.decrees: dict[PlayerRule, list[tuple[Decree, Use]]] = {}
        self.marked: set[MarkRule] = set()
        """The rules that any card is marked with."""
        self.others: list[tuple[Static, Use, list[Piece]]] = []
        """Statics that some other rule looks for, with the cards that they hold for."""
        self.depends_on = {*_ALWAYS_READ, *game.waiting.continuous_places}
        """The places, and perhaps `TIME`, in which a change may outdate all this."""

    def edit(self, piece: Piece) -> Current:
        if (now := self.current.get(piece.id)) is None:
            now = self.current[piece.id] = piece.book.printed.copy()
        return now

    def fill(self) -> None:
        game = self.game
        sources = self._lingering_sources() if game.state.lingering else []
        for seat in game.state.seats:
            for piece in seat.piles["spells"]:
                if "monster" in piece.card.kinds:
                    self.edit(piece).kinds = frozenset({"spell", zones.kind_as_spell(piece)})
                elif piece.host is not None and "equip" not in piece.card.kinds:
                    self.edit(piece).kinds |= {"equip"}
                if piece.face_up and piece.book.continuous:
                    self._add_sources(piece, sources)
            for piece in seat.piles["monsters"]:
                if monster := piece.book.as_monster:
                    self.current[piece.id] = Current.printed(monster, piece.card.name)
                if piece.book.continuous:
                    self._add_sources(piece, sources)
        for piece in game.waiting.continuous_elsewhere:
            if not piece.on_field:
                self._add_sources(piece, sources)
        sources.sort(key=_ORDER)
        game.rules.adjust_original_stats(game, self)
        for source in sources:
            if source.layer < RULES:
                self._apply(source)
        game.rules.adjust_final_stats(game, self)
        for now in self.current.values():
            if now.atk < 0 or now.defense < 0:
                now.atk, now.defense = max(now.atk, 0), max(now.defense, 0)
        for source in sources:
            if source.layer >= RULES:
                self._apply(source)

    def _lingering_sources(self) -> list[Source]:
        game, sources = self.game, []
        for each in game.state.lingering:
            if isinstance(static := each.term, Static) and self._is_its_time(each):
                sources.append(Source(lingering_layer(static), each.stamp, static, Use.left_by(game, each), None, each))
                if each.bound is None:
                    self.depends_on |= depends_on(static)
                else:
                    self.depends_on.update(game.state.pieces[number].place for number, _ in each.bound)
        return sources

    def _is_its_time(self, lingering: Lingering) -> bool:
        expiry, term = lingering.expiry, lingering.term
        if expiry and expiry.time == "turn begins":
            self.depends_on.add(TIME)
            return not is_last_turn(self.game, expiry)
        if expiry and isinstance(term, Mark | Decree) and term.during:
            self.depends_on.add(TIME)
            return is_last_turn(self.game, expiry) and holds(Use.left_by(self.game, lingering), term.during)
        return True

    def _add_sources(self, piece: Piece, sources: list[Source]) -> None:
        use, active = Use.of(self.game, piece), is_active(self.game, piece)
        if piece.face_up and not active:
            self.depends_on.add(TIME)
        for effect in piece.book.continuous:
            statics, inborn, reads = layered(effect)
            if active and piece.place in effect.places:
                self.depends_on |= reads
                negatable = Unnegatable not in kinds_in(effect)
                for layer, static in statics:
                    sources.append(Source(layer, piece.stamp, static, use, effect.condition, None, negatable))
            elif inborn and not piece.face_up and piece.place in ("monsters", "hand"):
                sources += (Source(RULES, 0, static, use) for static in inborn)
            elif piece.face_up and piece.place in effect.places and _OWN_BANISHMENT in effect.statics:
                # Doomed by battle, it still says where it will go.
                sources.append(Source(RULES, piece.stamp, _OWN_BANISHMENT, use, effect.condition))

    def _apply(self, source: Source) -> None:
        static, use = source.static, source.use
        if source.lingering is None:
            negated = "negated" in self.marked and source.negatable and self.game.now(use.piece).negated
            if negated or (source.condition and not holds(use, source.condition)):
                return
        if isinstance(static, Decree):
            self.decrees.setdefault(static.rule, []).append((static, use))
        elif isinstance(static, Mark):
            for piece in self._subjects(source):
                self._mark(piece, static, use)
        elif isinstance(static, CountedAttacks):
            for piece in self._subjects(source):
                count = source.lingering.amount if source.lingering else value_of(use.but(each=piece), static.count)
                if (extra := count - (not static.extra)) > 0:
                    rule: MarkRule = "extra attacks on monsters" if static.on_monsters else "extra attacks"
                    self._mark(piece, Mark(static.cards, rule, times=extra), use)
        elif source.layer < RULES:
            for piece in self._subjects(source):
                if piece.face_up or not piece.on_field:
                    self._alter(piece, source)
        else:
            self.others.append((static, use, self._subjects(source) if isinstance(static, CardStatic) else []))

    def _subjects(self, source: Source) -> list[Piece]:
        assert isinstance(source.static, CardStatic)
        if source.lingering and source.lingering.bound is not None:
            return bound_cards(self.game.state, source.lingering)
        found = find(source.use, source.static.cards)
        return [piece for piece in found if affects(source.use, piece)] if "unaffected" in self.marked else found

    def _mark(self, piece: Piece, mark: Mark, use: Use) -> None:
        if mark.rule == "negated" and piece.on_field and not piece.face_up:
            return
        now = self.edit(piece)
        now.marks += ((mark, use),)
        self.marked.add(mark.rule)
        if mark.rule == "negated":
            now.negated = True
            # Immunity is settled first, so that it can keep negation off. What it did not keep off takes it away.
            now.marks = tuple(
                (each, by) for each, by in now.marks if each.rule != "unaffected" or by.piece is not piece or by.lingers
            )

    def _alter(self, piece: Piece, source: Source) -> None:
        static, use, now = source.static, source.use, self.edit(piece)
        if isinstance(static, Boost | SetStat):
            amount = source.lingering.amount if source.lingering else static.amount
            amount = amount if isinstance(amount, int) else value_of(use.but(each=piece), amount)
            alterations.change_stats(now, static, use, amount, "boosts reversed" in self.decrees)
        elif isinstance(static, Become):
            alterations.become(now, static)
        elif isinstance(static, Resemble):
            alterations.resemble(now, static, use)
        elif isinstance(static, SwapStats):
            alterations.swap_stats(now, static, use)


def is_active(game: Game, piece: Piece) -> bool:
    """Whether its continuous effects apply, negation aside: not while it waits to resolve, or is doomed by battle."""
    if not piece.on_field:
        return piece.face_up or piece.place != "banished"
    if not piece.face_up or (game.battle and piece in game.battle.doomed):
        return False
    return not game.chain or not any(it.piece is piece and it.is_card and not it.resolving for it in game.chain)


# What the rest of the rules ask


def marks(game: Game, piece: Piece, rule: MarkRule, other: Piece | None = None) -> list[tuple[Mark, Use]]:
    """The marks of this rule on a card. One that is only against certain cards counts if `other` is such a card."""
    return [
        (mark, use)
        for mark, use in game.now(piece).marks
        if mark.rule == rule and (mark.against is None or (other is not None and fits(use, other, mark.against)))
    ]


def marked(game: Game, piece: Piece, rule: MarkRule, other: Piece | None = None) -> bool:
    return rule in game.in_force.marked and bool(marks(game, piece, rule, other))


def decreed(game: Game, seat: int, rule: PlayerRule, piece: Piece | None = None) -> bool:
    decrees = game.in_force.decrees.get(rule)
    if not decrees or (rule == "extra normal summon" and f"{rule}/{seat}" in game.state.used_this_turn):
        return False
    for decree, use in decrees:
        applies = seat in use.players(decree.player)
        if decree.but_itself and game.chain and game.chain[-1].piece is use.piece and game.chain[-1].resolving:
            continue
        if applies and (decree.cards is None or (piece is not None and _concerns(use, decree, piece))):
            return True
    return False


def _concerns(use: Use, decree: Decree, piece: Piece) -> bool:
    assert decree.cards
    # A Set card shows what it is as it is activated or Flip Summoned.
    return fits(use, piece if piece.face_up else piece.but(face_up=True), decree.cards)


def affects(use: Use, piece: Piece) -> bool:
    if piece.place == "aside" and piece.role != "arriving":
        return False
    if use.paying or piece is use.piece:
        return True
    if use.ability and marked(use.game, piece, "unaffected by activated effects", use.piece):
        return False
    return not marked(use.game, piece, "unaffected", use.piece)


def holding(game: Game, kind: type[S]) -> list[tuple[S, Use, list[Piece]]]:
    """The statics of a class that are in force, each with its source and the cards that it holds for."""
    others = game.in_force.others
    return [(static, use, pieces) for static, use, pieces in others if isinstance(static, kind)] if others else []


def attack_costs(game: Game, piece: Piece) -> list[tuple[AttackCost, Use]]:
    return [(static, use) for static, use, pieces in holding(game, AttackCost) if piece in pieces]


def controllers(game: Game) -> dict[Bond, int]:
    """The monsters that an effect keeps under some seat's control. Of several such effects, the latest has its way."""
    claims = [
        (it.stamp, bond, it.amount)
        for it in game.state.lingering
        if isinstance(it.term, TakeControl)
        for bond in it.bound or ()
    ]
    if "controlled" in game.in_force.marked:
        monsters = (piece for seat in game.state.seats for piece in seat.piles["monsters"])
        claims += [(use.piece.stamp, it.bond, use.seat) for it in monsters for _, use in marks(game, it, "controlled")]
    return {bond: seat for _, bond, seat in sorted(claims)}


def rivals(game: Game, seat: int, piece: Piece) -> list[Piece]:
    """The cards that, by this one's "only 1" rule, keep it from being face-up on the seat's field."""
    if not piece.book.only_one:
        return []
    found = (it for rule in piece.book.only_one for it in matching(Use(game, piece, seat, piece.life), rule.cards))
    return [each for each in found if each is not piece and each.face_up and not game.now(each).negated]
