// Lessons and Build as a lecturer sets them: links, files, embedding, the clicker, and what is kept.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { at, Student, TEXTBOOK } from "./study-support.mjs";
import { downloaded, expect, frames, hostPage, ROOT, SHORTEST_3, Tower, test } from "./support.mjs";

const tabNames = (tower) => tower.element.getByRole("tab").allTextContents();
const shareButton = (page, name) => page.getByRole("button", { name, exact: true });

test("leaving for Play, a reload and the address each keep the lesson and the game", async ({ open, page }) => {
  const tower = await open("disks=4&played=AB");
  await tower.tab("Learn").click();
  const student = await new Student(page).ready();
  await student.drag("A", "B");
  await page.keyboard.press("Control+z");
  await tower.tab("Play").click();
  await tower.drag("AC");
  await tower.tab("Learn").click();
  await student.expectBoard("2/1/");
  await expect(page).toHaveURL(
    /played=AB\.AC&panel=learn&lesson=recursion&progress=v1_recursion\.\d+\.0\.\.0\.1\.2\/1\//,
  );
  for (const reopen of [() => page.reload(), () => page.goto(`${page.url()}&fresh`)]) {
    await reopen();
    await student.ready();
    await student.expectBoard("2/1/");
    expect(await tower.towers()).toEqual([[4, 3], [1], [2]]);
  }
});

test("Back shows a task that is done, and cannot change its mark", async ({ open, page }) => {
  await open(`panel=learn&progress=${at("recursion", 3)}`);
  const student = await new Student(page).ready();
  await student.drag("A", "C");
  await student.button("Back").click();
  await expect(student.reply).toContainText("Correct.");
  await student.peg("A").click({ force: true });
  await student.next();
  await student.expectBoard("4//3,2,1");
  await student.button("Next").click({ force: true });
  await expect(student.reply).toContainText("Finish this task first");
  expect([await student.scores(), (await student.tower.options()).progress]).toEqual([
    [],
    "v1_recursion.7.3.fff.0.1.4//3,2,1.bx.0",
  ]);
});

test("an answer that cannot be read gets a message, stays text, and costs no try", async ({ open, page }) => {
  await open(`panel=learn&lesson=counting&progress=${at("counting", 6)}`);
  const student = await new Student(page).ready();
  await student.type("<b>2</b>");
  await expect(student.reply).toHaveText(/“<” cannot be read here/);
  await student.field.fill("2");
  for (const sign of ["^", "n", "−"]) await student.button(`Type ${sign}`).click();
  await page.keyboard.type("1\n");
  await expect(student.reply).toContainText("Correct.");
  expect((await student.scores()).at(-1).score).toBe(47);
});

test("a clicker shows each answer, and then goes on", async ({ open, page }) => {
  await open("panel=learn&lesson=counting");
  const student = await new Student(page).ready();
  for (let task = 0; task < 15; task++) {
    await expect(student.reply).toBeHidden();
    await page.keyboard.press("PageDown");
    await expect(student.reply).toBeVisible();
    await page.keyboard.press("PageDown");
  }
  await expect(student.title).toHaveText("Your score: 0 of 100");
  await page.keyboard.press("PageUp");
  await expect(student.title).toHaveText("A new rule");
  expect(await student.tower.made()).toBe(0n);
});

