"""Ctrl-C stops a search that would run for ever."""

import _thread
import signal
import threading
import time

import pytest

from sudokusmith import generate


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_from_another_thread_ends_the_search(threads: int) -> None:
    # A shell starts its background jobs with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer needs the GIL, so it fires only if the search has let go of it.
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        generate(rating="6.6", clues=76, max_attempts=2**60, threads=threads)
    assert any(is_idle() for _ in range(100))


def is_idle() -> bool:
    before = time.process_time()
    time.sleep(0.2)
    return time.process_time() - before < 0.005
