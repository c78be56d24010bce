"""Redraw the diagrams in docs/design.md from the tables as they now stand."""

import re
from pathlib import Path

from voicehost.devtools.graph import machines, mermaid

PAGE = Path(__file__).parents[2] / "docs" / "design.md"
DIAGRAM = re.compile(r"(`voicehost graph (\w+)`:\n\n```mermaid\n).*?(?=```)", re.DOTALL)

if __name__ == "__main__":
    text = PAGE.read_text(encoding="utf-8")
    PAGE.write_text(
        DIAGRAM.sub(lambda old: f"{old[1]}{mermaid(machines()[old[2]])}\n", text), encoding="utf-8"
    )
