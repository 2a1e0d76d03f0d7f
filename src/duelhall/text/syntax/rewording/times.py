"""Rules of rewording that give a time one name and one place."""

from dataclasses import replace

from duelhall.text.syntax.rewording.rules import less, little_word, moved_up, rule, swapped, times_of
from duelhall.text.syntax.tree import Phrase


@rule("clause point")
def the_one_under_way(phrase: Phrase) -> Phrase:
    """ "The end of this Battle Phase" and "during that Damage Step only" can be of no other."""
    time = phrase.part("of") or phrase.part("object") if phrase.word == "end" else phrase.part("during")
    if not time or not (phrase.word == "end" or (phrase.says("only") and time.word.startswith("damage"))):
        return phrase
    return swapped(phrase, time, less(time, "this")) if time.word.startswith(("battle-", "damage-")) else phrase


@rule("time")
def second_and_third(time: Phrase) -> Phrase:
    word = little_word(time, "second", "third")
    return swapped(time, word, replace(word, word="#ordinal", value=2 + (word.word == "third"))) if word else time


@rule("clause")
def the_first_time(clause: Phrase) -> Phrase:
    """ "The next time it would be destroyed this turn, by battle, it is not" is "this turn, the first time it would be
    destroyed by battle, it is not"."""
    time = next((it for it in clause.parts if (it.role, it.word) == ("during", "time")), None)
    danger = time and time.part("that")
    if not (time and danger and danger.says("would")):
        return clause
    if clause.members:
        first = clause.members[0]
        return swapped(clause.without(time), first, the_first_time(first.adding(time)))
    causes = [it for it in clause.parts if it.role == "by" and it.start < (clause.part("subject") or it).start]
    turns = [it for it in times_of(danger) if it.word == "turn"]
    whole = swapped(time, danger, danger.without(*turns).adding(*causes))
    whole = whole.having(replace(it, word="first") if it.word == "next" else it for it in whole.parts)
    return swapped(clause.without(*causes), time, whole, *turns)


@rule("clause")
def in_that_time(clause: Phrase) -> Phrase:
    """ "Any damage you take this turn is halved" is "this turn, any damage you take is halved". So too with "each time"
    and "instead"."""
    for part in clause.parts:
        is_amended = part.role in ("subject", "object") and (part.sort == "damage" or clause.says("instead"))
        event = part if part.role == "each-time" else part.part("that") if is_amended else None
        if event and (event.says("would") or not event.says("past")):
            times = [it for it in times_of(event) if event is not part or it.says("this")]
            clause = moved_up(clause, event, times) if clause.role not in ("if", "when") else clause
    return clause


@rule("clause")
def for_this_battle(clause: Phrase) -> Phrase:
    battle = next((it for it in clause.parts if (it.role, it.word) == ("for", "battle") and it.says("this")), None)
    return swapped(clause, battle, battle.as_role("during")) if battle else clause
