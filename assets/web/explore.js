// Explore and Compare: a recording of one search or two, played forwards and back.

import { codeCard, countersCard, sentenceCard } from "./cards.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { pictureCard } from "./picture.js";
import { Playback } from "./playback.js";
import { queueCard } from "./queue.js";
import { timeBar } from "./time-bar.js";
import { say, spoken } from "./words.js";

/** A mode gives the parts of the stage: `searches`, the cards at their `side`, and a `footer`. */
export class Explore {
  name = "explore";

  constructor(recording, unit) {
    this.recording = recording;
    this.playback = new Playback(recording, unit);
  }

  get frame() {
    return spoken(this.playback.frame);
  }

  searches() {
    return [h("div.search", {}, this.pictureAndQueue(0))];
  }

  pictureAndQueue(side) {
    const scene = this.frame.searches[side];
    const lastScenes = spoken(this.recording.frames.at(-1)).searches;
    return [pictureCard(scene, lastScenes, { rings: scene.rings }), queueCard(scene.queue)];
  }

  side() {
    const { playback, frame } = this;
    const [scene] = frame.searches;
    const sentence = (playback.unit === "layer" && frame.layer_sentence) || scene.sentence;
    const hint = playback.at === 0 && h("p.hint", {}, say("player.hint"));
    return [
      sentenceCard(sentence, playback.isPlaying, hint),
      codeCard(scene.code),
      countersCard(scene.counters),
    ];
  }

  footer() {
    return timeBar(this.playback, this.recording.timeline);
  }

  leave() {
    this.playback.pause();
  }
}

export class Compare extends Explore {
  name = "compare";
  showsCode = false;

  searches() {
    const names = spoken(this.recording.names);
    return this.frame.searches.map((scene, side) =>
      h(
        "div.search",
        { class: this.showsCode && "with-code" },
        h("div.search-name", {}, h("h2", {}, names[side].search), h("span", {}, names[side].order)),
        h("p.caption", {}, scene.sentence.title),
        this.pictureAndQueue(side),
        this.showsCode && codeCard(scene.code),
        countersCard(scene.counters),
      ),
    );
  }

  /** A lesson's card has the buttons itself. */
  side({ hasButtons = true } = {}) {
    const buttons = hasButtons && h("div.buttons", {}, this.buttons());
    return [sentenceCard(this.frame.comparison, this.playback.isPlaying, buttons)];
  }

  buttons() {
    const { playback, showsCode } = this;
    const { difference } = this.recording;
    const hasCode = Object.keys(this.frame.searches[0].code).length > 0;
    const toggleCode = () => Object.assign(this, { showsCode: !showsCode });
    return [
      button("difference", () => playback.jumpToStep(difference), {
        keys: "D",
        enabled: difference !== null,
      }),
      hasCode && button("code", toggleCode, { keys: "C", checked: showsCode }),
    ];
  }
}

export function playerOf(recording, unit) {
  return recording.timeline.plots.length > 1 ? new Compare(recording, unit) : new Explore(recording, unit);
}
