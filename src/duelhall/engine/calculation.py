"""Damage calculation: who takes how much, and which monsters are doomed."""

from typing import TYPE_CHECKING, NamedTuple

from duelhall.effects.battle import WouldTakeBattleDamage
from duelhall.effects.statics import Defeats, MarkRule
from duelhall.engine import life, lingering
from duelhall.engine.destruction import not_replaced, resists
from duelhall.engine.in_force import decreed, holding, marked, marks
from duelhall.engine.meaning import fits
from duelhall.engine.meaning.asking import CONDITIONS
from duelhall.engine.questions import Flow
from duelhall.engine.state import Piece
from duelhall.engine.use import Use

if TYPE_CHECKING:
    from duelhall.engine.battle import Battle
    from duelhall.engine.game import Game


class Blow(NamedTuple):
    seat: int
    amount: int
    source: Piece
    beaten: Piece | None


def fight(game: "Game", battle: "Battle", target: Piece) -> Flow[None]:
    attacker = battle.attacker
    atk, against = game.now(attacker).atk, _strength(game, target)
    stat = "DEF" if target.defending else "ATK"
    game.tell("battle", battle.seat, f"{{0}} meets {{1}}: {atk} ATK against {against} {stat}.", attacker, target)
    beaten = [target] if atk > against else []
    if not target.defending and atk <= against and against > 0:
        beaten = [attacker, target] if atk == against else [attacker]
    if blow := blow_in(game, battle):
        inflict(game, *blow)
    game.rules.judge(game)
    yield from doom(game, battle, beaten)


def _strength(game: "Game", monster: Piece) -> int:
    return game.now(monster).defense if monster.defending else game.now(monster).atk


def blow_in(game: "Game", battle: "Battle") -> Blow | None:
    """The damage that the battle would do as the monsters stand now, before effects change it."""
    attacker, target = battle.attacker, battle.target
    foe = target or battle.stand_in
    excess = game.now(attacker).atk - (_strength(game, foe) if foe else 0)
    if foe and excess < 0:
        return Blow(battle.seat, -excess, foe, attacker)
    if excess == 0:
        return None
    if target and target.defending:
        givers = {use.seat for _, use in marks(game, attacker, "piercing", target)}
        if not givers:
            return None
        # Piercing damage goes to the opponent of whoever's card grants it.
        if givers == {battle.defender}:
            return Blow(battle.seat, excess, attacker, target)
    return Blow(battle.defender, excess, attacker, target)


@CONDITIONS.add
def _would_take(condition: WouldTakeBattleDamage, use: Use) -> bool:
    """Not in `meaning`, which the calculation is built on."""
    game = use.game
    blow = game.battle and blow_in(game, game.battle)
    if not blow or blow.seat not in use.players(condition.player):
        return False
    return not decreed(game, blow.seat, "no battle damage", blow.source)


def inflict(game: "Game", seat: int, amount: int, source: Piece, beaten: Piece | None) -> None:
    """Battle damage from `source`, by way of the seat's own monster if it was not a direct attack."""
    if marked(game, source, "inflicts no battle damage", beaten):
        return
    if _is(game, beaten, "no battle damage to its controller", source):
        return
    past_monsters = beaten is None and game.rules.guards(game, seat)
    if past_monsters and marked(game, source, "inflicts its original ATK past monsters"):
        amount = game.now(source).original_atk
    if past_monsters and marked(game, source, "inflicts half damage past monsters"):
        amount //= 2
    if decreed(game, seat, "passes battle damage on") or _is(game, beaten, "passes battle damage on", source):
        life.damage(game, source.controller, amount, beaten or source, ("by battle",), source)
        return
    if marked(game, source, "double battle damage", beaten) or _is(game, beaten, "takes double battle damage", source):
        amount *= 2
    if marked(game, source, "half battle damage", beaten) or _is(game, beaten, "takes half battle damage", source):
        amount //= 2
    taken = life.damage(game, seat, amount, source, ("by battle",) if beaten else ("by battle", "direct"), beaten)
    if beaten and marked(game, beaten, "shares battle damage"):
        life.damage(game, source.controller, taken, beaten, ("by battle",), source)
    if beaten and marked(game, beaten, "echoes battle damage") and game.state.seats[seat].lp:
        life.damage(game, source.controller, taken, beaten, ("by effect",))


def _is(game: "Game", monster: Piece | None, rule: MarkRule, foe: Piece) -> bool:
    return monster is not None and marked(game, monster, rule, foe)


def doom(game: "Game", battle: "Battle", beaten: list[Piece]) -> Flow[None]:
    exposed = [it for it in beaten if not resists(game, it, "cannot be destroyed by battle", battle.foe_of(it) or it)]
    for piece in beaten:
        if piece not in exposed:
            game.tell("note", piece.controller, "{0} is not destroyed by this battle.", piece)
    doomed = yield from not_replaced(game, exposed, "battle")
    # Before either is doomed, so that two monsters that destroy each other both have their way.
    for static, use, winners in holding(game, Defeats):
        for piece in doomed:
            if battle.foe_of(piece) in winners and (static.foe is None or fits(use, piece, static.foe)):
                for mark in static.fate:
                    lingering.leave(use, mark, None, [piece])
    battle.doomed = doomed
    if any(piece.book.continuous for piece in doomed):
        game.changed()
