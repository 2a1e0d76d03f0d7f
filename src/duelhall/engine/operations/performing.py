"""How a verb is defined, and how actions find theirs."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from duelhall.effects.terms import Action
from duelhall.engine.model.questions import Flow
from duelhall.engine.model.use import Use

A = TypeVar("A", bound=Action)


class Verb(Generic[A]):
    def possible(self, use: Use, action: A) -> bool:
        """Whether it would do anything. An effect that would not cannot be activated."""
        return True

    def perform(self, use: Use, action: A) -> Flow[bool]:
        """Does as much as it can, and returns whether it worked."""
        raise NotImplementedError


V = TypeVar("V", bound=type[Verb[Any]])

VERBS: dict[type[Action], Verb[Any]] = {}


def verb(*kinds: type[Action]) -> Callable[[V], V]:
    def register(cls: V) -> V:
        assert VERBS.keys().isdisjoint(kinds), f"{kinds} has two verbs"
        VERBS.update(dict.fromkeys(kinds, cls()))
        return cls

    return register


def possible(use: Use, action: Action | None) -> bool:
    return action is None or VERBS[type(action)].possible(use, action)


def perform(use: Use, action: Action) -> Flow[bool]:
    return VERBS[type(action)].perform(use, action)
