"""Every message between a table and the page, and those that all pages share. The page's types come from these."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from duelhall.cards.card import Arrow, Attribute, Kind, Origin
from duelhall.engine.play.view.shapes import CardKey, PieceId, PieceView, View
from duelhall.formats.scry.shapes import ScryView
from duelhall.formats.solitaire.shapes import HordeView

SettingValue = str | int | None


@dataclass(slots=True)
class CardInfo:
    key: CardKey
    passcode: int
    name: str
    kinds: list[Kind]
    text: str
    pendulum_text: str
    attribute: Attribute | None
    monster_type: str | None
    size: int
    atk: int | None
    defense: int | None
    scale: int | None
    arrows: list[Arrow]
    automatic: bool
    understood: list[str]
    """What the engine does by itself, in plain words."""
    unread: list[str]
    """The sentences that an assisted card leaves to its player."""
    origin: Origin = "printed"


@dataclass(slots=True)
class GameSummary:
    id: str
    deck: str
    horde: str
    turn: int
    lp: int
    shields: int
    shields_left: int


@dataclass(slots=True)
class NewGame:
    deck: str
    horde: str
    settings: dict[str, SettingValue]


@dataclass(slots=True)
class Refusal:
    """The body of every error reply, and the answer to a message that changed nothing."""

    message: str
    type: Literal["refusal"] = "refusal"


# At the table: from the server


@dataclass(slots=True)
class Span:
    text: str
    card: CardKey | None = None
    shout: bool = False
    """Set on the word that names what the Horde does: "Swarm!"."""


@dataclass(slots=True)
class LogLine:
    turn: int
    acting: int
    spans: list[Span]
    card: CardKey | None
    """The card whose emblem goes beside the line."""


BeatKind = Literal[
    "turn", "phase", "draw", "summon", "set", "position", "activate", "resolve", "attack", "battle", "destroy",
    "move", "damage", "heal", "reveal", "chance", "note",
    "swarm", "siege", "storm", "shield-turned", "shield-held", "shield-broken", "recycle",
    "action", "pass", "alliance", "out",
]  # fmt: skip


@dataclass(slots=True)
class Scene:
    view: View
    horde: HordeView | None
    scry: ScryView | None = None
    beside: list[list[PieceView]] | None = None
    """In a run's fight, by seat: the keepsakes, and the Horde's own rules."""


@dataclass(slots=True)
class Beat:
    """One thing that happened, and the table just after it."""

    kind: BeatKind
    seat: int
    pieces: list[PieceId]
    shown: list[CardKey]
    """Cards to hold up for a moment: one that is activated, or those revealed."""
    amount: int
    speech: list[Span]
    """For the bubble: what is happening, and why. Empty to leave the bubble as it is."""
    line: LogLine | None
    scene: Scene


@dataclass(slots=True)
class Choice:
    verb: str
    """`summon`, `set`, `special`, `position`, `activate` or `attack` with a piece; `battle`, `main2`, `end` or `tools`
    without, and in SCRY `pass`, or `ally` or `part` with a seat. Otherwise `card`, `player`, `zone`, `tool`, `done`,
    `yes`, `no` or `pick`."""
    label: str
    hint: str
    piece: PieceView | None
    place: str | None
    """Where the piece is: `hand`, `monsters`, `spells`, `grave`, `banished`, `extra`, `deck`, `materials`, `aside`."""
    seat: int | None
    """Whose piece or zone it is, or the player meant."""
    zone: int | None
    """With the verb `zone`; `place` gives the row."""
    by_hand: bool
    costs_point: bool = False
    """In SCRY: whether this move spends the action point."""
    stands: bool = False
    """It leads to one monster's Summon, or to Tokens, so the answer may give a position too."""


@dataclass(slots=True)
class LessonStep:
    title: str
    text: str
    number: int
    of: int


@dataclass(slots=True)
class Prompt:
    number: int
    kind: Literal["move", "chain", "cards", "zone", "choice", "number", "tools"]
    title: str
    detail: str
    card: CardKey | None
    """The card that the question is about."""
    choices: list[Choice]
    least: int
    """How many choices to pick; 0 allows passing. For `number`, the range of the number instead."""
    most: int
    chosen: list[PieceId]
    """Cards already picked, where they are asked for one at a time."""
    can_cancel: bool
    attacker: PieceId | None = None
    """While its target is being chosen."""
    by_hand: bool = False
    """Whether a hand tool is asking, on which no bot has advice."""
    any_name: bool = False
    """Any card's name will do as the answer. The choices are only those that this seat has seen."""
    passes_soon: bool = False
    """The table is about to pass or move on for them, unless it gets the command `stay`."""
    lesson: LessonStep | None = None


@dataclass(slots=True)
class Result:
    won: bool
    reason: str
    turns: int
    shields_broken: int
    monsters_beaten: int
    winners: list[int] = field(default_factory=list)


Respond = Literal["auto", "always", "off"]


