// "Keep for offline use": the download of a game's pack, and the button that leads to it.
import type { App } from "../app/app";
import type { Game } from "../engine/protocol";
import type { Words } from "../language/words";
import { takeNewVersion } from "../site/offline";
import type { PackListener, PackState } from "../packs/state";
import { siteHasAnotherVersion } from "../site/version";
import { button } from "../ui/controls";
import { type Child, fill, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { askToConfirm, openSheet } from "../ui/sheet";
import { askToUseData, networkSwitch } from "./network-sheet";
import {
  deletionQuestion,
  describePack,
  describeProgress,
  describeStandIn,
  describeTrouble,
  shouldInstallFirst,
} from "./pack-words";

export function packListener(app: App): PackListener {
  let question: Promise<void> | undefined;
  return {
    askToUseData: () => (question ??= askToUseData(app)),
    reached(trouble) {
      app.notices.show(
        trouble ? describeStandIn(app.words, trouble) : app.words.say("network.back"),
      );
      if (trouble === "missing") {
        void siteHasAnotherVersion().then((has) => has && app.offline.markOutdated());
      }
    },
    changed: () => app.changed(),
    cleared: app.offline.check,
    troubled(trouble) {
      app.notices.show(describeTrouble(app.words, trouble, false));
      if (trouble === "outdated") {
        app.offline.markOutdated();
      }
    },
  };
}

function downloadLabel(words: Words, { have, bytes }: { have: number; bytes: number }): string {
  if (have === 0) {
    return words.say("pack.download", { size: words.size(bytes) });
  }
  return words.say(have < bytes ? "pack.resume" : "play.retry");
}

function buttonsFor(app: App, { rules }: Game, state: PackState): Child[] {
  const { words, packs } = app;
  const { say } = words;
  const download = (): void => {
    packs.download(rules);
    // A pack is of little use if the page does not open without a network.
    app.offline.check();
  };
  const remove = (): void => {
    const act = (): void => {
      app.attempt(() => packs.remove(rules));
    };
    const served = app.games.filter((game) => game.rules === rules);
    askToConfirm(words, say("pack.title"), deletionQuestion(words, state, served), {
      label: say("button.delete"),
      act,
    });
  };
  const replace = (): void => {
    const act = (): void => app.attempt(() => packs.remove(rules).then(download));
    askToConfirm(words, say("pack.newer"), say("pack.replace-sure"), {
      label: say("button.continue"),
      act,
    });
  };
  const deleter = button({ label: say("pack.delete"), icon: "delete", act: remove });
  switch (state.kind) {
    case "none":
      return [];
    case "offered":
      return [
        state.trouble === "outdated"
          ? button({ label: say("app.update"), look: "primary", act: takeNewVersion })
          : button({
              label: downloadLabel(words, state),
              icon: "download",
              look: "primary",
              act: download,
            }),
        (state.have > 0 || state.trouble === "unreadable") && deleter,
      ];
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
      return [
        state.newerBytes !== null &&
          button({
            label: say("pack.replace", { size: words.size(state.newerBytes) }),
            icon: "download",
            look: "primary",
            act: replace,
          }),
        state.source !== "page" && deleter,
      ];
  }
}

function shareOf(state: PackState): number {
  return "have" in state ? state.have / state.bytes : 0;
}

function openUnlock(app: App, game: Game): void {
  const { words } = app;
  const [text, count, buttons] = [html("p"), html("small"), html("div", { class: "stack" })];
  const trouble = html("p", { class: "trouble", role: "alert" });
  const bar = html("progress", { "aria-label": words.say("pack.title") });
  const advice = html("p", {}, html("strong", {}, words.say("pack.install-first")));
  let stage = "";
  const show = (): void => {
    const state = app.packs.state(game.rules);
    const progress = describeProgress(words, state);
    bar.hidden = count.hidden = !progress;
    count.textContent = progress;
    bar.value = shareOf(state);
    const cause = "trouble" in state ? state.trouble : null;
    const complaint = cause ? describeTrouble(words, cause, state.kind === "downloading") : "";
    if (trouble.textContent !== complaint) {
      trouble.textContent = complaint;
    }
    // Buttons that were made again at each step of progress would lose a tap.
    const now = String([state.kind, state.kind === "offered" && [state.have, cause]]);
    if (stage !== now) {
      stage = now;
      advice.hidden = !("have" in state && shouldInstallFirst());
      text.textContent = describePack(words, state);
      fill(
        buttons,
        ...buttonsFor(app, game, state),
        "have" in state && app.packs.distant(game.rules) !== undefined && networkSwitch(app),
      );
    }
  };
  show();
  app.watch(
    show,
    openSheet(words, words.say("pack.title"), text, advice, bar, count, trouble, buttons).signal,
  );
}

/** It shows a download's progress too. `game` is asked again whenever something has changed. */
export function unlockButton(
  app: App,
  game: () => Game,
  signal: AbortSignal,
  shown: "while needed" | "always",
): HTMLElement {
  const { say } = app.words;
  const [arrow, tick, label, count] = [icon("download"), icon("tick"), html("span"), html("small")];
  const element = html(
    "button",
    { type: "button", class: "unlock" },
    arrow,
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
    const isNeeded = state.kind === "downloading" || !app.hasPack(game());
    element.hidden =
      state.kind === "none" ||
      (isReady && state.source === "page") ||
      (shown === "while needed" && !isNeeded);
    const name = say(
      isReady ? (state.newerBytes === null ? "pack.kept" : "pack.newer") : "pack.keep",
    );
    if (label.textContent !== name) {
      label.textContent = name;
    }
    count.textContent = describeProgress(app.words, state);
    element.style.setProperty("--share", String(shareOf(state)));
  };
  show();
  app.watch(show, signal);
  return element;
}
