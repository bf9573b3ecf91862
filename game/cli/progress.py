"""The progress bar of every long command."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yield a function to call with each amount of work done."""
    with _bar(label, total) as update:
        yield lambda amount: update(advance=amount)


@contextmanager
def share_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Yield a function to call with the share done so far. Nothing shows before its first call."""
    with ExitStack() as leaving:
        bar = cache(lambda: leaving.enter_context(_bar(label, 1)))
        yield lambda share: bar()(completed=share)


@contextmanager
def _bar(label: str, total: int) -> Iterator[Callable[..., None]]:
    """The bar is drawn only if standard error is a terminal, and is wiped at the end."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield lambda **_: None
        return

    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        yield partial(progress.update, progress.add_task(label, total=total))
