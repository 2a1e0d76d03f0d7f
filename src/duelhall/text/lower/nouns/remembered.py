"""Cards and amounts that are known by what went before."""

from duelhall.effects.amounts import CountersOn, StatOf, Whichever
from duelhall.effects.selections import All, Equipped
from duelhall.effects.terms import Amount, Cards, Selection
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import amount, area, definite
from duelhall.text.lower.nouns.amounts import counted
from duelhall.text.lower.nouns.choices import every
from duelhall.text.phrases import Currently
from duelhall.text.unclear import Unclear

definite("monster(the that:equipped(subject:card(this) past to:which))", Equipped())
definite("monster(the that:equipped(past with:card(this)))", Equipped())
counted("material(that:have(subject:{definite} past))", lambda card: CountersOn(None, card))

# An effect in the GY must have been there for its event in any case, and one in the hand need not.
its_event = Meaning[None]("its event")
its_event("{bygone}", lambda _: None)
its_event("tribute(subject:you past)", None)
its_event("resolve(subject:summon past)", None)
area("gy([of:you] if:be(subject:it past to:there when:{its event}))", lambda _: Cards(places=("grave",)))
area("hand(of:{player} entire)", lambda whose: Cards((), ("hand",), whose))


@amount.case("or(1:atk 2:def whichever:{=higher|lower} of:{definite} [{=original}])")
def _whichever(which: str, card: Selection, original: str | None) -> Amount:
    return Whichever(StatOf("atk", card, bool(original)), StatOf("def", card, bool(original)), which == "higher")


@every.case("{noun}(the)", order=1)
def _those_there_now(noun: Cards) -> Selection:
    if Currently() not in noun.traits:
        raise Unclear("it is not clear which cards these are")
    return All(noun)
