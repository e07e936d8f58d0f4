// `bagh serve`, behind a relay that counts all that it sends, headers included, and can hold
// each request back.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { pipeline, Transform } from "node:stream";
import { program } from "../folders";

export interface CountedServer {
  url: string;
  delayMs: number;
  bytesSent(): number;
  stop(): void;
}

export async function serveCounted(folder: string): Promise<CountedServer> {
  const words = ["serve", "--port", "0", "--page", folder];
  const server = spawn(program, words, { stdio: ["ignore", "pipe", "inherit"] });
  const address = await new Promise<URL>((resolve, reject) => {
    server.stdout.once("data", (line) => resolve(new URL(String(line))));
    server.once("error", reject);
    server.once("exit", () => reject(new Error("`bagh serve` failed")));
  });

  let sent = 0;
  const relay = createServer((browser) => {
    const host = connect(Number(address.port), address.hostname);
    host.on("data", (bytes) => (sent += bytes.length));
    const delay = new Transform({
      transform(bytes, _, pass) {
        setTimeout(pass, counted.delayMs, null, bytes);
      },
    });
    browser.setNoDelay();
    pipeline(browser, delay, host, browser, () => undefined);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const counted: CountedServer = {
    delayMs: 0,
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`,
    bytesSent: () => sent,
    stop() {
      relay.close();
      server.kill();
    },
  };
  return counted;
}
