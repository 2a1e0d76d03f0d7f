# Chronomaly Tuspa Rocket

from duelhall.effects.actions import Apply, SendToGrave
from duelhall.effects.amounts import Plus, StatOf, Times
from duelhall.effects.selections import Choose, This
from duelhall.effects.statics import THIS_TURN, Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("normal", "special")),)),
    optional=True,
    cost=SendToGrave(Choose(Cards((InArchetype("Chronomaly"), MONSTER), places=("deck", "extra"), whose="you"))),
    targets=(Choose(Cards((Showing("face-up"), MONSTER), places=("monsters",))),),
    action=Apply(
        (
            Boost(
                Mention(),
                ("atk",),
                Times(
                    Plus(
                        StatOf("level", Mention(Cards((MONSTER,)), done="sent")),
                        StatOf("rank", Mention(Cards((MONSTER,)), done="sent")),
                    ),
                    200,
                ),
                loses=True,
            ),
        ),
        until=THIS_TURN,
    ),
    punctuated=True,
)
