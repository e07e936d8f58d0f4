// The one script that is in index.html itself, since any file may fail to come. Until main.js takes
// the page over, it chooses which message shows. A browser that cannot even run this is left with
// the first, which says what the page needs.
import { isBrowserFit } from "./fitness";

function showOnly(id: string): void {
  for (const message of document.querySelectorAll<HTMLElement>(".message[id]")) {
    message.hidden = message.id !== id;
  }
}

/**
 * Chrome before 97 holds a worker to the page's policy, and has no way to allow WebAssembly but to
 * allow `eval`. So index.html does, and every other browser gets a second policy that does not.
 */
function forbidEval(): void {
  if (!/Chrome\/9[56]\./.test(navigator.userAgent)) {
    const policy = document.createElement("meta");
    policy.httpEquiv = "Content-Security-Policy";
    policy.content = "script-src 'self' 'wasm-unsafe-eval'";
    document.head.append(policy);
  }
}

if (isBrowserFit()) {
  forbidEval();
  showOnly("loading");
  document.querySelector("#failed button")?.addEventListener("click", () => location.reload());
  // The failure of a file does not bubble.
  addEventListener("error", () => showOnly("failed"), { capture: true });
}
