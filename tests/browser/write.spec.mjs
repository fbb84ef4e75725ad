// The Write tab, as a student uses it. JavaScript starts sooner, so it stands in wherever the language does not matter.
import { test as base, expect, expectAccessible, PHONE } from "./support.mjs";
import { RIGHT, Writer, withFirstCallWrong, writeQuery } from "./write-support.mjs";

const test = base.extend({
  write: ({ open, page }, use) =>
    use(async (options) => {
      await open(writeQuery({ code: "javascript", speed: "8", ...options }));
      return new Writer(page).ready();
    }),
});

const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

test("a faulty program opens at its illegal move, with the line to look at", async ({ write, page }) => {
  const writer = await write({ code: "python" });
  await writer.run(withFirstCallWrong(RIGHT.python));
  await expect(writer.verdict).toContainText(/Move 2 is illegal.*Look at line 3/s);
  await expect(writer.faultyLine).toHaveText("tower(n - 1, a, b, c)");
  await expect(writer.runningLine).toHaveText(/print/);
  await expect(writer.cards).toHaveText([/n=3 a='A' b='B' c='C'\s*waits at line 3/, /n=2 .*line 4/]);
  await expect(writer.output.first()).toHaveText(/Disks\? 3/);
  await expect(writer.output.nth(2)).toHaveText(/A -> C\s+illegal/);
  await writer.expectBoard("3,2//1");
  expect(await writer.sizes()).toEqual([
    "1 disk: right",
    ...[2, 3, 4, 5].map((disks) => `${disks} disks: illegal move`),
  ]);
  expect(await writer.scores()).toEqual([{ activity: "write", score: 20, finished: false }]);
  await expectAccessible(page);

  await writer.button("Go to line 3 tower(n - 1, a, b, c)").press("Enter");
  await page.keyboard.press("Shift+End");
  await page.keyboard.type("tower(n - 1, a, c, b)");
  await expect(writer.verdict).toContainText("You have changed the program");
  await page.keyboard.press("Control+Enter");
  await expect(writer.verdict).toContainText("solves 3 disks from A to C in 7 moves");
  await writer.expectBoard("//3,2,1");
  await expect(writer.faultyLine).toHaveCount(0);
  await expect
    .poll(async () => (await writer.scores()).at(-1))
    .toEqual({ activity: "write", score: 100, finished: true });
  expect([await writer.tower.towers(), await writer.tower.events("move")]).toEqual([[[3, 2, 1], [], []], []]);
});

test("one recording drives the line, the cards, the tree, the output and the board", async ({ write }) => {
  const writer = await write();
  await writer.run(RIGHT.javascript.replace("} }", "} return n * 11 }"));
  await writer.output.nth(4).click();
  await writer.expectBoard("/2,1/3");
  await expect(writer.cards).toHaveText([/n=3 .*line 4/]);
  await writer.button("Step into").click();
  await expect(writer.runningLine).toHaveText("tower(n - 1, b, a, c);");
  await writer.button("Step over").click();
  await writer.expectBoard("//3,2,1");
  await expect(writer.room.locator(".returned")).toHaveText(/tower\s+n=2 a='B'.*returns 22/s);
  await writer.room.getByRole("option", { name: "tower(1, 'C', 'A', 'B')" }).click();
  await writer.expectBoard("3/2/1");
  await expect(writer.output.and(writer.room.locator("[aria-selected=true]"))).toHaveText(/A -> B/);
  await writer.button("Back").click();
  await expect(writer.cards).toHaveCount(2);
  await writer.button("Step back").click();
  await writer.button("Step back").click();
  await writer.expectBoard("3,2//1");
  await writer.button("2 disks: right").click();
  await writer.expectBoard("//2,1");
});

test("the solver's way never follows a program's moves", async ({ write }) => {
  const writer = await write();
  await writer.run('console.log("Move disk 1 from A to C\\nMove disk 2 from A to B\\nThat is all");');
  await expect(writer.verdict).toContainText("does not solve");
  await writer.scrubber.press("Home");
  for (let press = 0; press < 5; press++) await writer.button("Step forward").click({ force: true });
  await writer.expectBoard("/2/1");
});

test("a program that is wrong only for another size is shown at that size", async ({ write }) => {
  const writer = await write();
  await writer.run(RIGHT.javascript.replace("n > 0", "n > 0 && n < 5"));
  await expect(writer.verdict).toContainText("With 5 disks: It printed no moves");
  expect(await writer.scores()).toEqual([{ activity: "write", score: 80, finished: false }]);
});

