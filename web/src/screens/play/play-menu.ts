// What can be done with a game besides moving: the choices behind "More".
import type { App } from "../../app/app";
import { saveRecord } from "../../app/files";
import { openRules } from "../../sheets/rules-sheet";
import { shareGame, sharePosition } from "../../sheets/share-sheet";
import { askToConfirm, openMenu } from "../../ui/sheet";
import type { Session } from "./session";

export function startAgain(app: App, { play, kept, signal }: Session): void {
  app.attempt(async () => {
    const seating = { ...play.seating, level: app.levelIn(play.game, play.seating.level) };
    app.navigator.replace(await app.begin({ record: kept.record, ply: 0 }, seating, true, signal));
    if (!play.result && kept.origin !== "new") {
      app.notices.show(app.words.say("play.left-kept"));
    }
  });
}

function offerDraw(app: App, session: Session, tell: (text: string) => void): void {
  const { say } = app.words;
  if (session.play.seating.person) {
    session.offerDraw((answer) => {
      tell(app.words.tell(answer));
    });
    return;
  }
  const act = (): void => {
    session.act({ kind: "agree-draw" });
  };
  askToConfirm(app.words, say("play.offer-draw"), say("play.agree-text"), {
    label: say("play.agree-yes"),
    act,
  });
}

function resign(app: App, session: Session): void {
  const { say } = app.words;
  const side = session.play.seating.person ?? session.play.position.to_move;
  const winner = side === "tigers" ? "goats" : "tigers";
  const act = (): void => {
    session.act({ kind: "resign", side });
  };
  askToConfirm(
    app.words,
    say("play.resign-for", { side }),
    say("play.will-win", { side: winner }),
    {
      label: say("play.resign-yes"),
      act,
    },
  );
}

export function openPlayMenu(app: App, session: Session, tell: (text: string) => void): void {
  const { say } = app.words;
  const { game, result } = session.play;
  // The computer may move while the menu is open.
  const record = (): string => session.kept.record;
  openMenu(app.words, app.words.tell(game.title), [
    !result && {
      label: say("play.offer-draw"),
      icon: "equals",
      act: () => {
        offerDraw(app, session, tell);
      },
    },
    !result && {
      label: say("play.resign"),
      icon: "flag",
      act: () => {
        resign(app, session);
      },
    },
    {
      label: say("play.new-game"),
      icon: "plus",
      act: () => {
        startAgain(app, session);
      },
    },
    {
      label: say("button.explore"),
      icon: "lens",
      act: () => {
        app.navigator.go({ screen: "explore", id: session.kept.id });
      },
    },
    {
      label: say("button.share-game"),
      icon: "share",
      act: () => {
        shareGame(app, record());
      },
    },
    {
      label: say("button.share-position"),
      icon: "share",
      act: () => {
        sharePosition(app, { record: record(), ply: session.play.plies });
      },
    },
    {
      label: say("button.save"),
      icon: "download",
      act: () => {
        saveRecord(game.built_in ? game.name : null, record());
      },
    },
    {
      label: say("home.rules"),
      icon: "question",
      act: () => {
        app.attempt(() => openRules(app, record()));
      },
    },
  ]);
}
