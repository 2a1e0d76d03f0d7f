"""Effects that change who attacks what, what a battle costs, and what becomes of the defeated."""

from dataclasses import replace

import pytest

from tests.table import Side, duel, monster, scry, spell, trap

OGRE = monster("Ogre", 2000, 1000)
IMP = monster("Imp", 500, 1500)
WALL = monster("Wall", 0, 2500, race="Rock")


def able(text, atk=1000, defense=1000):
    return monster("Hero", atk, defense, text=text)


def lasting(table, card):
    return table.activate(card).wait()


@pytest.mark.parametrize(
    ("text", "lp"),
    [
        ("Your opponent takes the battle damage you would have taken from attacks involving it instead.", (7000, 8000)),
        (
            "All battle damage you take from attacks involving this card is also inflicted to your opponent.",
            (7000, 7000),
        ),
        ("Any battle damage you take from attacks involving this card is halved.", (8000, 7500)),
        ("Double any damage you take.", (8000, 6000)),
    ],
)
def test_battle_damage_is_changed(text, lp):
    hero = able(text)
    table = duel(Side(monsters=[OGRE]), Side(monsters=[hero])).attack(OGRE, hero).wait()
    assert (table.lp(0), table.lp(1)) == lp


def test_damage_passed_on_goes_to_the_attacking_seat_alone():
    hero = able("Your opponent takes the battle damage you would have taken from attacks involving it instead.")
    table = scry(Side(monsters=[OGRE]), Side(), Side(monsters=[hero]), phase="battle")
    before = [table.lp(seat) for seat in range(4)]
    table.attack(OGRE, hero).wait()
    assert [was - table.lp(seat) for seat, was in enumerate(before)] == [1000, 0, 0, 0]


def test_only_the_next_battle_damage_is_spared():
    charm = spell("Charm", "Reduce the next battle damage you take this turn to 0.")
    twin = monster("Twin", 500)
    table = lasting(duel(Side([charm], [IMP, twin]), Side(monsters=[OGRE])), charm)
    assert table.attack(IMP, OGRE).wait().lp(0) == 8000
    assert table.attack(twin, OGRE).wait().lp(0) == 6500


def test_effect_damage_heals():
    hero = able("Any effect that would inflict damage to you increases your LP by the same amount instead.")
    spark = spell("Spark", "Inflict 700 damage to your opponent.")
    assert lasting(duel(Side([spark]), Side(monsters=[hero])), spark).lp(1) == 8700


def test_the_defeated_is_banished_even_if_both_fall():
    hero = able("Banish a monster destroyed by battle with this card.", atk=2000)
    table = duel(Side(monsters=[hero]), Side(monsters=[OGRE])).attack(hero, OGRE).wait()
    assert (table.place(hero), table.place(OGRE)) == ("grave", "banished")


def test_the_defeated_stays_negated_in_the_grave():
    hero = able("Negate the effects of monsters destroyed by battle with this card.")
    bomb = monster("Bomb", 100, text="If this card is destroyed by battle: Inflict 900 damage to your opponent.")
    assert duel(Side(monsters=[hero]), Side(monsters=[bomb])).attack(hero, bomb).wait().lp(0) == 8000


def test_an_attack_in_a_row_is_lost_once_another_monster_attacks():
    hero = able("If this card destroys a monster by battle: It can attack again in a row.")
    for other_attacks in (False, True):
        table = duel(Side(monsters=[hero, OGRE]), Side(monsters=[IMP])).attack(hero, IMP).activate(hero).wait()
        if other_attacks:
            table.attack(OGRE).wait()
        assert table.can("attack", hero) != other_attacks


def test_attacks_are_counted():
    hero = able("This card can attack a number of times each Battle Phase, up to the number of cards in your hand.")
    table = duel(Side([IMP, IMP, IMP], [hero]))
    for _ in range(3):
        table.attack(hero).wait()
    assert (table.lp(1), table.can("attack", hero)) == (5000, False)


def test_one_monster_attacks():
    hero = able("Only 1 monster can attack each Battle Phase.")
    assert not duel(Side(monsters=[hero, OGRE])).attack(OGRE).wait().can("attack")


def test_a_lure_must_be_attacked():
    hero = able("Monsters your opponent controls must attack this card.")
    table = duel(Side(monsters=[OGRE]), Side(monsters=[IMP, hero])).do("battle").wait()
    assert not table.can("end")
    assert table.attack(OGRE).wait().names(1, "monsters") == ["Imp"]


def test_nobody_must_attack_once_the_lure_has_gone():
    hero = able("(Quick Effect): You can pay 100 LP; monsters your opponent controls must attack this card this turn.")
    table = duel(Side(monsters=[OGRE, IMP]), Side(monsters=[WALL, hero])).do("battle").activate(hero).wait()
    assert not table.do("battle").wait().can("end")
    assert table.attack(OGRE).wait().names(1, "monsters") == ["Wall"]
    assert table.can("end")


