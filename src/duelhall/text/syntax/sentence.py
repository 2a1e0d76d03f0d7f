"""A whole sentence: *lead*: *cost and targets*; *effect*. Each of the three is parsed by itself."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from duelhall.text.syntax.hints import expectation
from duelhall.text.syntax.items import Item
from duelhall.text.syntax.parser import Stuck, TooInvolved, grammar
from duelhall.text.syntax.rewording import reworded
from duelhall.text.syntax.sharing import completed
from duelhall.text.syntax.tokens import Token, tokenize
from duelhall.text.syntax.tree import Phrase
from duelhall.text.syntax.turn_player import the_turn_player_can

MOST_TOKENS = 160
_QUICK = ["(", "this", "is", "a", "quick", "effect", ")"]


class NoParse(Exception):
    def __init__(self, offset: int, reason: str) -> None:
        super().__init__(reason)
        self.offset, self.reason = offset, reason


class Effort:
    """Counts the parser's steps, whether or not it has met the words before."""

    steps = 0


def parse_sentence(text: str, effort: Effort | None = None) -> Phrase:
    """A `sentence` whose parts are whatever stands before a `colon`, a `cost` if it has a semicolon, and its
    `effect`. One that stands in brackets is marked so."""
    tokens, marks = _trimmed(text)
    if tokens and tokens[-1].word in (":", ";"):
        tokens.pop()  # A list follows.
    return replace(_sentence(tokens, text, effort), marks=marks, text=text)


def _sentence(tokens: list[Token], text: str, effort: Effort | None) -> Phrase:
    parts: list[Phrase] = []
    if _cuts(tokens) and [token.word for token in tokens[-len(_QUICK) :]] == _QUICK:
        # It stands at the end, but says when.
        tokens, aside = tokens[: -len(_QUICK)], tokens[-len(_QUICK) :]
        parts.append(_parsed("timing", aside, text, effort))
    for start, end in pairwise((-1, *_cuts(tokens), len(tokens))):
        stop = tokens[end].word if end < len(tokens) else ""
        if stop == ":" and _is_a_cost(tokens[start + 1 : end], tokens[end + 1 :]):
            stop = ";"
        if stop == ":":
            lead = _parsed("lead", tokens[start + 1 : end], text, effort)
            parts += (*lead.parts, Phrase("colon", start=tokens[end].start, text=":"))
            if lead.says("either") and (choice := _either(tokens[end + 1 :], text, effort)):
                return Phrase("sentence", (*parts, choice), sort="clause")
        elif stop or start + 1 < end or not parts:
            body = _parsed("body", tokens[start + 1 : end], text, effort)
            parts += _speed_apart(body.as_role("cost")) if stop else (body.as_role("effect"),)
    start, end = tokens[0].start, tokens[-1].end
    return the_turn_player_can(Phrase("sentence", tuple(parts), sort="clause", start=start, text=text[start:end]))


def _speed_apart(cost: Phrase) -> tuple[Phrase, ...]:
    """In "banish this card, then target 1 card (Quick Effect)", the brackets are about the whole effect."""
    if not (cost.members and (last := cost.members[-1]).says("quick-effect")):
        return (cost,)
    timing = [it for it in last.parts if not it.role and it.word in ("quick-effect", "except")]
    return *timing, cost.having(last.without(*timing) if it is last else it for it in cost.parts)


def _is_a_cost(before: list[Token], after: list[Token]) -> bool:
    """Some cards have a colon for a semicolon: "You can discard 1 card: Draw 1 card"."""
    words = tuple(token.word for token in before)
    return words[:2] == ("you", "can") and not _cuts(after) and not isinstance(_read("lead", words)[0], Item)


def _either(tokens: list[Token], text: str, effort: Effort | None) -> Phrase | None:
    """ "You can either: this; that, OR: the other" is a choice between two sentences."""
    at = next((at for at in _cuts(tokens) if tokens[at].word == ":" and tokens[at - 1].word == "or"), 0)
    if at < 3:
        return None
    one, other = tokens[: at - 1 - (tokens[at - 2].word == ",")], tokens[at + 1 :]
    members = (_sentence(one, text, effort).as_role("1"), _sentence(other, text, effort).as_role("2"))
    return Phrase("or", members, "effect", sort="clause", start=tokens[0].start)


def parse_materials(text: str, effort: Effort | None = None) -> Phrase:
    """The first line of an Extra Deck monster."""
    return _parsed("materials", _trimmed(text)[0], text, effort)


def parse_heading(text: str, effort: Effort | None = None) -> Phrase:
    """What stands before the colon of a bullet, as a `sentence` with no more to it."""
    return _parsed("lead", _trimmed(text)[0], text, effort)


def _trimmed(text: str) -> tuple[list[Token], frozenset[str]]:
    tokens = tokenize(text)
    if len(tokens) > MOST_TOKENS:
        raise NoParse(tokens[MOST_TOKENS].start, "the sentence is too long")
    if tokens and tokens[-1].word == ".":
        tokens.pop()
    depths = _depths(tokens)
    if not (tokens and tokens[0].word == "(" and tokens[-1].word == ")" and all(depths[:-1])):
        return tokens, frozenset()
    return tokens[1 : -2 if tokens[-2].word == "." else -1], frozenset({"bracketed"})


def _depths(tokens: list[Token]) -> list[int]:
    depths = [0]
    for token in tokens:
        depths.append(depths[-1] + (token.word == "(") - (token.word == ")"))
    return depths[1:]


def _cuts(tokens: list[Token]) -> list[int]:
    depths = _depths(tokens)
    return [at for at, token in enumerate(tokens) if token.word in (":", ";") and not depths[at]]


@lru_cache(maxsize=8192)
def _read(rule: str, words: tuple[str, ...]) -> tuple[Item | Stuck | TooInvolved, int]:
    """Names and numbers are all alike here, so most leads and costs have been read before."""
    return grammar().parse(rule, words)


def _parsed(rule: str, tokens: list[Token], text: str, effort: Effort | None) -> Phrase:
    found, steps = _read(rule, tuple(token.word for token in tokens))
    if effort:
        effort.steps += steps
    if isinstance(found, TooInvolved):
        raise NoParse(tokens[0].start, "the sentence can be read in too many ways")
    if isinstance(found, Stuck):
        stop = tokens[found.at] if found.at < len(tokens) else Token("", tokens[-1].end if tokens else 0, 0)
        raise NoParse(stop.start, expectation(stop.word, found.wanted, found.lacking))
    return reworded(_phrase(found, tokens, text))


def _phrase(item: Item, tokens: list[Token], text: str) -> Phrase:
    parts = tuple(_phrase(part, tokens, text) for part in sorted(item.parts, key=lambda part: part.start))
    head = tokens[item.at]
    marks = {item.mark} - {""}
    entry = item.entry
    if entry.form == "plural" or (item.word.startswith("#") and text[head.end - 1] == "s"):
        marks.add("plural")
    if item.sort != "clause" and "(s)" in text[head.start : head.end + 3]:
        marks.add("maybe-plural")
    if entry.form == "base" and entry.word == item.word and not any(part.word in ("can", "not") for part in parts):
        marks.add("command")
    value = (entry.value if head.value is None else head.value) if item.word.startswith("#") else None
    start = tokens[item.start].start
    words = text[start : tokens[item.end - 1].end] if item.end > item.start else ""
    return completed(Phrase(item.word, parts, item.role, value, item.sort, frozenset(marks), start, words))
