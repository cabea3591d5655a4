"""Write a file without risk to the old one."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from mazeviz.words import UserError


def write_error(path: Path, cause: OSError) -> UserError:
    return UserError("write.failed", path=str(path), why=cause.strerror or str(cause))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft to write, which takes the place of `path` only once it is whole."""
    real = Path(os.path.realpath(path))
    draft = real.parent / f".mazeviz-{os.urandom(4).hex()}.part"
    try:
        if path.exists() and not path.is_file():
            yield path  # a device or a pipe is written to, never replaced
            return
        yield draft
        _flush_to_the_disk(draft)
        if real.exists():
            real.open("ab").close()  # renaming alone would overwrite a read-only file
            with suppress(OSError):  # a USB stick or a network share may have no permissions
                draft.chmod(real.stat().st_mode)
        draft.replace(real)
    except OSError as error:
        raise write_error(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _flush_to_the_disk(path: Path) -> None:
    """Make sure that a file is on the disk, unless its file system cannot be asked to."""
    with path.open("rb+") as written:
        try:
            os.fsync(written.fileno())
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS):
                raise


def is_the_same_file(path: Path, other: str | Path | int) -> bool:
    """Tell whether two names lead to one file. A number stands for an open file, such as standard input."""
    try:
        return path.is_file() and os.path.samestat(path.stat(), os.stat(other))
    except (OSError, ValueError):
        return False


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_bytes(text.encode())


def unused_name(folder: Path, stem: str, suffix: str) -> Path:
    names = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    return next(path for path in names if not os.path.lexists(path))
