import { strFromU8, unzipSync } from "fflate";
import { downloaded, expect, hostPage, SHORTEST_3, Tower, test } from "./support.mjs";

async function makePackage(open, page, query, controls = "hand") {
  await open(query);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("dialog").getByLabel("Controls").selectOption(controls);
  const files = unzipSync(await downloaded(page, page.getByRole("button", { name: "Download SCORM 1.2 zip" })));
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** Launches the package two frames below scorm-again's API, with what an earlier visit stored. */
async function launch(page, site, files, stored = {}) {
  const middle = site.add(
    `<iframe src="${site.add(files["index.html"])}?controls=full" width="1000" height="640"></iframe>`,
  );
  const course = `<script>
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(${JSON.stringify(stored)}, "cmi");
      window.calls = [];
      for (const name of ["LMSSetValue", "LMSCommit", "LMSFinish"]) {
        const call = API[name].bind(API);
        API[name] = (...values) => calls[calls.push([name, ...values, call(...values)]) - 1].at(-1);
      }
    </script><iframe src="${middle}" width="1100" height="680"></iframe>`;
  await page.goto(site.add(hostPage(course, '<script src="/node_modules/scorm-again/dist/scorm12.js"></script>')));
  const frame = page.frameLocator("iframe").frameLocator("iframe");
  const cmi = () =>
    page.evaluate(() => ({
      status: API.cmi.core.lesson_status,
      score: API.cmi.core.score.raw,
      data: API.cmi.suspend_data,
    }));
  const leave = async () => {
    await page.locator("iframe").evaluate((element) => element.remove());
    const calls = await page.evaluate(() => window.calls);
    expect(calls.filter((call) => call.at(-1) !== "true")).toEqual([]);
    // scorm-again allows more than the standard does.
    expect(calls.filter(([, name, value]) => name === "cmi.suspend_data" && value.length > 4096)).toEqual([]);
    expect(calls.at(-1)[0]).toBe("LMSFinish");
    const { status, score, data } = await cmi();
    return { suspend_data: data, core: { lesson_status: status, score: { raw: score } } };
  };
  return { tower: await new Tower(page, frame).ready(), frame, cmi, leave };
}

test("the zip has its manifest at the root, and its page runs with no course system", async ({ open, page, site }) => {
  const files = await makePackage(open, page, "disks=4");
  const launched = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, "application/xml");
    return [
      manifest.querySelector("parsererror"),
      manifest.querySelector("schemaversion").textContent,
      manifest.querySelector("resource").getAttribute("href"),
    ];
  }, files["imsmanifest.xml"]);
  expect([launched, Object.keys(files)]).toEqual([
    [null, "1.2", "index.html"],
    ["imsmanifest.xml", "index.html"],
  ]);
  // A sandbox makes every parent throw.
  await page.goto(
    site.add(
      `<iframe sandbox="allow-scripts" src="${site.add(files["index.html"])}" width="900" height="600"></iframe>`,
    ),
  );
  const tower = await new Tower(page, page.frameLocator("iframe")).ready();
  await tower.drag("AB");
  await tower.expectTowers("4,3,2/1/");
});

test("it starts incomplete, saves as play goes on, resumes, and keeps the best unaided score", async ({
  open,
  page,
  site,
}) => {
  const files = await makePackage(open, page, "move=2");
  const first = await launch(page, site, files);
  expect(await first.cmi()).toMatchObject({ status: "incomplete", score: "" });
  await expect(first.tower.button("Hint")).toHaveCount(0);
  await first.tower.drag("AB BA AB");
  await expect.poll(first.cmi).toMatchObject({ data: "v=1&disks=3&played=AB.BA.AB" });

  const second = await launch(page, site, files, await first.leave());
  await second.tower.expectTowers("3,2/1/");
  await second.tower.keys(`BC${SHORTEST_3.slice(2)}`);
  await expect.poll(second.cmi).toMatchObject({ status: "completed", score: "70" });

  const third = await launch(page, site, files, await second.leave());
  for (const [detour, score] of [
    ["AB BA ".repeat(4), "70"],
    ["", "100"],
  ]) {
    await third.tower.button("Reset").click();
    await third.tower.keys(detour + SHORTEST_3);
    await expect.poll(third.cmi).toMatchObject({ status: "completed", score });
  }
  await third.leave();
});