test("a size that is written in is not held to the input, and earns the mark for one size", async ({ write }) => {
  const writer = await write();
  await writer.run(RIGHT.javascript.replace(/tower\(Number.*?\)\)/, 'prompt("Ready?");\ntower(4'));
  await expect(writer.verdict).toContainText("solves 4 disks");
  await writer.run(`${await writer.editor.inputValue()}oops();`);
  await expect(writer.verdict).toContainText(/solves 4 disks.*oops is not defined/s);
  await expect(writer.room).toContainText("it must read the number of disks");
  expect([await writer.sizes(), await writer.scores()]).toEqual([
    [],
    [0, 1].map(() => ({ activity: "write", score: 20, finished: false })),
  ]);
});

test("a program is asked for its answers where it asks", async ({ write, page }) => {
  const writer = await write();
  await writer.input.fill("");
  await writer.run(`console.log("Hello", prompt("<b>Name?</b>"));\n${RIGHT.javascript}`);
  await expect(writer.runningLine).toHaveText(/Hello/);
  await expect(writer.room.getByLabel("<b>Name?</b>")).toBeFocused();
  await page.keyboard.type("Ada\n");
  await expect(writer.room.getByLabel("Disks?")).toBeFocused();
  expect(await writer.scores()).toEqual([]);
  await page.keyboard.type("2\n");
  await expect(writer.verdict).toContainText("solves 2 disks");
  await expect(writer.input).toHaveValue("Ada\n2");
  await expect.poll(writer.scores).toEqual([{ activity: "write", score: 100, finished: true }]);
});

test("a runaway recursion keeps its calls, and says what never changed", async ({ write }) => {
  const writer = await write();
  await writer.run(RIGHT.javascript.replace("n - 1, a, c", "n, a, c"));
  await expect(writer.verdict).toContainText(/200 calls deep.*line 3.*n never changes: it stays 3/s);
  await expect(writer.cards.nth(1)).toContainText("196");
});

test("Stop works while the runtime loads and while the program runs, and the next run is clean", async ({
  write,
  page,
}) => {
  const writer = await write({ program: "console.log('A -> C'); for (;;);" });
  let letThrough;
  const held = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route("**/hanoi-javascript.js", (route) => held.then(() => route.continue()));
  await writer.button("Run").click();
  await expect(writer.room.getByRole("progressbar", { name: /Loading JavaScript \(0\.\d MB\)/ })).toBeVisible();
  await writer.button("Stop").click();
  await expect(writer.verdict).toContainText("It was stopped");
  letThrough();
  await writer.button("Run").click();
  await expect(writer.verdict).toContainText("Running");
  await writer.button("Stop").click();
  await expect(writer.verdict).toContainText("stopped", { timeout: 2000 });
  expect(await writer.scores()).toEqual([]);
  await writer.run(RIGHT.javascript);
  await expect(writer.verdict).toContainText("the fewest possible");
});

test("the skeleton reads n and gives nothing away, and a link's program never runs unasked", async ({
  write,
  open,
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(new URLSearchParams({ program: RIGHT.javascript, code: "javascript", autoplay: "1" }).toString());
  let writer = new Writer(page);
  await expect(writer.editor).toHaveValue(RIGHT.javascript);
  await page.waitForTimeout(300);
  expect(requests.filter((url) => url.endsWith(".js"))).toEqual([]);
  writer = await write();
  for (const language of ["javascript", "python"]) {
    await writer.language.selectOption(language);
    await expect(writer.editor).toHaveValue(language === "python" ? /input\(/ : /prompt\(/);
    await writer.run();
    await expect(writer.verdict).toContainText("It printed no moves");
  }
});

test("a file is opened in any usual encoding, and the text that it replaces can be brought back", async ({ write }) => {
  const writer = await write({ program: RIGHT.javascript });
  const chooser = writer.room.getByLabel("Open a file");
  const saved = Buffer.from(`\ufeff# é\r\n${RIGHT.python.replaceAll("\n", "\r\n")}`, "utf16le");
  await chooser.setInputFiles(file("Towers.PY", saved));
  await expect(writer.editor).toHaveValue(`# é\n${RIGHT.python}`);
  await expect(writer.language).toHaveValue("python");
  await chooser.setInputFiles(file("another.py", "print(1)"));
  await expect(writer.editor).toHaveValue("print(1)");
  await writer.input.fill("Ada\n5");
  await writer.page.reload();
  await expect(writer.input).toHaveValue("Ada\n5");
  for (const [content, refusal] of [
    ["x".repeat(100_001), "at most 100 KB"],
    ["PK\x03\x04", "not plain text"],
    ["", "empty"],
  ]) {
    await chooser.setInputFiles(file("a.py", content));
    await expect(writer.alert).toContainText(refusal);
  }
  await writer.button("Bring back my earlier program").click();
  await expect(writer.editor).toHaveValue(RIGHT.javascript);
  await expect(writer.language).toHaveValue("javascript");

  const dataTransfer = await writer.page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["#include <stdio.h>\n"], "towers.c"));
    return data;
  });
  await writer.room.dispatchEvent("drop", { dataTransfer });
  await expect(writer.editor).toHaveValue(/#include/);
  await writer.run();
  await expect(writer.alert).toContainText("Only Python and JavaScript run here");
});

