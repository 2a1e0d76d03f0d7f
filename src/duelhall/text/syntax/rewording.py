"""Gives one tree to what English says in several ways, so that the lowering learns each thing once.

Words that are simply alike are spellings of one entry in the vocabulary. These are the likenesses that hang on the
words around them. Each rule is given a phrase whose parts are reworded already, and returns it as it is if it does not
apply.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from duelhall.text.syntax.lexicon import participle
from duelhall.text.syntax.tree import Phrase

Rule = Callable[[Phrase], Phrase]

RULES: dict[str, list[Rule]] = defaultdict(list)
"""By the head word or the sort of the phrases that they may apply to. A "noun" is of any sort but a clause."""

_TELLS_WHICH = ("attacking", "battling", "attack", "equipped", "targeted", "selected", "chosen")
_ATTRIBUTES = {"light", "dark", "earth", "water", "fire", "wind"}
_IDLE_ON = {"damage": ("any",), "attack-position": ("face-up",), "opponent": ("a",), "number": ("total", "exact")}
_DEEDS = {
    "add", "banish", "destroy", "detach", "discard", "draw", "excavate", "gain", "inflict", "pay", "remove", "return",
    "reveal", "send", "shuffle", "take", "tribute",
}  # fmt: skip
_SPANS = ("phase", "step", "calculation", "turn")
_GIVING = ("become", "treated", "replace")
_STATES = ("be", "control", "equipped", "exist", "have")
_VALUES = ("stat", "feature", "lp", "damage")


def reworded(phrase: Phrase) -> Phrase:
    if not phrase.parts:
        return phrase
    phrase = phrase.having(map(reworded, phrase.parts))
    for rule in (*RULES["noun"] * (phrase.sort != "clause"), *RULES.get(phrase.sort, ()), *RULES.get(phrase.word, ())):
        phrase = rule(phrase)
    return phrase


def _rule(heads: str) -> Callable[[Rule], Rule]:
    def add(rule: Rule) -> Rule:
        for head in heads.split():
            RULES[head].append(rule)
        return rule

    return add


def _word(phrase: Phrase, *words: str) -> Phrase | None:
    return next((part for part in phrase.parts if not part.role and part.word in words), None)


def _swapped(phrase: Phrase, part: Phrase, *others: Phrase) -> Phrase:
    return phrase.having(each for it in phrase.parts for each in (others if it is part else (it,)))


def _said_as(phrase: Phrase, word: str, *others: str) -> Phrase:
    other = _word(phrase, *others)
    return _swapped(phrase, other, replace(other, word=word)) if other else phrase


def _implied(word: str, sort: str, at: Phrase, *parts: Phrase, role: str = "") -> Phrase:
    return Phrase(word, parts, role, sort=sort, start=at.start, text=at.text)


def _less(phrase: Phrase, *words: str) -> Phrase:
    idle = [part for part in phrase.parts if not part.role and part.word in words]
    return phrase.without(*idle) if idle else phrase


# Idle words


@_rule("noun")
def idle_adjectives(noun: Phrase) -> Phrase:
    """ "Its own current ATK" is "its ATK", and "all the monsters" are "all monsters"."""
    idle = ["own", "current", *_IDLE_ON.get(noun.word, ())]
    is_known = noun.says("all", "each", "both") or (noun.says("declared") and noun.sort == "card")
    if is_known or (noun.sort == "player" and noun.part("of")):
        idle.append("the")
    if noun.sort == "feature" and noun.says("same", "declared"):
        idle.append("that")
    return _less(noun, *idle)


@_rule("clause")
def idle_adverbs(clause: Phrase) -> Phrase:
    """Only an attack can be made, and yet not "successfully"."""
    idle = ("specifically", "by-name", "previously")
    return _less(clause, *idle) if clause.word == "attack" else _less(clause, *idle, "successfully")


@_rule("clause")
def still_so(clause: Phrase) -> Phrase:
    """A condition or a description is of the present. But "you currently control" leaves out what comes later."""

    def plain(it: Phrase) -> Phrase:
        if it.members:
            return it.having(plain(part) if part in it.members else part for part in it.parts)
        if it.word in _STATES or clause.role == "that":
            return _less(it, "still", "already", "currently", *("ongoing",) * (it.word == "treated"))
        return _said_as(it, "currently", "still", "already") if it.word == "banished" else it

    asks = clause.role in ("if", "when", "while", "unless") or (clause.role == "that" and clause.word != "control")
    return plain(clause) if asks or clause.says("must") else clause


# Noun phrases


@_rule("clause")
def whose_level_is(clause: Phrase) -> Phrase:
    """ "Whose Level is 4 or lower" is "with a Level of 4 or lower"."""
    if clause.role != "whose":
        return clause
    said = clause.members[0] if [it.word for it in clause.parts] == ["equal", "exceed"] else clause
    feature, limit = said.part("subject"), said.part("object")
    if not feature or not limit or _less(said.without(feature, limit), "exactly").parts:
        return clause
    if said.word == "equal":
        limit = _implied("equal" if said is clause else "at-least", "comparison", limit, limit.as_role("to"))
    elif said.word != "be" or limit.sort not in ("comparison", "quantity"):
        return clause
    return a_level_of(feature.adding(limit.as_role("compared")).as_role("with").marked("whose"))


@_rule("stat")
def a_level_of(stat: Phrase) -> Phrase:
    """ "With a Level of 4 or lower" and "equal to 4 or lower" only say which."""
    limit = stat.part("compared") or stat.part("of")
    number = limit.part("to") if limit and limit.word == "equal" else limit
    if not (limit and number and stat.role in ("with", "object") and number.word == "#number") or stat.part("count"):
        return stat
    is_plain = all(part.sort == "bound" for part in number.parts)
    return _swapped(stat, limit, number.as_role("count")) if is_plain else stat


@_rule("monster")
def this_monster(noun: Phrase) -> Phrase:
    """ "This monster" is "this card"."""
    return replace(noun, word="card") if noun.says("this") else noun


@_rule("card")
def that_attacking_monster(noun: Phrase) -> Phrase:
    """Where a participle tells which cards are meant, "that" says no more than "the"."""
    return _said_as(noun, "the", "that", "those", "these") if noun.says(*_TELLS_WHICH) else noun


@_rule("card")
def the_remaining_ones(noun: Phrase) -> Phrase:
    """ "The remaining ones" are "the other cards", and "1 additional monster" is "1 more"."""
    noun = _said_as(noun, "other", "remaining")
    if noun.part("count"):
        noun = _said_as(noun, "more", "additional")
    if noun.says("those"):
        noun = _said_as(noun, "any", "either")
    if noun.word == "target":
        return _said_as(noun, "those", "these")
    return replace(noun, word="card") if noun.word == "one" and noun.says("the", "this", "all") else noun


@_rule("player")
def any_player(noun: Phrase) -> Phrase:
    return _said_as(noun, "either", "a", "any") if noun.word == "player" else noun


@_rule("stat feature")
def the_declared_type(noun: Phrase) -> Phrase:
    """It is "that Type". But "that name" is a card's."""
    return _said_as(noun, "that", "declared") if noun.word != "name" else noun


