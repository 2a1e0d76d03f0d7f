# Exosister Pax
from duelhall.effects.actions import If, May, PayLP, SpecialSummon, ToHand
from duelhall.effects.bindings import Bound
from duelhall.effects.conditions import And, During, Exists, Is
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, MentionedOn, Named, Non, Sharing
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER, joined
from duelhall.text.rulings.unique import OWN_NAME

_ADDED = Bound("added")
_PARTNER = Cards(
    (InArchetype("Exosister"), MONSTER, MentionedOn(_ADDED), Non(Sharing("name", _ADDED))), ("monsters", "grave"), "you"
)
READING = Ability(
    Lead(conditions=(During(("main1", "main2")),)),
    cost=PayLP(800),
    action=joined(
        ToHand(Choose(Cards((InArchetype("Exosister"), Non(Named(OWN_NAME))), ("deck",), "you")), binding="added"),
        "then",
        If(And((Is(_ADDED, Cards((MONSTER,))), Exists(_PARTNER))), May(SpecialSummon(_ADDED))),
    ),
    punctuated=True,
)
