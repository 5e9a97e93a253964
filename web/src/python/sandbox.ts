// A Python with no origin, no storage and no network. A program may come in a stranger's link, so nothing that
// comes out of it is trusted.
import { type Outcome, type Parts, type Run, runEnds } from "./messages.ts";

// The worker inherits this. It begins from a data: address, since Chromium starts none from a blob: with no origin.
const policy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src data:";

/** The frame's whole script. The program never runs here, where it could navigate. */
function startWorker({ data, ports: [toWorker, ofErrors] }: MessageEvent<Parts>): void {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([data["worker.js"]], { type: "text/javascript" }));
  reader.addEventListener("load", () => {
    try {
      const worker = new Worker(String(reader.result), { type: "module" });
      worker.addEventListener("error", () => ofErrors?.postMessage(null));
      worker.postMessage(data, [toWorker as MessagePort]);
    } catch {
      ofErrors?.postMessage(null);
    }
  });
}

const secondsToStart = 120;
/** For a program that does not heed its interrupt. */
const secondsOfGrace = 2;
const silence = Symbol();

function checked(answer: unknown, { mostOutput }: Run): Outcome | undefined {
  const { event, output, error, line } = (answer ?? {}) as Outcome;
  if (!runEnds.includes(event) || typeof output !== "string" || typeof error !== "string") return undefined;
  // Half of a character would make no JSON.
  const cut = (text: string): string => text.slice(0, mostOutput).toWellFormed();
  return { event, output: cut(output), error: cut(error), line: typeof line === "number" ? line | 0 : 0 };
}

export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #channel = new MessageChannel();
  readonly #startErrors = new MessageChannel();
  #awaiting: ((answer: unknown) => void) | undefined;

  static async start(parts: Parts): Promise<Sandbox> {
    const sandbox = new Sandbox(parts);
    const answer = await sandbox.#answer(secondsToStart);
    // A later error is something that a program left behind. It ends no worker, and is not the next run's fault.
    sandbox.#startErrors.port1.close();
    if (answer === "ready") return sandbox;
    sandbox.close();
    throw new Error("Python did not start");
  }

  private constructor(parts: Parts) {
    for (const { port1 } of [this.#channel, this.#startErrors]) {
      // Whatever speaks unasked is a program that has broken out of the harness.
      port1.addEventListener("message", ({ data }) => (this.#awaiting ? this.#awaiting(data) : this.close()));
      port1.start();
    }
    const frame = this.#frame;
    frame.hidden = true;
    frame.setAttribute("sandbox", "allow-scripts");
    const script = `addEventListener("message", (event) => event.source === parent && (${startWorker})(event))`;
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${script}</script>`;
    const hand = (): void => frame.contentWindow?.postMessage(parts, "*", [this.#channel.port2, this.#startErrors.port2]);
    frame.addEventListener("load", hand, { once: true });
    document.body.append(frame);
  }

  get isOpen(): boolean {
    return this.#frame.isConnected;
  }

  /** Removing the frame ends its worker, whatever that is doing. */
  close(): void {
    this.#channel.port1.close();
    this.#frame.remove();
    this.#awaiting?.(null);
  }

  async run(run: Run): Promise<Outcome> {
    this.#channel.port1.postMessage(run);
    const answer = await this.#answer(run.seconds + secondsOfGrace);
    const outcome = checked(answer, run);
    if (outcome) return outcome;
    this.close();
    return { event: answer === silence ? "timed-out" : "crashed", output: "", error: "", line: 0 };
  }

  #answer(seconds: number): Promise<unknown> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#awaiting?.(silence), seconds * 1000);
      this.#awaiting = (answer): void => {
        clearTimeout(timer);
        this.#awaiting = undefined;
        resolve(answer);
      };
    });
  }
}
