"""Every message between a room and the page. The page's types are generated from these.

A room's socket is `/api/rooms/{id}/socket`. It takes `Hello` and then `ToRoom`, and gives `FromRoom`.
A room's page is `/#/room/{id}`. Host rights are a cookie, which the page never handles. Every error is a `Refusal`.
Each message on the socket is answered, to its sender at least, with a `RoomUpdate`, an `Update`, `Said` or a `Refusal`.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from duelhall.engine.play.view.shapes import CardKey
from duelhall.server.chat.messages import Said, Say
from duelhall.server.hall_messages import DeckSummary, HordeSummary, Setting
from duelhall.server.messages import Answer, CardInfo, Command, Complaint, Preferences, Refusal, SettingValue, Update

Stage = Literal["lobby", "draft", "building", "game"]


@dataclass(slots=True)
class RoomSettings:
    format: Literal["scry", "horde"] = "scry"
    """`horde` is a team against the Horde."""
    seats: int = 4
    """2 to 6, or to 12 for a team."""
    decks: Literal["draft", "dealt", "brought"] = "draft"
    cube: str = ""
    """For drafted and dealt decks. Empty for the first built-in one."""
    packs: int = 3
    pack_size: int = 15
    pick_seconds: int | None = None
    """The pick timer, 5 to 600."""
    action_seconds: int | None = None
    """The action timer, 5 to 600. Whoever runs out of time passes."""
    horde: str = ""
    """Empty for the first built-in one."""
    rules: dict[str, SettingValue] = field(default_factory=dict)
    """The format's settings that differ from their defaults. Empty it on changing the format."""
    bots: Literal["random", "heuristic", "lookahead"] = "heuristic"
    """How well they play, those that stand in for someone too."""
    away_seconds: int | None = None
    """The away timer, 15 to 3600: a bot stands in for whoever has been away so long. Without it they are waited for."""


# Before a room


@dataclass(slots=True)
class Visitor:
    """Ask this first. To anyone but the host, `/api/home` and its like answer 403."""

    host: bool
    shared: bool
    """Whether other machines can reach this server. If not, a room is for its host and bots."""


@dataclass(slots=True)
class CubeChoice:
    id: str
    name: str
    blurb: str
    built_in: bool
    size: int


@dataclass(slots=True)
class CubeSummary(CubeChoice):
    """Of the chosen cube. Its size is less what is left out."""

    left_out: str
    """A sentence, or empty."""
    problems: list[str]
    needs_store: bool


@dataclass(slots=True)
class RoomOptions:
    """What a room can be set to. Only the host is told of their own cubes and decks."""

    defaults: RoomSettings
    cubes: list[CubeChoice]
    decks: list[DeckSummary]
    hordes: list[HordeSummary]
    scry_settings: list[Setting]
    horde_settings: list[Setting]


@dataclass(slots=True)
class NewRoom:
    name: str
    """The host's, who takes the first seat."""
    settings: RoomSettings = field(default_factory=RoomSettings)
    start: bool = False
    """Skips the lobby, with bots in the other seats. With dealt decks it skips deck building too."""
    with_bots: bool = False
    """Bots take the other seats in the lobby already."""


@dataclass(slots=True)
class RoomSummary:
    id: str
    format: Literal["scry", "horde"]
    stage: Stage
    players: list[str]
    finished: bool


# In a room: from the server


@dataclass(slots=True)
class Seated:
    """Keep the token, by room, in `localStorage`, and send it in every `Hello`."""

    room: str
    token: str
    type: Literal["seated"] = "seated"


@dataclass(slots=True)
class RoomSeat:
    """Its place in `RoomView.seats` is its seat in the draft and in the game."""

    name: str
    """Empty for an open seat in the lobby."""
    kind: Literal["open", "person", "bot"]
    """Anyone may `Join` an open seat. Past the lobby it is waited for, unless a bot stands in."""
    host: bool
    present: bool
    """Whether a person has the page open."""
    stood_in: bool
    """A bot plays until this person is back, or until someone takes this open seat."""
    ready: bool
    """In deck building."""
    partner: int | None
    """Where SCRY is played in fixed teams."""
    wins: int
    """Games of SCRY, in this room."""


@dataclass(slots=True)
class PacksOffer:
    packs: int
    pack_size: int
    label: str


@dataclass(slots=True)
class Obstacle:
    """Why the room cannot start as it is set."""

    message: str
    offers: list[PacksOffer]
    """If the cube is too small: packs that it can fill."""


@dataclass(slots=True)
class CurveView:
    levels: list[int]
    """Monsters of Level 1 to 6, then of 7 and over."""
    monsters: int
    spells: int
    traps: int
    extra: int


@dataclass(slots=True)
class Drafter:
    picks: int
    packs: int
    """How many are at this seat. With none, it has picked and waits."""


@dataclass(slots=True)
class PickHint:
    card: CardKey
    reason: str


@dataclass(slots=True)
class DraftView:
    """A spectator's has no pack and no picks."""

    round: int
    rounds: int
    pick: int
    """Within this round, from 1 to `pack_size`."""
    pack_size: int
    passing: Literal["left", "right"]
    """Left is to the next seat."""
    number: int
    """For `Pick`."""
    pack: list[CardKey]
    """Empty while it is on its way."""
    picks: list[CardKey]
    curve: CurveView
    seats: list[Drafter]
    seconds: float | None = field(compare=False)
    """Left on the pick timer when this was sent."""
    picked_for_you: list[CardKey]
    """By the timer or a stand-in, since one's own last pick."""
    hint: PickHint | None


