"""Lasting rules that wait for, or forbid, something that a Horde never does."""

from duelhall.builder.foe import Foe
from duelhall.effects import chains
from duelhall.effects.selections import All, Each
from duelhall.effects.statics import Amend, Prohibit, Reaction, Replace
from duelhall.effects.summary import outcome_of
from duelhall.effects.summary.changes import Change
from duelhall.effects.summary.groups import changes_in
from duelhall.effects.summary.references import described
from duelhall.effects.terms import Static, Term
from duelhall.effects.triggers import On


def idle_changes(effect: Term, foe: Foe) -> set[Change]:
    """Those of its summary that come only from such rules."""
    found: dict[bool, set[Change]] = {True: set(), False: set()}
    for static in (it for it in effect.walk() if isinstance(it, Static)):
        found[is_idle(static, foe)].update(changes_in(outcome_of(static)))
    return found[True] - found[False]


def is_idle(static: Static, foe: Foe) -> bool:
    match static:
        case chains.MustBeSetFirst(cards):
            return not foe.activates(*cards.traits)
        case chains.ActivationLimit(player, cards):
            return player != "you" and not foe.activates(*cards.traits)
        case chains.OpenHand("opponent"):
            return True
        case Prohibit(On("damage", player="you") as on) | Replace(On("damage", player="you") as on, Amend()):
            return "by effect" in on.tags and not foe.burns
        case Prohibit(on, All(held)) if "tributed" in on.tags and held.whose != "you":
            return not foe.does(on)
        case Prohibit(on, guarded) if guarded:
            return _is_the_hordes_effect(on) and not foe.has_effects
        case Prohibit(on) | chains.NoResponse(on) | chains.ActivationCost(on) | chains.BeforeResolving(on):
            return on.player != "you" and not foe.does(on)
        # Its player's own cards may set off any other.
        case Reaction(on):
            return on.player == "opponent" and not foe.does(on)
    return False


def _is_the_hordes_effect(on: On) -> bool:
    source = described(on.other) if on.other else None
    is_an_effect = on.event in ("targeted", "affected") or "by effect" in on.tags
    return on.card == Each() and is_an_effect and "opponent" in (on.player, source and source.whose)
