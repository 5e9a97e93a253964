// Times the page in Chromium: loading, the engine in a worker, each feature's input and frames, and memory.
// Usage: node tests/bench/page.ts [load] [engine] [features] [slow] [software] [memory]
import { launchChromium } from "../../web/tools/browsers.ts";
import { resources } from "../../web/tools/resources.ts";
import { dist, serve } from "../../web/tools/serve.ts";
import { features } from "./page-features.ts";

const { server, address } = await serve(dist);
const median = (times) => times.toSorted((one, other) => one - other)[Math.floor(times.length / 2)] ?? 0;
const shown = (time) => time.toFixed(1).padStart(8);

/** Runs in the page: records how long each callback takes, and keeps what a worker needs. */
function instrument() {
  window.spent = { input: [], frame: [], other: [], task: [] };
  const timed = (kind, callback) =>
    function (...given) {
      const start = performance.now();
      callback.apply(this, given);
      spent[kind].push(performance.now() - start);
    };
  const { requestAnimationFrame: request, setTimeout: later, Worker: RealWorker } = window;
  const listen = EventTarget.prototype.addEventListener;
  window.requestAnimationFrame = (callback) => request(timed("frame", callback));
  window.setTimeout = (callback, delay) => later(timed("other", callback), delay);
  EventTarget.prototype.addEventListener = function (type, callback, options) {
    const kind = /^(pointer|click|key|wheel|input|change|focus|hashchange)/.test(type) ? "input" : "other";
    listen.call(this ?? window, type, typeof callback === "function" ? timed(kind, callback) : callback, options);
  };
  window.Worker = class extends RealWorker {
    constructor(url) {
      super(url);
      window.workerUrl = url;
    }
    postMessage(message) {
      window.engineModule ??= message.module;
      super.postMessage(message);
    }
  };
  // Only this sees the browser's own layout and painting, and only in tasks of 50 ms or more.
  const tasks = new PerformanceObserver((seen) => spent.task.push(...seen.getEntries().map((task) => task.duration)));
  tasks.observe({ type: "longtask" });
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    // The engine is the last to start, after the decoder that unpacks it.
    window.engineMemory = Object.values(instance.exports ?? {}).find((each) => each instanceof WebAssembly.Memory);
    return instance;
  };
}

async function withPage(flags, slowdown, work) {
  const browser = await launchChromium(flags);
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 }, locale: "en" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(instrument);
  await work(page, devtools);
  await browser.close();
}

async function timeLoading(slowdown) {
  await withPage([], slowdown, async (page, devtools) => {
    await devtools.send("Network.enable");
    await devtools.send("Network.setCacheDisabled", { cacheDisabled: true });
    const tenMegabits = { offline: false, latency: 20, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };
    await devtools.send("Network.emulateNetworkConditions", tenMegabits);
    const times = [];
    for (let round = 0; round < 5; round++) {
      await page.goto(`${address}?${round}#game=knight&at=6.7`);
      const drawn = await page.waitForFunction(() => document.querySelector("canvas")?.width > 300 && performance.now());
      times.push(await drawn.jsonValue());
    }
    console.log(`First board at 10 Mbit/s, CPU slowed ${slowdown}x, median of 5:${shown(median(times))} ms`);
  });
}

/** Runs in the page: each job's time in a worker of the page's own script, messages included. The first warms it up. */
async function runJobs([jobs, book]) {
  const books = new Map([["books/qubic", Uint8Array.from(book)]]);
  const worker = new Worker(workerUrl);
  worker.postMessage({ module: engineModule });
  const times = [];
  for (const job of jobs) {
    const start = performance.now();
    await new Promise((done) => {
      worker.onmessage = ({ data }) => data.done && done();
      worker.postMessage({ job, memory: 160 << 20, resources: books });
    });
    times.push(performance.now() - start);
  }
  worker.terminate();
  return times.slice(1);
}

const jobOf = (kind, request, seconds) => JSON.stringify({ kind, request: JSON.stringify(request), seconds });

