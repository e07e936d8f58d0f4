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
import { fill, html, picture } from "../ui/dom";
import { askToConfirm, closeSheets, openMenu, openSheet } from "../ui/sheet";
import { chosenGame } from "./choices";
import { describeSeating } from "./play/commentary";

const pageLength = 30;

function openGame(app: App, { id }: KeptGame, summary: Summary | null): void {
  app.navigator.go({ screen: summary?.playable ? "play" : "review", id });
}

function choicesFor(app: App, kept: KeptGame, name: string | null): Choice[] {
  const { say } = app.words;
  const remove = (): void => {
    deleteGame(kept.id);
    void onDisk().then(() => app.navigator.refresh());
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
async function rowOf(app: App, kept: KeptGame): Promise<HTMLElement> {
  const { words } = app;
  const { say } = words;
  const summary = await app.engine.call("summarise", { record: kept.record }).catch(() => null);
  const game = app.games.find(({ title }) => title === summary?.gameTitle);
  const title = game ? words.title(game) : (summary?.gameTitle ?? say("games.unreadable"));
  const outcome = summary && say(summary.winner ? `end.${summary.winner}` : "games.unfinished");
  const details = summary && [
    summary.seating ? describeSeating(words, summary.seating, summary.repetition) : summary.title,
    [say("games.plies", { plies: summary.plies }), summary.date].filter(Boolean).join(" · "),
  ];

  const open = html(
    "button",
    { type: "button" },
    picture(art[summary?.seating?.person ?? "goats"]),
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
    openMenu(words, title, choicesFor(app, kept, game?.name ?? null));
  };
  return html(
    "li",
    {},
    open,
    button({ label: say("button.more"), icon: "more", look: "bare", act }),
  );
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

export const gamesScreen: Screen = async (app, signal) => {
  const { say } = app.words;
  const games = keptGames();
  const list = html("ul");
  const showMore = async (): Promise<void> => {
    list.append(
      ...(await Promise.all(games.splice(0, pageLength).map((kept) => rowOf(app, kept)))),
    );
    more.hidden = games.length === 0;
  };
  const more = button({ label: say("games.show-more"), act: showMore });
  const content = html("div", { class: "list" });
  fill(content, games.length === 0 ? html("p", {}, say("games.none")) : list, more);
  await showMore();
  return html(
    "div",
    { class: "games" },
    topBar(
      { label: say("button.back"), act: app.navigator.back },
      html("h1", {}, say("home.games")),
    ),
    content,
    openButton(app, signal),
  );
};
