# Gizmek Uka, the Festive Fox of Fecundity

from duelhall.effects.actions import SpecialSummon
from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import Choose, Each, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Sharing, Showing, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    Lead(triggers=(On("summoned", This(), any_tag=("normal", "special")),)),
    optional=True,
    targets=(Choose(Cards((Showing("face-up"), MONSTER), ("monsters",), "opponent")),),
    action=SpecialSummon(
        Choose(
            Cards(
                (
                    MONSTER,
                    WithStat("atk", "==", StatOf("def", Each())),
                    Sharing("attribute", Mention(Cards((MONSTER,)))),
                ),
                ("hand", "deck"),
                "you",
            )
        )
    ),
    punctuated=True,
)
