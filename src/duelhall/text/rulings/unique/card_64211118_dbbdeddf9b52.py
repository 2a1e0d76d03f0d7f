# Firewall Dragon Darkfluid - Neo Tempest Terahertz

from duelhall.effects.actions import Apply, SendToGrave
from duelhall.effects.selections import Choose, This
from duelhall.effects.statics import Boost, Resemble
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType
from duelhall.text.phrases import Ability, Lead, Touched
from duelhall.text.rewriting import MONSTER, joined

_SENT = SendToGrave(Choose(Cards((OfType(("Cyberse",)), MONSTER), ("deck", "extra"), "you")))
_GAINS = Apply((Resemble(This(), "attribute", Touched(), also=True), Boost(This(), ("atk",), 2500)))
READING = Ability(Lead(quick=True), optional=True, action=joined(_SENT, "and if you do", _GAINS), punctuated=True)
