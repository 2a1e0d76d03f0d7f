# Spellbook of Judgment

from duelhall.effects.actions import Later, May, SpecialSummon, ToHand
from duelhall.effects.amounts import Count, Excess, TimesHappened
from duelhall.effects.remembering import Remember
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Named, Non, OfKind, OfType, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, ThatAmount, Touched
from duelhall.text.rewriting import MONSTER, joined
from duelhall.text.rulings.unique import OWN_NAME

_CAST = TimesHappened((On("activated", All(Cards((OfKind(("spell",)),))), tags=("card",)),))
_BOOKS = Cards((InArchetype("Spellbook"), OfKind(("spell",)), Non(Named(OWN_NAME))), ("deck",), "you")
_MAGE = Cards((OfType(("Spellcaster",)), MONSTER, WithStat("level", "<=", Count(Touched()))), ("deck",), "you")
_REWARD = joined(
    ToHand(Choose(_BOOKS, most=Excess(_CAST, ThatAmount("number")))), "then", May(SpecialSummon(Choose(_MAGE)))
)
READING = Ability(
    action=joined(Remember("Spells so far", _CAST), "also", Later(On("phase", tags=("end",)), _REWARD, THIS_TURN))
)
