// Python's library for hanoi-python.js: trimmed, with the tracer in it, and compiled, which makes Python start much sooner.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { loadPyodide, version } from "pyodide";

const TRACER = "www/runner/python";
const CACHE = "build/python";

/** For networks, mail and processes, none of which the sandbox has. */
const LEFT_OUT =
  /^(email|http|xml|xmlrpc|wsgiref|multiprocessing|ftplib|imaplib|mailbox|poplib|smtplib|socketserver|pickletools|tarfile|ctypes|ipaddress|configparser)[/.]/;
/** Of the encodings, a program's streams need only these. */
const KEPT_ENCODING = /^encodings\/(__init__|aliases|ascii|latin_1|cp437|cp1252|idna|punycode|utf_|.*_escape|.*_codec)/;

/** It leaves out the docstrings, and marks each file as needing no source. */
const COMPILE = `
from importlib._bootstrap_external import _code_to_hash_pyc as as_file
lambda source, name: as_file(compile(source.to_bytes(), name, "exec", optimize=2), bytes(8), False)`;

/** @returns {Record<string, Uint8Array>} */
function sources() {
  const isKept = ({ name }) => !LEFT_OUT.test(name) && (!name.startsWith("encodings/") || KEPT_ENCODING.test(name));
  const files = unzipSync(readFileSync("node_modules/pyodide/python_stdlib.zip"), { filter: isKept });
  for (const name of readdirSync(TRACER).filter((each) => each.endsWith(".py")))
    files[`tracer/${name}`] = new Uint8Array(readFileSync(`${TRACER}/${name}`));
  return files;
}

/** @param {Record<string, Uint8Array>} files @returns {Promise<Uint8Array>} */
async function compiled(files) {
  const compile = (await loadPyodide()).runPython(COMPILE);
  const entries = Object.entries(files).map(([name, bytes]) =>
    name.endsWith(".py") ? [`${name}c`, compile(bytes, name).toJs()] : [name, bytes],
  );
  // The whole zip is deflated later. A fixed date makes every build the same.
  return zipSync(Object.fromEntries(entries), { level: 0, mtime: "2000-01-01T12:00" });
}

/** @returns {Promise<Uint8Array>} A zip. */
export async function pythonLibrary() {
  const files = sources();
  const digest = createHash("sha256").update(version + COMPILE);
  for (const [name, bytes] of Object.entries(files)) digest.update(name).update(bytes);
  const cached = `${CACHE}/${digest.digest("hex")}.zip`;
  mkdirSync(CACHE, { recursive: true });
  if (!existsSync(cached)) writeFileSync(cached, await compiled(files));
  return readFileSync(cached);
}
