"""Re-dealing all that a seat or a spectator cannot see changes none of their messages, nor when they come."""

from random import Random

import pytest

from duelhall.cards import builtin
from duelhall.server.games.waiting import IDLE_SECONDS
from duelhall.server.games.windows import Pause
from tests.server.party import seated_at
from tests.server.sitting import any_picks
from tests.table import Side, monster, spell, trap

GIANT, GUARD = monster("Giant", 2600), monster("Guard", 1000)
CANARY, DUD = monster("Canary", 4321, 1234, 12), spell("Dud", "Destroy all Dragon monsters in your GY.")
PIT = trap("Pit", "When your opponent Normal Summons a monster: Target that monster; destroy that target.")
BOLT = trap("Bolt", "Target 1 monster on the field; destroy it.")
JAR = trap("Jar", "Draw 1 card.")
FLASH = spell("Flash", "Target 1 monster on the field; destroy it.", "quick-play")
SNEAK = spell("Sneak", "Special Summon 1 monster from your Deck in face-down Defense Position.")
NUDGE = spell("Nudge", "Target 1 Set Spell/Trap your opponent controls; return that target to the hand.")
LEAPER = monster(
    "Leaper", text="When your opponent Normal Summons a monster: You can Special Summon this card from your hand."
)
VETO = trap("Veto", "When a monster would be Summoned: Negate the Summon.", "counter")
DAWN = trap("Dawn", "During the Standby Phase: Gain 500 LP.")
SALVE = trap("Salve", "When you take battle damage: Gain 500 LP.")


@pytest.fixture(autouse=True)
def no_chance(monkeypatch, same_ids):
    """Nothing that is drawn by lot differs between two deals."""
    monkeypatch.setattr(Pause, "length", lambda pause, _: pause.seconds)
    monkeypatch.setattr(Random, "uniform", lambda *_: IDLE_SECONDS[1])


def transcripts(home, sides, play, watchers, timed=True, **settings):
    """What these seats and a spectator hear, with the time of each message."""
    party = seated_at(home, *sides, **settings)
    party.skips_pauses = False
    pages, told = [*(party.people[seat] for seat in watchers), party.page()], []
    for page in pages:
        told.append(heard := [page.update])
        page.hear = lambda it, hear=page.hear, heard=heard: (heard.append((timed and party.now, it)), hear(it))
    play(party)
    for page in pages:
        page.reload()
    return [repr(heard).replace(party.room.id, "") for heard in told]


def test_holding_a_response_cannot_be_told_from_holding_none(home):
    def play(party):
        ann, bob, *_ = party.people
        ann.pick("summon").pick("Attack Position"), party.wait(0.1)
        if bob.prompt:
            asked.append(bob.pick("activate"))
            party.wait(1)
            bob.say("cancel").answer()
        party.settle()

    asked, told = [], []
    for hidden in (Side(hand=[FLASH], spells=[BOLT]), Side(hand=[CANARY], spells=[DUD])):
        sides = [Side(hand=[GIANT], monsters=[GUARD]), hidden, Side(spells=[PIT]), Side()]
        told.append(transcripts(home, sides, play, [0, 3], timed=False))
    assert len(asked) == 1
    assert told[0] == told[1]


@pytest.mark.parametrize(
    "hidden",
    [Side(hand=[DUD], spells=[it]) for it in (PIT, VETO, DAWN, SALVE, JAR)]
    + [Side(hand=[LEAPER], spells=[it]) for it in (DUD, PIT)],
    ids=["summon", "negation", "standby", "damage", "any time", "trigger", "trigger and summon"],
)
def test_every_kind_of_window_asks_who_can_respond_and_tells_nobody_else(home, hidden):
    """Cat has a response of her own, and is asked for it in the same words, at the same time."""

    def play(party):
        ann, bob, _ = party.people
        party.settle().pick("summon").pick("Attack Position")
        party.settle().pick("battle")
        party.settle().pick("pass")
        party.pass_until(ann).pick("attack", "Guard").pick("Attack Bob directly")
        while ann.update.scene.view.turn < 2:
            page = party.settle()
            page.pick("no" if page.prompt.kind == "choice" else "pass")
        while party.settle().prompt.kind == "choice":
            party.settle().pick("no")
        asked.append(any(it.prompt and it.prompt.kind == "chain" for it in bob.heard if hasattr(it, "prompt")))

    asked = []
    told = [
        transcripts(home, [Side(hand=[GIANT], monsters=[GUARD]), bobs, Side(spells=[PIT])], play, [0, 2], seats=3)
        for bobs in (hidden, Side(hand=[DUD], spells=[DUD]))
    ]
    assert asked == [True, False]
    assert told[0] == told[1]


