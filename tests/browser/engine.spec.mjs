// dist/engine.mjs in Node, with no DOM.
import { readFileSync } from "node:fs";
import * as engine from "../../dist/engine.mjs";
import { expect, ROOT, test } from "./support.mjs";

const { Hanoi, check } = engine;
const codeOf = (call) => {
  try {
    return call();
  } catch (error) {
    return error.code ?? error;
  }
};

test.beforeAll(() => engine.default());

test("it exports init, Hanoi and check, and a game has only its documented methods", () => {
  expect(Object.keys(engine).sort()).toEqual(["Hanoi", "check", "default"]);
  const methods = Object.getOwnPropertyNames(Object.getPrototypeOf(Hanoi.prototype)).filter(
    (name) => !/^(__|free|constructor)/.test(name),
  );
  expect(methods.sort().join(" ")).toBe(
    "call_stack hint is_shortest is_solved moves_left moves_made moves_total next_move play redo reset seek towers undo",
  );
});

test("it returns plain values, and takes back what towers() returns", () => {
  const game = new Hanoi();
  expect([game.next_move(), game.towers(), game.moves_left()]).toStrictEqual([
    { disk: 1, from: 0, to: 2 },
    [[3, 2], [], [1]],
    6n,
  ]);
  expect(new Hanoi({ start: game.towers(), goal: " b ", rules: undefined }).moves_total()).toBe(7n);
  game.reset();
  expect([game.undo(), game.redo(), game.moves_made()]).toEqual([undefined, { disk: 1, from: 0, to: 2 }, 1n]);
});

test("a value of any wrong kind is refused with a code", () => {
  const game = new Hanoi(64);
  const junk = [
    2.5,
    -1,
    Number.NaN,
    Number.POSITIVE_INFINITY,
    -1n,
    2n ** 128n + 1n,
    null,
    true,
    [1],
    Symbol("one"),
    () => 1,
  ];
  for (const value of [...junk, "1", undefined, {}, Object.create(null), 2 ** 53]) {
    expect([codeOf(() => game.seek(value)), codeOf(() => game.play(0, value))]).toEqual([
      "out-of-range",
      "out-of-range",
    ]);
  }
  const starts = [[[2, 1], []], [["2,1"], [], []], [[2.5], [], []], [[257], [], []], [3, 2, 1], [], 0];
  for (const value of [...junk, 2 ** 32 + 3, "", { disks: [3] }, { discs: 3 }, ...starts.map((start) => ({ start }))]) {
    expect(codeOf(() => new Hanoi(value))).toBe("bad-option");
  }
  expect(game.moves_made()).toBe(0n);
});

test("check gives every sample list its report, from a string or from bytes", () => {
  const folder = `${ROOT}/tests/data/move-lists`;
  for (const [name, { options, expect: report }] of Object.entries(
    JSON.parse(readFileSync(`${folder}/expected.json`, "utf8")),
  )) {
    const bytes = readFileSync(`${folder}/${name}`);
    expect(check(bytes, options), name).toMatchObject(report);
    expect(check(String(bytes), options)).toStrictEqual(check(bytes, options));
  }
});

test("check throws only for bad options and for text over the limit", () => {
  expect(check("").verdict).toBe("unreadable");
  const calls = [
    () => check("A C", { disks: 0 }),
    () => check(7),
    () => check(new Uint8Array(2 ** 26 + 1)),
    () => check("é".repeat(2 ** 25 + 1)),
  ];
  expect(calls.map(codeOf)).toEqual(["bad-option", "bad-option", "too-large", "too-large"]);
});

test("bytes that were handed to another thread are an empty text, however often they are checked", () => {
  const bytes = new Uint8Array(9);
  structuredClone(bytes, { transfer: [bytes.buffer] });
  for (let call = 0; call < 1000; call++) expect(check(bytes).verdict).toBe("unreadable");
});
