// Drives WebKitGTK by WebDriver, on a screen of its own. Playwright would need a build of its own to download.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { globSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const patience = 60_000;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Tries again until `attempt` does not throw. */
async function eventually<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(100)) {
    try {
      return await attempt();
    } catch {
      // The last attempt, below, reports the fault.
    }
  }
  return attempt();
}

async function command<Value>(address: string, method: string, body?: object): Promise<Value> {
  const response = await fetch(address, { method, body: body ? JSON.stringify(body) : null });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error(`${JSON.stringify(body)}: ${JSON.stringify(value)}`);
  return value;
}

export class WebKit {
  readonly #session: string;
  readonly #programs: ChildProcess[];

  /** Without compositing there is no WebGL, and a machine with no graphics card paints a page much sooner. */
  static async launch({ composites = true } = {}): Promise<WebKit> {
    const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1200x900x24"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [display] = (await once(screen.stdout, "data")) as [Buffer];
    const port = await freePort();
    const painting = composites ? {} : { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };
    const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, LIBGL_ALWAYS_SOFTWARE: "1", ...painting };
    const programs = [spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" }), screen];
    try {
      const driver = `http://127.0.0.1:${port}`;
      await eventually(() => command(`${driver}/status`, "GET"));
      const binary = process.env["WEBKIT"] ?? globSync("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0];
      const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary, args: ["--automation"] } } };
      const { sessionId } = await command<{ sessionId: string }>(`${driver}/session`, "POST", { capabilities });
      return new WebKit(`${driver}/session/${sessionId}`, programs);
    } catch (error) {
      programs.forEach((program) => program.kill());
      throw error;
    }
  }

  private constructor(session: string, programs: ChildProcess[]) {
    this.#session = session;
    this.#programs = programs;
  }

  async close(): Promise<void> {
    await command(this.#session, "DELETE").finally(() => this.#programs.forEach((program) => program.kill()));
  }

  async goto(url: string): Promise<void> {
    await command(`${this.#session}/url`, "POST", { url });
  }

  /** Runs a function in the page, and waits for its result. */
  evaluate<Result>(work: (...values: never[]) => Result, ...args: unknown[]): Promise<Awaited<Result>> {
    return command(`${this.#session}/execute/sync`, "POST", { script: `return (${work})(...arguments)`, args });
  }

  // Each of these waits for its element.

  async click(selector: string): Promise<void> {
    await eventually(async () => command(`${await this.#addressOf(selector)}/click`, "POST", {}));
  }

  async waitForText(selector: string, wanted: RegExp): Promise<void> {
    await eventually(async () => {
      const text = await command<string>(`${await this.#addressOf(selector)}/property/textContent`, "GET");
      if (!wanted.test(text)) throw new Error(`${selector} says "${text}", and not ${wanted}`);
    });
  }

  /** A PNG in base64. */
  screenshot(selector: string): Promise<string> {
    return eventually(async () => command(`${await this.#addressOf(selector)}/screenshot`, "GET"));
  }

  async enterFrame(selector: string): Promise<void> {
    await command(`${this.#session}/frame`, "POST", { id: await eventually(() => this.#find(selector)) });
  }

  async leaveFrame(): Promise<void> {
    await command(`${this.#session}/frame/parent`, "POST", {});
  }

  #find(selector: string): Promise<Record<string, string>> {
    return command(`${this.#session}/element`, "POST", { using: "css selector", value: selector });
  }

  async #addressOf(selector: string): Promise<string> {
    return `${this.#session}/element/${Object.values(await this.#find(selector))[0]}`;
  }
}
