# Firewall Dragon Darkfluid - Neo Tempest Terahertz

from duelhall.effects.amounts import Variety
from duelhall.effects.selections import This
from duelhall.effects.statics import Attacks
from duelhall.text.phrases import Standing

READING = Standing((Attacks(This(), Variety("attribute", This()), on_monsters=True),))
