"""What stands before a noun."""

import re
from functools import reduce
from itertools import groupby

from duelhall.cards.card import ATTRIBUTES, MONSTER_TYPES
from duelhall.effects.battle import InBattle
from duelhall.effects.declaring import AsDeclared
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
from duelhall.text.phrases import Appropriate, Other
from duelhall.text.syntax import Phrase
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

quality("{stat}(count:{bound})", lambda stat, limit: WithStat(stat, *limit))

qualifier("of:{player}", lambda whose: Cards(whose=whose))
qualifier("of:one(of:{player})", lambda whose: Cards(whose=whose))
qualifier("battling", Cards((InBattle(),), ("monsters",)))
qualifier("other", having(Other()))
qualifier("declared", having(AsDeclared()))
qualifier("appropriate", having(Appropriate()))
qualifier("banished([currently])", Cards(places=("banished",)))
qualifier("excavated", Cards((Among(Excavated()),), ("deck",)))
qualifier("corresponding", having(Corresponding()))


@qualifier.case("{quality+}", "aside:{quality+}")
def _of_that_quality(said: Said, *, phrase: Phrase) -> Cards:
    """A slash between sorts asks for both, as does a comma in brackets: "Aqua/WATER", "(LIGHT or DARK, Pyro)"."""
    trait = said.meaning
    if phrase.role and isinstance(trait, Showing):
        raise Unclear("this says how the cards are put, not which they are")
    sorts = [reduce(any_of, alike) for _, alike in groupby(trait.traits, type)] if isinstance(trait, Either) else []
    marks = re.findall(r"(?<!and)/|,(?! or| and)" if phrase.role else r"(?<!and)/", phrase.text)
    if not marks or len({OfType, OfAttribute, WithStat}.intersection(map(type, sorts))) < 2:
        return having(trait)
    if len(marks) != len(sorts) - 1:
        raise Unclear("it is not clear how many of these must hold")
    return having(*sorts)
