"""Turns and phases to come, and for how long a thing holds."""

from typing import Any, NamedTuple

from duelhall.effects.actions import Apply, CardAction, Damage, GainLP, If, LoseLP, Sequence
from duelhall.effects.battle import AttacksDirectly, InBattle, MustAttack, MustTarget, OneAttacker
from duelhall.effects.chains import AtActivation
from duelhall.effects.conditions import During, Is, Not
from duelhall.effects.history import HasStayed
from duelhall.effects.selections import All, Battler, This
from duelhall.effects.statics import (
    THIS_TURN,
    Alteration,
    Attacks,
    Boost,
    Prohibit,
    Reaction,
    Replace,
    Until,
    subject_of,
)
from duelhall.effects.terms import FIELD, Action, Cards, Condition, Selection, Static, Who
from duelhall.effects.traits import Among, Holding, Showing
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.events.layers import Events, as_noun
from duelhall.text.lower.meanings import action, duration
from duelhall.text.phrases import THEY, Battling, Mention, ThatBattle, ThisIn
from duelhall.text.rewriting import changed, contains, lasting, with_parts
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear


class Turn(NamedTuple):
    whose: Who = "both"
    next: bool = False
    number: int = 1


turn = Meaning[Turn]("turn", "a turn")
turn("turn([this|that])", Turn())
turn("turn(that:activated(subject:card(this) [past]))", Turn())
turn("turn(next [of:{player}])", lambda whose: Turn(whose or "both", next=True))
turn("turn(of:{player})", Turn)
# It only says that the time is counted from now.
turn("{turn}(after:resolve|activated(subject:card|effect(this)))", lambda same: same)


class Phase(NamedTuple):
    name: str
    turn: Turn
    of_a_later_turn: bool = False


phase = Meaning[Phase]("phase to come", "a phase")
phase("{=end-phase|standby-phase}([of:{turn}])", lambda name, turn: _of_a_turn(name, turn or Turn()))
phase("{=end-phase|standby-phase}(next [of:{player}])", lambda name, whose: Phase(name, Turn(whose or "both", True)))
phase("end-phase(of:{player})", lambda whose: Phase("end-phase", Turn(whose)))
phase(
    "{=end-phase|standby-phase}(of:{player} {ordinal} [after:{this activation}])",
    lambda name, whose, count, _: Phase(name, Turn(whose, name == "standby-phase", count)),
)
phase("end(of:{turn})", lambda turn: Phase("end-phase", turn))


def _of_a_turn(name: str, turn: Turn) -> Phase:
    return Phase(name, turn, of_a_later_turn=turn.next and name == "standby-phase")


def start_of(time: Phase) -> On:
    if time.name == "standby-phase" and not time.turn.next:
        raise Unclear("it does not say which Standby Phase")
    return On("phase", player=time.turn.whose, tags=("end",) if time.name == "end-phase" else ("standby",))


# Durations


@duration.case("until:{phase to come}", "until:end(of:{phase to come})")
def _until(time: Phase) -> Until:
    return Until("turn" if start_of(time).tags == ("end",) else "standby", *time.turn, time.of_a_later_turn)


@duration.case("during:{turn}", "for:rest(of:{turn})")
def _for_this_turn(turn: Turn) -> Until:
    if turn != Turn():
        raise Unclear("it may last until that turn, or hold only in it")
    return THIS_TURN


duration("for:rest(of:duel([this]))", Until("duel"))
duration("until:turn(next of:you)", Until("turn begins", "you", next=True))
_SPANS = {
    "battle-phase": Until("battle"),
    "damage-step": Until("damage step"),
    "damage-calculation": Until("damage calculation"),
}
span = Meaning[Until]("part of a battle", "a time")
span("{=battle-phase|damage-step}", lambda word: _SPANS[word])
current = Meaning[Until]("this part of a battle", "a time")
current("{=battle-phase|damage-step|damage-calculation}(this)", lambda word: _SPANS[word])
span("{this part of a battle}", lambda until: until)
duration("until:end(of:{part of a battle})", lambda until: until)
duration("during:{this part of a battle}", lambda until: until)
duration("for|during:battle(this)", Until("damage step"))
duration("during:phase(this)", Until("phase"))
duration("during:main-phase(this)", Until("main phase"))
duration("while:{stay}", lambda card: _of_this_card(card), order=1)

stay = Meaning[Selection]("stay", "a card's stay on the field")
stay("be|remain(subject:{definite} [object:face-up] on:field)", lambda card: card)
stay("be|remain(subject:{definite} [object:face-up] in:monster-zone)", lambda card: card)
stay("be(object:face-up on:field)", Mention())


