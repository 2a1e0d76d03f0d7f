"""An effect that is open to whoever's turn it is."""

from dataclasses import replace

from duelhall.text.syntax.tree import Phrase


def the_turn_player_can(sentence: Phrase) -> Phrase:
    """Whoever takes up such an offer is the "you" of the effect."""
    offers = (it.part("subject") for it in sentence.walk() if it.says("can") and not it.says("not"))
    player = next((it for it in offers if it and it.word == "turn-player"), None)
    if not player or not sentence.says("colon"):
        return sentence
    return sentence.having((*(_as_you(it, sentence) for it in sentence.parts), player.as_role("for")))


def _as_you(phrase: Phrase, head: Phrase) -> Phrase:
    if phrase.word == "opponent":
        return replace(phrase, parts=())
    has = phrase.role == "of" and head.sort in ("pile", "zone", "field")
    if phrase.word == "turn-player" or (phrase.word == "they" and (has or phrase.role == "subject")):
        return replace(phrase, word="you", sort="player", parts=())
    return phrase.having(_as_you(it, phrase) for it in phrase.parts)
