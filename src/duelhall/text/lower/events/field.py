"""A card is Set, or equipped."""

from duelhall.effects.selections import All
from duelhall.effects.terms import Cards, Selection, Who
from duelhall.effects.triggers import On
from duelhall.text.lower.events.layers import Events, as_noun
from duelhall.text.lower.events.moves import Befallen
from duelhall.text.lower.meanings import events
from duelhall.text.rewriting import MONSTER, SPELL_OR_TRAP
from duelhall.text.unclear import Unclear

events(
    "set(subject:{indefinite} [on:field([of:{player}])])",
    lambda noun, whose: (On("set", _any_set(noun), player=whose or "both"),),
)


@events.case("set(subject:{player} object:{befallen})")
def _sets(who: Who, it: Befallen) -> Events:
    return (On("set", _any_set(as_noun(it.card)), player=who, alone=it.alone),)


def _any_set(noun: Cards) -> Selection | None:
    if noun.traits not in ((), (MONSTER,), SPELL_OR_TRAP[2:]):
        raise Unclear("a face-down card has no name or Type")
    return None if noun == Cards() else All(noun)


events(
    "equip(subject:player(either) object:{indefinite} to:{described})",
    lambda card, monster: (On("equipped", monster, All(card)),),
)
events(
    "become(subject:{indefinite} object:equipped(to:{described}))",
    lambda card, monster: (On("equipped", monster, All(card)),),
)


events("change(subject:control(of:{described}))", lambda card: (On("control changed", All(as_noun(card))),))
