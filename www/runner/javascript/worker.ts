/** JavaScript in the sandbox. It runs in QuickJS, since the browser's own engine has no limit on memory. */

import variant from "@jitl/quickjs-ng-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from "quickjs-emscripten-core";
import guest from "#javascript-guest";
import { field, type Job, record, type Standing } from "../protocol.js";
import { type Outside, serve } from "../worker/serve.js";
import { instrument } from "./instrument.js";

/** Enough for the deepest recursion that is allowed, and less than would overflow the browser's own stack. */
const STACK_BYTES = 400_000;

/** Nothing is freed, since a worker lasts for only a few runs. */
function run(context: QuickJSContext, outside: Outside, job: Job): void {
  let rewritten: string;
  try {
    rewritten = instrument(job.source, job.call);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    outside.send(syntaxEnding(error), "done");
    return;
  }
  let mayInterrupt = true;
  const isOver = (): boolean => outside.hasEnded() || outside.isOutOfTime();
  const { runtime } = context;
  runtime.setMaxStackSize(STACK_BYTES);
  // This call out of the wasm is also what lets Safari end the worker.
  runtime.setInterruptHandler(() => mayInterrupt && isOver());
  // The program is legal, so if this throws, the rewriting is to blame and the student is not.
  const program = context.evalCode(rewritten, "program.js", { type: "global" }).unwrap();

  const json = context.newString(JSON.stringify({ ...job, limits: outside.limits }));
  const send = context.newFunction("send", (log, given) => {
    const standing = context.getString(given) as Standing;
    outside.send(context.getString(log), standing === "done" && outside.isOutOfMemory() ? "halted" : standing);
  });
  const guestRun = context.callMethod(context.global, "$makeRun", [json, send]).unwrap();
  let outcome = context.callMethod(guestRun, "start", [program]);
  while (!isOver() && !outcome.error) {
    runtime.executePendingJobs();
    outcome = context.callMethod(guestRun, "next");
  }
  mayInterrupt = false;
  if (!outside.hasEnded() && outside.isOutOfTime()) context.callMethod(guestRun, "timeOut");
}

function syntaxEnding({ message, loc }: SyntaxError & { loc?: { line?: number } }): string {
  return record("end", "syntax", loc?.line ?? "", field(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`));
}

serve(async (outside, { module: wasmModule }) => {
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule }));
  const freshContext = (): QuickJSContext => {
    const context = quickJs.newContext();
    context.evalCode(guest, "guest.js", { type: "global" }).unwrap();
    return context;
  };
  const ready = [freshContext()];
  return { run: (job) => run(ready.pop() ?? freshContext(), outside, job) };
});
