import assert from "node:assert";
import { execFileSync, execSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import init, { Hanoi } from "../dist/engine.mjs";
import { figure, medians, timed } from "./measure.mjs";

/** @param {number} disk @param {number} from @param {number} to @param {number} spare @returns {Generator<object>} */
function* recursion(disk, from, to, spare) {
  if (disk === 0) return;
  yield* recursion(disk - 1, from, spare, to);
  yield { disk, from, to };
  yield* recursion(disk - 1, spare, to, from);
}

/** The engine keeps its memory private, so this notes it as the instance is made. @returns {Promise<WebAssembly.Memory>} */
async function initAndGetMemory() {
  const { Instance } = WebAssembly;
  let memory;
  WebAssembly.Instance = class extends Instance {
    constructor(module, imports) {
      super(module, imports);
      memory = this.exports.memory;
    }
  };
  await init();
  WebAssembly.Instance = Instance;
  return memory;
}

/** @returns {AsyncGenerator<import("./run.mjs").Row>} */
export async function* engineRows() {
  const mostBytes = { "hanoi.js": 220_000 };
  for (const file of ["hanoi.js", "hanoi-learn.js", "index.html", "hanoi-python.js", "hanoi-javascript.js"]) {
    const [size, most] = [execSync(`gzip -9 < dist/${file}`, { maxBuffer: 1 << 26 }).length, mostBytes[file]];
    yield {
      what: `\`${file}\`, \`gzip -9\``,
      ours: `${figure(size)} bytes`,
      baseline: "",
      result: "",
      target: most ? `at most ${figure(most)} bytes` : "",
      isMet: most && size <= most,
    };
  }

  const memory = await initAndGetMemory();
  const long = new Hanoi(64);
  const mebibytesAfter = (/** @type {number} */ moves) => {
    while (moves--) long.next_move();
    return memory.buffer.byteLength / 2 ** 20;
  };
  const [early, late] = [mebibytesAfter(1000), mebibytesAfter(10_000_000 - 1000)];
  yield {
    what: "wasm memory after ten million moves",
    ours: `${figure(late)} MiB`,
    baseline: `${figure(early)} MiB after a thousand`,
    result: `${figure(late - early)} MiB more`,
    target: "no growth, at most 4 MiB",
    isMet: late === early && late <= 4,
  };

  // Both keep their latest move, so that neither object can be optimised away.
  const latest = {};
  const stepEngine = () => {
    const game = new Hanoi(20);
    for (let move = game.next_move(); move; move = game.next_move()) latest.engine = move;
  };
  const stepGenerator = () => {
    for (const move of recursion(20, 0, 2, 1)) latest.generator = move;
  };
  const [engine, generator] = (await medians(7, [timed(stepEngine), timed(stepGenerator)])).map(
    (ms) => (ms * 1e6) / (2 ** 20 - 1),
  );
  assert.deepEqual(latest.engine, latest.generator);
  yield {
    what: "`next_move()`, 20 disks",
    ours: `${figure(engine)} ns`,
    baseline: `${figure(generator)} ns, \`yield*\` generator`,
    result: `${figure(generator / engine)} times as fast`,
    target: "at least 10 times",
    isMet: generator / engine >= 10,
  };

  const SEEKS = 20_000;
  const seeking = (/** @type {number} */ disks) => {
    const game = new Hanoi(disks);
    const targets = Array.from({ length: SEEKS }, () => BigInt.asUintN(disks, randomBytes(8).readBigUInt64LE()));
    return timed(() => {
      for (const target of targets) {
        game.seek(target);
        latest.towers = game.towers();
      }
    });
  };
  const [large, small] = (await medians(7, [seeking(64), seeking(8)])).map((ms) => (ms * 1000) / SEEKS);
  yield {
    what: "`seek()` and `towers()`, 64 disks",
    ours: `${figure(large)} µs`,
    baseline: `${figure(small)} µs at 8 disks`,
    result: `${figure(large / small)} times the cost`,
    target: "at most 10 times",
    isMet: large / small <= 10,
  };

  // In a process of its own, since the memory that the games take is never given back.
  const makingGames = (/** @type {number} */ count) => () => {
    const loop = `const { default: init, Hanoi } = await import("./dist/engine.mjs"); await init();
      const start = performance.now();
      for (let game = 0; game < ${count}; game++) new Hanoi(10).next_move();
      console.log(String(performance.now() - start));`;
    return Number(execFileSync("node", ["--input-type=module", "--eval", loop]));
  };
  const [many, fewer] = await medians(5, [makingGames(200_000), makingGames(50_000)]);
  yield {
    what: "200,000 new games in one loop",
    ours: `${figure(many)} ms`,
    baseline: `${figure(fewer)} ms for 50,000`,
    result: `${figure(many / fewer)} times the time`,
    target: "at most 6 times",
    isMet: many / fewer <= 6,
  };
}