@pytest.mark.parametrize(("position", "lp"), [("defense", 8250), ("set", 8000)])
def test_the_atk_of_a_set_monster_cannot_be_compared(position, lp):
    hero = able(
        "At the start of the Damage Step, if this card battles a monster: Gain 250 LP. "
        "This card's ATK must be higher than the ATK of that monster to activate this effect.",
        atk=1500,
    )
    table = duel(Side(monsters=[hero]), Side(monsters=[(IMP, position)])).attack(hero, IMP).wait()
    assert table.lp(0) == lp


def test_the_defender_chooses_the_target():
    hero = able("You choose the attack targets for your opponent's attacks.")
    table = duel(Side(monsters=[OGRE]), Side(monsters=[hero, IMP])).do("battle").do("attack", OGRE)
    assert (table.question.seat, table.question.purpose) == (1, "attack")


def test_an_attack_is_turned_on_another_monster():
    lure = trap(
        "Lure",
        "When a monster declares an attack: Target 1 Rock monster you control; switch the attack target to "
        "that target.",
    )
    table = duel(Side(monsters=[OGRE]), Side(monsters=[IMP, (WALL, "defense")], spells=[lure]))
    table.attack(OGRE, IMP).activate(lure).wait()
    assert (table.lp(0), table.place(IMP)) == (7500, "monsters")


def test_a_rule_waits_for_its_turn():
    curse = spell("Curse", "Monsters cannot attack during your opponent's next turn.")
    table = lasting(duel(Side([curse], [OGRE]), Side(monsters=[(IMP, "attack"), monster("Brute", 3000)])), curse)
    table.attack(OGRE, IMP).end()
    assert not table.do("battle").wait().can("attack")
    assert table.end().do("battle").wait().can("attack", OGRE)


def test_a_rule_lasts_until_the_next_turn_begins():
    curse = spell("Curse", "Until your next turn, monsters cannot attack.")
    table = lasting(duel(Side([curse], [OGRE]), Side(monsters=[IMP])), curse).end()
    assert not table.do("battle").wait().can("attack")
    assert table.end().do("battle").wait().can("attack", OGRE)


def test_a_rule_lasts_while_the_summoned_monster_stays():
    call = spell(
        "Call",
        "Special Summon 1 monster from your GY, also you cannot Normal Summon while it is face-up on the field.",
    )
    purge = spell("Purge", "Destroy all monsters on the field.")
    table = lasting(duel(Side([call, purge, IMP], grave=[OGRE])), call).pick("attack").wait()
    assert not table.can("summon", IMP)
    assert lasting(table, purge).can("summon", IMP)


def test_a_rescue_is_paid_for_each_card():
    hero = able(
        "If a monster you control would be destroyed, banish the top card of your Deck for each of them instead."
    )
    purge = spell("Purge", "Destroy all monsters on the field.")
    table = lasting(duel(Side([purge], [hero, IMP])), purge)
    assert (len(table.names(0, "monsters")), len(table.names(0, "banished"))) == (2, 2)


def test_unaffected_by_activated_effects_but_not_by_continuous_ones():
    hero = able("This card is unaffected by activated effects.")
    purge = spell("Purge", "Destroy all monsters on the field.")
    mist = spell("Mist", "All monsters lose 300 ATK.", "continuous")
    table = lasting(lasting(duel(Side([purge, mist], [hero])), purge), mist)
    assert table.stats(hero) == (700, 1000)


def test_gained_atk_is_spent_by_an_attack():
    hero = able(
        "Once per turn: You can make this card gain 600 ATK. "
        "If this card attacks, this increased ATK returns to 0, after damage calculation."
    )
    hero = replace(hero, origin="custom")  # The second sentence is one that was written by hand.
    table = lasting(duel(Side(monsters=[hero])), hero).attack(hero).wait()
    assert (table.lp(1), table.stats(hero)) == (6400, (1000, 1000))


@pytest.mark.parametrize(("words", "attacks"), [("attack again", 3), ("make a second attack", 2)])
def test_again_can_follow_any_attack(words, attacks):
    hero = able(f"If this card destroys a monster by battle: It can {words} in a row.")
    prey = [monster(f"Prey {number}", 100) for number in range(3)]
    table = duel(Side(monsters=[hero]), Side(monsters=prey)).do("battle")
    for each in prey:
        if table.wait().can("attack", hero) and table.attack(hero, each).is_offered(hero):
            table.activate(hero)
    assert len(table.wait().names(1, "grave")) == attacks


@pytest.mark.parametrize(("proviso", "atk"), [("", 2000), (" This effect cannot be negated.", 1700)])
def test_an_effect_that_cannot_be_negated(proviso, atk):
    hero = able("Other monsters lose 300 ATK." + proviso)
    hush = spell("Hush", "Negate the effects of all face-up monsters on the field.")
    assert lasting(duel(Side([hush], [hero, OGRE])), hush).stats(OGRE)[0] == atk


def test_a_second_attribute():
    hero = able("This card is also DARK. DARK monsters gain 200 ATK. EARTH monsters gain 50 ATK.")
    assert duel(Side(monsters=[hero])).stats(hero)[0] == 1250
