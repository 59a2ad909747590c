"""Turns Ctrl-C and its kin into a request to stop."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

# A block that has not stopped by then is waiting for something, such as another's lock.
PATIENCE_SECONDS = 3.0


class _Overdue(BaseException):
    pass


@contextmanager
def stop_on_signals(request: Callable[[], None]) -> Iterator[None]:
    """Call `request` on a signal, and break out of the block if it does not end soon after."""

    def on_signal(*_: object) -> None:
        request()
        if not signal.getitimer(signal.ITIMER_REAL)[0]:
            signal.setitimer(signal.ITIMER_REAL, PATIENCE_SECONDS)

    def on_alarm(*_: object) -> None:
        raise _Overdue

    handlers = {signal.SIGINT: on_signal, signal.SIGTERM: on_signal, signal.SIGALRM: on_alarm}
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As `nohup` asks.
        handlers[signal.SIGHUP] = on_signal
    previous = {number: signal.signal(number, handler) for number, handler in handlers.items()}
    try:
        with suppress(_Overdue):
            yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        for number, handler in previous.items():
            signal.signal(number, handler)
