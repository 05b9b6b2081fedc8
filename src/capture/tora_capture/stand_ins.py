"""Modules that are not installed. Any name in one is a value that takes any use, and is false."""

from __future__ import annotations

import importlib.abc
import importlib.machinery
import os
import sys
from collections.abc import Iterator, Sequence
from types import ModuleType
from typing import Any

MARK = "tora-stand-in:"
"""What one starts with as text, so that a flag which is made of it shows."""

GUESSES: dict[str, str] = {}
"""As in `Outcome`."""


class Anything:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> Anything:
        if name.startswith("__") and name != "__version__":
            raise AttributeError(name)
        return Anything(f"{self._name}.{name}")

    def __call__(self, *arguments: Any, **options: Any) -> Anything:
        return self

    def __getitem__(self, key: Any) -> Anything:
        return self

    def __or__(self, other: Any) -> Anything:
        return self

    __ror__ = __or__

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __bool__(self) -> bool:
        caller = sys._getframe(1)
        GUESSES.setdefault(f"{self._name} is false", f"{os.path.basename(caller.f_code.co_filename)}:{caller.f_lineno}")
        return False

    def __mro_entries__(self, bases: Any) -> tuple[type]:
        return (type("Base", (), {"__init__": lambda *arguments, **options: None}),)

    def __str__(self) -> str:
        return f"/{MARK}{self._name}"

    __fspath__ = __str__


class Module(ModuleType):
    def __getattr__(self, name: str) -> Anything:
        # Other makers' builds of torch are known by these.
        if self.__name__.startswith("torch") and name.lstrip("_").split("_")[0].lower() in (
            "npu",
            "musa",
            "mlu",
            "hpu",
        ):
            raise AttributeError(name)
        return getattr(Anything(self.__name__), name)

    def __call__(self, *arguments: Any, **options: Any) -> Anything:
        return Anything(self.__name__)


class Finder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Gives the modules of these names, and all within them."""

    def __init__(self, names: list[str]) -> None:
        self.names = names

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        if not any(f"{fullname}.".startswith(f"{name}.") for name in self.names):
            return None
        return importlib.machinery.ModuleSpec(fullname, self, is_package=True)

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> ModuleType:
        return Module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def install(names: list[str]) -> None:
    sys.meta_path.insert(0, Finder(names))
