// A static host on 127.0.0.1 that has sites under sub-paths, and fails as it is told to.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const types = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

const sitePath = "/games/bagh/";

const firstHalf = (body) => body.subarray(0, body.length >> 1);

/** Ways to send a body whose headers have been set. */
export const faults = {
  cut: (response, body) => response.write(firstHalf(body), () => response.destroy()),
  stall: (response, body) => response.write(firstHalf(body)),
  corrupt: (response, body) => response.end(body.map((byte, at) => (at === 9 ? ~byte : byte))),
  missing: (response) => response.writeHead(404, { "Content-Length": 0 }).end(),
  busy: (response) =>
    response.writeHead(503, { "Content-Length": 0, "Cache-Control": "no-store" }).end(),
};

class Host {
  /** The path of each request so far, from the site's folder where it is in that. */
  requests = [];
  /** How many bytes of bodies have been asked for. */
  bytes = 0;
  /** While it is true, every connection is dropped. */
  down = false;
  /** If not, a request for a range gets the whole file, as from Python's `http.server`. */
  sendsRanges = false;
  /** The ranges that were asked for, which `requests` leaves out, and one of the `faults` for all. */
  ranges = [];
  rangeFault = null;
  /** As GitHub Pages has it, for every file. */
  cacheControl = "max-age=600";

  #sites = new Map();
  #faults = new Map();
  #server = createServer((request, response) => this.#answer(request, response));

  async listen() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${sitePath}`;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Puts a site in the place of the one that was there, and returns its address. */
  publish(site, path = sitePath) {
    this.#sites.set(path, site.folder);
    return new URL(path, this.url).href;
  }

  /** The file has one of the `faults` until the function that is returned is called. */
  spoil(path, fault) {
    this.#faults.set(path, fault);
    return () => this.#faults.delete(path);
  }

  spoilOnce(path, fault) {
    const mend = this.spoil(path, (response, body) => {
      mend();
      fault(response, body);
    });
  }

  /** Sends half of the file, and the rest when the function that is returned is called. */
  hold(path) {
    const held = [];
    const mend = this.spoil(path, (response, body) => {
      faults.stall(response, body);
      held.push(() => response.end(body.subarray(firstHalf(body).length)));
    });
    return () => {
      mend();
      held.forEach((finish) => finish());
    };
  }

  #answerRange(range, response, whole) {
    const [first, last] = range.match(/\d+/g).map(Number);
    const body = this.sendsRanges ? whole.subarray(first, last + 1) : whole;
    if (this.sendsRanges) {
      response.statusCode = 206;
      response.setHeader("Content-Range", `bytes ${first}-${last}/${whole.length}`);
    }
    response.setHeader("Content-Length", body.length);
    (this.rangeFault ?? (() => response.end(body)))(response, body);
  }

  async #answer(request, response) {
    if (this.down) {
      response.destroy();
      return;
    }
    const { pathname } = new URL(request.url, this.url);
    const base = [...this.#sites.keys()].sort().findLast((path) => pathname.startsWith(path));
    const path = pathname.slice(base?.length) || "index.html";
    const { range } = request.headers;
    (range ? this.ranges : this.requests).push(range ?? path);
    const body = base && (await readFile(join(this.#sites.get(base), path)).catch(() => null));
    if (!body) {
      faults.missing(response);
      return;
    }
    if (range) {
      this.#answerRange(range, response, body);
      return;
    }
    this.bytes += body.length;
    response.setHeader("Content-Type", types[extname(path)] ?? "application/octet-stream");
    response.setHeader("Content-Length", body.length);
    response.setHeader("Cache-Control", this.cacheControl);
    (this.#faults.get(path) ?? (() => response.end(body)))(response, body);
  }
}

export async function startHost(site) {
  const host = new Host();
  await host.listen();
  host.publish(site);
  return host;
}
