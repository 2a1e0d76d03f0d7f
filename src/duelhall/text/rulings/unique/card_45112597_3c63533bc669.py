# Worldsea Dragon Zealantis
from duelhall.effects.actions import Banish, OneOf, SpecialSummon
from duelhall.effects.conditions import During
from duelhall.effects.decks import ForEach
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Lead, Touched
from duelhall.text.rewriting import MONSTER, joined

READING = Ability(
    Lead(conditions=(During(("main1", "main2"), "you"),)),
    optional=True,
    action=joined(
        Banish(All(Cards((MONSTER,), ("monsters",)))),
        "then",
        ForEach(Touched(), OneOf(tuple(SpecialSummon(Touched(), it, "its owner") for it in (None, "set")), ())),
    ),
    punctuated=True,
)
