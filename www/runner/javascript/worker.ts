/** JavaScript in the sandbox. It runs in QuickJS, since the browser's own engine has no limit on memory. */

import variant from "@jitl/quickjs-ng-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import guest from "#javascript-guest";
import { field, type Job, record, type Standing } from "../protocol.js";
import { type Outside, serve } from "../worker/serve.js";
import { instrument } from "./instrument.js";

/** Enough for the deepest recursion that is allowed, and less than would overflow the browser's own stack. */
const STACK_BYTES = 400_000;

/** Nothing is freed, since a worker lasts for only a few runs. */
function run(context: QuickJSContext, outside: Outside, job: Job): void {
  let hasEnded = false;
  let mayInterrupt = true;
  const send = (log: string, standing: Standing): void => {
    const isSpent = standing === "done" && outside.isOutOfMemory();
    if (!hasEnded) outside.send(log, isSpent ? "halted" : standing);
    hasEnded ||= standing === "done" || standing === "halted";
  };
  const isOver = (): boolean => hasEnded || outside.isOutOfTime();
  const { runtime } = context;
  runtime.setMaxStackSize(STACK_BYTES);
  // This call out of the wasm is also what lets Safari end the worker.
  runtime.setInterruptHandler(() => mayInterrupt && isOver());

  const start = (program: QuickJSHandle): void => {
    const json = context.newString(JSON.stringify({ ...job, limits: outside.limits }));
    const sender = context.newFunction("send", (log, standing) =>
      send(context.getString(log), context.getString(standing) as Standing),
    );
    const guestRun = context.callMethod(context.global, "$makeRun", [json, sender]).unwrap();
    let outcome = context.callMethod(guestRun, "start", [program]);
    while (!isOver() && !outcome.error) {
      runtime.executePendingJobs();
      outcome = context.callMethod(guestRun, "next");
    }
    mayInterrupt = false;
    if (!hasEnded) context.callMethod(guestRun, "end", [context.newString(outside.isOutOfTime() ? "time" : "memory")]);
  };

  try {
    const program = context.evalCode(instrument(job.source, job.call), "program.js", { type: "global" });
    if (program.error) {
      const { message, lineNumber } = context.dump(program.error);
      throw Object.assign(new SyntaxError(message), { loc: { line: lineNumber } });
    }
    start(program.value);
  } catch (error) {
    if (error instanceof SyntaxError) send(syntaxEnding(error), "done");
    else if (/call stack|recursion/i.test(String(error))) send(record("end", "recursion"), "halted");
  }
  send(record("end", outside.isOutOfMemory() ? "memory" : "crashed"), "halted");
}

function syntaxEnding({ message, loc }: SyntaxError & { loc?: { line?: number } }): string {
  return record("end", "syntax", loc?.line ?? "", field(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`));
}

serve<WebAssembly.Module>(async (outside, known) => {
  const wasmModule = known ?? (await WebAssembly.compile(await outside.unpack("wasm")));
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule }));
  const freshContext = (): QuickJSContext => {
    const context = quickJs.newContext();
    context.evalCode(guest, "guest.js", { type: "global" }).unwrap();
    return context;
  };
  const ready = [freshContext()];
  return { prepared: wasmModule, run: (job) => run(ready.pop() ?? freshContext(), outside, job) };
});
