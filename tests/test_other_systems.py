"""What Windows does differently, acted out here."""

import mimetypes
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from duelhall.cards import atomic
from duelhall.cards.store import sqlite_address
from duelhall.server.web import app


@pytest.mark.parametrize(("refusals", "kept"), [(2, b"new"), (99, b"old")])
def test_a_file_that_another_program_holds_is_waited_for_a_while(tmp_path, monkeypatch, refusals, kept):
    def held(draft, path):
        if len(waits) < refusals:
            raise PermissionError
        return replace(draft, path)

    waits, replace = [], Path.replace
    (path := tmp_path / "room.json").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(atomic, "time", SimpleNamespace(sleep=waits.append))
    try:
        atomic.write_atomically(path, b"new")
    except PermissionError:
        assert kept == b"old"
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [kept]


@pytest.mark.parametrize(
    ("path", "address"),
    [(r"C:\Ann B\a.db", "file:///C:/Ann%20B/a.db?mode=rw"), (r"\\nas\home\a.db", "file:////nas/home/a.db?mode=rw")],
)
def test_sqlite_is_given_a_drive_or_a_share_in_its_own_form(path, address):
    assert sqlite_address(SimpleNamespace(resolve=lambda: PureWindowsPath(path)), "rw") == address


def test_a_data_folder_may_have_any_name(tmp_path):
    with closing(sqlite3.connect(sqlite_address(path := tmp_path / "é #%20&.db", "rwc"), uri=True)) as database:
        database.execute("CREATE TABLE t (a)")
    assert list(tmp_path.iterdir()) == [path]


def test_the_pages_script_is_a_script_whatever_the_registry_says(home, tmp_path, monkeypatch):
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/page.js").write_text("")
    monkeypatch.setattr(app, "STATIC", tmp_path)
    mimetypes.add_type("text/plain", ".js")
    reply = TestClient(app.create_app(home), "http://localhost").get("/assets/page.js")
    assert reply.headers["Content-Type"].startswith("text/javascript")
