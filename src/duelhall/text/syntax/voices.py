"""The active and the passive of one clause, so that the lowering need learn only one of them."""

from dataclasses import replace

from duelhall.text.syntax.lexicon import participle
from duelhall.text.syntax.sharing import completed
from duelhall.text.syntax.tree import Phrase
from duelhall.text.syntax.vocabulary import VERBS

_PARTICIPLES = {verb: participle(verb) for verb in (listing.partition("=")[0] for listing in VERBS)}
VOICES = {"passive": _PARTICIPLES, "active": {done: verb for verb, done in _PARTICIPLES.items()}}
"""For each voice, what becomes of a verb that is in the other."""


def in_voice(voice: str, clause: Phrase) -> Phrase | None:
    """ "It is destroyed" is "destroy it", and "it can be used" is "you can use it". Of an active clause, the subject
    must have been taken."""
    old, new = ("subject", "object") if voice == "active" else ("object", "subject")
    word, thing = VOICES[voice].get(clause.word), clause.part(old)
    if not word or clause.sort != "clause" or clause.part(new) or (thing and thing.sort == "player"):
        return None
    parts = [part.as_role(new) if part is thing else part for part in clause.parts]
    if voice == "active" and clause.says("can") and (not clause.says("not") or (thing and thing.says("this"))):
        parts.append(Phrase("you", role="subject", sort="player", start=clause.start))
    return completed(replace(clause, word=word, parts=tuple(parts)))
