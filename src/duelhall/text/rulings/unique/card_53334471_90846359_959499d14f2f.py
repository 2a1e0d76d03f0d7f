# Gozen Match; Rivalry of Warlords

from duelhall.effects.zones import OtherSortsGo
from duelhall.text.phrases import Standing

READING = Standing((OtherSortsGo(),))