test("an assisted solve earns nothing, also after a resume", async ({ open, page, site }) => {
  const files = await makePackage(open, page, "");
  const first = await launch(page, site, files);
  await first.tower.call("next_move");
  const second = await launch(page, site, files, await first.leave());
  await second.tower.keys(SHORTEST_3.slice(3));
  await expect(second.tower.status).toHaveText(/Solved/);
  expect((await second.leave()).core).toEqual({ lesson_status: "incomplete", score: { raw: "" } });
});

test("a record too long to store keeps its position and its count, so the score stays right", async ({
  open,
  page,
  site,
}) => {
  const files = await makePackage(open, page, "disks=11");
  const playOn = (tower, from, to) =>
    tower.element.evaluate(
      (element, [start, end]) => {
        const moves = Array.from({ length: 200 }, (_, turn) => (turn % 2 ? [1, 0] : [0, 1]));
        const hanoi = (n, source, target, spare) => {
          if (n === 0) return;
          hanoi(n - 1, source, spare, target);
          moves.push([source, target]);
          hanoi(n - 1, spare, target, source);
        };
        hanoi(11, 0, 2, 1);
        for (const move of moves.slice(start, end)) element.play(...move);
      },
      [from, to],
    );
  const first = await launch(page, site, files);
  await playOn(first.tower, 0, 1500);
  const position = await first.tower.towers();
  const second = await launch(page, site, files, await first.leave());
  expect(await second.tower.towers()).toEqual(position);
  await expect(second.frame.getByRole("alert")).toContainText("1,500 moves");
  await playOn(second.tower, 1500);
  // 2,047 of 2,247.
  await expect.poll(second.cmi).toMatchObject({ status: "completed", score: "91" });
  await second.frame.getByRole("button", { name: "Start over" }).click();
  await expect.poll(second.cmi).toMatchObject({ data: "v=1&disks=11&best=91" });
  await second.leave();
});

// Every release must resume these as they are.
for (const [data, towers, score] of [
  ["v=1&disks=3&played=AC.AB.CB.AC.BA.BC.AC&move=6", "1//3,2", "100"],
  ["v=1&disks=3&start=1//3,2&earlier=13", "1//3,2", "50"],
  ["v=1&disks=3&start=1//3,2&earlier=13&best=70", "1//3,2", "70"],
]) {
  test(`stored data ${data} resumes`, async ({ open, page, site }) => {
    const { tower, cmi } = await launch(page, site, await makePackage(open, page, ""), { suspend_data: data });
    await tower.expectTowers(towers);
    await tower.keys("AC");
    await expect.poll(cmi).toMatchObject({ score, data: expect.stringContaining(`&best=${score}`) });
  });
}

test("it finds the API through the opener, and plays on if the API throws", async ({ open, page, site }) => {
  const address = site.add((await makePackage(open, page, ""))["index.html"]);
  await page.goto(
    site.add(
      `<script>API = { LMSInitialize: () => "true", LMSGetValue: () => "", LMSSetValue() { throw new Error("down"); } }</script>`,
    ),
  );
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate((url) => void window.open(url), address),
  ]);
  await expect(popup.getByRole("alert")).toContainText("did not accept your progress");
  const tower = await new Tower(popup).ready();
  await tower.keys("AC");
  await tower.expectTowers("3,2//1");
});

test("another puzzle earns nothing, says so, and leads back to the one that was set", async ({ open, page, site }) => {
  const files = await makePackage(open, page, "disks=2&move=3", "full");
  const first = await launch(page, site, files);
  await first.tower.button("Fewer disks").click();
  await first.tower.keys("AC");
  const stored = await first.leave();
  expect(stored.core).toEqual({ lesson_status: "incomplete", score: { raw: "" } });
  const { tower, frame, cmi } = await launch(page, site, files, stored);
  await expect(frame.getByRole("alert")).toContainText("not the puzzle that was set");
  await frame.getByRole("button", { name: "Start over" }).click();
  await tower.keys("AB AC BC");
  await expect.poll(cmi).toMatchObject({ status: "completed", score: "100" });
});
