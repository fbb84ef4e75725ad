// The element's run(), against real Python and Node.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, hostPage, ROOT, test } from "./support.mjs";
import { RIGHT, runnerScript, Writer } from "./write-support.mjs";

const FOLDER = `${ROOT}/tests/data/programs`;
const LANGUAGES = { python: ["py", "python3"], javascript: ["js", "node"] };
const programsIn = (extension) => readdirSync(FOLDER).filter((name) => name.endsWith(`.${extension}`));
const textOf = (name) => readFileSync(`${FOLDER}/${name}`, "utf8");

/** Node would take a file in this package for a module, so it gets the text. */
function reallyRun(command, source) {
  const script = "require('node:module').prototype._compile.call(process.mainModule = module, process.argv[1], 'p.js')";
  const words = command === "node" ? ["--eval", script, "--", source] : ["-c", source];
  return spawnSync(command, words, {
    input: "3\n",
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: undefined, PYTHONUTF8: "1" },
  });
}

for (const [language, [extension, command]] of Object.entries(LANGUAGES)) {
  test(`${language} prints what ${command} prints`, async ({ embed }) => {
    const tower = await embed("<hanoi-tower></hanoi-tower>");
    expect(programsIn(extension).length).toBeGreaterThan(3);
    for (const name of programsIn(extension)) {
      const real = reallyRun(command, textOf(name));
      const { output, error } = await tower.call("run", textOf(name), { language, input: "3" });
      expect(real.stdout.length, real.stderr).toBeGreaterThan(40);
      expect(output, name).toBe(real.stdout);
      expect(error?.message.split(":")[0], name).toBe(real.stderr.match(/^\w+Error/m)?.[0]);
    }
  });

  test(`in ${language}, faulty_line is the line that was broken, in both orders of the parameters`, async ({
    embed,
  }) => {
    test.setTimeout(180_000);
    const tower = await embed("<hanoi-tower></hanoi-tower>");
    const isPython = language === "python";
    const print = isPython ? "print" : "console.log";
    const right = [
      "def hanoi(n, source, target, spare):",
      "    if n == 0: return",
      "    hanoi(n - 1, source, spare, target)",
      `    ${print}("Move disk", n, "from", source, "to", target)`,
      "    hanoi(n - 1, spare, target, source)",
      isPython ? "" : "}",
      'hanoi(4, "A", "C", "B")',
    ];
    const SLIPS = [
      ["first-call", 3, "    hanoi(n - 1, source, target, spare)"],
      ["second-call", 5, "    hanoi(n - 1, spare, source, target)"],
      ["printed-pegs", 4, right[3].replace("target", "spare")],
      ["move-order", 3, right[3], { 4: right[2] }],
      ["base-case", 2, "    if n == 1: return"],
      ["wrong-peg", 7, 'hanoi(4, "A", "B", "C")'],
      ["call-order", 3, right[4], { 5: right[2] }],
      ["missing-line", 5, isPython ? "    pass" : "    0"],
      ["disk-count", 5, "    hanoi(n - 2, spare, target, source)", { 2: "    if n <= 0: return" }],
      ["fixed-pegs", 5, '    hanoi(n - 1, "B", "C", "A")'],
      [undefined, 2, "    if n == 9: return"],
    ];
    for (const [mistake, line, broken, others] of SLIPS) {
      for (const isSpareSecond of [false, true]) {
        let source = right.map((text, index) => ({ ...others, [line]: broken })[index + 1] ?? text).join("\n");
        if (isSpareSecond) source = source.replace(/(hanoi\(.*), (.*), (.*)\)/g, "$1, $3, $2)");
        if (!isPython) source = source.replace(/def (.*):/, "function $1 {").replace(/if (.*):/, "if ($1)");
        const { report, faulty_line, error } = await tower.call("run", source, { language, disks: 4, goal: "C" });
        expect([report.mistakes[0], faulty_line, error?.kind], source).toEqual([
          mistake,
          line,
          mistake ? undefined : "recursion",
        ]);
      }
    }
  });
}

const LOG_CALLS = `
import json, sys
calls = []
def tracer(frame, event, value):
    code = frame.f_code
    if code.co_filename == "program" and code.co_name != "<module>":
        names = code.co_varnames[:code.co_argcount]
        plain = {name: repr(frame.f_locals[name]) for name in names if type(frame.f_locals.get(name)) in (int, str)}
        calls.append([code.co_name, frame.f_back.f_lineno if frame.f_back.f_code.co_filename == "program" else None, plain])
code = compile(sys.argv[1], "program", "exec")
sys.settrace(tracer)
try:
    exec(code, {"__name__": "__main__"})
except BaseException:
    pass
sys.settrace(None)
sys.stderr.write("\\0" + json.dumps(calls))`;

