"""Goes from page to page, and scans each with axe-core's default rules."""

import httpx
from playwright.sync_api import expect

from run import ROOT
from tests.browser.conftest import PHONE

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
SCAN = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(rule => ["serious", "critical"].includes(rule.impact))
    .flatMap(rule => rule.nodes.slice(0, 3).map(node => `${rule.id}: ${node.html.slice(0, 200)}`))"""


class Tour:
    """It gathers the faults of every stop, so that one run shows them all."""

    def __init__(self, player, hall):
        self.player, self.page, self.hall = player, player.page, hall
        self.faults = []
        self.page.evaluate(AXE.read_text(encoding="utf-8") + "; null")

    def scan(self, once_shown):
        expect(self.page.locator(once_shown).first).to_be_visible()
        self.faults += [f"{self.page.url} {once_shown}: {fault}" for fault in self.page.evaluate(SCAN)]

    def go(self, path, once_shown):
        self.page.goto(f"{self.hall.url}/#/{path}")
        self.scan(once_shown)

    def dialog(self, button, holding=""):
        self.player.button(button).click()
        self.scan(f"dialog[open] {holding}")
        self.page.keyboard.press("Escape")

    def room(self, once_shown, start=True, **settings):
        wish = {"name": "Ada", "start": start, "settings": settings}
        seated = httpx.post(f"{self.hall.url}/api/rooms", json=wish, trust_env=False, timeout=20).raise_for_status()
        self.go(f"room/{seated.json()['room']}", once_shown)

    def take_a_phone(self):
        self.page.set_viewport_size(PHONE["viewport"])
