"""Effects that a card has from others: granted, copied, bequeathed by its materials, or lent by the format.

Such a card plays by a playbook that has those effects too, for as long as the effects in force say so.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from duelhall.effects.actions import Equip
from duelhall.effects.conditions import And
from duelhall.effects.granting import CopyEffects, Eased, Grant
from duelhall.effects.script import Activated, Continuous, Effect, Limit, Plan
from duelhall.effects.selections import Choose
from duelhall.effects.summons import Inherited
from duelhall.effects.terms import kinds_in
from duelhall.engine.model.game import Game
from duelhall.engine.model.in_force import InForce
from duelhall.engine.model.playbook import Playbook
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.model.waiting import HEIR_OF
from duelhall.engine.query.evaluation import CONDITIONS, has_traits


def hand_out(game: Game, in_force: InForce) -> bool:
    """Gives each card the playbook that is due to it. True if that changed any."""
    lent, changed = game.rules.lent_effects(game), False
    heirs = _heirs(game) if game.waiting.bequeaths else ()
    given = (piece for _, _, pieces in (*in_force.all(Grant), *in_force.all(Eased)) for piece in pieces)
    for piece in {*game.waiting.borrowers, *lent, *heirs, *given}:
        in_force.depends_on.update((piece.id, "materials"))
        book = piece.book
        effects = lent.get(piece, book.own.script.effects)
        if piece.notes or (piece.place == "monsters" and "xyz" in piece.card.kinds):
            givers = (each.book.own for each in dict.fromkeys((*_given_by(game, piece), *_attached(game, piece))))
            effects += tuple(effect for giver in givers if giver is not book.own for _, effect in _bequests(giver))
        for grant, _ in in_force.on(piece, Grant):
            kept = (it for it in effects if not (grant.in_place and CopyEffects in kinds_in(it)))
            effects = (*kept, *grant.effects)
        for easing, _ in in_force.on(piece, Eased):
            effects = tuple(_eased(it, easing) if isinstance(it, Activated) else it for it in effects)
        if effects != book.script.effects:
            piece.book, changed = _with_effects(book.own, effects, tuple(map(id, effects))), True
    if changed:
        game.reindex()
    return changed


@lru_cache(maxsize=1024)
def _eased(effect: Activated, easing: Eased) -> Activated:
    if easing.any_grave:
        equips = Equip in kinds_in(effect) and any(on.event == "summoned" for on in effect.triggers)
        return replace(effect, plans=tuple(map(_from_any_grave, effect.plans))) if equips else effect
    if easing.quick:
        return replace(effect, kind="quick") if effect.kind == "ignition" else effect
    asked = effect.condition.conditions if isinstance(effect.condition, And) else (effect.condition,)
    if easing.waived not in asked:
        return effect
    return replace(effect, condition=And(tuple(it for it in asked if it and it != easing.waived)))


def _from_any_grave(plan: Plan) -> Plan:
    def widened(choice: Choose) -> Choose:
        in_the_grave = choice.cards.places == ("grave",)
        return replace(choice, cards=replace(choice.cards, whose="both")) if in_the_grave else choice

    if isinstance(equip := plan.action, Equip) and isinstance(equip.cards, Choose):
        return replace(plan, action=replace(equip, cards=widened(equip.cards)))
    return replace(plan, targets=tuple(map(widened, plan.targets)))


def _heirs(game: Game) -> Iterator[Piece]:
    """The monsters that have, or were made of, a material with effects to give."""
    for seat in game.state.seats:
        for material in seat.piles["materials"]:
            if material.host is not None and Inherited in material.book.kinds:
                yield game.state.pieces[material.host]
        for monster in seat.piles["monsters"]:
            if monster.made_of and monster.noted(HEIR_OF):
                yield monster


@lru_cache(maxsize=1024)
def _with_effects(own: Playbook, effects: tuple[Effect, ...], _identities: tuple[int, ...]) -> Playbook:
    """Equal effects of two cards are kept apart, since a bequest is known by its identity."""
    return own if effects == own.script.effects else Playbook(replace(own.script, effects=effects), own)


def printed_effects(game: Game, model: int) -> tuple[Activated | Continuous, ...]:
    """Not its materials or Summoning conditions, nor its activation as a card, nor a monster's effects as a Spell."""
    if model < 0:
        return ()
    script = game.state.pieces[model].book.own.script
    apart = ("spells",) if script.card.is_monster else ()
    return tuple(it for it in script.effects if isinstance(it, Activated | Continuous) and it.places != apart)


def bequeath(game: Game, heir: Piece, materials: Sequence[Piece]) -> None:
    """For a monster just Summoned with these materials."""
    for giver in materials:
        wills = (it for it in _bequests(giver.book.own) if not it[0].attached)
        in_place = (it for it in wills if giver.came_from == "monsters" or not it[0].from_field)
        effects = [effect for will, effect in in_place if has_traits(Use.of(game, giver), heir, will.monster)]
        # A limit by name is on the card that gives the effect.
        terms = (it for effect in effects for it in effect.walk())
        is_limited = any(
            (isinstance(it, Limit) and it.by_name) or (isinstance(it, Inherited) and it.once) for it in terms
        )
        key = f"bequeathed/{heir.controller}/{giver.card.name}"
        if effects and not (is_limited and key in game.state.used_this_turn):
            heir.note(HEIR_OF, giver.id)
            game.changed()
            if is_limited:
                game.state.used_this_turn[key] = 1


def _given_by(game: Game, heir: Piece) -> list[Piece]:
    return [game.state.pieces[int(number)] for number in heir.noted(HEIR_OF)]


def _attached(game: Game, heir: Piece) -> list[Piece]:
    return [each for each in game.pile(heir.controller, "materials") if each.host == heir.id]


@lru_cache(maxsize=256)
def _bequests(book: Playbook) -> list[tuple[Inherited, Effect]]:
    effects = book.script.effects if Inherited in book.kinds else ()
    return [(term, effect) for effect in effects for term in effect.walk() if isinstance(term, Inherited)]


@CONDITIONS.add
def _inherited(condition: Inherited, use: Use) -> bool:
    heir, game = use.piece, use.game
    if condition.attached and not has_traits(use, heir, condition.monster):
        return False
    givers = _attached(game, heir) if condition.attached else _given_by(game, heir)
    return any(will is condition for giver in givers for will, _ in _bequests(giver.book.own))
