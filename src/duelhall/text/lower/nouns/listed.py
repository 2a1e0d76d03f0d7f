"""Cards that are described by the list that follows the sentence."""

from duelhall.effects.actions import CardAction
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Action, Cards, Selection
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action, chosen
from duelhall.text.phrases import Basis, Bullets, OfTheList
from duelhall.text.rewriting import changed, each_phrase, merge
from duelhall.text.unclear import Unclear

listed_card = Meaning[tuple[Cards | None, Cards]]("listed card", "a kind of card")
"""A bullet, with what its heading asks."""
listed_card("sentence(effect:{such})", lambda noun: (None, noun))
listed_card("sentence(heading:{noun} colon effect:{such})", lambda heading, noun: (heading, noun))
chosen("{noun}(some:1 the following)", lambda noun: _from_the_list(noun), order=-1)


def _from_the_list(noun: Cards) -> Choose:
    if not noun.places:
        raise Unclear("it does not say where the cards are")
    return Choose(merge(noun, Cards((OfTheList(),))))


@action.case("{action}(based-on:{definite})", order=2)
def _by_that_card(done: Action, card: Selection) -> Action:
    if not isinstance(done, CardAction) or not isinstance(done.cards, Choose):
        raise Unclear("nothing here goes by that card")
    return changed(done, cards=each_phrase(done.cards, lambda it: merge(it, Cards((OfTheList(card),)))))


action(
    "activate(object:{listed}(some:1) by:reveal(object:{noun}(with:attribute(mentioned))))",
    lambda _, noun: Bullets(on_activation=True, basis=Basis(shown=noun)),
)
