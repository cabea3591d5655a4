// Predict: the student says what the search does next.

import { button } from "./controls.js";
import { ARROWS, cursorInWords, movedCursor } from "./cursor.js";
import { h } from "./dom.js";
import { pictureCard } from "./picture.js";
import { queueCard } from "./queue.js";
import { freshScore } from "./quiz.js";
import { uncoverTheSearch } from "./stage.js";
import { say, spoken } from "./words.js";

export class Predict {
  name = "predict";
  cursor = null;

  /** A lesson sets the task, which then cannot be changed or cut short. */
  constructor(quiz, { isSet = false, hidesQueue = false } = {}) {
    Object.assign(this, { quiz, isSet, hidesQueue });
  }

  get frame() {
    return spoken(this.quiz.question);
  }

  searches() {
    const { quiz, frame } = this;
    const tapped = (node) => {
      this.cursor = null;
      if (node !== null) quiz.answer(node);
      uncoverTheSearch();
    };
    const [pick, cursor] = quiz.isDone ? [] : [tapped, this.cursor];
    const rings = [{ node: quiz.score.last?.node, tone: "bad" }];
    const lastScene = spoken(quiz.recording.frames.at(-1)).search;
    const queue = this.hidesQueue && !quiz.isDone ? frame.hidden_queue : frame.search.queue;
    return [
      h(
        "div.search",
        {},
        pictureCard(frame.search, [lastScene], { rings, pick, cursor }),
        queueCard(queue, pick),
      ),
    ];
  }

  side() {
    const { quiz, frame, cursor } = this;
    const score = say("story.ask.done", quiz.score);
    const tally = quiz.tally().join(" ") || say("quiz.no_mistakes");
    const tone = quiz.score.misses ? "bad" : quiz.feedback ? "good" : "muted";
    const how = [spoken(quiz.recording.how), " ", h("span.by-keys", {}, say("player.how_by_keys"))];
    const words = quiz.isDone
      ? [h("h2", {}, score), h("p", {}, tally)]
      : [h("h2", {}, frame.question), h("p", { class: tone }, quiz.feedback || how)];
    const facts = quiz.isDone ? [] : [...frame.rules, quiz.score.asked > 0 && h("span.score", {}, score)];
    return [
      h(
        "section.card.question",
        {},
        h("div.words", { role: "status" }, words),
        h(
          "p.facts",
          {},
          facts.map((fact) => [fact, " "]),
        ),
        h("div.buttons", {}, quiz.isDone ? this.#afterwards() : this.#answers()),
        h(
          "p.unseen-words",
          { role: "status" },
          cursorInWords(frame.search, cursor, quiz.recording.labels[cursor]),
        ),
      ),
    ];
  }

  #answers() {
    const { quiz, hidesQueue } = this;
    const answers = [
      button("none", () => quiz.answer(null), { keys: "N", enabled: quiz.question.may_be_none }),
      button("reveal", () => quiz.reveal(), { keys: "A", enabled: quiz.offersAnswer }),
    ];
    const canSkip = quiz.recording.has_a_path && quiz.question.phase !== "trace";
    const options = [
      button("hide_queue", () => Object.assign(this, { hidesQueue: !hidesQueue }), { checked: hidesQueue }),
      button("to_path", () => quiz.skipToPath(), { enabled: canSkip }),
      button("finish", () => quiz.stop()),
    ];
    return this.isSet ? answers : [answers, options];
  }

  #afterwards() {
    return !this.isSet && button("again", () => Object.assign(this.quiz.score, freshScore()));
  }

  actionFor(key) {
    if (this.quiz.isDone) return null;
    if (key in ARROWS) return () => this.#moveCursor(ARROWS[key]);
    if (key !== "Enter" && key !== "Space") return null;
    return () => (this.cursor === null ? this.#moveCursor([0, 0]) : this.quiz.answer(this.cursor));
  }

  #moveCursor(direction) {
    this.cursor = movedCursor(this.frame.search, this.cursor, direction);
    document.querySelector(".area").focus(); // so that Enter answers, and presses no button
  }
}
