"""Use an exported page in a real browser, and read what it shows."""

import json

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SCREENS = (360, 640), (360, 740), (640, 360), (683, 700), (1024, 600), (1920, 1080)

_READ = """() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const texts = (selector, within) => all(selector, within).map((each) => each.textContent);
  const search = (it) => ({
    queues: all("ol", it).map((list) => texts("li .chip", list)),
    taken: texts(".chip.current b", it),
    dots: all(".dot", it).map((dot) => dot.classList[1]),
    boards: all(".board", it).length,
    tag: texts(".area:has(canvas) .tag", it),
  });
  return {
    searches: all(".search").map(search),
    sentence: texts(".sentence > *").map((text) => text.replace(texts(".hint")[0], "").trim()),
    running: texts(".line[aria-current] code").map((line) => line.trim()),
    values: texts(".value:not(.fault)"),
    counters: texts(".counters dd"),
  };
}"""

# In one call, since a round trip for each of a hundred steps would be slow.
_STEP = f"""([key, count]) => {{
  const read = {_READ};
  const shown = [read()];
  for (let pressed = 0; pressed < count; pressed++) {{
    document.body.dispatchEvent(new KeyboardEvent("keydown", {{ key, bubbles: true }}));
    shown.push(read());
  }}
  return JSON.stringify(shown);
}}"""

# A cell's colour is read off the canvas near its corner, where no number or arrow is.
_COLOURS = """([rows, cols]) => {
  const [canvas, board] = ["canvas", ".board"].map((selector) => document.querySelector(selector));
  const [room, box] = [canvas, board].map((it) => it.getBoundingClientRect());
  const copy = new OffscreenCanvas(room.width, room.height).getContext("2d", { willReadFrequently: true });
  copy.drawImage(canvas, 0, 0, room.width, room.height);
  const colourAt = (row, col) => {
    const x = box.x - room.x + ((col + 0.86) * box.width) / cols;
    const y = box.y - room.y + ((row + 0.75) * box.height) / rows;
    return [...copy.getImageData(x, y, 1, 1).data].slice(0, 3);
  };
  const upTo = (length) => [...Array(length).keys()];
  return upTo(rows).map((row) => upTo(cols).map((col) => colourAt(row, col)));
}"""

_MISFITS = """() => {
  const misfits = [];
  const note = (what, selector, isAmiss) => {
    const shown = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
    misfits.push(...shown.filter(isAmiss).map((it) => `${what}: ${it.outerHTML.slice(0, 150)}`));
  };
  const isOutside = (...elements) => {
    const [box, { left, top, right, bottom }] = elements.map((it) => it.getBoundingClientRect());
    return box.left < left - 1 || box.top < top - 1 || box.right > right + 1 || box.bottom > bottom + 1;
  };
  note("off the screen", ".card, .area, #page > :not(dialog) button", (it) => isOutside(it, document.body));
  note("out of sight", ".line[aria-current]", (it) => isOutside(it, it.closest(".listing")));
  const isCut = (it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2;
  note("cut", "html, .words, .stage, .side, .search, .lesson, header, footer, .caption, button", isCut);
  note("too low", ".area", (it) => it.clientHeight < 70);
  const hasText = (it) => [...it.childNodes].some((node) => node.data?.trim());
  note("too small", "#page *", (it) => hasText(it) && parseFloat(getComputedStyle(it).fontSize) < 11.99);
  return misfits;
}"""

_TEXTS = "(selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent)"
_BOX = """([selector, number]) => {
  const it = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility())[number];
  it?.closest("dialog") && it.scrollIntoView({ block: "nearest" });
  return it?.getBoundingClientRect().toJSON();
}"""
_SETTLED = """async () => {
  do await new Promise((resolve) => setTimeout(resolve, 2));
  while (document.body?.ariaBusy !== "false");
}"""
# Tests tap faster than a person can, so the clock of their taps runs a second on at each.
_SLOW_TAPS = """{
  const usual = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const stamps = new WeakMap();
  let late = 0;
  function get() {
    if (!stamps.has(this)) stamps.set(this, usual.call(this) + (window.tapsAreQuick ? late : (late += 1000)));
    return stamps.get(this);
  }
  Object.defineProperty(Event.prototype, "timeStamp", { get });
}"""


