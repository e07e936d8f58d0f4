// Hands the person a link.
import type { App } from "../app/app";
import { linkTo, linkToGame, positionParts } from "../app/links";
import type { Moment } from "../engine/protocol";
import { button } from "../ui/controls";
import { html } from "../ui/dom";
import { closeSheets, openSheet } from "../ui/sheet";

/** Browsers offer no clipboard over plain HTTP, and not all can send, but the text can be selected. */
export function offerLink(app: App, title: string, url: string): void {
  const { say } = app.words;
  const text = html("textarea", { readonly: "", rows: 3, "aria-label": say("link.label") }, url);
  text.addEventListener("focus", () => {
    text.select();
  });
  const trouble = html("p", { class: "trouble", role: "alert" });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      closeSheets();
      app.notices.show(say("link.copied"));
    } catch {
      trouble.textContent = say("link.not-copied");
    }
  };
  // It rejects when the person thinks better of it.
  const send = (): Promise<unknown> => navigator.share({ url }).then(closeSheets, () => null);
  openSheet(
    app.words,
    title,
    text,
    trouble,
    "share" in navigator &&
      button({ label: say("link.send"), icon: "share", look: "primary", act: send }),
    "clipboard" in navigator && button({ label: say("link.copy"), act: copy }),
  );
}

export function shareGame(app: App, record: string): void {
  app.attempt(async () => {
    offerLink(app, app.words.say("button.share-game"), await linkToGame(app.engine, record));
  });
}

export function sharePosition(app: App, moment: Moment): void {
  app.attempt(async () => {
    offerLink(
      app,
      app.words.say("button.share-position"),
      linkTo(await positionParts(app.engine, moment)),
    );
  });
}
