"""The stored games, and the examples printed in the manual."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
STORED = sorted(
    path
    for path in (ROOT / "tests/fixtures/records").glob("*.json")
    if ".expected" not in path.name
)


def example_in(page, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)[1]
