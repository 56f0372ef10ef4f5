"""The rules pages. A game adds a package here, and a folder in templates/rulebook/."""

from games.rulebook import escape, survive
from games.rulebook.book import Rulebook

RULEBOOKS: dict[str, Rulebook] = {
    book.ruleset.name: book for book in (survive.RULEBOOK, escape.RULEBOOK)
}