@_rule("and/or")
def and_or(group: Phrase) -> Phrase:
    """Where nothing is counted or done, "or" leaves room for both."""
    is_counted = any(it.part("count") or it.part("some") for it in group.members)
    return group if is_counted or group.sort in ("clause", "trait") else replace(group, word="or")


@_rule("battle battle-phase damage-step damage-calculation")
def that_battle(time: Phrase) -> Phrase:
    """Only one is ever under way, so "that" one is "this" one."""
    return _said_as(time, "this", "that") if time.sort != "clause" else time


@_rule("effect")
def the_following_effects(noun: Phrase) -> Phrase:
    return _said_as(noun, "these", "following") if "plural" in noun.marks or noun.says("each") else noun


@_rule("turn field")
def either_turn(noun: Phrase) -> Phrase:
    """ "Either turn" is "either player's turn"."""
    either = None if noun.part("of") else _word(noun, "either")
    return _swapped(noun, either, _implied("player", "player", either, either, role="of")) if either else noun


@_rule("noun")
def a_number_of(noun: Phrase) -> Phrase:
    """ "A number of cards equal to its Level" is "cards equal to its Level"."""
    count = noun.part("count") or noun.part("some")
    is_idle = count and count.word in ("a-number", "any-number") and (noun.part("compared") or noun.part("up-to"))
    return noun.without(count) if count and is_idle else noun


@_rule("material")
def xyz_material(noun: Phrase) -> Phrase:
    """Only what a card is used *as* can be material of another sort, or be anything but attached."""
    attached = next((it for it in noun.parts if it.word == "attached" and not it.part("to")), None)
    noun = _swapped(noun, attached, *attached.parts) if attached else noun
    return noun if noun.role == "as" else _less(noun, "xyz")


# Clauses


