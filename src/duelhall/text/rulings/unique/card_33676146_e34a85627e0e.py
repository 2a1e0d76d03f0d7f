# Escapegoat

from duelhall.cards.card import Card
from duelhall.effects.actions import SummonTokens, Tribute
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Fitting, Non, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "activated",
                other=All(
                    Cards(
                        (MONSTER, Non(Fitting(Cards((OfKind(("token",)), MONSTER))))), places=("monsters",), whose="you"
                    )
                ),
                player="opponent",
            ),
        ),
        when=True,
    ),
    optional=True,
    cost=Tribute(Choose(Cards((MONSTER,), places=("monsters",), whose="you"))),
    action=SummonTokens(
        Card(
            0,
            "Escapegoat Token",
            frozenset({"monster", "normal", "token"}),
            attribute="EARTH",
            monster_type="Beast",
            size=1,
            atk=0,
            defense=0,
        ),
        position="defense",
    ),
    punctuated=True,
)
