"""How a card fares in a Horde. This foretells formats/solitaire/judging.py, by the same `bearing` of each action."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from duelhall.cards.card import Card
from duelhall.effects import actions
from duelhall.effects.conditions import During
from duelhall.effects.script import Activated, Continuous, Plan, Script
from duelhall.effects.selections import All, Choose, Extreme, Targets, This
from duelhall.effects.terms import FIELD, Action, Cards, Selection, Term
from duelhall.effects.triggers import On
from duelhall.formats.solitaire import bearing
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.trap_monsters import as_horde_card
from duelhall.text import compile_card

Snag = Literal["stays", "assisted", "timing", "shield", "summon", "cost", "materials", "hand", "idle", "decision"]

REASONS: dict[Snag, str] = {
    "stays": "It would have to stay on the field, so it just goes to the GY.",
    "assisted": "It is assisted: the Horde's turn pauses for you to carry it out.",
    "timing": "It has a timing requirement, and the Horde can only activate it as it comes up.",
    "shield": "It has a timing requirement: it answers an attack, so it goes off only as a Shield.",
    "summon": "An effect waits for a kind of Summon that the Horde never makes.",
    "cost": "An effect has a cost that the Horde never pays, unless you waive it.",
    "materials": "An effect needs Xyz materials, and under these settings it gets none.",
    "hand": "An effect needs a hand or an Extra Deck, and the Horde has neither.",
    "idle": "An effect only draws or gains LP, which does nothing for the Horde.",
    "decision": "An effect needs a decision, and the Horde makes none.",
}

_NEVER_MADE = {"normal", "tribute", "ritual", "fusion", "synchro", "xyz", "pendulum", "link"}
_NOT_ITS_PLACES = {"hand", "extra"}
_BY_CHOICE = (
    actions.OneOf, actions.FusionSummon, actions.RitualSummon, actions.SummonWithMaterials, actions.NormalSummon,
    actions.SwapControl, actions.SetCard,
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Fit:
    snags: tuple[Snag, ...]
    working: tuple[Activated | Continuous, ...]
    """The effects that the Horde does use."""

    @property
    def reason(self) -> str:
        """Why it is a poor fit; empty if it is not."""
        return " ".join(REASONS[snag] for snag in self.snags)


def in_horde(card: Card) -> Script:
    return as_horde_card(compile_card(card))


def fit(card: Card, settings: Settings) -> Fit:
    script = in_horde(card)
    if not script.card.is_monster and _stays(script):
        return Fit(("stays",), ())
    snags: list[Snag] = [] if script.automatic else ["assisted"]
    working: list[Activated | Continuous] = []
    for effect in script.effects:
        # A Pendulum Effect needs a Pendulum Zone, where no card of the Horde's ever goes.
        if not isinstance(effect, Activated | Continuous) or (script.card.is_monster and effect.places == ("spells",)):
            continue
        if effect.places and set(effect.places) <= _NOT_ITS_PLACES:
            snags.append("hand")
        elif isinstance(effect, Activated) and (snag := _snag(card, effect, settings)):
            snags.append(snag)
        else:
            working.append(effect)
    return Fit(tuple(dict.fromkeys(snags)), tuple(working))


def strikes(effect: Activated | Continuous) -> bool:
    """Whether the player will feel it: it hurts them or their field, or strengthens the Horde's."""
    if isinstance(effect, Continuous):
        return any(_strikes(Plan(), actions.Apply((static,))) for static in effect.statics)
    return any(_strikes(plan, part) for plan in effect.plans for part in bearing.parts(plan.action))


def _strikes(plan: Plan, part: Action) -> bool:
    if (touched := bearing.on_cards(part)) is None:
        is_felt = isinstance(part, (actions.Damage, actions.SummonTokens, actions.Apply, *bearing.ANSWERS))
        return is_felt and bearing.is_good_for_its_player(part)
    for selection, how in ((it, how) for cards, how in touched for it in named(plan, cards)):
        cards = described(selection)
        if how == "helps":
            if not isinstance(part, actions.PlaceCounters) and not (cards and cards.whose == "opponent"):
                return True
        elif cards and cards.whose != "you" and not {*FIELD, "hand"}.isdisjoint(cards.places):
            return True
    return False


def has_a_cost(card: Card) -> bool:
    """Whether there is anything for `waived_costs` to waive."""
    return any(plan.cost for it in in_horde(card).effects if isinstance(it, Activated) for plan in it.plans)


