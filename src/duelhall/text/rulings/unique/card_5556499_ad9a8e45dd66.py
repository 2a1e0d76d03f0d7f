# Machina Fortress

from duelhall.effects.actions import Discard, Reveal, Sequence, Step
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import THEY, Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        BeforeResolving(
            On(
                "activated",
                card=All(Cards((MONSTER,))),
                other=All(Cards((Among(This()), Showing("face-up")), places=FIELD)),
                player="opponent",
            ),
            Sequence(
                Reveal(All(Cards(places=("hand",), whose="opponent")), look=True),
                (Step("and", Discard(Choose(Cards(places=("hand",), whose=THEY)))),),
            ),
        ),
    )
)
