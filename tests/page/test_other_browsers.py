"""The live page in Firefox and WebKitGTK. A script is added to it, which uses the page and then reports."""

import json
import os
import shutil
from glob import glob
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import unquote

import pytest

from mazeviz.checker.running.family import Family
from tests.page.test_live_page import PROGRAM

pytestmark = pytest.mark.longest

USE_IT = """<script type="module">
const one = (selector) => document.querySelector(selector);
async function until(holds) {
  do await new Promise((resolve) => setTimeout(resolve, 20));
  while (!(document.body.ariaBusy === "false" && holds()));
}
async function click(selector) {
  await until(() => one(selector));
  one(selector).click();
}
const report = (facts) => location.assign(`REPORT${encodeURIComponent(JSON.stringify(facts))}`);
addEventListener("error", (event) => report(event.message));
console.error = (error) => report(String(error));
await until(() => true);
const { x, y, width, height } = one(".board").getBoundingClientRect();
for (const kind of ["pointerdown", "pointerup"]) {
  const place = { clientX: x + width / 2, clientY: y + height / 6 };
  one(".area").dispatchEvent(new PointerEvent(kind, { ...place, isPrimary: true, bubbles: true }));
}
await click("[name=last]");
await until(() => true);
const title = one(".words h2").textContent;
await click("[name=menu]");
await click("dialog [name=my_program]");
await until(() => one("textarea"));
one("textarea").value = SOURCE;
await click("[name=ok]");
await until(() => one("[name=to_the_end][aria-disabled=false]"));
await click("[name=last]");
await until(() => true);
report([title, one(".words p").textContent.includes("It printed: 6"), Object.keys(localStorage).length]);
</script>"""


def firefox(profile):
    # It is given a proxy that does not exist, so that its updates and reports go nowhere.
    settings = {"network.proxy.type": 1, "network.proxy.socks": "127.0.0.1", "network.proxy.socks_port": 1}
    settings |= {"network.proxy.socks_remote_dns": True, "datareporting.policy.dataSubmissionEnabled": False}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings.items())
    (profile / "user.js").write_text("".join(lines))
    return [shutil.which("firefox-esr"), "--headless", "--no-remote", "--profile", str(profile)]


def webkit(profile):
    browser = next(iter(glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser")), None)
    return [shutil.which("xvfb-run"), "--auto-servernum", browser]


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_wall_is_drawn_and_a_program_is_run(browser, request, export, tmp_path):
    (profile := tmp_path / "profile").mkdir()
    if None in (command := browser(profile)):
        pytest.skip(f"needs {browser.__name__}")
    request.getfixturevalue("with_python")
    reports = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            reports.append(json.loads(unquote(self.path[1:])))

    with HTTPServer(("127.0.0.1", 0), Listener) as server, open(os.devnull, "r+b") as nothing:
        path = export("--live", maze="S.#..\n####.\n....G")
        script = USE_IT.replace("REPORT", f"http://127.0.0.1:{server.server_port}/")
        with path.open("a") as page:
            page.write(script.replace("SOURCE", json.dumps(PROGRAM)))
        family = Family([*command, path.as_uri()], {"HOME": str(profile)}, [nothing] * 3)
        try:
            server.timeout = 90
            server.handle_request()
        finally:
            family.end()
    assert reports == [["Shortest path: 6 moves", True, 2]]