@dataclass(slots=True)
class BuildingView:
    """One's own deck. It starts as the suggestion, or as a built-in deck where decks are brought."""

    name: str
    deck: list[CardKey]
    """Main and Extra Deck, with a key for each copy."""
    spare: list[CardKey]
    """The other picks."""
    editable: bool
    """False where decks are brought: use `ChooseDeck`, or post one."""
    curve: CurveView
    least: int
    fault: str | None
    """Why it cannot be played yet."""
    if_started: str | None
    """What would be done about that fault if the host started the game now."""
    ydk: str
    ydke: str


@dataclass(slots=True)
class ThemeView:
    name: str
    blurb: str
    cards: list[CardKey]
    """Only those in one's own pack, picks or deck."""


@dataclass(slots=True)
class TeamStep:
    """Where a matched team stands on the ladder."""

    step: int
    steps: int
    trouble: str
    """Why no step is a fair fight for its decks."""
    too_strong: bool
    """Whether the trouble is at the ladder's top."""


@dataclass(slots=True)
class RoomView:
    id: str
    stage: Stage
    settings: RoomSettings
    seats: list[RoomSeat]
    spectators: int
    you: int | None
    """None for a spectator, which is what everyone is until they `Join`."""
    yours: list[int]
    """The seats at this screen. `TurnTo` chooses which of them is `you`."""
    called: list[int]
    """If those are several: the ones that have something to do."""
    host: bool
    cube: CubeSummary | None
    obstacle: Obstacle | None
    draft: DraftView | None
    building: BuildingView | None
    """For a seat, from deck building on, so that a deck can be exported after the game too."""
    games: int
    """How many have been started. When it changes, the next `Update` is of a new game."""
    decks: list[list[CardKey]]
    """By seat, with a key for each copy. Empty unless the game is over."""
    themes: list[ThemeView]
    """The cube's, if it has any."""
    matched: TeamStep | None
    """For a seat or the host, once the game has been asked for with these decks."""


@dataclass(slots=True)
class RoomUpdate:
    """Sent on `Hello` and whenever the view changes. In the stage `game`, `Update`s come too, as in Solitaire."""

    cards: list[CardInfo]
    """Those that this connection has not been told of. It shares one set of cards with `Update.cards`."""
    room: RoomView
    type: Literal["room"] = "room"


# In a room: from the page


@dataclass(slots=True)
class Hello:
    """The first message of every connection. A host with no token is given the host's seat, if there is one."""

    token: str | None = None
    type: Literal["hello"] = "hello"


@dataclass(slots=True)
class Join:
    """Takes an open seat, by preference the one of this name, and is answered with `Seated` first.

    From someone seated in the lobby, it renames them.
    """

    name: str
    """Up to 20 characters."""
    type: Literal["join"] = "join"


@dataclass(slots=True)
class AddPlayer:
    """In a team: takes an open seat for someone else at this screen."""

    name: str
    type: Literal["add-player"] = "add-player"


@dataclass(slots=True)
class TurnTo:
    """This page shows and plays another of `RoomView.yours` from now on."""

    seat: int
    type: Literal["turn-to"] = "turn-to"


@dataclass(slots=True)
class Swap:
    """Host only, in the lobby or in deck building."""

    seat: int
    other: int
    type: Literal["swap"] = "swap"


@dataclass(slots=True)
class Configure:
    """Host only. Past the lobby, only the timers and the bots can change."""

    settings: RoomSettings
    type: Literal["configure"] = "configure"


@dataclass(slots=True)
class SetSeat:
    """Host only: fills a seat with a bot, or frees it. Whoever sat there becomes a spectator."""

    seat: int
    kind: Literal["bot", "open"]
    type: Literal["seat"] = "seat"


@dataclass(slots=True)
class StandIn:
    """Host only, past the lobby: has a bot play a seat that nobody is at, or has the room wait for it again."""

    seat: int
    wanted: bool
    type: Literal["stand-in"] = "stand-in"


@dataclass(slots=True)
class Pick:
    number: int
    card: CardKey
    type: Literal["pick"] = "pick"


@dataclass(slots=True)
class Build:
    """The whole deck, after each change. It may be too small for now."""

    deck: list[CardKey]
    type: Literal["build"] = "build"


@dataclass(slots=True)
class ChooseDeck:
    """Where decks are brought: one of `RoomOptions.decks`."""

    deck: str
    type: Literal["deck"] = "deck"


@dataclass(slots=True)
class RoomCommand:
    """For the host: `start` leaves the lobby, with bots in the open seats, or starts the game without waiting for
    the deck builders. After a game, `rematch` plays again with the same decks, `rebuild` goes back to deck building,
    and `lobby` to the lobby. For a matched team, `easier` and `harder` are a rematch at the next step.

    For a seat: `suggest` builds the deck, the game starts once everyone is `ready`, and `leave` lets a bot play on.
    """

    type: Literal["start", "rematch", "easier", "harder", "rebuild", "lobby", "suggest", "ready", "unready", "leave"]


RoomMessage = (
    Join | AddPlayer | TurnTo | Swap | Configure | SetSeat | StandIn | Pick | Build | ChooseDeck | RoomCommand | Say
)
FromRoom = Annotated[RoomUpdate | Seated | Said | Update | Refusal, Field(discriminator="type")]
ToRoom = Annotated[Hello | RoomMessage | Answer | Command | Complaint | Preferences, Field(discriminator="type")]