function tesseractPositions() {
  let seed = 1;
  const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const name = (index) => [27, 9, 3, 1].map((size) => 1 + (Math.floor(index / size) % 3)).join(".");
  const starts = ["", ...[0, 1, 4, 13, 40].map(name)];
  // Four marks cannot have ended the game.
  const later = Array.from({ length: 94 }, () => [...new Set(Array.from({ length: 2 + random(3) }, () => name(random(81))))]);
  return [...starts, ...later].map((moves) =>
    jobOf("rate", { position: { link: `game=lines&board=3x3x3x3&play=${moves}` }, shard: { index: 0, count: 1 } }, 60),
  );
}

async function timeEngine() {
  await withPage([], 1, async (page) => {
    await page.goto(`${address}#game=lines&board=3x3x3&side=second`);
    await page.waitForFunction(() => window.engineModule);
    const tables = Array.from({ length: 9 }, (_, round) =>
      jobOf("solve", { link: `game=knight&board=1000x1000&blocked=1.${round + 1}` }, 1),
    );
    const perfect = 2;
    const book = [...new Map(resources()).get("books/qubic")];
    const qubic = ["", "1.1.1,2.2.2", "1.1.1,1.1.2"].map((moves) =>
      jobOf("move", { position: { link: `game=lines&board=4x4x4&play=${moves}` }, level: perfect, seed: 1 }, 0.75),
    );
    for (const [label, jobs] of [
      ["All moves on the tesseract", tesseractPositions()],
      ["The knight's 1000x1000 table", tables],
      ["Qubic, the first player's reply", qubic],
    ]) {
      const times = await page.evaluate(runJobs, [[jobOf("solve", { link: "game=lines" }, 1), ...jobs], book]);
      console.log(`${label.padEnd(34)} median${shown(median(times))} ms, worst${shown(Math.max(...times))} ms`);
    }
  });
}

async function timeFeatures(title, flags, slowdown) {
  console.log(`\n${title.padEnd(38)}    open   input   frame longest    task  (ms of the page's thread)`);
  await withPage(flags, slowdown, async (page) => {
    const takeTimes = async () => {
      await page.waitForTimeout(350 * Math.sqrt(slowdown));
      return page.evaluate(() => Object.fromEntries(Object.entries(spent).map(([kind, times]) => [kind, times.splice(0)])));
    };
    await page.goto(`${address}#game=king`);
    await page.waitForTimeout(1000);
    for (const [label, link, use] of features) {
      await takeTimes();
      await page.evaluate((hash) => (location.hash = hash), link);
      const { task: openingTasks, ...opening } = await takeTimes();
      await use(page);
      const { input, frame, other, task } = await takeTimes();
      const opened = Math.max(0, ...Object.values(opening).flat());
      const columns = [opened, Math.max(0, ...input), median(frame), Math.max(0, ...input, ...frame, ...other)];
      columns.push(Math.max(0, ...openingTasks, ...task));
      console.log(label.padEnd(38) + columns.map(shown).join(""));
    }
  });
}

async function measureMemory() {
  await withPage([], 1, async (page, devtools) => {
    await page.goto(`${address}#game=lines&board=3x3x3`);
    await page.locator("canvas").waitFor();
    console.log();
    for (const games of [20, 200]) {
      await page.evaluate(async (count) => {
        for (let played = 0; played < count; await new Promise((next) => setTimeout(next, 2))) {
          const free = document.querySelectorAll('[aria-label$="empty"]');
          const rematch = document.querySelector("[data-act=rematch]");
          played += rematch ? 1 : 0;
          (rematch ?? free[Math.floor(Math.random() * free.length)]).click();
        }
        for (const times of Object.values(spent)) times.length = 0;
      }, games);
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      const { nodes } = await devtools.send("Memory.getDOMCounters");
      const engine = await page.evaluate(() => engineMemory.buffer.byteLength);
      const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
      console.log(`After ${games} more games: engine ${megabytes(engine)}, script ${megabytes(usedSize)}, ${nodes} nodes`);
    }
  });
}

const parts = {
  load: async () => {
    await timeLoading(1);
    await timeLoading(4);
  },
  engine: timeEngine,
  features: () => timeFeatures("With WebGL", [], 1),
  slow: () => timeFeatures("With WebGL, CPU slowed 4x", [], 4),
  software: () => timeFeatures("Without WebGL", ["--disable-3d-apis"], 1),
  memory: measureMemory,
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
server.close();
