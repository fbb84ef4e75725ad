import { box, CLASS, checkText, faulty, headline, paste, pick, report, row, rows, solution } from "./check-support.mjs";
import { dice, times } from "./seeded.mjs";
import { expect, hostPage, SHORTEST_3, Tower, test } from "./support.mjs";

async function reload(page) {
  await page.reload();
  return new Tower(page).ready();
}

test("the last of many fast moves, a pause and the kept games all survive", async ({ open, page }) => {
  let tower = await open("played=AC");
  await tower.button("More disks").click();
  await tower.keys("AB BA ".repeat(30));
  tower = await reload(page);
  expect(await tower.made()).toBe(60n);
  tower = await reload(page);
  await tower.button("Back to my game").click();
  await tower.expectTowers("3,2//1");

  tower = await open("disks=20&speed=100&autoplay=1");
  await expect.poll(tower.made).toBeGreaterThan(100n);
  await tower.button("Pause").click();
  const made = await tower.made();
  tower = await reload(page);
  await expect(tower.button("Solve")).toBeVisible();
  expect(await tower.made()).toBe(made);
});

test("a return to the first position survives, although the address is behind", async ({ open, page }) => {
  const tower = await open("disks=6&panel=none");
  await tower.keys("AB BA ".repeat(30));
  await tower.button("Reset").click();
  expect(await (await reload(page)).made()).toBe(0n);
});

test("a slow reload, during which the game plays on, keeps the rest of the screen", async ({ open, page }) => {
  const tower = await open("disks=20&speed=100&autoplay=1&panel=check");
  await box(tower).fill("A -> C");
  await page.route("**/index.html*", (route) => setTimeout(() => route.continue(), 1500));
  await expect(box(await reload(page))).toHaveValue("A -> C");
});

test("a game that is too long for the address survives", async ({ open, page }) => {
  const random = dice(4);
  const pegs = times(64, () => random.below(4));
  const start = times(4, (peg) => times(64, (at) => 64 - at).filter((disk) => pegs[disk - 1] === peg)).join("/");
  const tower = await open(`start=${start}`);
  await tower.call("seek", 3000);
  await expect(page.getByRole("alert")).toContainText("A reload keeps the moves");
  const before = await tower.options();
  const again = await reload(page);
  expect([await again.made(), await again.options()]).toEqual([3000n, before]);
});

test("a checked text survives with its verdict, its puzzle and its place on the board", async ({ open, page }) => {
  let tower = await open("disks=5&panel=check&speed=0.25");
  await checkText(tower, faulty(3));
  await tower.panel.getByRole("option").first().click();
  const verdict = await report(tower).textContent();
  tower = await reload(page);
  await expect(box(tower)).toHaveValue(faulty(3));
  await expect(report(tower)).toHaveText(verdict);
  expect(await tower.made()).toBe(1n);
  await tower.panel.getByRole("option").nth(1).click();
  await expect(tower.status).toContainText("Line 2 breaks a rule");
  await tower.button("Clear").click();
  await tower.expectTowers("5,4,3,2,1//");
  await expect(tower.button("Back to my game")).toHaveCount(0);
});

test("unchecked text, a long paste and a class of files survive", async ({ open, page }) => {
  let tower = await open("panel=check");
  await box(tower).fill("A -> ");
  tower = await reload(page);
  await expect(box(tower)).toHaveValue("A -> ");

  await paste(tower, solution(18));
  await expect(headline(tower)).toHaveText(/Solves 18/);
  tower = await reload(page);
  await expect(headline(tower)).toHaveText(/Solves 18/);

  await pick(tower, CLASS);
  await expect(headline(tower)).toHaveText(/14 of 30/);
  await row(tower, "faulty-3").click();
  await expect(report(tower)).toContainText("faulty-3");
  for (const _ of [1, 2]) {
    tower = await reload(page);
    await expect(headline(tower)).toHaveText(/14 of 30/);
    await expect(rows(tower)).toHaveCount(30);
    await expect(report(tower)).toContainText("faulty-3");
  }
});

