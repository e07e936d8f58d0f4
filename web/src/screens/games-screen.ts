// "Your games": those that are kept on this device, and the way to open a file of others.
import type { App, Screen } from "../app/app";
import { keepRecords, type Opened, openRecords, saveRecord } from "../app/files";
import { describeError } from "../app/problem";
import type { Summary } from "../engine/protocol";
import { shareGame } from "../sheets/share-sheet";
import { deleteGame, type KeptGame, keptGames } from "../state/library";
import { onDisk } from "../state/shelf";
import { art } from "../ui/art";
import { button, type Choice, topBar } from "../ui/controls";
import { html, picture } from "../ui/dom";
import { askToConfirm, closeSheets, openMenu, openSheet } from "../ui/sheet";
import { chosenGame } from "../app/choices";

const pageLength = 30;

/** The person's place in the list. */
interface Memory {
  rows: number;
  scrolled: number;
}

function openGame(app: App, { id }: KeptGame, summary: Summary | null): void {
  app.navigator.go({ screen: summary?.playable ? "play" : "review", id });
}

function choicesFor(app: App, kept: KeptGame, name: string | null, deleted: () => void): Choice[] {
  const { say } = app.words;
  const remove = (): void => {
    deleteGame(kept.id);
    void onDisk().then(deleted);
  };
  return [
    {
      label: say("button.review"),
      icon: "lens",
      act: () => {
        app.navigator.go({ screen: "review", id: kept.id });
      },
    },
    {
      label: say("button.share-game"),
      icon: "share",
      act: () => {
        shareGame(app, kept.record);
      },
    },
    {
      label: say("button.save"),
      icon: "download",
      act: () => {
        saveRecord(name, kept.record);
      },
    },
    {
      label: say("button.delete"),
      icon: "delete",
      act: () => {
        const label = say("button.delete");
        askToConfirm(app.words, label, say("games.delete"), { label, act: remove });
      },
    },
  ];
}

/** A game that cannot be read is still listed, so that it can be saved. */
async function rowOf(
  app: App,
  kept: KeptGame,
  deleted: (row: HTMLElement) => void,
): Promise<HTMLElement> {
  const { words } = app;
  const { say } = words;
  const summary = await app.engine.call("summarise", { record: kept.record }).catch(() => null);
  const title = words.tell(summary?.game_title ?? say("games.unreadable"));
  const outcome = summary && words.tell(summary.progress);
  const name = kept.origin === "entered" ? say("games.entered") : (summary?.title ?? "");
  const details = summary && [words.tell(summary.seats ?? name), summary.date];

  const open = html(
    "button",
    { type: "button" },
    picture(art[summary?.person ?? "goats"]),
    html(
      "span",
      {},
      html("strong", {}, [title, outcome].filter(Boolean).join(" · ")),
      ...(details ?? []).map((detail) => html("small", {}, detail)),
    ),
  );
  open.addEventListener("click", () => {
    openGame(app, kept, summary);
  });
  const act = (): void => {
    openMenu(
      words,
      title,
      choicesFor(app, kept, summary?.built_in_game ?? null, () => deleted(row)),
    );
  };
  const more = button({ label: say("button.more"), icon: "more", look: "bare", act });
  const row = html("li", {}, open, more);
  return row;
}

function offerOf(app: App, before: Summary): HTMLElement {
  const act = (): void => {
    closeSheets();
    for (const kept of keepRecords(app, [before])) {
      openGame(app, kept, before);
    }
  };
  return button({ label: app.words.say("games.open-before"), act });
}

function reportOn(app: App, { games, refused, notes }: Opened): void {
  const { words } = app;
  const said = (error: unknown): HTMLElement => html("p", {}, describeError(words, error));
  const counts = { count: games.length, refused: refused.length };
  const title = words.say(refused.length > 0 ? "games.some-refused" : "games.opened", counts);
  const remarks = [
    ...refused.flatMap(({ error, before }) => [said(error), before ? offerOf(app, before) : null]),
    ...notes.map(said),
  ];
  if (remarks.length > 0) {
    openSheet(words, title, ...remarks);
  } else {
    app.notices.show(title);
  }
}

async function openFile(app: App, file: File, signal: AbortSignal): Promise<void> {
  const { words } = app;
  try {
    const opened = await openRecords(app, file, chosenGame(app));
    const [first, second] = opened.games;
    if (first && !second && !signal.aborted && opened.refused.length === 0) {
      openGame(app, first, await app.engine.call("summarise", { record: first.record }));
      for (const note of opened.notes) {
        app.notices.show(describeError(words, note));
      }
      return;
    }
    app.navigator.remember(null); // They are at the top.
    await onDisk();
    await app.navigator.refresh();
    reportOn(app, opened);
  } catch (error) {
    openSheet(words, words.say("games.not-opened"), html("p", {}, describeError(words, error)));
  }
}

function openButton(app: App, signal: AbortSignal): HTMLElement {
  const input = html("input", { type: "file", hidden: "" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) {
      void openFile(app, file, signal);
    }
  });
  const act = (): void => {
    input.click();
  };
  return html(
    "footer",
    {},
    button({ label: app.words.say("games.open"), icon: "folder", act }),
    input,
  );
}

/** It comes back as it was left, after a game has been looked at or the page reloaded. */
async function listOfGames(app: App, signal: AbortSignal): Promise<HTMLElement> {
  const { say } = app.words;
  const games = keptGames();
  const rows = html("ul");
  const showWhatIsLeft = (): void => {
    more.hidden = games.length === 0;
    none.hidden = games.length + rows.childElementCount > 0;
  };
  const deleted = (row: HTMLElement): void => {
    const neighbour = row.nextElementSibling ?? row.previousElementSibling;
    neighbour?.querySelector("button")?.focus({ preventScroll: true });
    row.remove();
    showWhatIsLeft();
  };
  const showMore = async (count = pageLength): Promise<void> => {
    const next = games.splice(0, count).map((kept) => rowOf(app, kept, deleted));
    rows.append(...(await Promise.all(next)));
    showWhatIsLeft();
  };
  const more = button({ label: say("games.show-more"), act: showMore });
  const none = html("p", {}, say("games.none"));
  const list = html("div", { class: "list" }, none, rows, more);

  const memory = app.navigator.recall() as Memory | undefined;
  await showMore(Math.max(memory?.rows ?? 0, pageLength));
  // By then it is on the screen.
  requestAnimationFrame(() => (list.scrollTop = memory?.scrolled ?? 0));
  const remember = (): void => {
    const scrolled = list.scrollTop;
    app.navigator.remember({ rows: rows.childElementCount, scrolled } satisfies Memory);
  };
  list.addEventListener("scroll", remember, { signal });
  return list;
}

export const gamesScreen: Screen = async (app, signal) => {
  const { say } = app.words;
  return html(
    "div",
    { class: "games" },
    topBar(
      { label: say("button.back"), act: app.navigator.back },
      html("h1", { class: "under-notices" }, say("home.games")),
    ),
    await listOfGames(app, signal),
    openButton(app, signal),
  );
};
