"""Destruction that a card escapes only so many times."""

from duelhall.effects.actions import Apply
from duelhall.effects.selections import All
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Selection
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.events.layers import Events
from duelhall.text.lower.meanings import action, statics
from duelhall.text.lower.statics.subjects import SUBJECT, Statics, said_of
from duelhall.text.phrases import Mention
from duelhall.text.rewriting import changed, joined

often = Meaning[int]("times a turn")
often("once(per:turn)", 1)
often("twice(per:turn)", 2)


def _escapes(times: int, cards: Selection, destroyed: Events, **how: bool) -> Statics:
    return said_of(tuple(changed(Prohibit(on, SUBJECT, times), **how) for on in destroyed), cards)


Danger = tuple[Selection, Events]
danger = Meaning[Danger]("danger", "“would be destroyed”")
danger("{destruction}(would subject:{any such})", lambda destroyed, cards: (cards, destroyed))
danger(
    "{destruction}(would subject:{just one})",
    lambda destroyed, noun: (All(noun), tuple(changed(on, alone=True) for on in destroyed)),
)

statics(
    "{destruction}(often:{times a turn} subject:{subject} can not)",
    lambda destroyed, times, cards: _escapes(times, cards, destroyed),
)
statics("destroyed(often:{times a turn} if:{danger} subject:it not)", lambda times, danger: _escapes(times, *danger))

escape = Meaning[Danger]("escape")
escape("destroyed(during:time(first|next that:{danger}) subject:it not)", lambda danger: danger)
statics("{escape}", lambda danger: _escapes(1, *danger, ever=True), order=1)
statics("{escape}(during:turn(each))", lambda danger: _escapes(1, *danger))
statics(
    "{escape}(often:once(per:{period}))",
    lambda danger, time: tuple(changed(it, during=time) for it in _escapes(1, *danger, shared=True)),
)
statics("{escape}(often:once(per:turn))", lambda danger: _escapes(1, *danger, shared=True))
statics(
    "destroyed([during:turn(each)] during:time(first that:{danger}(during:turn(each))) subject:it not)",
    lambda it: _escapes(1, *it),
)
action(
    "destroyed(during:time(first|next that:{danger}(during:turn(this))) subject:it not)",
    lambda danger: Apply(_escapes(1, *danger), THIS_TURN),
)
action(
    "{destruction}(often:once {duration} subject:{definite} can not)",
    lambda destroyed, until, card: Apply(_escapes(1, card, destroyed, ever=until != THIS_TURN), until),
)
statics(
    "destroyed(during:turn(each) subject:{noun}(the first that:{destruction}(would)) not)",
    lambda noun, destroyed: _escapes(1, All(noun), destroyed, shared=True),
)


statics(
    "destroyed(during:time(first that:destroyed(subject:{any such} would during:turn(each)))"
    " by:{threat} subject:it not)",
    lambda cards, destroyed: _escapes(1, cards, destroyed),
    order=1,
)


# In "the next time that monster would be", "that" is taken for the start of the clause.
danger("{destruction}(would subject:monster|target.!plural)", lambda destroyed: (Mention(), destroyed))
action(
    "also(during:time(next that:{danger}(during:turn(this))) 1:destroyed(subject:it not) 2:{action})",
    lambda danger, more: joined(Apply(_escapes(1, *danger), THIS_TURN), "also", more),
)
