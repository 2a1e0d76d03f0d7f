# De-Synchro

from duelhall.effects.actions import If, May, Sequence, SpecialSummon, Step, ToDeck
from duelhall.effects.selections import Choose
from duelhall.effects.summons import MadeOf, MaterialsInGrave
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((OfKind(("synchro",)), MONSTER), places=("monsters",))),),
    action=Sequence(
        ToDeck(Mention(target=True)),
        (
            Step(
                "then",
                If(
                    MaterialsInGrave(Mention(Cards((MONSTER,)))),
                    May(SpecialSummon(MadeOf(Mention(Cards((MONSTER,))), cards=Cards((MONSTER,))))),
                ),
            ),
        ),
    ),
    punctuated=True,
)
