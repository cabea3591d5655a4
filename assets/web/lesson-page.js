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
function keysForTouch(words) {
  const keys = { play: say("key.Space"), forward: say("key.Right"), last: say("player.end_key") };
  const named = Object.entries(keys).filter(([, key]) => (words.text + words.ask).includes(key));
  const hints = named.map(([icon, key]) =>
    h("span", {}, say("player.key_by_touch", { key }), " ", iconOf(icon)),
  );
  return hints.length > 0 && h("p.note.keys-for-touch", { "aria-hidden": true }, hints);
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
      this.page.task === "build" && h("p.notice", {}, say(this.after ? "player.solved" : "player.drawing")),
      h("p.text", { tabindex: -1 }, words.text),
      keysForTouch(words),
      h("div.buttons", {}, this.after && this.#beforeAndAfter(), this.mode.buttons?.()),
      words.ask && h("p.ask", {}, words.ask),
      h(
        "div.choices",
        {},
        words.choices.map((choice, at) => this.#choice(choice, at)),
      ),
      h("p.reply", { role: "status", class: this.#toneOfReply() }, this.#reply(words)),
      pager,
    );
    return stageOf(
      this.mode,
      [card, this.page.task !== "reasoning" && this.mode.side({ hasButtons: false })],
      "lesson",
    );
  }

  #toneOfReply() {
    return this.page.task !== "build" && (this.isDone ? "good" : "bad");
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

  #beforeAndAfter() {
    const show = (name, mode) => {
      const switchTo = () => {
        this.mode.leave();
        this.mode = mode;
      };
      return button(name, switchTo, { label: say(`player.${name}`), checked: this.mode === mode });
    };
    return [show("before", this.before), show("after", this.after)];
  }
}
