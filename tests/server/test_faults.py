"""The engine fails on a card: the table steps back, reports it, and offers the card as assisted."""

from dataclasses import replace

import pytest
from fastapi.testclient import TestClient

from duelhall.cli.reproduce import reproduce
from duelhall.effects.actions import GainLP
from duelhall.engine.operations import life_points, moving
from duelhall.engine.operations.performing import VERBS
from duelhall.engine.play.view.building import Viewer
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.server.faults.reports import Reports
from duelhall.server.games.table import REST_AFTER_FAULT
from duelhall.server.web.access import Access
from duelhall.server.web.app import create_app
from tests.companion.phone import Phone
from tests.server.party import seated_at
from tests.server.sitting import staged
from tests.table import Side, monster, spell, trap

GUARD = monster("Guard", 1000)
TONIC = spell("Tonic", "Gain 500 LP.")
MEDIC = monster("Medic", 1500, text="If this card is Summoned: Gain 500 LP.")
SPRING = trap("Spring", "When your opponent Normal Summons a monster: Gain 500 LP.")


@pytest.fixture
def broken(monkeypatch):
    """Until its `undo`, no effect can give LP."""
    with monkeypatch.context() as patch:
        patch.setattr(life_points, "gain", lambda *_: 1 / 0)
        yield patch


def is_reproduced(home, fault):
    with pytest.raises(ZeroDivisionError):
        reproduce(Reports(home).find(fault.report))
    return True


def test_a_persons_card_is_offered_and_stays_assisted_through_restarts_and_undo(home, broken, capsys):
    you, other = staged(home, hand=[TONIC, TONIC, GUARD]), staged(home, hand=[TONIC, GUARD])
    before = you.pick("summon")
    fault = you.pick("activate").fault
    assert (fault.card, fault.remedy, you.update.scene) == ("Tonic", "offered", before.scene)
    assert (other.pick("summon").notice, other.update.fault) == (None, None)

    assert [(it.name, it.automatic) for it in you.command("assist").cards] == [("Tonic", False)]
    assert (you.update.fault.remedy, you.update.notice) == ("assisted", None)
    assert (you.pick("Activate by hand").prompt.title, you.update.fault) == ("Carry out Tonic", None)
    you.pick("done"), you.reopen()
    while you.update.can_undo:
        you.command("undo")
    assert (you.pick("Activate by hand").prompt.title, you.log) == ("Carry out Tonic", ["You activate Tonic."])
    assert "Activate" in [choice.label for choice in other.prompt.choices]

    assert is_reproduced(home, fault)
    broken.undo()
    reproduce(Reports(home).find(fault.report))
    assert capsys.readouterr().out.endswith("without a fault.\n")


@pytest.mark.parametrize("settings", [{}, {"siege_boost": "effects"}])
def test_the_hordes_turn(home, broken, settings):
    you = staged(home, field=[GUARD], horde=[monster("Caller", level=2), MEDIC, MEDIC, MEDIC], **settings)
    for _ in range(2):
        fault = you.pick("end").fault
    assert (fault.card, you.update.scene.view.turn, is_reproduced(home, fault)) == ("Medic", 3, True)
    assert len(list(home.glob("faults/*"))) == 1
    you.command("assist")
    assert (you.pick("end").notice, you.update.scene.view.turn > 3) == (None, True)


def test_a_bots_hidden_card_is_offered_without_being_named(home, broken):
    party = seated_at(home, Side(hand=[GUARD]), Side(hand=[MEDIC]), seats=2, people=1)
    [ann] = party.people
    fault, watcher = ann.pick("pass").update.fault, party.page()
    assert (fault.card, fault.remedy, is_reproduced(home, fault)) == (None, "offered", True)
    assert "Medic" not in repr([ann.heard, watcher.heard])
    with pytest.raises(DuelhallError, match="watching"):
        watcher.say("assist")
    ann.say("assist"), party.wait(REST_AFTER_FAULT), party.restart()
    assert not next(it for it in party.game.state.pieces if it.card.name == "Medic").book.script.automatic
    assert ann.prompt.title == "Your action"