@_rule("clause")
def because_of(clause: Phrase) -> Phrase:
    """ "As a result of battle" and "in a battle" are "by battle"."""
    cause = next((it for it in clause.parts if it.role == "because-of" or (it.role, it.word) == ("in", "battle")), None)
    return _swapped(clause, cause, cause.as_role("by")) if cause else clause


@_rule("clause exception modifiers")
def with_an_effect(clause: Phrase) -> Phrase:
    """What is done "with" an effect is done "by" it, unless that is an effect which the card is to have."""
    means = next((it for it in clause.parts if it.role in ("with", "using") and it.sort == "effect"), None)
    if not means or means.says("these", "following") or any(it.word in _GIVING for it in clause.walk()):
        return clause
    return _swapped(clause, means, means.as_role("by"))


@_rule("clause")
def in_a_phase(clause: Phrase) -> Phrase:
    time = next((it for it in clause.parts if it.role in ("in", "at") and it.word.endswith(_SPANS)), None)
    return _swapped(clause, time, time.as_role("during")) if time else clause


@_rule("battle")
def battles_with(clause: Phrase) -> Phrase:
    foe = clause.part("with")
    return _swapped(clause, foe, foe.as_role("object")) if foe and clause.sort == "clause" else clause


@_rule("clause")
def that_you_discarded(clause: Phrase) -> Phrase:
    """ "The card you discarded" is "the card that was discarded by you"."""
    doer = clause.part("subject")
    if clause.role != "that" or clause.word not in _DEEDS or clause.part("object") or not clause.says("past"):
        return clause
    if not doer or doer.word not in ("you", "they") or clause.says("would", "not"):
        return clause
    return replace(_swapped(clause, doer, doer.as_role("by")), word=participle(clause.word))


@_rule("and")
def destroyed_and_sent_this_turn(pair: Phrase) -> Phrase:
    """The time is that of both."""
    last = pair.members[-1] if pair.members else pair
    time = last.part("during")
    if last.word != "sent" or not time or time.word != "turn" or pair.role not in ("that", "because"):
        return pair
    return _swapped(pair, last, last.without(time), time)


@_rule("clause")
def neither_player(clause: Phrase) -> Phrase:
    """ "Neither player can" is "either player cannot", and "no monsters can" is "monsters cannot"."""
    subject = clause.part("subject")
    if not subject or not (denial := _word(subject, "neither", "no")):
        return clause
    if subject.word == "player" and (clause.says("can") or clause.word in ("take", "control")):
        subject_now = _said_as(subject, "either", denial.word)
    elif denial.word == "no" and clause.says("can"):
        subject_now = subject.without(denial)
    else:
        return clause
    return _swapped(clause, subject, subject_now, _implied("not", "adverb", denial))


@_rule("take")
def no_damage(clause: Phrase) -> Phrase:
    """ "You take no damage" is "you do not take damage"."""
    if not (damage := clause.part("object")) or not (denial := _word(damage, "no")):
        return clause
    return _swapped(clause, damage, _implied("not", "adverb", denial), damage.without(denial))


@_rule("attack inflict")
def their_life_points(clause: Phrase) -> Phrase:
    """To attack or damage a player's LP is to attack or damage the player."""
    lp = next((it for it in clause.parts if it.word == "lp" and it.role in ("object", "to")), None)
    if not lp or [part.role for part in lp.parts] != ["of"]:
        return clause
    return _swapped(clause, lp, lp.parts[0].as_role(lp.role))


@_rule("make change decrease")
def made_to_become(clause: Phrase) -> Phrase:
    """ "Make its ATK 0", "change its ATK to 0" and "reduce its ATK to 0" are all "make its ATK become 0"."""
    thing, new = clause.part("object"), clause.part("state" if clause.word == "make" else "to")
    if not thing or not new or not (thing.sort in _VALUES or (clause.word, thing.sort) == ("make", "card")):
        return clause
    if clause.word == "decrease" and (new.value, new.parts) != (0, ()):
        return clause  # What is lower already would stay so.
    becomes = _implied("become", "clause", thing, thing.as_role("subject"), new.as_role("object"), role="object")
    return replace(_swapped(clause.without(new), thing, becomes), word="make")


@_rule("removed")
def removed_from_the_field(clause: Phrase) -> Phrase:
    field = clause.part("from")
    if not field or field.word != "field" or field.parts:
        return clause
    return replace(_swapped(clause, field, field.as_role("object")), word="leave")


