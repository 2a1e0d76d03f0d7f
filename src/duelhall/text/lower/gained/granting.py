"""Effects that a card gains on a condition, or that pass to the monster that it is material for."""

from duelhall.effects.conditions import Compare, Exists, Is
from duelhall.effects.selections import This
from duelhall.effects.summons import Inherited
from duelhall.effects.terms import Cards, Condition, SummonWay
from duelhall.effects.traits import SummonedBy
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.statements import statement
from duelhall.text.lower.statics.subjects import said_of
from duelhall.text.phrases import Granting, Standing, ThatAmount
from duelhall.text.rewriting import changed, merge

gaining = Meaning[None]("gaining")
gaining("gain([<subject:it, subject:card|monster(this)>] object:effect([this|these|following]))", None)

statement("{gaining}({proviso})", lambda _, condition: Granting(condition))
statement("{gaining}(based-on:{amount})", lambda _, amount: Granting(by_number=amount))
statement(
    "{gaining}(while:exist(subject:{noun}(a with:attribute|type(following))))",
    lambda _, noun: Granting(among=noun),
    order=-1,
)

heading = Meaning[Condition]("heading", "a condition")
"""Before the colon of a bullet that is gained. `ThatAmount` stands for the number that the list goes by."""
heading("sentence(heading:#number(or-more))", lambda least: Compare(ThatAmount(), ">=", least))
heading("sentence(heading:{quality})", lambda trait: Exists(Cards((trait,))))
heading("sentence(while:{being})", lambda state: Is(This(), state))

# From a material

this_material = Meaning[Inherited]("this material")
this_material("card(this [on:{=field}])", lambda there: Inherited(Cards(), from_field=bool(there)))

making = Meaning[Inherited]("making")
"""A clause about the monster."""
making("use(past object:{this material} as:{any material})", lambda heir, _: heir)
making("have(object:card(this) as:{any material})", lambda _: Inherited(Cards(), attached=True))


@making.case("summoned(past [way:{ways}] using:{this material} as:{any material})")
def _summoned_with(ways: tuple[SummonWay, ...] | None, heir: Inherited, _: object) -> Inherited:
    return changed(heir, monster=Cards((SummonedBy(ways),))) if ways else heir


inheritor = Meaning[Inherited]("heir")
inheritor("{noun}(a that:{making})", lambda noun, heir: changed(heir, monster=merge(noun, heir.monster)))

statement("gain(subject:{heir} object:{listed})", lambda heir, _: Granting(heir))
statement("{predicate}(subject:{heir})", lambda said, heir: Standing(said_of(said, This()), (heir,)))
