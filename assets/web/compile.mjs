// Node.js runs this once, as `node compile.mjs FOLDER`, when the runtime of a live page is prepared.
// Only Python 3.14 can compile for Python 3.14, so Pyodide does it. A page then starts in half the time.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const ARCHIVES = ["python_stdlib.zip", "libraries.zip"];

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide();
for (const name of ARCHIVES) python.FS.writeFile(name, readFileSync(join(folder, name)));

// Bytecode is larger than source, so only the modules that a page starts with are compiled.
// The others only lose their comments and docstrings.
const rewriteArchive = python.runPython(`
import ast, importlib.util, marshal, sys, zipfile

zipfile.ZipFile("libraries.zip").extractall("/libraries")
sys.path.append("/libraries")
import dataclasses, datetime, difflib, hashlib, html, json, pickle, random, runpy, tempfile, tomllib
import numpy, numpy.ma, numpy.typing, urllib.parse

files = (getattr(module, "__file__", None) or "" for module in sys.modules.values())
in_use = {file.removeprefix("/lib/python314.zip/").removeprefix("/libraries/") for file in files}

def rewrite_archive(path):
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(path + ".new", "w") as new:
        for name in old.namelist():
            data = old.read(name)
            if name.endswith(".py") and name in in_use:
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                name, data = name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            elif name.endswith(".py"):
                data = ast.unparse(ast.parse(data, optimize=2))
            new.writestr(name, data)

rewrite_archive
`);

for (const name of ARCHIVES) {
  rewriteArchive(name);
  writeFileSync(join(folder, name), python.FS.readFile(`${name}.new`));
}
