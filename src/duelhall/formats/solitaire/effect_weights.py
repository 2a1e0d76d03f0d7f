"""What the Horde makes of each change in an effect's summary. Its play and its builder judge cards by this alone."""

from duelhall.effects.summary import Bearing, Course, changes
from duelhall.effects.summary.changes import Change


def has_no_downside(course: Course) -> bool:
    """Of its cost. Its materials and counters are there to be spent, and it has no LP to lose."""
    return all(map(_is_free, course.spends))


def _is_free(change: Change) -> bool:
    match change:
        case changes.Drain() | changes.Supply("you", "loses", "lp") | changes.Picking(shown=True):
            return is_direct(change)
    return False


def is_direct(change: Change) -> bool:
    """It foresees neither what another player will do nor what later events will bring."""
    return change.actor == "you" and not change.recurs


def on_cards(change: Change) -> Bearing | None:
    """What it does to the cards that it names. None if it names none, or takes judgement."""
    match change:
        case _ if not is_direct(change):
            return None
        case changes.Sending():
            # It has no hand to fetch a card to.
            return "harms"
        case changes.Arrival(how="played" | "placed" | "returned"):
            return None
        case changes.CardQuality(quality="no use as material"):
            # It Tributes nothing and makes nothing from materials.
            return "helps"
    return change.bearing if isinstance(change, changes.CardChange) else None


def is_good_for_its_player(change: Change) -> bool:
    """For a change with no bearing on cards. To stop something is good if it is the other side's."""
    match change:
        case changes.Picking(shown=True):
            return not change.recurs
        case _ if not is_direct(change):
            return False
        case changes.Supply(player, "loses", "lp"):
            return player != "you"
        case changes.PlayerChange(player):
            return player == ("you" if change.bearing == "helps" else "opponent")
        case changes.Stop(what):
            return what != "aim"
    return False
