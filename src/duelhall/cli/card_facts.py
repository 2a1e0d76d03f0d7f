"""A card's printed facts, as lines of text."""

from typing import get_args

from duelhall.cards import passcodes
from duelhall.cards.card import Arrow, Card, Kind

_STATUS = {0: "Forbidden", 1: "Limited", 2: "Semi-Limited"}
_LAST: tuple[Kind, ...] = ("normal", "effect", "monster", "spell", "trap")
_PRINTED_ORDER = (*(kind for kind in get_args(Kind) if kind not in _LAST), *_LAST)


def mark(card: Card) -> str:
    """To follow the name of a card that is not as printed."""
    return "" if card.origin == "printed" else f"  ({card.origin})"


def facts(card: Card) -> list[str]:
    lines = [(card.name if passcodes.is_stand_in(card.passcode) else f"{card.name} ({card.passcode:08})") + mark(card)]
    kinds = " ".join(kind.title() for kind in _PRINTED_ORDER if kind in card.kinds)
    lines.append(", ".join(filter(None, [kinds, card.attribute, card.monster_type, _STATUS.get(card.copies_allowed)])))
    if card.is_monster:
        lines.append(_stats(card))
    if card.pendulum_text:
        lines += ["", f"Pendulum Effect: {card.pendulum_text}"]
    return [*lines, "", card.text] if card.text else lines


def _stats(card: Card) -> str:
    atk, defense = ("?" if stat is None else stat for stat in (card.atk, card.defense))
    if "link" in card.kinds:
        arrows = ", ".join(arrow for arrow in get_args(Arrow) if arrow in card.arrows)
        return f"Link {card.size} ({arrows}), ATK {atk}"
    scale = "" if card.scale is None else f", Scale {card.scale}"
    return f"{'Rank' if 'xyz' in card.kinds else 'Level'} {card.size}{scale}, ATK {atk} / DEF {defense}"
