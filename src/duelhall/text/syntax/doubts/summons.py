"""Doubts about what goes with a Summon, and what with its materials."""

from duelhall.text.syntax.doubts.weighing import PLACES, doubt
from duelhall.text.syntax.items import Item


@doubt(20, "in", "on", set_off_too=False)
def _a_place_after_the_means_is_of_the_means(head: Item, part: Item) -> bool:
    """ "Summoned by having 7 cards on your field"."""
    means = any(it.role == "by" and it.sort == "clause" and it.at < part.at for it in head.parts)
    return head.word in ("summon", "summoned") and means and part.sort in ("field", "zone", "pile", "column")


@doubt(40, "in")
def _no_monster_is_summoned_to_a_pendulum_zone(head: Item, part: Item) -> bool:
    return head.word == "summon" and part.word == "pendulum-zone"


@doubt(40, "while")
def _a_further_ban_is_no_part_of_the_condition(head: Item, part: Item) -> bool:
    """ "While ..., and cannot be Special Summoned by other ways"."""
    return part.is_group and part.parts[1].word == "summoned" and "subject" not in part.parts[1].filled


@doubt(30, "that")
def _an_attack_has_no_materials(head: Item, relative: Item) -> bool:
    return (head.sort == "event" or head.word == "declared") and relative.word == "have"


@doubt(60, "that")
def _the_monster_you_ritual_summon_is_all_that_is_said(head: Item, relative: Item) -> bool:
    first = relative.parts[0] if relative.is_group else relative
    is_one = "gap" in relative.filled and first.word == "summon" and any(it.word == "ritual" for it in first.parts)
    return is_one and not relative.filled <= {"subject", "way", "object", "gap"}


@doubt(30, "by")
def _no_card_lists_its_materials_by_some_means(head: Item, part: Item) -> bool:
    return head.word in ("list", "mention") and part.sort == "clause"


@doubt(40, "including")
def _it_includes_nothing(head: Item, part: Item) -> bool:
    return head.word == "it"


@doubt(30, "in", "on", set_off_too=False)
def _a_place_after_including_is_of_the_card_included(head: Item, part: Item) -> bool:
    taken = (it for it in head.parts if it.role == "object")
    return head.sort == "clause" and part.sort in PLACES and any("including" in it.filled for it in (head, *taken))


@doubt(40, "subject")
def _but_joins_no_two_subjects(head: Item, part: Item) -> bool:
    return part.word == "but" and part.sort == "card"


@doubt(40, "whose")
def _levels_send_nothing(head: Item, part: Item) -> bool:
    return part.is_group and part.parts[1].word == "send"


@doubt(30, "that")
def _it_is_materials_that_are_used_or_attached(head: Item, relative: Item) -> bool:
    """ "Materials with different names used for its Summon"."""
    return head.sort == "feature" and relative.word in ("used", "attached")


@doubt(40, "as")
def _as_material_begins_no_clause(head: Item, part: Item) -> bool:
    return part.sort == "clause" and any((it.role, it.word) == ("subject", "material") for it in part.parts)


@doubt(30, "except")
def _no_name_is_excepted_from_the_top_of_a_deck(head: Item, part: Item) -> bool:
    return head.word == "excavate" or any(it.word == "top" for it in head.parts)


@doubt(30, "that")
def _using_this_card_is_of_the_summon(head: Item, relative: Item) -> bool:
    return (
        relative.word == "use"
        and relative.entry.form == "gerund"
        and "count" in head.filled
        and any(it.role == "object" and it.is_known for it in relative.parts)
    )


@doubt(40, "object")
def _an_equip_card_that_it_has_is_no_command(head: Item, part: Item) -> bool:
    return head.word == "equip" and part.word == "card" and any(it.word == "have" for it in part.parts)
