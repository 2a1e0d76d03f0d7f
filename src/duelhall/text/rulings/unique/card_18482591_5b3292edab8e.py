# Warlock of the Ice Barrier

from duelhall.effects.chains import MustBeSetFirst
from duelhall.effects.conditions import Exists
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, OfKind
from duelhall.text.phrases import Other, Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (MustBeSetFirst(Cards((OfKind(("spell",)),))),),
    conditions=(Exists(Cards((Other(), InArchetype("Ice Barrier"), MONSTER), places=("monsters",), whose="you")),),
)