test("a pasted program takes the place of the skeleton, and sets the language", async ({ write, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const writer = await write();
  await page.evaluate((text) => navigator.clipboard.writeText(text), RIGHT.python);
  await writer.editor.click();
  await page.keyboard.press("Control+v");
  await expect(writer.editor).toHaveValue(RIGHT.python);
  await expect(writer.language).toHaveValue("python");
});

test("the text outlasts another tab and a reload, even when it is too long for the address", async ({
  write,
  page,
}) => {
  const writer = await write();
  for (const text of [RIGHT.javascript, `${RIGHT.javascript}${"// and so on\n".repeat(900)}`]) {
    await writer.editor.fill(text);
    for (const tab of ["Build", "Check", "Write"]) await writer.tower.tab(tab).click();
    await expect.poll(() => new URL(page.url()).searchParams.get("program")).toBe(text.length < 8000 ? text : null);
    await page.reload();
    await expect(writer.editor).toHaveValue(text);
  }
});

test("the keys reach Write, indent in it, and leave it", async ({ open, page }) => {
  const tower = await open(writeQuery({ panel: "build", program: "if f():" }));
  const writer = new Writer(page);
  await expect(writer.button("Run")).toBeVisible();
  await tower.tab("Build").focus();
  await page.keyboard.press("ArrowRight");
  await writer.ready();
  await expect(tower.tab("Write")).toBeFocused();
  await writer.editor.focus();
  for (const key of ["End", "Enter", "1", "Enter", "Tab", "2", "Escape", "Tab"]) await page.keyboard.press(key);
  await expect(writer.editor).toHaveValue("if f():\n    1\n        2");
  await expect(writer.button("Run")).toBeFocused();
});

test("each size starts afresh, and one that cannot be read does not spoil a right program", async ({ write }) => {
  const writer = await write({ code: "python" });
  const logs = RIGHT.python.replace('print(a, "->", c)', 'logging.warning(f"{a} -> {c}")');
  const draws = RIGHT.python
    .replace('print(a, "->", c)', 'c.append(a.pop()); print("A:", A, "B:", B, "C:", C)')
    .replace(/tower\(int.*/, "n = int(input()); A, B, C = list(range(n, 0, -1)), [], []; tower(n, A, B, C)");
  await writer.run(`import logging, sys\nlogging.root.addHandler(logging.StreamHandler(sys.stdout))\n${logs}`);
  await writer.run(draws);
  await expect(writer.verdict).toContainText("solves 3 disks");
  expect(await writer.scores()).toEqual([0, 1].map(() => ({ activity: "write", score: 100, finished: true })));
});

test("closing Write and pressing Code comes back to it", async ({ write }) => {
  const writer = await write();
  await writer.tower.button("Close panel").click();
  await writer.tower.tab("Code").click();
  await expect(writer.editor).toBeVisible();
});

test("an exercise is told its illegal move, and nothing of the cause", async ({ write }) => {
  const writer = await write({ controls: "hand" });
  await writer.run(withFirstCallWrong(RIGHT.javascript));
  await expect(writer.verdict).toHaveText(/^\s*Move 2 is illegal[^.]*\.\s*$/);
  await expect(writer.faultyLine).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 }, colorScheme: "dark" });

  test("the board, the verdict and the buttons are in sight, and nothing scrolls sideways", async ({ write, page }) => {
    const writer = await write({ program: withFirstCallWrong(RIGHT.javascript) });
    await writer.button("Run").tap();
    await writer.untilIdle();
    for (const part of [
      writer.room.locator("canvas").first(),
      writer.verdict.locator("strong"),
      writer.button("Step into"),
    ])
      await expect(part).toBeInViewport({ ratio: 0.95 });
    const overflows = (box) => box.scrollWidth > box.clientWidth;
    for (const part of [".pane", ".footer"])
      expect(await writer.room.locator(part).evaluate(overflows), part).toBe(false);
    await expectAccessible(page);
  });
});
