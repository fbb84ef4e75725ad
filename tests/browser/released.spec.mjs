// What release 1c4c89e gave for seeded links, engine calls, reports and commands. tests/data/released has a line for
// each case: a digest of all that it gave, and the gist. Change a line only to correct or add to a result.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import init, { check, Hanoi } from "../../dist/engine.mjs";
import { dice, someChange, someDamage, someLink, someList, somePuzzle, times } from "./seeded.mjs";
import { expect, ROOT, test } from "./support.mjs";

const asText = (value) =>
  JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}n` : part === undefined ? "undefined" : part));

/** A later release may allow more, so a message's list of what is allowed counts only by its first name. */
const withoutChoices = (text) => text.replace(/(must be \w+)(, \w+)* or \w+\./g, "$1…");

/** Each case is `{ gist, ...everything }`. The whole of each is attached, to look up a line that differs. */
async function expectAsReleased(name, cases) {
  const digest = (value) =>
    createHash("sha256")
      .update(withoutChoices(asText(value)))
      .digest("hex")
      .slice(0, 8);
  await test.info().attach(name, { body: cases.map((each) => `${digest(each)} ${asText(each)}\n`).join("") });
  expect(cases.map((each) => `${digest(each)} ${each.gist}\n`).join("")).toMatchSnapshot(`${name}.txt`);
}

function outcomeOf(call) {
  try {
    return call();
  } catch ({ code, message }) {
    return { code, message };
  }
}

test.beforeAll(() => init());

test("links open, change and step as released", async ({ embed, page }) => {
  const random = dice(1883);
  const BUTTONS = ["Step into", "Step into", "Step into", "Step over", "Step out", "Back", "Step forward"];
  const someAction = () =>
    random.pick([
      () => ({ set: someChange(random) }),
      () => ({ set: someDamage(random) }),
      () => ({ set: { [Object.keys(someDamage(random))[0]]: null } }),
      () => ({ call: ["next_move"] }),
      () => ({ call: ["play", random.below(3), random.below(3)] }),
      () => ({ call: ["seek", random.below(6)] }),
      () => ({ bar: random.below(8) }),
      ...times(8, () => () => ({ press: random.pick(BUTTONS) })),
    ])();
  const scripts = times(300, (index) => ({
    link: { ...(index % 2 ? { panel: "recursion" } : {}), ...someLink(random) },
    actions: times(12, someAction),
  }));
  await embed("<hanoi-tower hidden></hanoi-tower>");
  const cases = await page.evaluate(async (all) => {
    const run = async ({ link, actions }) => {
      const element = document.createElement("hanoi-tower");
      const log = [];
      for (const type of ["hanoi-move", "hanoi-solved", "hanoi-error"]) {
        element.addEventListener(type, ({ detail }) => log.push([type, detail]));
      }
      const isNamed = (name) => (button) => (button.ariaLabel ?? button.textContent.trim()) === name;
      const act = async ({ set = {}, call, press, bar }) => {
        for (const [name, value] of Object.entries(set)) {
          value === null ? element.removeAttribute(name) : element.setAttribute(name, value);
        }
        await element.ready;
        // The buttons are drawn by the end of the task.
        await scheduler.yield();
        try {
          if (call) log.push(element[call[0]](...call.slice(1)));
        } catch ({ code, message }) {
          log.push({ code, message });
        }
        [...element.shadowRoot.querySelectorAll("button")].find(isNamed(press))?.click();
        element.shadowRoot.querySelectorAll("[role=listbox][aria-label^='Call tree'] [role=option]")[bar]?.click();
        log.push([element.options(), element.towers(), element.moves_made()]);
      };
      for (const action of [{ set: link }, ...actions]) await act(action);
      return { gist: `${link.disks} disks, move ${element.moves_made()}`, link, actions, log };
    };
    const results = [];
    for (const script of all) results.push(await run(script));
    return results;
  }, scripts);
  await expectAsReleased("links", cases);
});

test("the engine answers as released", async () => {
  const random = dice(1914);
  const READERS = [
    "towers",
    "hint",
    "moves_made",
    "moves_left",
    "moves_total",
    "is_solved",
    "is_shortest",
    "call_stack",
  ];
  const cases = times(200, () => {
    const { options, towers } = somePuzzle(random);
    const given = { ...options, ...(random.oneIn(8) ? someDamage(random) : {}) };
    const game = outcomeOf(() => new Hanoi(given));
    if (game.code) return { gist: game.code, given, game };
    const somePeg = () => random.below(towers.length + 0.2);
    const log = times(25, () => {
      const [method, ...values] = random.pick([
        ...times(4, () => ["play", somePeg(), somePeg()]),
        ["seek", (game.moves_total() * BigInt(random.below(12))) / 10n],
        ...["next_move", "next_move", "undo", "redo", random.oneIn(4) ? "reset" : "undo"].map((name) => [name]),
      ]);
      return [method, values, outcomeOf(() => game[method](...values)), READERS.map((reader) => game[reader]())];
    });
    return { gist: `${options.disks} disks, ${towers.length} pegs`, given, log };
  });
  await expectAsReleased("engine", cases);
});

test("reports read as released", async () => {
  const random = dice(1941);
  const cases = times(400, () => {
    const { text, options } = someList(random);
    const report = check(text, options);
    return { gist: [report.verdict, ...report.mistakes].join(" "), text, options, report };
  });
  await expectAsReleased("reports", cases);
});

test("the command prints and exits as released", async () => {
  const random = dice(2014);
  const flags = (options) => Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const puzzleFlags = () => flags({ ...somePuzzle(random).options, ...(random.oneIn(9) ? { start: "3//1" } : {}) });
  const solve = () => {
    const format = random.pick(["states", "moves", "arrows", "letters", "csv", "json", "xml"]);
    return {
      words: ["solve", ...puzzleFlags(), ...flags({ format, skip: random.pick([0, 0, 0, 0, 2, "1,000"]), limit: 20 })],
    };
  };
  const checkList = () => {
    const { text, options } = someList(random);
    const files = random.oneIn(3) ? ["-", "passive.txt", "cut-short.txt", "absent.txt"] : [];
    const switches = random.pick([[], ["--json"], ["--optimal"]]);
    return { words: ["check", ...flags(options), ...switches, ...files], input: text };
  };
  const cases = times(200, () => {
    const { words, input } = random.pick([
      solve,
      checkList,
      checkList,
      () => ({ words: ["count", ...puzzleFlags()] }),
    ])();
    const where = { cwd: `${ROOT}/tests/data/move-lists`, encoding: "utf8", input };
    const { status, stdout, stderr } = spawnSync(`${ROOT}/target/debug/hanoi`, words, where);
    return { gist: `${words[0]} exits ${status}`, words, input, stdout, stderr };
  });
  await expectAsReleased("commands", cases);
});
