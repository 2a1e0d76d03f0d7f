import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from run import BROWSERS, PAGE
from tests.browser.hall import Hall
from tests.browser.player import Player

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-gpu"]
PATIENCE_MS = 20_000


@pytest.fixture(scope="package")
def browser():
    assert PAGE.exists(), "The table is not built: run `python run.py test`, or `npm run build` in web/"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        on_path = next(filter(None, map(shutil.which, BROWSERS)), None)
        yield playwright.chromium.launch(executable_path=on_path, args=QUIET)


def serve(home):
    hall = Hall(home)
    hall.start()
    yield hall
    hall.stop()


@pytest.fixture(scope="package")
def hall(tmp_path_factory):
    """With the built-in cards alone. Tests share it, since each plays a game of its own."""
    yield from serve(tmp_path_factory.mktemp("hall"))


@pytest.fixture(scope="package")
def stocked_hall(tmp_path_factory, corpus_home):
    """With every real card in its store."""
    yield from serve(shutil.copytree(corpus_home, tmp_path_factory.mktemp("stocked"), dirs_exist_ok=True))


@pytest.fixture
def new_hall(home):
    yield from serve(home)


def visit(browser, hall, **device):
    """Every visit also checks that the page throws nothing, breaks no security policy and calls no other host."""
    # The same layout with a quarter of the pixels, since they are drawn without a graphics card.
    context = browser.new_context(**device, device_scale_factor=0.5)
    context.set_default_timeout(PATIENCE_MS)
    page = context.new_page()
    faults, addresses = [], []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
    page.on("request", lambda request: addresses.append(request.url))
    page.on("websocket", lambda socket: addresses.append(socket.url.replace("ws://", "http://")))
    page.goto(hall.url)
    yield Player(page)
    context.close()
    assert faults == []
    assert addresses
    assert [address for address in addresses if not address.startswith(f"{hall.url}/")] == []


@pytest.fixture
def player(browser, hall):
    yield from visit(browser, hall, **LAPTOP, reduced_motion="reduce")


@pytest.fixture
def phone_player(browser, hall):
    """Also the one who sees the cards move."""
    yield from visit(browser, hall, **PHONE)


@pytest.fixture
def collector(browser, stocked_hall):
    yield from visit(browser, stocked_hall, **LAPTOP, reduced_motion="reduce")


@pytest.fixture
def newcomer(browser, new_hall):
    yield from visit(browser, new_hall, **LAPTOP, reduced_motion="reduce")
