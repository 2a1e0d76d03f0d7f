"""Lists whose bullets have headings: what the list goes by, and what each heading asks."""

from duelhall.effects.conditions import And, Compare, During, Is, Not
from duelhall.effects.selections import EventCard, MaterialsOf, This
from duelhall.effects.summons import MadeOf
from duelhall.effects.terms import Cards, Condition
from duelhall.effects.traits import Among, Non, Showing, SummonedBy
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action
from duelhall.text.lower.nouns.adjectives import as_trait
from duelhall.text.phrases import Basis, Bullets, Mention, Subject, ThatAmount
from duelhall.text.rewriting import ANYWHERE, changed
from duelhall.text.unclear import Unclear

basis = Meaning[Basis]("basis", "something to go by")
basis("{amount}", lambda amount: Basis(number=amount), order=1)
basis("whose-turn-it-is", Basis())
basis("{=controller|owner}(of:{definite})", lambda word, card: Basis(card=card, by_owner=word == "owner"))
basis("where-it-was-special-summoned-from", Basis(among=Cards((Among(EventCard()),), ("monsters",))))
basis("material(the that:used)", Basis(among=Cards((Among(MadeOf(This())),), (*ANYWHERE, "materials"))), order=-1)
basis("attribute|position|type|card-type(of:{definite})", lambda card: Basis(card=card))
basis("{definite}", lambda card: Basis(card=card), order=3)
basis("{variety}", lambda it: Basis(among=_those_there(it.cards.cards)), order=3)
basis("attribute|type|card-type|name([original] of:{cards judged})", lambda among: Basis(among=among), order=2)

judged = Meaning[Cards]("cards judged", "cards")
judged("material(of:{definite} attached)", lambda it: Cards((Among(MaterialsOf(it)),), ("materials",)))
judged("{made of}([the])", lambda made: Cards((Among(made),), ANYWHERE))
judged("{noun}([the] {done})", lambda noun, what: Cards((Among(Mention(noun, plural=True, done=what)),), ANYWHERE))


@judged.case("{noun}([the])", order=1)
def _those_there(noun: Cards) -> Cards:
    if not noun.places:
        raise Unclear("it does not say where the cards are")
    return noun


heading = Meaning[Condition]("heading", "a condition")
"""Before the colon of a bullet. `ThatAmount` and `Subject` stand for what the list goes by."""
heading("sentence(heading:{bound})", lambda bound: Compare(ThatAmount(), *bound))
heading("sentence(heading:counter(count:{bound}))", lambda bound: Compare(ThatAmount(), *bound))
heading("sentence(heading:{quality})", lambda trait: Is(Subject(), Cards((trait,))))
heading(
    "sentence(heading:{noun}(only))",
    lambda noun: And((Is(Subject(), noun), Not(Is(Subject(), Cards((Non(as_trait(noun)),)))))),
)
heading(
    "sentence(heading:monster(both and(1:{quality} 2:{quality})))",
    lambda *sorts: And(tuple(Is(Subject(), Cards((it,))) for it in sorts)),
)
heading("sentence(heading:{area})", lambda it: Is(Subject(), Cards((SummonedBy(("special",), it.places),))), order=3)
heading("sentence(heading:{noun})", lambda noun: Is(Subject(), noun), order=2)
heading(
    "sentence(heading:{position})",
    lambda side: Is(Subject(), Cards((Showing("attack" if side == "attack" else "defense"),))),
    order=1,
)
heading(
    "sentence(<during:turn(of:{player}), heading:one(of:{player})>)",
    lambda whose: During((), whose),
)
heading("sentence(heading:{=you|opponent})", lambda who: Is(Subject(), Cards(whose=who)))
heading("sentence(while:{being})", lambda state: Is(This(), state))

headed = Meaning[Bullets]("headed list", "a list of effects")
headed("activate(object:{listed}([some:1]))", lambda _: Bullets(on_activation=True))
headed("apply(object:{listed})", lambda _: Bullets(on_activation=False))
headed("apply(object:{listed} in-sequence)", lambda _: Bullets(on_activation=False, every="after that"))
headed(
    "apply(object:{listed}(any) in-sequence)",
    lambda _: Bullets(on_activation=False, every="after that", each_optional=True),
)
action("{headed list}(based-on:{basis})", lambda it, basis: _going_by(it, basis))


def _going_by(listing: Bullets, basis: Basis) -> Bullets:
    """Whose turn it is cannot change before the effect resolves, so it is chosen at once."""
    return changed(listing, basis=basis, on_activation=listing.on_activation or basis == Basis())


not_again = Meaning[None]("not the same again")
not_again("apply([but] subject:you can not object:effect(that same of:#name) again during:turn(this))", lambda _: None)


@action.case(
    "apply(object:{listed}(some:1) aside:{not the same again})",
    "but(1:apply(object:{listed}(some:1)) 2:{not the same again})",
)
def _each_once(*_: object) -> Bullets:
    return Bullets(on_activation=False, each_once=True)
