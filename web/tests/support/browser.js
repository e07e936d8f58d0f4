// How the tests and the benchmark start Chromium, and what they take a phone to be.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** It leads to 127.0.0.1, but the browser treats it as it does any host of a home network. */
export const plainHostName = "bagh.test";

export const findProgram = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));

const executablePath = findProgram("chromium");
if (!executablePath) {
  throw new Error("chromium is not on the PATH");
}

export const launchOptions = {
  executablePath,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${plainHostName} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
};

export const phoneOptions = {
  viewport: { width: 360, height: 640 },
  isMobile: true,
  hasTouch: true,
  locale: "en-GB",
};