stay("be(subject:and(1:it 2:card(this)) object:face-up on:field)", This())


def _of_this_card(card: Selection) -> Until:
    if isinstance(card, Mention):
        raise Unclear("it is not clear which card is meant")
    return Until("this card leaves")


@action.case("{statics}", order=1)
@action.case("{said in one breath}")
def _applied(statics: tuple[Static, ...]) -> Action:
    if all(it.during == ThatBattle() for it in statics):
        return Apply(tuple(changed(it, during=None) for it in statics), Until("damage step"))
    return Apply(statics)


# What an effect has applied outlasts its card in any case.
action("{action}(even-if:leave(subject:card(this) object:field))", lambda done: done, order=2)
action("{action}({duration}.!fronted)", lasting, order=3)
action("{action}(only during:{=damage-calculation|battle-phase}([this]))", lambda it, word: lasting(it, _SPANS[word]))


@action.case("{action}(only during:damage-step([this]))")
def _in_the_damage_step(done: Action) -> Action:
    """Said when an attack is declared, it does not hold until the Damage Step comes."""
    if isinstance(done, Apply) and all(isinstance(it, Boost) and not it.during for it in done.statics):
        done = changed(done, statics=tuple(changed(it, during=During(("damage step",))) for it in done.statics))
    return lasting(done, Until("damage step"))


@action.case("{action}({duration}.fronted)", order=2)
def _for_a_time(done: Action, until: Until, *, phrase: Phrase) -> Action:
    """A duration before a restriction is that restriction's alone, if some deed comes next."""
    if until == THIS_TURN and not phrase.part("until"):
        done = _for_all_comers(done)
    restricts = isinstance(done, Sequence) and any(_binds_a_player(it) for it in done.first.walk())
    if restricts and isinstance(done, Sequence) and isinstance(done.rest[0].action, CardAction):
        return changed(done, first=lasting(done.first, until))
    return lasting(done, until)


def _binds_a_player(static: object) -> bool:
    return isinstance(static, Prohibit | Replace | OneAttacker) and subject_of(static) is None


def _for_all_comers(term: Any) -> Any:
    """ "This turn, all monsters gain" takes in later arrivals, as "until the end of this turn" does not."""
    if (
        isinstance(term, Boost)
        and isinstance(term.cards, All)
        and not term.cards.currently
        and "level" not in term.stats
    ):
        return changed(term, ongoing=True)
    return with_parts(term, _for_all_comers)


@action.case("{statics}(during:{turn})", order=2)
def _in_turns_to_come(statics: tuple[Static, ...], turn: Turn) -> Action:
    if not turn.next:
        return Apply(statics, _for_this_turn(turn))
    whose = turn.whose
    if whose == THEY:
        if not any("opponent" in vars(part).values() for each in statics for part in each.walk()):
            raise Unclear("it is not clear who “they” are")
        whose = "opponent"
    return _only_during(statics, During((), whose), Until("turn", whose, True, turn.number))


@action.case("{statics}(during:battle-phase(of:{turn}))", order=1)
def _in_a_battle_phase_to_come(statics: tuple[Static, ...], turn: Turn) -> Action:
    if not all(map(_is_of_attacks, statics)):
        raise Unclear("it may hold only in the Battle Phase")
    return _in_turns_to_come(statics, turn)


@action.case("{statics}(during:battle-phase(of:turn(this)))")
def _in_this_battle_phase(statics: tuple[Static, ...]) -> Action:
    if all(map(_is_of_attacks, statics)):
        return Apply(statics, THIS_TURN)
    return _only_during(statics, During(("battle",)), THIS_TURN)


def _is_of_attacks(static: Static) -> bool:
    """Then it matters in no other phase."""
    if isinstance(static, Prohibit):
        return static.on.event == "attack"
    return isinstance(static, Attacks | AttacksDirectly | MustAttack | MustTarget)


@action.case("{statics}(while:{stay})")
def _while_it_stays(statics: tuple[Static, ...], card: Selection) -> Action:
    if not isinstance(card, Mention):
        return Apply(statics, Until("this card leaves"))
    if all(isinstance(subject_of(it), Mention) for it in statics):
        return Apply(statics)  # What is applied to a card ends with its stay in any case.
    still_there = Is(changed(card, target=False), Cards((Showing("face-up"),), FIELD))
    return _only_during(statics, still_there, Until("no longer so"))


@action.case("{statics}(while:have(subject:it object:#counter(a)))")
def _while_it_has_one(statics: tuple[Static, ...], counter: str) -> Action:
    has_one = Is(Mention(), Cards((Holding(counter),)))
    return Apply(tuple(changed(it, during=has_one) for it in statics), Until("no longer so"))


