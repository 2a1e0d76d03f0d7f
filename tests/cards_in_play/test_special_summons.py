"""Other Tributes and materials, Geminis, worn monsters, counters and limits on the field."""

from dataclasses import replace

from duelhall.engine.model.game import Game
from duelhall.engine.play import position
from duelhall.engine.play.view.keys import card_key
from duelhall.text import compile_card
from tests.table import Side, Table, duel, monster, scry, spell, trap

PAWN, ROOK = monster("Pawn"), monster("Rook")
NEWT = monster("Newt", race="Aqua")
GIANT = monster("Giant", 2500, level=7)
TOWER = monster("Tower", 2000, text="2 Level 4 monsters", kinds="xyz")
SLEEPER = monster(
    "Sleeper",
    text="This card is treated as a Normal Monster while on the field. While this card is face-up on the field, you "
    "can Normal Summon it to have it be treated as an Effect Monster with these effects.\n● This card gains 70 ATK.",
    kinds="gemini effect",
)


def reopened(table):
    state = table.wait().game.state
    cards = {card_key(piece.card): piece.card for piece in state.pieces}
    return Table(Game(table.game.rules, position.load(position.dump(state, compile_card), cards, compile_card).state))


def test_a_gemini_is_a_normal_monster_until_its_second_summon():
    table = duel(Side(hand=(PAWN,), monsters=(SLEEPER,)))
    assert "normal" in table.game.now(table.piece(SLEEPER)).kinds
    table.do("summon", SLEEPER).wait()
    assert "effect" in table.game.now(table.piece(SLEEPER)).kinds
    assert table.stats(SLEEPER) == (1070, 1000)
    assert not table.can("summon")


def test_a_monster_remembers_that_it_came_cheap():
    text = "You can Normal Summon this card without Tributing, but its original ATK becomes 70."
    idler = monster("Idler", 2500, level=5, text=text)
    cheap = duel(Side(hand=(idler,), monsters=(PAWN,))).do("summon", idler).pick("Without Tributing")
    dear = duel(Side(hand=(idler,), monsters=(PAWN,))).do("summon", idler).pick("With 1 Tribute")
    assert (cheap.stats(idler)[0], dear.stats(idler)[0]) == (70, 2500)


def test_a_discount_on_tributes_holds_for_the_monsters_named():
    market = spell("Market", "You can Normal Summon Warrior monsters for 1 less Tribute.", "continuous")
    whale = monster("Whale", level=7, race="Aqua")
    table = duel(Side(hand=(market, GIANT, whale), monsters=(PAWN,))).activate(market).wait()
    assert table.can("summon", GIANT)
    assert not table.can("summon", whale)


def test_only_one_material_can_be_a_substitute():
    text = "You can substitute this card for any 1 Material, but the other Material must be correct."
    mimic = monster("Mimic", text=text)
    blend = spell("Blend", "Fusion Summon 1 Fusion Monster from your Extra Deck, using monsters from your hand.")
    castle = monster("Castle", text='"Pawn" + "Rook"', kinds="fusion")
    assert duel(Side(hand=(blend, mimic, PAWN), extra=(castle,))).can("activate", blend)
    assert not duel(Side(hand=(blend, mimic, mimic), extra=(castle,))).can("activate", blend)


def test_an_xyz_monster_on_top_of_another_takes_its_materials():
    text = '3 Level 5 monsters\nYou can also Xyz Summon this card by using "Tower" you control.'
    spire = monster("Spire", level=5, text=text, kinds="xyz effect")
    table = duel(Side(monsters=((TOWER, "attack", PAWN),), extra=(spire,))).do("special", spire).pick("attack").wait()
    assert [it.card for it in table.game.hosted(table.piece(spire), "materials")] == [PAWN, TOWER]


def test_an_inherited_effect_is_the_heirs_alone_and_outlasts_saving():
    donor = monster("Donor", text="An Xyz Monster that used this card as material gains 70 ATK.")
    table = duel(Side(monsters=(donor, PAWN), extra=(TOWER,)))
    assert table.stats(donor)[0] == 1000
    table.do("special", TOWER).pick("attack")
    assert reopened(table).stats(TOWER)[0] == 2070


def test_any_number_of_counters_is_one_that_the_effect_can_use():
    text = (
        "If this card is Normal Summoned: Place 5 Sand Counters on it. You can remove any number of Sand Counters from "
        "this card; Special Summon 1 monster from your GY with a Level equal to the number removed."
    )
    glass = monster("Glass", text=text)
    table = duel(Side(hand=(glass,), grave=(PAWN, GIANT))).do("summon", glass).wait().activate(glass).pick("attack")
    assert table.place(PAWN) == "monsters"
    assert table.piece(glass).counters == ("Sand",)