@_rule("select selected")
def selected_as_an_attack_target(clause: Phrase) -> Phrase:
    """It is "targeted for an attack"."""
    target = clause.part("as")
    if not target or target.word != "target" or {part.word for part in target.parts} - {"a", "the"} != {"attack"}:
        return clause
    aimed = _swapped(clause, target, _implied("attack", "event", target, role="for"))
    return replace(aimed, word=clause.word.replace("select", "target"))


@_rule("be remain")
def face_up_on_the_field(clause: Phrase) -> Phrase:
    """It is the card that is face-up, and not the place."""
    place = next((it for it in clause.parts if it.sort in ("field", "zone") and not it.members), None)
    if not place or clause.role == "that" or clause.part("object") or not (face_up := _word(place, "face-up")):
        return clause
    return _swapped(clause, place, face_up.as_role("object"), place.without(face_up))


@_rule("have")
def that_has(clause: Phrase) -> Phrase:
    """ "A monster that has 0 ATK" is "a monster with 0 ATK"."""
    return (
        clause.parts[0].as_role("with")
        if (clause.role, *(it.role for it in clause.parts)) == ("that", "object")
        else clause
    )


@_rule("have")
def has_more_than(clause: Phrase) -> Phrase:
    """In "has more cards in their hand than you", what is compared is the cards."""
    cards, rival = clause.part("object"), clause.part("than")
    if not (cards and rival and cards.says("more")):
        return clause
    return _swapped(clause.without(rival), cards, _less(cards, "total").adding(rival))


@_rule("mentioned")
def whose_name_is_mentioned(clause: Phrase) -> Phrase:
    """A card "whose name is mentioned in its text" is one "that is mentioned on it"."""
    name, text = clause.part("subject"), clause.part("in")
    if clause.role == "whose" and name and (name.word, name.parts) == ("name", ()):
        clause = clause.without(name).as_role("that")
    card = text and text.word == "text" and len(text.parts) == 1 and text.part("of")
    return _swapped(clause, text, card.as_role("on")) if text and card else clause


@_rule("clause")
def and_if_you_destroyed_any(pair: Phrase) -> Phrase:
    """After "destroy", that is "and if you do"."""
    if pair.word not in ("and", "but") or len(pair.members) != 2:
        return pair
    deed, sequel = pair.members
    echo = sequel.part("if")
    if not echo or echo.word not in (deed.word, participle(deed.word)):
        return pair

    def says_nothing_new(part: Phrase) -> bool:
        if part.word in ("past", "any", "you") or repr(part) == "object:one(count:1(or-more))":
            return not part.parts or part.word == "one"
        return not part.parts and part.sort != "card" and any(it.word == part.word for it in deed.parts)

    if not all(map(says_nothing_new, echo.parts)) or echo.parts == ():
        return pair
    return replace(_swapped(pair, sequel, sequel.without(echo)), word="and-if-you-do")


@_rule("be")
def because_it_was_sent(clause: Phrase) -> Phrase:
    """In "this card is in the GY because it was sent there", "it" is this card."""
    card, reason = clause.part("subject"), clause.part("because")

    def of_that_card(it: Phrase) -> Phrase:
        if card and (it.role, it.word) == ("subject", "it"):
            return replace(it, word=card.word, parts=card.parts)
        return it.having(map(of_that_card, it.parts)) if it.sort == "clause" else it

    return _swapped(clause, reason, of_that_card(reason)) if card and reason and card.says("this") else clause


# What is left unsaid, or said in another place


@_rule("battle destroy summon")
def that_battled_this_turn(clause: Phrase) -> Phrase:
    """The noun of a relative clause stands in its gap."""
    if clause.role != "that" or not clause.says("past") or not clause.part("during"):
        return clause
    gap = next((role for role in ("subject", "object") if not clause.part(role)), None)
    return clause.adding(_implied("that-one", "card", clause, role=gap)) if gap else clause


@_rule("card")
def at_least_one(noun: Phrase) -> Phrase:
    """ "Cards from your hand (min. 1)" counts the cards."""
    for part in noun.parts:
        aside = part.part("aside") if part.role in ("from", "in", "with") else None
        if aside and aside.word == "#number" and aside.says("or-more"):
            return _swapped(noun, part, part.without(aside), aside)
    return noun


@_rule("clause")
def for_you_to_activate(clause: Phrase) -> Phrase:
    """Nobody else could."""
    purpose = clause.part("purpose")
    if not purpose or not clause.says("must") or not purpose.members:
        return clause
    bare = (it.without(*(each for each in it.parts if each.role == "subject")) for it in purpose.parts)
    return _swapped(clause, purpose, purpose.having(bare))


