"""A term that the grammar can write must mean something, or its card would fail in the middle of a game."""

import pytest

from duelhall.effects.actions import CardAction
from duelhall.effects.terms import Action, Condition, Quantity, Selection, Trait
from duelhall.engine.operations.performing import VERBS
from duelhall.engine.query.evaluation import AMOUNTS, CONDITIONS, SELECTIONS, TRAITS
from duelhall.loading import import_all
from tests.table import Side, duel


def kinds_of(base):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("duelhall.effects.") and kind is not CardAction:
            yield kind
        yield from kinds_of(kind)


@pytest.mark.parametrize(
    ("part_of_speech", "meanings"),
    [(Action, VERBS), (Trait, TRAITS), (Selection, SELECTIONS), (Quantity, AMOUNTS), (Condition, CONDITIONS)],
    ids=["verbs", "traits", "selections", "amounts", "conditions"],
)
def test_the_engine_knows_every_term(part_of_speech, meanings):
    import_all("duelhall.effects")
    duel(Side())  # A game loads the whole engine.
    assert set(kinds_of(part_of_speech)) == set(meanings)