@dataclass(slots=True)
class Preferences:
    respond: Respond
    hold: bool
    """Stop at every window, the Damage Step included, for assisted cards."""
    passing: bool = False
    """In SCRY: pass each action until something happens. The table turns it off again."""
    own_cards: bool = False
    """Under Auto, offer to answer one's own Summons and activations too."""
    every_placing: bool = False
    """Ask for each position and zone by itself."""
    every_pass: bool = False
    """In SCRY: wait for them to pass or move on, even where all that is left can wait or has been passed over."""
    every_rush: bool = False
    """In SCRY: ask before a 3 Card Rush, even where no card counts the hand."""
    type: Literal["preferences"] = "preferences"


@dataclass(slots=True)
class IntendedAttack:
    attacker: PieceId
    target: PieceId | None
    """None if it is a player, or a face-down monster."""
    words: str


@dataclass(slots=True)
class HordeIntent:
    """ "End now and it" "Swarms"."""

    lead: str
    deed: str
    reason: str
    attacks: list[IntendedAttack]
    upshot: str


@dataclass(slots=True)
class Waiting:
    """What a table of several is waiting for."""

    seat: int | None
    """None in a response window, which names nobody."""
    words: str
    seconds: float | None
    """Left on the action timer when this was sent."""


Bluff = Literal["off", "ready", "holding"]
"""Holding the game as if to respond. One that is `ready` begins after the next Summon, attack or activation."""


@dataclass(slots=True)
class WrongCard:
    card: str | None
    """Its name, unless it is hidden from the table."""
    first_undone: str | None
    """The earliest line of the log that would be taken back."""


@dataclass(slots=True)
class UndoRequest:
    """Those in `undecided` answer it with the command `agree` or `decline`. A move made meanwhile drops it."""

    seat: int
    undecided: list[int]
    wrong: WrongCard | None = None
    """If it comes of a `Complaint`."""


@dataclass(slots=True)
class Hint:
    picks: list[int] | None
    """As an `Answer` to the open prompt would have them. None if the bot has no advice."""
    reason: str
    plan: tuple[str, ...] = ()
    """If it is a step of one: a sentence for each move that is left, and one for how they end."""


@dataclass(slots=True)
class Fault:
    """The engine has failed, or a `Complaint` has been upheld, and the game has stepped back."""

    number: int
    card: str | None
    """The name of the card that it was busy with, for those who can see that card."""
    remedy: Literal["no card", "offered", "assisted"]
    """While it is `offered`, the command `assist` has that card played by hand for the rest of the game."""
    report: str | None
    """The id of a file that reproduces it, which only the host can fetch."""


@dataclass(slots=True)
class Update:
    cards: list[CardInfo]
    """Facts of the cards that this connection has not been told of before."""
    log: list[LogLine] | None
    """On connecting and after an undo: the log up to the first of `beats`, to replace the page's."""
    beats: list[Beat]
    scene: Scene
    prompt: Prompt | None
    result: Result | None
    preferences: Preferences
    has_assisted: bool
    can_undo: bool
    rematch: NewGame
    """For Solitaire alone. In a room it holds only the settings, and a rematch is a message to the room."""
    notice: str | None
    flash: str | None = None
    """A notice that matters only for a moment."""
    waiting: Waiting | None = None
    bluff: Bluff | None = None
    """None where there is nobody to bluff."""
    undo: UndoRequest | None = None
    hint: Hint | None = None
    fault: Fault | None = None
    intent: HordeIntent | None = None
    conceded: list[int] = field(default_factory=list)
    muted: int = 0
    """How many effects this seat is not asked about for the rest of the turn, or until the command `unmute`."""
    type: Literal["update"] = "update"


# At the table: from the page


@dataclass(slots=True)
class Answer:
    number: int
    picks: list[int]
    """Indexes into the prompt's choices; for a `number` prompt, the number alone."""
    name: str | None = None
    """In place of picks, where the prompt takes any name."""
    position: Literal["attack", "defense"] | None = None
    """For one choice that `stands`. Without it, the position is asked for."""
    mute: bool = False
    """With a declined response: do not ask about these effects again this turn."""
    type: Literal["answer"] = "answer"


@dataclass(slots=True)
class Command:
    """`cancel` takes back a move that is not committed yet, and `undo` one's last that was.

    With others at the table, `undo` asks them, and they `agree` or `decline`. A `bluff` lasts until `release`.
    `hint` is sent again until an update has the hint.
    """

    type: Literal[
        "cancel", "undo", "concede", "agree", "decline", "bluff", "release", "hint", "assist", "stay", "unmute"
    ]


@dataclass(slots=True)
class Complaint:
    """This card went wrong: undo, play it by hand for the rest of the game, and save a report.

    With others at the table, none of that is done unless they agree, as to any undo.
    """

    card: CardKey
    line: int | None
    """The line of the log to go back before, which names the card. None for before one's last move."""
    type: Literal["complaint"] = "complaint"


ToPage = Annotated[Update | Refusal, Field(discriminator="type")]
ToServer = Annotated[Answer | Command | Complaint | Preferences, Field(discriminator="type")]