test("Page Down scrolls a long task, and leaves a half-typed answer alone", async ({ open, page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  const tower = await open(`panel=learn&progress=${at("recursion", 11)}`);
  const student = await new Student(page).ready();
  await student.title.press("PageDown");
  await expect.poll(() => student.room.locator(".pane").evaluate((pane) => pane.scrollTop)).toBeGreaterThan(0);
  await tower.set({ lesson: "counting" });
  await student.field.fill("1");
  await page.keyboard.press("PageDown");
  expect(await student.scores()).toEqual([]);
});

test("a double click on a right answer is no wrong answer to the next question", async ({ open, page }) => {
  const tower = await open(`panel=learn&progress=${at("recursion", 5)}_${at("counting", 7).slice(3)}`);
  const student = await new Student(page).ready();
  await student.peg("A").dblclick();
  await expect(student.ask).toHaveText(/^Correct\. Tap the block's target/);
  await tower.set({ lesson: "counting" });
  await student.options.getByText(/^Suppose/).dblclick();
  await expect(student.options).toHaveCount(3);
  expect((await tower.options()).progress).not.toMatch(/fm/);
});

test("the race begins at a move a second, also when a link opens on it", async ({ open, page }) => {
  await open(`panel=learn&lesson=counting&progress=${at("counting", 11)}`);
  const student = await new Student(page).ready();
  await expect(student.room.locator(".race")).toContainText(/1 move a second\s*Time left: 585 billion years/);
});

test("a game does not play on behind a lesson", async ({ embed, page }) => {
  const tower = await embed(
    '<hanoi-tower disks="1" panel="learn" controls="watch" speed="100" autoplay></hanoi-tower>',
  );
  await new Student(page).ready();
  await frames(page, 10);
  expect(await tower.made()).toBe(0n);
});

test("a win leads to the lesson, and its end to the next", async ({ open, page }) => {
  const tower = await open(`progress=${at("recursion", 18)}`);
  await tower.keys(SHORTEST_3);
  await tower.button("Learn why it works").press("Enter");
  await expect(tower.tab("Learn")).toBeFocused();
  const student = new Student(page);
  await student.button("Next lesson: How many moves?").click();
  await expect(student.title).toHaveText("Collect data");
  await expect(student.title).toBeFocused();
  expect(await student.scores()).toEqual([{ activity: "puzzle", score: 100, finished: true }]);
});

test("a puzzle scores by its moves, and not at all with help", async ({ embed }) => {
  const tower = await embed('<hanoi-tower disks="1"></hanoi-tower>');
  await tower.keys("AB BC");
  await tower.button("Reset").click();
  await tower.call("next_move");
  expect(await tower.events("score")).toEqual([{ activity: "puzzle", score: 50, finished: true }]);
});

test("a host's own lesson and progress stay, and raise an alert only where the link asks for Learn", async ({
  open,
  page,
}) => {
  const tower = await open("lesson=week3&progress=50");
  await tower.tab("Learn").click();
  await expect(page).toHaveURL(/\?lesson=week3&progress=50&.*lesson=recursion&progress=v1_/);
  await page.goto(page.url());
  await new Student(page).ready();
  await expect(tower.alert).toHaveCount(0);
  await shareButton(page, "Share").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(link).toMatch(/\?lesson=week3&progress=50&panel=learn&panels=learn&lesson=recursion&progress=v1$/);

  await open("lesson=recursion&controls=hand");
  await tower.drag("AB");
  await expect(page).toHaveURL(/\?lesson=recursion&disks=3&played=AB/);

  await open(`panel=learn&lesson=week3&progress=${at("recursion", 2).slice(0, -3)}`);
  await expect(tower.alert).toHaveText([/progress=.*damaged or cut short/, /lesson="week3".*recursion or counting/]);
  await expect(page).toHaveURL(/progress=v1_recursion\.7\.2\.ff/);
});

test("an element offers Learn or Build only when asked, and fetches their script only then", async ({
  embed,
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const tower = await embed('<hanoi-tower panel="check" lesson="week3"></hanoi-tower>');
  expect([await tabNames(tower), await tower.options()]).toEqual([
    ["Play", "Code", "Check"],
    { disks: "3", panel: "check" },
  ]);
  expect(requests.filter((url) => url.includes("learn"))).toEqual([]);

  await tower.set({ panel: "learn", lesson: " Counting ", labels: "letters" });
  await expect(new Student(page).room).toContainText("T(1)");
  await expect(tower.peg("3")).toHaveAccessibleName(/goal/);
  expect(requests.filter((url) => url.includes("learn"))).toEqual([expect.stringMatching(/dist\/hanoi-learn\.js$/)]);
});

test("a missing script is named, the game still works, and the tab tries again", async ({ embed, page, site }) => {
  const alone = site.add(readFileSync(`${ROOT}/dist/hanoi.js`), { extension: ".js" });
  const tower = await embed('<hanoi-tower panel="learn"></hanoi-tower>', `<script src="${alone}"></script>`);
  await expect(tower.alert).toContainText("hanoi-learn.js");
  await tower.tab("Play").click();
  await tower.drag("AC");
  await tower.expectTowers("3,2//1");
  await page.route("**/hanoi-learn.js", (route) => route.fulfill({ path: `${ROOT}/dist/hanoi-learn.js` }));
  await tower.tab("Learn").click();
  await expect(new Student(page).title).toHaveText("The rules");
});

test("a page that has lost its last script says so in Learn", async ({ page, site }) => {
  const [start] = readFileSync(`${ROOT}/dist/index.html`, "utf8")
    .split(/<script id="learn-script"/)
    .slice(-2);
  await page.goto(`${site.add(start)}?panel=learn`);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});

test("two elements keep their own progress, under a strict policy", async ({ embed, page }) => {
  const tag = (progress) => `<hanoi-tower panel="learn" progress="${progress}"></hanoi-tower>`;
  const policy = { "content-security-policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'" };
  await embed(tag(at("recursion", 0)) + tag(at("recursion", 2)), undefined, policy);
  await page.getByRole("button", { name: "Show me" }).last().click();
  await page.getByRole("button", { name: "Next" }).last().click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["The rules", "Use what you can already do"]);
});

test("Share makes a link, a tag and a file of one lesson, without the sharer's answers", async ({ open, page, site }, {
  outputDir,
}) => {
  await open(`disks=5&panel=learn&progress=${at("recursion", 4)}`);
  await shareButton(page, "Share").click();
  await page.getByRole("dialog").getByLabel("Lesson").selectOption("counting");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(link).toBe(site.page("panel=learn&panels=learn&lesson=counting"));
  let tags = await page.getByLabel("Script and tag").inputValue();
  for (const name of ["hanoi.js", "hanoi-learn.js"]) {
    const script = await downloaded(page, shareButton(page, `Download ${name}`));
    expect(script.equals(readFileSync(`${ROOT}/dist/${name}`))).toBe(true);
    tags = tags.replace(name, site.add(script, { extension: ".js" }));
  }
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/lesson.html`, await downloaded(page, shareButton(page, "Download HTML file")));

  for (const address of [link, site.add(hostPage(tags, "")), pathToFileURL(`${outputDir}/lesson.html`).href]) {
    await page.goto(address);
    const student = await new Student(page).ready();
    await expect(student.title).toHaveText("Collect data");
    await expect(student.room.getByRole("combobox")).toHaveCount(0);
    expect(await tabNames(student.tower)).toEqual(["Play", "Learn"]);
  }
});

test("a finished lesson is handed in with its answers, and handed out without them", async ({ open, page, site }) => {
  await open(`panel=learn&panels=learn&progress=${at("recursion", 18)}`);
  const student = await new Student(page).ready();
  await shareButton(page, "Share").click();
  const [result, link] = await Promise.all(
    ["Your result", "Link"].map((name) => page.getByLabel(name, { exact: true }).inputValue()),
  );
  expect(link).toBe(site.page("panel=learn&panels=learn&lesson=recursion"));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    shareButton(page, "Download SCORM 1.2 zip").click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(download.suggestedFilename()).toBe("hanoi-recursion-scorm.zip");
  expect(strFromU8(files["imsmanifest.xml"])).toContain("Why the recursion works");
  expect(strFromU8(files["index.html"])).toContain('<hanoi-tower panel="learn" panels="learn" lesson="recursion">');
  await page.goto(result);
  await expect(student.title).toHaveText("Your score: 100 of 100");
});

test("Share makes Build alone, and an iframe passes its score on", async ({ open, page, site }) => {
  await open(`progress=v1_build.${TEXTBOOK}.0`);
  await shareButton(page, "Share").click();
  await page.getByRole("dialog").getByLabel("Panel").selectOption("build");
  await page.getByLabel("Include my answers").check();
  const listen = "<script>scores = []; onmessage = ({ data }) => data.type && scores.push(data)</script>";
  await page.goto(site.add(hostPage(await page.getByLabel("Iframe").inputValue(), listen)));
  const tower = await new Tower(page, page.frameLocator("iframe")).ready();
  await tower.button("Run").click();
  const detail = { activity: "build", score: 100, finished: true };
  await expect.poll(() => page.evaluate(() => scores)).toEqual([{ type: "hanoi-score", detail }]);
  expect(await tabNames(tower)).toEqual(["Play", "Code"]);
});

test("the header and the buttons of a lesson fit a phone of 320 pixels", async ({ open, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const tower = await open(`progress=${at("recursion", 11)}`);
  const rows = async (...locators) =>
    new Set(await Promise.all(locators.map(async (each) => Math.round((await tower.centre(each)).y / 10)))).size;
  expect(await rows(tower.tab("Play"), tower.button("Puzzle"), shareButton(page, "Share"))).toBe(1);
  await tower.tab("Learn").click();
  for (const name of ["Back", "Show me", "Run", "Next"]) await expect(tower.button(name)).toBeInViewport({ ratio: 1 });
});
