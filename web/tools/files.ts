import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Puts each value in place of its {{name}}. */
export function fillIn(template: string, values: Record<string, string>): string {
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => values[name] ?? "");
}

/** By Python-Markdown, as the seminars' sites do it. */
export function markdownToHtml(markdown: string, extensions: string[]): string {
  const options = extensions.flatMap((name) => ["-x", name]);
  return execFileSync("python3", ["-X", "utf8", "-m", "markdown", ...options], { input: markdown, encoding: "utf8" });
}
