import ast
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import polib
import pytest

from tests.translation.catalogues import ROOT, TRANSLATED, catalogue, key, translations

SOURCES = ["accounts", "atlantis_site", "games", "templates"]
MARKERS = {"_", "gettext", "gettext_lazy", "ngettext", "pgettext", "pgettext_lazy"}
PLACEHOLDER_OR_MARKUP = re.compile(r"\{[^}]*\}|%(?:\(\w+\))?[sd%]|<[^>]*>")

each_language = pytest.mark.parametrize("language", TRANSLATED)


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """Every message in the source as it stands."""
    if not shutil.which("xgettext"):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("Finding the marked messages needs gettext's tools.")
    copy = tmp_path_factory.mktemp("source")
    (copy / "locale").mkdir()
    for name in SOURCES:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    # With settings, it would write to the real catalogue.
    environment = {**os.environ, "DJANGO_SETTINGS_MODULE": ""}
    command = [sys.executable, "-m", "django", "makemessages", "--locale", "de"]
    subprocess.run(command, cwd=copy, env=environment, check=True)
    return set(map(key, catalogue("de", copy)))


@each_language
def test_the_catalogue_has_every_marked_message_and_no_other(language, marked):
    assert set(map(key, catalogue(language))) == marked


@each_language
def test_every_message_is_translated_and_none_is_a_guess(language):
    assert [entry.msgid for entry in catalogue(language) if not entry.translated()] == []


@each_language
def test_the_compiled_catalogue_is_up_to_date(language):
    source = catalogue(language)
    compiled = polib.mofile(str(Path(source.fpath).with_suffix(".mo")))
    assert {(entry.msgctxt, entry.msgid): translations(entry) for entry in compiled} == {
        (entry.msgctxt, entry.msgid): translations(entry) for entry in source.translated_entries()
    }


@each_language
def test_a_translation_keeps_its_placeholders_and_markup(language):
    def kept(text):
        return Counter(PLACEHOLDER_OR_MARKUP.findall(text))

    assert [
        text
        for entry in catalogue(language).translated_entries()
        for text in translations(entry)
        if kept(text) != kept(entry.msgid_plural or entry.msgid)
    ] == []


@each_language
def test_no_translation_could_close_the_attribute_that_it_stands_in(language):
    assert [
        text
        for entry in catalogue(language)
        for text in translations(entry)
        if any(text.count(quote) > entry.msgid.count(quote) for quote in "\"'")
    ] == []


def test_no_message_has_an_escape_that_xgettext_leaves_undecoded(marked):
    assert [message for _context, message, _plural in marked if "\\" in message] == []


def test_no_message_is_marked_inside_an_f_string_where_xgettext_would_miss_it():
    assert [
        f"{path}:{call.lineno}"
        for name in SOURCES
        for path in (ROOT / name).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.FormattedValue)
        for call in ast.walk(node)
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in MARKERS
    ] == []
