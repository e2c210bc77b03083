"""Tables and the chart, for the terminal and for docs/performance.md."""

import html
import math
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def figure(ratio: float) -> str:
    return f"{ratio:.0f}" if ratio >= 100 else f"{ratio:.1f}" if ratio >= 3 else f"{ratio:.2f}"


def table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "".join("| " + " | ".join(line) + " |\n" for line in lines)


def publish(name: str, text: str) -> None:
    """Puts a section between its two marks, if the page has them."""
    page = DOCS / "performance.md"
    marks = re.compile(f"(<!-- {name} -->\n).*?(<!-- /{name} -->)", re.S)
    content = marks.sub(lambda found: found[1] + text + found[2], page.read_text("utf-8"))
    page.write_text(content, "utf-8")


def chart(bars: Sequence[tuple[str, float]]) -> str:
    """Multiples of other libraries' speed, on a logarithmic scale."""
    left, decade, pitch, top = 430, 120, 26, 46
    bottom = top + pitch * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="840" height="{bottom + 30}"'
        ' font-family="sans-serif" font-size="13" fill="#222">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        '<text x="16" y="26" font-size="16">Times the speed of others, portable build</text>',
    ]
    for power in range(4):
        x = left + decade * power
        parts.append(f'<path d="M{x} {top - 6}V{bottom}" stroke="#ccc"/>')
        parts.append(f'<text x="{x}" y="{bottom + 18}" text-anchor="middle">{10**power}</text>')
    for index, (label, ratio) in enumerate(bars):
        y, width = top + pitch * index, round(decade * max(math.log10(ratio), 0))
        parts += [
            f'<text x="{left - 10}" y="{y + 14}" text-anchor="end">{html.escape(label)}</text>',
            f'<rect x="{left}" y="{y}" width="{width}" height="19" fill="#2a7ab0"/>',
            f'<text x="{left + width + 6}" y="{y + 14}">{figure(ratio)}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