test("the recorded calls are those that sys.settrace sees in real Python", async ({ page, site }) => {
  await page.goto(site.add(hostPage("", await runnerScript(site))));
  // Whether a comprehension or an annotation is a call depends on Python's version.
  const isFunction = ([name]) => !/^(<.*comp>|__annotate__)$/.test(name);
  let compared = 0;
  for (const name of programsIn("py")) {
    const { stderr } = spawnSync("python3", ["-c", LOG_CALLS, textOf(name)], { input: "3\n", encoding: "utf8" });
    const real = JSON.parse(stderr.split("\0")[1]).filter(isFunction);
    const log = await page.evaluate((source) => logOf("python", source, ["3"]), textOf(name));
    const recorded = log
      .split("\x1e")
      .map((record) => record.split("\x1f"))
      .filter(([kind]) => kind === "call")
      .map(([, , called, line, , ...fields]) => {
        const pairs = fields.flatMap((field, at) => (at % 2 ? [] : [[field, fields[at + 1]]]));
        return [called, Number(line), Object.fromEntries(pairs)];
      })
      .filter(isFunction);
    expect(recorded, name).toMatchObject(
      real.map(([called, line, values]) => [called, line ?? expect.any(Number), values]),
    );
    compared += real.length;
  }
  expect(compared).toBeGreaterThan(60);
});

const LIMITS = {
  python: [
    ["time", 2, /5 seconds/, "print('A -> C')\nwhile True: pass"],
    ["time", 1, /5 seconds/, "sum(range(10**12))"],
    ["memory", 2, /256 MiB/, "kept = []\nwhile True: kept.append('x' * 10**7)"],
    ["output", 1, /300,000 lines/, "while True: print('A -> C\\n' * 999)"],
    ["recursion", 2, /200 calls deep/, "def f():\n    try: f()\n    except: f()\nf()"],
    ["input", 1, /more input/, "input(); input()"],
    ["syntax", 2, /^SyntaxError: expected ':'/, "n = 3\nif n\n  pass"],
    ["exception", 2, /needs turtle/, "import math\nfrom turtle import *"],
    ["exception", 1, /needs the package numpy/, "import numpy as np"],
    ["exception", 1, /needs a second thread/, "import threading; threading.Thread(target=print).start()"],
    ["exception", 1, /^SystemExit: 2/, "import sys; sys.exit(2)"],
    ["syntax", 1, /Python 2/, "print 'A -> C'"],
  ],
  javascript: [
    ["time", 2, /5 seconds/, "console.log('A -> C');\nfor (;;) try { while (true); } catch {}"],
    ["memory", 2, /256 MiB/, "const kept = [];\nfor (;;) kept.push(new ArrayBuffer(1e7));"],
    ["output", 1, /8,000,000 characters/, "for (;;) try { console.log('x'.repeat(1e5)) } catch {}"],
    ["recursion", 2, /200 calls deep/, "function f() {\n  try { f() } catch { f() }\n}\nf()"],
    ["input", 1, /more input/, "prompt(); prompt()"],
    ["syntax", 2, /^SyntaxError: Unexpected token/, "let n = 3;\nif n {}"],
    ["exception", 3, /^ReferenceError: tagret is not defined/, "async function f() {\n  await 0;\n  tagret;\n}\nf();"],
    ["exception", 2, /^ReferenceError: hanio/, "Promise.resolve(3).then((n) =>\n  hanio(n));"],
    ["exception", 1, /needs process.hrtime/, "process.hrtime()"],
    ["recursion", 3, /line 2. With one =/, "function f(n) {\n  if (n = 0) return;\n  f(n - 1);\n}\nf(3);"],
    ["exception", 2, /^Uncaught no/, "function f() {\n  throw 'no';\n}\nf();"],
    ["exception", 1, /needs the package chalk/, "import chalk from 'chalk';"],
  ],
};

