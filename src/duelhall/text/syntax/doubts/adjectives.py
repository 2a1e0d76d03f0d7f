"""Doubts about adjectives, numbers and compounds."""

from duelhall.text.syntax.doubts.weighing import NEVER, PLACES, doubt
from duelhall.text.syntax.items import Item
from duelhall.text.syntax.tokens import NAME


@doubt(30, "count")
def _a_number_is_of_the_stat_alone(head: Item, part: Item) -> bool:
    """ "With 100 ATK and different names"."""
    return head.is_group and head.sort == "stat" and head.parts[1].sort == "feature"


@doubt(5, "")
def _an_adjective_is_of_the_card_and_not_its_effect(head: Item, part: Item) -> bool:
    """In "a Normal Trap effect" it is the Trap that is Normal."""
    return part.sort == "trait" and "kind" in head.filled


@doubt(20, "")
def _a_name_goes_with_a_printed_noun(head: Item, part: Item) -> bool:
    return part.word == NAME and head.at == part.start and head.word == "monster"


@doubt(15, "")
def _an_adjective_is_of_the_nearer_of_unlike_members(head: Item, part: Item) -> bool:
    if part.sort != "trait" or not head.is_group or head.sort == "clause":
        return False
    words = {it.word for it in head.parts if it.role in ("1", "2")}
    return head.sort in PLACES or (NAME in words and not words <= {NAME, "or"})


@doubt(30, "", "count", "some")
def _opponents_are_not_counted(head: Item, part: Item) -> bool:
    return head.word == "opponent" and (part.sort == "quantity" or part.word in ("all", "any"))


@doubt(30, "")
def _the_extra_deck_is_no_further_deck(head: Item, part: Item) -> bool:
    return part.word == "additional" and head.sort == "pile"


@doubt(NEVER, "")
def _a_position_is_in_no_position(head: Item, part: Item) -> bool:
    return head.sort == "position" and any(it.word.endswith("-position") for it in (part, *part.parts))


@doubt(NEVER, "kind", "of")
def _a_whole_card_has_no_effect_after_it(head: Item, part: Item) -> bool:
    """In "a Trap Card, or monster effect" no effect of a Trap is spoken of."""
    if not part.is_group or head.sort != "effect" or part.at > head.at:
        return False
    one, other = part.parts[:2]
    return (one.word in ("spell", "trap") and one.end - one.at > 1) or bool(
        _a_whole_card_has_no_effect_after_it(head, other)
    )


@doubt(30, "")
def _that_is_of_the_opponents_card(head: Item, part: Item) -> bool:
    return head.word == "opponent" and part.word == "that"


@doubt(NEVER, "", "state")
def _a_name_that_follows_is_of_a_card(head: Item, part: Item) -> bool:
    """'A card "Fur Hire"', 'a card with "Toy" in its name'."""
    is_a_name = part.word == "numbered" or (
        (part.entry.category == "archetype" or part.word == NAME) and part.sort == "trait"
    )
    return is_a_name and part.start > head.at and (head.sort in PLACES or head.word == "add")


@doubt(10, "")
def _it_is_the_effect_that_is_activated(head: Item, part: Item) -> bool:
    """ "An activated Spell effect"."""
    return part.word == "activated" and head.sort == "card"


@doubt(30, "as", "of", "than", "to", "subject")
def _this_and_that_belong_to_the_words_after_them(head: Item, part: Item) -> bool:
    """ "The same name as that destroyed card", "for the rest of this turn you cannot"."""
    return part.word in ("this", "that") and part.entry.category == "pronoun"


@doubt(NEVER, "")
def _that_of_is_no_determiner(head: Item, part: Item) -> bool:
    """ "That of all monsters" is their ATK."""
    return part.word in ("that", "those") and head.sort == "card" and part.end < head.start


@doubt(30, "")
def _an_effect_is_seldom_a_monster(head: Item, part: Item) -> bool:
    """ "An Effect Monster's effect", "by a card effect your opponent controls"."""
    return part.word == "effect" and head.word == "monster" and head.at == part.start


@doubt(30, "as")
def _the_one_is_followed_by_which(head: Item, part: Item) -> bool:
    """ "The same name as the one sent to the GY"."""
    return part.word in ("one", "#number") and [it.word for it in part.parts] == ["the"]
