"""Verbs for cards on the field: positions, Setting and control."""

from duelhall.effects.actions import (
    ChangePosition,
    FlipFaceUp,
    PlaceScale,
    SetCard,
    SwapControl,
    TakeControl,
)
from duelhall.effects.selections import Targets, This
from duelhall.effects.terms import Position, Selection
from duelhall.effects.traits import Showing
from duelhall.effects.zones import NoFaceDownMonsters
from duelhall.engine import lingering, moving
from duelhall.engine.events import Event
from duelhall.engine.in_force import affects, holding, marked
from duelhall.engine.placing import place_spell
from duelhall.engine.questions import Flow, nothing
from duelhall.engine.settling import change_control
from duelhall.engine.state import Piece
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import NO_LIMIT, CardVerb, enough, pick
from duelhall.engine.verbs.registry import Verb, verb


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
            return piece.face_up and "token" not in piece.card.kinds and not holding(use.game, NoFaceDownMonsters)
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
        use.bind(action, pair)
        return True
