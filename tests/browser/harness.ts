// One server and one Chromium for a test file, and a fresh page for each test.
import assert from "node:assert/strict";
import { after } from "node:test";
import { launchChromium } from "../../web/tools/browsers.ts";
import { dist, serve } from "../../web/tools/serve.ts";

/** For tests that do not look at the drawing. It spares a machine with no graphics card the emulation of one. */
export const withoutWebGl = ["--disable-3d-apis"];

/** Runs in the page. All is laid out, drawn by the engine and open to taps, but the browser makes no pixels of it. */
function skipPainting() {
  addEventListener("DOMContentLoaded", () => (document.documentElement.style.opacity = "0"));
}

/** For tests that take no screenshots. */
export const unpainted = { paints: false };

export async function startSite(flags = [], defaults = { paints: true }) {
  const { server, address } = await serve(dist);
  const browser = await launchChromium(flags);
  after(async () => {
    await browser.close();
    server.close();
  });

  /** The test fails if the page throws. `prepare` runs before the page loads. */
  async function openAddress(test, url, { prepare = undefined, allowErrors = false, paints = defaults.paints, ...options } = {}) {
    const context = await browser.newContext({ locale: "en", viewport: { width: 1100, height: 720 }, ...options });
    const page = await context.newPage();
    const errors = [];
    page.setDefaultTimeout(30000);
    page.on("pageerror", (error) => errors.push(error.message));
    test.after(async () => {
      await context.close();
      if (!allowErrors) assert.deepEqual(errors, []);
    });
    if (!paints) await page.addInitScript(skipPainting);
    await prepare?.(page);
    await page.goto(url);
    return page;
  }

  async function open(test, link, options = {}) {
    const page = await openAddress(test, `${address}#${link}`, options);
    await page.locator("#app").waitFor();
    return page;
  }

  return { address, browser, open, openAddress };
}

// Each of these takes a page or a frame.

export const cell = (page, name) => page.locator(`[role=gridcell][data-cell="${name}"]`);
export const control = (page, id) => page.locator(`[data-act="${id}"], [data-spot="${id}"]`);
export const status = (page) => page.getByRole("status");
export const waitForStatus = (page, text) => status(page).filter({ hasText: text }).waitFor();

/** Waits for the editor, which takes the place of the plain field. */
export async function ruleEditor(page) {
  const field = page.locator(".cm-content");
  await field.waitFor();
  return { field, text: async () => (await field.locator(".cm-line").allTextContents()).join("\n") };
}

export async function keyOf(page, key) {
  return new URLSearchParams((await page.evaluate(() => location.hash)).slice(1)).get(key);
}

export const unfoldLessons = (page) => page.locator("[data-widget=home-lessons] > summary").click();

export async function clickCells(page, ...names) {
  for (const name of names) await cell(page, name).click();
}

/** The colours that a screenshot of the element really has, as "#rrggbb" with their counts of pixels. */
export async function coloursOf(locator) {
  const page = locator.page();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const picture = (await locator.screenshot()).toString("base64");
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const counts = new Map();
    const { data } = context.getImageData(0, 0, image.width, image.height);
    for (let at = 0; at < data.length; at += 4) {
      const colour = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
      counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
    return Object.fromEntries([...counts].map(([colour, count]) => [`#${colour.toString(16).padStart(6, "0")}`, count]));
  }, picture);
}

export async function assertShows(locator, colour, pixels = 20) {
  const found = (await coloursOf(locator))[colour] ?? 0;
  assert.ok(found >= pixels, `${locator} has ${found} pixels of ${colour}`);
}
