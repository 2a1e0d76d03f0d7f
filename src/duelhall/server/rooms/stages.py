"""From one stage of a room to the next."""

from contextlib import suppress

from duelhall import draft
from duelhall.builder.sheet import changed
from duelhall.cards import builtin
from duelhall.cards.deck import Deck
from duelhall.engine.model.game import Game, Watcher
from duelhall.engine.play.setup import Player
from duelhall.errors import DuelhallError
from duelhall.formats.scry import settings as scry_settings
from duelhall.formats.scry import start as scry
from duelhall.formats.solitaire import settings as solitaire_settings
from duelhall.formats.solitaire import start as solitaire
from duelhall.formats.solitaire.ladder import LADDER
from duelhall.server.games.company import Company
from duelhall.server.games.match import Match
from duelhall.server.games.scry import ScryMatch
from duelhall.server.games.solitaire import SolitaireMatch
from duelhall.server.hall import new_seed
from duelhall.server.messages import NewGame
from duelhall.server.rooms import decks, lobby, matched
from duelhall.server.rooms.state import Chair, RoomState
from duelhall.server.rooms.supply import Supply
from duelhall.text import compile_card


def leave_lobby(state: RoomState, supply: Supply) -> None:
    settings = state.settings
    # The cube may have been edited since it was chosen.
    lobby.configure(state, settings, supply)
    if obstacle := lobby.obstacle(state):
        raise DuelhallError(obstacle.message)
    lobby.fill_with_bots(state)
    if settings.decks == "brought":
        dealt = [_to_bring(chair, seat) for seat, chair in enumerate(state.chairs)]
    else:
        cube, packs = supply.cube(settings.cube, lobby.has_extra_deck(settings))[0], lobby.packs(settings)
        if settings.decks == "draft":
            state.stage, state.draft = "draft", draft.Draft(cube, settings.seats, new_seed(), packs)
            for chair in state.chairs:
                chair.deck = None
            return
        dealt = draft.deal(cube, settings.seats, new_seed(), packs)
    for chair, deck in zip(state.chairs, dealt, strict=True):
        chair.deck = deck
    to_building(state)


def _to_bring(chair: Chair, seat: int) -> Deck:
    """The deck that they last played in this room, or else a built-in one."""
    with suppress(DuelhallError):
        if chair.deck:
            return decks.brought(chair.deck)
    return builtin.decks()[seat % len(builtin.decks())].deck


def end_draft(state: RoomState) -> None:
    assert state.draft
    for seat, chair in enumerate(state.chairs):
        chair.deck = draft.suggest(state.draft.picks(seat), themes=state.themes)
    to_building(state)


def to_building(state: RoomState) -> None:
    state.stage, state.draft, state.game = "building", None, None
    for chair in state.chairs:
        chair.ready = False


def to_lobby(state: RoomState) -> None:
    """People keep their decks until the next are drafted or dealt, so that each can still export their own."""
    state.stage, state.game = "lobby", None
    for chair in state.chairs:
        chair.ready = chair.stand_in = False
        chair.deck = chair.deck if chair.kind == "person" else None
        chair.name = "" if chair.kind == "open" else chair.name


def start_game(state: RoomState, supply: Supply, company: Company) -> None:
    """A matched team that cannot win is told so instead, once."""
    if matched.estimate(state):
        return to_building(state)
    settings, players, seed = state.settings, [], f"{new_seed()}/{state.games}"
    for chair, deck in zip(state.chairs, decks.as_played(state), strict=True):
        players.append(Player(chair.name, [*map(compile_card, deck.main)], [*map(compile_card, deck.extra)]))
    match: Match
    if settings.format == "scry":
        rules = scry_settings.Settings.parse(settings.rules)
        match = ScryMatch(NewGame("", "", rules.as_dict()), len(players))
    else:
        step = LADDER[found.step] if (found := matched.team_step(state)) else None
        horde = supply.hall.library.horde(step.horde if step else settings.horde)
        supply.hall.artwork.expect(horde.deck.main, public=True)
        dials = solitaire_settings.Settings.parse(changed((step or horde).settings) | settings.rules)
        match = SolitaireMatch(NewGame("", horde.id, dials.as_dict()), "", horde.deck.name, len(players))

    def start(watcher: Watcher) -> Game:
        if settings.format == "scry":
            return scry.new_game(players, rules, seed, watcher)
        return solitaire.new_game(players, [*map(compile_card, horde.deck.main)], dials, seed, watcher)

    state.stage, state.games = "game", state.games + 1
    state.game = supply.hall.games.create(match, start, company).id
    return None
