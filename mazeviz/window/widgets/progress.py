"""A long job, run a slice each frame behind a dialog with a progress bar."""

from collections.abc import Callable
from time import perf_counter
from typing import Generic

from pygame import Rect

from mazeviz.jobs import Job, Result
from mazeviz.render.painter import Painter
from mazeviz.window.widgets.basic import Picture, Widget
from mazeviz.window.widgets.dialog import Dialog, dismiss
from mazeviz.words import Text, UserError


class Progress(Dialog, Generic[Result]):
    """A dialog that runs a job, and shows how far it has got."""

    is_working = True
    has_a_default = False  # Enter must not cancel the work

    def __init__(
        self,
        title: Text,
        job: Job[Result],
        then: Callable[[Result], object],
        failed: Callable[[UserError], object],
        body: Text | None = None,
    ) -> None:
        """With a `body`, the job is a wait of unknown length, and the text takes the place of the bar."""
        super().__init__(title, body, [dismiss()], [] if body else [self._bar])
        self._job, self._then, self._failed = job, then, failed
        self.share = 0.0

    def work(self, deadline: float) -> None:
        try:
            self.share = next(self._job)
            while perf_counter() < deadline:
                self.share = next(self._job)
        except StopIteration as end:
            self.close()
            self._then(end.value)
        except UserError as error:
            self.close()
            self._failed(error)

    def closed(self) -> None:
        self._job.close()

    def _bar(self, p: Painter, rect: Rect) -> list[Widget]:
        return [Picture(p.inset(rect, 0, 12), self._draw_bar)]

    def _draw_bar(self, p: Painter, bar: Rect) -> None:
        p.box(bar, p.theme.line)
        p.box(Rect(bar.topleft, (max(bar.h, round(bar.w * min(1, self.share))), bar.h)), p.theme.accent)
