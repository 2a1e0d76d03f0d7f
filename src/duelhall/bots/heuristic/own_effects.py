"""What a monster's own text does when it arrives or battles, without being asked."""

from functools import lru_cache

from duelhall.bots.sight import Seen
from duelhall.effects.conditions import During, Is
from duelhall.effects.script import Activated, Continuous, Script
from duelhall.effects.selections import Battler, EventCard, Foe, Targets, This
from duelhall.effects.summary import summary
from duelhall.effects.summary.changes import Sending, StatChange
from duelhall.effects.terms import Cards, Stat
from duelhall.effects.traits import Among

_IT_ATTACKS = Is(Battler("attacker"), Cards((Among(This()),)))


@lru_cache(maxsize=4096)
def own_triggers(script: Script | None, event: str) -> tuple[Activated, ...]:
    return tuple(
        effect
        for effect in (script.effects if script else ())
        if isinstance(effect, Activated) and any(on.event == event and on.card == This() for on in effect.triggers)
    )


def battle_gain(monster: Seen, attacking: bool) -> int:
    """To the stat that it will battle with."""
    if monster.script is None or "no effects" in monster.qualities:
        return 0
    return _own_boosts(monster.script, "def" if monster.defending and not attacking else "atk")[attacking]


@lru_cache(maxsize=4096)
def _own_boosts(script: Script, stat: Stat) -> tuple[int, int]:
    """What a monster's text adds by itself in the Damage Step: when it is attacked, and when it attacks."""
    attacked = attacks = 0
    for effect in script.effects:
        terms = list(effect.walk())
        is_timed = any(isinstance(it, During) and "damage step" in it.times for it in terms)
        is_triggered = isinstance(effect, Activated) and effect.kind == "trigger" and _fires_in_battle(effect)
        if not (is_triggered or (is_timed and isinstance(effect, Continuous))):
            continue
        on_its_attack = _IT_ATTACKS in terms
        for boost in summary(effect).changes:
            if isinstance(boost, StatChange) and boost.bearing and boost.cards == This() and stat in boost.stats:
                amount = (-1 if boost.how == "loses" else 1) * (boost.amount if isinstance(boost.amount, int) else 0)
                # What hangs on the kind of foe is feared in the other's monster, and not counted on in one's own.
                attacks += amount * on_its_attack
                attacked += amount * (not on_its_attack)
    return attacked, attacks


def _fires_in_battle(effect: Activated) -> bool:
    return any(
        ("damage" in on.event and on.event != "damage" and "attacking" not in on.tags)
        or (on.event == "moved" and on.card == This() and "destroyed" in on.tags)
        for on in effect.triggers
    )


@lru_cache(maxsize=4096)
def strikes_back(script: Script) -> float:
    """The chance that a monster takes its attacker with it."""
    effects = (it for it in script.effects if isinstance(it, Activated) and _fires_in_battle(it))
    removals = (change for it in effects for change in summary(it).harms if isinstance(change, Sending))
    return 0.7 * any(isinstance(it.cards, Foe | EventCard | Battler | Targets) for it in removals)