def test_closed_zones_open_again_when_their_card_leaves():
    rubble = spell("Rubble", "Choose 1 of your unused Monster Zones. That zone cannot be used.", "continuous")
    gust = spell("Gust", "Destroy all other Spells you control.")
    table = duel(Side(hand=(rubble, gust, PAWN), monsters=(ROOK,) * 4)).activate(rubble).wait()
    assert not table.can("summon", PAWN)
    assert table.activate(gust).wait().can("summon", PAWN)


def test_under_one_type_each_of_many_seats_keeps_the_type_it_picks():
    text = "Both players can only control 1 Type of monster."
    text += " Send all other face-up monsters they control to the GY."
    feud = spell("Feud", text, "continuous")
    table = scry(Side(hand=(feud,), monsters=(PAWN, NEWT)), Side(), Side(monsters=(ROOK, NEWT)), all_types="off")
    table.activate(feud).pick("Warrior").pick("Aqua").wait()
    assert (table.names(0, "monsters"), table.names(2, "monsters")) == (["Pawn"], ["Newt"])


def test_each_token_hurts_its_own_controller():
    gift = spell(
        "Gift",
        'Special Summon 2 "Ash Tokens" (Pyro/FIRE/Level 1/ATK 0/DEF 0) to your opponent\'s field in Attack Position, '
        "and if 1 is destroyed, its controller takes 70 damage.",
    )
    flood = spell("Flood", "Destroy all monsters on the field.")
    assert duel(Side(hand=(gift, flood))).activate(gift).wait().activate(flood).wait().lp(1) == 8000 - 140


def test_a_trap_monster_has_its_effects_as_a_monster():
    text = (
        "Special Summon this card in Attack Position as an Effect Monster (Rock/DARK/Level 2/ATK 70/DEF 70). "
        "(This card is also still a Trap.) Other monsters you control gain 70 ATK."
    )
    statue = replace(trap("Statue", text, "continuous"), origin="custom")
    table = duel(Side(spells=(statue,), monsters=(PAWN,))).activate(statue).wait()
    assert (table.stats(statue), table.stats(PAWN)) == ((70, 70), (1070, 1000))


def test_an_old_union_shares_its_monster_with_no_other():
    text = (
        "Once per turn, you can either: Target 1 Aqua monster you control; equip this card to it, OR: Special Summon "
        "this equipped card. (1 monster can only be equipped with 1 Union Monster at a time. If the equipped monster "
        "is destroyed, destroy this card instead.)"
    )
    shell, flood = monster("Shell", text=text, kinds="union effect"), spell("Flood", "Destroy all Aqua monsters.")
    table = duel(Side(hand=(flood,), monsters=(shell, shell, NEWT))).activate(shell).wait()
    assert not table.can("activate", shell)
    table.activate(flood).wait()
    assert (table.place(NEWT), table.names(0, "grave")) == ("monsters", ["Shell", "Flood"])


def test_a_monster_placed_as_a_spell_was_destroyed_but_never_reached_the_grave():
    text = (
        "If this card is destroyed in a Monster Zone, you can place it face-up on your field as a Continuous Spell, "
        "instead of sending it to the GY."
    )
    gem = monster("Gem", text=text, race="Rock")
    mourner = monster("Mourner", text="If a monster is sent to the GY: Gain 70 LP.")
    witness = monster("Witness", text="If a Rock monster is destroyed: Gain 7 LP.")
    quake = spell("Quake", "Destroy all Rock monsters.")
    table = duel(Side(hand=(quake,), monsters=(gem, mourner, witness))).activate(quake).wait().do("yes").wait()
    assert (table.place(gem), table.lp(0)) == ("spells", 8007)


def test_a_procedure_can_forbid_the_turns_normal_summon():
    text = "You can Special Summon this card (from your GY)."
    text += " You cannot Normal Summon the turn you Special Summon this card."
    guest = monster("Guest", text=text)
    assert not duel(Side(hand=(PAWN,), grave=(guest,))).do("special", guest).pick("attack").wait().can("summon")
    assert not duel(Side(hand=(PAWN,), grave=(guest,))).do("summon", PAWN).wait().can("special")


def test_rearranged_monsters_trade_zones_and_cannot_be_followed():
    text = "Rearrange the monsters you control, then return them in face-down Defense Position."
    shuffle = spell("Shuffle", text)
    table = duel(Side(hand=(shuffle,), monsters=((PAWN, "set"), (ROOK, "set")))).activate(shuffle).wait()
    table.game.answer([1])
    assert table.names(0, "monsters") == ["Rook", "Pawn"]
    assert table.piece(PAWN).hidings == table.piece(ROOK).hidings == 1
