// Copy and Download in the Moves panel.
import { checkText, solution } from "./check-support.mjs";
import { downloaded, expect, hostPage, Tower, test } from "./support.mjs";

const FIRST_MOVE = "Move disk 1 from A to C\n";

const solverChoice = (tower) => tower.panel.getByLabel("Include the solver's moves");

test.describe("with a clipboard", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

  test("a fresh game says that it has no moves, and its solution can be copied once shown", async ({ open, page }) => {
    const tower = await open("panel=moves");
    await page.evaluate(() => navigator.clipboard.writeText("my essay"));
    await tower.button("Copy").click({ force: true });
    expect(await clipboard(page)).toBe("my essay");
    await expect(tower.panel).toContainText("There are no moves to copy or download.");
    await expect(tower.button("Download")).toBeDisabled();
    await tower.button("Show the solution").click();
    await expect(solverChoice(tower)).toBeChecked();
    await tower.button("Copy").click();
    await expect.poll(() => clipboard(page)).toBe(solution(3));
  });

  test("the solver's moves follow a checked list only when asked for", async ({ open, page }) => {
    const tower = await open("panel=check&speed=8");
    await tower.panel.getByRole("radio").last().check();
    await checkText(tower, FIRST_MOVE);
    await tower.expectTowers("3,2//1");
    for (const name of ["Play", "Moves"]) await tower.tab(name).click();
    await tower.button("Copy").click();
    await expect(tower.status).toHaveText("Copied 1 move.");
    expect(await clipboard(page)).toBe(FIRST_MOVE);
    await solverChoice(tower).check();
    expect(String(await downloaded(page, tower.button("Download")))).toBe(solution(3));
  });
});

test("a player's few moves can be exported where the solver's are too many", async ({ open, page }) => {
  const tower = await open("disks=64&played=AC&assisted=1&panel=moves");
  expect(String(await downloaded(page, tower.button("Download")))).toBe(FIRST_MOVE);
  await solverChoice(tower).check();
  await expect(tower.panel).toContainText("hanoi solve --disks 64");
});

test("in a sandbox both buttons give the text selected in a box, which never goes stale", async ({ page, site }) => {
  const frame = `<iframe sandbox="allow-scripts" src="${site.page("played=AC&panel=moves")}" width="600" height="680"></iframe>`;
  await page.goto(site.add(hostPage(`${frame}<textarea></textarea>`, "")));
  const tower = await new Tower(page, page.frameLocator("iframe")).ready();
  const box = tower.panel.getByRole("textbox");
  await tower.button("Copy").click();
  await expect(box).toHaveAccessibleName(/did not allow copying/);
  await expect(box).toBeInViewport();
  await page.keyboard.press("Control+c");
  await page.getByRole("textbox").press("Control+v");
  await expect(page.getByRole("textbox")).toHaveValue(FIRST_MOVE);

  await tower.panel.getByLabel("Format").selectOption("arrows");
  await expect(box).toHaveCount(0);
  await tower.button("Download").click();
  await expect(box).toHaveAccessibleName(/If no download started/);
  await expect(box).toHaveValue("1 => 3\n");
  await tower.keys("AB");
  await expect(box).toHaveCount(0);

  await tower.set({ disks: "17", assisted: "1" });
  await tower.button("Download").click();
  await expect(tower.alert).toContainText("too long to show");
});

test("the documented settings let a sandbox copy and download", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  const settings = 'sandbox="allow-scripts allow-downloads" allow="clipboard-write"';
  const source = site.page("played=AC&panel=moves");
  await page.goto(site.add(hostPage(`<iframe ${settings} src="${source}" width="900" height="680"></iframe>`, "")));
  const tower = await new Tower(page, page.frameLocator("iframe")).ready();
  await tower.button("Copy").click();
  await expect(tower.status).toHaveText("Copied 1 move.");
  expect(String(await downloaded(page, tower.button("Download")))).toBe(FIRST_MOVE);
});
