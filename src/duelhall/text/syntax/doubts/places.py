"""Doubts about what a place or a description goes with."""

from duelhall.text.syntax.doubts.weighing import NEVER, OF_THE_OBJECT, PLACES, PLACING, doubt
from duelhall.text.syntax.items import Item


@doubt(12, *OF_THE_OBJECT, set_off_too=False)
def _a_known_card_is_seldom_described(head: Item, part: Item) -> bool:
    controlled = part.word == "control" and head.entry.category != "pronoun"
    return head.sort == "card" and part.start > head.at and not controlled and head.is_known


@doubt(15, "in", "on", set_off_too=False)
def _a_stat_is_seldom_anywhere(head: Item, part: Item) -> bool:
    return head.entry.sort in ("stat", "feature") and part.start > head.at


@doubt(30, *PLACING)
def _an_amount_is_nowhere(head: Item, part: Item) -> bool:
    """In "gain LP equal to its ATK in the GY", it is the card that is there."""
    amounts = ("damage", "lp", "stat", "comparison", "quantity")
    takes_an_amount = head.sort == "clause" and any(it.role == "object" and it.sort in amounts for it in head.parts)
    return takes_an_amount and part.sort in (*PLACES, "card")


@doubt(NEVER, *PLACING, set_off_too=False)
def _a_place_does_not_reach_back_over_a_clause(head: Item, part: Item) -> bool:
    return part.start > head.at and any(it.role == "while" and it.at > head.at for it in head.parts)


@doubt(30, "as")
def _a_material_has_no_place_of_its_own(head: Item, part: Item) -> bool:
    return head.sort == "clause" and part.word == "material" and not part.filled.isdisjoint(OF_THE_OBJECT)


@doubt(-14, "using")
def _using_says_where_the_material_was(head: Item, part: Item) -> bool:
    return head.sort == "clause" and "on" in part.filled and part.is_known


@doubt(20, "on", "in")
def _a_place_after_using_is_the_materials(head: Item, part: Item) -> bool:
    return "using" in head.filled and part.sort != "position"


@doubt(30, "on", "in", set_off_too=False)
def _a_second_place_is_of_the_card_included(head: Item, part: Item) -> bool:
    """ "From your hand or field, including this card in your hand"."""
    return head.sort == "card" and part.sort in PLACES and {"from", "including"} <= head.filled


@doubt(20, "to")
def _a_difference_is_from_a_card(head: Item, part: Item) -> bool:
    return head.word == "different" and part.sort == "feature" and "of" not in part.filled


@doubt(NEVER, "whichever")
def _whichever_is_of_two(head: Item, part: Item) -> bool:
    return not head.is_group


@doubt(40, "as", "than", "to", "from", "of")
def _a_card_to_compare_with_comes_from_nowhere(head: Item, part: Item) -> bool:
    compares = head.sort in ("feature", "stat", "comparison")
    return (
        compares
        and (part.is_known or part.word == "target")
        and any(it.role == "from" and it.sort == "pile" for it in part.parts)
    )


@doubt(20, "to")
def _damage_is_inflicted_to_a_player_by_its_verb(head: Item, part: Item) -> bool:
    return head.sort == "damage"


@doubt(40, "as")
def _a_counted_card_is_not_compared_with(head: Item, part: Item) -> bool:
    """ "With the same Level as that monster, OR 1 Spell"."""
    return part.is_group and part.parts[0].is_known and "count" in part.parts[1].filled


@doubt(40, "purpose")
def _a_purpose_ends_before_but(head: Item, part: Item) -> bool:
    return head.entry.form == "passive" and part.word == "but"


@doubt(30, "of", "based-on", "for-each", "object")
def _different_types_are_counted_somewhere(head: Item, part: Item) -> bool:
    """ "The number of different Types in your GY"."""
    counts = head.word in ("number", "have", "gain", "activate") or "compared" in head.filled
    return counts and part.word in ("type", "attribute", "card-type") and part.filled <= {"", "kind", "count", "aside"}


@doubt(20, "on", set_off_too=False)
def _a_summon_is_to_someones_field(head: Item, part: Item) -> bool:
    """ "With the same name as that monster on the field"."""
    return (
        head.word == "summon"
        and head.sort == "clause"
        and part.sort == "field"
        and not part.parts[1:]
        and "of" not in part.filled
    )


@doubt(60, "object")
def _a_name_that_is_mentioned_has_no_stats(head: Item, part: Item) -> bool:
    return head.word == "mention" and "with" in part.filled


@doubt(30, "in")
def _a_ban_on_a_summon_is_in_no_zone(head: Item, part: Item) -> bool:
    return head.word == "summoned" and "unless" in head.filled and part.sort == "zone"


@doubt(NEVER, "from")
def _cards_are_the_same_only_from_each_other(head: Item, part: Item) -> bool:
    adjectives = {it.word for each in head.parts for it in (each, *each.parts)}
    is_a_likeness = head.sort in ("feature", "stat") and "different" not in adjectives
    return is_a_likeness and part.sort in ("card", "material") and part.word != "each-other"


@doubt(40, *PLACING)
def _nothing_is_mentioned_in_a_pile(head: Item, part: Item) -> bool:
    return head.word == "mention" and part.sort in PLACES


@doubt(10, "in")
def _a_monster_is_put_face_down(head: Item, part: Item) -> bool:
    """ "Special Summon 1 monster in face-down Defense Position from your Deck"."""
    return head.sort == "card" and part.sort == "position" and any(it.word == "face-down" for it in part.parts)


@doubt(20, "as")
def _what_it_is_summoned_as_comes_from_nowhere(head: Item, part: Item) -> bool:
    return head.word == "summon" and "from" in part.filled


@doubt(30, "purpose")
def _a_card_is_chosen_for_you_to_add(head: Item, part: Item) -> bool:
    """ "Chooses 1 card banished by this effect for you to add to your hand"."""
    return (head.entry.form == "passive" or head.sort == "card") and "subject" in part.filled and part.word == "add"


@doubt(60, "that")
def _a_phase_is_no_turn(head: Item, part: Item) -> bool:
    """ "During the Main Phase this turn is halved"."""
    return head.word.endswith("-phase") and part.word == "be"
