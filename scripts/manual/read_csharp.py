"""The public types of a C# file, with their XML comments as plain text."""

import re
from xml.etree import ElementTree

import tree_sitter_c_sharp
from tree_sitter import Node

from manual.entries import Entry
from manual.syntax import Source, child


def read_csharp(text: str) -> list[Entry]:
    source = Source(text, tree_sitter_c_sharp.language())
    return members(source, child(source.root, "file_scoped_namespace_declaration") or source.root)


def members(source: Source, scope: Node) -> list[Entry]:
    return [
        entry_of(source, node)
        for node in scope.named_children
        if node.type == "enum_member_declaration"
        or any(part.type == "modifier" and source.text(part) == "public" for part in node.children)
    ]


def entry_of(source: Source, node: Node) -> Entry:
    name = source.field(node, "name")
    comment = plain(source.comment_before(node))
    if body := child(node, "declaration_list", "enum_member_declaration_list"):
        return Entry([name], source.text(node, body), comment, members(source, body))
    rest = child(
        node, "constructor_initializer", "arrow_expression_clause", "accessor_list", "block"
    )
    code = source.text(node, rest)
    if node.type == "property_declaration":
        settable = re.search(r"[{;] set;", source.text(node))
        code += " { get; set; }" if settable else " { get; }"
    names = [name] if name else re.findall(r"const \w+ (\w+)", code)
    return Entry(names, code, comment)


def plain(xml: str) -> str:
    paragraphs = []
    for part in ElementTree.fromstring(f"<doc>{xml}</doc>"):
        subject = part.get("name") or part.get("cref")
        lead = {
            "param": f"`{subject}`: ",
            "returns": "Returns: ",
            "exception": f"Throws `{subject}`: ",
            "inheritdoc": f"As `{subject}`." if subject else "",
        }.get(part.tag, "")
        words = part.text or ""
        for code in part:
            words += f"`{code.text or next(iter(code.attrib.values()))}`{code.tail or ''}"
        paragraphs.append(" ".join((lead + words).split()))
    return "\n\n".join(paragraphs)
