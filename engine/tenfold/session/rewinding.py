"""Taking back a line that broke halfway. Unlike `undo`, it leaves no trace, and needs no finished turn."""

from collections.abc import Iterator
from contextlib import contextmanager

from tenfold.core.state import Draft, Layer, State

_ABSENT = object()


class Rewindable(State):
    """Notes only what a line overwrites, so the cost does not grow with the world."""

    _overwritten: Layer | None = None

    def merge(self, draft: Draft) -> None:
        if self._overwritten is not None:
            for slot in draft.layer:
                self._overwritten.setdefault(slot, self.overlay.get(slot, _ABSENT))
        super().merge(draft)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        history, self._overwritten = self.history.copy(), {}
        try:
            yield
        except BaseException:
            for slot, value in self._overwritten.items():
                if value is _ABSENT:
                    self.overlay.pop(slot, None)
                else:
                    self.overlay[slot] = value
            self.history, self.memo = history, {}
            raise
        finally:
            self._overwritten = None
