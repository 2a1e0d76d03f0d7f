"""The stats of cards that have gone, and of several cards at once."""

from duelhall.effects.amounts import Plus, StatOf
from duelhall.effects.columns import InZoneOf
from duelhall.effects.terms import Amount, Cards, Selection
from duelhall.text.lower.meanings import amount, area
from duelhall.text.lower.nouns.totals import many
from duelhall.text.phrases import Mention

many("{noun}.plural({done})", lambda noun, what: Mention(noun, plural=True, done=what), order=2)


@amount.case("and|/(total 1:atk 2:def of:{many})")
def _both_added(cards: Selection) -> Amount:
    return Plus(StatOf("atk", cards), StatOf("def", cards))


area("zone(that:be(subject:{landmark} past in:which))", lambda it: Cards((InZoneOf(it),), ("monsters",), "you"))
