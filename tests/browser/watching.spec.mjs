import { pathToFileURL } from "node:url";
import { expect, frames, ROOT, Tower, test } from "./support.mjs";

test("the page works by double-click, and makes no request", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const address = pathToFileURL(`${ROOT}/dist/index.html`).href;
  await page.goto(address);
  const tower = await new Tower(page).ready();
  await tower.drag("AC");
  await tower.expectTowers("3,2//1");
  expect(requests).toEqual([address]);
});

for (const disks of [2, 3, 4]) {
  test(`${disks} disks play from the start position to C`, async ({ open }) => {
    const tower = await open(`disks=${disks}&speed=8&autoplay`);
    await tower.expectTowers(`//${[4, 3, 2, 1].slice(-disks)}`);
    await expect(tower.button("Replay")).toBeVisible();
  });
}

test("autoplay shows the start position before the first move", async ({ open }) => {
  const tower = await open("autoplay=1&speed=0.5");
  expect(await tower.drawn()).toEqual([[3, 2, 1], [], []]);
  await expect.poll(tower.made).toBe(1n);
});

test("a move takes effect at once, and the disk then flies to its place", async ({ open, page }) => {
  const tower = await open("speed=0.25");
  await tower.button("Solve").click();
  await expect.poll(() => tower.drawn()).toEqual([[3, 2], [], []]);
  expect(await tower.towers()).toEqual([[3, 2], [], [1]]);
  await tower.button("Pause").click();
  await tower.expectTowers("3,2//1");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await tower.button("Step forward").click();
  expect(await tower.drawn()).toEqual([[3], [2], [1]]);
});

test("the canvas shows what towers() says at every move", async ({ open }) => {
  for (const query of ["disks=4", "disks=5&pegs=4&theme=dark", "disks=8&move=120"]) {
    const tower = await open(query);
    for (let step = 0n; step < 13n; step++) {
      await tower.call("seek", (await tower.made()) + 1n);
      expect(await tower.drawn()).toEqual(await tower.towers());
    }
  }
});

test("counts are exact and grouped at 31, 32, 53 and 64 disks", async ({ open }) => {
  for (const disks of [31n, 32n, 53n, 64n]) {
    const total = 2n ** disks - 1n;
    const tower = await open(`disks=${disks}&move=1`);
    await expect(tower.readout).toContainText(`of ${total.toLocaleString("en")}`);
    await expect(tower.readout).toContainText(`${(total - 1n).toLocaleString("en")} to go`);
  }
});

test("the legend takes 585 billion years, or under a minute at top speed, raised in mid-run", async ({ open }) => {
  const tower = await open();
  await tower.button("Puzzle").click();
  await tower.button("The legend: 64 disks").click();
  await tower.button("Solve").click();
  await expect(tower.readout).toContainText("585 billion years at one move a second");
  await expect.poll(tower.made).toBeGreaterThan(0n);
  const speed = tower.element.getByLabel("Speed");
  await speed.selectOption({ index: (await speed.locator("option").count()) - 1 });
  await expect(tower.status).toHaveText(/Solved in 18,446,744,073,709,551,615 moves/, { timeout: 50_000 });
  expect(await tower.events("solved")).toEqual([{ moves: 2n ** 64n - 1n, best: 2n ** 64n - 1n, assisted: true }]);
});

test("fast playback neither strobes nor chatters", async ({ open }) => {
  const tower = await open("disks=40&speed=1000");
  await tower.button("Solve").click();
  const { pictures, messages, seconds } = await tower.element.evaluate(async ({ shadowRoot }) => {
    const [seen, said, start] = [[], new Set(), performance.now()];
    while (performance.now() - start < 1500) {
      await new Promise(requestAnimationFrame);
      const picture = shadowRoot.querySelector("canvas").toDataURL();
      if (picture !== seen.at(-1)) seen.push(picture);
      said.add(shadowRoot.querySelector("[role=status]").textContent);
    }
    return { pictures: seen.length, messages: [...said], seconds: (performance.now() - start) / 1000 };
  });
  expect(pictures).toBeGreaterThan(1);
  // Three flashes a second, the limit, are six changes.
  expect((pictures - 1) / seconds).toBeLessThanOrEqual(6);
  expect(messages).toEqual(["Playing."]);
  expect(await tower.made()).toBeGreaterThan(500n);
});

test("Go to move is exact, takes grouped digits, and names the range when it refuses", async ({ open }) => {
  const tower = await open("disks=64&assisted=1");
  const field = tower.element.getByLabel("Go to move");
  await field.fill(" 9,223,372,036,854,775,809 ");
  await field.press("Enter");
  expect(await tower.made()).toBe(2n ** 63n + 1n);
  for (const typed of ["18446744073709551616", "2.5", "<b>"]) {
    await field.fill(typed);
    await field.press("Enter");
    await expect(tower.alert).toHaveText(/Go to move: .* from 0 to 18,446,744,073,709,551,615/);
    await expect(field).toHaveValue(typed);
    expect(await tower.made()).toBe(2n ** 63n + 1n);
  }
});

test("the scrubber reaches both ends and steps by key, and a seek is not a move or a win", async ({ open, page }) => {
  for (const [disks, notch] of [
    [4n, 1n],
    [64n, 2n ** 54n],
  ]) {
    const tower = await open(`disks=${disks}&assisted=1`);
    const scrubber = tower.element.getByRole("slider", { name: "Timeline" });
    for (const [key, made] of [
      ["End", 2n ** disks - 1n],
      ["Home", 0n],
      ["ArrowRight", notch],
      ["ArrowRight", 2n * notch],
    ]) {
      await scrubber.press(key);
      expect(await tower.made()).toBe(made);
    }
    await frames(page);
    expect([...(await tower.events("move")), ...(await tower.events("solved"))]).toEqual([]);
  }
});

test("thin disks keep a label on each peg's top disk and on the moving one", async ({ open, page }) => {
  const tower = await open("disks=64&move=6");
  await page.evaluate(() => {
    const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      clearRect(...values) {
        window.labels = [];
        clearRect.apply(this, values);
      },
      fillText(...values) {
        window.labels.push(values[0]);
        fillText.apply(this, values);
      },
    });
  });
  await tower.peg("A").click();
  await expect.poll(() => page.evaluate(() => window.labels)).toEqual(["4", "2", "1"]);
});

test("fast autoplay draws the board however soon after navigation it starts", async ({ open, page }) => {
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() / 1000;
  });
  await expect((await open("disks=30&speed=1000&autoplay")).peg("A")).toBeVisible();
});
