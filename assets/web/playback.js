// The place in a recording. Each frame says which units stop at it.

import { redraw } from "./dom.js";

export class Playback {
  at = 0;
  isPlaying = false;
  #owed = 0; // the part of a unit that time has paid for
  #nextTick = 0;

  constructor(recording, unit) {
    this.frames = recording.frames;
    this.speeds = structuredClone(recording.speeds);
    this.unitNames = recording.unit_names;
    this.unit = unit;
  }

  get frame() {
    return this.frames[this.at];
  }

  get isAtTheEnd() {
    return this.at === this.frames.length - 1;
  }

  /** Each unit has its own: the `rates` that there are, and which is `chosen`. */
  get speed() {
    return this.speeds[this.unit];
  }

  jump(at) {
    this.pause();
    this.at = at;
  }

  /** After so many cells are taken. */
  jumpToStep(step) {
    this.jump(this.frames.findLastIndex((frame) => frame.is_whole && frame.step <= step));
  }

  move(units) {
    this.jump(this.#after(units));
  }

  pause() {
    this.isPlaying = false;
    cancelAnimationFrame(this.#nextTick);
  }

  play() {
    if (this.isAtTheEnd) this.at = 0;
    this.isPlaying = true;
    this.#owed = 1; // so that playing begins at once
    this.#tickAfter(performance.now());
  }

  #tickAfter(then) {
    this.#nextTick = requestAnimationFrame((now) => {
      const seconds = Math.max(0, Math.min(0.25, (now - then) / 1000)); // a hidden tab gets no ticks
      this.#owed += seconds * this.speed.rates[this.speed.chosen];
      const units = Math.floor(this.#owed);
      this.#owed -= units;
      this.at = this.#after(units);
      this.isPlaying = !this.isAtTheEnd;
      if (this.isPlaying) this.#tickAfter(now);
      if (units || !this.isPlaying) redraw();
    });
  }

  #after(units) {
    const direction = Math.sign(units);
    let at = this.at;
    for (let left = Math.abs(units); left > 0 && this.frames[at + direction]; ) {
      at += direction;
      if (this.frames[at].units.includes(this.unit)) left -= 1;
    }
    return at;
  }
}
