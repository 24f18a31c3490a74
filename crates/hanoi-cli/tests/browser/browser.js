// Starts the browser whose kind is in `BROWSER`, "chrome" or "firefox", from `BROWSER_PATH`.

import assert from "node:assert/strict";
import { after } from "node:test";

import puppeteer from "puppeteer-core";

const { BROWSER, BROWSER_PATH } = process.env;
assert(BROWSER && BROWSER_PATH, "run these tests with .ci/lesson");

/** The system's settings. Firefox takes them only when it starts, so each has its own browser. */
const SETTINGS = {
  "light and still": {
    chrome: ["--force-prefers-reduced-motion"],
    firefox: { "ui.prefersReducedMotion": 1 },
  },
  "dark and moving": {
    chrome: ["--blink-settings=preferredColorScheme=0"],
    firefox: {
      "layout.css.prefers-color-scheme.content-override": 0,
      "ui.prefersReducedMotion": 0,
    },
  },
};

// Chromium must not call home, and its sandbox refuses to run as root.
const CHROME_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

const browsers = {};
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

/** A page in a fresh profile, which shares no storage with any other. */
export async function newPage(settings) {
  const { chrome, firefox } = SETTINGS[settings];
  browsers[settings] ??= await puppeteer.launch({
    browser: BROWSER,
    executablePath: BROWSER_PATH,
    args: BROWSER === "chrome" ? [...CHROME_FLAGS, ...chrome] : [],
    extraPrefsFirefox: firefox,
    // A busy machine can take longer than the usual 30 seconds to start a browser.
    timeout: 120_000,
  });
  const profile = await browsers[settings].createBrowserContext();
  return profile.newPage();
}
