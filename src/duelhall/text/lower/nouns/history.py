"""What has befallen a card, and whose it is: "that was Special Summoned from the GY", "that you own"."""

from functools import reduce

from duelhall.effects.battle import JustSummoned
from duelhall.effects.selections import All
from duelhall.effects.summons import SummonedThrough, ThisWay
from duelhall.effects.terms import Cards, SummonWay, Trait
from duelhall.effects.traits import InZone, LastMoved, OwnedBy, SummonedBy
from duelhall.effects.triggers import On
from duelhall.text.lower.events.layers import overlay
from duelhall.text.lower.meanings import definite, qualifier
from duelhall.text.lower.nouns.adjectives import any_of, having
from duelhall.text.lower.nouns.relatives import relative
from duelhall.text.phrases import Appropriate, Touched
from duelhall.text.rewriting import ANYWHERE, changed, merge
from duelhall.text.unclear import Unclear


@relative.case("summoned([past] way:{ways} from:{area})")
def _summoned_from(ways: tuple[SummonWay, ...], place: Cards) -> Cards:
    if place.traits not in ((), (InZone("spell & trap"),)) or place.whose != "both":
        raise Unclear("a monster remembers only the kind of place that it came from")
    return having(SummonedBy(ways, place.places))


relative(
    "summoned([past] way:special by:effect(of:{noun}([a])))",
    lambda cause: having(SummonedBy(("special",)), SummonedThrough(cause)),
    order=1,
)
relative("summoned([past] this-way)", having(ThisWay()))
relative("summoned([past] [way:{ways}] during:turn(this))", lambda ways: having(JustSummoned(ways or ())))


@relative.case("{move}([past] [to:there] during:turn(this))", order=1)
def _moved_this_turn(moves: tuple[On, ...]) -> Cards:
    """It is still where it went."""
    if all("destroyed" in on.tags and on.origins == ("grave",) for on in moves):  # That is where it is taken from.
        moves = tuple(changed(on, origins=(), destinations=on.origins) for on in moves)
    traits: list[Trait] = [LastMoved(on, this_turn=True) for on in moves]
    return Cards((reduce(any_of, traits),), tuple(dict.fromkeys(place for on in moves for place in on.destinations)))


@relative.case("and(1:{move}([past]) 2:{move}([past] [to:there] during:turn(this)))")
def _moved_so_this_turn(how: tuple[On, ...], where_to: tuple[On, ...]) -> Cards:
    moves = overlay(how, where_to)
    whose = moves[0].card.cards.whose if isinstance(moves[0].card, All) else "both"
    return merge(_moved_this_turn(tuple(changed(on, card=None) for on in moves)), Cards(whose=whose))


relative("own(subject:{player})", lambda who: having(OwnedBy(who)))
relative("owned(by:{player})", lambda who: having(OwnedBy(who)))
qualifier("in:possession(of:{=you|opponent})", lambda who: Cards((), ANYWHERE, who))
qualifier("appropriate", having(Appropriate()))
definite("{noun}(the that:equip(subject:you past))", lambda _: Touched())
