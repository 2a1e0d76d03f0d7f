"""A `Flow` does nothing until it is run, and no type checker notices one that is dropped."""

import ast
from pathlib import Path

import duelhall

SOURCE = Path(duelhall.__file__).parent
TREES = {
    path: ast.parse(path.read_text(encoding="utf-8"))
    for folder in ("engine", "formats")
    for path in (SOURCE / folder).rglob("*.py")
}
FUNCTIONS = [(path, it) for path, tree in TREES.items() for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)]


def is_flow(function):
    return function.returns is not None and ast.unparse(function.returns).startswith("Flow[")


def within(node):
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef):
            yield child
            yield from within(child)


def test_no_flow_is_dropped():
    flows = {it.name for _, it in FUNCTIONS if is_flow(it)} - {it.name for _, it in FUNCTIONS if not is_flow(it)}
    assert {"send", "happen"} <= flows
    dropped = []
    for path, function in FUNCTIONS:
        own = list(within(function))
        yields = any(isinstance(it, ast.Yield | ast.YieldFrom) for it in own)
        for it in own:
            ends_here = isinstance(it, ast.Expr) or (yields and isinstance(it, ast.Return))
            if ends_here and isinstance(it.value, ast.Call) and ast.unparse(it.value.func).split(".")[-1] in flows:
                dropped.append(f"{path.relative_to(SOURCE)}:{it.lineno}")
    assert dropped == []