@_rule("destroy return")
def without_damage_calculation(clause: Phrase) -> Phrase:
    """Old cards destroy a foe "immediately with this card's effect, without applying damage calculation"."""
    start = clause.part("at")
    spared = next((it for it in (start or clause).walk() if it.role == "without"), None)
    if not spared or all(it.word != "damage-calculation" for it in spared.walk()):
        return clause

    def plain(it: Phrase) -> Phrase:
        idle = (each for each in it.parts if each is spared or each.word == "immediately" or _is_its_effect(each))
        return it.having(map(plain, it.without(*idle).parts))

    step = _implied("damage-step", "time", spared, role="of")
    return plain(clause) if start else plain(clause).adding(_implied("start", "point", spared, step, role="at"))


def _is_its_effect(part: Phrase) -> bool:
    return part.role in ("by", "with") and part.word == "effect" and any(it.says("this") for it in part.parts)


@_rule("excavate")
def the_top_cards(clause: Phrase) -> Phrase:
    """With no number, "the top cards of your Deck" are "cards from the top of your Deck"."""
    cards = clause.part("object")
    if not (cards and clause.part("until") and cards.says("top") and (deck := cards.part("of"))):
        return clause
    return _swapped(clause, cards, cards.having([_implied("top", "end", cards, deck, role="from")]))


@_rule("or and/or")
def set_on_your_field(places: Phrase) -> Phrase:
    """ "From your hand or Set on your field" is "from your hand or face-down field"."""
    lying = next(
        (it for it in places.parts if it.role == "that" and "set" in (it.word, *(p.word for p in it.parts))), None
    )
    if not (lying and places.sort == "modifiers" and (field := lying.part("on"))) or lying.says("past"):
        return places
    return _swapped(places, lying, field.adding(_implied("face-down", "trait", lying)).as_role("from"))


@_rule("or")
def the_same_but_for(choice: Phrase) -> Phrase:
    """In "Summon 1 Dragon from your hand, or from your GY instead", and in "or 2 instead", the rest is as before."""
    if len(choice.members) != 2:
        return choice
    usual, other = choice.members
    deed = other.members[0] if other.word in ("also", "but") else other
    cards, said = usual.part("object"), deed.part("object")
    if not (cards and deed.word == usual.word == "summon" and deed.says("instead")):
        return choice
    if said and (said.word, [it.role for it in said.parts]) == ("one", ["count"]):
        new, gone = said.parts[0], said
    elif not said and (place := deed.part("from")):
        new = gone = place
    else:
        return choice
    if not (old := cards.part(new.role)):
        return choice
    manner = [it for it in usual.parts if it.role in ("ignoring", "in") and not deed.part(it.role)]
    whole = _swapped(deed, gone, _swapped(cards, old, new), *manner)
    return _swapped(choice, other, whole if deed is other else _swapped(other, deed, whole))


@_rule("and")
def one_of_each_size(pair: Phrase) -> Phrase:
    """In "1 Level 4 and 1 Level 5 EARTH monsters from your Deck", both are EARTH monsters from there."""
    if pair.sort != "card" or len(pair.members) != 2:
        return pair
    one, other = pair.members
    count, own = one.part("count"), [it for it in one.parts if it.role != "count"]
    if not (count and count.value == 1 and other.part("count") and "plural" in other.marks and len(own) == 1):
        return pair
    rivals = [it for it in other.parts if it.word == own[0].word == "level" or {it.word, own[0].word} <= _ATTRIBUTES]
    theirs = other.part("count")
    if len(rivals) != 1 or one.word != other.word or not theirs or (theirs.value, theirs.parts) != (1, ()):
        return pair
    single = replace(_swapped(other, theirs, count), marks=other.marks - {"plural"})
    return _swapped(_swapped(pair, other, single), one, _swapped(single, rivals[0], *own).as_role(one.role))


@_rule("monster")
def like_that_one_there(noun: Phrase) -> Phrase:
    """In "1 monster from your Deck like that monster in the GY", only the second is in the GY."""
    there, likeness = noun.part("in") or noun.part("on"), noun.part("with")
    is_the_models = there and there.word in ("gy", "field") and not there.parts and likeness and likeness.part("as")
    return noun.without(there) if there and is_the_models and noun.part("from") else noun


@_rule("or")
def either_or_instead(choice: Phrase) -> Phrase:
    """ "Instead" says all that "either" does."""
    either = choice.members and choice.members[-1].says("instead") and _word(choice.members[0], "either")
    return _swapped(choice, choice.members[0], choice.members[0].without(either)) if either else choice


