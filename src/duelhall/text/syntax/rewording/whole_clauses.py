"""Rules of rewording that put a word where it belongs in its clause, so that one case of the lowering finds it."""

from dataclasses import replace

from duelhall.text.syntax.rewording.rules import implied, less, little_word, rule, swapped
from duelhall.text.syntax.tree import Phrase


def _moved_up(clause: Phrase, holder: Phrase, parts: list[Phrase]) -> Phrase:
    """The parts of a phrase within the clause become the clause's own."""

    def emptied(phrase: Phrase) -> Phrase:
        return phrase.without(*parts) if phrase is holder else phrase.having(map(emptied, phrase.parts))

    return emptied(clause).adding(*(it for it in parts if it not in clause.parts)) if parts else clause


def _times(clause: Phrase) -> list[Phrase]:
    return [it for it in clause.parts if it.role in ("during", "until", "for") and it.sort in ("time", "point")]


# Idle words


@rule("clause effect")
def will_and_if_any(phrase: Phrase) -> Phrase:
    """All that an effect does is still to come, and effects that are not there cannot be negated or copied."""
    of_effects = any(it.sort == "effect" for it in (phrase, *phrase.parts))
    return less(phrase, "will", "if-any") if of_effects else less(phrase, "will")


@rule("noun")
def said_already(noun: Phrase) -> Phrase:
    """ "This 1 monster", "the same turn that", "both its ATK and DEF", "further damage"."""
    if noun.says("this") and noun.sort == "card" and (one := noun.part("count")) and one.value == 1:
        return noun.without(one)
    if noun.word == "turn" and noun.part("that"):
        return less(noun, "same")
    if noun.sort == "stat" and noun.part("of"):
        return less(noun, "both")
    return less(noun, "further", "respective", "horizontal")


@rule("clause")
def each_of_them(clause: Phrase) -> Phrase:
    """ "They each gain" is "they gain", and "you can then draw" is "you can draw"."""
    if clause.says("can") and (then := little_word(clause, "then")) and "fronted" not in then.marks:
        return clause.without(then)
    return less(clause, "each") if clause.part("subject") or clause.role == "that" else clause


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


@rule("do")
def does_so(clause: Phrase) -> Phrase:
    """ "If you do this" is "if you do", and "if it does so using this effect" is "if it does by this effect"."""
    if (manner := clause.part("so")) and manner.word == "use" and [it.role for it in manner.parts] == ["object"]:
        return swapped(clause, manner, manner.parts[0].as_role("by"))
    deed = clause.part("object")
    return clause.without(deed) if deed and deed.word in ("this", "that") and not deed.parts else clause


@rule("make have change decrease")
def made_to_happen(clause: Phrase) -> Phrase:
    """ "Make it gain 500 ATK this turn" is "it gains 500 ATK this turn", unless somebody is said to do that."""
    done = clause.part("object")
    if clause.word not in ("make", "have") or not done or not (*done.members, done)[0].part("subject"):
        return clause
    if clause.part("subject") or clause.says("can") or clause.role in ("that", "purpose"):
        times = [it for it in _times(clause) if "fronted" not in it.marks]
        return swapped(clause.without(*times), done, done.adding(*times))
    return replace(done.adding(*clause.without(done).parts), role=clause.role, start=clause.start, text=clause.text)


@rule("attach")
def as_material(clause: Phrase) -> Phrase:
    """Whatever is attached is one more material, and lies face-up."""
    use = clause.part("as")
    is_idle = use and use.word == "material" and not less(use, "a", "additional", "face-up").parts
    return clause.without(use) if use and is_idle else clause


@rule("detach")
def its_materials(clause: Phrase) -> Phrase:
    """ "Detach this card's materials" and "detach its materials from this card" are "detach materials from" it."""
    materials = clause.part("object")
    if not (materials and (holder := materials.part("of"))) or (clause.part("from") and holder.word != "it"):
        return clause
    origin = () if clause.part("from") else (holder.as_role("from"),)
    return swapped(clause, materials, materials.without(holder), *origin)


@rule("switch flip")
def changed_to(clause: Phrase) -> Phrase:
    """To switch or flip a card to something is to change it to that."""
    new, card = clause.part("to") or clause.part("into"), clause.part("object")
    if not new and card and (side := clause.part("state")) and side.word == "face-down":
        face_down = implied("defense-position", "position", side, side.as_role(""), role="to")
        return changed_to(swapped(clause, side, face_down))
    if not (new and card and card.sort == "card"):
        return clause
    return replace(swapped(clause, new, new.as_role("to")), word="change")


# "Only", "otherwise" and "instead"


@rule("clause")
def only_one(clause: Phrase) -> Phrase:
    """ "Can attack with only 1 monster" is "can only attack with 1 monster"."""
    for part in clause.parts if clause.says("can") else ():
        number = part if part.role == "often" else part.part("count")
        if number and (only := little_word(number, "only")):
            return _moved_up(clause, number, [only])
    return clause