class Visitor:
    def __init__(self, browser, path, address="", before="", **device):
        """`before` is a script that runs before the page's own."""
        self.page = self.frame = browser.new_context(**device).new_page()
        self.page.set_default_timeout(40_000)
        self.page.add_init_script(_SLOW_TAPS + before)
        self.has_touch = device.get("has_touch", False)
        self.errors, self.requests = [], set()
        self.files = {file.as_uri() for file in path.parent.glob("*.html")}
        self.page.on("pageerror", lambda error: self.errors.append(f"{error.message} {error.stack}"))
        self.page.on("console", lambda message: self.errors.append(message.text))
        self.page.on("request", self._note_request)
        self.page.goto(path.as_uri() + address)
        self._wait()

    def _note_request(self, request):
        if not request.url.startswith("data:"):
            self.requests.add(request.url.partition("#")[0])

    def _wait(self):
        self.frame = self.page.frames[-1]
        self.frame.wait_for_selector("body[aria-busy=false]")

    def settle(self):
        self.frame.evaluate(_SETTLED)

    def reload(self):
        self.page.reload()
        self._wait()

    def follow(self, address):
        self.frame.evaluate(
            "(it) => new Promise((done) => { onhashchange = () => done(); location.hash = it; })",
            address,
        )
        self.settle()

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.frame.evaluate("dispatchEvent(new Event('resize'))")

    def read(self):
        return self.frame.evaluate(_READ)

    def stepping(self, key, count):
        """What a light page shows at first, and after each press."""
        return json.loads(self.frame.evaluate(_STEP, [key, count]))

    def colours(self, shape):
        return [list(map(tuple, row)) for row in self.frame.evaluate(_COLOURS, shape)]

    def misfits(self):
        return self.frame.evaluate(_MISFITS)

    def text(self, selector):
        return self.texts(selector)[0]

    def texts(self, selector):
        return self.frame.evaluate(_TEXTS, selector)

    def box(self, selector, number=0):
        return self.frame.evaluate(_BOX, [selector, number])

    @property
    def focused(self):
        return self.frame.evaluate("document.activeElement.name ?? document.activeElement.className")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def is_enabled(self, name):
        return bool(self.texts(f'button[name="{name}"][aria-disabled="false"]'))

    def tap_at(self, point):
        """An iframe is in the corner."""
        (self.page.touchscreen.tap if self.has_touch else self.page.mouse.click)(*point)
        self.settle()

    def middle(self, selector, number=0):
        box = self.box(selector, number)
        assert box, selector
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, selector, number=0):
        self.tap_at(self.middle(selector, number))

    def click(self, *names):
        """Press buttons. One that is not in view is looked for in the menu, and then under View."""
        for name in names:
            for way in (name, "menu", name, "view", name):
                selector = f'{"dialog " * bool(self.texts("dialog[open]"))}button[name="{way}"]'
                if self.box(selector):
                    self.tap(selector)
                    if way == name:
                        break
            else:
                raise AssertionError(f"no button {name}")

    def fill(self, **texts):
        for name, text in texts.items():
            self.frame.fill(f'dialog [name="{name}"]', text)
        self.click("ok")

    def cell(self, cell, shape, board=0):
        box = self.box(".board", board)
        return box["x"] + (cell[1] + 0.5) * box["width"] / shape[1], box["y"] + (cell[0] + 0.5) * box[
            "height"
        ] / shape[0]

    def drag(self, *fingers):
        """Move some fingers, or the mouse. Each goes through its own list of points."""
        if self.has_touch:
            device = self.page.context.new_cdp_session(self.page)
            for at, points in enumerate([*zip(*fingers, strict=True), []]):
                touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
                kind = "touchStart" if at == 0 else "touchMove" if points else "touchEnd"
                device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        else:
            self.page.mouse.move(*fingers[0][0])
            self.page.mouse.down()
            for point in fingers[0][1:]:
                self.page.mouse.move(*point)
            self.page.mouse.up()
        self.settle()
