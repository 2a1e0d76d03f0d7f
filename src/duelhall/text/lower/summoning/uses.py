"""The occasion on which a card is material: "if this card would be used for the Synchro Summon of a Dragon"."""

from typing import Any, NamedTuple

from duelhall.effects.selections import This
from duelhall.effects.terms import FIELD, Cards, Selection, SummonWay
from duelhall.effects.traits import Showing
from duelhall.text.lower.cases import Meaning
from duelhall.text.phrases import ThisIn
from duelhall.text.rewriting import merge
from duelhall.text.unclear import Unclear


class Use(NamedTuple):
    way: Any = None
    monster: Cards = Cards()
    """That is Summoned."""
    card: Selection | None = None
    """That is used."""
    this_turn: bool = False

    def along_with(self, more: "Use") -> "Use":
        if any(mine and theirs and mine != theirs for mine, theirs in ((self.way, more.way), (self.card, more.card))):
            raise Unclear("the Summon is described twice")
        monster = merge(self.monster, more.monster)
        return Use(self.way or more.way, monster, self.card or more.card, self.this_turn or more.this_turn)

    def by_one_of(self, *ways: SummonWay) -> Any:
        if self.way not in ways:
            raise Unclear("it does not say for which Summon" if not self.way else "this cannot be done for that Summon")
        return self.way

    @property
    def is_of_this_card(self) -> bool:
        """Whenever it is used from the field."""
        where = self.card.where if isinstance(self.card, ThisIn) else Cards()
        plain = set(where.places) <= set(FIELD) and set(where.traits) <= {Showing("face-up")}
        return isinstance(self.card, This | ThisIn | None) and plain and not self.this_turn


way = Meaning[Any]("way with materials", "a way to Summon")
way("{=ritual|fusion|synchro|xyz|link}", lambda word: word)

purpose = Meaning[Use]("purpose of a material")
"""In its role."""
purpose("as:material([a] [{way with materials}])", Use)
purpose("for:summon(way:{way with materials} [of:{such}])", lambda way, monster: Use(way, monster or Cards()))
purpose("for:{indefinite}", lambda monster: Use(monster=monster), order=1)

use = Meaning[Use]("use of a material")
use("used([subject:{described}] [would])", lambda card: Use(card=card))
use("use([subject:you] object:{described})", lambda card: Use(card=card))
use("summon(subject:you way:{way with materials} [object:{indefinite}])", lambda way, it: Use(way, it or Cards()))
use("{use of a material}({purpose of a material})", Use.along_with)
use("{use of a material}(during:turn(this))", lambda it: it._replace(this_turn=True))

occasion = Meaning[Use]("occasion of its use")
"""In its role."""
occasion("if|when:{use of a material}", lambda it: it)
occasion("for:summon(way:{way with materials})", Use)
