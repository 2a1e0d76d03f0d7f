"""An attack, from its declaration to the end of the Damage Step."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from duelhall.effects.statics import Mark
from duelhall.effects.triggers import Tag
from duelhall.engine import chain, lingering, moving
from duelhall.engine.attacks import pay_to_attack, target_chooser
from duelhall.engine.calculation import fight
from duelhall.engine.events import Event
from duelhall.engine.in_force import marks
from duelhall.engine.meaning.battle import BEGAN_DAMAGE_STEP, LAST_ATTACK, position_of
from duelhall.engine.questions import Flow, Option, Question, ask_label, ask_one
from duelhall.engine.state import Bond, Piece

if TYPE_CHECKING:
    from duelhall.engine.game import Game


DamageStep = Literal[
    "damage step starts", "before damage calculation", "damage calculation", "after damage calculation",
    "damage step ends",
]  # fmt: skip


@dataclass(slots=True)
class Battle:
    attacker: Piece
    seat: int
    stamp: int
    defender: int = 0
    target: Piece | None = None
    struck: Piece | None = None
    """In a direct attack: a card off the field that the format puts in the way."""
    step: DamageStep | None = None
    stopped: bool = False
    redirected: bool = False
    """An effect has chosen the target, so no replay follows."""
    hurried: bool = False
    """That effect goes straight on to damage calculation."""
    doomed: list[Piece] = field(default_factory=list)
    """Destroyed by this battle, but on the field until the end of the Damage Step."""
    lives: dict[Piece, int] = field(default_factory=dict)

    @property
    def in_damage_step(self) -> bool:
        return self.step is not None

    @property
    def stand_in(self) -> Piece | None:
        """The struck card, while effects may read it as the monster being battled."""
        return self.struck if self.in_damage_step else None

    def stands(self, piece: Piece) -> bool:
        """Whether it is still the card that began the battle."""
        return self.lives.get(piece) == piece.life

    def foe_of(self, piece: Piece) -> Piece | None:
        other = self.target or self.stand_in
        foe = other if piece is self.attacker else self.attacker if piece is other else None
        return foe if foe and self.stands(foe) else None

    def monsters(self, role: str, seat: int) -> list[Piece]:
        attacks = role == "attacker" or (role != "target" and (role == "yours") == (self.seat == seat))
        piece = self.attacker if attacks else self.target or self.stand_in
        if piece is None or not self.stands(piece) or (role == "yours" and piece.controller != seat):
            return []
        return [piece]

    def aim(self, option: Option) -> None:
        piece = option.piece
        self.target, self.struck = (piece, None) if piece and piece.on_field else (None, piece)
        self.defender = piece.controller if piece else option.seat or 0
        if piece:
            self.lives[piece] = piece.life

    def redirect(self, option: Option, at_once: bool = False) -> None:
        self.aim(option)
        self.attacker.attacked = (*self.attacker.attacked[:-1], self.target.id if self.target else None)
        self.redirected, self.hurried = True, at_once


def attack(game: Game, attacker: Piece) -> Flow[None]:
    seat = attacker.controller
    yield from pay_to_attack(game, attacker)
    if attacker.place != "monsters" or not (question := _target_question(game, attacker)).options:
        yield from chain.window(game)
        return
    target = yield from ask_one(question)
    battle = game.battle = Battle(attacker, seat, game.state.tick(), lives={attacker: attacker.life})
    battle.aim(target)
    earlier = attacker.attacked
    attacker.attacked = (*earlier, battle.target.id if battle.target else None)
    game.next_moment()
    game.emit(Event("attack", seat, attacker.id, attacker.attacked[-1], _direct(battle)))
    if (yield from _reach_the_target(game, battle, earlier)):
        yield from _damage_step(game, battle)
    if battle.stands(attacker):
        _note(attacker, LAST_ATTACK, game.state.tick())
    _end_the_row(game, battle)
    game.battle = None
    game.time_passed()
    lingering.expire(game, "damage step")


def _end_the_row(game: Game, battle: Battle) -> None:
    """An attack in a row is the very next one, or none."""
    state = game.state
    if "attacks again in a row" in game.in_force.marked:
        state.lingering = [
            it
            for it in state.lingering
            if it.stamp > battle.stamp or not (isinstance(it.term, Mark) and it.term.rule == "attacks again in a row")
        ]
        game.changed()


def _target_question(game: Game, attacker: Piece, purpose: str = "attack", least: int = 1) -> Question:
    options = game.rules.attack_targets(game, attacker)
    return Question("cards", target_chooser(game, attacker), purpose, options, least, about=attacker)


def _note(monster: Piece, key: str, value: str | int) -> None:
    """Only its latest battle is remembered."""
    monster.notes = (*(note for note in monster.notes if note[0] != key), (key, value))


def _direct(battle: Battle) -> tuple[Tag, ...]:
    return () if battle.target else ("direct",)


def _reach_the_target(game: Game, battle: Battle, earlier: tuple[int | None, ...]) -> Flow[bool]:
    """The Battle Step, with a replay whenever the defender's monsters change."""
    attacker = battle.attacker
    while True:
        before = _defenders(game, battle)
        yield from chain.window(game)
        held_back = any(not mark.declaring_only for mark, _ in marks(game, attacker, "cannot attack"))
        if not _goes_on(game, battle) or attacker.defending or held_back:
            return False
        if battle.redirected or _defenders(game, battle) == before:
            return _can_calculate(game, battle)
        spent, attacker.attacked = attacker.attacked, earlier
        question = _target_question(game, attacker, "replay", least=0)
        attacker.attacked = spent
        if not question.options or (target := (yield from _replay(question, battle))) is None:
            return False
        battle.aim(target)
        attacker.attacked = (*earlier, battle.target.id if battle.target else None)
        game.changed()
        game.tell("attack", battle.seat, "{0} chooses its target again.", attacker)


