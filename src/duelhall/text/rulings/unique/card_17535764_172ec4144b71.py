from duelhall.effects.actions import Destroy, If, May, SpecialSummon, ToHand
from duelhall.effects.amounts import StatOf
from duelhall.effects.conditions import Is
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, OfType, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER, joined

# Gokipole


_ADDED = Mention(done="added")
_INSECT = Choose(Cards((WithStat("level", "==", 4), OfType(("Insect",)), MONSTER), ("deck",), "you"))
_NO_WEAKER = Cards((MONSTER, WithStat("atk", ">=", StatOf("atk", Mention(done="summoned")))), ("monsters",))
_SUMMON = joined(SpecialSummon(_ADDED), "then", May(Destroy(Choose(_NO_WEAKER))))

READING = Ability(
    Lead(triggers=(On("moved", This(), destinations=("grave",)),)),
    optional=True,
    action=joined(ToHand(_INSECT), "then", If(Is(_ADDED, Cards((OfKind(("normal",)),))), May(_SUMMON))),
    punctuated=True,
)
