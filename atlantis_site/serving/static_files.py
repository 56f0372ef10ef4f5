"""Static files live under /static/<version>/, where the version is a digest of all of them.

With the version in the directory and not in each name, browsers may cache for ever, and ES
modules import each other by plain relative paths without being rewritten.
"""

import atexit
import hashlib
import shutil
import tempfile
from importlib import metadata
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from servestatic.compress import Compressor

from atlantis_site.installation import private_files

PACKAGES_WITH_STATIC_FILES = ("django", "django-htmx")
UNUSED = [".*"]


def version(source: Path) -> str:
    digest = hashlib.sha256()
    for package in PACKAGES_WITH_STATIC_FILES:
        digest.update(metadata.version(package).encode())
    for path in sorted(source.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(source).as_posix().encode())
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def publish() -> Path:
    """Fill STATIC_ROOT with this version's files and compressed copies, unless already done."""
    root = Path(str(settings.STATIC_ROOT))
    if not settings.DATA_DIR.is_dir():
        # Another server than `serve` needs no data directory, and may not make one.
        root = Path(tempfile.mkdtemp(prefix="atlantis-"), root.name)
        atexit.register(shutil.rmtree, root.parent, ignore_errors=True)
    private_files.tighten([root.parent, root, *root.rglob("*")])
    if root.exists():
        return root
    root.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root.parent, prefix=".") as scratch:
        draft = Path(scratch, root.name)
        collect(draft)
        try:
            draft.rename(root)
        except OSError:
            # Another process that started with this one may have got there first.
            if not root.exists():
                raise
    for older in root.parent.glob("[0-9a-f]" * len(root.name)):
        if older != root:
            shutil.rmtree(older, ignore_errors=True)
    return root


def collect(destination: Path) -> None:
    compressor = Compressor(quiet=True)
    for finder in finders.get_finders():
        for name, storage in finder.list(UNUSED):
            target = destination / name
            if target.exists():
                continue
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(storage.path(name), target)
            if compressor.should_compress(name):
                list(compressor.compress(str(target)))
