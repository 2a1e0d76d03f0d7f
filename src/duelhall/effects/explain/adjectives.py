"""What stands before a noun, and in what order: "face-up Level 4 DARK Dragon"."""

from duelhall.effects import traits
from duelhall.effects.explain.words import STATS, listed
from duelhall.effects.terms import Trait

_SIDES = {"attack": "Attack Position", "defense": "Defense Position"}
_ORDER: tuple[type[Trait], ...] = (
    traits.Showing, traits.SummonedBy, traits.WithStat, traits.OfAttribute, traits.OfType, traits.InArchetype,
    traits.OfKind, traits.MonsterCard,
)  # fmt: skip
_SIZES = {"==": "{}", "<=": "{} or lower", ">=": "{} or higher"}


def adjective(trait: Trait) -> str:
    """Empty for a trait that must follow the noun."""
    match trait:
        case traits.OfKind(kinds):
            return listed(kind.title() for kind in kinds)
        case traits.OfType(words) | traits.OfAttribute(words):
            return listed(words)
        case traits.MonsterCard():
            return "monster"
        case traits.InArchetype(name):
            return f'"{name}"'
        case traits.Showing(side):
            return _SIDES.get(side, side)
        case traits.SummonedBy(ways, ()):
            return f"{listed(way.title() for way in ways)} Summoned"
        case traits.WithStat("level" | "rank" as stat, comparison, int(size), False) if comparison in _SIZES:
            return f"{STATS[stat]} {_SIZES[comparison].format(size)}"
        case traits.Non(traits.SummonedBy() | traits.WithStat()):
            return ""
        case traits.Non(inner) if adjective(inner):
            return f"non-{adjective(inner)}" if " or " not in adjective(inner) else ""
        case traits.Either(parts) if all(map(adjective, parts)):
            return listed(map(adjective, parts))
    return ""


def rank(trait: Trait) -> int:
    """Its place among the adjectives."""
    match trait:
        case traits.Either((inner, *_)) | traits.Non(inner):
            return rank(inner)
    return _ORDER.index(type(trait))