test("files that are too large to keep say so beforehand, and the game still survives", async ({ open, page }) => {
  const tower = await open("panel=check&played=AB");
  const random = dice(9);
  await pick(tower, { "noise.bin": times(3_000_000, () => random.below(256)) });
  await expect(page.getByRole("alert")).toContainText("too large to keep");
  await (await reload(page)).expectTowers("3,2/1/");
});

test("an exercise keeps its Check tab from another tab, and a shown solution stays shown", async ({ open, page }) => {
  await (await open("controls=hand&panel=check")).tab("Play").click();
  await expect(page).toHaveURL(/panels=moves,check/);
  await expect((await reload(page)).tab("Code")).toBeVisible();

  let tower = await open(`played=${SHORTEST_3.replaceAll(" ", ".")}&panel=recursion`);
  await tower.button("Show the solution").click();
  tower = await reload(page);
  await expect(tower.element.locator(".bars")).toBeVisible();
  await expect(tower.status).toContainText("with no help");
});

test("a new visit starts from its own link, and Back returns to what was left", async ({ open, page }) => {
  await box(await open("panel=check")).fill("A -> C");
  await expect(box(await open("panel=check&disks=4"))).toHaveValue("");
  await page.goBack();
  await expect(box(await new Tower(page).ready())).toHaveValue("A -> C");
});

test("the host's own parameters stay as written, in the address and in Share", async ({ page, site }) => {
  const hosts = "verifier=a%2Bb+c~&flag&base=/courses/42&sig=1%2F2";
  await page.route("**/index.html*", (route) =>
    route.request().url().includes(hosts) ? route.continue() : route.fulfill({ status: 403 }),
  );
  await page.goto(site.page(`Disks=4&${hosts}#part`));
  await (await new Tower(page).ready()).keys("AB");
  await expect(page).toHaveURL(site.page(`${hosts}&disks=4&played=AB&panel=none#part`));
  await (await reload(page)).button("Share").click();
  expect(await page.getByLabel("Link").inputValue()).toContain(`?${hosts}&disks=4`);
});

test("with storage blocked, the address still carries the game", async ({ open, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await (await open("")).keys("AB");
  await expect(page).toHaveURL(/played=AB/);
  await (await reload(page)).expectTowers("3,2/1/");
});

// Every release must open this as it is.
test("a stored record opens", async ({ page, site }) => {
  const record =
    '{"options":{"disks":"4","played":"AB","panel":"check"},"memory":{"keptGames":[{"disks":"3","played":"AC"}],"chosenPuzzle":{"disks":4,"pegs":3,"rules":"classic","start":"A","goal":"C"},"showsSolution":false,"isPlaying":false,"check":{"files":[],"isStated":false},"notes":{"typed":"A -> C"}}}';
  await page.addInitScript((text) => {
    history.replaceState({ hanoiTower: "abc" }, "");
    sessionStorage.setItem("hanoi-tower:1:abc", text);
  }, record);
  await page.goto(site.page());
  const tower = await new Tower(page).ready();
  await tower.expectTowers("4,3,2/1/");
  await expect(box(tower)).toHaveValue("A -> C");
  await tower.button("Back to my game").click();
  await tower.expectTowers("3,2//1");
});

test("two playing frames make under a third of the history calls that an old Safari allows", async ({ page, site }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    history.replaceState = (...values) => {
      top.calls = (top.calls ?? 0) + 1;
      replace(...values);
    };
  });
  const frame = `<iframe src="${site.page("disks=20&speed=8&autoplay=1&controls=none")}"></iframe>`;
  await page.goto(site.add(hostPage(frame + frame, "")));
  const towers = await Promise.all([0, 1].map((at) => new Tower(page, page.frameLocator("iframe").nth(at)).ready()));
  for (const tower of towers) await expect.poll(tower.made).toBeGreaterThan(0n);
  await page.clock.runFor(30_000);
  for (const tower of towers) expect(await tower.made()).toBeGreaterThan(200n);
  const [calls, seconds] = await page.evaluate(() => [window.calls, performance.now() / 1000]);
  expect((calls * 30) / seconds).toBeLessThan(100 / 3);
});
