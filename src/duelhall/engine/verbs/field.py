"""Verbs for cards on the field: positions, control, equips, materials and counters."""

from duelhall.effects.actions import (
    Attach,
    ChangePosition,
    Detach,
    Equip,
    FlipFaceUp,
    PlaceCounters,
    PlaceScale,
    RemoveCounters,
    SetCard,
    SwapControl,
    TakeControl,
    Tie,
)
from duelhall.effects.selections import Targets, This
from duelhall.effects.terms import Position, Selection
from duelhall.effects.traits import Showing
from duelhall.engine import lingering, moving
from duelhall.engine.events import Event
from duelhall.engine.in_force import affects, marked
from duelhall.engine.meaning import find, value_of
from duelhall.engine.placing import place_spell
from duelhall.engine.questions import Flow, ask_cards, nothing
from duelhall.engine.settling import change_control
from duelhall.engine.state import Piece
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import NO_LIMIT, CardVerb, candidates, enough, is_unknown_yet, pick
from duelhall.engine.verbs.registry import Verb, verb


def is_face_up_monster(piece: Piece) -> bool:
    return piece.place == "monsters" and piece.face_up


@verb(ChangePosition)
class Turning(CardVerb[ChangePosition]):
    purpose = "change position"

    def accepts(self, use: Use, action: ChangePosition, piece: Piece) -> bool:
        if piece.place == "spells":
            is_being_played = piece is use.piece and use.is_card
            return action.to == "set" and (piece.face_up or is_being_played) and not piece.card.is_monster
        if piece.place != "monsters" or "link" in piece.card.kinds:
            return False
        if action.to == "set":
            return piece.face_up and "token" not in piece.card.kinds
        if use.resolving and not piece.face_up and action.to == "other" and _was_face_up(use, action.cards):
            return False
        if action.to == "face-up defense":
            return not (piece.defending and piece.face_up)
        return action.to == "other" or piece.defending == (action.to == "attack")

    def apply(self, use: Use, action: ChangePosition, pieces: list[Piece]) -> Flow[list[Piece]]:
        monsters = [piece for piece in pieces if piece.place == "monsters"]
        for piece in pieces:
            if piece.place == "spells":
                moving.turn_face_down(use.game, piece)
                piece.arrived, piece.host = use.game.state.turn, None
        to: Position = "defense" if action.to in ("face-up defense", "other") else action.to
        positions: list[Position] = [
            ("attack" if piece.defending else "defense") if action.to == "other" else to for piece in monsters
        ]
        moving.turn_to(use.game, monsters, positions, (use.why,))
        for piece in monsters:
            # Face-down, a monster that is still a Trap is only that.
            as_trap = piece.book.as_monster and not piece.face_up
            if as_trap and not place_spell(use.game, piece, piece.controller, face_up=False):
                moving.send(use.game, [piece], "grave", use.seat)
        return nothing(pieces)


def _was_face_up(use: Use, cards: Selection) -> bool:
    targeted = use.plan.targets if use.plan and isinstance(cards, Targets) else ()
    return isinstance(cards, This) or any(Showing("face-up") in each.cards.traits for each in targeted)


@verb(FlipFaceUp)
class Flipping(CardVerb[FlipFaceUp]):
    purpose = "flip"

    def accepts(self, use: Use, action: FlipFaceUp, piece: Piece) -> bool:
        return piece.place == "monsters" and not piece.face_up

    def apply(self, use: Use, action: FlipFaceUp, pieces: list[Piece]) -> Flow[list[Piece]]:
        moving.turn_to(use.game, pieces, ["defense"] * len(pieces), (use.why,))
        return nothing(pieces)


@verb(SetCard)
class Setting(CardVerb[SetCard]):
    purpose = "set"

    def accepts(self, use: Use, action: SetCard, piece: Piece) -> bool:
        zones = use.game.rules.spell_zones(use.game, use.seat, piece, use.leaving)
        return not piece.card.is_monster and not piece.on_field and bool(zones)

    def apply(self, use: Use, action: SetCard, pieces: list[Piece]) -> Flow[list[Piece]]:
        placed = [piece for piece in pieces if place_spell(use.game, piece, use.seat, face_up=False)]
        for piece in placed if action.usable_at_once else ():
            piece.arrived = -1
        use.game.emit(*(Event("set", use.seat, piece.id) for piece in placed))
        return nothing(placed)


