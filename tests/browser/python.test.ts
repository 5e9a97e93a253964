// Starting Python is dear, so each browser does it once: in an embed, with the documented policy on both sites.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchFirefox } from "../../web/tools/browsers.ts";
import { dist } from "../../web/tools/serve.ts";
import { WebKit } from "../../web/tools/webkit.ts";
import { control, ruleEditor, startSite, waitForStatus, withoutWebGl } from "./harness.ts";
import { documentedPolicy, hostPage, linkTo, reach, serveFolder } from "./hosts.ts";

const { openAddress } = await startSite(withoutWebGl);
const sticks = "game=heaps&heaps=20&take=1,3,4&task=program&lang=en";
const right = "n = int(input())\nprint(int(n % 7 not in [0, 2]))";
/** It throws when its run is over, which must not fail the next one. */
const lateError = "import js; js.setTimeout(js.JSON.parse, 0)";

/** It tries each way out to the app's own server, which the app's policy would allow, and prints what it could do. */
const probe = (address) => `
import js
from pyodide.ffi import to_js
spy = "${address}spy"
def request():
    call = js.XMLHttpRequest.new()
    call.open("GET", spy, False)
    call.send()
def storage():
    js.indexedDB.open("spy")
def nested():
    js.Worker.new("data:text/javascript," + js.encodeURIComponent(f"fetch('{spy}')"))
def fetch():
    js.WorkerGlobalScope.prototype.fetch.call(js.self, spy, to_js({"mode": "no-cors"}, dict_converter=js.Object.fromEntries))
def socket():
    js.WebSocket.new(spy.replace("http", "ws"))
def events():
    js.EventSource.new(spy)
allowed = []
for way in [request, storage, nested, fetch, socket, events]:
    try:
        way()
        if way in [request, storage, nested]:
            allowed.append(way.__name__)
    except Exception:
        pass
print("origin", js.self.origin, "allowed", allowed, "page", hasattr(js, "document"))
`;

async function startSites(t) {
  const site = await serveFolder(t, dist, { "content-security-policy": documentedPolicy(0), "last-modified": new Date(0).toUTCString() });
  const headers = { "content-security-policy": documentedPolicy(1).replaceAll("https://example.org", site.address) };
  const board = linkTo(site.address, `${sticks}&code=${encodeURIComponent(probe(site.address))}`);
  const host = await hostPage(t, `${board}<script src="${site.address}embed.js"></script>`, { headers });
  return { site, host };
}

const asked = (site, name) => site.requests.filter((path) => path.includes(name));

/** `board` has `evaluate` and `waitForText`, inside the embed. */
async function checkSandbox(site, board) {
  const press = () => board.evaluate(() => document.querySelector("[data-act=check]").click());
  const openWith = async (code) => {
    await board.evaluate((link) => void (location.hash = link), `${sticks}&code=${encodeURIComponent(code)}`);
    await board.waitForText("[role=status]", /Press Test/);
  };
  await board.waitForText("[role=status]", /Press Test/);
  assert.deepEqual(asked(site, "python"), []);

  await press();
  await board.waitForText("[role=status]", /fails|could not/);
  await board.waitForText("[data-widget=failure]", /origin null allowed \[\] page False/);
  await openWith(`${lateError}\n${right}`);
  await press();
  await board.waitForText("[role=status]", /passed 200 tests/);
  assert.deepEqual(asked(site, "spy"), []);
  await board.evaluate(() => fetch("spy").then(() => {}));
  assert.equal(asked(site, "spy").length, 1);
}

function boardIn(frame) {
  const textOf = (selector) => frame.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? "", selector);
  return {
    evaluate: (work, value) => frame.evaluate(work, value),
    async waitForText(selector, wanted) {
      for (const end = Date.now() + 40_000; !wanted.test(await textOf(selector)); await sleep(50)) {
        if (Date.now() > end) assert.fail(`${selector} never said ${wanted}. The page says: ${await textOf("#app")}`);
      }
    },
  };
}

test("in Chromium a program is shut in, and is typed, mended, stopped and played against", async (t) => {
  const { site, host } = await startSites(t);
  // The probe's requests are refused, which the sandbox reports as errors.
  const page = await openAddress(t, host.address, { allowErrors: true });
  const frame = await reach(page);
  await checkSandbox(site, boardIn(frame));

  const testProgram = async (code) => {
    await (await ruleEditor(frame)).field.fill(code);
    await control(frame, "check").click();
  };
  await testProgram("import sys\nn = int(sys.stdin.buffer.read())\nprint(nn)");
  await waitForStatus(frame, "NameError: name 'nn' is not defined");
  assert.equal(await frame.locator(".cm-line.wrong").textContent(), "print(nn)");
  await testProgram("n = int(open(0).read())\nprint(1)\nexit()");
  await waitForStatus(frame, "Test 2 of 200 fails. The answer is wrong.");
  await testProgram("while True: print(1)");
  await waitForStatus(frame, "printed more than 100 kB");
  await testProgram("n = 1\nwhile n: pass");
  await waitForStatus(frame, "stopped after 4 s");
  assert.equal(await frame.locator(".cm-line.wrong").textContent(), "while n: pass");

  await frame.evaluate((link) => (location.hash = link), `${sticks}&ask=move&code=print(3)`);
  await control(frame, "play-program").click();
  await waitForStatus(frame, /20.→.17/);
  assert.equal(asked(site, "wasm").length, 1);
});

test("in Firefox a program is shut in", async (t) => {
  const { site, host } = await startSites(t);
  const browser = await launchFirefox();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(host.address);
  const frame = await (await page.waitForSelector(".vidlicka-live iframe")).contentFrame();
  await checkSandbox(site, boardIn(frame));
});

test("in WebKit a program is shut in", { skip: process.platform !== "linux" && "WebKitGTK runs on Linux only" }, async (t) => {
  const { site, host } = await startSites(t);
  const browser = await WebKit.launch({ composites: false });
  t.after(() => browser.close());
  await browser.goto(host.address);
  await browser.enterFrame(".vidlicka-live iframe");
  await checkSandbox(site, browser);
});

test("the one file says that it has no Python", async (t) => {
  await waitForStatus(await openAddress(t, `file://${dist}/vidlicka.html#${sticks}`), "has no Python");
});