@action.case("{action}(while:{stay}.!fronted)", order=2)
def _restricted_meanwhile(done: Action, card: Selection) -> Action:
    """A time at the end of a last restriction is that restriction's alone."""
    last = done.rest[-1] if isinstance(done, Sequence) else None
    if not (last and isinstance(last.action, Apply) and all(map(_binds_a_player, last.action.statics))):
        raise Unclear("nothing here lasts for a time")
    if last.action.until:
        raise Unclear("it is given two times")
    assert isinstance(done, Sequence)
    return changed(done, rest=(*done.rest[:-1], changed(last, action=_while_it_stays(last.action.statics, card))))


@action.case("{statics}(if:{battling}.fronted(during:turn(this)))", order=4)
def _in_its_battles_this_turn(statics: tuple[Static, ...], battle: Battling) -> Action:
    return lasting(_in_its_battles(statics, battle), THIS_TURN)


@action.case("{statics}(if:{battling}.fronted)", order=6)
def _in_its_battles(statics: tuple[Static, ...], battle: Battling) -> Action:
    mentions = {part for it in statics for part in it.walk() if isinstance(part, Mention)}
    if (
        battle.role == "attacked"
        or battle.direct
        or isinstance(battle.card, All)
        or mentions - {Mention(), battle.card}
    ):
        raise Unclear("it is not clear which battle is meant")
    attacks = (Among(Battler("attacker")),) if battle.role == "attacking" else ()
    fights = Is(battle.card, Cards((InBattle(as_noun(battle.foe) if battle.foe else None), *attacks)))
    held = (changed(it, during=None) if it.during == ThatBattle() else it for it in statics)
    return changed(_only_during(tuple(held), fights, THIS_TURN), until=None)


@action.case("{action}(<each-time:{events}(during:turn(this)), during:turn(this) each-time:{events}>)", order=3)
def _for_each_such_event(done: Action, events: Events) -> Action:
    if contains(done, Mention) or any(on.event == "activated" for on in events):
        raise Unclear("a lasting rule cannot remember which card this was")
    return Apply(tuple(Reaction(on, done) for on in events), THIS_TURN)


@action.case("{action}(each-time:{someone activating} {duration})", order=3)
def _after_each_such_effect(done: Action, activations: Events, until: Until) -> Action:
    if not isinstance(done, Damage | GainLP | LoseLP) or not isinstance(done.amount, int):
        raise Unclear("it may happen on the activation or after it")
    return Apply(tuple(Reaction(changed(on, event="resolved"), done) for on in activations), until)


action("{action}(each-time:{events} immediately)", lambda *said: changed(_for_each_such_event(*said), until=None))


@action.case("{statics}(unless:{condition}.!fronted)", order=3)
def _barred_unless(statics: tuple[Static, ...], condition: Condition) -> Action:
    if isinstance(condition, AtActivation):
        return If(Not(condition), Apply(statics))
    if not all(isinstance(it, Prohibit) and it.on.event == "activated" and it.cards for it in statics):
        raise Unclear("the condition may be judged once, or all the time")
    return changed(_only_during(statics, Not(condition), THIS_TURN), until=None)


def _only_during(statics: tuple[Static, ...], time: Condition, until: Until) -> Apply:
    if any(isinstance(it, Alteration) or it.during for it in statics):
        raise Unclear("only a rule can wait for its time")
    return Apply(tuple(changed(it, during=time) for it in statics), until)


@action.case("{statics}({duration} while:{stay})", order=3)
def _no_longer_than_this_card(statics: tuple[Static, ...], until: Until, card: Selection) -> Action:
    if isinstance(card, Mention):
        raise Unclear("it is not clear which card is meant")
    return _only_during(statics, HasStayed(), until)


@action.case("{statics}({duration} while:{condition}.!fronted)", order=4)
def _only_while(statics: tuple[Static, ...], until: Until, condition: Condition) -> Action:
    if contains(condition, This, ThisIn, Mention):
        raise Unclear("it is not clear which card is meant")
    return _only_during(statics, condition, until)


@action.case("{statics}(during:draw-phase(of:{player} next))")
def _at_the_next_draw(statics: tuple[Static, ...], whose: Who) -> Action:
    players = {it.on.player for it in statics if isinstance(it, Replace) and it.on.event == "drew"}
    if len(players) != 1 or whose not in (THEY, *players):
        raise Unclear("it may last for the phase, or happen in it")
    whose = players.pop()
    return _only_during(statics, During(("draw",), whose), Until("standby", whose, next=True))
