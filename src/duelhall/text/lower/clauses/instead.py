"""An alternative that is open only on a condition, and has more to it: "or, if ..., you can Summon it instead, but"."""

from duelhall.effects.actions import If, OneOf, Sequence, SpecialSummon, ToHand
from duelhall.effects.conditions import Not
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Action, Cards, Condition
from duelhall.text.lower.meanings import action
from duelhall.text.lower.nouns.adjectives import any_of, as_trait
from duelhall.text.lower.nouns.places import place_of
from duelhall.text.phrases import Mention, Yours
from duelhall.text.rewriting import changed, either, joined, merge, placed
from duelhall.text.unclear import Unclear


def on_the_same_card(usual: Action, other: Action) -> Action:
    """In "add 1 monster from your Deck to your hand, or Special Summon it instead", no card is chosen yet."""
    chosen, known = getattr(usual, "cards", None), getattr(other, "cards", None)
    chosen = chosen.cards if isinstance(chosen, Yours) else chosen
    if isinstance(chosen, Choose) and isinstance(other, ToHand | SpecialSummon) and isinstance(known, Choose):
        # In "or add 1 Dragon instead", it comes from the same place.
        there = Choose(merge(Cards(known.cards.traits), Cards((), chosen.cards.places, chosen.cards.whose)))
        bare = Choose(Cards(known.cards.traits))
        return changed(other, cards=there) if known in (bare, placed(bare)) else other
    if isinstance(chosen, Choose) and known == Yours(Mention(Cards())):
        return changed(other, cards=Yours(chosen))
    if not (isinstance(chosen, Choose) and isinstance(known, Mention)):
        return other
    if known.noun and known.noun.places:  # "Or Special Summon it from your Deck instead".
        chosen = changed(chosen, cards=merge(Cards(chosen.cards.traits), known.noun))
    return changed(other, cards=chosen)


def from_either(usual: Action, other: Action) -> Action | None:
    """Two Summons or searches that differ only in their card are one choice of card."""
    if not (isinstance(usual, SpecialSummon | ToHand) and isinstance(other, SpecialSummon | ToHand)):
        return None
    usual = changed(usual, cards=usual.cards.cards) if isinstance(usual.cards, Yours) else usual
    choices = [
        it.cards.cards for it in (usual, other) if isinstance(it.cards, Choose) and it.cards == Choose(it.cards.cards)
    ]
    alike = len(choices) == 2 and changed(other, cards=usual.cards) == usual
    if alike and place_of(choices[0]) == place_of(choices[1]):
        sorts = any_of(*(as_trait(Cards(it.traits)) for it in choices))
        return changed(usual, cards=Choose(changed(choices[0], traits=(sorts,))))
    return changed(usual, cards=Choose(either(*choices))) if alike else None


@action.case(
    "or(1:{action} 2:{=but|also}(if:{condition}.fronted subject:you can 1:{action}(instead)"
    " 2:{action}([in:case(either)])))"
)
def _with_more(usual: Action, join: str, condition: Condition, other: Action, more: Action) -> Action:
    """What follows "but" goes with the alternative, and what follows "also" with either."""
    other = on_the_same_card(usual, other)
    if join == "also":
        return joined(If(condition, from_either(usual, other) or OneOf((usual, other), ()), usual), "also", more)
    if isinstance(more, Sequence) and any(step.join in ("also", "after that") for step in more.rest):
        raise Unclear("it is not clear which part goes with the alternative")
    return If(Not(condition), usual, OneOf((usual, joined(other, "and if you do", more)), ()))
