"""Effects that bar, limit, borrow, rewrite or give other effects."""

import pytest

from tests.table import Side, duel, monster, spell, trap

NEWT = monster("Newt", race="Aqua")
TOAD = monster("Toad", race="Aqua", attribute="WATER")
SINK = spell("Sink", "Target 1 Aqua monster; destroy it.")
FLOOD = spell("Flood", "Destroy all Aqua monsters on the field.")
MEND = spell("Mend", "Gain 70 LP.")
JAB = trap("Jab", "Inflict 30 damage to your opponent.")
VETO = trap("Veto", "When a Spell Card is activated: Negate the activation.", "counter")


def effect_monster(name, text, **more):
    return monster(name, text=text, **more)


def responders(table):
    """The cards that the open window offers."""
    return [
        it.piece.card.name for it in table.question.options if it.verb == "activate" and table.question.kind == "chain"
    ]


def test_only_the_named_activations_go_unanswered():
    hush = effect_monster(
        "Hush", "Your opponent cannot activate Trap Cards in response to your Spell Card activations."
    )
    well = effect_monster("Well", "Once per turn: You can gain 70 LP.")
    table = duel(Side(hand=(MEND,), monsters=(hush, well)), Side(spells=(VETO, JAB)))
    assert responders(table.wait().activate(MEND)) == ["Jab"]  # Only once the chain is over.
    assert not table.game.chain
    assert responders(table.wait().activate(well)) == ["Jab"]
    assert table.game.chain


def test_an_activation_that_cannot_be_negated():
    seal = effect_monster("Seal", "The activation of your Spell Cards cannot be negated.")
    table = duel(Side(hand=(MEND,), monsters=(seal,)), Side(spells=(VETO,))).activate(MEND).activate(VETO).wait()
    assert table.lp(0) > 8000


def test_a_list_says_which_effects_can_be_answered():
    text = "When a card is activated that includes any of these effects: Negate that effect.".replace(
        "a card", "a Spell Card"
    )
    frost = trap("Frost", f"{text}\n● Banish a card from the GY.\n● Add a card from the Deck to the hand.")
    sip = spell("Sip", "Draw 1 card.")
    table = duel(Side(hand=(MEND, sip)), Side(spells=(frost,)))
    assert responders(table.activate(MEND)) == []
    assert table.activate(sip).activate(frost).wait().names(0, "hand") == []


def test_a_negation_as_it_resolves_is_spent_only_when_used():
    text = "Once per turn, when a Spell effect activated by your opponent resolves, you can negate that effect."
    table = duel(Side(hand=(MEND,) * 3), Side(monsters=(effect_monster("Judge", text),)))
    assert table.activate(MEND).do("no").activate(MEND).do("yes").activate(MEND).wait().lp(0) == 8140


def test_a_limit_by_name_counts_what_is_done_instead():
    text = "If an Aqua monster you control would be destroyed, you can banish this card from your GY instead."
    ward = effect_monster("Ward", f'{text} You can only use this effect of "Ward" once per turn.')
    table = duel(Side(hand=(FLOOD, FLOOD), monsters=(NEWT,), grave=(ward, ward)))
    assert table.activate(FLOOD).do("yes").wait().place(NEWT) == "monsters"
    assert table.activate(FLOOD).wait().place(NEWT) == "grave"


def test_a_guard_for_one_saves_the_one_picked():
    text = "If an Aqua monster(s) would be destroyed, you can pay 70 LP instead of destroying 1 of those monsters."
    table = duel(Side(hand=(FLOOD,), monsters=(NEWT, TOAD, effect_monster("Ward", text))))
    assert table.activate(FLOOD).do("yes").pick(TOAD).wait().names(0, "monsters") == ["Toad", "Ward"]


def test_a_guard_for_exactly_one_does_not_help_two():
    ward = effect_monster("Ward", "If exactly 1 Aqua monster would be destroyed, pay 70 LP instead.")
    assert duel(Side(hand=(FLOOD,), monsters=(NEWT, ward))).activate(FLOOD).wait().lp(0) == 7930
    assert duel(Side(hand=(FLOOD,), monsters=(NEWT, TOAD, ward))).activate(FLOOD).wait().lp(0) == 8000


def test_a_first_escape_does_not_come_back_next_turn():
    eel = effect_monster("Eel", "The first time this card would be destroyed, it is not destroyed.", race="Aqua")
    table = duel(Side(hand=(FLOOD, FLOOD), monsters=(eel,))).activate(FLOOD)
    assert table.wait().place(eel) == "monsters"
    assert table.end().end().activate(FLOOD).wait().place(eel) == "grave"


