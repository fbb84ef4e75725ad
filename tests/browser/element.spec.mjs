import { expect, frames, hostPage, Tower, test } from "./support.mjs";

const BAD_OPTIONS = [
  ["disks", "0", /1 to 64/],
  ["disks", "65", /1 to 64/],
  ["disks", "2.5", /1 to 64/],
  ["disks", "abc", /1 to 64/],
  ["disks", "<img src=x onerror=alert(1)>", /1 to 64/],
  ["start", "3//1", /disk 2 is missing/],
  ["start", "3,2/2/1", /disk 2 is repeated/],
  ["goal", "2,3//1", /is on top of the smaller/],
  ["move", "9", /from 0 to \d/],
  ["theme", "pink", /auto, light or dark/],
];

test("a bad option is named, the game is kept, and the next element goes on working", async ({ embed, page }) => {
  const tower = await embed("<hanoi-tower></hanoi-tower><hanoi-tower></hanoi-tower>");
  await tower.keys("AC");
  for (const [name, value, allowed] of BAD_OPTIONS) {
    await tower.set({ [name]: value });
    await expect(tower.alert).toContainText(`${name}="${value}"`);
    await expect(tower.alert).toContainText(allowed);
    expect((await tower.events("error")).at(-1)).toEqual({
      code: "bad-option",
      message: await tower.alert.innerText(),
    });
    expect(await tower.towers()).toEqual([[3, 2], [], [1]]);
    await tower.set({ [name]: null });
    await expect(tower.alert).toHaveCount(0);
    expect(await tower.towers()).toEqual([[3, 2], [], [1]]);
  }
  await expect(page.locator("img")).toHaveCount(0);
  expect(await (await new Tower(page, page, 1).ready()).call("next_move")).toEqual({ disk: 1, from: 0, to: 2 });
});

test("a bad option at first load shows the default puzzle under the alert", async ({ open }) => {
  for (const [name, value, allowed] of BAD_OPTIONS) {
    const tower = await open(new URLSearchParams({ [name]: value }));
    await expect(tower.alert).toContainText(allowed);
    await tower.expectTowers("3,2,1//");
  }
});

test("a disk count typed into the toolbar is checked the same way", async ({ open }) => {
  const tower = await open("played=AC");
  const field = tower.element.getByLabel("Disks", { exact: true });
  await field.fill("65");
  await field.press("Enter");
  await expect(tower.alert).toContainText("from 1 to 64");
  await tower.expectTowers("3,2//1");
  await field.fill("5");
  await field.press("Enter");
  await tower.expectTowers("5,4,3,2,1//");
  await expect(tower.alert).toHaveCount(0);
});

test("without WebAssembly the page says so, and ready rejects", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.page());
  await expect(page.getByRole("alert")).toHaveText(/needs WebAssembly/);
  await expect(new Tower(page).ready()).rejects.toThrow(/needs WebAssembly/);
});

test("attributes set together apply together, and are never written back", async ({ embed }) => {
  const tower = await embed('<hanoi-tower disks="3" start="3,2//1"></hanoi-tower>');
  await tower.set({ disks: "2", start: "2//1" });
  await tower.expectTowers("2//1");
  await tower.keys("CB");
  await tower.set({ theme: "dark", speed: "4", labels: "numbers", disks: "2" });
  await tower.expectTowers("2/1/");
  await tower.set({ move: "2" });
  await tower.expectTowers("/1/2");
  await tower.set({ goal: "B" });
  await tower.expectTowers("2//1");
  expect(await tower.events("error")).toEqual([]);
  await tower.button("More disks").click();
  await expect(tower.element).toHaveAttribute("disks", "2");
  await tower.set({ disks: "2" });
  await tower.expectTowers("2//1");
});

test("options() opens the same game at the same step in another element", async ({ embed, page }) => {
  const first = await embed(
    '<hanoi-tower disks="4" goal="b" panel="recursion" code="C"></hanoi-tower><hanoi-tower></hanoi-tower>',
  );
  await first.call("seek", 3);
  await first.call("play", 0, 2);
  await first.call("next_move");
  await first.button("Step into").click();
  const options = await first.options();
  expect(options).toEqual({
    disks: "4",
    goal: "B",
    played: "3.AC",
    move: "5",
    step: "1",
    assisted: "1",
    panel: "recursion",
    code: "c",
  });
  const second = await new Tower(page, page, 1).ready();
  await second.set(options);
  expect([await second.options(), await second.towers()]).toEqual([options, await first.towers()]);
  const calls = (tower) => tower.panel.getByRole("list", { name: "Call stack" }).innerText();
  expect(await calls(second)).toBe(await calls(first));
});

