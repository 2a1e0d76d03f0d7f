"""Write the page's TypeScript types from the server's messages. With `--check`, only say whether they are current."""

import argparse
import dataclasses
import json
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from duelhall import server

TARGET = Path(__file__).resolve().parents[1] / "web" / "src" / "messages.ts"
HEADER = "// Written by tools/message_types.py from the server's messages.py files. Edit those, then run it.\n"
SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def message_modules() -> list[ModuleType]:
    root = Path(server.__file__).parent
    places = sorted(file.parent.relative_to(root).parts for file in root.rglob("messages.py"))
    return [import_module(".".join((server.__name__, *place, "messages"))) for place in places]


class Declarations:
    """Spells Python types in TypeScript, declaring each dataclass and alias that it meets."""

    def __init__(self) -> None:
        self.declared: dict[str, str] = {}
        public = {name: value for module in message_modules() for name, value in vars(module).items() if name[0] != "_"}
        self.aliases = {value: name for name, value in public.items() if get_origin(value) is not None}
        for value in public.values():
            if dataclasses.is_dataclass(value) or get_origin(value) is not None:
                self.name(value)

    def name(self, hint: Any) -> str:
        if hint in self.aliases:
            alias = self.aliases[hint]
            self.declared[alias] = f"export type {alias} = {self.spell(hint)};\n"
            return alias
        if isinstance(hint, type) and dataclasses.is_dataclass(hint):
            if hint.__name__ not in self.declared:
                self.declared[hint.__name__] = ""  # A piece's materials are pieces.
                # The server sends defaults too, so no field is optional.
                fields = "".join(f"  {key}: {self.name(kind)};\n" for key, kind in get_type_hints(hint).items())
                self.declared[hint.__name__] = f"export interface {hint.__name__} {{\n{fields}}}\n"
            return hint.__name__
        return self.spell(hint)

    def spell(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in SCALARS:
            return SCALARS[hint]
        if origin is Annotated:
            return self.name(parts[0])
        if origin is Literal:
            return " | ".join(json.dumps(part) for part in parts)
        if origin in (Union, UnionType):
            return " | ".join(self.name(part) for part in parts)
        if origin is list or (origin is tuple and parts[1:] == (...,)):
            item = self.name(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is dict:
            return f"Record<{self.name(parts[0])}, {self.name(parts[1])}>"
        raise TypeError(f"A message uses {hint!r}, which {Path(__file__).name} cannot write in TypeScript")


def typescript() -> str:
    declared = Declarations().declared
    return "\n".join([HEADER, *(declared[name] for name in sorted(declared))])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check:
        TARGET.write_text(typescript(), encoding="utf-8", newline="\n")
    elif TARGET.read_text(encoding="utf-8") != typescript():
        sys.exit(f"{TARGET} is out of date: run `python tools/message_types.py`")


if __name__ == "__main__":
    main()
