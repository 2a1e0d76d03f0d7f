# Amazoness Chain Master

from duelhall.effects.actions import PayLP, Reveal, Sequence, Step, ToHand
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("moved", card=This(), tags=("destroyed", "by battle"), destinations=("grave",)),), when=True
    ),
    optional=True,
    cost=PayLP(1500),
    action=Sequence(
        Reveal(All(Cards(places=("hand",), whose="opponent")), look=True),
        (Step("then", ToHand(Choose(Cards((MONSTER,), places=("hand",), whose="opponent")), yours=True)),),
    ),
    punctuated=True,
)
