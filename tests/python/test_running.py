"""Searches beside the interpreter: laziness, callbacks, threads, Ctrl-C and the way out."""

import itertools
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import sixfold

ENDLESS = sixfold.magic(4, sum=111)
PLENTIFUL = sixfold.magic(figure="square 5")
# Seven tiles count as quick, but these take minutes.
FADED = sixfold.tiles([f"{label}?????" for label in "1234567"], board="hexagon 2")


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def threads():
    """Their ids, not their number: a finished call's thread may stay listed for a moment."""
    return set(os.listdir("/proc/self/task"))


def is_idle():
    before = time.process_time()
    time.sleep(0.3)
    return time.process_time() - before < 0.005


def test_an_iterator_searches_only_while_it_is_read_and_ends_when_dropped():
    before = threads()
    found = sixfold.solutions(PLENTIFUL, threads=2)
    assert threads() <= before
    assert len(set(itertools.islice(found, 500))) == 500
    eventually(is_idle)
    assert threads() - before and next(found)
    del found
    eventually(lambda: threads() <= before)


def test_progress_comes_on_the_callers_thread_and_may_raise():
    seen = []

    def progress(report):
        seen.append((threading.current_thread(), report))
        raise EOFError

    before = threads()
    with pytest.raises(EOFError):
        sixfold.count(PLENTIFUL, progress=progress)
    [(thread, report)] = seen
    assert thread is threading.current_thread() and report.nodes > 0 and "nodes/s" in str(report)
    eventually(lambda: threads() <= before)


def test_threads_search_side_by_side():
    both = threading.Barrier(2, timeout=60)

    def meet(_):
        both.wait()
        raise EOFError

    with ThreadPoolExecutor(2) as pool:
        counts = [pool.submit(sixfold.count, PLENTIFUL, threads=1, progress=meet) for _ in range(2)]
        assert all(isinstance(each.exception(), EOFError) for each in counts)


def interrupt(call, once=lambda: True):
    """The signal comes from Python code, which can run only if the search has released the lock."""
    def send():
        eventually(lambda: threads() - before - {str(threading.get_native_id())})
        time.sleep(0.1)
        eventually(once)
        os.kill(os.getpid(), signal.SIGINT)

    before, handler = threads(), signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=send).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    signal.signal(signal.SIGINT, handler)
    eventually(lambda: threads() <= before)


@pytest.mark.parametrize("call", [
    lambda: sixfold.count(ENDLESS),
    lambda: sixfold.count(FADED),
    lambda: sum(1 for _ in sixfold.solutions(PLENTIFUL)),
    lambda: list(sixfold.generate(1000, magic=5, difficulty="hard")),
])
def test_ctrl_c_ends_a_search(call):
    interrupt(call)


def test_ctrl_c_leaves_a_checkpoint(tmp_path):
    saved = tmp_path / "saved"
    interrupt(lambda: sixfold.count(PLENTIFUL, checkpoint=saved), once=saved.exists)
    assert sixfold.Checkpoint.load(saved).puzzle == PLENTIFUL and list(tmp_path.iterdir()) == [saved]


def test_the_interpreter_exits_while_searches_run():
    script = """if True:
        import sixfold, threading
        square = sixfold.magic(figure="square 5")
        threading.Thread(target=lambda: sum(1 for _ in sixfold.solutions(square)), daemon=True).start()
        threading.Thread(target=sixfold.count, args=[square], daemon=True).start()
        held = sixfold.solutions(square)
        next(held)
    """
    done = subprocess.run([sys.executable, "-c", script], timeout=60, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
