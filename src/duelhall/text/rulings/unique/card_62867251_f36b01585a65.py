# Light of Intervention

from duelhall.effects.zones import SummonInDefense
from duelhall.text.phrases import Standing

READING = Standing((SummonInDefense(),))