def _replay(question: Question, battle: Battle) -> Flow[Option | None]:
    """Whoever chooses the target, it is the attacking player who may give the attack up."""
    if question.seat != battle.seat:
        if (
            yield from ask_label(battle.seat, "new target", ("Attack again", "Stop the attack"), about=battle.attacker)
        ):
            return None
        question.least = 1
    picks = yield question
    return question.options[picks[0]] if picks else None


def _defenders(game: Game, battle: Battle) -> list[Bond]:
    return [piece.bond for piece in game.pile(battle.defender, "monsters")]


def _goes_on(game: Game, battle: Battle) -> bool:
    attacker = battle.attacker
    return not battle.stopped and battle.stands(attacker) and attacker.controller == battle.seat


def _can_calculate(game: Game, battle: Battle) -> bool:
    target = battle.target
    still_there = target is None or (battle.stands(target) and target.controller == battle.defender)
    return still_there and _goes_on(game, battle) and not battle.attacker.defending


def _damage_step(game: Game, battle: Battle) -> Flow[None]:
    for monster in filter(None, (battle.attacker, battle.target)):
        _note(monster, BEGAN_DAMAGE_STEP, position_of(monster))
    if not battle.hurried:
        _enter(game, battle, "damage step starts")
        yield from game.rules.damage_step_starts(game, battle)
        yield from chain.window(game)
    flipped = _turn_up(game, battle)
    if _can_calculate(game, battle) and not battle.hurried:
        _enter(game, battle, "before damage calculation")
        yield from chain.window(game)
        flipped += _turn_up(game, battle)
    if _can_calculate(game, battle):
        _enter(game, battle, "damage calculation")
        yield from chain.window(game)
    if _can_calculate(game, battle):
        game.next_moment()
        yield from (fight(game, battle, battle.target) if battle.target else game.rules.direct_hit(game, battle))
        lingering.expire(game, "damage calculation")
        _enter(game, battle, "after damage calculation", same_moment=True)
    # Flip effects wait for damage calculation to be over.
    game.emit(*(Event("flipped", it.controller, it.id, tags=("by battle",)) for it in flipped if battle.stands(it)))
    yield from chain.window(game, only_if_triggered=battle.step != "after damage calculation")
    game.next_moment()
    _bury(game, battle)
    _enter(game, battle, "damage step ends", same_moment=True)
    yield from chain.window(game)


def _turn_up(game: Game, battle: Battle) -> list[Piece]:
    target = battle.target
    if target is None or target.face_up or not _can_calculate(game, battle):
        return []
    moving.turn_face_up(game, target)
    game.tell("position", battle.defender, "It is {0}.", target)
    return [target]


def _enter(game: Game, battle: Battle, step: DamageStep, same_moment: bool = False) -> None:
    battle.step = step
    if not same_moment:
        game.next_moment()
    attacker, foe = battle.attacker, battle.target or battle.struck
    events = [Event(step, battle.seat, attacker.id, foe.id if foe else None, ("attacking", *_direct(battle)))]
    if battle.target:
        events.append(Event(step, battle.defender, battle.target.id, attacker.id, ("attacked",)))
    game.emit(*events)


def _bury(game: Game, battle: Battle) -> None:
    events = []
    for piece in battle.doomed:
        if battle.stands(piece):
            attacked = piece is battle.attacker
            winner, seat = (
                (battle.target or battle.struck, battle.defender) if attacked else (battle.attacker, battle.seat)
            )
            tags: tuple[Tag, ...] = ("destroyed", "by battle", "attacking" if attacked else "attacked")
            events += moving.depart(game, [piece], "grave", seat, tags, winner)
    battle.doomed = []
    game.emit(*events)
