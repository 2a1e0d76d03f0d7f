"""Damage calculation: who takes how much, and which monsters are doomed."""

from collections.abc import Sequence
from typing import NamedTuple

from duelhall.effects.battle import Piercing, WouldTakeBattleDamage
from duelhall.effects.statics import Defeats
from duelhall.effects.triggers import Tag
from duelhall.engine.continuous import lingering
from duelhall.engine.continuous.prohibiting import is_prohibited
from duelhall.engine.model.battle import Battle
from duelhall.engine.model.events import Proposal
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.operations import life_points
from duelhall.engine.operations.pipeline import foresee, screen
from duelhall.engine.query import fits
from duelhall.engine.query.battle import attack_strength
from duelhall.engine.query.evaluation import CONDITIONS


class Blow(NamedTuple):
    seat: int
    amount: int
    source: Piece
    beaten: Piece | None


def fight(game: Game, battle: Battle, target: Piece) -> Flow[None]:
    attacker = battle.attacker
    atk, against = attack_strength(game, attacker), _strength(game, target)
    stat = "DEF" if target.defending else "ATK"
    game.tell("battle", battle.seat, f"{{0}} meets {{1}}: {atk} ATK against {against} {stat}.", attacker, target)
    beaten = [target] if atk > against else []
    if not target.defending and atk <= against and against > 0:
        beaten = [attacker, target] if atk == against else [attacker]
    # What protects a monster is judged by the LP as they were before the damage.
    spared = [piece for piece in beaten if is_prohibited(game, defeat_of(battle, piece), for_real=True)]
    if blow := blow_in(game, battle):
        yield from inflict(game, *blow)
    game.rules.judge(game)
    yield from doom(game, battle, beaten, spared)


def _strength(game: Game, monster: Piece) -> int:
    return game.now(monster).defense if monster.defending else game.now(monster).atk


def blow_in(game: Game, battle: Battle) -> Blow | None:
    """The damage that the battle would do as the monsters stand now, before effects change it."""
    attacker, target = battle.attacker, battle.target
    foe = target or battle.stand_in
    excess = attack_strength(game, attacker) - (_strength(game, foe) if foe else 0)
    if foe and excess < 0:
        return Blow(battle.seat, -excess, foe, attacker)
    if excess == 0:
        return None
    if target and target.defending:
        givers = {use.seat for _, use in game.in_force.on(attacker, Piercing)}
        if not givers:
            return None
        # Piercing damage goes to the opponent of whoever's card grants it.
        if givers == {battle.defender}:
            return Blow(battle.seat, excess, attacker, target)
    return Blow(battle.defender, excess, attacker, target)


@CONDITIONS.add
def _would_take(condition: WouldTakeBattleDamage, use: Use) -> bool:
    game = use.game
    blow = game.battle and blow_in(game, game.battle)
    if not blow or blow.seat not in use.players(condition.player):
        return False
    return any(it.seat == blow.seat for it in foresee(game, _damage(game, *blow)))


def inflict(game: Game, seat: int, amount: int, source: Piece, beaten: Piece | None) -> Flow[int]:
    """Battle damage from `source`, by way of the seat's own monster if it was not a direct attack."""
    return life_points.damage(game, seat, amount, source, _damage(game, seat, amount, source, beaten).tags, beaten)


def _damage(game: Game, seat: int, amount: int, source: Piece, beaten: Piece | None) -> Proposal:
    tags: tuple[Tag, ...] = ("by battle",)
    if beaten is None:
        tags += ("direct", "past monsters") if game.rules.guards(game, seat) else ("direct",)
    return Proposal("damage", seat, source, beaten, tags, amount)


def defeat_of(battle: Battle, piece: Piece) -> Proposal:
    attacked = piece is battle.attacker
    winner, seat = (battle.target or battle.struck, battle.defender) if attacked else (battle.attacker, battle.seat)
    tags: tuple[Tag, ...] = ("destroyed", "by battle", "attacking" if attacked else "attacked")
    return Proposal("moved", seat, piece, winner, tags, 0, "grave")


def doom(game: Game, battle: Battle, beaten: list[Piece], spared: Sequence[Piece] = ()) -> Flow[None]:
    """The monsters that nothing saves stay on the field until the end of the Damage Step."""
    exposed = []
    for piece in beaten:
        defeat = defeat_of(battle, piece)
        if piece in spared or is_prohibited(game, defeat, for_real=True):
            game.tell("note", piece.controller, "{0} is not destroyed by this battle.", piece)
        else:
            exposed.append(defeat)
    doomed = [each.card for each in (yield from screen(game, exposed, permitted=True)) if each.card]
    # Before either is doomed, so that two monsters that destroy each other both have their way.
    for static, use, winners in game.in_force.all(Defeats):
        for piece in doomed:
            if battle.foe_of(piece) in winners and (static.foe is None or fits(use, piece, static.foe)):
                for fate in static.fate:
                    lingering.leave(use, fate, None, [piece])
    battle.doomed = doomed
    if any(piece.book.continuous for piece in doomed):
        game.changed()
