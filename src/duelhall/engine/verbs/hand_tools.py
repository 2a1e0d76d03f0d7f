"""Hand tools: how a player carries out an assisted card. Each is an ordinary action, so other cards still trigger."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from duelhall.cards.card import ATTRIBUTES, MONSTER_TYPES, Card
from duelhall.effects import actions
from duelhall.effects.selections import It, Paid
from duelhall.effects.statics import THIS_TURN, Boost, Decree, Mark, MarkRule, PlayerRule, Until
from duelhall.effects.terms import Action, Stat, SummonWay, Term
from duelhall.engine import life, lingering, moving
from duelhall.engine.placing import place_spell
from duelhall.engine.questions import Flow, Option, Question, ask_cards, ask_label, ask_number, ask_player
from duelhall.engine.settling import settle
from duelhall.engine.state import Piece, Where
from duelhall.engine.summons.arrival import choose_position, special_summon
from duelhall.engine.use import Use
from duelhall.engine.verbs.field import add_counters
from duelhall.engine.verbs.registry import Verb, perform, possible, verb

if TYPE_CHECKING:
    from duelhall.engine.game import Game

TOOLS_OPTION = Option("tools", by_hand=True)
MOST_POINTS = 99_999

_MARKS: dict[str, MarkRule] = {
    "Cannot attack": "cannot attack",
    "Cannot be attacked": "cannot be attacked",
    "Cannot be destroyed by battle": "cannot be destroyed by battle",
    "Cannot be destroyed by effects": "cannot be destroyed by effects",
    "Cannot change position": "cannot change position",
    "Effects negated": "negated",
    "Can attack directly": "can attack directly",
    "Can attack twice": "extra attacks",
    "Can attack every monster": "attacks each monster",
    "Piercing damage": "piercing",
}
_DECREES: dict[str, PlayerRule] = {
    "Take no battle damage": "no battle damage",
    "One more Normal Summon": "extra normal summon",
}
_STATS: dict[str, tuple[Stat, ...]] = {
    "ATK": ("atk",),
    "DEF": ("def",),
    "ATK and DEF": ("atk", "def"),
    "Level": ("level",),
}
_DURATIONS: dict[str, Until | None] = {
    "This turn": THIS_TURN,
    "Until the end of next turn": Until("turn", next=True),
    "While this card stays": Until("this card leaves"),
    "From now on": None,
}

HAND_TERMS: dict[str, Term] = {
    **{label: Mark(It(), rule) for label, rule in _MARKS.items()},
    **{label: Decree("you", rule) for label, rule in _DECREES.items()},
    **{label: Boost(It(), stats, 0) for label, stats in _STATS.items()},
    "Control": actions.TakeControl(It(), THIS_TURN),
}
"""Every term that a hand tool can leave lingering, by a name that a saved game can keep."""

Work = Callable[[Use], Flow[object]]


@dataclass(frozen=True, slots=True)
class Tool:
    label: str
    work: Work
    ready: Callable[[Use], object] = lambda use: True


@verb(actions.ByHand)
class CarryingOut(Verb[actions.ByHand]):
    def perform(self, use: Use, action: actions.ByHand) -> Flow[bool]:
        yield from _use_tools(use, use.piece)
        return True


def use_freely(game: Game, seat: int) -> Flow[None]:
    """The tools with no chain, for a continuous effect or a cost. They act in the name of the newest assisted card."""
    assisted = [piece for piece in game.state.pieces if piece.owner == seat and not piece.book.script.automatic]
    source = max(assisted, key=lambda piece: (piece.face_up and piece.on_field, piece.face_up, piece.stamp))
    answers = game.chain[-1] if game.chain else None
    yield from _use_tools(Use(game, source, seat, source.life, answers=answers, resolving=True), None)


def _use_tools(use: Use, about: Piece | None) -> Flow[None]:
    game = use.game
    while True:
        tools = [tool for tool in _TOOLS if tool.ready(use)]
        options = [*(Option("tool", value=tool.label) for tool in tools), Option("done")]
        game.declaring = False
        [pick] = yield Question("tools", use.seat, "by hand", options, about=about, use=use if about else None)
        if pick == len(tools):
            return
        game.declaring = True
        game.next_moment()
        yield from tools[pick].work(use)
        game.declaring = False
        yield from settle(game)
        game.rules.judge(game)


def moves(game: Game, seat: int) -> Iterator[Option]:
    """The tools, and the Summon of each Extra Deck monster whose materials were not understood."""
    if game.state.phase != "battle" and game.pile(seat, "monsters"):
        for piece in game.pile(seat, "extra"):
            unread = piece.book.materials is None and not piece.book.script.automatic
            if unread and not piece.card.kinds.isdisjoint(("synchro", "xyz", "link")):
                yield Option("special", piece, value="by hand", by_hand=True)
    yield TOOLS_OPTION


# Finding cards


def _cards(use: Use, *places: Where, own: bool = False) -> list[Piece]:
    """Never another player's hand or Deck."""
    return [
        piece
        for seat in use.game.round_from(use.seat)
        for place in places
        for piece in use.game.pile(seat, place)
        if seat == use.seat or not (own or place in ("hand", "deck", "extra"))
    ]


