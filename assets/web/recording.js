// A list of Views, and the place in it. mazeviz/web_page/recording.py made the list.

import { contents } from "./contents.js";
import { redraw } from "./dom.js";
import { patched } from "./patches.js";
import { preferences } from "./settings.js";
import { spoken } from "./words.js";

const [LEAST_RATE, MOST_RATE] = [1, 256]; // frames in a second

export class Recording {
  unit = "cell";
  #frames = [];
  #at = 0;
  #asTree = contents.opening.as_tree;
  #hasShownTheTree = false;
  #rate = 8;
  #timer = null; // while it plays

  constructor() {
    for (const patch of contents.recording.frames) this.#frames.push(patched(this.#frames.at(-1), patch));
    if (contents.opening.step !== null) this.send("seek", contents.opening.step);
  }

  get step() {
    return this.#frames[this.#at].step;
  }

  get view() {
    const frame = this.#frames[this.#at];
    const { view, choices } = spoken(frame);
    const picture = this.#asTree ? "tree" : view.tabs[0];
    const changes = [choices[preferences.listing], choices[this.unit], this.#asTree && frame.tree].filter(
      Boolean,
    );
    const checked = (name) => [name, { is_checked: name === this.unit || name === picture }];
    const controls = Object.fromEntries(Object.keys(view.controls).map(checked));
    this.#hasShownTheTree ||= this.#asTree;
    const own = {
      in_use: this.#hasShownTheTree ? ["tree"] : [],
      controls,
      is_playing: this.#timer !== null,
      rate: this.#rate,
      subject: picture,
      shows_code: preferences.showsCode,
    };
    return [...changes, own].reduce(patched, view);
  }

  send(name, value) {
    const commands = {
      first: () => this.#jump(0),
      last: () => this.#jump(this.#frames.length - 1),
      back: () => this.#jump(this.#after(-1)),
      forward: () => this.#jump(this.#after(1)),
      onward: () => commands.forward(),
      backward: () => commands.back(),
      seek: () => this.#seek(value),
      follow_link: () => this.#follow(new URLSearchParams(value).get("step")),
      difference: () => this.#seek(contents.recording.difference),
      play: () => (this.#timer === null ? this.#play() : this.pause()),
      faster: () => this.#setRate(this.#rate * 2),
      slower: () => this.#setRate(this.#rate / 2),
    };
    commands[name]?.();
    if (name === "cell" || name === "layer") this.unit = name;
    if (this.view.controls.tree && this.view.tabs.includes(name)) this.#asTree = name === "tree";
  }

  /** A recording is always up to date. */
  refresh() {}

  pause() {
    cancelAnimationFrame(this.#timer);
    this.#timer = null;
  }

  #jump(at) {
    this.pause();
    this.#at = Math.max(0, at);
  }

  #seek(step) {
    this.#jump(this.#frames.findLastIndex((frame) => frame.is_whole && frame.step <= step));
  }

  #follow(step) {
    if (/^\d+$/.test(step)) this.#seek(Number(step));
  }

  #setRate(rate) {
    this.#rate = Math.max(LEAST_RATE, Math.min(rate, MOST_RATE));
  }

  /** The next frame, or the one before, at which the unit stops. */
  #after(direction) {
    let at = this.#at;
    while (this.#frames[at + direction]) {
      at += direction;
      if (this.#frames[at].units.includes(this.unit)) break;
    }
    return at;
  }

  #play() {
    const last = this.#frames.length - 1;
    if (this.#at === last) this.#at = 0;
    let [then, owed] = [performance.now(), 1]; // so that playing begins at once
    const tick = (now) => {
      owed += Math.max(0, Math.min(0.25, (now - then) / 1000)) * this.#rate; // a hidden tab gets no ticks
      then = now;
      const before = this.#at;
      for (; owed >= 1; owed--) this.#at = this.#after(1);
      this.#timer = this.#at === last ? null : requestAnimationFrame(tick);
      if (this.#at !== before || this.#timer === null) redraw();
    };
    this.#timer = requestAnimationFrame(tick);
  }
}