def test_a_face_down_special_summon_shows_nothing_of_the_deck(home):
    def play(party):
        ann = party.people[0].pick("activate")
        party.settle()
        if ann.prompt.kind == "cards":
            ann.answer(0)
        party.settle()
        assert party.people[1].log[-1] == "Ann Sets a face-down monster."

    told = [
        transcripts(home, [Side(hand=[SNEAK], deck=deck), Side(spells=[JAR])], play, [1, 2])
        for deck in ([GIANT, GUARD, DUD], [CANARY, DUD, DUD])
    ]
    assert told[0] == told[1]


def test_targeting_a_set_card_shows_nothing_of_it(home):
    def play(party):
        party.people[0].pick("activate").answer(1)
        party.settle()
        assert party.people[2].log == ["Ann activates Nudge, on Bob’s card.", "Nudge returns a card to the hand."]

    told = [
        transcripts(home, [Side(hand=[NUDGE]), Side(spells=hidden)], play, [0, 2])
        for hidden in ([BOLT, JAR], [DUD] * 2)
    ]
    assert told[0] == told[1]


def test_being_passed_for_looks_like_passing(home):
    def play(party):
        ann = party.people[0].pick("main2")
        party.wait(IDLE_SECONDS[1])
        by_hand.append(bool(ann.prompt and ann.pick("pass")))

    by_hand = []
    told = [transcripts(home, [Side(hand=[card]), Side(hand=[GUARD])], play, [1]) for card in (GIANT, CANARY)]
    assert (by_hand, told[0]) == ([True, False], told[1])


@pytest.mark.parametrize("seed", range(4))
def test_whole_turns_against_any_hidden_cards_of_the_cube(home, seed):
    """Ann plays at random. The others each Set a card, go to battle, and let all else go by."""
    cube = list(builtin.cubes()[0].cards)
    mine = Random(seed).sample([card for card in cube if not card.text and card.level <= 4], 8)

    def play(party):
        ann, random = party.people[0], Random(seed)
        for page in party.people:
            page.prefer(every_rush=True)
        while ann.update.scene.view.turn < 3 and not ann.update.result:
            page = party.settle()
            verbs = [choice.verb for choice in page.prompt.choices]
            if page.prompt.kind == "move" and not page.update.scene.scry.point:
                page.pick("pass")
            elif page is ann and page.prompt.kind == "move":
                page.pick(next(it for it in ("attack", "summon", "activate", "battle", "main2", "pass") if it in verbs))
            elif page is ann:
                page.answer(*any_picks(page.prompt, random))
            elif "no" in verbs:
                page.pick("no")
            elif len(page.update.scene.view.seats[page.room.you].spells) < 3:
                page.pick("set", page.cards[page.update.scene.view.seats[page.room.you].hand[0].card].name)
            else:
                page.pick("main2" if "main2" in verbs else "pass")
        assert any("directly" in line for line in ann.log)
        heard = [it for page in party.people[1:] for it in page.heard if hasattr(it, "prompt")]
        asked.append([it.prompt.title for it in heard if it.prompt and it.prompt.kind == "chain"])

    told, asked = [], []
    for deal in range(2):
        random = Random(f"{seed}/{deal}")
        traps = [card for card in cube if "trap" in card.kinds]
        others = [
            Side(hand=random.sample(traps, 2), spells=random.sample(traps, 2), deck=random.sample(cube, 5))
            for _ in "123"
        ]
        told.append(transcripts(home, [Side(hand=mine[:2], spells=[JAR], deck=mine[2:]), *others], play, [0]))
    assert asked[0] != asked[1]
    assert told[0] == told[1]


def test_the_hordes_turn_shows_nothing_of_a_teammates_cards(home):
    def play(party):
        ann, bob = party.people
        while not any("directly" in line for line in ann.log):
            party.settle().pick("end")
            party.settle()
        asked.append(sum(it.prompt.kind == "chain" for it in bob.heard if getattr(it, "prompt", None)))

    asked, horde = [], [monster("Imp", 300, level=1)] * 12
    told = [
        transcripts(home, [Side(spells=[JAR]), Side(spells=hidden)], play, [0], seats=2, horde=horde)
        for hidden in ([BOLT, DAWN], [DUD, DUD])
    ]
    assert asked[0] > asked[1] == 0
    assert told[0] == told[1]
