# Unpossessed
from duelhall.effects.actions import OneOf, SpecialSummon
from duelhall.effects.amounts import Variety
from duelhall.effects.conditions import Compare, Is
from duelhall.effects.selections import All, Choose, EventCard, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, InZone, Non, OfType, OnlyIf, Sharing, Showing, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

_UNLIKE = Either(
    (
        Non(Sharing("attribute", EventCard(), original=True)),
        OnlyIf(Compare(Variety("attribute", EventCard(), original=True), ">", 1)),
    )
)
_CHOSEN = Choose(Cards((OfType(("Spellcaster",)), MONSTER, WithStat("def", "==", 1500), _UNLIKE), ("deck",), "you"))
READING = Ability(
    Lead(
        triggers=(
            On(
                "moved",
                All(Cards((MONSTER,), ("monsters",), "you")),
                tags=("destroyed",),
                any_tag=("by battle", "by effect"),
            ),
        ),
        conditions=(Is(This(), Cards((InZone("spell & trap"), Showing("face-up")), ("spells",), "you")),),
    ),
    optional=True,
    action=OneOf((SpecialSummon(_CHOSEN, "attack"), SpecialSummon(_CHOSEN, "set")), ()),
    punctuated=True,
)
