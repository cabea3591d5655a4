"""A live page's Python with no browser. A Tab does what live.js does, and tabs may share their storage."""

import gzip
import json
import re
from base64 import b64decode

from mazeviz.web_page.live.server import Server


def contents_of(path):
    packed = re.search(r'id="contents">([^<]*)<', path.read_text("utf-8"))[1]
    return json.loads(gzip.decompress(b64decode(packed)))


def patched(old, patch):
    if not isinstance(patch, dict):
        return patch
    if isinstance(old, list):
        items = (old + [None] * patch["length"])[: patch["length"]]
        return [patched(item, patch[str(at)]) if str(at) in patch else item for at, item in enumerate(items)]
    old = old if isinstance(old, dict) else {}
    return old | {key: patched(old.get(key), part) for key, part in patch.items()}


class Tab:
    def __init__(self, page, storage=None, address="", lesson_file=None):
        """A teacher's lesson is read from `lesson_file`, since only the browser has the page's copy."""
        settings = contents_of(page)["live"]
        if lesson_file:
            settings["lessons"] = {str(lesson_file): identity for identity in settings["lessons"].values()}
        self.storage = {} if storage is None else storage
        self._server, self._seen, self.view = Server(json.dumps(settings)), {}, {}
        self.do(["begin", address])

    def do(self, *commands, menu=None):
        names = self._seen.keys() | self.storage.keys()
        changes = {
            name: self.storage.get(name) for name in names if self._seen.get(name) != self.storage.get(name)
        }
        commands = [[command] if isinstance(command, str) else command for command in commands]
        request = {"language": "en", "listing": "python", "menu": menu, "seconds": 0}
        answer = json.loads(
            self._server.answer(json.dumps(request | {"commands": commands, "stored": changes}))
        )
        for name, text in answer["writes"].items():
            self.storage[name] = text
            if text is None:
                del self.storage[name]
        self._seen, self.view = dict(self.storage), patched(self.view, answer["patch"])
        if self.view["is_busy"] and not self.view["is_playing"] and not self.view["run"]:
            self.do(menu=menu)

    def menu(self, name):
        self.do(menu=name)
        return [item for item in self.view["menu"]["items"] if isinstance(item, dict)]

    def draw(self, *cells):
        self.do(*(command for cell in cells for command in (["press", cell], "release")))

    def fill(self, **typed):
        self.do("close_request", [*self.view["request"]["command"], typed])

    def choose(self, label):
        """Press the answer that has this label."""
        names = self.view["lesson"]["answers"] + self.view["lesson"]["options"]
        self.do(next(name for name in names if self.view["controls"][name]["label"] == label))

    def can(self, name):
        return self.view["controls"][name]["is_enabled"]

    @property
    def session(self):
        return self._server.session

    @property
    def drawing(self):
        return self.session.workspace.drawing
