// From pressing Test to the verdict on 200 small cases, once Python has loaded. The budget is a second.
import { launchChromium } from "../../web/tools/browsers.ts";
import { dist, serve } from "../../web/tools/serve.ts";

const table = `n = int(input())
wins = [0] * (n + 1)
for size in range(n + 1):
    wins[size] = int(any(k <= size and not wins[size - k] for k in (1, 3, 4)))
print(wins[n])`;

function timeTest() {
  const [start, status] = [performance.now(), document.querySelector("[role=status]")];
  document.querySelector("[data-act=check]").click();
  return new Promise((done, fail) => {
    const observer = new MutationObserver(() => {
      if (/fails|could not/.test(status.textContent)) fail(new Error(status.textContent));
      if (status.textContent.includes("passed 200")) done(performance.now() - start);
    });
    observer.observe(status, { childList: true, characterData: true, subtree: true });
  });
}

const { server, address } = await serve(dist);
const browser = await launchChromium(["--disable-3d-apis"]);
try {
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${address}#game=heaps&heaps=20&take=1,3,4&task=program&vary=n:1..200&code=${encodeURIComponent(table)}`);
  await page.locator(".cm-content").waitFor();
  const first = await page.evaluate(timeTest);
  const times = [];
  while (times.length < 5) times.push(await page.evaluate(timeTest));
  const median = times.toSorted((one, other) => one - other)[2];
  console.log(`The first test, with starting Python: ${first.toFixed(0)} ms. 200 small cases after it: ${median.toFixed(0)} ms`);
  if (median > 1000) process.exitCode = 1;
} finally {
  await browser.close();
  server.close();
}
