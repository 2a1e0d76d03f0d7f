"""Rules that hold for only a part of the time to come, or for as long as a card stays."""

from duelhall.effects.actions import Apply
from duelhall.effects.conditions import During, Is
from duelhall.effects.statics import THIS_TURN, CardStatic, Until
from duelhall.effects.terms import FIELD, Action, Cards, Condition, Selection, Trait
from duelhall.effects.traits import Showing
from duelhall.text.grammar.joining import deed, excepting
from duelhall.text.grammar.statics.subjects import Statics
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import THEY, Mention
from duelhall.text.rewriting import changed
from duelhall.text.shorthand import Decree, Mark


def in_turns_to_come(statics: Statics, until: Until) -> Apply:
    if until.whose == THEY:
        if not any("opponent" in vars(part).values() for each in statics for part in each.walk()):
            raise Unclear("it is not clear who “they” are")
        until = changed(until, whose="opponent")
    return _only_during(statics, During((), until.whose), until)


def _only_during(statics: Statics, time: Condition, until: Until) -> Apply:
    if not all(isinstance(it, Mark | Decree) for it in statics):
        raise Unclear("only a rule can wait for its time")
    return Apply(tuple(changed(it, during=time) for it in statics), until)


deed("{static} {window}", in_turns_to_come)

staying = Rule[Condition]("staying", "“while it is face-up on the field”")


@staying.reads("<while|as long as> {definite} <is|remains> [face-up] <on the field|in <the|a> Monster Zone>")
def _staying(card: Selection) -> Condition:
    if not isinstance(card, Mention):
        raise Unclear("it is not clear which card is meant")
    return Is(changed(card, target=False), Cards((Showing("face-up"),), FIELD))


def _while_it_stays(statics: Statics, condition: Condition, exception: Trait | None) -> Action:
    if all(isinstance(it, CardStatic) and isinstance(it.cards, Mention) for it in statics) and not exception:
        return Apply(statics)  # What is applied to a card ends with its stay in any case.
    return _only_during(excepting(Apply(statics), exception).statics, condition, Until("no longer so"))


deed("{staying} , {static} [{but not}]", lambda condition, statics, trait: _while_it_stays(statics, condition, trait))
deed("{static} [,] {staying} [{but not}]", _while_it_stays)


@deed.reads("{static} during the Battle Phase of this turn")
def _in_this_battle_phase(statics: Statics) -> Action:
    if all(isinstance(it, Mark) and "attack" in it.rule for it in statics):
        return Apply(statics, THIS_TURN)
    return _only_during(statics, During(("battle",)), THIS_TURN)
