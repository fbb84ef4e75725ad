// Runs in the browser: the real sandbox and runner, without the element.
import { Runner } from "../../www/runner/runner.ts";
import { Sandbox } from "../../www/runner/sandbox.ts";

const LIMITS = { steps: 1e5, depth: 200, seconds: 5, memoryBytes: 256 << 20, outputCharacters: 1e6, outputLines: 1e5 };

async function logOf(language, source, answers) {
  const runner = await Runner.for(language, { beside: `${location.origin}/dist/` }, LIMITS, () => {});
  const machine = runner.take();
  await machine.ready;
  return machine.run({ source, answers, commandLine: [] }).finally(() => machine.end());
}

Object.assign(globalThis, { Sandbox, logOf });
