# Ancient Gear Castle

from duelhall.effects.amounts import CountersOn
from duelhall.effects.selections import This
from duelhall.effects.summons import StandsForTributes
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing((StandsForTributes(Cards((InArchetype("Ancient Gear"), MONSTER)), CountersOn("Plain", This())),))
