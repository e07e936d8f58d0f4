// Firefox and WebKit as Debian has them, which Playwright cannot drive. Nor will WebDriver do: it
// gives WebKit a private session, which stores no Blob. So a browser with an ordinary profile opens
// a page that has the site in a frame, and that does there what the test tells it to.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram, phoneOptions } from "./browser.js";

const patienceMs = 90_000;

/** Its own requests go to the test's host, as if to a proxy, and no further. */
function firefoxPreferences({ hostname, port }) {
  return Object.entries({
    "network.dns.disabled": true,
    "network.proxy.type": 1,
    "network.proxy.http": hostname,
    "network.proxy.http_port": Number(port),
    "network.proxy.ssl": hostname,
    "network.proxy.ssl_port": Number(port),
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "browser.aboutwelcome.enabled": false,
    "browser.preonboarding.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "dom.ipc.processPrelaunch.enabled": false,
  })
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`)
    .join("");
}

/** `program` is undefined if it is not installed. `command` may set up the folder `home`. */
export const otherBrowsers = [
  {
    name: "Firefox",
    program: findProgram("firefox-esr"),
    async command(home, url) {
      await writeFile(join(home, "user.js"), firefoxPreferences(new URL(url)));
      return [this.program, "--headless", "--no-remote", "--profile", home, url];
    },
  },
  {
    name: "WebKit",
    program: readdirSync("/usr/lib")
      .map((folder) => join("/usr/lib", folder, "webkit2gtk-4.1/MiniBrowser"))
      .find((file) => existsSync(file)),
    command(home, url) {
      return ["xvfb-run", "--auto-servernum", this.program, url];
    },
  },
];

/** Runs in the browser. Each request brings the outcome of one order, and waits for the next. */
async function obey(ordersUrl) {
  for (let outcome = {}; ;) {
    const order = await fetch(ordersUrl, { method: "POST", body: JSON.stringify(outcome) });
    try {
      outcome = { value: await eval(await order.text()) };
    } catch (error) {
      outcome = { error: String(error) };
    }
  }
}

/** Runs in the browser. It taps only what a finger could reach. */
function tapIfReachable({ document }, selector, label) {
  return [...document.querySelectorAll(selector)]
    .filter((control) => (control.ariaLabel || control.innerText).includes(label))
    .some((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const isReached = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      if (isReached) {
        control.click();
      }
      return isReached;
    });
}

class Frame {
  #requests;
  #waiting;

  constructor(requests) {
    this.#requests = requests;
  }

  async hear() {
    const [request, response] = (await this.#requests.next()).value;
    this.#waiting = response.setHeader("Access-Control-Allow-Origin", "*");
    const { value, error } = await json(request);
    assert.ifError(error);
    return value;
  }

  /** `work` gets the site's window, and then the facts. */
  evaluate(work, ...facts) {
    this.#waiting.end(`(${work})(frames[0], ...${JSON.stringify(facts)})`);
    return this.hear();
  }

  async waitFor(condition, ...facts) {
    const deadline = Date.now() + patienceMs;
    while (!(await this.evaluate(condition, ...facts))) {
      if (Date.now() > deadline) {
        const text = await this.evaluate(({ document }) => document.body.innerText);
        assert.fail(`waited in vain for ${facts.join(" ") || condition}, and saw:\n${text}`);
      }
      await sleep(100);
    }
  }

  sees(text) {
    return this.waitFor(({ document }, text) => document.body.innerText.includes(text), text);
  }

  has(selector) {
    return this.waitFor(({ document }, selector) => !!document.querySelector(selector), selector);
  }

  tap(label, selector = "button") {
    return this.waitFor(tapIfReachable, selector, label);
  }

  /** Opens the address, or else reloads. */
  load(url) {
    return this.evaluate(
      ({ frameElement, location }, url) =>
        new Promise((loaded) => {
          frameElement.onload = () => loaded();
          return url ? location.assign(url) : location.reload();
        }),
      url,
    );
  }
}

/** Gives an empty frame of a phone's size, on the host's origin. */
export async function openFrame(t, browser, host) {
  const home = await mkdtemp(join(tmpdir(), "bagh-profile-"));
  const orders = createServer();
  await once(orders.listen(0, "127.0.0.1"), "listening");
  const { width, height } = phoneOptions.viewport;
  await writeFile(
    join(home, "index.html"),
    `<!doctype html><iframe width="${width}" height="${height}"></iframe>
    <script>(${obey})("http://127.0.0.1:${orders.address().port}/")</script>`,
  );

  const [program, ...words] = await browser.command(
    home,
    host.publish({ folder: home }, "/frame/"),
  );
  const child = spawn(program, words, {
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
    // With no display or bus of the desktop, and no graphics card.
    env: {
      PATH: process.env.PATH,
      HOME: home,
      TMPDIR: home,
      LANG: "C.UTF-8",
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      NO_AT_BRIDGE: "1",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });
  const life = new AbortController();
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  child.on("exit", () => life.abort(new Error(`${browser.name} has ended:\n${log}`)));
  t.after(async () => {
    orders.close();
    orders.closeAllConnections();
    if (!life.signal.aborted) {
      process.kill(-child.pid);
      await once(child, "exit");
    }
    child.stderr.destroy();
    await rm(home, { recursive: true, maxRetries: 10 });
  });

  const frame = new Frame(on(orders, "request", { signal: life.signal }));
  await frame.hear();
  return frame;
}