def _stays(script: Script) -> bool:
    equips = any(isinstance(term, actions.Equip) for effect in script.effects for term in effect.walk())
    lingers = any(isinstance(effect, Continuous) and "spells" in effect.places for effect in script.effects)
    return not script.card.kinds.isdisjoint({"continuous", "field", "equip"}) or (lingers and not equips)


def _snag(card: Card, effect: Activated, settings: Settings) -> Snag | None:
    if effect.triggers and all(map(_awaits_a_summon_never_made, effect.triggers)):
        return "summon"
    snags = [_plan_snag(card, effect, plan, settings) for plan in effect.plans]
    if effect.kind != "card":
        return snags[0] if all(snags) else None
    # A Spell or Trap goes off whether or not it helps, but only if none of its plans has a real cost.
    if "cost" in snags:
        return "cost"
    if effect.triggers:
        return "shield" if any(on.event == "attack" for on in effect.triggers) else "timing"
    if effect.condition and any(
        isinstance(term, During) and _not_its_main_phase(term) for term in effect.condition.walk()
    ):
        return "timing"
    return "decision" if len(snags) > 1 else snags[0]


def _not_its_main_phase(during: During) -> bool:
    return during.whose == "opponent" or bool(during.times and "main1" not in during.times)


def _awaits_a_summon_never_made(on: On) -> bool:
    is_its_own = on.card == This() or on.player == "you"
    never = not _NEVER_MADE.isdisjoint(on.tags) or bool(on.any_tag and _NEVER_MADE.issuperset(on.any_tag))
    return never and (is_its_own if on.event == "summoned" else on.card == This())


def _plan_snag(card: Card, effect: Activated, plan: Plan, settings: Settings) -> Snag | None:
    cost = None if settings.waives(card.name) else plan.cost
    parts = list(bearing.parts(plan.action))
    if effect.optional and not bearing.has_no_downside(cost):
        return "cost"
    has_materials = "xyz" in card.kinds and (settings.xyz_materials != "none" or settings.xyz_leftovers == "on")
    if not has_materials and any(isinstance(it, actions.Detach) and it.holder == This() for it in bearing.parts(cost)):
        return "materials"
    if any(_is_never_there(term) for term in (*plan.targets, *parts, *bearing.parts(cost))):
        return "hand"
    if parts and all(isinstance(part, actions.Draw | actions.GainLP) and part.player == "you" for part in parts):
        return "idle"
    if effect.kind == "card":
        needs_choice = any(isinstance(term, _BY_CHOICE) for term in plan.walk())
        return "decision" if needs_choice or any(map(_picks_blindly, parts)) else None
    if effect.optional and not (parts and all(_can_only_help(effect, plan, part) for part in parts)):
        return "decision"
    return None


def _is_never_there(term: Term) -> bool:
    if isinstance(term, actions.By):
        return False
    chosen = term if isinstance(term, Choose) else getattr(term, "cards", None)
    cards = chosen.cards if isinstance(chosen, Choose) else None
    return bool(cards and cards.whose == "you" and cards.places and set(cards.places) <= _NOT_ITS_PLACES)


def _picks_blindly(part: Action) -> bool:
    """It cannot tell whom the action helps, so it would pick at random."""
    if isinstance(part, actions.By) or bearing.on_cards(part) is not None:
        return False
    return any(isinstance(term, Targets) for term in part.walk()) and not bearing.is_good_for_its_player(part)


def _can_only_help(effect: Activated, plan: Plan, part: Action) -> bool:
    if (touched := bearing.on_cards(part)) is None:
        return bearing.is_good_for_its_player(part)
    if isinstance(part, actions.SpecialSummon):
        return part.to == "you"
    return not any(_is_the_wrong_side(effect, it, how) for cards, how in touched for it in named(plan, cards))


def named(plan: Plan, cards: Selection) -> Iterator[Selection]:
    """A selection, with targets replaced by how they are chosen."""
    if isinstance(cards, Targets):
        yield from plan.targets if cards.index is None else plan.targets[cards.index : cards.index + 1]
    else:
        yield cards


def described(selection: Selection) -> Cards | None:
    return selection.cards if isinstance(selection, All | Choose | Extreme) else None


def _is_the_wrong_side(effect: Activated, selection: Selection, how: bearing.Bearing) -> bool:
    if selection == This():
        has_left = any(on.event == "moved" and on.card == This() for on in effect.triggers)
        return how == "harms" and "monsters" in effect.places and not has_left
    if not (cards := described(selection)):
        return False
    if how == "helps":
        return cards.whose == "opponent"
    on_the_field = bool(cards.places) and set(cards.places) <= set(FIELD)
    return on_the_field and cards.whose == "you"
