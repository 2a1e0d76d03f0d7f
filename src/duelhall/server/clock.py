"""The time, as tables and rooms are told it, so that a test can keep its own."""

from collections.abc import Callable

Clock = Callable[[], float]
