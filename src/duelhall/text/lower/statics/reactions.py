"""What a card that stays does by itself, with no chain: as an effect resolves, or as a phase begins."""

from typing import Any

from duelhall.effects.actions import Apply, Destroy, If, OneOf, PayLP, PlaceCounters
from duelhall.effects.amounts import LifePoints
from duelhall.effects.conditions import Compare
from duelhall.effects.selections import This
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import Action, Who
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning, Said
from duelhall.text.lower.events.layers import Events
from duelhall.text.lower.statics.standing import holding
from duelhall.text.phrases import Capped, Standing
from duelhall.text.rewriting import changed, is_this
from duelhall.text.unclear import Unclear

resolving = Meaning[int | None]("as it resolves")
"""With the most counters that the card can hold, which is said after it."""
resolving("when|right-after:resolve(<subject:it, subject:spell|card(that)> [aside:#number(max)])", lambda most: most)


@holding.case("{action}(each-time:{events} {as it resolves} [immediately])")
def _on_resolving(done: Action, events: Events, most: int | None) -> Standing:
    if most:
        if not isinstance(done, PlaceCounters):
            raise Unclear("only counters have a most")
        done = Capped(done, most)
    if any(on.event != "activated" for on in events):
        raise Unclear("nothing here resolves")
    return Standing(tuple(Reaction(changed(on, event="resolved"), done) for on in events))


@holding.case("{action}(after:{events}.fronted)", "{action}(after:{bygone}.fronted)")
def _from_then_on(done: Action, events: Events) -> Standing:
    if not isinstance(done, Apply) or not all(is_this(on.card) for on in events):
        raise Unclear("only something that lasts can follow “after”")
    return Standing(tuple(Reaction(on, done) for on in events))


# Upkeep


def _phase(name: Any, whose: Who | None) -> On:
    return On("phase", player=whose or "both", tags=(name.removesuffix("-phase"),))


upkeep = Meaning[Action]("upkeep", "a cost")
price = Meaning[Said]("price of staying", "a cost")
price("{cost+}([subject:you must])", lambda said: said)
ruin = Meaning[None]("ruin")
ruin("destroy([subject:you must] object:card(this))", None)
ruin("destroyed(subject:card(this))", None)


@upkeep.case("or(1:{price of staying} 2:{ruin})", "destroy(object:card(this) unless:{cost+}(subject:you))")
def _paid_or_destroyed(paid: Said, _: None = None) -> Action:
    ways = paid.meaning if isinstance(paid.meaning, OneOf) else OneOf((paid.meaning,), (paid.phrase.text,))
    return OneOf((*ways.actions, Destroy(This())), (*ways.labels, "destroy this card"))


@upkeep.case("or(1:{price of staying}(aside:be(subject:this not object:optional)) 2:{ruin})")
def _paid_if_able(paid: Said, _: None) -> Action:
    if not isinstance(paid.meaning, PayLP):
        raise Unclear("it is not clear when this cannot be paid")
    return If(Compare(LifePoints("you"), ">=", paid.meaning.amount), paid.meaning, Destroy(This()))


holding(
    "{upkeep}([often:once(per:turn)] during:{=standby-phase|end-phase}([each] [of:{player}]))",
    lambda choice, name, whose: Standing((Reaction(_phase(name, whose), choice),)),
)
