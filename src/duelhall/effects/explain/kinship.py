"""Cards that are judged by the company that they keep."""

from duelhall.effects.explain.cards import explain_cards, qualifier
from duelhall.effects.kinship import HasNamesake, OfTheOnlyType


@qualifier.register
def _has_namesake(trait: HasNamesake) -> str:
    return f"with the same name as another {explain_cards(trait.among)}"


@qualifier.register
def _of_the_only_type(trait: OfTheOnlyType) -> str:
    return f"of the only original Type among {explain_cards(trait.of, many=True)}"