@_rule("clause")
def except_in_a_zone(clause: Phrase) -> Phrase:
    """ "Banish all monsters, except in the Extra Monster Zone" spares the cards that are there."""
    exception = next((it for it in clause.parts if it.word == "except" and len(it.parts) == 1), None)
    cards = clause.part("object")
    if not (cards and exception and exception.parts[0].sort == "zone" and exception.parts[0].role in ("in", "from")):
        return clause
    spared = replace(cards, word="card", role="except", parts=(exception.parts[0].as_role("in"),))
    return _swapped(clause.without(exception), cards, cards.adding(spared))


@_rule("attach")
def the_number_of_what_is_attached(clause: Phrase) -> Phrase:
    """In "attach 1 monster to this card that has a number in its name", this card's name is known."""
    holder, cards = clause.part("to"), clause.part("object")
    numbered = holder and holder.says("this") and next((it for it in holder.parts if it.word == "numbered"), None)
    if not (holder and cards and numbered):
        return clause
    return _swapped(_swapped(clause, holder, holder.without(numbered)), cards, cards.adding(numbered))


@_rule("treated")
def treated_as_light(clause: Phrase) -> Phrase:
    """In "treated as LIGHT", no verb is left out after "as"."""
    state = clause.part("as")
    if not state or state.word != "be" or [part.role for part in state.parts] != ["object"]:
        return clause
    return _swapped(clause, state, state.parts[0].as_role("as"))


@_rule("target")
def targeted_with_attacks(clause: Phrase) -> Phrase:
    attack = clause.part("with")
    return _swapped(clause, attack, attack.as_role("for")) if attack and attack.word == "attack" else clause


@_rule("stat lp quantity pile player")
def idle_words_of_sorts(noun: Phrase) -> Phrase:
    """ "Another 500 LP", "either 1 or 2", "their respective Decks", "its new controller"."""
    idle = {"pile": ("respective", "appropriate"), "player": ("new",), "quantity": ("either",)}
    return _less(noun, *idle.get(noun.sort, ("another",) if noun.part("count") else ()))


@_rule("gain become")
def for_good(clause: Phrase) -> Phrase:
    """What is given no end has none."""
    return _less(clause, "permanently") if any(it.sort == "stat" for it in clause.parts) else clause


@_rule("take")
def took_any_damage(clause: Phrase) -> Phrase:
    damage = clause.part("object")
    return _swapped(clause, damage, _less(damage, "any")) if damage and clause.role == "if" else clause


@_rule("draw")
def from_the_deck(clause: Phrase) -> Phrase:
    """Cards are drawn from nowhere else."""
    cards = clause.part("object")
    deck = cards and cards.part("from")
    is_theirs = deck and deck.word == "deck" and [it.word for it in deck.parts] == ["they"]
    return _swapped(clause, cards, cards.without(deck)) if cards and deck and is_theirs else clause


@_rule("or nor")
def it_or_its_namesakes(choice: Phrase) -> Phrase:
    """ "It, or a card with its name" is the second alone, since a card has its own name."""
    if len(choice.members) != 2 or len(choice.parts) > 2 + (choice.sort == "clause"):
        return choice
    one, other = choice.members
    known = next((it for it in one.walk() if _is_pointed_at(it)), None)
    namesake = next((it for it in other.walk() if (name := it.part("with")) and name.word == "name"), None)
    if not (known and namesake and (name := namesake.part("with"))) or name.says("different") or name.part("as"):
        return choice
    model = name.part("of")
    if (model and model.word not in ("it", "they")) or _frame(one, known) != _frame(other, namesake):
        return choice
    alike = name.without(*filter(None, (model,))).adding(known.as_role("of"))
    whole = _replaced(other, namesake, _said_as(_swapped(namesake, name, alike), "a", "any"))
    return whole.adding(*choice.without(one, other).parts).as_role(choice.role)


def _is_pointed_at(card: Phrase) -> bool:
    is_a_pronoun = card.word in ("it", "they") and card.role != "subject"
    return is_a_pronoun or (card.sort == "card" and card.says("that"))


def _frame(phrase: Phrase, card: Phrase) -> list[str]:
    """Its words, but for those of the card."""
    within = [id(it) for it in card.walk()]
    return [it.word for it in phrase.walk() if id(it) not in within]


