// What can be done with the place that is being explored: the choices behind "More".
import type { App } from "../../app/app";
import { saveRecord } from "../../app/files";
import { shareGame, sharePosition } from "../../sheets/share-sheet";
import { openMenu, openSheet } from "../../ui/sheet";
import { chosenLevel, levelChooser, modeButtons } from "../../app/choices";
import { practise } from "../learn/practice-screen";
import type { Study } from "./study";

/** Against the computer, as the side that made the game's move with that index, from just before it. */
export async function playOn(
  app: App,
  study: Study,
  index: number,
  signal: AbortSignal,
): Promise<void> {
  await study.visit({ ply: index, tried: null });
  const seating = { person: study.position.to_move, level: chosenLevel(app, study.game) };
  app.navigator.go(await app.begin(study.moment, seating, false, signal));
}

function playFromHere(app: App, study: Study, signal: AbortSignal): void {
  const modes = modeButtons(app, async (person) => {
    app.navigator.go(
      await app.begin(study.moment, { person, level: chosenLevel(app, study.game) }, false, signal),
    );
  });
  const level = levelChooser(app, () => study.line, signal);
  openSheet(app.words, app.words.say("explore.play-here"), modes, level);
}

export function openExploreMenu(
  app: App,
  study: Study,
  keepLine: () => void,
  signal: AbortSignal,
): void {
  const { say } = app.words;
  const { game, moment, personsRecord } = study;
  openMenu(app.words, app.words.tell(game.title), [
    !study.exploration.result && {
      label: say("explore.play-here"),
      icon: "play",
      act: () => {
        playFromHere(app, study, signal);
      },
    },
    !study.exploration.result &&
      app.hasPack(game) && {
        label: say("practice.this"),
        icon: "target",
        act: () => {
          practise(app, moment);
        },
      },
    study.bookmark.tried !== null && { label: say("explore.keep"), icon: "folder", act: keepLine },
    {
      label: say("button.share-position"),
      icon: "share",
      act: () => {
        sharePosition(app, moment);
      },
    },
    {
      label: say("button.share-game"),
      icon: "share",
      act: () => {
        shareGame(app, personsRecord);
      },
    },
    {
      label: say("button.save"),
      icon: "download",
      act: () => {
        saveRecord(game.built_in ? game.name : null, personsRecord);
      },
    },
  ]);
}