def _monsters(use: Use) -> list[Piece]:
    return _cards(use, "monsters")


def _face_up(use: Use, *places: Where) -> list[Piece]:
    return [piece for piece in _cards(use, *places) if piece.face_up]


_SOURCES: dict[str, tuple[Where, ...]] = {
    "The field": ("monsters", "spells"), "Your hand": ("hand",), "Your Deck": ("deck",), "A GY": ("grave",),
    "Banished cards": ("banished",), "Your Extra Deck": ("extra",),
}  # fmt: skip


def _some(use: Use, purpose: str, pieces: Sequence[Piece], most: int | None = None) -> Flow[list[Piece]]:
    """Always asked, even of one card: the player must see what a tool is about to do."""
    return ask_cards(use.seat, purpose, pieces, int(len(pieces) > 1), most or len(pieces), use)


def _from_anywhere(
    use: Use, purpose: str, accepts: Callable[[Piece], bool], most: int | None = None
) -> Flow[list[Piece]]:
    piles = {label: [it for it in _cards(use, *places) if accepts(it)] for label, places in _SOURCES.items()}
    labels = [label for label in piles if piles[label]]
    if not labels:
        return []
    label = labels[(yield from ask_label(use.seat, "from where", labels, use))]
    return (yield from _some(use, purpose, piles[label], most))


def _do(use: Use, pieces: Sequence[Piece], action: Action, paid: Sequence[Piece] = ()) -> Flow[bool]:
    searched = any(piece.place == "deck" for piece in pieces) and not isinstance(action, actions.ToDeck)
    worked = yield from perform(replace(use, it=pieces, paid=paid), action)
    if searched:
        moving.shuffle(use.game, use.seat)
    return worked


def _choose(use: Use, purpose: str, labels: Sequence[str]) -> Flow[str]:
    return labels[(yield from ask_label(use.seat, purpose, labels, use))]


def _duration(use: Use) -> Flow[Until | None]:
    lasting = use.piece.on_field and use.piece.face_up and use.piece.life == use.life
    labels = [label for label, until in _DURATIONS.items() if lasting or until != Until("this card leaves")]
    return _DURATIONS[(yield from _choose(use, "how long", labels))]


# The tools


def _send(purpose: str, action: Action, *not_from: Where) -> Work:
    def work(use: Use) -> Flow[object]:
        pieces = yield from _from_anywhere(use, purpose, lambda piece: piece.place not in not_from)
        return (yield from _do(use, pieces, action))

    return work


def _on(purpose: str, action: Action, *places: Where, own: bool = False) -> Tool:
    def work(use: Use) -> Flow[object]:
        return (yield from _do(use, (yield from _some(use, purpose, _cards(use, *places, own=own))), action))

    return Tool(purpose.capitalize(), work, lambda use: _cards(use, *places, own=own))


def _search(use: Use) -> Flow[object]:
    pieces = yield from _some(use, "add to the hand", _cards(use, "deck"))
    return (yield from _do(use, pieces, actions.ToHand(It())))


def _draw(use: Use) -> Flow[object]:
    count = yield from ask_number(use.seat, "cards to draw", 1, len(use.game.pile(use.seat, "deck")), use)
    return (yield from perform(use, actions.Draw(count)))


