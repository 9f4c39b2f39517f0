// Serves `dist/` on the loopback address, as plainly as any static host would.

import { once } from "node:events";
import http from "node:http";
import sirv from "sirv";

/**
 * @param {number} port 0 for any that is free
 * @param {string} base the path that the game is under, with both slashes
 */
export async function serve(port, base) {
  const files = sirv(`${import.meta.dirname}/../dist`, { dev: true });
  const server = http.createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}${base}`, [Symbol.asyncDispose]: () => server[Symbol.asyncDispose]() };
}

if (import.meta.main) {
  const { url } = await serve(Number(process.env.PORT ?? 8080), "/");
  console.log(`Inkhop is at ${url}`);
}
