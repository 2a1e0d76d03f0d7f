"""What holds for every route. They are read from the application, so a new one is covered by itself."""

import json
import re
from urllib.parse import quote

import pytest
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient
from starlette.routing import Mount, WebSocketRoute
from starlette.testclient import WebSocketDenialResponse
from starlette.websockets import WebSocketDisconnect

from duelhall.server.web.access import Access, host_token
from duelhall.server.web.app import create_app

NAME = "duel.test:8000"
OPEN_TO_GUESTS = {
    "GET /",
    "GET /assets/{file}",
    "GET /art/{passcode}",
    "GET /api/names",
    "GET /api/visitor",
    "GET /api/room-options",
    "GET /api/rooms/{room_id}/assisted",
    "GET /api/rooms/{room_id}/qr.svg",
    "SOCKET /api/rooms/{room_id}/socket",
    "SOCKET /api/team-puzzles/{game_id}/socket",
}
ODD_WORDS = ("../host-token", "\0", "\ud800", "NUL", "x" * 5000)
ODD_NUMBERS = (-1, 10**30)


@pytest.fixture(scope="module")
def guest(tmp_path_factory):
    home = tmp_path_factory.mktemp("served")
    access = Access(f"http://{NAME}", host_token(home))
    with TestClient(create_app(home, access), base_url=access.address, follow_redirects=False) as client:
        client.as_host = {"Cookie": f"{access.cookie}={access.token}"}
        client.home = home
        client.room = client.post("/api/rooms", json={"name": "Ann"}, headers=client.as_host).json()["room"]
        yield client


def routes(app):
    found = []
    for context in iter_route_contexts(app.routes):
        if isinstance(context.original_route, Mount):
            found.append(("GET", f"{context.path}/{{file}}"))
        elif isinstance(context.original_route, WebSocketRoute):
            found.append(("SOCKET", context.path))
        else:
            found += [(method, context.path) for method in context.methods]
    assert len(found) > 40
    return found


def filled(path, word):
    return re.sub(r"\{.+?\}", quote(word, safe="", errors="surrogatepass"), path)


def is_refused(client, method, path, headers):
    if method != "SOCKET":
        return client.request(method, filled(path, client.room), headers=headers).status_code == 403
    try:
        with client.websocket_connect(f"ws://{NAME}{filled(path, client.room)}", headers=dict(headers)):
            return False
    except (WebSocketDenialResponse, WebSocketDisconnect):
        return True


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_only_a_few_are_open_to_guests(guest):
    before = files(guest.home)
    let_in = {f"{method} {path}" for method, path in routes(guest.app) if not is_refused(guest, method, path, {})}
    assert (let_in, files(guest.home)) == (OPEN_TO_GUESTS, before)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.test"},
        {"Host": "duel.test.elsewhere.test:8000"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://duel.test:8001"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
    ],
    ids=str,
)
def test_none_is_open_to_another_site_even_in_the_hosts_browser(guest, headers):
    assert [route for route in routes(guest.app) if not is_refused(guest, *route, guest.as_host | headers)] == []


def test_a_link_from_another_site_opens_the_page(guest):
    assert not is_refused(guest, "GET", "/", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})


def test_no_path_leads_a_guest_to_a_file(guest):
    home = guest.home
    secret = (home / "host-token").read_text()
    for method, path in routes(guest.app):
        for word in (str(home / "host-token"), "../" * 12 + str(home / "host-token"), "..\\host-token", "\0"):
            if method == "GET":
                assert secret not in guest.get(filled(path, word)).text


def example(schema, schemas, word, number, depth=0):
    """Of the right shape, with odd values."""
    if "$ref" in schema:
        return example(schemas[schema["$ref"].rpartition("/")[2]], schemas, word, number, depth)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return example(choices[0], schemas, word, number, depth)
    if "enum" in schema or "const" in schema:
        return schema.get("enum", [schema.get("const")])[0]
    if schema.get("type") == "array":
        parts = schema.get("prefixItems", [schema.get("items", {})]) if depth < 5 else []
        return [example(part, schemas, word, number, depth + 1) for part in parts]
    if schema.get("type") == "object":
        parts = schema.get("properties", {word: {}})
        return {key: example(part, schemas, word, number, depth + 1) for key, part in parts.items()}
    return {"integer": number, "number": number, "boolean": True}.get(schema.get("type"), word)


def test_odd_requests_from_the_host_get_a_message_and_never_a_fault(guest):
    described, faults = guest.app.openapi(), []
    schemas, headers = described["components"]["schemas"], guest.as_host | {"Content-Type": "application/json"}
    for path, operations in described["paths"].items():
        for method, operation in operations.items():
            shape = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            asked = [it for it in operation.get("parameters", ()) if it["in"] == "query"]
            for word, number in zip(ODD_WORDS, ODD_NUMBERS * 3, strict=False):
                values = {it["name"]: str(example(it["schema"], schemas, word, number)) for it in asked}
                query = "&".join(f"{name}={filled('{it}', value)}" for name, value in values.items())
                body = json.dumps(example(shape, schemas, word, number)) if method != "get" else None
                try:
                    reply = guest.request(method, f"{filled(path, word)}?{query}", content=body, headers=headers)
                    assert not reply.is_error or reply.json()["message"]
                    assert "default-src 'self'" in reply.headers["Content-Security-Policy"]
                except Exception as fault:
                    faults.append(f"{method} {path} with {word[:20]!r} and {number}: {fault!r:.200}")
    assert faults == []


async def bytes_read_of_an_endless_body(app, method, path, headers):
    """And the reply. The test client would first read the body to its end."""
    read, sent = 0, []

    async def receive():
        nonlocal read
        read += 100_000
        assert read < 20_000_000, f"{method} {path} has no limit"
        return {"type": "http.request", "body": b" " * 100_000, "more_body": True}

    async def send(message):
        sent.append(message)

    listed = [(name.lower().encode(), value.encode()) for name, value in {"Host": NAME, **headers}.items()]
    scope = {"type": "http", "method": method, "path": path, "query_string": b"use=deck", "headers": listed}
    await app(scope, receive, send)
    return read, sent[0]["status"], sent[1]["body"].decode()


def test_a_body_past_its_limit_is_refused_unread_or_as_soon_as_that_shows(guest):
    limited = 0
    for method, path in routes(guest.app):
        if method not in ("GET", "SOCKET", "DELETE"):
            ask = (bytes_read_of_an_endless_body, guest.app, method, filled(path, "x"))
            read, status, said = guest.portal.call(*ask, guest.as_host | {"Content-Length": str(10**12)})
            assert (path, read) == (path, 0)
            limited += status == 413 and "the limit is" in said
            # A card database may be far longer than a test should write.
            if status == 413 and path != "/api/store/import":
                assert "MB" in guest.portal.call(*ask, guest.as_host)[2]
    assert limited > 15
