# Battleguard Howling
from duelhall.effects.actions import Damage, Sequence, Step, ToHand
from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    Lead(
        triggers=(
            On(
                "activated",
                All(Cards((MONSTER,))),
                All(Cards((OfType(("Warrior",)), MONSTER), ("monsters",), "you")),
                "opponent",
                no_tag=("card",),
            ),
            On("attack", other=All(Cards((OfType(("Warrior",)), MONSTER), ("monsters",), "you")), tags=("targeted",)),
        ),
        when=True,
    ),
    targets=(Choose(Cards((Showing("face-up"), MONSTER), ("monsters",), "opponent")),),
    action=Sequence(Damage(StatOf("atk", Mention(), original=True)), (Step("and if you do", ToHand(Mention())),)),
    punctuated=True,
)
