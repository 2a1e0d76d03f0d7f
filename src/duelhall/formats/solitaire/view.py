"""What a viewer sees of the Horde, beyond an ordinary seat."""

from duelhall.engine.model.game import Game
from duelhall.engine.play.view.building import Viewer
from duelhall.formats.solitaire.horde import SHIELD, STORM, SWARM, aside, horde_seat, memory, newest
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.formats.solitaire.shapes import HordeView, ShieldView


def horde_view(game: Game, rules: Solitaire, viewer: Viewer) -> HordeView:
    shields = [ShieldView("broken", None)] * rules.settings.shields
    for shield in aside(game, SHIELD):
        shields[shield.zone] = ShieldView("held" if shield.face_up else "hidden", viewer.piece(game, shield))
    swarm, storm, remembered = newest(game, SWARM), newest(game, STORM), memory(game)
    return HordeView(
        seat=horde_seat(game),
        shields=shields,
        swarm=viewer.piece(game, swarm) if swarm else None,
        storm=viewer.piece(game, storm) if storm else None,
        storm_applies=rules.storm_in_force(game) is not None,
        swarm_summoned=remembered.swarm_summoned,
        swarm_due=remembered.swarm_due,
        out=list(remembered.out),
    )
