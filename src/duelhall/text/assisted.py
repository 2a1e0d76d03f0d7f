"""What may still happen by itself on a card that was not wholly understood."""

import re

from duelhall.effects.script import (
    Activated,
    Effect,
    HoldsCounters,
    Materials,
    OnlyOne,
    OriginalSize,
    Reminder,
    SummonLimit,
    TreatedAs,
    Unread,
)

_ALWAYS_TRUE = (OriginalSize, Materials, SummonLimit, OnlyOne, TreatedAs, HoldsCounters, Reminder)
_MAY_LIMIT = re.compile(
    r"\b(only|must|unless|instead|cannot be activated|cannot (?:use|activate)|this effect|these effects|"
    r"following|its effects?|card's effects?|activate this card)\b",
    re.IGNORECASE,
)
_OF_ITS_SUMMON = re.compile(
    r"^(?:Must|Requires|Cannot be [\w ]*Summoned)|[Tt]his (?:card|monster) (?:cannot|can only|must)(?: "
    r"first)? be [\w ]*Summoned"
    r"|(?:can only|cannot) [\w ]*Summon this card|Summon of this card|[Tt]o [\w ]*Summon this card"
    r"|Summon this card, (?!but |and |then |also )"
    r"|only Special Summon [^.]* once|only control 1|can only be 1"
)


def safe_effects(effects: list[Effect], unread: list[Unread]) -> tuple[Effect, ...]:
    """An effect stays only if every unread sentence is plainly a separate effect that restricts nothing."""
    sentences = [each.sentence for each in unread]
    if all(re.search("[:;]", sentence) and not _MAY_LIMIT.search(sentence) for sentence in sentences):
        # What lies within the unread words is the player's to carry out, and must not happen twice.
        apart = [it for it in effects if not (it.text and any(it.text in sentence for sentence in sentences))]
        return tuple(effect for effect in apart if not _shares_a_limit(effect))
    kept = always_true(effects)
    doubts = [sentence for sentence in sentences if _OF_ITS_SUMMON.search(sentence)]
    if not doubts:
        return kept
    # Until its player has read the rule, no Summon is known to be right.
    normal = any(re.search("Normal|Tribute Summon|be Summoned|only control|only be 1", sentence) for sentence in doubts)
    limit = SummonLimit(" ".join(doubts), ("normal", "set", "special") if normal else ("special",), by_hand=True)
    return (*(effect for effect in kept if not isinstance(effect, Materials)), limit)


def always_true(effects: list[Effect]) -> tuple[Effect, ...]:
    return tuple(effect for effect in effects if isinstance(effect, _ALWAYS_TRUE))


def _shares_a_limit(effect: Effect) -> bool:
    return isinstance(effect, Activated) and any(limit.group for limit in effect.limits)
