// Takes chance and waiting out of a page, so that a busy machine sees the same screens as an idle one. The page's
// timers, frames and workers are heard only while a test lets it settle, and always in the same order.
// `installSteadiness` runs in the page before its own scripts, and leaves `window.steady` there.
export function installSteadiness({ draws = true, patience = 60_000 } = {}) {
  Math.random = () => 0.5;
  // One worker, so that no two can race.
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });

  /** A longer delay is a pause that a student sees, such as the computer's before its move. */
  const longestMoment = 130;
  /** A longer one only tidies up. */
  const longestPause = 3000;
  const [realNow, realTimeout] = [performance.now.bind(performance), setTimeout];
  const timers = new Map();
  let lastTimer = 0;
  let skipped = 0;
  performance.now = () => realNow() + skipped;
  window.setTimeout = (action, delay = 0) => {
    timers.set(++lastTimer, { action, delay });
    return lastTimer;
  };
  window.clearTimeout = (id) => void timers.delete(id);
  window.requestAnimationFrame = (action) => (draws ? setTimeout(() => action(performance.now()), 16) : 1);
  window.cancelAnimationFrame = clearTimeout;

  /** Runs the shortest timer, if it is at most that long. The clock jumps instead of waiting. */
  function runTimer(longest) {
    const [id, timer] = [...timers].toSorted(([, one], [, other]) => one.delay - other.delay)[0] ?? [];
    if (!timer || timer.delay > longest) return false;
    timers.delete(id);
    skipped += timer.delay;
    timer.action();
    return true;
  }

  const underWay = new Set();
  for (const [owner, name] of [[window, "fetch"], [Response.prototype, "blob"], [Response.prototype, "arrayBuffer"]]) {
    const start = owner[name];
    owner[name] = function (...given) {
      const download = start.apply(this, given).finally(() => underWay.delete(download));
      underWay.add(download);
      return download;
    };
  }

  const unheard = [];
  const overdue = new WeakSet();
  window.Worker = class extends Worker {
    addEventListener(type, listener) {
      super.addEventListener(type, (event) => {
        if (overdue.has(this)) return;
        if (!event.data?.report) underWay.delete(this);
        unheard.push({ worker: this, hear: () => listener(event) });
      });
    }

    postMessage(message) {
      super.postMessage(message);
      if (message.job) underWay.add(this);
    }

    terminate() {
      super.terminate();
      underWay.delete(this);
    }
  };

  /** A search that outlasts the patience is ended unheard, so the page goes on waiting for it. */
  async function finishWork() {
    const deadline = realNow() + patience;
    while (underWay.size > 0) {
      await new Promise((done) => realTimeout(done, 2));
      if (realNow() < deadline) continue;
      for (const worker of [...underWay].filter((each) => each instanceof Worker)) {
        overdue.add(worker);
        worker.terminate();
      }
    }
  }

  function hearWorkers() {
    const messages = unheard.splice(0).filter(({ worker }) => !overdue.has(worker));
    for (const { hear } of messages) hear();
    return messages.length > 0;
  }

  async function settle(longest) {
    do {
      // Whatever the browser has queued comes first.
      await scheduler.postTask(() => {}, { priority: "background" });
      await finishWork();
    } while (hearWorkers() || runTimer(longest));
  }

  window.steady = {
    /** Until the page has nothing to do but pause. */
    untilPause: () => settle(longestMoment),
    /** Through its pauses too: the computer has moved, and a replay is over. */
    untilStill: () => settle(longestPause),
  };
}