def _replaced(phrase: Phrase, old: Phrase, new: Phrase) -> Phrase:
    return new if phrase is old else phrase.having(_replaced(it, old, new) for it in phrase.parts)


@_rule("destroyed")
def this_card_or_another_of_yours(clause: Phrase) -> Phrase:
    """ "This card, or another monster, you control is destroyed" is either of two events."""
    either = clause.part("subject")
    yours = either and either.word == "or" and either.part("that")
    if not (either and yours and yours.word == "control" and either.members[0].says("this")):
        return clause
    events = (_swapped(clause, either, it.adding(yours).as_role("subject")).as_role(it.role) for it in either.members)
    return replace(clause, word="or", parts=tuple(events))


@_rule("or and")
def summons_of_two_ways(pair: Phrase) -> Phrase:
    """ "The Normal and Special Summons of" and "the Normal Summon or Flip Summon of" are of either way."""
    if pair.role == "way":
        return replace(pair, word="or")
    if [(it.word, it.sort) for it in pair.members] != [("summon", "event")] * 2 or pair.word != "or":
        return pair
    one, other = pair.members
    way = other.part("way")
    if not (way and other.part("of") and [it.role for it in one.parts] == ["way"]):
        return pair
    ways = _implied("or", "way", way, one.parts[0].as_role("1"), way.as_role("2"), role="way")
    return _swapped(other, way, ways).as_role(pair.role)


@_rule("target")
def your_opponent_attacks(clause: Phrase) -> Phrase:
    """Nobody else could target this card for an attack."""
    doer, card = clause.part("subject"), clause.part("object")
    if not (doer and doer.word == "opponent" and card and card.says("this") and clause.part("for")) or clause.says(
        "can"
    ):
        return clause
    return replace(_swapped(clause.without(doer), card, card.as_role("subject")), word="targeted")


@_rule("clause")
def battles_while(clause: Phrase) -> Phrase:
    """ "If it attacks while equipped" is "if it attacks, while it is equipped"."""
    battle = clause.part("if")
    state = battle and battle.word in ("attack", "battle") and battle.part("while")
    if not (battle and state and (fighter := battle.part("subject"))) or state.part("subject"):
        return clause
    return _swapped(clause, battle, battle.without(state), state.adding(fighter))


@_rule("changed")
def and_is_face_up(clause: Phrase) -> Phrase:
    """A monster that is known by its archetype is face-up in any case."""
    position, aside = clause.part("subject"), clause.part("aside")
    monster = position and position.part("of")
    if not (monster and monster.says("#name") and aside and aside.word in ("be", "remain")):
        return clause
    return clause.without(aside) if {it.word for it in aside.parts} <= {"and", "currently", "face-up"} else clause


@_rule("shuffled returned")
def moved_this_way(clause: Phrase) -> Phrase:
    way = _word(clause, "this-way")
    if not way or clause.role != "if":
        return clause
    return _swapped(clause, way, _implied("effect", "effect", way, replace(way, word="this"), role="by"))


@_rule("use")
def by_banishing_them(clause: Phrase) -> Phrase:
    """ "Use monsters in your GY, by banishing them" is "banish monsters in your GY"."""
    cards, means = clause.part("object"), clause.part("by")
    them = means and means.sort == "clause" and means.part("object")
    if not (cards and means and them and them.word == "they" and clause.says("also")):
        return clause
    return replace(clause.without(means).adding(*means.without(them).parts), word=means.word)


@_rule("used")
def as_fusion_material_for_this_effect(clause: Phrase) -> Phrase:
    """It is for nothing but a Fusion Summon."""
    use, summon = clause.part("as"), clause.part("for")
    if not (use and use.says("fusion") and summon and clause.part("by") and summon.word == "summon"):
        return clause
    return clause.without(summon) if [it.word for it in summon.parts] == ["fusion"] else clause


@_rule("or")
def any_card_or_effect(choice: Phrase) -> Phrase:
    """ "By a Spell Card, Trap Card, or card effect" is "by a card effect"."""
    words = [it.word for it in choice.walk() if it.word not in ("or", "a")]
    if choice.role != "by" or words != ["spell", "trap", "effect", "card"]:
        return choice
    return next(it for it in choice.walk() if it.word == "effect").as_role("by")


@_rule("clause")
def if_it_battles_this_turn(clause: Phrase) -> Phrase:
    """ "If it battles this turn, destroy its foe" is "this turn, if it battles, destroy its foe"."""
    event = clause.part("if")
    if not event or event.says("past") or event.members or not (time := event.part("during")) or clause.says("can"):
        return clause
    is_a_deed = clause.word in _DEEDS and not clause.says("not") and time.word == "turn" and time.says("this")
    return _swapped(clause, event, time.marked("fronted"), event.without(time)) if is_a_deed else clause


