# Gladiator Beast Darius

from duelhall.effects.actions import Apply, Later, Sequence, SpecialSummon, Step, ToDeck
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.statics import Negate, Until
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

_BEASTS = Cards((InArchetype("Gladiator Beast"), MONSTER))
_SILENCED = Apply((Negate(Mention()),), Until("this card leaves"))
_GOES_WITH_IT = Later(On("moved", This(), origins=FIELD), ToDeck(Mention()))
READING = Ability(
    Lead(triggers=(On("summoned", This(), All(_BEASTS), any_tag=("special",)),), when=True),
    optional=True,
    targets=(Choose(Cards(_BEASTS.traits, ("grave",), "you")),),
    action=Sequence(
        SpecialSummon(Mention(target=True)), (Step("and if you do", _SILENCED), Step("and", _GOES_WITH_IT))
    ),
    punctuated=True,
)
