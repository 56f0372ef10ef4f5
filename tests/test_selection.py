from pathlib import Path

import pytest

from tests.selection import ALSO_ON_SERVICES, LONG


@pytest.mark.parametrize("entry", [*ALSO_ON_SERVICES, *LONG])
def test_no_entry_names_tests_that_have_moved(entry):
    path, _, name = entry.partition("::")
    found = Path(__file__).parent / path
    assert found.exists()
    assert not name or f"def {name}" in found.read_text()
