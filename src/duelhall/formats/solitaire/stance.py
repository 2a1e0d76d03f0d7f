"""Which way the Horde's monsters stand."""

from duelhall.effects.selections import This
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Piece
from duelhall.formats.solitaire.horde import players, players_monsters


def battle_stat(game: Game, monster: Piece) -> int:
    now = game.now(monster)
    return now.defense if monster.defending else now.atk


def mark(game: Game) -> int | None:
    """The lowest battle stat among the player's monsters. None if a player has none, or one is face-down."""
    if _is_someone_open(game):
        return None
    stats = []
    for monster in players_monsters(game):
        if not monster.face_up:
            return None
        stats.append(battle_stat(game, monster))
    return min(stats)


def _is_someone_open(game: Game) -> bool:
    return not all(game.pile(seat, "monsters") for seat in players(game))


def is_eager(game: Game, monster: Piece) -> bool:
    to_beat = mark(game)
    return to_beat is None or game.now(monster).atk > to_beat


def arrives_defending(game: Game, monster: Piece) -> bool:
    return "link" not in monster.card.kinds and not is_eager(game, monster)


def has_flip_effect(monster: Piece) -> bool:
    """Such a monster is Set, so that its effect is not wasted."""
    patterns = [on for ability in monster.book.triggers for on in ability.effect.triggers if isinstance(on.card, This)]
    return "flip" in monster.card.kinds or any(on.event == "flipped" or "flip" in on.tags for on in patterns)


def wants_to_turn(game: Game, monster: Piece) -> bool:
    """For a monster from an earlier turn."""
    if monster.defending:
        return is_eager(game, monster)
    now, to_beat = game.now(monster), mark(game)
    return to_beat is not None and now.atk < to_beat and now.defense > now.atk


def reason(game: Game, monster: Piece) -> str:
    """Why it stands as it does, or is about to; `{0}` is the monster."""
    atk, to_beat = game.now(monster).atk, mark(game)
    if to_beat is None:
        who = "you have" if len(players(game)) == 1 else "one of you has"
        return f"{{0}} is eager: {who} " + ("no monsters." if _is_someone_open(game) else "a face-down monster.")
    if atk > to_beat:
        return f"{{0}} is eager: {atk} beats your {to_beat}."
    if "link" in monster.card.kinds:
        return "{0} is a Link Monster, and cannot defend."
    return f"{{0}} defends: {atk} can't beat your {to_beat}."
