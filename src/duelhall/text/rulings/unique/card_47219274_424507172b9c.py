# Freki the Runick Fangs

from duelhall.effects.actions import Banish
from duelhall.effects.selections import Top
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InZone
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, ThisIn

READING = Ability(
    lead=Lead(
        triggers=(
            On("attack", card=ThisIn(Cards((InZone("extra monster"),), places=("monsters",)))),
            On("attack", other=ThisIn(Cards((InZone("extra monster"),), places=("monsters",)))),
        ),
        when=True,
    ),
    optional=True,
    action=Banish(Top(2, whose="opponent")),
    punctuated=True,
)