def test_a_response_that_fails_is_asked_for_again_and_named_to_its_owner_alone(home, broken):
    party = seated_at(home, Side(hand=[GUARD]), Side(spells=[SPRING]), Side(spells=[replace(SPRING, name="Well")]))
    ann, bob, cat, _ = party.people
    ann.pick("summon").pick("Attack Position"), cat.pick("activate"), bob.prefer(respond="off")
    assert [page.update.fault.card for page in party.people] == [None, None, "Well", None]
    assert (cat.prompt.title, is_reproduced(home, cat.update.fault)) == ("Spring your Trap?", True)


def test_a_fault_after_a_pause_steps_back_to_before_the_play(home, broken):
    party = seated_at(home, Side(hand=[GUARD]), Side(hand=[GUARD]), Side(hand=[MEDIC]), seats=3, people=2)
    ann, bob = party.people
    ann.pick("pass"), bob.pick("pass")
    assert (ann.update.fault.remedy, ann.log, ann.update.scene.view.acting) == ("offered", [], 2)
    party.wait(REST_AFTER_FAULT)
    assert ann.prompt.title == "Your action"


def test_a_card_on_which_a_saved_position_fails_is_assisted_rather_than_lose_a_move(home, monkeypatch):
    you = staged(home, hand=[GUARD, TONIC])
    you.pick("summon")
    monkeypatch.setattr(type(VERBS[GainLP]), "possible", lambda *_: 1 / 0)
    update = you.reopen()
    assert (update.fault.card, update.fault.remedy, you.log) == ("Tonic", "assisted", ["You Summon Guard."])
    assert you.reopen().fault is None


def test_a_save_on_which_the_engine_always_fails_is_left_as_it_is(home, monkeypatch):
    you = staged(home, hand=[GUARD, TONIC])
    with monkeypatch.context() as patch, pytest.raises(DuelhallError, match="The file is whole"):
        patch.setattr(Viewer, "view", lambda _, game: [1 / 0 for piece in game.pile(0, "hand")[::-1]])
        you.reopen()
    assert [card.automatic for card in you.reopen().cards] == [True, True]


def test_a_fault_in_no_card_offers_none(home, monkeypatch):
    you = staged(home, hand=[TONIC])
    monkeypatch.setattr(moving, "draw", lambda *_: 1 / 0)
    fault = you.pick("end").fault
    assert (fault.remedy, is_reproduced(home, fault)) == ("no card", True)
    with pytest.raises(DuelhallError, match="No card has failed"):
        you.command("assist")


def test_the_companion(home, broken, monkeypatch):
    monkeypatch.setattr(Solitaire, "shuffle", lambda *_: None, raising=False)
    game = Phone(home, [monster("Caller", level=1), MEDIC, GUARD]).add(1500).say("end")
    while not (fault := game.now.fault):
        game.say("next")
    assert (fault.card, is_reproduced(home, fault)) == ("Medic", True)
    game.now = game.desk.assist(game.id, fault.report)
    assert (game.until("your turn").now.fault, game.names(1)) == (None, ["Medic"])


def test_only_the_host_can_fetch_a_report(home, broken):
    address = f"/api/faults/{staged(home, hand=[TONIC]).pick('activate').fault.report}"
    access = Access("http://127.0.0.1:8000", "t" * 24)
    with TestClient(create_app(home, access), base_url=access.address) as client:
        assert client.get(address).status_code == 403
        client.get(access.host_link(""))
        assert client.get(address).json()["card"]["name"] == "Tonic"


@pytest.mark.parametrize(("text", "cause"), [("", "not a fault report"), ('{"version": 3}', "newer Duelhall")])
def test_what_is_no_report_is_refused(tmp_path, text, cause):
    (tmp_path / "report.json").write_text(text)
    with pytest.raises(DuelhallError, match=cause):
        reproduce(tmp_path / "report.json")
