"""Why a card moves, or damage is taken: a battle, an effect or a Summon."""

from duelhall.effects.chains import Resolving
from duelhall.effects.selections import All, Battler, This
from duelhall.effects.terms import Cards, Selection, SummonWay, Who
from duelhall.effects.traits import Among
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.events.layers import Events, layer, overlay
from duelhall.text.rewriting import without

BY_BATTLE = layer(tags=("by battle",))
BY_EFFECT = layer(tags=("by effect",))


agent = Meaning[Events]("agent", "a cause")
"""An effect, as whose it is and of which card."""
agent("effect([kind:card])", layer(), order=-1)
agent("effect(kind:{noun})", lambda noun: layer(other=All(noun)))
agent("effect(of:{described})", lambda card: layer(other=card), order=1)
agent("{agent}(activated)", lambda source: overlay(source, layer(other=All(Cards((Resolving(),))))), order=1)
agent("{agent}(of:{player})", lambda source, whose: overlay(source, layer(player=whose)))


@agent.case("effect(kind|of:{such}(of:{player}))")
def _of_a_players(noun: Cards, whose: Who) -> Events:
    return layer(other=None if noun == Cards() else All(noun), player=whose)


cause = Meaning[Events]("cause", "a cause")
cause("battle", BY_BATTLE)
cause("{~this effect}", layer(other=This(), no_tag=("by battle",)), order=1)
cause("{agent}", lambda source: overlay(BY_EFFECT, source))
cause("card([a] of:{player})", lambda whose: layer(player=whose))
cause("opponent", layer(player="opponent"))
cause(
    "or(<of:opponent 1:attack, 1:attack(of:opponent)> 2:{agent})",
    lambda source: overlay(
        layer(player="opponent"), layer(tags=("by battle", "attacked")) + overlay(BY_EFFECT, source)
    ),
)


cause(
    "battle(involving:{described})",
    lambda card: overlay(BY_BATTLE, layer(card=card) + layer(other=card)),
)


@cause.case("battle(with:{described})")
def _beaten_by(foe: Selection) -> Events:
    attacking = Among(Battler("attacker"))
    if isinstance(foe, All) and attacking in foe.cards.traits:
        return layer(tags=("by battle", "attacked"), other=All(without(foe.cards, attacking)))
    return layer(tags=("by battle",), other=foe)


@cause.case("or(1:{cause} 2:{cause})")
def _either_cause(these: Events, those: Events) -> Events:
    return layer(any_tag=("by battle", "by effect")) if these + those == BY_BATTLE + BY_EFFECT else these + those


def _for_a_summon(ways: tuple[SummonWay, ...], monster: Selection | None = None) -> Events:
    return tuple(on for way in ways for on in layer(tags=("material", way), other=monster))


as_material = Meaning[Events]("use as material")
as_material("material([a])", layer(tags=("material",)))
as_material("{use as material}({ways})", lambda used, ways: overlay(used, _for_a_summon(ways)))
as_material("{use as material}(for:{summon served})", overlay)

summon_served = Meaning[Events]("summon served")
summon_served("summon(way:{ways} [of:{described}])", _for_a_summon)
summon_served("{described}", lambda monster: layer(tags=("material",), other=monster))
