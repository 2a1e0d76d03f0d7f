"""Where cards and artwork are fetched from, and how we introduce ourselves."""

import os

import httpx


def yaml_yugi_url() -> str:
    return os.environ.get("DUELHALL_YAML_YUGI_URL") or "https://dawnbrandbots.github.io/yaml-yugi/cards.json"


def ygoprodeck_url() -> str:
    return os.environ.get("DUELHALL_YGOPRODECK_URL") or "https://db.ygoprodeck.com/api/v7/cardinfo.php"


def artwork_url(passcode: int) -> str:
    folder = os.environ.get("DUELHALL_ARTWORK_URL") or "https://images.ygoprodeck.com/images/cards_cropped"
    return f"{folder.rstrip('/')}/{passcode}.jpg"


def client(timeout: httpx.Timeout) -> httpx.Client:
    return httpx.Client(timeout=timeout, follow_redirects=True, headers={"User-Agent": "Duelhall (a fan project)"})
