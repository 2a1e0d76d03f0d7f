"""A plan's steps: naming an answer in one game, and finding it again in another."""

from collections.abc import Iterable, Sequence
from zlib import crc32

from duelhall.bots.heuristic.bot import move_of
from duelhall.bots.notes import Move, Pick, Step
from duelhall.bots.sight import Ask, Offer, Sight
from duelhall.effects.summary import changes, summary

UNFORESEEN = "unforeseen"
"""The purpose of a step that hangs on cards that have yet to be drawn, so that no real question matches it."""
END = "end"
"""That of a plan's last step, whose picks are the monsters that it ends on."""
_FOR_A_BATTLE = changes.StatChange | changes.CardQuality | changes.PlayerQuality | changes.Turning


def pick_of(offer: Offer, seat: int) -> Pick:
    if (card := offer.card) is None:
        return Pick(offer.verb, "", "", offer.seat == seat, "" if offer.seat is None else str(offer.seat), offer.value)
    name = card.script.card.name if card.script else ""
    lies = f"{card.controller} {card.face_up:d}{card.defending:d} {card.atk}/{card.level}"
    return Pick(offer.verb, name, card.place, card.controller == seat, lies, offer.value)


def number_step(purpose: str, number: int) -> Step:
    return Step(purpose, (Pick("number", "", "", False, "", number),))


def last_step(monsters: Iterable[str], expects: int) -> Step:
    return Step(END, tuple(Pick("card", name, "monsters", True, "", "") for name in monsters), expects)


def is_planned(offer: Offer) -> bool:
    """Of a move. Setting Spells and Traps, changing positions and moving on are left until the plan is over."""
    card = offer.card
    if card is None or card.script is None or offer.verb == "attack":
        return False
    if offer.verb == "position":
        return not card.face_up
    return offer.verb != "set" or (card.script.card.is_monster and not offer.value)


def is_a_window(ask: Ask) -> bool:
    """A plan passes in those that it has no step for, unless another player has done something."""
    return ask.kind == "chain" and not ask.least and ask.purpose != "trigger"


def is_answering(sight: Sight) -> bool:
    return bool(sight.chain) and sight.chain[-1].seat != sight.seat


def checksum(picks: Iterable[Pick]) -> int:
    return crc32(repr(sorted({(it.verb, it.card, it.place) for it in picks if it.card})).encode())


def recall(step: Step, ask: Ask, sight: Sight) -> Sequence[int] | None:
    """The step as an answer to this question, if it is one."""
    if step.purpose != ask.purpose:
        return None
    if ask.kind == "number":
        return [int(it.value) for it in step.picks if ask.least <= int(it.value) <= ask.most] or None
    open_ = {index: pick_of(offer, sight.seat) for index, offer in ask.offers.items()}
    found: list[int] = []
    for pick in step.picks:
        found += [index for index in open_ if open_[index] == pick and index not in found][:1]
    return found if len(found) == len(step.picks) and ask.least <= len(found) <= ask.most else None


def is_as_expected(step: Step, ask: Ask, sight: Sight) -> bool:
    """A card that was drawn, or another player's response, shows in the moves that are open."""
    return ask.kind != "move" or step.expects == checksum(pick_of(it, sight.seat) for it in ask.offers.values())


def plays_open(ask: Ask) -> frozenset[Move]:
    """What a plan that ends here has chosen to do without."""
    return frozenset(move_of(offer) for offer in ask.offers.values() if is_planned(offer))


def can_wait(offer: Offer) -> bool:
    """Until an attack shows whether it is needed: it answers nothing, and moves no card."""
    effect = offer.effect and offer.effect.effect
    if not effect or effect.triggers:
        return False
    return all(isinstance(it, _FOR_A_BATTLE) for it in summary(effect).changes)


def distinct(ask: Ask, indexes: Sequence[int]) -> list[int]:
    """Leaves out a second copy of a card, and a second hidden card that lies as the first does."""
    first: dict[object, int] = {}
    for index in indexes:
        offer, card = ask.offers[index], ask.offers[index].card
        lies = card and (card.controller, card.place, card.face_up, card.defending, card.atk)
        first.setdefault((move_of(offer), offer.seat, lies), index)
    return list(first.values())
