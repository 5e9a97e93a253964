// Starts the installed browsers for tests and benchmarks, which live outside this folder and its packages.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "playwright-core";
import type { Browser as Firefox } from "puppeteer-core";

export const axePath = fileURLToPath(import.meta.resolve("axe-core/axe.min.js"));

function locate(setting: string, ...names: string[]): string {
  const search = names.map((name) => `command -v ${name}`).join(" || ");
  return process.env[setting] ?? execFileSync("sh", ["-c", search], { encoding: "utf8" }).trim();
}

export function launchChromium(flags: string[] = []): Promise<Browser> {
  // The shell is Chromium without its own interface, and opens a page in half the time.
  const executablePath = locate("CHROMIUM", "chromium-headless-shell");
  // A machine with no graphics card has WebGL only through SwiftShader.
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic", ...flags] });
}

export async function launchFirefox(): Promise<Firefox> {
  // It is slow to load, and few tests need it.
  const puppeteer = await import("puppeteer-core");
  return puppeteer.launch({ browser: "firefox", executablePath: locate("FIREFOX", "firefox-esr", "firefox") });
}
