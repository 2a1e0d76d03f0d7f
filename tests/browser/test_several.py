"""The tables of several players, at their fullest."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, PHONE
from tests.browser.test_table import assert_fits

SEATS = 6
CLIPPED = """() => [...document.querySelectorAll(".seat-panel")].flatMap(field => {
    const frame = field.getBoundingClientRect();
    return [...field.querySelectorAll(".zone, h2, .life-points, .stage")]
        .map(part => [part, part.getBoundingClientRect()])
        .filter(([, box]) => box.height && (box.top < frame.top - 1 || box.bottom > frame.bottom + 1
            || box.left < frame.left - 1 || box.right > frame.right + 1 || box.bottom > innerHeight))
        .map(([part]) => `${field.ariaLabel}: ${part.className}`);
})"""


@pytest.mark.parametrize(
    ("settings", "zones"),
    [({"format": "scry"}, SEATS * 8), ({"format": "horde"}, SEATS * 10 + 5)],
    ids=["scry", "team"],
)
def test_six_fields_fit_a_laptop_and_a_phone(player, hall, settings, zones):
    new_room = {"name": "Ada", "start": True, "settings": {"seats": SEATS, "decks": "dealt", **settings}}
    seated = httpx.post(f"{hall.url}/api/rooms", json=new_room, trust_env=False, timeout=20).raise_for_status().json()
    page = player.page
    page.goto(f"{hall.url}/#/room/{seated['room']}")
    player.settle()

    for device in (LAPTOP, PHONE):
        page.set_viewport_size(device["viewport"])
        expect(page.locator(".folded")).to_have_count(SEATS - 1 if device is PHONE else 0)
        expect(page.locator(".zone")).to_have_count(zones)
        assert_fits(page)
        assert page.evaluate(CLIPPED) == []
        bottoms = [field.bounding_box()["y"] + field.bounding_box()["height"] for field in page.locator(".field").all()]
        own = page.get_by_role("region", name="Your field").bounding_box()
        assert own["y"] + own["height"] == max(bottoms)

    top = page.locator(".field").first
    folded = top.bounding_box()["height"]
    top.click()
    expect(page.locator(".folded")).to_have_count(SEATS - 2)
    assert top.bounding_box()["height"] > 1.5 * folded
    assert page.evaluate(CLIPPED) == []
