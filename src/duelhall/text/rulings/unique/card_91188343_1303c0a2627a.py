# The Agent of Mystery - Earth

from duelhall.effects.actions import If, OneOf, ToHand
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import InArchetype, Named, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Yours
from duelhall.text.rewriting import MONSTER
from duelhall.text.rulings.unique import OWN_NAME

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("normal",)),), when=True),
    optional=True,
    action=If(
        Exists(Cards((Named("The Sanctuary in the Sky"),), places=FIELD)),
        OneOf(
            (
                ToHand(
                    Yours(
                        Choose(
                            Cards(
                                (InArchetype("The Agent"), MONSTER, Non(Named(OWN_NAME))), places=("deck",), whose="you"
                            )
                        )
                    )
                ),
                ToHand(Yours(Choose(Cards((Named("Master Hyperion"),), places=("deck",), whose="you")))),
            ),
            (),
        ),
        otherwise=ToHand(
            Yours(
                Choose(Cards((InArchetype("The Agent"), MONSTER, Non(Named(OWN_NAME))), places=("deck",), whose="you"))
            )
        ),
    ),
    punctuated=True,
)
