from tools.message_types import TARGET, typescript


def test_the_pages_types_match_the_servers_messages():
    assert TARGET.read_text(encoding="utf-8") == typescript(), "run `python tools/message_types.py`"
