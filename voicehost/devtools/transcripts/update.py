"""Rewriting outdated expectations, and no other byte."""

import re
import shutil
import tempfile
from pathlib import Path

from voicehost.devtools.transcripts.judge import Result
from voicehost.devtools.transcripts.parsing import split_lines
from voicehost.errors import VoicehostError

_MARK = re.compile(r"[<=]\s*")


def update(result: Result) -> list[str]:
    """Returns a note of each change. What must not or cannot be mended stays in `result.failures`."""
    path, limit = result.path, result.derailed_at or float("inf")
    outdated = [
        (failure.entry, failure.mismatch.mended) for failure in result.failures if failure.mismatch.mended
    ]
    mendable = [(entry, mended) for entry, mended in outdated if entry.line < limit]
    if any(failure.entry.line > limit for failure in result.failures):
        problem = f"The words at line {limit} are not understood, so nothing after them is updated."
        result.advice = f"{problem} If that is right, put `= intent null` after them."
    if not mendable:
        return []
    try:
        # Plain UTF-8, so that a byte-order mark stays where it is.
        rows = split_lines(path.read_bytes().decode())
        for entry, mended in mendable:
            rows[entry.line - 1] = _rewritten(rows[entry.line - 1], mended)
        _replace(path.resolve(), "".join(rows).encode())
    except OSError as error:
        raise VoicehostError(f"cannot update {path} ({error.strerror}); it is left as it was.") from error
    done = {entry for entry, _ in mendable}
    result.failures = [failure for failure in result.failures if failure.entry not in done]
    return [
        f"{path}:{entry.line}: {entry.text} -> {'; '.join(mended.splitlines())}" for entry, mended in mendable
    ]


def _rewritten(row: str, text: str) -> str:
    """Several lines of text become as many rows, each laid out like the old one."""
    mark = _MARK.search(row)
    assert mark is not None
    start, end = row[: mark.end()], row[len(row.rstrip()) :]
    between = (end if end.endswith(("\r", "\n")) else "\n") + start.lstrip("\ufeff")
    return start + between.join(text.split("\n")) + end


def _replace(path: Path, content: bytes) -> None:
    # A rename would get past a read-only file.
    path.open("r+b").close()
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as folder:
        fresh = Path(folder, path.name)
        fresh.write_bytes(content)
        shutil.copymode(path, fresh)
        fresh.replace(path)
