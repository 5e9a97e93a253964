import assert from "node:assert/strict";
import { test } from "node:test";
import { launchFirefox } from "../../web/tools/browsers.ts";
import { dist, serve } from "../../web/tools/serve.ts";

test("a whole game on the cube in Firefox", async (t) => {
  const { server, address } = await serve(dist);
  const browser = await launchFirefox();
  t.after(async () => {
    await browser.close();
    server.close();
  });
  const page = await browser.newPage();
  await page.goto(`${address}#game=lines&board=3x3x3&show=values&lang=en`);
  for (const moves of ["4 moves", "3 moves", "2 moves", "1 move"]) {
    await (await page.waitForSelector(`[role=gridcell][aria-label*="this move wins in ${moves}"]`)).click();
  }
  await page.waitForFunction(() => document.querySelector("[role=status]").textContent.startsWith("You win!"));

  const picture = await (await page.$('[data-cell="2.2.2"]')).screenshot({ encoding: "base64" });
  const noughtPixels = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
    return pixels.filter((pixel) => pixel === 0xff707a0b).length;
  }, picture);
  assert.ok(noughtPixels > 50, `${noughtPixels} pixels of the O`);
});