def _to_deck(use: Use) -> Flow[object]:
    pieces = yield from _from_anywhere(use, "return to the Deck", lambda piece: piece.place != "extra")
    ways = {"Shuffle it in": actions.ToDeck(It()), "On top": actions.ToDeck(It(), "top")}
    ways["At the bottom"] = actions.ToDeck(It(), "bottom")
    way = yield from _choose(use, "where", list(ways))
    for seat in {piece.owner for piece in pieces if piece.place == "deck"}:
        moving.shuffle(use.game, seat)
    return (yield from _do(use, pieces, ways[way]))


def _excavate(use: Use) -> Flow[object]:
    game = use.game
    seats = [seat for seat in game.round_from(use.seat) if game.pile(seat, "deck")]
    deck = game.pile((yield from ask_player(use.seat, "whose Deck", seats, use)), "deck")
    top = deck[::-1][: (yield from ask_number(use.seat, "cards from the top", 1, len(deck), use))]
    fates: dict[str, Action] = {
        "Send to the GY": actions.SendToGrave(It()), "Add to the hand": actions.ToHand(It()),
        "Banish": actions.Banish(It()), "Special Summon": actions.SpecialSummon(It()),
        "To the bottom of the Deck": actions.ToDeck(It(), "bottom"), "On top of the Deck": actions.ToDeck(It(), "top"),
    }  # fmt: skip
    yield from perform(replace(use, it=top), actions.Reveal(It()))
    while top and (fate := (yield from _choose(use, "what now", [*fates, "Leave the rest"]))) in fates:
        pieces = yield from _some(use, fate.lower(), top)
        yield from perform(replace(use, it=pieces), fates[fate])
        top = [piece for piece in top if piece not in pieces]
    return None


def _reveal(use: Use) -> Flow[object]:
    hidden = [piece for piece in _cards(use, "hand", "monsters", "spells", "extra") if not piece.face_up]
    return (yield from _do(use, (yield from _some(use, "reveal", hidden)), actions.Reveal(It())))


def _shuffle(use: Use) -> Flow[object]:
    use.game.tell("note", use.seat, "The Deck is shuffled.")
    return perform(use, actions.ShuffleDeck())


def _is_summonable(piece: Piece) -> bool:
    return piece.card.is_monster and piece.place != "monsters"


def _special_summon(use: Use) -> Flow[object]:
    for piece in (yield from _from_anywhere(use, "special summon", _is_summonable)):
        searched = piece.place == "deck"
        position = yield from choose_position(use.seat, piece, ("attack", "defense", "set"))
        yield from special_summon(use.game, use.seat, [piece], position, cause=use.piece)
        if searched:
            moving.shuffle(use.game, use.seat)
    return None


def _summon_with_materials(use: Use) -> Flow[object]:
    for piece in (yield from _from_anywhere(use, "special summon", _is_summonable, most=1)):
        yield from summon_by_hand(use.game, use.seat, piece, use)
    return None


def summon_by_hand(game: Game, seat: int, monster: Piece, use: Use | None = None) -> Flow[None]:
    use = use or Use(game, monster, seat, monster.life)
    ways: tuple[SummonWay, ...] = ("ritual", "fusion", "synchro", "xyz", "link")
    way = next((each for each in ways if each in monster.card.kinds), None)
    pool = [
        piece for piece in (*_monsters(use), *_cards(use, "hand")) if piece.card.is_monster and piece is not monster
    ]
    materials = yield from _some(use, "material", pool)
    if not game.rules.monster_zones(game, seat, monster, materials):
        game.tell("note", seat, "There would be no zone for {0}.", monster, shown_to=(seat,))
        return
    position = yield from choose_position(seat, monster)
    if way == "xyz":
        moving.send(game, materials, "materials", seat, host=monster)
    else:
        moving.send(game, materials, "grave", seat, ("material", way) if way else ("tributed",), monster)
    game.next_moment()
    yield from special_summon(game, seat, [monster], position, way, use.piece, proper=True)


def _place(use: Use) -> Flow[object]:
    game = use.game
    for piece in (yield from _from_anywhere(use, "place", lambda each: each.place != "spells", most=1)):
        searched = piece.place == "deck"
        face_up = piece.card.is_monster or (yield from _choose(use, "which way up", ("Set", "Face-up"))) == "Face-up"
        if place_spell(game, piece, use.seat, face_up, as_equip=piece.card.is_monster and piece.card.scale is None):
            game.tell("set", use.seat, "{0} is placed on the field.", piece)
        if searched:
            moving.shuffle(game, use.seat)
    return None