@verb(PlaceScale)
class PlacingScale(CardVerb[PlaceScale]):
    purpose = "place in a Pendulum Zone"

    def accepts(self, use: Use, action: PlaceScale, piece: Piece) -> bool:
        has_zone = bool(use.game.rules.spell_zones(use.game, use.seat, piece, use.leaving))
        return "pendulum" in piece.card.kinds and piece.place != "spells" and has_zone

    def apply(self, use: Use, action: PlaceScale, pieces: list[Piece]) -> Flow[list[Piece]]:
        placed = [piece for piece in pieces if place_spell(use.game, piece, use.seat, face_up=True)]
        for piece in placed:
            use.game.tell("note", use.seat, "{0} is placed in a Pendulum Zone.", piece)
        return nothing(placed)


@verb(TakeControl)
class TakingControl(CardVerb[TakeControl]):
    purpose = "take control"

    def accepts(self, use: Use, action: TakeControl, piece: Piece) -> bool:
        return _can_change_sides(use, piece) and piece.controller != self._taker(use, action)

    def room(self, use: Use, action: TakeControl) -> int:
        # With no zone left by the time that it resolves, the monster is destroyed.
        zones = use.game.rules.main_monster_zones(use.game, self._taker(use, action), use.leaving)
        return NO_LIMIT if use.resolving else len(zones)

    def apply(self, use: Use, action: TakeControl, pieces: list[Piece]) -> Flow[list[Piece]]:
        taker = self._taker(use, action)
        for piece in pieces:
            if action.until:
                lingering.leave(use, action, action.until, [piece], taker)
            else:
                _keep(use, piece, taker)
            yield from change_control(use.game, piece, taker)
        return [piece for piece in pieces if piece.place == "monsters"]

    def _taker(self, use: Use, action: TakeControl) -> int:
        return use.player("opponent") if action.give else use.seat


def _can_change_sides(use: Use, piece: Piece) -> bool:
    return piece.place == "monsters" and not marked(use.game, piece, "cannot change control")


def _keep(use: Use, monster: Piece, seat: int) -> None:
    state = use.game.state
    monster.keeper = seat
    state.lingering = [
        each for each in state.lingering if not (isinstance(each.term, TakeControl) and each.bound == (monster.bond,))
    ]


@verb(SwapControl)
class Swapping(Verb[SwapControl]):
    def possible(self, use: Use, action: SwapControl) -> bool:
        return all(enough(use, side, lambda it: _can_change_sides(use, it)) for side in (action.one, action.other))

    def perform(self, use: Use, action: SwapControl) -> Flow[bool]:
        pair: list[Piece] = []
        for side in (action.one, action.other):
            pair += yield from pick(use, side, "swap", lambda it: _can_change_sides(use, it), room=1)
        if len({piece.controller for piece in pair if affects(use, piece)}) < 2:
            return False
        game = use.game
        for piece, seat in [(pair[0], pair[1].controller), (pair[1], pair[0].controller)]:
            if zones := game.rules.main_monster_zones(game, seat, pair):
                _keep(use, piece, seat)
                moving.hand_over(game, piece, seat, zones[0])
        game.emit(*(Event("control changed", piece.controller, piece.id) for piece in pair))
        use.it = pair
        return True


@verb(Equip)
class Equipping(CardVerb[Equip]):
    purpose = "equip"

    def room(self, use: Use, action: Equip) -> int:
        if isinstance(action.cards, This) and (use.is_card or use.piece.place == "spells"):
            return 1
        return len(use.game.rules.spell_zones(use.game, use.seat, None, use.leaving))

    def possible(self, use: Use, action: Equip) -> bool:
        return super().possible(use, action) and enough(use, action.to, is_face_up_monster)

    def apply(self, use: Use, action: Equip, pieces: list[Piece]) -> Flow[list[Piece]]:
        game = use.game
        hosts = yield from pick(use, action.to, "equip to", lambda it: is_face_up_monster(it) and it not in pieces, 1)
        equipped = []
        for piece in pieces if hosts else ():
            if piece.place == "spells" or place_spell(game, piece, use.seat, face_up=True, as_equip=True):
                moving.turn_face_up(game, piece)
                piece.host = hosts[0].id
                equipped.append(piece)
        game.emit(*(Event("equipped", use.seat, hosts[0].id, piece.id) for piece in equipped))
        return equipped


@verb(Tie)
class Tying(CardVerb[Tie]):
    def apply(self, use: Use, action: Tie, pieces: list[Piece]) -> Flow[list[Piece]]:
        use.piece.ties += tuple((piece.id, piece.stay) for piece in pieces)
        use.game.changed()
        return nothing(pieces)


