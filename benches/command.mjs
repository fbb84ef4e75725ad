import assert from "node:assert";
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { figure, medians, timed } from "./measure.mjs";

const HANOI = "target/release/hanoi";
const FOLDER = "target/bench";

/** Output is discarded. @param {string} command @param {Record<string, string>} [env] @param {number} [status] */
function running(command, env = {}, status = 0) {
  const [program, ...values] = command.split(" ");
  return timed(() =>
    assert.equal(spawnSync(program, values, { stdio: "ignore", env: { ...process.env, ...env } }).status, status),
  );
}

/** @returns {AsyncGenerator<import("./run.mjs").Row>} */
export async function* commandRows() {
  mkdirSync(FOLDER, { recursive: true });
  execFileSync("cc", ["-O2", "-o", `${FOLDER}/textbook`, "benches/textbook.c"]);
  const [whole, tenth] = [`${FOLDER}/whole.txt`, `${FOLDER}/tenth.txt`];
  execSync(
    `${FOLDER}/textbook 20 > ${whole} && ${HANOI} solve -n 20 --format moves | cmp - ${whole} && head -n 104857 ${whole} > ${tenth}`,
  );

  const [solve, textbook] = await medians(5, [
    running(`${HANOI} solve -n 24 --format moves`),
    running(`${FOLDER}/textbook 24`),
  ]);
  yield {
    what: "`hanoi solve -n 24 --format moves`",
    ours: `${figure(solve)} ms`,
    baseline: `${figure(textbook)} ms, C with \`printf\``,
    result: `${figure(textbook / solve)} times as fast`,
    target: "at least 15 times",
    isMet: textbook / solve >= 15,
  };

  const locales = ["C", "C.UTF-8"];
  const counting = locales.map((LC_ALL) => running(`wc -w ${whole}`, { LC_ALL }));
  const [check, checkTenth, ...counts] = await medians(9, [
    running(`${HANOI} check ${whole}`),
    running(`${HANOI} check -n 20 ${tenth}`, {}, 1),
    ...counting,
  ]);
  const count = Math.min(...counts);
  yield {
    what: "`hanoi check`, 20 disks",
    ours: `${figure(check)} ms`,
    baseline: `${figure(count)} ms, \`wc -w\` in its faster locale`,
    result: `${figure(check / count)} times the time`,
    target: "at most 5 times",
    isMet: check / count <= 5,
  };
  yield {
    what: "`hanoi check`, ten times the text",
    ours: `${figure(check)} ms`,
    baseline: `${figure(checkTenth)} ms for its first tenth`,
    result: `${figure(check / checkTenth)} times the time`,
    target: "at most 12 times",
    isMet: check / checkTenth <= 12,
  };
}
