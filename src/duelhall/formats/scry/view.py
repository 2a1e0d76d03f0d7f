"""SCRY's own part of a view. None of it is secret."""

from duelhall.engine.model.game import Game
from duelhall.formats.scry.actions import phase_of
from duelhall.formats.scry.memory import memory
from duelhall.formats.scry.rules import Scry
from duelhall.formats.scry.shapes import OfferView, ScryView


def scry_view(game: Game, rules: Scry) -> ScryView:
    state, remembered, settings = game.state, memory(game), rules.settings
    seats = range(len(state.seats))
    totals = [sum(state.seats[mate].lp for mate in rules.side_of(game, seat)) for seat in seats]
    sides = {tuple(rules.side_of(game, seat)): totals[seat] for seat in seats}
    question = game.question
    return ScryView(
        turns=settings.turns,
        opener=remembered.opener,
        in_actions=state.phase in ("main1", "battle", "main2") and state.outcome is None,
        point=remembered.point,
        phases=[phase_of(game, seat) for seat in seats],
        ranks=[1 + sum(other > total for other in sides.values()) for total in totals],
        allies=list(remembered.allies),
        parting=list(remembered.parting),
        offer=OfferView(state.acting, question.seat) if question and question.purpose == "alliance" else None,
        teams=settings.teams == "on",
        orichalcos=settings.orichalcos == "on",
    )
