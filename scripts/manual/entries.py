"""What the API reference is made of, and how it is written as Markdown."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field


@dataclass
class Entry:
    """Declarations that share a comment, or a class with its members, or a comment alone."""

    names: list[str] = field(default_factory=list)
    code: str = ""
    comment: str = ""
    members: "list[Entry] | None" = None


@dataclass(frozen=True)
class Language:
    """`key` is its lexer's name. In C and C++ a comment may lead several declarations."""

    key: str
    title: str
    scope: str = "."
    comment_leads: bool = False


C = Language("c", "C", comment_leads=True)
CPP = Language("cpp", "C++", "::", comment_leads=True)
CSHARP = Language("csharp", "C#")
PYTHON = Language("python", "Python")
TYPESCRIPT = Language("typescript", "JavaScript")
LANGUAGES = (C, CPP, CSHARP, PYTHON, TYPESCRIPT)


def escaped(prose: str) -> str:
    """A comment's only mark-up is its `code`, and the paths of the manual's pages."""
    parts = re.split(r"(`[^`]+`|docs/[\w/-]+\.md)", " ".join(prose.split()))
    parts[::2] = [re.sub(r"[\\`*_<>\[\]#{}&|~:.+-]", r"\\\g<0>", part) for part in parts[::2]]
    parts[1::2] = [part if part[0] == "`" else f"[](../{part})" for part in parts[1::2]]
    return "".join(parts)


def markdown_of(comment: str) -> str:
    """Indented lines are a list under a heading such as "Args:", and elsewhere a sample."""
    blocks: list[str] = []
    for block in re.findall(r"(?:^ .*\n)+|(?:^\S.*\n)+", comment + "\n", re.M):
        lines = textwrap.dedent(block).rstrip()
        if not block.startswith(" "):
            blocks.append(escaped(block))
        elif blocks and re.fullmatch(r"\w+\\:", blocks[-1]):
            items = (re.sub(r"^(\w+):", r"`\1`:", item) for item in re.split(r"\n(?! )", lines))
            blocks.append("\n".join(f"- {escaped(item)}" for item in items))
        else:
            blocks.append(f"```text\n{lines}\n```")
    return "\n\n".join(blocks)


class Writer:
    """Writes one language's entries. The first to bear a name is where a search for it leads."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.named: set[str] = set()

    def text(self, entries: Iterable[Entry], level: int, scope: str = "") -> str:
        return "".join(f"{block}\n\n" for block in self._blocks(entries, level, scope))

    def _blocks(self, entries: Iterable[Entry], level: int, scope: str) -> Iterator[str]:
        # What belongs to no class comes first, or it would seem to be the last one's.
        for entry in sorted(entries, key=lambda entry: entry.members is not None):
            names = [scope + name for name in entry.names]
            if entry.members is not None:
                yield f"{'#' * level} {escaped(names[0])}"
            for name in names:
                if name not in self.named:
                    self.named.add(name)
                    yield f"```{{{self.language.key}-name}} {name}\n```"
            yield self._card(entry)
            if entry.members:
                yield from self._blocks(entry.members, level + 1, names[0] + self.language.scope)

    def _card(self, entry: Entry) -> str:
        comment = markdown_of(entry.comment)
        if not entry.code:
            return f":::{{container}} remark\n{comment}\n:::"
        code = f"```{self.language.key}\n{entry.code}\n```"
        first, second = (comment, code) if self.language.comment_leads else (code, comment)
        return f":::{{container}} entry\n{first}\n\n{second}\n:::"
