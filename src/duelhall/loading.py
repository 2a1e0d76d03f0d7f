"""For packages whose modules each add entries to a table, so that a new module needs no other edit."""

from importlib import import_module
from pkgutil import iter_modules


def import_all(package: str) -> None:
    for module in iter_modules(import_module(package).__path__):
        import_module(f"{package}.{module.name}")
