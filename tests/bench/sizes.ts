// The built site against its budgets, in gzipped kilobytes of 1000 bytes. It fails if one is exceeded.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { dist } from "../../web/tools/serve.ts";

const engine = readdirSync(dist).filter((name) => name.startsWith("engine-"));
const budgets = [
  { name: "first board", files: ["index.html", ...engine], limit: 500 },
  { name: "one file", files: ["vidlicka.html"], limit: 900 },
  { name: "embed.js", files: ["embed.js"], limit: 4 },
];

const column = (kilobytes) => `${kilobytes.toFixed(1)} KB`.padStart(11);
console.log(`${"".padEnd(12)}${["gzipped", "budget", "on disk"].map((heading) => heading.padStart(11)).join("")}`);
for (const { name, files, limit } of budgets) {
  const contents = files.map((file) => readFileSync(`${dist}/${file}`));
  const total = (size) => contents.reduce((sum, content) => sum + size(content), 0) / 1000;
  // A host does not compress what is compressed already.
  const gzipped = total((content) => Math.min(content.length, gzipSync(content, { level: 9 }).length));
  const verdict = gzipped <= limit ? "ok" : "OVER BUDGET";
  console.log(`${name.padEnd(12)}${[gzipped, limit, total((content) => content.length)].map(column).join("")}  ${verdict}`);
  if (gzipped > limit) process.exitCode = 1;
}
