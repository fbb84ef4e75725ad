import { readFileSync } from "node:fs";
import { expect, ROOT, Tower, test } from "./support.mjs";

// Every release must open these as they are. Add to the file; never change what is in it.
const STORED_LINKS = JSON.parse(readFileSync(`${ROOT}/tests/data/stored-links.json`, "utf8"));

test("stored links open as they always did", async ({ open }) => {
  for (const { query, towers, top, made, total, step } of STORED_LINKS) {
    const tower = await open(query);
    const stacks = await tower.towers();
    expect(top ? stacks.map((stack) => stack.at(-1)).join() : stacks.join("/"), query).toBe(top ?? towers);
    expect([await tower.made(), (await tower.options()).step]).toEqual([BigInt(made), step]);
    await expect(tower.alert).toHaveCount(0);
    await tower.call("seek", BigInt(total));
    await expect(tower.call("seek", BigInt(total) + 1n)).rejects.toThrow("no such move");
  }
});

test("the address stays current, so a reload loses nothing", async ({ open, page, site }) => {
  const tower = await open("disks=4");
  await tower.keys("AB AC BA");
  await tower.button("Hint").click();
  await tower.button("Step back").click();
  await tower.tab("Map").click();
  await expect(page).toHaveURL(site.page("disks=4&played=AB.AC.BA&move=2&assisted=1&panel=map"));
  const before = await tower.options();
  await page.reload();
  expect(await (await new Tower(page).ready()).options()).toEqual(before);
});

test("fast playback changes the address seldom, and its last change is not lost", async ({ open, page }) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    window.changes = 0;
    history.replaceState = (...values) => ++window.changes && replace(...values);
  });
  await open("disks=12&speed=1000&autoplay=1");
  await expect(page).toHaveURL(/move=4095/, { timeout: 30_000 });
  const [changes, seconds] = await page.evaluate(() => [window.changes, performance.now() / 1000]);
  expect(changes).toBeLessThanOrEqual(31 + 2 * seconds);
});

test("a damaged link says so, and opens as much as is sound", async ({ open }) => {
  const tower = await open("disks=4&theme=dark&played=AB.AC.B");
  await expect(tower.alert).toContainText('"B", at move 3');
  await tower.expectTowers("4,3/1/2");
});

test("an over-long link says so, and a record that outgrows the link leaves its position there", async ({
  open,
  page,
}) => {
  const tower = await open(`disks=4&played=${"AB.BA.".repeat(1500)}AC`);
  await expect(page.getByRole("alert")).toContainText("over 8,000 characters");
  expect(await tower.made()).toBe(3001n);
  await tower.keys("AB");
  await expect(page.getByRole("alert").last()).toContainText("holds the current position as its start");
  await expect(page).toHaveURL(/\?disks=4&panel=none&start=4,3\/2\/1$/);
  expect(await tower.made()).toBe(3002n);
});

test("every link of the lecture opens with no complaint", async ({ open }) => {
  const links = [...readFileSync(`${ROOT}/docs/teaching.md`, "utf8").matchAll(/\[`\?(.*?)`\]\([^?]*\?(.*?)\)/g)];
  expect(links.length).toBeGreaterThan(10);
  for (const [, shown, query] of links) {
    expect(query).toBe(shown);
    await expect((await open(query)).alert, query).toHaveCount(0);
  }
});

test("a page that arrives slowly still opens its link first, and no other game", async ({ page, site }) => {
  // A slow network can leave any time between the page's two scripts.
  const html = readFileSync(`${ROOT}/dist/index.html`, "utf8");
  const second = html.indexOf("</script>\n<script") + "</script>\n".length;
  await page.route("**/slow.js", (route) => setTimeout(() => route.fulfill({ body: "" }), 700));
  await page.goto(
    `${site.add(`${html.slice(0, second)}<script src="/slow.js"></script>${html.slice(second)}`)}?disks=4&played=AB.X`,
  );
  await (await new Tower(page).ready()).expectTowers("4,3,2/1/");
});
