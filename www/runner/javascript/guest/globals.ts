/** As much of Node and of a browser as programs for this puzzle use. */

import { format, inspect } from "node-inspect-extracted";
import type { Job } from "../../protocol.js";
import { Input } from "./input.js";
import { LEAVING, type Log } from "./log.js";
import type { Tasks } from "./tasks.js";

type Callback = (...values: unknown[]) => void;

/** The error has the name of what is lacking. */
export class MissingModule extends Error {
  constructor(readonly lack: string) {
    super(`Cannot find module '${lack}'`);
  }
}

export function formatted(...values: unknown[]): string {
  const [first] = values;
  // The usual case is many times as quick without Node's formatter.
  const isPlain = values.every((value) => typeof value === "string" || (typeof value === "number" && value !== 0));
  return isPlain && (values.length === 1 || !String(first).includes("%")) ? values.join(" ") : format(...values);
}

/** A part of Node that is not here must not look like the student's mistake. */
function withGapsNamed(name: string, parts: object): object {
  return new Proxy(parts, {
    get(target, key) {
      if (typeof key === "string" && !(key in target) && key !== "then") throw new MissingModule(`${name}.${key}`);
      return Reflect.get(target, key);
    },
  });
}

/** `document.write` makes its lines with tags. */
const withoutTags = (markup: string): string =>
  markup
    .replace(/<(br|\/(p|div|li|tr|h\d))\b[^>]*>/gi, "\n")
    .replace(/<\/?[a-z][^>]*>/gi, "")
    .replaceAll("&nbsp;", " ")
    .replaceAll("&gt;", ">")
    .replaceAll("&rarr;", "→");

function consoleOn(log: Log): object {
  let indent = "";
  const lineTo =
    (kind: "print" | "warn"): Callback =>
    (...values) =>
      log.addText(kind, `${indent ? formatted(...values).replace(/^/gm, indent) : formatted(...values)}\n`);
  const [print, warn] = [lineTo("print"), lineTo("warn")];
  const nothing = (): void => {};
  return {
    ...{ log: print, info: print, debug: print, dir: print, table: print, warn, error: warn, trace: warn },
    ...{ time: nothing, timeEnd: nothing, clear: nothing },
    assert: (holds: unknown, ...values: unknown[]) => holds || warn("Assertion failed", ...values),
    group(...values: unknown[]) {
      if (values.length > 0) print(...values);
      indent += "  ";
    },
    groupEnd() {
      indent = indent.slice(2);
    },
  };
}

export function globalsFor({ answers, commandLine, call }: Job, log: Log, tasks: Tasks): object {
  const input = new Input(log, tasks, answers);
  const write = (text: unknown): void => log.addText("print", String(text));
  const ask = (prompt?: unknown): string => input.ask(prompt);
  const timer =
    (repeats: boolean) =>
    (callback: Callback, delay?: number, ...values: unknown[]): number =>
      tasks.add(() => callback(...values), delay, repeats);
  const clear = (id: number): void => tasks.remove(id);

  const stdout = {
    write(text: unknown, ...more: unknown[]): boolean {
      write(text);
      for (const callback of more) if (typeof callback === "function") tasks.add(callback as Callback);
      return true;
    },
  };
  const process = withGapsNamed("process", {
    argv: ["node", "program.js", ...commandLine],
    env: {},
    stdin: input.stream(),
    stdout,
    stderr: { write: (text: unknown) => log.addText("warn", String(text)) },
    on() {},
    nextTick: (callback: Callback, ...values: unknown[]) => Promise.resolve().then(() => callback(...values)),
    exit(status?: number): never {
      if (log.isMuted) throw LEAVING;
      if (status) log.end("exception", undefined, `The program ended itself with process.exit(${status}).`);
      return log.leave();
    },
  });
  const readFileSync = (file: unknown): string => {
    if (file === 0 || file === "/dev/stdin") return input.readAll();
    throw new Error(`ENOENT: no such file or directory, open '${file}'`);
  };
  const readline = { createInterface: () => input.lineReader() };
  const modules: Record<string, unknown> = {
    process,
    fs: withGapsNamed("fs", { readFileSync }),
    util: { format, inspect },
    perf_hooks: { performance },
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
    "prompt-sync": () => ask,
    "readline-sync": { question: ask, questionInt: (prompt: string) => Number.parseInt(ask(prompt), 10) },
  };
  const module = { exports: {} };
  const require = (given: string): unknown => {
    const name = given.replace(/^node:/, "");
    if (!Object.hasOwn(modules, name)) throw new MissingModule(name);
    return modules[name];
  };
  // With a call, the program is imported, so what it keeps for the main module is left out.
  require.main = call ? undefined : module;

  return {
    ...{
      console: withGapsNamed("console", consoleOn(log)),
      process,
      require,
      module,
      exports: module.exports,
      global: globalThis,
    },
    ...{ setTimeout: timer(false), setImmediate: timer(false), setInterval: timer(true) },
    ...{ clearTimeout: clear, clearInterval: clear, __filename: "program.js" },
    // A dialog's text needs no space at its end. Here it would run into the first move.
    prompt: (message: unknown = "") => ask(String(message).replace(/\S$/, "$& ")),
    alert: (message: unknown) => write(`${message}\n`),
    document: {
      write: (...parts: unknown[]) => write(withoutTags(parts.join(""))),
      writeln: (...parts: unknown[]) => write(`${withoutTags(parts.join(""))}\n`),
      get getElementById(): never {
        throw new MissingModule("a web page");
      },
      get querySelector(): never {
        throw new MissingModule("a web page");
      },
    },
  };
}