def test_a_trap_pays_for_coming_from_the_hand():
    text = "You can activate this card from your hand by paying 50 LP. Inflict 30 damage to your opponent."
    snap = trap(
        "Snap",
        f"{text} If you activated this card from your hand, you cannot activate Spell Cards for the rest of this Duel.",
    )
    table = duel(Side(hand=(MEND,), spells=(snap,))).activate(snap).wait()
    assert (table.lp(0), table.can("activate", MEND)) == (8000, True)
    table = duel(Side(hand=(MEND, snap))).activate(snap).end().end().wait()
    assert (table.lp(0), table.lp(1), table.can("activate", MEND)) == (7950, 7970, False)


def test_a_trap_that_need_not_wait_a_turn():
    snap = trap("Snap", "You can activate this card the turn it was Set, by paying 50 LP. Gain 70 LP.")
    assert duel(Side(hand=(snap,))).do("set", snap).activate(snap).wait().lp(0) == 8020


def test_a_borrowed_effect_has_its_own_targets_and_needs():
    mimic = effect_monster("Mimic", "You can banish 1 Spell from your GY; this effect becomes that Spell's effect.")
    assert not duel(Side(monsters=(mimic,), grave=(SINK,))).wait().can("activate", mimic)
    table = duel(Side(monsters=(mimic,), grave=(SINK,)), Side(monsters=(NEWT, TOAD)))
    assert table.activate(mimic).pick(TOAD).wait().names(1, "monsters") == ["Newt"]


def test_a_rewritten_effect_is_still_its_own_players():
    twist = trap("Twist", 'When a Spell Card is activated: The activated effect becomes "Gain 70 LP".')
    table = duel(Side(hand=(FLOOD,)), Side(monsters=(NEWT,), spells=(twist,))).activate(FLOOD).activate(twist).wait()
    assert (table.lp(0), table.place(NEWT)) == (8070, "monsters")


def test_a_field_spell_is_activated_from_the_deck():
    pond = spell("Pond", "Aqua monsters gain 70 ATK.", "field")
    survey = spell("Survey", "Activate 1 Field Spell from your Deck.")
    assert duel(Side(hand=(survey,), monsters=(NEWT,), deck=(pond,))).activate(survey).wait().stats(NEWT)[0] == 1070


def test_a_gained_effect_lasts_as_long_as_is_said():
    gift = spell(
        "Gift", "Target 1 Aqua monster; this turn, it gains this effect.\n● Once per turn: You can gain 70 LP."
    )
    table = duel(Side(hand=(gift,), monsters=(NEWT,))).activate(gift).activate(NEWT).wait()
    assert (table.lp(0), table.end().end().wait().can("activate", NEWT)) == (8070, False)


def test_a_card_equipped_with_effects():
    text = (
        "Target 1 Aqua monster; equip this card to it with the following effect.\n● The equipped monster gains 70 ATK."
    )
    barb = trap("Barb", text)
    assert duel(Side(spells=(barb,), monsters=(NEWT,))).activate(barb).wait().stats(NEWT)[0] == 1070


def test_copied_effects_take_the_place_of_the_one_that_copied():
    text = "You can target 1 monster in your GY; replace this effect with its original effects."
    mask, giant = effect_monster("Mask", text), effect_monster("Giant", "This card gains 70 ATK.")
    table = duel(Side(monsters=(mask,), grave=(giant,))).activate(mask).wait()
    assert (table.stats(mask)[0], table.can("activate", mask)) == (1070, False)


@pytest.mark.parametrize(("monsters", "lp"), [((), None), ((NEWT,), 8001), ((NEWT, TOAD), 8011)])
def test_a_list_goes_by_a_number(monsters, lp):
    text = "Apply these effects in sequence, based on the number of Aqua monsters you control."
    tide = spell("Tide", f"{text}\n● 1+: Gain 1 LP.\n● 2+: Gain 10 LP.")
    table = duel(Side(hand=(tide,), monsters=monsters)).wait()
    assert (table.activate(tide).wait().lp(0) if table.can("activate", tide) else None) == lp


def test_a_list_says_which_effect_is_activated():
    text = "You can activate the following effect, based on this card's battle position;"
    crab = effect_monster("Crab", f"{text}\n● Attack Position: Gain 1 LP.\n● Defense Position: Gain 10 LP.")
    assert duel(Side(monsters=((crab, "defense"),))).activate(crab).wait().lp(0) == 8010
