# Enchanted Javelin

from duelhall.effects.actions import GainLP
from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import Battler, Choose, Targets
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(triggers=(On("attack", player="opponent"),), when=True),
    targets=(Choose(Cards((Among(Battler("attacker")),), places=("monsters",), whose="opponent")),),
    action=GainLP(StatOf("atk", Targets(must_still_fit=True))),
)
