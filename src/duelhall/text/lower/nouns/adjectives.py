"""What stands before a noun."""

import re
from functools import reduce
from itertools import groupby

from duelhall.cards.card import ATTRIBUTES, MONSTER_TYPES
from duelhall.effects.battle import InBattle
from duelhall.effects.selections import Battler, Excavated
from duelhall.effects.summons import Corresponding
from duelhall.effects.terms import Cards, Trait
from duelhall.effects.traits import (
    Among,
    Either,
    Fitting,
    InArchetype,
    Non,
    OfAttribute,
    OfKind,
    OfType,
    Showing,
    SummonedBy,
    WithStat,
)
from duelhall.text.lower.cases import Meaning, Said
from duelhall.text.lower.meanings import qualifier
from duelhall.text.phrases import Other
from duelhall.text.unclear import Unclear


def having(*traits: Trait) -> Cards:
    return Cards(traits)


def as_trait(cards: Cards) -> Trait:
    return cards.traits[0] if len(cards.traits) == 1 and cards == having(*cards.traits) else Fitting(cards)


def any_of(one: Trait, other: Trait) -> Trait:
    match one, other:
        case OfKind(these), OfKind(those):
            return OfKind(these + those)
        case OfType(these), OfType(those):
            return OfType(these + those)
        case OfAttribute(these), OfAttribute(those):
            return OfAttribute(these + those)
    return Either((one, *(other.traits if isinstance(other, Either) else (other,))))


_ATTRIBUTES = {name.lower(): name for name in ATTRIBUTES}
_TYPES = {name.lower().replace(" ", "-"): name for name in MONSTER_TYPES}
_KINDS = "normal effect ritual fusion synchro xyz pendulum link tuner flip spirit union gemini toon token"
_KINDS += " quick-play continuous equip field counter"

quality = Meaning[Trait]("quality", "a description")
"""An adjective that is one trait: "LIGHT or DARK", "non-Tuner", "face-up"."""
quality("{=" + "|".join(_ATTRIBUTES) + "}", lambda word: OfAttribute((_ATTRIBUTES[word],)))
quality("{=" + "|".join(_TYPES) + "}", lambda word: OfType((_TYPES[word],)))
quality("{=" + "|".join(_KINDS.split()) + "}", lambda kind: OfKind((kind,)))
quality("#name", InArchetype)
quality("{=face-up|face-down}", Showing)
quality("set", Showing("face-down"))
quality("attack-position", Showing("attack"))
quality("defense-position", Showing("defense"))
quality("{quality}(non)", Non)
quality("or|and/or|and(1:{quality} 2:{quality})", any_of)
quality("summoned(way:{ways})", SummonedBy)
quality("or(1:summoned(way:normal) 2:set)", SummonedBy(("normal",)), order=-1)
quality("attacking", Among(Battler("attacker")))

qualifier("{quality}", having)
qualifier("of:{player}", lambda whose: Cards(whose=whose))
qualifier("of:one(of:{player})", lambda whose: Cards(whose=whose))
qualifier("battling", Cards((InBattle(),), ("monsters",)))
qualifier("other", having(Other()))
qualifier("banished([currently])", Cards(places=("banished",)))
qualifier("excavated", Cards((Among(Excavated()),), ("deck",)))
qualifier("corresponding", having(Corresponding()))


@qualifier.case("aside:{quality}")
def _in_brackets(trait: Trait) -> Cards:
    if isinstance(trait, Showing):
        raise Unclear("this says how the cards are put, not which they are")
    if isinstance(trait, Either) and {OfType, OfAttribute} <= set(map(type, trait.traits)):
        raise Unclear("these descriptions are not of one sort")
    return having(trait)


listed_traits = Meaning[tuple[Trait, ...]]("listed traits", "a description")
listed_traits("{quality}", lambda trait: (trait,), order=1)
listed_traits("{stat}(count:{bound})", lambda stat, limit: (WithStat(stat, *limit),))
listed_traits("or|and/or(1:{listed traits} 2:{listed traits})", lambda these, those: these + those)


@qualifier.case("{listed traits+}", "aside:{listed traits+}", order=2)
def _of_several_sorts(said: Said) -> Cards:
    """A slash or a comma between sorts asks for both: "Aqua/WATER", "(LIGHT or DARK, Pyro or Aqua)"."""
    sorts: list[Trait] = [reduce(any_of, alike) for _, alike in groupby(said.meaning, type)]
    marks = re.findall(r"(?<!and)/|,(?! or| and)", said.phrase.text)
    if len(sorts) < 2 or len(marks) not in (0, len(sorts) - 1):
        raise Unclear("it is not clear how many of these must hold")
    return having(*sorts) if marks else having(reduce(any_of, sorts))
