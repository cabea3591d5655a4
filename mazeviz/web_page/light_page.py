"""The light page: one search, or two, to step through."""

from pathlib import Path

from mazeviz.jobs import Job
from mazeviz.web_page.document import html_of, write_html
from mazeviz.web_page.limits import run_within_limits
from mazeviz.web_page.recording import Exhibit, whole_recording
from mazeviz.web_page.stops import detailed_steps


def light_page(exhibit: Exhibit) -> Job[str]:
    for search in exhibit.searches:
        yield from run_within_limits(search)
    recording = yield from whole_recording(exhibit, detailed_steps(exhibit.searches))
    if trouble := exhibit.searches[0].space.trouble:
        raise trouble
    return html_of(exhibit, recording)


def write_light_page(exhibit: Exhibit, path: Path) -> Job[None]:
    return write_html(light_page(exhibit), path)
