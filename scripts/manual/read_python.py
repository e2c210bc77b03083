"""The public names of a Python module, with their docstrings. Nothing is imported."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from manual.entries import Entry

WIDTH = 88
SHOWN = ("__init__", "__call__", "__len__", "__add__")


def read_python(path: Path) -> list[Entry]:
    """A package's names are those of its `__all__`, wherever it imports them from."""
    module = ast.parse(path.read_text(encoding="utf-8"))
    own = list(definitions(module.body))
    exported = [
        ast.literal_eval(node.value)
        for node in module.body
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__"
    ]
    if not exported:
        return [Entry(comment=ast.get_docstring(module) or ""), *own]
    for node in module.body:
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("tablerules."):
            home = next(path.parent.glob(f"{(node.module or '').split('.')[1]}.py*"))
            wanted = {alias.name for alias in node.names}
            own += [entry for entry in read_python(home) if wanted.intersection(entry.names)]
    chosen = [entry for entry in own if entry.names[0] in exported[0]]
    chosen.sort(key=lambda entry: entry.names)
    return [Entry(comment=ast.get_docstring(module) or ""), *chosen]


def definitions(body: list[ast.stmt]) -> Iterator[Entry]:
    for node in body:
        entry = definition(node)
        if entry and (not entry.names[0].startswith("_") or entry.names[0] in SHOWN):
            yield entry


def definition(node: ast.stmt) -> Entry | None:
    if isinstance(node, ast.ClassDef):
        bases = ", ".join(map(ast.unparse, node.bases))
        fields = [each for each in node.body if isinstance(each, ast.AnnAssign)]
        lines = [ast.unparse(each) for each in fields if not ast.unparse(each).startswith("_")]
        code = "\n    ".join([f"class {node.name}({bases}):".replace("()", ""), *lines])
        methods = definitions([each for each in node.body if each not in fields])
        return Entry([node.name], code, ast.get_docstring(node) or "", list(methods))
    if isinstance(node, ast.FunctionDef):
        return Entry([node.name], signature(node), ast.get_docstring(node) or "")
    if isinstance(node, ast.AnnAssign):
        return Entry([ast.unparse(node.target)], ast.unparse(node))
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.Subscript):  # a type's alias
        return Entry([ast.unparse(node.targets[0])], ast.unparse(node))
    return None


def signature(node: ast.FunctionDef) -> str:
    marks = [ast.unparse(mark) for mark in node.decorator_list]
    arguments = tidied(ast.unparse(node.args))
    result = tidied(ast.unparse(node.returns)) if node.returns else "None"
    if "property" in marks:
        return f"{node.name}: {result}"
    if len(f"def {node.name}({arguments}) -> {result}") > WIDTH:
        arguments = "\n    " + re.sub(r", (?=\*|\w+:)", ",\n    ", arguments) + ",\n"
    return "".join(f"@{mark}\n" for mark in marks) + f"def {node.name}({arguments}) -> {result}"


def tidied(text: str) -> str:
    """Without what the extension module's stub says only to a type checker."""
    text = re.sub(r"Annotated\[(NDArray\[[\w.]+\]), dict\(.*?\)\]", r"\1", text)
    return re.sub(r"tablerules\._\w+\.", "", text).replace("=", " = ")