test("events bubble, a handler may call back, and hanoi-change comes once a frame", async ({ embed, page }) => {
  const tower = await embed("<hanoi-tower></hanoi-tower>");
  await page.evaluate(() => document.addEventListener("hanoi-move", ({ target }) => target.next_move()));
  await tower.call("play", 0, 2);
  await frames(page);
  await tower.expectTowers("//3,2,1");
  expect([(await tower.events("solved")).length, (await tower.events("change")).length]).toEqual([1, 1]);
  await tower.button("Step back").click();
  await tower.button("Step forward").click();
  expect(await tower.events("solved")).toHaveLength(2);
});

test("a refused call throws its code and changes nothing", async ({ embed }) => {
  const tower = await embed('<hanoi-tower played="AC"></hanoi-tower>');
  const codes = await tower.element.evaluate((element) =>
    [
      () => element.play(1, 0),
      () => element.play(0, 2),
      () => element.play(0, 0),
      () => element.play(0, 3),
      () => element.seek(8),
    ].map((call) => {
      try {
        return call();
      } catch (error) {
        return error.code;
      }
    }),
  );
  expect(codes).toEqual(["empty-peg", "larger-on-smaller", "forbidden-move", "out-of-range", "out-of-range"]);
  expect(await tower.options()).toEqual({ disks: "3", played: "AC" });
});

test("letters name the disks and numbers the pegs, but not in options or events", async ({ open }) => {
  const tower = await open("labels=letters&disks=28");
  await expect(tower.peg(1)).toHaveAccessibleName("Peg 1: disks AB to A, bottom to top");
  await tower.drag("12 12");
  await expect(tower.status).toHaveText("Disk B cannot go on 2: it is larger than disk A.");
  expect([(await tower.options()).played, await tower.events("move")]).toEqual(["AB", [{ disk: 1, from: 0, to: 1 }]]);
});

test("a bare element has no panels, takes slotted actions, and follows `controls`", async ({ embed }) => {
  const tower = await embed('<hanoi-tower><button slot="actions">Mine</button></hanoi-tower>');
  await expect(tower.element.getByRole("tab")).toHaveCount(0);
  await expect(tower.button("Mine")).toBeVisible();
  await tower.set({ controls: "watch" });
  await tower.drag("AC");
  await tower.keys("AC");
  await tower.button("Step forward").click();
  expect(await tower.options()).toEqual({ disks: "3", move: "1", assisted: "1", controls: "watch" });
  await tower.set({ controls: "none" });
  await expect(tower.element.getByRole("button")).toHaveCount(4);
});

test("an event handler added before the script hears of a bad option", async ({ page, site }) => {
  const listen = '<script>addEventListener("hanoi-error", (event) => { window.heard = event.detail.code; })</script>';
  await page.goto(site.add(hostPage(`${listen}<hanoi-tower pegs="5" rules="cyclic"></hanoi-tower>`)));
  await expect.poll(() => page.evaluate(() => window.heard)).toBe("bad-option");
});

test("the alert lists exactly the options that are still bad", async ({ embed }) => {
  const tower = await embed("<hanoi-tower></hanoi-tower>");
  const named = async () => (await tower.alert.allInnerTexts()).join().match(/\w+(?==")/g) ?? [];
  for (const [attributes, bad] of [
    [{ disks: "abc" }, ["disks"]],
    [{ goal: "B", speed: "x" }, ["disks", "speed"]],
    [{ labels: "y" }, ["disks", "speed", "labels"]],
    [{ labels: null, disks: "4" }, ["speed"]],
    [{ speed: "1" }, []],
  ]) {
    await tower.set(attributes);
    expect(await named()).toEqual(bad);
  }
  expect(await tower.options()).toEqual({ disks: "4", goal: "B", speed: "1" });
  await tower.button("Hint").click();
  await tower.element.getByLabel("Go to move").fill("99");
  await tower.element.getByLabel("Go to move").press("Enter");
  await expect(tower.alert).toBeVisible();
  await tower.keys("AB");
  await expect(tower.alert).toHaveCount(0);
});

test("a bare board that plays by itself pauses when a peg is pressed", async ({ embed, page }) => {
  const tower = await embed('<hanoi-tower disks="9" controls="none" speed="100" autoplay></hanoi-tower>');
  await expect.poll(tower.made).toBeGreaterThan(0n);
  await tower.peg("A").press("Enter");
  const made = await tower.made();
  await frames(page, 10);
  expect(await tower.made()).toBe(made);
});
