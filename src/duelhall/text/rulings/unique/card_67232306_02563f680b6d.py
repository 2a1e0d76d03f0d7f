# Mirror Mail

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import All, Battler
from duelhall.effects.statics import SetStat
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("attack", other=All(Cards((Showing("face-up"), MONSTER), places=("monsters",), whose="you"))),),
        when=True,
    ),
    action=Apply((SetStat(Mention(), ("atk",), StatOf("atk", Battler("attacker"))),)),
    punctuated=True,
)
