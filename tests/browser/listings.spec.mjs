// Runs the listings, as the page shows them, against the engine. The Smalltalk one is not run: Debian 12 has no GNU Smalltalk.
import { execSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import init, { Hanoi } from "../../dist/engine.mjs";
import { expect, test } from "./support.mjs";

const PYTHON_MOVE = "def move(*values): print(*values)";
const FRAME_STEWART_HELPERS = `
from functools import lru_cache
@lru_cache(None)
def count(n, pegs):
    if n == 1: return 1
    return min(cost(k, n, pegs) for k in range(1, n)) if pegs > 2 else float("inf")
def cost(k, n, pegs): return 2 * count(k, pegs) + count(n - k, pegs - 1)
def best_split(n, pegs): return min(range(1, n), key=lambda k: cost(k, n, pegs))`;

const python = (call, helpers = "") => [
  "main.py",
  (code) => `${PYTHON_MOVE}${helpers}\n${code}\n${call}`,
  "python3 main.py",
];
const PROGRAMS = {
  "code=python": python('hanoi(5, "A", "C", "B")'),
  "rules=cyclic": python('hanoi(5, "A", "C", "B")'),
  "rules=adjacent": python('hanoi(5, "A", "C", "B")'),
  "disks=20&pegs=4": python('hanoi(20, "A", "D", ["B", "C"])', FRAME_STEWART_HELPERS),
  "disks=64&pegs=7": python('hanoi(64, "A", "G", list("BCDEF"))', FRAME_STEWART_HELPERS),
  "code=javascript": [
    "main.cjs",
    (code) => `const move = (...values) => console.log(values.join(" "));${code}hanoi(5, "A", "C", "B");`,
    "node main.cjs",
  ],
  "code=c": [
    "main.c",
    (code) =>
      `#include <stdio.h>\nvoid move(int n, char a, char b) { printf("%d %c %c\\n", n, a, b); }${code}int main(void) { hanoi(5, 'A', 'C', 'B'); }`,
    "cc main.c -o main && ./main",
  ],
  "code=rust": [
    "main.rs",
    (code) =>
      `fn move_disk(n: u32, a: char, b: char) { println!("{n} {a} {b}"); }${code}fn main() { hanoi(5, 'A', 'C', 'B'); }`,
    "rustc main.rs && ./main",
  ],
  "code=java": [
    "Main.java",
    (
      code,
    ) => `class Main { static void move(int n, char a, char b) { System.out.println(n + " " + a + " " + b); }${code}
      public static void main(String[] none) { hanoi(5, 'A', 'C', 'B'); } }`,
    "java Main.java",
  ],
};

for (const [query, [file, wrap, command]] of Object.entries(PROGRAMS)) {
  test(`the listing for ${query} prints the engine's moves, with either base`, async ({ open }, { outputDir: cwd }) => {
    const tower = await open(`disks=5&panel=recursion&${query}`);
    mkdirSync(cwd, { recursive: true });
    await init();
    const { disks, pegs, rules } = await tower.options();
    const game = new Hanoi({ disks, pegs, rules });
    let expected = "";
    for (let move = game.next_move(); move; move = game.next_move()) {
      expected += `${pegs ? "" : `${move.disk} `}${"ABCDEFGH"[move.from]} ${"ABCDEFGH"[move.to]}\n`;
    }
    for (const base of ["0", "1"]) {
      await tower.set({ base });
      // On more pegs the recursion would never reach no disks.
      await expect(tower.panel.locator("pre")).toContainText(`== ${pegs ? 1 : base}`);
      writeFileSync(`${cwd}/${file}`, wrap(await tower.panel.locator("pre").textContent()));
      expect(execSync(command, { cwd, encoding: "utf8" })).toBe(expected);
    }
  });
}
