# Orcustrated Babel
from duelhall.effects.granting import Eased
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, OfKind, Originally
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

_IN_THE_GRAVE = Cards((InArchetype("Orcust"), MONSTER), ("grave",), "you")
_LINKS = Cards((OfKind(("link",)), Originally(InArchetype("Orcust"))), ("monsters",), "you")
READING = Standing((Eased(All(_IN_THE_GRAVE), quick=True), Eased(All(_LINKS), quick=True)))
