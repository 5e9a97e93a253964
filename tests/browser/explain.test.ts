import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { markdownToHtml } from "../../web/tools/files.ts";
import { finger } from "./hands.ts";
import { control, startSite, unpainted, withoutWebGl } from "./harness.ts";

const site = await startSite(withoutWebGl, unpainted);
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const title = String.raw`<i>a</i> *b* $5 \(c\) [d](e) {.f}`;
const text = "n = 10\nmove take for k in 1..2: n -= k\nrequire n >= 0";

test("on a phone, an author has a game explained, and saves Markdown in which the title stays text", async (t) => {
  const keys = `game=custom&text=${encodeURIComponent(text)}&title=${encodeURIComponent(title)}`;
  const page = await site.open(t, `${keys}&show=editor&lang=sk`, phone);
  const { press } = finger(page);
  await press(page.getByRole("link", { name: "Vysvetliť" }));
  await page.locator("[data-widget=article]").getByText("Tým je tvrdenie dokázané").waitFor();
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  await press(page.getByText("Skopírovať alebo stiahnuť"));
  const files = [];
  page.on("download", (file) => files.push(file));
  const lastFile = page.waitForEvent("download", () => files.length === 5);
  await control(page, "save-draft").tap();
  await lastFile;
  const markdown = readFileSync(await files.find((file) => file.suggestedFilename() === "solution.md").path(), "utf8");
  await page.getByRole("button", { name: "Kopírovať" }).tap();
  await page.locator(".snippet > button.done").waitFor();

  const { heading, figures } = await page.evaluate((html) => {
    const article = new DOMParser().parseFromString(html, "text/html");
    const images = [...article.querySelectorAll("a.vidlicka > img")];
    return { heading: article.querySelector("h1").textContent, figures: images.map((image) => image.getAttribute("src")) };
  }, markdownToHtml(markdown, ["attr_list", "md_in_html"]));
  assert.equal(heading, `${title}: vzorové riešenie`);
  assert.deepEqual(["solution.md", ...figures].toSorted(), files.map((file) => file.suggestedFilename()).toSorted());
});
