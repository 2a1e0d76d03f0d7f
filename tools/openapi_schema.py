"""Print the server's OpenAPI schema, from which `npm run types` writes the page's types."""

import dataclasses
import json
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import GenericAlias
from typing import Any, get_origin

from typing_extensions import TypeAliasType

from duelhall import server
from duelhall.server.web.app import create_app


def messages() -> list[Any]:
    """Every class and alias of the server's `messages.py` files."""
    named: Any = TypeAliasType
    root, found = Path(server.__file__).parent, dict[str, Any]()
    for file in sorted(root.rglob("messages.py")):
        found |= vars(import_module(".".join((server.__name__, *file.parent.relative_to(root).parts, "messages"))))
    return [
        value if dataclasses.is_dataclass(value) else named(name, value)
        for name, value in found.items()
        if name[0] != "_" and (dataclasses.is_dataclass(value) or get_origin(value))
    ]


def schema() -> dict[str, Any]:
    with TemporaryDirectory() as home:
        app = create_app(Path(home))
    # OpenAPI knows no sockets, so their messages come in as those of a webhook.
    app.webhooks.add_api_route("sockets", lambda: None, response_model=GenericAlias(tuple, tuple(messages())))
    app.separate_input_output_schemas = False
    described = app.openapi()
    del described["webhooks"]
    # The server sends defaults too, so no field is optional.
    for shape in described["components"]["schemas"].values():
        if "properties" in shape:
            shape["required"] = list(shape["properties"])
    return described


if __name__ == "__main__":
    print(json.dumps(schema()))
