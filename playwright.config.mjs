import { defineConfig } from "@playwright/test";
import { CHROMIUM_ARGS, findChromium } from "./scripts/find-chromium.mjs";

export default defineConfig({
  testDir: "tests/browser",
  snapshotPathTemplate: "tests/data/released/{arg}{ext}",
  updateSnapshots: "none",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1200, height: 760 },
    actionTimeout: 10_000,
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGS },
  },
});
