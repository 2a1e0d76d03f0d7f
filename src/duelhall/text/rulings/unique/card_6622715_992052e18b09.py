# Encode Talker

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import StatOf
from duelhall.effects.columns import Linked
from duelhall.effects.conditions import Compare
from duelhall.effects.patterns import IS_DESTROYED_BY_BATTLE, YOU_TAKE_BATTLE_DAMAGE
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Battler, This
from duelhall.effects.statics import Amend, Prohibit, Replace, Until
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

_WARD = All(Cards((MONSTER, Linked("pointed to", This())), ("monsters",), "you"))
_OUTMATCHED = Compare(StatOf("atk", Battler("opponent's")), ">", StatOf("atk", Battler("yours")))
READING = Ability(
    Lead(
        limits=(Limit(),),
        triggers=(On("before damage calculation", _WARD, All(Cards((MONSTER,), whose="opponent"))),),
        conditions=(_OUTMATCHED,),
    ),
    optional=True,
    action=Apply(
        (Prohibit(IS_DESTROYED_BY_BATTLE, Battler("yours")), Replace(YOU_TAKE_BATTLE_DAMAGE, Amend(0))),
        Until("damage step"),
    ),
    punctuated=True,
)
