"""What one page is shown of a room."""

from collections.abc import Callable
from dataclasses import replace

from duelhall.cards.card import Card
from duelhall.server.games.table import Table
from duelhall.server.rooms import decks, drafting, lobby, matched, sides
from duelhall.server.rooms.messages import RoomSeat, RoomView, ThemeView
from duelhall.server.rooms.presence import Guest, Presence, seats_of
from duelhall.server.rooms.state import RoomState


def room_view(
    room_id: str,
    state: RoomState,
    table: Table | None,
    presence: Presence,
    guest: Guest,
    pick_seconds: float | None,
    meet: Callable[[Card], str],
) -> RoomView:
    you, yours, partners = guest.seat(state), seats_of(state, guest.token), sides.partners(state)
    deck = None if you is None else state.chairs[you].deck
    played = decks.as_played(state) if table and table.is_over else []
    own = decks.picks_of(deck) if deck else ()
    if state.draft and you is not None:
        own = state.draft.pack(you) + state.draft.picks(you)
    return RoomView(
        id=room_id,
        stage=state.stage,
        settings=replace(state.settings),
        seats=[
            RoomSeat(
                chair.name,
                chair.kind,
                chair.host,
                present=seat in presence.present,
                stood_in=chair.stand_in,
                ready=state.stage == "building" and (chair.ready or chair.is_played_by_a_bot),
                partner=partners[seat],
                wins=len(chair.won),
            )
            for seat, chair in enumerate(state.chairs)
        ],
        spectators=sum(other.seat(state) is None for other in presence.guests),
        you=you,
        yours=yours,
        called=[seat for seat in yours if len(yours) > 1 and _is_called(state, table, seat)],
        host=guest.host,
        cube=state.cube,
        obstacle=lobby.obstacle(state) if state.stage == "lobby" else None,
        draft=drafting.draft_view(state.draft, you, pick_seconds, state.themes, meet) if state.draft else None,
        building=decks.building_view(deck, state.settings.decks != "brought", meet) if deck else None,
        games=state.games,
        decks=[sorted(map(meet, each.main + each.extra)) for each in played],
        themes=[ThemeView(it.name, it.blurb, [meet(card) for card in own if card in it]) for it in state.themes],
        matched=matched.team_step(state) if guest.host or yours else None,
    )


def _is_called(state: RoomState, table: Table | None, seat: int) -> bool:
    if state.draft:
        return bool(state.draft.pack(seat))
    return table.asks(seat) if table else state.stage == "building" and not state.chairs[seat].ready
