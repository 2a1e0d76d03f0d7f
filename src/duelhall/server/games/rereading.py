"""Opening a position whose cards may be compiled otherwise now than when it was saved.

A position names an effect by its printed words. A later compiler may cut a card's text into effects at other places,
so each such name is handed on to the effect that now holds those words.
"""

from collections.abc import Iterable, Iterator, Mapping

from duelhall.cards.card import Card
from duelhall.effects.script import Activated, Plan, Procedure, Script
from duelhall.engine.model.state import Lingering, State
from duelhall.engine.operations.hand_tools import HAND_TERMS
from duelhall.engine.play import position
from duelhall.engine.play.clauses import sharing_words
from duelhall.engine.play.position import Compiler, Json, Restored
from duelhall.server.games.match import Match
from duelhall.text import compile_card


def load_for(match: Match, stored: Json, cards: Mapping[str, Card]) -> Restored:
    restored = load(stored, cards, compile_card, match.memory)
    state = restored.state
    # A card may have become assisted since the game began, and the engine offers such cards only to these seats.
    if match.alone and not all(piece.book.script.automatic for piece in state.pieces):
        state.seats[0].by_hand = True
    return restored


def load(stored: Json, cards: Mapping[str, Card], compiler: Compiler, memory: type | None) -> Restored:
    restored = position.load(stored, cards, compiler, memory)
    for tally in (restored.state.used, restored.state.used_this_turn):
        for key in list(tally):
            if (heir := _rekeyed(key, restored.state)) and heir != key:
                tally[heir] = max(tally.pop(key), tally.get(heir, 0))
    return restored


def doubled_by_hand(state: State) -> str | None:
    """What to say if an effect that was put in by hand may now be applied by its own card as well."""
    sources = [state.pieces[each.source[0]] for each in made_by_hand(state)]
    doubled = [it for it in sources if it.on_field and it.face_up and it.book.script.automatic and it.book.continuous]
    if names := ", ".join(dict.fromkeys(piece.card.name for piece in doubled)):
        return f"{names}: this now plays by itself. If you had put its effect in by hand, use “Remove a mark”."
    return None


def made_by_hand(state: State) -> list[Lingering]:
    return [each for each in state.lingering if any(each.term is term for term in HAND_TERMS.values())]


def _rekeyed(key: str, state: State) -> str | None:
    """A count's key is how often, whose (a piece and its stay, or a seat and a card's name), and the effect's words."""
    per, number, rest = key.split("/", 2)
    by_name = [(piece, piece.card.name) for piece in state.pieces if rest.startswith(f"{piece.card.name}/")]
    for piece, whose in by_name[:1] or [(it, rest.partition("/")[0]) for it in state.pieces if str(it.id) == number]:
        names = list(_counted(piece.book.script, per, bool(by_name)))
        if heir := _heir(rest.removeprefix(f"{whose}/"), names):
            return f"{per}/{number}/{whose}/{heir}"
    return None


def _counted(script: Script, per: str, by_name: bool) -> Iterator[str]:
    for term in (term for effect in script.effects for term in effect.walk()):
        if isinstance(term, Activated | Plan | Procedure):
            yield from (it.group or term.text for it in term.limits if (it.per, it.by_name) == (per, by_name))


def _heir(words: str, names: Iterable[str]) -> str | None:
    sharing = sharing_words(words, names)
    return sharing[0] if len(sharing) == 1 else None