def _turn(use: Use) -> Flow[object]:
    pieces = yield from _some(use, "change position", _monsters(use))
    for piece in pieces[:1]:
        position = yield from choose_position(use.seat, piece, ("attack", "defense", "set"))
        if position == "defense":
            yield from _do(use, pieces, actions.FlipFaceUp(It()))
        yield from _do(use, pieces, actions.ChangePosition(It(), position))
    return None


def _change_control(use: Use) -> Flow[object]:
    for piece in (yield from _some(use, "take control", _monsters(use), most=1)):
        until = yield from _duration(use)
        yield from _do(use, [piece], actions.TakeControl(It(), until, give=piece.controller == use.seat))
    return None


def _change_stat(use: Use) -> Flow[object]:
    pieces = yield from _some(use, "affect", _face_up(use, "monsters"))
    stat = yield from _choose(use, "which stat", list(_STATS))
    way = yield from _choose(use, "which way", ("Gains", "Loses", "Becomes"))
    amount = yield from ask_number(use.seat, stat, 0, 13 if stat == "Level" else MOST_POINTS, use)
    until = yield from _duration(use)
    for piece in pieces:
        for label in ("ATK", "DEF") if stat == "ATK and DEF" else (stat,):
            now = use.game.now(piece).stat(_STATS[label][0]) or 0
            change = {"Gains": amount, "Loses": -amount, "Becomes": amount - now}[way]
            lingering.leave(use, HAND_TERMS[label], until, [piece], change)
        use.game.tell("affect", use.seat, f"{{0}} {way.lower()} {amount} {stat}.", piece)
    return None


def _change_lp(use: Use) -> Flow[object]:
    game = use.game
    seats = [seat for seat in game.round_from(use.seat) if game.rules.has_lp(game, seat)]
    seat = yield from ask_player(use.seat, "whose LP", seats, use)
    ways: dict[str, Callable[[Game, int, int, Piece], int]] = {
        "Gain": life.gain,
        "Pay or lose": life.lose,
        "Take damage": partial(life.damage, tags=("by effect",)),
    }
    way = yield from _choose(use, "which way", list(ways))
    return ways[way](game, seat, (yield from ask_number(use.seat, "LP", 1, MOST_POINTS, use)), use.piece)


def _make_tokens(use: Use) -> Flow[object]:
    seat = use.seat
    count = yield from ask_number(seat, "Tokens", 1, len(use.game.rules.main_monster_zones(use.game, seat)), use)
    level = yield from ask_number(seat, "Level", 1, 12, use)
    atk = yield from ask_number(seat, "ATK", 0, MOST_POINTS, use)
    defense = yield from ask_number(seat, "DEF", 0, MOST_POINTS, use)
    attribute = ATTRIBUTES[(yield from ask_label(seat, "Attribute", ATTRIBUTES, use))]
    monster_type = yield from _choose(use, "Type", MONSTER_TYPES)
    token = Card(
        0, "Token", frozenset({"monster", "normal", "token"}), "", attribute, monster_type, level, atk, defense
    )
    return (yield from perform(use, actions.SummonTokens(token, count)))


def _join(purpose: str, action: Action, hosts: Callable[[Use], list[Piece]]) -> Tool:
    def work(use: Use) -> Flow[object]:
        host = yield from _some(use, f"{purpose} to", hosts(use), most=1)
        pieces = yield from _from_anywhere(use, purpose, lambda piece: piece not in host)
        return (yield from _do(use, pieces, action, paid=host))

    return Tool(purpose.capitalize(), work, hosts)


def _detach(use: Use) -> Flow[object]:
    pieces = yield from _some(use, "detach", _cards(use, "materials"))
    return moving.send(use.game, pieces, "grave", use.seat, ("detached", "as cost"), use.piece)


def _count(use: Use) -> Flow[object]:
    for piece in (yield from _some(use, "place a counter", _face_up(use, "monsters", "spells"), most=1)):
        counter = yield from _choose(use, "which counter", list(dict.fromkeys([*piece.counters, "Spell", "Plain"])))
        total = yield from ask_number(use.seat, "counters on it now", 0, 99, use)
        add_counters(use, piece, counter, total - piece.counters.count(counter))
    return None


