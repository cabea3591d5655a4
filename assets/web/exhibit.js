// A page of one search, to explore and to predict, or of two, to compare.

import { button } from "./controls.js";
import { playerOf } from "./explore.js";
import { Predict } from "./predict.js";
import { freshScore, Quiz } from "./quiz.js";
import { contents, loadRecording } from "./recording.js";
import { resetView } from "./settings.js";
import { stageOf } from "./stage.js";

export class Exhibit {
  static async open({ step, shows_tree, can_predict, is_textbook }) {
    const [recording, questions] = await Promise.all([loadRecording(0), can_predict && loadRecording(1)]);
    const exhibit = new Exhibit(playerOf(recording, "line"), questions);
    resetView(shows_tree, is_textbook);
    exhibit.follow({ step });
    return exhibit;
  }

  constructor(player, questions) {
    Object.assign(this, {
      player,
      questions,
      mode: player,
      title: contents.title,
      subtitle: contents.subtitle,
    });
  }

  follow({ step }) {
    if (step === null) return;
    this.mode = this.player;
    this.player.playback.jumpToStep(step);
  }

  /** Each mode takes up where the other left off. */
  #explore() {
    this.player.playback.jump(this.questions.frame_at_question[this.mode.quiz.score.at]);
    this.mode = this.player;
  }

  #predict() {
    const at = this.questions.question_at_frame[this.player.playback.at];
    this.player.leave();
    this.mode = new Predict(new Quiz(this.questions, freshScore(at)));
  }

  buttons() {
    const modeButton = (name, enter) => {
      const checked = this.mode.name === name;
      return button(name, () => checked || enter(), { checked });
    };
    return (
      this.questions && [
        modeButton("explore", () => this.#explore()),
        modeButton("predict", () => this.#predict()),
      ]
    );
  }

  body() {
    return stageOf(this.mode, this.mode.side());
  }
}
