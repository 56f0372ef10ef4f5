"""CSV in which users' text stays text, whichever spreadsheet opens it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

CONTENT_TYPE = "text/csv; charset=utf-8"
BYTE_ORDER_MARK = "\ufeff"
"""Without it at the start of a file, Excel guesses at the encoding."""

# A spreadsheet that splits on something other than our commas takes no notice of our quotes, so a
# cell can begin after any separator. It may then drop the spaces and quotes before a sign.
FORMULA_START = re.compile(r"""(?:^|(?<=[,;|\t\r\n]))(?=[\s"]*[=+@-])""")


def lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(inert, row) for row in rows)
    return text.getvalue()


def inert(cell: object) -> str:
    """With an apostrophe wherever a spreadsheet could find the start of a formula."""
    text = str(cell)
    # Letter for letter, so that a full-width sign counts and every position stays the same.
    plain = "".join(unicodedata.normalize("NFKC", letter)[0] for letter in text)
    starts = {found.start() for found in FORMULA_START.finditer(plain)}
    return "".join(f"'{letter}" if at in starts else letter for at, letter in enumerate(text))
