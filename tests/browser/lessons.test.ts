import assert from "node:assert/strict";
import { test } from "node:test";
import { finger, keyboard } from "./hands.ts";
import { startSite, unpainted, withoutWebGl } from "./harness.ts";
import { doStep, lessons } from "./student.ts";

const { open } = await startSite(withoutWebGl, unpainted);

for (const [device, locale, options] of [
  [finger, "sk", { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true }],
  [keyboard, "cs", {}],
]) {
  test(`every lesson can be finished by ${device.name} alone`, async (t) => {
    const page = await open(t, "lesson=1", { locale, reducedMotion: "reduce", ...options });
    const hand = device(page);
    // python.test.ts has the only tests that start Python.
    const steps = lessons.filter(({ name }) => name !== "programs").flatMap((lesson) => lesson.steps);
    for (const step of steps) {
      await page.getByText(step.text[locale]).waitFor();
      await doStep(page, hand, step);
      await page.getByText(step.then[locale]).waitFor();
      if (step === steps.at(-1)) break;
      // The way on has to come into view by itself.
      await page.waitForFunction(() => document.querySelector("a.primary").getBoundingClientRect().bottom <= innerHeight);
      const extra = page.locator('[data-widget="to-extra"]');
      await hand.press((await extra.count()) ? extra : page.locator("a.primary"));
    }
    const saved = await page.evaluate(() => Object.entries(localStorage).filter(([key, value]) => value === "done" && !key.includes("edition:")).length);
    assert.equal(saved, steps.length);
  });
}
