// Firefox and WebKit over plain WebDriver: Playwright drives only its own builds of those two.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "./support.mjs";

export const ENGINES = {
  Firefox: () => ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }],
  "WebKit @webkit": () => {
    const binary = realpathSync(
      execSync("ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser | tail -n 1", { encoding: "utf8" }).trim(),
    );
    return ["WebKitWebDriver", { "webkitgtk:browserOptions": { binary, args: ["--automation"] } }];
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function withBrowser([driverName, capabilities], use) {
  const port = await freePort();
  const driver = spawn(driverName, [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  const headers = { "content-type": "application/json" };
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("/status")).toPass();
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: capabilities } });
    await use((path, body) => send(`/session/${sessionId}${path}`, body)).finally(() =>
      send(`/session/${sessionId}`, undefined, "DELETE"),
    );
  } finally {
    driver.kill();
  }
}
