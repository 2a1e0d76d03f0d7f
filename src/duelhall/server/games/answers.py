"""Answers as a save keeps them: by what was picked, since a later release may list the options otherwise."""

from collections.abc import Sequence
from dataclasses import dataclass

from duelhall.engine.model.questions import IllegalAnswerError, Named, Option, OptionKey, Question


@dataclass(frozen=True, slots=True)
class Given:
    purpose: str
    picks: tuple[tuple[OptionKey, int], ...] = ()
    """Each with how many options of the same key came before it."""
    number: int | None = None


def record(question: Question, picks: Sequence[int]) -> Given:
    if question.kind == "number":
        return Given(question.purpose, number=picks[0])
    if isinstance(picks, Named):
        return Given(question.purpose, ((Option("pick", value=picks.name).key, 0),))
    keys = [option.key for option in question.options]
    return Given(question.purpose, tuple((keys[pick], keys[:pick].count(keys[pick])) for pick in picks))


def recall(question: Question, given: Given) -> Sequence[int]:
    """Raises `IllegalAnswerError` if this is no longer the question that was answered."""
    if question.purpose != given.purpose:
        raise IllegalAnswerError("Another question was asked then.")
    if given.number is not None:
        return [given.number]
    keys = [option.key for option in question.options]
    if question.any_name and given.picks and (key := given.picks[0][0]) not in keys:
        return Named.of(str(key[-1]))
    try:
        return [[index for index, each in enumerate(keys) if each == key][earlier] for key, earlier in given.picks]
    except IndexError:
        raise IllegalAnswerError("That choice is no longer offered.") from None