@verb(Attach)
class Attaching(CardVerb[Attach]):
    purpose = "attach"

    def accepts(self, use: Use, action: Attach, piece: Piece) -> bool:
        return "token" not in piece.card.kinds

    def possible(self, use: Use, action: Attach) -> bool:
        return super().possible(use, action) and enough(use, action.to, _is_xyz)

    def apply(self, use: Use, action: Attach, pieces: list[Piece]) -> Flow[list[Piece]]:
        hosts = yield from pick(use, action.to, "attach to", lambda it: _is_xyz(it) and it not in pieces, 1)
        if not hosts:
            return []
        moving.send(use.game, pieces, "materials", use.seat, (use.why,), use.piece, host=hosts[0])
        return pieces


def _is_xyz(piece: Piece) -> bool:
    return is_face_up_monster(piece) and "xyz" in piece.card.kinds


@verb(Detach)
class Detaching(Verb[Detach]):
    def possible(self, use: Use, action: Detach) -> bool:
        if is_unknown_yet(use, action.holder):
            return True
        return len(self._materials(use, action.holder)) >= max(value_of(use, action.count), 1)

    def perform(self, use: Use, action: Detach) -> Flow[bool]:
        if not self.possible(use, action):
            return False
        least = value_of(use, action.count)
        most = least if action.most is None else value_of(use, action.most)
        use.it = yield from ask_cards(use.seat, "detach", self._materials(use, action.holder), least, most, use)
        use.amount = len(use.it)
        if use.paying:
            use.paid = [*use.paid, *use.it]
        moving.send(use.game, use.it, "grave", use.seat, ("detached", use.why), use.piece)
        return True

    def _materials(self, use: Use, holder: Selection) -> list[Piece]:
        return [material for monster in find(use, holder) for material in use.game.hosted(monster, "materials")]


@verb(PlaceCounters)
class Counting(CardVerb[PlaceCounters]):
    purpose = "place a counter"

    def accepts(self, use: Use, action: PlaceCounters, piece: Piece) -> bool:
        arriving = piece is use.piece and use.is_card
        return ((piece.on_field and piece.face_up) or arriving) and self._space(use, action, piece) > 0

    def apply(self, use: Use, action: PlaceCounters, pieces: list[Piece]) -> Flow[list[Piece]]:
        count = value_of(use, action.count)
        for piece in pieces:
            add_counters(use, piece, action.counter, min(count, self._space(use, action, piece)))
        return nothing(pieces)

    def _space(self, use: Use, action: PlaceCounters, piece: Piece) -> int:
        holds = piece.book.holds
        if action.counter == "Spell" and ("Spell" not in holds or use.game.now(piece).negated):
            return 0
        return (holds.get(action.counter) or NO_LIMIT) - piece.counters.count(action.counter)


def add_counters(use: Use, piece: Piece, counter: str, count: int) -> None:
    """A negative count takes them off."""
    total = max(piece.counters.count(counter) + count, 0)
    piece.counters = tuple(each for each in piece.counters if each != counter) + (counter,) * total
    use.game.changed()
    use.game.tell("note", use.seat, f"{{0}} has {total} {counter} Counter{'s' * (total != 1)}.", piece)


@verb(RemoveCounters)
class Uncounting(Verb[RemoveCounters]):
    def possible(self, use: Use, action: RemoveCounters) -> bool:
        if is_unknown_yet(use, action.holders):
            return True
        total = sum(piece.counters.count(action.counter) for piece in self._holders(use, action))
        return total >= (1 if action.count is None else max(value_of(use, action.count), 1))

    def perform(self, use: Use, action: RemoveCounters) -> Flow[bool]:
        if not self.possible(use, action):
            return False
        holders = self._holders(use, action)
        total = sum(piece.counters.count(action.counter) for piece in holders)
        use.amount = due = total if action.count is None else value_of(use, action.count)
        while due:
            holders = self._holders(use, action)
            choice = len(holders) > 1 and use.amount < total
            holder = (yield from ask_cards(use.seat, "counters", holders, use=use))[0] if choice else holders[0]
            count = 1 if choice else min(due, holder.counters.count(action.counter))
            add_counters(use, holder, action.counter, -count)
            due -= count
        return True

    def _holders(self, use: Use, action: RemoveCounters) -> list[Piece]:
        return candidates(use, action.holders, lambda piece: action.counter in piece.counters)
