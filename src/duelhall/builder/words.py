"""Small turns of phrase that the builder's messages share."""

from collections.abc import Sequence


def counted(amount: int, thing: str) -> str:
    return f"{amount:,} {thing}{'s' * (amount != 1)}"


def listed(names: Sequence[str]) -> str:
    """With semicolons where a name has a comma of its own."""
    return ("; " if any("," in name for name in names) else ", ").join(names)
