"""Bans, tolls and limits that outlast their effect: with many seats, against the Horde, and through a save."""

import pytest

from duelhall.effects.script import Continuous, Script
from duelhall.effects.statics import Prohibit
from duelhall.effects.triggers import On
from duelhall.engine.model.game import Game
from duelhall.engine.model.playbook import playbook
from duelhall.engine.play import position
from duelhall.engine.play.view.keys import card_key
from duelhall.text import compile_card
from tests.table import Side, Table, duel, monster, scry, solitaire, spell, trap

NEWT = monster("Newt", race="Aqua")
MEND = spell("Mend", "Gain 70 LP.")
VETO = trap("Veto", "When a Spell Card is activated: Negate the activation.", "counter")
GATE = monster("Gate", text="Your opponent must pay 20 LP to activate a Spell Card.")


def reopened(table):
    game = table.wait().game
    cards = {card_key(piece.card): piece.card for piece in game.state.pieces}
    return Table(Game(game.rules, position.load(position.dump(game.quiet, compile_card), cards, compile_card).state))


def forbidding(table, on):
    """No printed wording forbids these, so Newt is given the rule itself."""
    rule = Continuous("It forbids.", (Prohibit(on),), ("monsters",))
    table.piece(NEWT).book = playbook(Script(NEWT, (rule,)))
    return Table(Game(table.game.rules, table.game.state))


def test_a_toll_is_paid_to_each_of_several_opponents():
    table = scry(Side(hand=(MEND,)), Side(monsters=(GATE,)), Side(monsters=(GATE,)))
    before = table.lp(0)
    assert table.activate(MEND).wait().lp(0) == before + 30


def test_a_toll_is_paid_to_the_horde():
    table = solitaire(Side(hand=(MEND,)), Side(monsters=(GATE,), deck=(NEWT,)))
    assert table.activate(MEND).wait().lp(0) == 8050


def test_a_ban_for_the_duel_outlasts_a_save():
    vow = spell("Vow", "Gain 1 LP, also you cannot activate Spell Cards for the rest of this Duel.")
    table = reopened(duel(Side(hand=(vow, MEND))).activate(vow))
    assert not table.end().end().wait().can("activate", MEND)


def test_a_ban_on_responses_outlasts_a_save():
    text = "This turn, your opponent cannot activate Trap Cards in response to your Spell Card activations."
    hush = monster("Hush", text=f"Once per turn: You can pay 1 LP; {text.replace('This', 'this')}")
    table = reopened(duel(Side(hand=(MEND,), monsters=(hush,)), Side(spells=(VETO,))).activate(hush))
    assert not table.activate(MEND).game.chain


def test_only_the_target_cannot_respond():
    text = "Target 1 Set card; banish it. Your opponent cannot activate the targeted card in response to this card's"
    dart = spell("Dart", f"{text} activation.")
    jab = trap("Jab", "Inflict 30 damage to your opponent.")
    table = duel(Side(hand=(dart,)), Side(spells=(VETO, jab))).activate(dart).pick(VETO)
    assert [it.piece.card.name for it in table.question.options if it.verb == "activate"] == ["Jab"]


def test_a_gained_effect_outlasts_a_save():
    gift = spell("Gift", "Target 1 Aqua monster; it gains this effect.\n● Once per turn: You can gain 70 LP.")
    table = reopened(duel(Side(hand=(gift,), monsters=(NEWT,))).activate(gift))
    assert table.activate(NEWT).wait().lp(0) == 8070


def test_a_replaced_effect_comes_back():
    text = "You can target 1 monster in your GY; until the End Phase, replace this effect with its original effects."
    mask = monster("Mask", text=text)
    table = duel(Side(monsters=(mask,), grave=(NEWT,))).activate(mask).wait()
    assert not table.can("activate", mask)
    assert table.end().end().wait().can("activate", mask)


