"""Patterns of event that many prohibitions and replacements share. `Each()` is the card that the effect is on."""

from duelhall.effects.selections import Each
from duelhall.effects.terms import FIELD
from duelhall.effects.triggers import On

ATTACKS = On("attack", Each())
DECLARES_AN_ATTACK = On("attack", Each(), tags=("declared",))
IS_ATTACKED = On("attack", other=Each())
IS_DESTROYED_BY_BATTLE = On("moved", Each(), tags=("destroyed", "by battle"))
IS_DESTROYED_BY_EFFECT = On("moved", Each(), tags=("destroyed", "by effect"))
CHANGES_ITS_POSITION = On("position changed", Each(), tags=("manual",))
LEAVES_THE_FIELD = On("moved", Each(), origins=FIELD)
YOU_TAKE_BATTLE_DAMAGE = On("damage", player="you", tags=("by battle",))
