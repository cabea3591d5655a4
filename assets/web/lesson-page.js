// One page of a lesson: a card of words and a task, beside whichever mode the page asks for.

import { button, iconOf } from "./controls.js";
import { h } from "./dom.js";
import { playerOf } from "./explore.js";
import { Predict } from "./predict.js";
import { Quiz } from "./quiz.js";
import { loadRecording } from "./recording.js";
import { resetView } from "./settings.js";
import { stageOf } from "./stage.js";
import { say, spoken } from "./words.js";

async function playerFor(page, number) {
  const player = playerOf(await loadRecording(number), page.unit);
  player.playback.speed.chosen = page.speed;
  player.playback.jumpToStep(page.step);
  return player;
}

async function predictFor(page, work) {
  const quiz = new Quiz(await loadRecording(page.recording), work.score);
  return new Predict(quiz, { isSet: true, hidesQueue: page.hides_queue });
}

/** A lesson speaks of keys, and a phone has none. */
function keysForTouch() {
  const keys = { play: "key.Space", forward: "key.Right", last: "player.end_key" };
  const pairs = Object.entries(keys).map(([icon, key]) => h("span", {}, say(key), " = ", iconOf(icon)));
  return h("p.note.keys-for-touch", { "aria-hidden": true }, pairs);
}

export class LessonPage {
  static async open(page, work) {
    const before = await (work.score ? predictFor(page, work) : playerFor(page, page.recording));
    const after = page.solution === null ? null : await playerFor(page, page.solution);
    return new LessonPage(page, work, before, after);
  }

  /** A task that needs drawing has the maze from `before` it, and may have one from `after`. */
  constructor(page, work, before, after) {
    Object.assign(this, { page, work, before, after, mode: after ?? before });
    resetView(page.shows_tree);
  }

  get isDone() {
    if (this.page.task === "prediction") return this.mode.quiz.isDone;
    return this.work.isAnswered || spoken(this.page).choices.length === 0;
  }

  /** Beside written choices there is no sentence, since it would often give the answer away. */
  body(pager) {
    const words = spoken(this.page);
    const card = h(
      "section.card.task",
      { class: this.page.task },
      h("p.text", { tabindex: -1 }, words.text),
      this.mode.playback && keysForTouch(),
      words.ask && h("p.ask", {}, words.ask),
      this.page.task === "build" && this.#drawing(),
      h(
        "div.choices",
        {},
        words.choices.map((choice, at) => this.#choice(choice, at)),
      ),
      h("p.reply", { role: "status", class: this.isDone ? "good" : "bad" }, this.#reply(words)),
      pager,
    );
    return stageOf(this.mode, [card, this.page.task !== "reasoning" && this.mode.side()], "lesson");
  }

  #reply(words) {
    if (this.page.task === "build") return this.after && words.explain;
    return this.isDone ? words.praise : words.choices[this.work.wrong.at(-1)]?.reply;
  }

  #choice({ label, reply }, at) {
    const { work } = this;
    const isRight = reply === null;
    const answer = () => {
      if (isRight) work.isAnswered = true;
      else if (!work.isAnswered) work.wrong.push(at);
    };
    const enabled = !work.wrong.includes(at);
    return button(`choice:${at}`, answer, { label, enabled, checked: isRight && work.isAnswered });
  }

  #drawing() {
    const show = (name, mode) => {
      const switchTo = () => {
        this.mode.leave();
        this.mode = mode;
      };
      return button(name, switchTo, { label: say(`player.${name}`), checked: this.mode === mode });
    };
    return [
      h("p.muted", {}, say(this.after ? "player.solved" : "player.drawing")),
      this.after && h("div.buttons", {}, show("before", this.before), show("after", this.after)),
    ];
  }
}
