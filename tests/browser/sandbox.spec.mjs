// The sandbox in all three engines. Every request here is aimed at a server of the test's own.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { expect, hostPage, ROOT, SCRIPT, test } from "./support.mjs";
import { ENGINES, withBrowser } from "./webdriver.mjs";
import { RIGHT, runnerScript } from "./write-support.mjs";

/** The policy that the docs ask a strict site for. */
const DOCUMENTED = /^script-src .*$/m.exec(readFileSync(`${ROOT}/docs/writing.md`, "utf8"))[0];

async function startListener() {
  const heard = new Set();
  const server = createServer((request, response) => {
    heard.add(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end();
  });
  server.on("upgrade", (request, socket) => heard.add(request.url) && socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { heard, host: `127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}

/** Runs in a worker. It tries each way out, and answers with what it could see of the page's storage. */
function probe(base) {
  self.onmessage = async ({ ports: [port] }) => {
    const settled = (target) =>
      new Promise((done) => Object.assign(target, { onerror: done, onload: done, onopen: done }));
    const request = new XMLHttpRequest();
    const ways = [
      () => fetch(`http://${base}/fetch`, { mode: "no-cors" }),
      () => importScripts(`http://${base}/importScripts`),
      () => import(`http://${base}/import`),
      () => settled(new WebSocket(`ws://${base}/socket`)),
      () => {
        request.open("GET", `http://${base}/xhr`, false);
        request.send();
      },
    ];
    await Promise.allSettled(ways.map(async (way) => way()));
    const seen = await (async () => (await indexedDB.databases()).map(({ name }) => name))().catch(() => []);
    port.postMessage({ origin, seen });
  };
}

/** Runs in the page. */
async function probeWithAndWithoutSandbox(script, host) {
  await new Promise((done) => {
    indexedDB.open("marks").onsuccess = done;
  });
  const answer = (name, start) =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => done(data);
      start(`(${script})("${host}/${name}")`, port2);
    });
  const sandbox = await Sandbox.shared();
  const inside = await answer("inside", (text, port) => sandbox.startWorker(text, [port]));
  const control = await answer("control", (text, port) =>
    new Worker(URL.createObjectURL(new Blob([text]))).postMessage(0, [port]),
  );
  return { inside, control };
}

/** Runs in the page. */
async function runAll(programs) {
  const outcomes = [];
  for (const [language, source] of programs) {
    const running = document.querySelector("hanoi-tower").run(source, { language, input: "3" });
    outcomes.push(
      await running.then(
        ({ error, report }) => error?.kind ?? report.verdict,
        ({ code, message }) => `${code}: ${message}`,
      ),
    );
  }
  return outcomes;
}

async function checkEngine(site, { go, call }) {
  const listener = await startListener();
  try {
    await go(site.add(hostPage("", await runnerScript(site))));
    expect(await call(probeWithAndWithoutSandbox, String(probe), listener.host)).toEqual({
      inside: { origin: "null", seen: [] },
      control: { origin: site.origin, seen: ["marks"] },
    });
    const ways = ["fetch", "import", "importScripts", "socket", "xhr"];
    expect([...listener.heard].sort()).toEqual(ways.map((way) => `/control/${way}`));
  } finally {
    listener.close();
  }

  const [python, javascript] = Object.entries(RIGHT);
  await go(pathToFileURL(`${ROOT}/dist/index.html`).href);
  const runaways = [python, javascript].map(([language, source]) => [language, source.replace("n > 0", "n != 9")]);
  expect(await call(runAll, [...runaways, ["python", "while True: pass"], python, javascript])).toEqual([
    ...["recursion", "recursion", "time"],
    ...["optimal", "optimal"],
  ]);

  const underPolicy = async (policy) => {
    const headers = { "content-security-policy": `default-src 'self'; ${policy}` };
    await go(site.add(hostPage("<hanoi-tower></hanoi-tower>", SCRIPT), { headers }));
    return (await call(runAll, [javascript]))[0];
  };
  expect(await underPolicy(DOCUMENTED)).toBe("optimal");
  const [hash] = /'sha256-.*?'/.exec(DOCUMENTED);
  for (const lack of [hash, " blob:"]) {
    const refusal = await underPolicy(DOCUMENTED.replace(lack, ""));
    expect(refusal, `without ${lack}`).toMatch(/^no-runtime: Nothing was run.*blob: to worker-src/);
    expect(refusal).toContain(hash);
  }
}

const TITLE = "a program reaches neither the network nor the page's storage, and a policy is obeyed or named";

test(`${TITLE} in Chromium`, async ({ site, context }) => {
  test.setTimeout(180_000);
  // The usual page fails a test for any error, and a refused worker is one.
  const page = await context.newPage();
  await checkEngine(site, {
    go: (address) => page.goto(address),
    call: (action, ...values) => page.evaluate(`(${action})(...${JSON.stringify(values)})`),
  });
});

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${TITLE} in ${name}`, async ({ site }) => {
    test.setTimeout(240_000);
    await withBrowser(launch(), async (command) => {
      await command("/timeouts", { script: 120_000 });
      await checkEngine(site, {
        go: (url) => command("/url", { url }),
        call: (action, ...args) => command("/execute/sync", { script: `return (${action})(...arguments)`, args }),
      });
    });
  });
}
