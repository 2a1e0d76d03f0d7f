# Supremacy Berry
from duelhall.effects.actions import GainLP, If
from duelhall.effects.amounts import LifePoints
from duelhall.effects.chains import AtActivation
from duelhall.effects.conditions import Compare
from duelhall.text.phrases import Ability, Lead

_BEHIND = AtActivation(Compare(LifePoints("you"), "<", LifePoints("opponent")))
_APART = Compare(LifePoints("you"), "!=", LifePoints("opponent"))
READING = Ability(Lead(conditions=(_APART,), on_activation=True), action=If(_BEHIND, GainLP(2000)))
