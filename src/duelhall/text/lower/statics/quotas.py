"""How often a player can do something in a turn."""

from duelhall.effects.summons import SummonQuota
from duelhall.text.lower.meanings import statics
from duelhall.text.rewriting import changed

statics(
    "{summoning}(subject:{player} can not often:times(count:#number(more-than) per:turn))",
    lambda summons, who, most: tuple(SummonQuota(changed(on, player=who), most, all_turn=True) for on in summons),
)