def test_no_effect_of_a_list_is_applied_twice_in_a_turn():
    text = (
        'You can pay 1 LP; apply 1 of these effects (but you cannot apply that same effect of "Well" again this turn).'
    )
    well = monster("Well", text=f"{text}\n● Gain 11 LP.\n● Gain 101 LP.")
    table = duel(Side(monsters=(well,))).activate(well).wait()
    table.game.answer([0])
    assert (table.activate(well).wait().lp(0), table.can("activate", well)) == (8110, False)


def test_what_cannot_be_paid_has_its_consequence():
    text = "During your End Phase: Detach 1 material from this card. If you cannot, destroy it."
    husk = monster("Husk", text=text)
    table = duel(Side(monsters=((husk, "attack", NEWT),))).end().wait()
    assert (table.place(husk), table.place(NEWT)) == ("monsters", "grave")
    assert table.end().end().wait().place(husk) == "grave"


def test_a_guard_against_activated_effects_only():
    eel = monster("Eel", race="Aqua", text="This card cannot be destroyed by your opponent's activated effects.")
    flood = spell("Flood", "Destroy all Aqua monsters on the field.")
    seep = spell("Seep", "During the End Phase of this turn, destroy all Aqua monsters on the field.")
    table = duel(Side(hand=(flood, seep)), Side(monsters=(eel,))).activate(flood).wait()
    assert table.place(eel) == "monsters"
    assert table.activate(seep).end().wait().place(eel) == "grave"


def test_a_trap_monster_has_its_listed_effect_as_a_monster():
    text = "Special Summon this card as an Effect Monster (Rock/EARTH/Level 3/ATK 100/DEF 100) with this effect."
    idol = trap("Idol", f"{text}\n● This card gains 70 ATK.", "continuous")
    table = duel(Side(spells=(idol,))).activate(idol).wait()
    table.game.answer([0])
    assert table.wait().stats(idol)[0] == 170


def test_a_skip_after_activation_waits_for_a_battle_phase():
    lull = spell("Lull", "Gain 70 LP, also skip your next Battle Phase after activation.")
    table = reopened(duel(Side(hand=(lull,), monsters=(NEWT,))).activate(lull)).end().end()
    assert not table.do("battle").wait().can("attack", NEWT)
    assert table.end().do("battle").wait().can("attack", NEWT)


# What triggers nothing can still be prohibited


@pytest.mark.parametrize(("banned", "side"), [("flipped", "set"), ("drew", "defense")])
def test_a_quiet_flip(banned, side):
    text = "Change all face-down monsters on the field to face-up Defense Position. Flip effects are not activated."
    dawn, toad = spell("Dawn", text), monster("Toad")
    table = forbidding(duel(Side(hand=(dawn,), monsters=(NEWT, (toad, "set")))), On(banned)).wait()
    assert (table.activate(dawn).wait() if table.can("activate", dawn) else table).position(toad) == side


@pytest.mark.parametrize(("banned", "place"), [("set", "grave"), ("drew", "spells")])
def test_a_trap_that_turns_face_down_again(banned, place):
    snap = trap("Snap", "Gain 70 LP, also Set this card face-down instead of sending it to the GY.")
    assert (
        forbidding(duel(Side(spells=(snap,), monsters=(NEWT,))), On(banned)).activate(snap).wait().place(snap) == place
    )


def test_a_phase_that_is_skipped():
    drought = monster("Drought", text="Your opponent skips their Draw Phase.")
    table = duel(Side(monsters=(drought,))).end().wait()
    assert table.names(1, "hand") == []
    assert len(table.end().wait().names(0, "hand")) == 1


def test_a_rule_can_stop_the_hordes_own_handling_of_its_cards():
    shield = monster("Plank", 10, 10)
    for on, left in ((On("moved"), []), (On("handled"), ["Plank"])):
        table = forbidding(solitaire(Side(monsters=(NEWT,)), shields=(shield,)), on)
        assert table.attack(NEWT, shield).wait().names(1, "aside") == left
