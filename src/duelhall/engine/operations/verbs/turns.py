"""Verbs that change the turn itself, or count turns."""

from duelhall.effects.turns import EndMainPhase, EndTurn, GiveUpDraw, Skip, Tally
from duelhall.engine.model.questions import Flow, nothing
from duelhall.engine.model.state import WAITING_BATTLE
from duelhall.engine.model.use import Use
from duelhall.engine.operations.performing import Verb, verb
from duelhall.engine.operations.skipping import has_normal_draw, is_due


@verb(Skip)
class Skipping(Verb[Skip]):
    def perform(self, use: Use, action: Skip) -> Flow[bool]:
        state = use.game.state
        to_come = action.phase == "battle" and not action.next_turn and state.phase in ("draw", "standby", "main1")
        for seat in use.players(action.player):
            player = state.seats[seat]
            skip = (WAITING_BATTLE if action.waits else action.phase, state.turn + (not to_come))
            # Skips overlap: those still waiting count towards it, but not one that this turn uses up.
            is_used = not to_come and use.game.rules.is_turn_of(use.game, seat) and is_due(use.game, seat, skip[0])
            waiting = sum(phase == skip[0] for phase, _ in player.skips) - is_used
            player.skips += (skip,) * (action.count - waiting)
        use.game.changed()
        return nothing(True)


@verb(EndTurn)
class CuttingShort(Verb[EndTurn]):
    def possible(self, use: Use, action: EndTurn) -> bool:
        return use.game.state.phase != "end"

    def perform(self, use: Use, action: EndTurn) -> Flow[bool]:
        game, state = use.game, use.game.state
        if worked := self.possible(use, action):
            if not is_due(game, state.acting, "turn"):  # A second would take the next turn too.
                state.seats[state.acting].skips += (("turn", state.turn),)
            game.changed()
            if game.battle and not game.battle.in_damage_step:
                game.battle.stopped = True
            game.tell("note", use.seat, "{0} ends the turn.", use.piece)
        return nothing(worked)


@verb(EndMainPhase)
class EndingMainPhase(Verb[EndMainPhase]):
    def perform(self, use: Use, action: EndMainPhase) -> Flow[bool]:
        game, state = use.game, use.game.state
        if worked := state.phase in ("main1", "main2") and not is_due(game, state.acting, state.phase):
            state.seats[state.acting].skips += ((state.phase, state.turn),)
            game.changed()
            game.tell("note", use.seat, "{0} ends the Main Phase.", use.piece)
        return nothing(worked)


@verb(GiveUpDraw)
class GivingUpTheDraw(Verb[GiveUpDraw]):
    def possible(self, use: Use, action: GiveUpDraw) -> bool:
        game = use.game
        return (
            game.rules.draws(game, use.seat) and has_normal_draw(game, use.seat) and bool(game.pile(use.seat, "deck"))
        )

    def perform(self, use: Use, action: GiveUpDraw) -> Flow[bool]:
        if worked := self.possible(use, action):
            state = use.game.state
            state.used_this_turn[f"draw given up/{use.seat}"] = 1
            use.game.tell("note", use.seat, "{0} takes the place of the normal draw.", use.piece)
        return nothing(worked)


@verb(Tally)
class Tallying(Verb[Tally]):
    def perform(self, use: Use, action: Tally) -> Flow[bool]:
        use.piece.note("tally")
        use.game.changed()
        use.game.tell("note", use.seat, f"The count on {{0}} is {len(use.piece.noted('tally'))}.", use.piece)
        return nothing(True)
