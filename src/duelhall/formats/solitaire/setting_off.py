"""Cards that go off as the Horde turns them up: Spells, Traps, and assisted cards for a player to carry out."""

from collections.abc import Sequence
from dataclasses import replace

from duelhall.effects.summary import summary
from duelhall.engine.model.events import Event
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.operations import handling
from duelhall.engine.operations.hand_tools import carry_out
from duelhall.engine.play import chain
from duelhall.engine.play.legality import can_activate
from duelhall.engine.query.event_patterns import fitting
from duelhall.formats.solitaire.effect_weights import has_no_downside
from duelhall.formats.solitaire.horde import horde_seat, players


def set_off(game: Game, piece: Piece, answering: Sequence[Event] = ()) -> Flow[None]:
    """A Spell or Trap that has come up is activated for free if it can be, and else just goes to the GY."""
    seat = horde_seat(game)
    stays = piece.book.lasts or "equip" in piece.card.kinds
    # Traps that equip themselves can fill the row.
    if not (free := game.rules.spell_zones(game, seat, None)):
        handling.put(game, piece, "grave")
        game.tell("move", seat, "{0} has no zone, and goes to the GY.", piece)
        return (yield from chain.window(game, only_if_triggered=True))
    handling.put(game, piece, "spells", seat, free[0], face_up=True)
    if not stays and not piece.book.script.automatic:
        yield from hand_over(game, piece)
    elif not stays and (use := _activation(game, piece, answering)):
        return (yield from chain.start(game, use))
    else:
        why = "would have to stay on the field" if stays else "cannot be activated"
        game.tell("move", seat, f"{{0}} {why}, and goes to the GY.", piece)
    if piece.place == "spells":
        handling.put(game, piece, "grave")
    return (yield from chain.window(game, only_if_triggered=True))


def _activation(game: Game, piece: Piece, answering: Sequence[Event]) -> Use | None:
    for ability in (*piece.book.moves, *piece.book.fast):
        effect = ability.effect
        if effect.kind == "card" and all(map(has_no_downside, summary(effect).courses)):
            use = Use.of(game, piece, replace(ability, in_damage_step="any"))
            use.events = fitting(use, effect.triggers, answering)
            if (use.events or not effect.triggers) and can_activate(use):
                return use
    return None


def hand_over(game: Game, piece: Piece) -> Flow[None]:
    """The turn pauses on an assisted card, for a player to carry it out. With no person there, it does nothing."""
    for seat in players(game):
        if game.state.seats[seat].by_hand:
            game.tell("activate", horde_seat(game), "{0} is assisted: read it, and carry it out for the Horde.", piece)
            return (yield from carry_out(game, seat, piece))
    return None