def _mark(use: Use) -> Flow[object]:
    label = yield from _choose(use, "which mark", [*_MARKS, *_DECREES])
    if label in _DECREES:
        lingering.leave(use, HAND_TERMS[label], (yield from _duration(use)))
        use.game.tell("note", use.seat, f"{{seat}}: {label.lower()}.")
        return None
    pieces = yield from _some(
        use, "affect", _cards(use, "monsters", "spells") if "negated" in label else _monsters(use)
    )
    until = yield from _duration(use)
    for piece in pieces:
        lingering.leave(use, HAND_TERMS[label], until, [piece])
        use.game.tell("affect", use.seat, f"{{0}}: {label.lower()}.", piece)
    return None


def _hand_made(use: Use) -> list[int]:
    made = HAND_TERMS.values()
    return [number for number, each in enumerate(use.game.state.lingering) if any(each.term is it for it in made)]


def _unmark(use: Use) -> Flow[object]:
    state = use.game.state
    names = {id(term): label for label, term in HAND_TERMS.items()}
    made = [state.lingering[number] for number in _hand_made(use)]
    labels = [
        f"{number}. {names[id(each.term)]}" + "".join(f", on {_name(use, piece)}" for piece, _ in each.bound or ())
        for number, each in enumerate(made, 1)
    ]
    state.lingering.remove(made[(yield from ask_label(use.seat, "which mark", labels, use))])
    use.game.changed()
    use.game.tell("note", use.seat, "A mark is taken off.")
    return None


def _name(use: Use, number: int) -> str:
    piece = use.game.state.pieces[number]
    return piece.card.name if piece.face_up or piece.controller == use.seat else "a face-down card"


def _keep(use: Use) -> Flow[object]:
    use.keeps_card = True
    use.game.tell("note", use.seat, "{0} stays on the field.", use.piece)
    yield from ()
    return None


def _plain(label: str, action: Action) -> Tool:
    return Tool(label, lambda use: perform(use, action), lambda use: possible(use, action))


def _has_room(use: Use) -> object:
    return use.game.rules.main_monster_zones(use.game, use.seat)


_TOOLS = (
    _plain("Negate the activation", actions.NegateActivation()),
    _plain("Negate the Summon", actions.NegateSummon()),
    _plain("Stop the attack", actions.NegateAttack()),
    Tool("End the Battle Phase", lambda use: perform(use, actions.EndBattlePhase()), lambda use: use.game.battle),
    Tool("Search your Deck", _search, lambda use: _cards(use, "deck")),
    Tool("Draw", _draw, lambda use: _cards(use, "deck")),
    Tool("Special Summon", _special_summon),
    Tool("Summon with materials", _summon_with_materials),
    _on("destroy", actions.Destroy(It()), "monsters", "spells"),
    _on("discard", actions.Discard(It()), "hand"),
    _on("tribute", actions.Tribute(It()), "monsters", own=True),
    Tool("Send to the GY", _send("send to the GY", actions.SendToGrave(It()), "grave")),
    Tool("Banish", _send("banish", actions.Banish(It()), "banished")),
    Tool("Return to the hand", _send("add to the hand", actions.ToHand(It()), "hand", "deck")),
    Tool("Return to the Deck", _to_deck),
    Tool("Top of a Deck", _excavate, lambda use: any(seat.piles["deck"] for seat in use.game.state.seats)),
    Tool("Set or place a card", _place),
    Tool("Change ATK, DEF or Level", _change_stat, lambda use: _face_up(use, "monsters")),
    Tool("Change position", _turn, _monsters),
    Tool("Change control", _change_control, _monsters),
    Tool("Life Points", _change_lp),
    Tool("Make Tokens", _make_tokens, _has_room),
    _join("equip", actions.Equip(It(), Paid()), lambda use: _face_up(use, "monsters")),
    _join("attach", actions.Attach(It(), Paid()), lambda use: [it for it in _monsters(use) if "xyz" in it.card.kinds]),
    Tool("Detach", _detach, lambda use: _cards(use, "materials")),
    Tool("Counters", _count, lambda use: _face_up(use, "monsters", "spells")),
    Tool("Mark or negate a card", _mark),
    Tool("Remove a mark", _unmark, _hand_made),
    Tool("Reveal", _reveal),
    Tool("Shuffle your Deck", _shuffle),
    _plain("Toss a coin", actions.Chance(2)),
    _plain("Roll a die", actions.Chance(6)),
    Tool("Keep it on the field", _keep, lambda use: use.is_card and not (use.keeps_card or use.piece.book.lasts)),
)
