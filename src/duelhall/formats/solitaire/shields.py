"""A direct attack on the Horde."""

from duelhall.engine.model.battle import Battle
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow
from duelhall.engine.operations import handling, turning
from duelhall.engine.play.calculation import doom, inflict
from duelhall.engine.query.battle import attack_strength
from duelhall.formats.solitaire.horde import look_at
from duelhall.formats.solitaire.setting_off import set_off
from duelhall.formats.solitaire.settings import Settings


def turn_up(game: Game, attack: Battle) -> Flow[None]:
    if (shield := attack.struck) is None:
        return
    yield from look_at(game, shield, "as a shield")
    if not shield.card.is_monster:
        turning.turn_face_up(game, shield)
        game.tell("shield-turned", attack.defender, "The Shield is {0}! It goes off, and the attack ends.", shield)
        attack.struck, attack.stopped = None, True
        declared = [event for event in game.state.history if event.kind == "attack"][-1:]
        yield from set_off(game, shield, declared)
    elif not shield.face_up:
        turning.turn_face_up(game, shield)
        now = game.now(shield)
        game.tell("shield-turned", attack.defender, f"The Shield is {{0}}: {now.atk} ATK, {now.defense} DEF.", shield)


def strike(game: Game, attack: Battle, settings: Settings) -> Flow[None]:
    attacker, shield = attack.attacker, attack.struck
    if shield is None:
        game.tell("battle", attack.seat, "{0} lands the last blow!", attacker)
        game.end(game.rules.side_of(game, attack.seat), "last blow")
    atk, wall = attack_strength(game, attacker), game.now(shield)
    if (toughness := max(wall.atk, wall.defense)) > atk:
        words = f"The Shield holds: {{0}} has {toughness}, and {{1}} only {atk}."
        game.tell("shield-held", attack.defender, words, shield, attacker)
    else:
        handling.put(game, shield, "grave")
        game.tell("shield-broken", attack.defender, "{1} breaks the Shield, {0}!", shield, attacker)
    if atk < wall.atk:
        if settings.shield_damage == "on":
            yield from inflict(game, attack.seat, wall.atk - atk, shield, attacker)
            game.rules.judge(game)
        yield from doom(game, attack, [attacker])
    # A Shield is no monster: nothing that follows a battle with one may see it.
    attack.struck = None
