"""Laying out the table for a new game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from duelhall.effects.script import Script
from duelhall.effects.terms import Position
from duelhall.engine.model.rules import Rules
from duelhall.engine.model.state import Piece, Seat, State, Where
from duelhall.engine.operations import moving


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    deck: Sequence[Script]
    extra: Sequence[Script] = ()
    by_hand: bool = False
    """Whether they will carry out their assisted cards by hand, as a person can and a bot cannot."""


def seat_players(rules: Rules, players: Sequence[Player], seed: str) -> State:
    """Each with a shuffled Deck, and no hand yet."""
    state = State(seed, [Seat(player.name) for player in players])
    for seat, player in enumerate(players):
        lay(state, seat, "deck", player.deck)
        lay(state, seat, "extra", player.extra)
        rules.shuffle(state, seat)
        assisted = any(not script.automatic for script in (*player.deck, *player.extra))
        state.seats[seat].by_hand = player.by_hand and assisted
    return state


def deal(state: State, seat: int, count: int, to: Where = "hand") -> list[Piece]:
    piles = state.seats[seat].piles
    dealt = [piles["deck"].pop() for _ in range(min(count, len(piles["deck"])))]
    for piece in dealt:
        piece.place = to
    piles[to] += dealt
    return dealt


def lay(state: State, seat: int, place: Where, scripts: Iterable[Script]) -> list[Piece]:
    """Cards that have been there since an earlier turn. A Deck is given top first, and Spells and Traps are Set."""
    scripts = list(scripts)
    pieces = [moving.create(state, script, seat, place) for script in (scripts[::-1] if place == "deck" else scripts)]
    for piece in pieces:
        piece.properly_summoned = place in ("monsters", "grave", "banished")
        if piece.on_field:
            piece.zone = state.seats[seat].piles[place].index(piece)
    return pieces


def lay_monster(state: State, seat: int, script: Script, position: Position, materials: Iterable[Script] = ()) -> Piece:
    [monster] = lay(state, seat, "monsters", [script])
    monster.face_up, monster.defending = position != "set", position != "attack"
    for material in lay(state, seat, "materials", materials):
        material.host = monster.id
    return monster
