"""The card whose text is being read."""

from dataclasses import dataclass

from duelhall.cards.card import Card
from duelhall.effects.script import Materials
from duelhall.effects.terms import Place


@dataclass(frozen=True)
class Host:
    """The card as the box of text being read sees it: a Pendulum Effect is that of a Spell that stays."""

    card: Card
    as_scale: bool = False
    old_wording: bool = False
    """Written before colons and semicolons marked what starts a chain and what targets."""
    materials: Materials | None = None
    remains: bool = False
    """Its text has said that it stays on the field."""
    is_worn: bool = False
    """Its activation makes it an Equip Card."""

    @property
    def is_monster(self) -> bool:
        return self.card.is_monster and not self.as_scale

    @property
    def stays(self) -> bool:
        return self.card.is_monster or self.remains or not self.card.kinds.isdisjoint({"continuous", "field", "equip"})

    @property
    def home(self) -> tuple[Place, ...]:
        return ("monsters",) if self.is_monster else ("spells",)
