"""Exact counts, estimates, checkpoints and shards. The files are those of docs/long-counts.md."""

import fcntl
import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, Unpack

from . import _core
from .errors import InputError
from .puzzles import Puzzle
from .reading import File, blaming
from .running import Event, Options, events, limits_of, outcome
from .values import Value, records


@dataclass(frozen=True, repr=False)
class Counts(Value):
    """The three counts.

    `by_sum` has those of each common sum, where every sum counts. `by_cell[name][value]` is the number
    of raw solutions with that value in that cell, if it was asked for.
    """

    raw: int
    named: int
    distinct: int
    by_sum: dict[int, "Counts"] = field(default_factory=dict, hash=False, repr=False)
    by_cell: dict[str, dict[int, int]] = field(default_factory=dict, hash=False, repr=False)


def _counts(lines: str) -> Counts:
    *cells, result = records(lines)
    return Counts(
        result["raw"],
        result["named"],
        result["distinct"],
        {each["sum"]: Counts._of(each) for each in result.get("sums", ())},
        {cell["cell"]: {each["value"]: each["raw"] for each in cell["values"]} for cell in cells},
    )


def count(
    puzzle: Puzzle,
    *,
    cells: bool = False,
    checkpoint: File | None = None,
    keep: File | None = None,
    save_every: float = 5,
    **options: Unpack[Options],
) -> Counts:
    """Counts exactly. A limit raises Stopped.

    `cells` also counts each value in each cell. The count is saved in the file `checkpoint`, and resumed
    from it. The file `keep` gets each distinct solution as a line of JSON.
    """
    if checkpoint is None and keep is None:
        return _counts(outcome(_core.count(puzzle, cells, limits_of(options)), options)["records"])
    if cells:
        raise InputError("`cells` cannot be used together with `checkpoint` or `keep`")
    whole = count_shard(puzzle, 0, 1, checkpoint=checkpoint, keep=keep, save_every=save_every, **options)
    return merge([whole])


@dataclass(frozen=True, repr=False)
class Estimate(Value):
    """The raw count with its 95% interval, and the cost of counting it on one thread.

    A figure is None where too few samples support it.
    """

    raw: float | None
    raw_low: float | None
    raw_high: float | None
    nodes: float | None
    seconds: float | None = field(compare=False)
    exact: bool
    samples: int
    samples_with_solutions: int
    _report: str = field(default="", repr=False, compare=False)


def estimate(puzzle: Puzzle, **options: Unpack[Options]) -> Estimate:
    """Samples the search for a few seconds, or up to a limit."""
    found = outcome(_core.estimate(puzzle, limits_of(options)), options)
    return Estimate(**found["estimate"], _report=found["report"])


@dataclass(frozen=True, repr=False)
class Checkpoint(Value):
    """A count at rest. `raw` and `distinct` are what it has so far, and `data` is its file."""

    puzzle: Puzzle = field(repr=False)
    shard: int
    shards: int
    finished: bool
    raw: int
    distinct: int
    kept: int | None = field(repr=False)
    data: bytes = field(repr=False)

    @staticmethod
    def load(path: File) -> "Checkpoint":
        with blaming(path):
            return Checkpoint(**_core.read_checkpoint(Path(path).read_bytes()))

    def save(self, path: File) -> None:
        """A crash leaves the old file or the new one."""
        target = Path(path).resolve()
        draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}")
        try:
            with draft.open("xb") as file:
                file.write(self.data)
                _sync(file)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _sync(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())


@contextmanager
def _locked(checkpoint: File) -> Iterator[None]:
    """With the command's lock, a hidden file that its holder removes."""
    target = Path(checkpoint).resolve()
    path = target.with_name(f".{target.name}.lock")
    while True:
        with open(os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o666), "rb") as lock:
            _lock(lock, checkpoint)
            if os.fstat(lock.fileno()).st_nlink:
                try:
                    yield
                finally:
                    path.unlink(missing_ok=True)
                return


def _lock(file: BinaryIO, name: File) -> None:
    # Some file systems of clusters have no locks, and a count has to run there all the same.
    with suppress(OSError):
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"{os.fspath(name)} is in use by another count") from None


def _claim(kept: BinaryIO, is_new: bool) -> None:
    _lock(kept, kept.name)
    if is_new and kept.tell():
        raise FileExistsError(f"a new count would overwrite {kept.name}")
    kept.seek(0)


def count_shard(
    puzzle: Puzzle,
    shard: int,
    shards: int,
    *,
    checkpoint: File | None = None,
    keep: File | None = None,
    save_every: float = 5,
    **options: Unpack[Options],
) -> Checkpoint:
    """Finishes part `shard`, from 0, of a count in `shards` parts. The keywords are those of `count`."""
    if checkpoint is not None and keep is not None and os.path.realpath(checkpoint) == os.path.realpath(keep):
        raise InputError("`checkpoint` and `keep` name the same file")
    latest: Checkpoint | None = None

    def store(event: Event) -> None:
        nonlocal latest
        kind, value = event
        if kind == "piece" and kept:
            kept.write(value)
        # An interrupt may have cost a piece. The last checkpoint is then the one that fits the file.
        elif kind == "checkpoint" and (not kept or kept.tell() == value["kept"]):
            latest = Checkpoint(**value)
            if kept:
                _sync(kept)
            if checkpoint is not None:
                latest.save(checkpoint)

    with ExitStack() as files:
        if checkpoint is not None:
            files.enter_context(_locked(checkpoint))
            latest = Checkpoint.load(checkpoint) if os.path.exists(checkpoint) else None
        kept = None if keep is None else files.enter_context(open(keep, "a+b"))
        if kept:
            _claim(kept, is_new=not latest)
        stored, read_kept = latest.data if latest else None, kept.read if kept else None
        task = _core.long_count(puzzle, (shard, shards), stored, read_kept, save_every, limits_of(options))
        if kept and latest:
            kept.seek(kept.truncate(latest.kept))
        try:
            for event in events(task, options):
                store(event)
        except KeyboardInterrupt:
            task.stop(0)
            while (event := task.next())[0] not in ("end", "waiting"):
                store(event)
            raise
    assert latest and latest.finished
    return latest


def merge(shards: Iterable[Checkpoint | File]) -> Counts:
    """Adds up the finished shards of one count. Raises InputError unless each is there once."""
    stored, names = [], []
    for number, shard in enumerate([shards] if isinstance(shards, (str, os.PathLike)) else shards, 1):
        stored.append((shard if isinstance(shard, Checkpoint) else Checkpoint.load(shard)).data)
        names.append(f"checkpoint {number}" if isinstance(shard, Checkpoint) else os.fspath(shard))
    return _counts(_core.merge(stored, names))
