# Curse of Royal

from duelhall.effects.actions import Destroy, NegateActivation, Sequence, Step
from duelhall.effects.chains import Would
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "activated",
                card=All(
                    Cards(
                        (
                            OfKind(("spell", "trap")),
                            Would("destroy", cards=Cards((OfKind(("spell", "trap")),), places=("spells",)), most=1),
                        )
                    )
                ),
                other=All(Cards()),  # Only an effect that targets is an effect on "1" card.
                tags=("card",),
            ),
        ),
        when=True,
    ),
    action=Sequence(NegateActivation(), (Step("and if you do", Destroy(Mention())),)),
)
