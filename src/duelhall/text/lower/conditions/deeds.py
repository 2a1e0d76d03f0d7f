"""What this effect has done so far: "if you destroyed a monster"."""

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import Count
from duelhall.effects.conditions import And, Compare, Happened, Is, Not
from duelhall.effects.selections import All
from duelhall.effects.statics import THIS_TURN, Reaction
from duelhall.effects.terms import Action, Cards, Condition, Selection
from duelhall.effects.traits import Among, Either, LastMoved, OwnedBy, Showing, SummonedBy
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning, Said, Wording
from duelhall.text.lower.clauses.joining import on_condition
from duelhall.text.lower.conditions.history import was
from duelhall.text.lower.conditions.presence import at_least
from duelhall.text.lower.events.layers import Events
from duelhall.text.lower.meanings import action, condition
from duelhall.text.lower.nouns.treated import Treated
from duelhall.text.phrases import Mention
from duelhall.text.rewriting import ANYWHERE, changed, contains, merge
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

deed = Meaning[Mention]("own deed")
"""The cards that it was done to."""
deed("{participle:passive}", lambda how: Mention(plural=True, done=how))
deed("excavate", Mention(plural=True, done="revealed"))
deed("target", Mention(target=True))
deed("{own deed}(<{~by this effect}, {~time of activation}>)", lambda cards: cards)


@condition.case("{own deed}(subject:you past object:{sort})", order=2)
def _did_it_to(cards: Mention, noun: Cards) -> Condition:
    if cards.target and noun.places:
        raise Unclear("a card that has moved is no longer as it was")
    if cards.done == "summoned" and noun.places and "monsters" not in noun.places:
        noun = Cards((*noun.traits, SummonedBy(("special",), noun.places)))
    stays = cards.target or cards.done in ("summoned", "revealed")
    return Is(changed(cards, target=False), noun) if stays else was(cards, noun)


@condition.case("{own deed}(subject:effect(this) past object:{noun}(count:{bound+}))", order=3)
def _did_it_to_so_many(cards: Mention, noun: Cards, bound: Said) -> Condition:
    if noun.places or contains(noun, Showing):
        raise Unclear("a card that has moved is no longer as it was")
    fitting = All(merge(noun, Cards((Among(cards),), ANYWHERE))) if noun.traits else cards
    return Compare(Count(fitting), *at_least(bound))


condition(
    "{participle}(subject:{such} past {~by this effect})",
    lambda done, noun: was(Mention(plural=True, done=done), noun),
)


condition(
    "shuffle(subject:you past object:it into:deck(of:{player}))",
    lambda whose: Is(Mention(done="shuffled"), Cards((OwnedBy(whose),), ("deck", "extra"))),
)


@action.case("{action}(if:{move+}.fronted(subject:{definite} past))", order=3)
def _if_it_came_so(done: Action, moved: Said, card: Selection) -> Action:
    if not any(part.role in ("by", "for", "as") for part in moved.phrase.parts):
        raise Unclear("it does not say since when")
    came = Either(tuple(map(LastMoved, moved.meaning)))
    return on_condition(done, Is(card, Cards(came.traits if len(came.traits) == 1 else (came,))))


condition("pick(subject:they past object:{sort})", lambda noun: Is(Mention(), noun))


@condition.case("{treated}(subject:{definite})", order=2)
def _went_there(it: Treated, card: Selection, *, phrase: Phrase) -> Condition:
    """Of a card that this effect has just moved."""
    if not (isinstance(card, Mention) and it.there and phrase.says("past")) or phrase.members or it.by_this_effect:
        raise Unclear("it does not say since when")
    return Is(card, it.there)


@action.case("{action}(during:end-phase([of:turn(this)]) if:{bygone}(not) after:{~since this effect})", order=-1)
def _unless_done_by_then(penalty: Action, deeds: Events) -> Action:
    """A reaction, since it must remember a card that may have moved."""
    undone = And(tuple(Not(Happened(on, after_this=True)) for on in deeds))
    return Apply((Reaction(On("phase", tags=("end",)), penalty, undone),), THIS_TURN)


Wording("since this effect", "{~activating this}", "resolve(subject:you past object:effect(this))")