for (const [language, cases] of Object.entries(LIMITS)) {
  test(`in ${language}, each limit and error is named, the page stays alive, and the next run is clean`, async ({
    embed,
    page,
  }) => {
    test.setTimeout(180_000);
    const tower = await embed("<hanoi-tower></hanoi-tower>");
    await page.evaluate(() => {
      let last = performance.now();
      setInterval(() => {
        window.longestPause = Math.max(window.longestPause ?? 0, performance.now() - last);
        last = performance.now();
      }, 20);
    });
    for (const [kind, line, message, source] of cases) {
      const { error } = await tower.call("run", source, { language, input: kind === "input" ? "yes" : "" });
      expect(error, source).toEqual({ kind, line, message: expect.stringMatching(message) });
    }
    expect(await page.evaluate(() => longestPause)).toBeLessThan(3000);
    const spoil = language === "python" ? "import builtins; builtins.int = None" : "Number = null";
    await tower.call("run", spoil, { language });
    const { report, ...rest } = await tower.call("run", RIGHT[language], { language, input: 2 });
    expect([report.verdict, rest]).toEqual(["optimal", { output: "Disks? A -> B\nA -> C\nB -> C\n" }]);
  });

  test(`in ${language}, a run past 100,000 steps is recorded in part, and judged whole`, async ({ embed, page }) => {
    const tower = await embed("<hanoi-tower></hanoi-tower>");
    const { report, error } = await tower.call("run", RIGHT[language], { language, input: "14" });
    expect([report.verdict, report.moves, error]).toEqual(["optimal", 16_383, undefined]);
    const writer = new Writer(page);
    await expect(writer.room).toContainText("Only the first 100,000 steps are recorded");
    await writer.scrubber.press("End");
    await expect(writer.scrubber).toHaveAttribute("aria-valuetext", "Step 100,000 of 100,000");
  });
}

test("a task's call counts only what it prints, or else what it returns or yields", async ({ embed }) => {
  const tower = await embed(`<hanoi-tower call='tower({n}, "A", "B", "C")'></hanoi-tower>`);
  const returns = "const tower = (n, a, b, c) => n ? [...tower(n - 1, a, c, b), [a, c], ...tower(n - 1, b, a, c)] : []";
  const yields = RIGHT.python.replace(/ {8}tower/g, "        yield from tower").replace(/print(.*)/, "yield a, c");
  for (const [source, output] of [
    [`console.log("A -> B");\n${RIGHT.javascript}tower(64, 1, 2, 3);`, "A -> B\nA -> C\nB -> C\n"],
    [returns, "[ 'A', 'B' ]\n[ 'A', 'C' ]\n[ 'B', 'C' ]\n"],
    [
      `${returns.replaceAll("tower", "go")}; const tower = async (...all) => go(...all)`,
      "[ 'A', 'B' ]\n[ 'A', 'C' ]\n[ 'B', 'C' ]\n",
    ],
    [yields, "('A', 'B')\n('A', 'C')\n('B', 'C')\n"],
  ]) {
    expect(await tower.call("run", source, { disks: 2 })).toMatchObject({ output, report: { verdict: "optimal" } });
  }
  await expect
    .poll(async () => (await tower.events("score")).at(-1))
    .toEqual({ activity: "write", score: 100, finished: true });
});

test("a run() that is stopped rejects, and is not taken for one that ran out of time", async ({ embed }) => {
  const tower = await embed("<hanoi-tower></hanoi-tower>");
  const outcome = tower.element.evaluate((element) =>
    element.run("for (;;);", { language: "javascript" }).catch(({ code }) => code),
  );
  await tower.button("Stop").click();
  expect(await outcome).toBe("stopped");
});

test("run() infers the goal for its report, and not for the mark", async ({ embed }) => {
  const tower = await embed("<hanoi-tower></hanoi-tower>");
  const { report } = await tower.call("run", RIGHT.javascript.replace('"B", "C"', '"C", "B"'), { input: 3 });
  expect([report.verdict, report.goal]).toEqual(["optimal", "B"]);
  await expect.poll(() => tower.events("score")).toEqual([{ activity: "write", score: 0, finished: false }]);
});

test("run() refuses what it cannot run, and answers calls in their order", async ({ embed }) => {
  const tower = await embed('<hanoi-tower panels="moves" played="AB"></hanoi-tower>');
  const outcomes = await tower.element.evaluate((element) => {
    const language = "javascript";
    const runs = [
      element.run("console.log('A -> B')", { language }),
      element.run("x".repeat(100_001), { language }),
      element.run("1", { language: "java" }),
      element.run("1", { language, disks: 99 }),
      element.run(7),
      element.run("console.log('A -> C')", { language }),
    ];
    return Promise.all(
      runs.map((run) =>
        run.then(
          ({ output }) => output,
          ({ code }) => code,
        ),
      ),
    );
  });
  expect(outcomes).toEqual(["A -> B\n", "too-large", "bad-option", "bad-option", "bad-option", "A -> C\n"]);
  await tower.expectTowers("3,2/1/");
});
