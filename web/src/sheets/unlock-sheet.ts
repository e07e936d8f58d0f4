// "Unlock perfect play": the download of a game's pack, and the button that leads to it.
import type { App } from "../app/app";
import type { Game } from "../engine/protocol";
import type { PackState } from "../packs/packs";
import { button } from "../ui/controls";
import { type Child, fill, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { askToConfirm, openSheet } from "../ui/sheet";

function progressText({ words }: App, { have, bytes }: { have: number; bytes: number }): string {
  return words.say("pack.progress", { have: words.size(have), size: words.size(bytes) });
}

function buttonsFor(app: App, { rules }: Game, state: PackState): Child[] {
  const { words, packs } = app;
  const { say } = words;
  const download = (): void => {
    app.troubles.delete(rules);
    packs.download(rules);
  };
  const remove = (): void => {
    const act = (): void => {
      app.troubles.delete(rules);
      app.attempt(() => packs.remove(rules));
    };
    askToConfirm(words, say("pack.title"), say("pack.delete-sure"), {
      label: say("button.delete"),
      act,
    });
  };
  const deleter = button({ label: say("pack.delete"), icon: "delete", act: remove });
  switch (state.kind) {
    case "none":
      return [];
    case "offered": {
      const label =
        state.have > 0
          ? say("pack.resume")
          : say("pack.download", { size: words.size(state.bytes) });
      return [
        button({ label, icon: "download", look: "primary", act: download }),
        state.have > 0 && deleter,
      ];
    }
    case "downloading":
      return [
        button({
          label: say("pack.cancel"),
          act: () => {
            packs.cancel(rules);
          },
        }),
      ];
    case "ready":
      return [!state.bundled && deleter];
  }
}

function openUnlock(app: App, game: Game): void {
  const { words } = app;
  const [text, count, buttons] = [html("p"), html("small"), html("div", { class: "stack" })];
  const trouble = html("p", { class: "trouble", role: "alert" });
  const bar = html("progress", { "aria-label": words.say("pack.title") });
  let stage = "";
  const show = (): void => {
    const state = app.packs.state(game.rules);
    const isPartial = state.kind === "downloading" || (state.kind === "offered" && state.have > 0);
    bar.hidden = count.hidden = !isPartial;
    if (isPartial) {
      bar.value = state.have / state.bytes;
      count.textContent = progressText(app, state);
    }
    const cause = state.kind === "offered" ? app.troubles.get(game.rules) : undefined;
    // Buttons that were made again at each step of progress would lose a tap.
    const now = String([state.kind, isPartial, cause]);
    if (stage !== now) {
      stage = now;
      trouble.textContent = cause ? words.say(`trouble.${cause}`) : "";
      text.textContent =
        state.kind === "none"
          ? words.say("pack.none")
          : words.say(state.kind === "ready" ? "pack.ready" : "pack.offer", {
              size: words.size(state.bytes),
            });
      fill(buttons, ...buttonsFor(app, game, state));
    }
  };
  show();
  app.watch(
    show,
    openSheet(words, words.say("pack.title"), text, bar, count, trouble, buttons).signal,
  );
}

/** It shows a download's progress too. `game` is asked again whenever something has changed. */
export function unlockButton(
  app: App,
  game: () => Game,
  signal: AbortSignal,
  shown: "until unlocked" | "until deleted",
): HTMLElement {
  const { say } = app.words;
  const [lock, tick, label, count] = [icon("lock"), icon("tick"), html("span"), html("small")];
  const element = html(
    "button",
    { type: "button", class: "unlock" },
    lock,
    tick,
    html("span", {}, label, count),
  );
  element.addEventListener("click", () => {
    openUnlock(app, game());
  });
  const show = (): void => {
    const state = app.packs.state(game().rules);
    const isReady = state.kind === "ready";
    if (
      isReady &&
      element.dataset.state === "downloading" &&
      element.dataset.rules === game().rules
    ) {
      app.notices.show(say("pack.arrived"));
    }
    Object.assign(element.dataset, { state: state.kind, rules: game().rules });
    element.hidden = state.kind === "none" || (isReady && (state.bundled || shown === "until unlocked"));
    const name = say(isReady ? "pack.title" : "pack.unlock");
    if (label.textContent !== name) {
      label.textContent = name;
    }
    const hasBegun = "have" in state && (state.have > 0 || state.kind === "downloading");
    count.textContent = hasBegun ? progressText(app, state) : "";
    element.style.setProperty("--share", hasBegun ? String(state.have / state.bytes) : "0");
  };
  show();
  app.watch(show, signal);
  return element;
}
