// The score of Predict. Every question, and the verdict on every answer, was recorded.

import { contents } from "./recording.js";
import { filled, say, spoken } from "./words.js";

/** Plain data, so that it can be stored. */
export function freshScore(at = 0) {
  return {
    at,
    asked: 0,
    right: 0,
    tries: 0,
    shown: 0,
    misses: 0,
    mistakes: {},
    last: null,
    isStopped: false,
  };
}

export class Quiz {
  constructor(recording, score) {
    this.recording = recording;
    this.score = score;
  }

  get question() {
    return this.recording.frames[this.score.at];
  }

  get isDone() {
    return this.score.isStopped || this.question.phase === "done";
  }

  get offersAnswer() {
    return this.score.misses >= contents.misses_before_the_answer;
  }

  /** What is said of the last answer. */
  get feedback() {
    const { question, recording, score } = this;
    if (score.last?.mistake) {
      const [cell, about] = [score.last.node, question.about].map((node) => recording.labels[node]);
      return filled(spoken(question).reasons[score.last.mistake], { cell, about });
    }
    if (score.last?.wasShown) return spoken(recording.frames[score.at - 1]).revelation;
    return score.last && spoken(question).praise;
  }

  /** A node, or null for "no more". */
  answer(node) {
    const { question, recording, score } = this;
    const verdict =
      node === null ? question.verdict_on_none : question.verdicts[recording.nodes.indexOf(node)];
    const mistake = question.mistakes[verdict];
    score.tries += 1;
    if (mistake) {
      score.misses += 1;
      score.mistakes[mistake] = (score.mistakes[mistake] ?? 0) + 1;
      score.last = { mistake, node: question.meant[node] ?? node };
    } else {
      this.#goOn({ wasShown: false });
    }
  }

  reveal() {
    this.score.shown += 1;
    this.#goOn({ wasShown: true });
  }

  #goOn(last) {
    const { score } = this;
    score.asked += 1;
    if (score.misses === 0) score.right += 1;
    Object.assign(score, { at: score.at + 1, misses: 0, last });
  }

  skipToPath() {
    if (this.score.misses) this.score.asked += 1;
    const at = this.recording.frames.findIndex(({ phase }) => phase === "trace" || phase === "done");
    Object.assign(this.score, { at, misses: 0, last: null });
  }

  stop() {
    if (this.score.misses) this.score.asked += 1;
    Object.assign(this.score, { isStopped: true, misses: 0, last: null });
  }

  /** The commonest mistake first. */
  tally() {
    const mistakes = Object.entries(this.score.mistakes).sort(([, one], [, other]) => other - one);
    return mistakes.map(([kind, count]) => say("quiz.tally", { kind: say(`mistake.${kind}`), count }));
  }
}
