// The record of practice that a lesson ends with. mazeviz/session/lessons/summary.py makes the window's.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { say, spoken } from "./words.js";

function effortOn(page, { wrong, score }) {
  if (page.task === "build") return say("player.not_drawn");
  const counts = score
    ? { questions: score.asked, tries: score.tries, shown: score.shown }
    : { tries: wrong.length + 1 };
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => say(`summary.${name}`, { count }))
    .join(say("unit.comma"));
}

export class Summary {
  #outcomeOfCopying = null;

  constructor(lesson, works) {
    Object.assign(this, { lesson, works });
  }

  #lines() {
    const lineFor = (page, at) =>
      page.task &&
      say("summary.line", { task: spoken(page).task_name, effort: effortOn(page, this.works[at]) });
    const title = say("summary.title", { title: spoken(this.lesson.title) });
    return [title, ...this.lesson.pages.map(lineFor).filter(Boolean), say("summary.caveat")];
  }

  /** An iframe may be refused the clipboard, and yet be allowed to copy what is selected. */
  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#lines().join("\n"));
      this.#outcomeOfCopying = "command.copied";
    } catch {
      getSelection().selectAllChildren(document.querySelector(".record"));
      this.#outcomeOfCopying = document.execCommand("copy") ? "command.copied" : "player.copy_it_yourself";
    }
  }

  body(ways) {
    const [title, ...lines] = this.#lines();
    const caveat = lines.pop();
    return h(
      "main.sheet",
      {},
      h(
        "section.card",
        {},
        h(
          "div.record",
          {},
          h("h2.text", { tabindex: -1 }, title),
          h(
            "ul",
            {},
            lines.map((line) => h("li", {}, line)),
          ),
          h("p.muted", {}, caveat),
        ),
        h(
          "div.buttons",
          {},
          button("copy_summary", () => this.#copy()),
          button("print", () => print(), { label: say("player.print") }),
          h("span.good", { role: "status" }, this.#outcomeOfCopying && say(this.#outcomeOfCopying)),
        ),
        ways,
      ),
    );
  }
}
