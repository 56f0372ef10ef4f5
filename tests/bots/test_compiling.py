import numba

from games.bots.learned.features import compiling


def doubler():
    def double(number):
        return 2 * number

    return compiling.compiled(double)


def test_compiled_code_is_kept_until_any_file_of_the_features_changes(tmp_path, monkeypatch):
    def is_read_back():
        double = doubler()
        assert double(2) == 4
        return bool(double.stats.cache_hits)

    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    assert [is_read_back(), is_read_back()] == [False, True]
    monkeypatch.setattr(compiling, "SOURCES", "changed")
    assert [is_read_back(), is_read_back()] == [False, True]


def test_a_function_whose_code_can_be_kept_nowhere_still_runs():
    scope = {}
    exec("def double(number): return 2 * number", scope)
    assert compiling.compiled(scope["double"])(2) == 4
