// Write as a lecturer sets it: links, files, embedding, and a course system.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { DATA, SCORE, STATUS, test } from "./scorm-support.mjs";
import { dice } from "./seeded.mjs";
import { downloaded, expect, ROOT } from "./support.mjs";
import { RIGHT, Writer, withFirstCallWrong, writeQuery } from "./write-support.mjs";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const runtimesIn = (page) =>
  [...String(page).matchAll(/Symbol\.for\("hanoi-tower\.(python|javascript)"\)\]=\{/g)].map(([, name]) => name);

test("a download has a runtime only when Write is on offer, and its size is stated", async ({ open, page }) => {
  await open("disks=4");
  await button(page, "Share").click();
  const plain = await downloaded(page, button(page, "Download HTML file"));
  expect(runtimesIn(plain)).toEqual([]);
  expect(String(plain)).toContain('panels="recursion,moves,map,learn,build,check"');
  const megabytes = (statSync(`${ROOT}/dist/hanoi-python.js`).size / 1e6).toFixed(1);
  await page.getByRole("checkbox", { name: `adds Python, ${megabytes} MB` }).check();
  expect(runtimesIn(await downloaded(page, button(page, "Download HTML file")))).toEqual(["python"]);
});

test("a file of Write leaves the lecturer's program out, and runs with no other file", async ({ open, page }, info) => {
  await open(writeQuery({ program: RIGHT.python, goal: "B" }));
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Language").selectOption("javascript");
  await dialog.getByText("More choices").click();
  await dialog.getByLabel("Ask for a function").fill('tower({n}, "A", "C", "B")');
  await page.keyboard.press("Tab");
  await expect(dialog).toContainText(/It holds JavaScript for Write, which is 0\.\d MB/);
  const zip = unzipSync(await downloaded(page, button(page, "Download SCORM 1.2 zip")));
  expect(runtimesIn(strFromU8(zip["index.html"]))).toEqual(["javascript"]);
  const path = info.outputPath("task.html");
  writeFileSync(path, await downloaded(page, button(page, "Download HTML file")));

  await page.goto(pathToFileURL(path).href);
  const writer = await new Writer(page).ready();
  await expect(writer.editor).toHaveValue(/^function tower\(n, /);
  await writer.run(RIGHT.javascript);
  await expect(writer.verdict).toContainText("solves 3 disks from A to B");
  await button(page, "Share").click();
  const handedIn = await downloaded(page, button(page, "Download my result"));
  expect(runtimesIn(handedIn)).toEqual(["javascript"]);
  expect(String(handedIn)).toContain("tower(n - 1, a, c, b);");
});

test("a missing runtime is named, nothing is downloaded, and a later try finds it", async ({ open, page }) => {
  await page.route("**/hanoi-javascript.js", (route) => route.fulfill({ status: 404 }));
  const tower = await open(writeQuery({ code: "javascript", program: RIGHT.javascript }));
  const writer = await new Writer(page).ready();
  await writer.run();
  await expect(writer.alert).toContainText("needs hanoi-javascript.js");
  expect((await tower.events("error")).map(({ code }) => code)).toEqual(["no-runtime"]);
  await button(page, "Share").click();
  await button(page, "Download HTML file").click();
  await expect(page.getByRole("dialog")).toContainText("Nothing was made: Write needs hanoi-javascript.js");
  await button(page, "Close").click();
  await page.unrouteAll();
  await writer.run();
  await expect(writer.verdict).toContainText("the fewest possible");
});

test("a host's own program and call parameters stay its own", async ({ open, page }) => {
  const tower = await open("program=CS101&call=7");
  await tower.set({ panel: "write" });
  const writer = await new Writer(page).ready();
  await expect(writer.editor).toHaveValue(/^def hanoi/);
  await expect(page).toHaveURL(/\?program=CS101&call=7&.*panel=write/);
  await page.goto(`${page.url()}&fresh`);
  await expect(writer.editor).toHaveValue(/^def hanoi/);
  await expect(writer.alert).toHaveCount(0);
  await open("panel=write&call=hanoi");
  await expect(writer.alert).toContainText("The call option must be a call of a function");
});

test("it runs in a sandboxed frame on another site", async ({ page, site }) => {
  const address = site.page(writeQuery({ code: "javascript", program: RIGHT.javascript }));
  await page.goto(site.add(`<iframe sandbox="allow-scripts" width="1000" height="700" src="${address}"></iframe>`));
  const writer = await new Writer(page, page.frameLocator("iframe")).ready();
  await writer.run();
  await expect(writer.verdict).toContainText("the fewest possible");
});

const TASK = 'panel="write" panels="write" code="javascript"';

async function writerIn({ page, frame }) {
  const body = readFileSync(`${ROOT}/dist/hanoi-javascript.js`);
  await page.route("**/hanoi-javascript.js", (route) => route.fulfill({ body }));
  return new Writer(page, frame).ready();
}

test("a course records the best mark, and gives the program back", async ({ visit }) => {
  const first = await visit({ attributes: TASK });
  let writer = await writerIn(first);
  await expect(first.status).toContainText("Run your program");
  await writer.run(withFirstCallWrong(RIGHT.javascript));
  await expect.poll(first.grade).toEqual(["incomplete", "20"]);
  await writer.run(RIGHT.javascript);
  await expect.poll(first.grade).toEqual(["completed", "100"]);
  await writer.run("console.log('é & 汉', oops)");
  const stored = await first.leave();
  expect([stored[STATUS], stored[SCORE]]).toEqual(["completed", "100"]);
  writer = await writerIn(await visit({ attributes: TASK, stored }));
  await expect(writer.editor).toHaveValue("console.log('é & 汉', oops)");
});

test("a program that is held to another puzzle than was set earns nothing", async ({ visit }) => {
  const course = await visit({ attributes: TASK });
  const writer = await writerIn(course);
  await writer.tower.set({ start: "3,2/1/", goal: "3,2//1" });
  await writer.run('console.log("B -> C")');
  await expect(course.notice).toContainText("not the puzzle that was set");
  expect((await course.calls("LMSSetValue")).filter(([, name]) => name === SCORE)).toEqual([]);
  await writer.tower.set({ disks: "5", start: null, goal: null });
  await writer.run(RIGHT.javascript);
  await expect.poll(course.grade).toEqual(["completed", "100"]);
});

test("stored resume data opens", async ({ visit }) => {
  const stored = { [STATUS]: "incomplete", [DATA]: "v=1&best=20&language=python&source=KyjKzCvRUHJUeNQ2ScFZSZMLAA" };
  const writer = await writerIn(await visit({ attributes: TASK, stored }));
  await expect(writer.editor).toHaveValue('print("A → C")\n');
  await expect(writer.language).toHaveValue("python");
});

test("a program too long for the course gets a warning, outlasts a reload, and leaves the last that fitted", async ({
  visit,
}) => {
  const course = await visit({ attributes: TASK });
  const writer = await writerIn(course);
  const compressible = RIGHT.javascript.repeat(60);
  await writer.editor.fill(compressible);
  await expect.poll(async () => (await course.calls("LMSSetValue")).some(([, name]) => name === DATA)).toBe(true);
  await expect(course.notice).toHaveCount(0);
  const { below } = dice(1);
  const long = `${RIGHT.javascript}// ${Array.from({ length: 3000 }, () => below(1000)).join(" ")}`;
  await writer.editor.fill(long);
  await expect(course.notice).toContainText("too long for the course to keep");
  await course.reload();
  await expect(writer.editor).toHaveValue(long);
  const stored = await course.leave();
  await expect((await writerIn(await visit({ attributes: TASK, stored }))).editor).toHaveValue(compressible);
});