@rule("attack")
def only_to_attack(clause: Phrase) -> Phrase:
    """ "Cannot attack except to attack X" is "can only attack X"; "can only attack if" is "cannot attack unless"."""
    if "can only" in clause.text.lower() and (only := little_word(clause, "only")) and (condition := clause.part("if")):
        return swapped(swapped(clause, only, replace(only, word="not")), condition, condition.as_role("unless"))
    denial, exception = little_word(clause, "not"), little_word(clause, "except")
    aim = exception and len(exception.parts) == 1 and exception.part("purpose")
    if not (denial and exception and aim and aim.word == "attack"):
        return clause
    return swapped(swapped(clause, denial, replace(denial, word="only")), exception, *aim.parts)


@rule("clause")
def if_not(clause: Phrase) -> Phrase:
    """ "If you do not" and "if not" are "otherwise"."""
    failure = clause.part("if")
    if not (failure and failure.word in ("do", "be") and failure.says("not")):
        return clause
    is_bare = all(it.word in ("you", "they", "it", "not") and it.role != "object" for it in failure.parts)
    return swapped(clause, failure, implied("otherwise", "adverb", failure)) if is_bare else clause


@rule("clause")
def all_of_it_instead(clause: Phrase) -> Phrase:
    """In "if it would be destroyed, pay 500 LP and discard 1 card instead", both are done instead, each time."""
    if clause.says("instead") and (each := clause.part("each-time")) and each.says("would"):
        return swapped(clause, each, each.as_role("if"))
    danger = clause.part("if") or (clause.word == "make" and (cause := clause.part("subject")) and cause.part("that"))
    if not (danger and danger.says("would")) or clause.word in ("or", "but", "also"):
        return clause
    for deed in clause.members or filter(None, [clause.part("object")]):
        if instead := little_word(deed, "instead"):
            return _moved_up(clause, deed, [instead])
    return clause


# Times and bounds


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
    turns = [it for it in _times(danger) if it.word == "turn"]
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
            times = [it for it in _times(event) if event is not part or it.says("this")]
            clause = _moved_up(clause, event, times) if clause.role not in ("if", "when") else clause
    return clause


@rule("clause")
def at_most_so_many(clause: Phrase) -> Phrase:
    """In "place 1 counter on this card (max. 3)", the bound is that of the whole deed."""
    for part in clause.parts:
        bound = part.part("aside") if part.role in ("on", "to", "as", "by", "when", "right-after") else None
        if bound and bound.word == "#number" and bound.says("max", "or-more") and not part.part("count"):
            return _moved_up(clause, part, [bound])
    return clause


@rule("make")
def up_to_so_many_attacks(clause: Phrase) -> Phrase:
    """In "make attacks on monsters up to its Level", it is the attacks that are counted."""
    attacks, foes = clause.part("object"), clause.part("on")
    if not (attacks and foes and (most := foes.part("up-to"))):
        return clause
    return swapped(swapped(clause, foes, foes.without(most)), attacks, attacks.adding(most))


# Subjects


@rule("clause")
def that_monster_would(clause: Phrase) -> Phrase:
    """In "the next time that monster would be destroyed", the parser takes "that" for the start of the clause."""
    card = clause.part("subject") if clause.role == "that" and clause.text.startswith("that ") else None
    if not card or card.word not in ("monster", "target") or card.parts or card.marks & {"plural", "maybe-plural"}:
        return clause
    return swapped(clause, card, card.adding(implied("that", "determiner", card)))


@rule("clause")
def while_attacking(clause: Phrase) -> Phrase:
    """What is said with no subject is said of this card."""
    battle = clause.part("while") or clause.part("when")
    if not battle or battle.word not in ("attack", "battle") or battle.part("subject"):
        return clause
    subject = clause.part("subject")
    if subject and not subject.says("this"):
        return clause
    this_card = implied("card", "card", battle, implied("this", "determiner", battle), role="subject")
    return swapped(clause, battle, battle.adding(this_card))


@rule("activate")
def an_effect_activates(clause: Phrase) -> Phrase:
    """An effect that "can activate" can "be activated"."""
    subject = clause.part("subject")
    is_passive = subject and subject.sort == "effect" and clause.says("can") and not clause.part("object")
    return replace(clause, word="activated") if is_passive else clause


@rule("clause")
def a_phase_of_this_turn(clause: Phrase) -> Phrase:
    """ "This turn, ... during the Battle Phase" is "during the Battle Phase of this turn"."""
    times = {it.word: it for it in clause.parts if it.role == "during"}
    turn, phase = times.get("turn"), times.get("battle-phase") or times.get("main-phase")
    if not (turn and phase and turn.says("this") and not phase.parts):
        return clause
    return swapped(clause.without(turn), phase, phase.adding(turn.as_role("of")))


@rule("spell-zone monster-zone main-monster-zone")
def every_zone_is_on_the_field(zone: Phrase) -> Phrase:
    field = zone.part("on")
    return zone.without(field) if field and field.word == "field" and not field.parts else zone
