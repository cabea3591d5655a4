// The Session, which runs in a worker. mazeviz/web_page/live/server.py is the other half.

import { contents } from "./contents.js";
import { redraw } from "./dom.js";
import { patched } from "./patches.js";
import { runProgram } from "./python.js";
import { look, prefer, preferences } from "./settings.js";
import { allStored, store } from "./storage.js";

export class Live {
  view = null;
  #python;
  #commands = []; // that wait for the worker to be free
  #isWaiting = false;
  #choices = ""; // as they were last sent
  #stored = {}; // as the worker knows it
  #askedAt = 0;
  #nextTick = null;
  #isRunning = false; // the student's program

  /** Resolves once the commands have been answered, so that there is a View to show. */
  static async open(python, commands) {
    const live = new Live();
    const { worker, ...settings } = contents.live;
    await python.ask("serve", JSON.stringify(settings));
    live.#python = python;
    live.#commands = commands;
    await live.#exchange();
    addEventListener("storage", () => live.#ask());
    return live;
  }

  get isWaiting() {
    return this.#isWaiting || this.#commands.length > 0;
  }

  send(...command) {
    this.#commands.push(command);
  }

  /** Sends what waits. The View also depends on the language, the listing and the open menu. */
  refresh() {
    if (this.#commands.length || this.#choices !== JSON.stringify(this.#wanted())) this.#ask();
    else if (this.view.run) this.#runProgram();
    else if (this.view.is_busy) this.#nextTick ??= requestAnimationFrame(() => this.#ask());
  }

  #wanted() {
    return { language: preferences.language, listing: preferences.listing, menu: look.menu };
  }

  async #ask() {
    cancelAnimationFrame(this.#nextTick);
    this.#nextTick = null;
    if (this.#isWaiting) return;
    try {
      await this.#exchange();
    } catch (error) {
      look.notice = "player.crashed";
      this.view = { ...this.view, is_busy: false };
      reportError(error);
    }
    this.#isWaiting = false;
    redraw();
  }

  async #exchange() {
    const [now, wanted, address] = [performance.now(), this.#wanted(), this.view?.address];
    const seconds = this.view?.is_playing ? Math.min(0.25, (now - this.#askedAt) / 1000) : 0;
    const request = { ...wanted, seconds, commands: this.#commands, stored: this.#changesInStorage() };
    [this.#commands, this.#choices, this.#askedAt, this.#isWaiting] = [[], JSON.stringify(wanted), now, true];
    const { patch, writes } = JSON.parse(await this.#python.ask("answer", JSON.stringify(request)));
    this.#isWaiting = false;
    this.view = patched(this.view, patch);
    for (const [name, text] of Object.entries(writes)) this.#store(name, text);
    const { lesson, controls, shows_code: showsCode } = this.view;
    if (!lesson && controls.shows_code.is_enabled && showsCode !== preferences.showsCode)
      prefer({ showsCode });
    if (address !== undefined && address !== this.view.address) showAddress(this.view.address);
  }

  /** Another tab may have stored something since the last command. */
  #changesInStorage() {
    const [before, now] = [this.#stored, allStored()];
    this.#stored = now;
    const changed = Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
    return Object.fromEntries(changed.map((name) => [name, now[name] ?? null]));
  }

  #store(name, text) {
    if (store(name, text)) this.#stored[name] = text ?? undefined;
    else if (!look.hasBeenWarned) Object.assign(look, { notice: "player.not_stored", hasBeenWarned: true });
  }

  async #runProgram() {
    if (this.#isRunning || this.#isWaiting) return;
    const run = JSON.parse(this.view.run);
    this.#isRunning = true;
    this.send("take_result", run.number, await runProgram(run));
    this.#isRunning = false;
    this.refresh();
  }
}

/** A reload then leads back to the same drawing or lesson. An iframe may be refused this. */
function showAddress(address) {
  try {
    history.replaceState(null, "", `#${address}`);
  } catch {}
}
