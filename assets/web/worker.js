// Python, in a worker. One worker holds the Session, and a second runs the student's program.

import { unpack } from "./unpack.js";

let python;
let answer; // the Python function that takes each request

/** mazeviz/web_page/runtime.py packed them: a line with their paths and sizes, and then all their bytes. */
async function filesIn(part) {
  const bytes = await unpack(part);
  let end = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const fileOf = ([path, size]) => {
    end += size;
    return [path, bytes.subarray(end - size, end)];
  };
  return new Map(sizes.map(fileOf));
}

function moduleOf(bytes) {
  return import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(bytes))}`);
}

const requests = {
  async start({ interpreter, ...others }) {
    const files = await filesIn(interpreter);
    const headers = { "Content-Type": "application/wasm" };
    self.fetch = async (address) => new Response(files.get(String(address).split("/").pop()), { headers });
    const { loadPyodide } = await moduleOf(files.get("pyodide.mjs"));
    const loading = loadPyodide({
      indexURL: "file:///",
      createPyodideModule: (await moduleOf(files.get("pyodide.asm.mjs"))).default,
      lockFileContents: new TextDecoder().decode(files.get("pyodide-lock.json")),
      env: { PYTHONDONTWRITEBYTECODE: "1" },
    });
    const libraries = await Promise.all(Object.values(others).map(filesIn));
    python = await loading;
    for (const [path, bytes] of libraries.flatMap((each) => [...each])) {
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      python.FS.writeFile(path, bytes, { canOwn: true });
    }
  },

  serve(settings) {
    answer = python.pyimport("mazeviz.web_page.live.server").Server(settings).answer;
  },

  answer: (request) => answer(request),

  run(run) {
    answer ??= python.runPython(`
from importlib.util import find_spec
from runpy import run_path
run_path(find_spec("mazeviz").submodule_search_locations[0] + "/web_page/live/student.py")["run"]`);
    // Python often looks at this list for a signal. When the time is up, it finds that of Ctrl+C, once.
    let deadline = performance.now() + 1000 * run.seconds;
    const signal = () => {
      if (performance.now() < deadline) return 0;
      deadline = Infinity;
      return 2;
    };
    python.setInterruptBuffer(Object.defineProperty([], 0, { get: signal, set() {} }));
    return JSON.parse(answer(JSON.stringify(run)));
  },
};

self.onmessage = async ({ data: [name, value] }) => {
  try {
    postMessage({ result: await requests[name](value) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
self.onunhandledrejection = ({ reason }) => postMessage({ error: String(reason) });
console.warn = (warning) => postMessage({ error: String(warning) }); // Pyodide only warns if it cannot start
