"""Destruction that a card escapes only so many times."""

from duelhall.effects.actions import Apply
from duelhall.effects.selections import All
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Selection
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.events.layers import Events
from duelhall.text.lower.meanings import action, statics
from duelhall.text.lower.statics.subjects import SUBJECT, Statics, said_of
from duelhall.text.rewriting import changed, each_changed


def _escapes(times: int, cards: Selection, destroyed: Events) -> Statics:
    return said_of(tuple(Prohibit(on, SUBJECT, times) for on in destroyed), cards)


Danger = tuple[Selection, Events]
danger = Meaning[Danger]("danger", "“would be destroyed”")
danger("{destruction}(would subject:{any such})", lambda destroyed, cards: (cards, destroyed))
danger(
    "{destruction}(would subject:{just one})",
    lambda destroyed, noun: (All(noun), tuple(changed(on, alone=True) for on in destroyed)),
)

statics(
    "{destruction}(often:{how often}(per:turn) subject:{subject} can not)",
    lambda destroyed, times, cards: _escapes(times, cards, destroyed),
)
statics("destroyed(often:{how often}(per:turn) if:{danger} subject:it not)", lambda times, it: _escapes(times, *it))

escape = Meaning[Statics]("escape")
"""It does not yet say when the count begins again."""
escape("destroyed(during:time(first that:{danger}) subject:it not)", lambda danger: _escapes(1, *danger))
escape("{destruction}(often:once subject:{definite} can not)", lambda ways, card: _escapes(1, card, ways))
escape(
    "destroyed(subject:{noun}(the first that:{destruction}(would)) not)",
    lambda noun, destroyed: each_changed(_escapes(1, All(noun), destroyed), shared=True),
)

statics("{escape}", lambda said: each_changed(said, ever=True), order=1)
statics("{escape}(during:turn(each))", lambda said: said)
statics("{escape}(often:once(<per:turn, per:{period}>))", lambda it, time: each_changed(it, shared=True, during=time))
action("{escape}({duration})", lambda said, until: Apply(each_changed(said, ever=until != THIS_TURN), until))