@_rule("effect card-or-effect or")
def that_targets(effect: Phrase) -> Phrase:
    """An effect "that targeted" a card, or "that activates by targeting" it, is one "that targets" it."""
    for relative in (it for it in effect.parts if it.role == "that" and effect.sort == "effect"):
        aim = relative.part("by") if relative.word == "activate" and len(relative.parts) == 1 else relative
        if aim and aim.word == "target":
            return _swapped(effect, relative, _less(aim, "past").as_role("that"))
    return effect


@_rule("or")
def one_such_monster(choice: Phrase) -> Phrase:
    """In "add 1 Dragon from your GY, or add 1 such monster from your Deck instead", it is a Dragon again."""
    usual, other = (it.part("object") for it in choice.members) if len(choice.members) == 2 else (None, None)
    if not (usual and other and other.says("such") and other.part("from") and usual.part("from")):
        return choice
    again = (it for it in usual.parts if it.role not in ("count", "some", "from"))
    to = [it for it in choice.members[0].parts if it.role == "to"]
    second = _swapped(choice.members[1], other, _less(other, "such").adding(*again))
    return _swapped(choice, choice.members[1], second.having((*(it for it in second.parts if it.role != "to"), *to)))


@_rule("and and-if-you-do")
def that_counter(deeds: Phrase) -> Phrase:
    named = next((it for it in deeds.walk() if it.word == "#counter"), None)
    again = next((it for it in deeds.walk() if it.word == "counter" and it.says("that")), None)
    if not (named and again):
        return deeds
    return _replaced(deeds, again, replace(_said_as(again, "a", "that"), word=named.word, value=named.value))


@_rule("remove")
def remove_counters_on(clause: Phrase) -> Phrase:
    """So many that are "on" a card are removed "from" it."""
    counters = clause.part("object")
    place = counters and counters.part("count") and not clause.part("from") and counters.part("on")
    return _swapped(clause, counters, counters.without(place), place.as_role("from")) if counters and place else clause


@_rule("draw-phase")
def until_your_next_draw_phase(time: Phrase) -> Phrase:
    """A turn begins with it."""
    return replace(time, word="turn") if time.role == "until" and time.says("next") else time


@_rule("attack")
def twice_in_the_same_turn(clause: Phrase) -> Phrase:
    time = clause.part("during")
    is_idle = time and time.word == "turn" and time.says("same") and clause.part("often")
    return clause.without(time) if time and is_idle else clause


@_rule("unequip")
def unequip_it_to_summon(clause: Phrase) -> Phrase:
    """It is "unequip this card and Special Summon it"."""
    worn, summon = clause.part("object"), clause.part("purpose")
    if not (worn and summon and worn.word == "it" and (card := summon.part("object"))):
        return clause
    return replace(clause, word="and", parts=(clause.having((card,)).as_role("1"), summon.as_role("2")))


@_rule("place")
def place_in_a_zone(clause: Phrase) -> Phrase:
    zone = clause.part("to")
    return _swapped(clause, zone, zone.as_role("in")) if zone and zone.word == "spell-zone" else clause


@_rule("summon place")
def what_comes_with_it(clause: Phrase) -> Phrase:
    """ "Summon it (its Level becomes 4)" is "Summon it, but its Level becomes 4"."""
    aside = clause.part("aside")
    first = aside and next(iter(aside.members), aside)
    changes = first and (first.word == "become" or (first.word == "activate" and first.says("not")))
    is_a_token = any(it.sort == "facts" or it.word == "#name" for it in clause.walk())
    if not (aside and changes) or is_a_token or aside.says("but"):
        return clause
    return replace(clause, word="but", parts=(clause.without(aside).as_role("1"), aside.as_role("2")))


@_rule("or")
def a_spell_card_or_effect(choice: Phrase) -> Phrase:
    """In "a Spell/Trap Card or effect", the cards are Spells and Traps."""
    kind = choice.part("kind")
    if not kind or [it.word for it in choice.members] != ["card", "effect"]:
        return choice
    return _swapped(choice.without(kind), choice.members[0], kind.as_role("1"))


@_rule("except")
def with_another_monster(exception: Phrase) -> Phrase:
    """No monster battles itself."""
    foe = exception.part("with")
    return _swapped(exception, foe, _said_as(foe, "a", "another")) if foe else exception
