// A static server for dist/, on this machine only. `node serve.ts [PORT]` runs it; tests import it.
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

const types: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
};

export const dist = fileURLToPath(new URL("../../dist", import.meta.url));

/** Port 0 takes any free one. */
export function serve(folder: string, port = 0): Promise<{ server: Server; address: string }> {
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "/", "http://localhost").pathname.replace(/\/$/, "/index.html");
    readFile(join(folder, normalize(path))).then(
      (body) => response.writeHead(200, { "content-type": types[extname(path)] ?? "application/octet-stream" }).end(body),
      () => response.writeHead(404).end("Not found"),
    );
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      resolve({ server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` });
    });
  });
}

if (import.meta.main) {
  const port = Number(process.argv[2] ?? 8000);
  const { address } = await serve(dist, port).catch(() => {
    console.error(`Port ${port} cannot be used; taking another.`);
    return serve(dist);
  });
  console.log(`Vidlička is at ${address} (Ctrl+C stops it)`);
}
