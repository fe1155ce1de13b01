"""What the public classes share: each holds one value of the extension."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from typing_extensions import Self

Native = TypeVar("Native")


class Wrapper(Generic[Native]):
    _native: Native

    @classmethod
    def _wrap(cls, native: Native) -> Self:
        self = cls.__new__(cls)
        self._native = native
        return self


class Value(Wrapper[Native]):
    """A wrapper that never changes, and is equal to another with the same content."""

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Value) else NotImplemented
