"""Monster Cards that lie among the Spells and Traps."""

from duelhall.effects.terms import Cards
from duelhall.effects.traits import MonsterCard, OfKind
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.conditions.states import being
from duelhall.text.lower.meanings import noun
from duelhall.text.lower.nouns.known_cards import this_card
from duelhall.text.lower.nouns.relatives import relative
from duelhall.text.rewriting import MONSTER, merge, substitute
from duelhall.text.unclear import Unclear

as_spell = Meaning[Cards]("treated as a spell")


@as_spell.case("treated(as:{noun}(a))")
def _among_the_spells(noun: Cards) -> Cards:
    if OfKind(("continuous",)) not in noun.traits:
        raise Unclear("a monster is placed only as a Continuous Card")
    return merge(noun, Cards(places=("spells",)))


relative("{treated as a spell}", lambda noun: noun)
this_card("card(this that:{treated as a spell})", lambda noun: noun)
being("{treated as a spell}", lambda noun: noun)


noun(
    "{noun}(that:be(object:card(a equip)))",
    lambda cards: merge(substitute(cards, MONSTER, MonsterCard()), Cards((OfKind(("equip",)),), ("spells",))),
)
