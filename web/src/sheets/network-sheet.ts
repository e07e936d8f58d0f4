// Whether perfect play may spend data: the question, for a browser that saves it, and the switch.
import type { App } from "../app/app";
import { bytesAGame } from "../packs/distant-pack";
import { changeSettings, settings } from "../state/settings";
import { button, toggle } from "../ui/controls";
import { html } from "../ui/dom";
import { openSheet } from "../ui/sheet";

function allowNetwork(app: App, network: boolean): void {
  changeSettings({ network });
  app.changed();
}

/** To close it is to say no. */
export function askToUseData(app: App): Promise<void> {
  const { say } = app.words;
  const facts = { size: app.words.size(bytesAGame), level: say("level.casual") };
  let isAllowed = false;
  const allow = (): void => {
    isAllowed = true;
    sheet.close();
  };
  const sheet = openSheet(
    app.words,
    say("pack.title"),
    html("p", {}, say("network.ask", facts)),
    button({ label: say("network.allow"), look: "primary", act: allow }),
    button({ label: say("network.forbid"), act: () => sheet.close() }),
  );
  return new Promise((answered) => {
    sheet.signal.addEventListener("abort", () => {
      allowNetwork(app, isAllowed);
      answered();
    });
  });
}

export function networkSwitch(app: App): HTMLElement {
  const label = app.words.say("network.allow");
  return toggle(label, settings().network !== false, (isOn) => allowNetwork(app, isOn));
}
