"""Most statics are a subject and what is said of it. A predicate has `SUBJECT` in the subject's place."""

from typing import TypeVar

from duelhall.effects.columns import InRowAt, Linked
from duelhall.effects.equips import OwnEquips
from duelhall.effects.selections import All, Battler, Choose, Each, This
from duelhall.effects.statics import Prohibit, subject_of
from duelhall.effects.terms import Cards, Selection, Static, Trait
from duelhall.effects.traits import Among, Named, Non
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action, statics
from duelhall.text.phrases import Its, Mention, Other, Subject
from duelhall.text.rewriting import MONSTER, changed, contains, each_phrase, merge, placed, substitute
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

T = TypeVar("T")

Statics = tuple[Static, ...]
SUBJECT = Subject()
ITSELF = Each()

subject = Meaning[Selection]("subject", "cards")
subject("{cards}", lambda cards: cards)
subject("{all of a sort}([any])", All, order=1)
subject("#name({location})", lambda name, place: All(merge(Cards((Named(name),)), place)))
subject("monster.!plural.!maybe-plural(of:you)", Mention(Cards((MONSTER,), whose="you")))


@subject.case("{noun}({~a or the})", order=-1)
def _any_that_stands_so(noun: Cards) -> Selection:
    if not contains(noun, Linked, InRowAt):
        raise Unclear("it is not clear which cards are meant")
    return All(noun)


any_such = Meaning[Selection]("any such", "cards")
"""What is forbidden for "a monster" is forbidden for all of them."""
any_such("{described}", lambda cards: cards)


@any_such.case("{subject}", order=1)
def _not_a_choice(cards: Selection) -> Selection:
    if isinstance(cards, Choose):
        raise Unclear("it is not clear which cards are meant")
    return cards


predicate = Meaning[Statics]("predicate", "what holds for the card")
"""A clause without its subject."""


def said_of(said: Statics, cards: Selection) -> Statics:
    cards = placed(cards)
    if isinstance(cards, All) and any(contains(each, OwnEquips) for each in said):
        raise Unclear("only this card knows what its own effect has equipped")
    if isinstance(cards, All | Battler):
        said = tuple(substitute(substitute(each, Mention(), Its()), Mention(plural=True), ITSELF) for each in said)
    return tuple(substitute(each, SUBJECT, cards) for each in said)


def never(*events: On) -> Statics:
    return tuple(Prohibit(on, SUBJECT) for on in events)


def yours(cards: Selection) -> Selection:
    return All(merge(cards.cards, Cards(whose="you"))) if isinstance(cards, All) else cards


def by_cards(source: Cards) -> Selection | None:
    """The `other` of a pattern, for the effects of these cards."""
    return None if source == Cards() else substitute(All(source), Other(), Non(Among(This())))


statics("{predicate}(subject:{subject})", said_of, order=1)


@statics.case("{statics:active}", order=8)
@action.case("{action:active}", order=8)
def _as_old_cards_say_it(said: T, *, phrase: Phrase) -> T:
    """ "Its ATK is halved", "it is returned to the hand"."""
    if phrase.says("can", "not", "must") or not phrase.part("subject"):
        raise Unclear("it does not say who does this")
    return said


@statics.case("{statics}(except:{exception})", order=3)
def _but_for(said: Statics, trait: Trait) -> Statics:
    """An exception at the end of the clause belongs to its subject."""
    if any(isinstance(each, Prohibit) and each.on.event == "affected" for each in said):
        raise Unclear("the exception may be to the effects, or to the cards")
    subjects = {subject_of(each) for each in said}
    if len(subjects) > 1 or not isinstance(cards := subjects.pop(), All | Choose):
        raise Unclear("there is nothing to make an exception to")
    fewer = each_phrase(cards, lambda noun: merge(noun, Cards((Non(trait),))))
    return tuple(changed(each, cards=fewer) for each in said)


in_one_breath = Meaning[Statics]("said in one breath")
"""Several things, with their subject said once."""


@in_one_breath.case("{~and also}(1:{statics} 2:{statics})", "or(1:{statics} 2:{statics})")
def _of_one_subject(these: Statics, those: Statics, *, phrase: Phrase) -> Statics:
    second = phrase.members[1]
    while second.members:
        second = second.members[0]
    again = second.part("subject")
    if not again or "shared" not in again.marks:
        raise Unclear("these are said of different things")
    if phrase.word == "or" and not second.says("not"):
        raise Unclear("it may be a choice")
    if isinstance(cards := subject_of(these[0]), Choose):
        pronoun = subject_of(those[0])
        those = tuple(changed(each, cards=cards) if subject_of(each) == pronoun else each for each in those)
    return these + those


statics("{said in one breath}", lambda said: said, order=2)
predicate("{~and also}(1:{predicate} 2:{predicate})", lambda these, those: these + those)
