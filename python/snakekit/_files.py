"""Files are read up to a limit, and written whole or not at all."""

import os
import secrets
from pathlib import Path

from snakekit import _snakekit

StrPath = str | os.PathLike[str]

_MAX_BYTES = 256 << 20


def read(path: StrPath) -> str:
    """The text of a file in any common encoding."""
    with Path(path).open("rb") as file:
        # Only a pipe or a device has to be read to learn its size.
        small = os.fstat(file.fileno()).st_size <= _MAX_BYTES
        if small and len(data := file.read(_MAX_BYTES + 1)) <= _MAX_BYTES:
            return _snakekit.decode(data)
    raise ValueError(f"{os.fspath(path)} is past the limit of 256 MiB")


def write(path: StrPath, text: str) -> None:
    if Path(path).exists() and not Path(path).is_file():
        # A pipe or a device cannot be replaced.
        Path(path).write_text(text, encoding="utf-8")
        return
    target = Path(path).resolve()
    draft = target.with_name(f".snakekit-{secrets.token_hex(8)}")
    try:
        draft.write_text(text, encoding="utf-8")
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)
