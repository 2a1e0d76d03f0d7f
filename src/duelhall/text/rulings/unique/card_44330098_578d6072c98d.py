# Gorz the Emissary of Darkness

from duelhall.cards.card import Card
from duelhall.effects.actions import Damage, SummonTokens
from duelhall.effects.conditions import Compare
from duelhall.effects.remembering import Remembered
from duelhall.effects.script import Activated, Plan
from duelhall.effects.selections import This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Whole

_TOKEN = Card(0, "Emissary of Darkness Token", frozenset({"monster", "normal", "token"}), "", "LIGHT", "Fairy", 7, 0, 0)
_BATTLE, _EFFECT = Remembered("battle damage"), Remembered("effect damage")
_AS_STRONG = Cards((WithStat("atk", "==", _BATTLE), WithStat("def", "==", _BATTLE)))
_PLANS = (
    Plan(SummonTokens(_TOKEN, likeness=_AS_STRONG), condition=Compare(_BATTLE, ">", 0)),
    Plan(Damage(_EFFECT), condition=Compare(_EFFECT, ">", 0)),
)
_BY_ITSELF = On("summoned", This(), This(), tags=("special",))
READING = Whole((Activated("", "trigger", _PLANS, ("monsters",), (_BY_ITSELF,), optional=False, when=True),))
