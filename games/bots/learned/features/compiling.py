"""Compiles a function to machine code on its first call, and keeps that for later processes."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

_FILES = sorted(Path(__file__).parent.glob("*.py"))
SOURCES = hashlib.sha256(b"".join(map(Path.read_bytes, _FILES))).hexdigest()[:12]


def compiled(function: Function) -> Function:
    # Numba keeps code by its name. It would miss a change to a file that the function calls into.
    function.__qualname__ += f"_{SOURCES}"
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy"}
    try:
        return cast("Function", numba.njit(cache=True, **options)(function))
    except RuntimeError:  # No directory may be written to, so each process compiles for itself.
        return cast("Function", numba.njit(**options)(function))


def inner(function: Function) -> Function:
    """For one that only compiled code calls, and that is kept as a part of it."""
    options: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast("Function", numba.njit(fastmath=True, error_model="numpy", **options)(function))
