from atlantis_site.serving import static_files


def test_a_change_to_one_module_moves_them_all(tmp_path):
    (tmp_path / "a.js").write_text('import "./b.js";')
    (tmp_path / "b.js").write_text("one")
    before = static_files.version(tmp_path)
    assert static_files.version(tmp_path) == before
    (tmp_path / "b.js").write_text("two")
    assert static_files.version(tmp_path) != before


def test_publishing_makes_no_data_directory(tmp_path, settings):
    settings.DATA_DIR = tmp_path / "data"
    settings.STATIC_ROOT = settings.DATA_DIR / "static" / "ba9876543210"
    assert (static_files.publish() / "site" / "site.css").exists()
    assert not settings.DATA_DIR.exists()


def test_publishing_replaces_the_older_version_and_nothing_else(tmp_path, settings):
    (tmp_path / "0123456789ab").mkdir()
    (tmp_path / "notes").mkdir()
    settings.STATIC_ROOT = tmp_path / "ba9876543210"
    assert (static_files.publish() / "site" / "site.css.gz").exists()
    assert {path.name for path in tmp_path.iterdir()} == {"ba9876543210", "notes"}
