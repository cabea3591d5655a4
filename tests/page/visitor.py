"""Use an exported page in a real browser, and read what it shows."""

import json

from mazeviz.scene.compose import Choices, scene_at
from mazeviz.scene.spots import node_at, spot_of, states_reached

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

_READ = """() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const texts = (selector, within) => all(selector, within).map((each) => each.textContent);
  const search = (it) => ({
    queues: all("ol", it).map((list) => texts("li .chip", list)),
    taken: texts(".chip.current b", it),
    states: all(".tile", it).map((tile) => tile.classList[1]),
    distances: texts(".lettering text:not(.repeats *)", it),
    dots: all(".dot", it).map((dot) => dot.classList[1]),
    tag: texts(".board .tag", it),
  });
  return {
    searches: all(".search").map(search),
    sentence: texts(".sentence .words > *"),
    running: texts(".line[aria-current] code").map((line) => line.trim()),
    values: texts(".slot .value"),
    counters: texts(".counters dd"),
  };
}"""

# In one call, since a round trip for each of a thousand steps would be slow.
_STEP = f"""async ([key, count]) => {{
  const read = {_READ};
  const shown = [read()];
  for (let pressed = 0; pressed < count; pressed++) {{
    document.body.dispatchEvent(new KeyboardEvent("keydown", {{ key, bubbles: true }}));
    await Promise.resolve().then().then(); // the page draws once its action has ended
    shown.push(read());
  }}
  return JSON.stringify(shown);
}}"""

# Plain calls, since each use of a locator takes several times as long.
_TEXTS = "(selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent)"
_BRING_INTO_VIEW = """([selector, number]) => {
  const it = document.querySelectorAll(selector)[number];
  it.scrollIntoView({ block: "center", inline: "nearest" });
  const box = it.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""

_MISFITS = """() => {
  const misfits = [];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) misfits.push("the page scrolls sideways");
  const note = (selector, isCut) => {
    misfits.push(...[...document.querySelectorAll(selector)].filter(isCut).map((it) => it.outerHTML));
  };
  const fitting = ".card, button, .top-bar, .time-bar, .listing, .area:not(:has(.patch))"; // states scroll
  note(fitting, (it) => it.scrollWidth > it.clientWidth + 1);
  note(".card, button, .area", (it) => it.scrollHeight > it.clientHeight + 2);
  return misfits;
}"""


class Visitor:
    def __init__(self, browser, path, address="", **device):
        self.page = self.frame = browser.new_context(**device).new_page()
        self.page.set_default_timeout(20_000)
        self.has_touch = device.get("has_touch", False)
        self.errors, self.requests = [], set()
        self.files = {file.as_uri() for file in path.parent.glob("*.html")}
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", lambda message: self.errors.append(message.text))
        self.page.on("request", lambda request: self.requests.add(request.url.partition("#")[0]))
        self.page.goto(path.as_uri() + address)
        self._wait()

    def _wait(self):
        self.frame = self.page.frames[-1]
        self.frame.wait_for_selector(".top-bar")

    def reload(self):
        self.page.reload()
        self._wait()

    def read(self):
        return self.frame.evaluate(_READ)

    def stepping(self, key, count):
        """What is shown at first, and after each press."""
        return json.loads(self.frame.evaluate(_STEP, [key, count]))

    def misfits(self):
        return self.frame.evaluate(_MISFITS)

    def text(self, selector):
        return self.texts(selector)[0]

    def texts(self, selector):
        return self.frame.evaluate(_TEXTS, selector)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def button(self, name):
        return self.frame.locator(f'button[name="{name}"]').first

    def is_enabled(self, name):
        return bool(self.texts(f'button[name="{name}"][aria-disabled="false"]'))

    @property
    def can_go_on(self):
        return bool(self.texts('.pager .primary[aria-disabled="false"]'))

    def tap(self, selector, number=0):
        """Once it has been scrolled clear of the bars. An iframe is in the corner."""
        device = self.page.touchscreen.tap if self.has_touch else self.page.mouse.click
        device(*self.frame.evaluate(_BRING_INTO_VIEW, [selector, number]))

    def click(self, *names):
        for name in names:
            self.tap(f'button[name="{name}"]')

    def turn(self, name):
        """A page of a lesson has to be unpacked first."""
        before = self.text(".text")
        self.click(name)
        self.frame.wait_for_function(
            "(old) => document.querySelector('.text').textContent !== old", arg=before
        )

    def answer(self, quiz, node):
        """On its own board, or if that is not shown, on the first."""
        search = quiz.search
        if node is None:
            self.click("none")
        elif search.problem.picture != "board":
            dots = scene_at(quiz.step, Choices(is_asking=True)).diagram.dots
            self.tap(".dot > rect", [node_at(search, dot.spot) for dot in dots].index(node))
        else:
            states, state = states_reached(quiz.step), spot_of(search, node).state
            board = states.index(state) if state in states else 0
            self.tap(".tile", board * search.space.area + node % search.space.area)
