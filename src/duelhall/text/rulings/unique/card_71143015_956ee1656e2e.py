from duelhall.effects.actions import Destroy, FusionSummon, May
from duelhall.effects.amounts import Count, Plus
from duelhall.effects.conditions import During
from duelhall.effects.selections import Choose
from duelhall.effects.summons import MadeOf
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Either, LastMoved, MadeFrom, Named, OfKind, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Touched
from duelhall.text.rewriting import MONSTER, joined

# Ultimate Fusion

_NAMES = ("Blue-Eyes White Dragon", "Blue-Eyes Ultimate Dragon")
_FUSION = Cards((OfKind(("fusion",)), MONSTER, Either(tuple(map(MadeFrom, _NAMES)))), ("extra",), "you")
_FROM_THE_FIELD = LastMoved(On("moved", origins=FIELD))
_DRAGONS = [Count(MadeOf(Touched(), Cards((Named(name), _FROM_THE_FIELD)))) for name in _NAMES]
_THEIRS = Choose(Cards((Showing("face-up"),), FIELD, "opponent"), 1, Plus(*_DRAGONS))

READING = Ability(
    Lead(conditions=(During(("main1", "main2")),)),
    action=joined(
        FusionSummon(_FUSION, Cards((MONSTER,), ("hand", "monsters", "grave"), "you"), "deck"),
        "then",
        May(Destroy(_THEIRS)),
    ),
    punctuated=True,
)
