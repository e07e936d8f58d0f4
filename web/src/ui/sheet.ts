// A sheet: a dialog that rises over the screen.
import type { Words } from "../language/words";
import { button, type Choice } from "./controls";
import { type Child, html } from "./dom";
import { raiseShield } from "./shield";

export interface Sheet {
  close(): void;
  /** Aborted when the sheet has closed. */
  signal: AbortSignal;
}

export function openSheet(words: Words, title: string, ...content: Child[]): Sheet {
  closeSheets();
  const lifetime = new AbortController();
  const dialog = html("dialog", { "aria-label": title });
  const close = (): void => {
    dialog.close();
  };
  const closer = button({
    label: words.say("button.close"),
    icon: "close",
    look: "bare",
    act: close,
  });
  dialog.append(
    html("header", {}, html("h2", {}, title), closer),
    html("div", { class: "content" }, ...content),
  );
  dialog.addEventListener("click", (event) => {
    // The dialog's children cover it, so this is a tap on the backdrop.
    if (event.target === dialog) {
      close();
    }
  });
  dialog.addEventListener("close", () => {
    lifetime.abort();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  raiseShield();
  return { close, signal: lifetime.signal };
}

export function closeSheets(): void {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
  }
}

function closingButton(choice: Choice): HTMLButtonElement {
  const act = (): void => {
    closeSheets();
    choice.act();
  };
  return button({ ...choice, act });
}

export function openMenu(words: Words, title: string, choices: (Choice | false)[]): void {
  const buttons = choices.map((choice) => choice && closingButton(choice));
  openSheet(words, title, html("div", { class: "menu" }, ...buttons));
}

export function askToConfirm(words: Words, title: string, question: string, yes: Choice): void {
  openSheet(
    words,
    title,
    html("p", {}, question),
    closingButton({ ...yes, look: "primary" }),
    button({ label: words.say("button.cancel"), act: closeSheets }),
  );
}
