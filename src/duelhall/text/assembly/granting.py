"""Effects that a card has only while something holds."""

from functools import partial

from duelhall.effects.amounts import CountersOn
from duelhall.effects.conditions import Compare, Exists, Is
from duelhall.effects.script import Activated, Continuous, Effect
from duelhall.effects.terms import Condition
from duelhall.effects.traits import Showing
from duelhall.effects.triggers import On
from duelhall.text.checks import check
from duelhall.text.lower.gained.granting import heading
from duelhall.text.phrases import Granting
from duelhall.text.reading import Reader
from duelhall.text.rewriting import all_of, changed, contains, is_this, merge
from duelhall.text.unclear import Unclear


def granted_under(granting: Granting, bullet: tuple[str, ...], reader: Reader) -> tuple[Condition, tuple[str, ...]]:
    """When a bullet's effects are had, and its sentences without the heading that says so."""
    if granting.condition:
        return granting.condition, bullet
    first, *rest = bullet or ("",)
    words, _, first = first.partition(":")
    return reader.first_that_fits(words, partial(_under_heading, granting), heading), (first.strip(), *rest)


def _under_heading(granting: Granting, condition: Condition) -> Condition:
    if isinstance(condition, Compare) and granting.by_number:
        return changed(condition, amount=granting.by_number)
    if isinstance(condition, Exists) and granting.among:
        return Exists(merge(granting.among, condition.cards))
    if isinstance(condition, Is) and granting == Granting() and condition.fits.places == ("monsters",):
        return condition
    raise Unclear("the list and the sentence before it do not go together")


def granted(effect: Effect, condition: Condition) -> Effect:
    if not isinstance(effect, Activated | Continuous):
        raise Unclear("only an effect can be gained")
    leaves = any(isinstance(on, On) and on.event == "moved" and is_this(on.card) for on in effect.walk())
    if leaves and contains(condition, Showing, CountersOn):
        raise Unclear("a card that has moved is no longer as it was")
    result = changed(effect, condition=all_of((condition, effect.condition)))
    check(result)
    return result
