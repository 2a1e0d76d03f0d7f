"""Friends at a shared Duelhall, each with a browser of their own, under a name that is not localhost."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, PATIENCE_MS
from tests.browser.hall import Hall

HOST_NAME = "duelhall.test"
RESOLVER = [f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1", "--no-proxy-server"]
AUTOPILOT = Path(__file__).with_name("autopilot.js").read_text(encoding="utf-8")
WHOLE_GAME_MS = 240_000


class SharedHall(Hall):
    """It listens on loopback alone, as it would behind a tunnel."""

    def __init__(self, home):
        super().__init__(home)
        self.public_url = f"http://{HOST_NAME}:{self.port}"
        self.options = ["--public-url", self.public_url]

    @property
    def host_link(self):
        return f"{self.public_url}/host/{(self.home / 'host-token').read_text()}"


class Party:
    def __init__(self, browser, hall):
        self.browser, self.hall = browser, hall
        self.friends = []

    def friend(self, name, link, device=LAPTOP):
        context = self.browser.new_context(**device, device_scale_factor=0.25, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE_MS)
        self.friends.append(friend := Friend(context, name))
        friend.open(link)
        return friend

    def host(self, name, way="Invite friends"):
        """Opens a room from the first page. Returns its host, and the link that the lobby shows."""
        host = self.friend(name, self.hall.host_link)
        host.button(way).click()
        host.give_name()
        return host, host.page.get_by_label("This room’s link").first.input_value()

    def guest(self, name, link, device=LAPTOP):
        guest = self.friend(name, link, device)
        guest.give_name()
        expect(guest.page.get_by_text("You are in.")).to_be_visible()
        return guest

    def end(self):
        for friend in self.friends:
            friend.context.close()
        assert [fault for friend in self.friends for fault in friend.faults] == []


class Friend:
    def __init__(self, context, name):
        self.context, self.name = context, name
        self.faults = []

    def open(self, link):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(f"{self.name}: {error}"))
        self.page.on("console", lambda said: "Content Security Policy" in said.text and self.faults.append(said.text))
        self.page.goto(link)

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^\\s*{name}")).last

    def give_name(self):
        self.page.get_by_label("Your name").fill(self.name)
        self.page.keyboard.press("Enter")

    def set(self, label, choice):
        self.page.get_by_label(label, exact=True).select_option(label=choice)

    def seats(self):
        return self.page.get_by_role("list", name="At the table").get_by_role("listitem")

    # The draft

    def pack(self):
        return self.page.locator(".pack button")

    def await_pack(self, round_, pick):
        """By its number, since the last pack stays until the server has heard the pick."""
        header = self.page.locator("main:has(.pack) > header")
        expect(header).to_contain_text(re.compile(rf"Pack {round_} of \d+\s+Pick {pick} of"))

    def pick(self, round_, pick):
        """Takes the first card of that pack, and returns its name."""
        self.await_pack(round_, pick)
        name = self.pack().first.locator(".card-name").text_content()
        if pick == 1:
            self.pack().first.click()
            self.page.locator("[data-take]").click()
        else:
            # Much the quicker, since a click waits for the page to be drawn twice.
            self.page.keyboard.press("ArrowRight")
            self.page.keyboard.press("Enter")
        return name

    def names(self, selector):
        return sorted(self.page.locator(f"{selector} .card-name").all_text_contents())

    # The game

    def table(self):
        return self.page.locator("main[data-status]")

    def hand(self):
        expect(self.page.locator(".hand .piece").first).to_be_visible()
        return self.names(".hand")

    def play_on(self, moves):
        """Plays in the background: that many Summons and attacks as they are offered, and otherwise passes."""
        expect(self.table()).to_be_visible()
        self.page.evaluate(AUTOPILOT, moves)

    def await_end(self):
        """Returns how many Summons and attacks were made."""
        expect(self.table()).to_have_attribute("data-status", "over", timeout=WHOLE_GAME_MS)
        return self.page.evaluate("window.movesMade")
