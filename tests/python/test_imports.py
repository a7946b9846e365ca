"""The package's modules import each other in one direction only."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import riffle

SOURCES = {path.stem: path for path in Path(riffle.__file__).parent.glob("*.py")}


def imported_by(path):
    """Imports within a function count too, and so do those for a type checker."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "riffle." * node.level + (node.module or "")
            yield from (f"{module.rstrip('.')}.{alias.name}" for alias in node.names)


def module_of(name):
    """What is not a module of its own comes from the package's __init__."""
    first = name.removeprefix("riffle.").partition(".")[0]
    return first if first in SOURCES else "__init__"


def test_no_modules_import_each_other():
    graph = {
        module: {module_of(name) for name in imported_by(path) if name.split(".")[0] == "riffle"}
        for module, path in SOURCES.items()
    }
    assert "errors" in graph["result"]
    TopologicalSorter(graph).prepare()
