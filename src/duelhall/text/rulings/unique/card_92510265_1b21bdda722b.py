# Black Luster Soldier - Sacred Soldier

from duelhall.effects.actions import Banish, SendToGrave, Sequence, Step
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import OfAttribute
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("normal", "special")),), when=True),
    optional=True,
    targets=(
        Choose(Cards((OfAttribute(("LIGHT", "DARK")), MONSTER), places=("banished",), whose="you")),
        Choose(Cards(places=FIELD, whose="opponent")),
    ),
    action=Sequence(
        SendToGrave(Mention(Cards(places=("banished",)))),
        (Step("and if you do", Banish(Mention(Cards(places=FIELD, whose="opponent")))),),
    ),
    punctuated=True,
)
