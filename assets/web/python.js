// Starting worker.js, and asking it one thing at a time.

import { contents } from "./contents.js";

const GRACE = 2000; // milliseconds that a program has to stop by itself, once its time is up

function parts() {
  return [...document.querySelectorAll("script[data-part]")];
}

/** How much of the page's Python has come over the network, from 0 to 1. */
export function shareArrived() {
  const texts = parts().flatMap((part) => [...part.childNodes]);
  return texts.reduce((sum, text) => sum + text.length, 0) / contents.live.size;
}

export class Python {
  // Under file://, only a data: address works in every browser. It also keeps the worker out of our storage.
  #worker = new Worker(`data:text/javascript,${encodeURIComponent(contents.live.worker)}`, {
    type: "module",
  });

  async start() {
    await this.ask("start", Object.fromEntries(parts().map((part) => [part.dataset.part, part.textContent])));
    return this;
  }

  ask(name, value) {
    return new Promise((resolve, reject) => {
      this.#worker.onmessage = ({ data }) =>
        data.error ? reject(new Error(data.error)) : resolve(data.result);
      this.#worker.onerror = (event) => reject(new Error(event.message));
      this.#worker.postMessage([name, value]);
    });
  }

  end() {
    this.#worker.terminate();
  }
}

let students = null; // the worker that runs the student's program

/** Runs the student's program once. A worker that does not answer in time is ended, and so is a broken one. */
export async function runProgram(run) {
  const nothing = { status: 1, output: "", errors: "", log: "", read_input: true };
  let result;
  try {
    students ??= await new Python().start();
    const late = new Promise((resolve) => setTimeout(resolve, 1000 * run.seconds + GRACE));
    result = await Promise.race([students.ask("run", run), late]);
    if (result) return result;
    result = { ...nothing, ending: "time" };
  } catch (error) {
    console.error(error);
    result = { ...nothing, ending: "broken" };
  }
  students?.end();
  students = null;
  return result;
}
