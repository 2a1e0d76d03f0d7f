from functools import partial

import pytest

from duelhall.formats.solitaire.rules import Solitaire
from tests.companion.phone import Phone


@pytest.fixture
def phone(home, monkeypatch):
    """Starts games whose Hordes stay in the order given: Shields first, then the Deck from the top."""
    monkeypatch.setattr(Solitaire, "shuffle", lambda *_: None, raising=False)
    return partial(Phone, home)
