# Minefieldriller

from duelhall.effects.actions import ToHand
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among, OfKind, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Yours

READING = Ability(
    lead=Lead(
        triggers=(
            On("moved", card=All(Cards((Showing("face-up"), Among(This())), places=FIELD, whose="you")), origins=FIELD),
        ),
        when=True,
    ),
    optional=True,
    targets=(Choose(Cards((OfKind(("field",)), OfKind(("spell",))), places=("grave",), whose="you")),),
    action=ToHand(Yours(Mention(target=True))),
    punctuated=True,
)
