"""Trigger Effects in a hand. No one else can know of them, so they are used when their player could respond."""

from duelhall.effects.actions import summons_this_card
from duelhall.engine.model.game import Game
from duelhall.engine.model.use import Use
from duelhall.engine.query.event_patterns import fitting


def is_private(use: Use) -> bool:
    return use.piece.place == "hand" and use.ability is not None and use.ability.effect.optional


def of_late_arrivals(game: Game) -> list[Use]:
    """A card that has come to a hand can still answer what happened earlier in that chain."""
    uses = []
    for at, arrival in enumerate(game.timing):
        if arrival.destination == "hand" and arrival.card is not None:
            piece = game.state.pieces[arrival.card]
            for ability in piece.book.triggers if piece.life == arrival.card_life else ():
                if "hand" in ability.effect.places and ability.effect.optional and not ability.awaits_itself:
                    earlier = [it for it in game.timing[:at] if it.card != piece.id and it.kind != "phase"]
                    use = Use.of(game, piece, ability)
                    use.events = fitting(use, ability.effect.triggers, earlier)
                    uses += [use] if use.events else []
    return uses


def may_join(use: Use) -> bool:
    """Not on top of a Counter Trap; and of those that Summon their own monster, one for each player on a chain."""
    chain = use.game.chain
    if chain and chain[-1].ability and chain[-1].ability.speed > 2:
        return False
    rivals = (link for link in chain if link.seat == use.seat)
    return not _summons_itself(use) or not any(_summons_itself(it) and _was_in_the_hand(it) for it in rivals)


def _summons_itself(use: Use) -> bool:
    effect = use.ability.effect if use.ability else None
    return effect is not None and effect.kind == "trigger" and summons_this_card(effect)


def _was_in_the_hand(link: Use) -> bool:
    return any(event.before and event.before.place == "hand" for event in link.announcement)
