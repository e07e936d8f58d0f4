// The course: its lessons for each side, and one exercise of a lesson.
import type { Screen } from "../../app/app";
import { Problem } from "../../app/problem";
import { routeWith } from "../../app/routes";
import type { CourseLesson } from "../../engine/learning";
import { solvedIds } from "../../state/progress";
import { html } from "../../ui/dom";
import { exerciseScreen } from "./exercise-screen";
import { entry, listScreen } from "./list-screen";

const routeOfExercise = (id: string, exercise: number) =>
  routeWith("lesson", { id, exercise: String(exercise) });

export const courseScreen: Screen = async (app) => {
  const { say, tell } = app.words;
  const lessons = await app.engine.call("course", {});
  const solved = solvedIds();
  const row = ({ id, title, exercises }: CourseLesson): HTMLElement => {
    const firstOpen = exercises.findIndex((each) => !solved.has(each));
    const done = exercises.filter((each) => solved.has(each)).length;
    const open = (): void => app.navigator.go(routeOfExercise(id, Math.max(firstOpen, 0)));
    return entry(
      firstOpen < 0 ? "tick" : "bulb",
      tell(title),
      say("learn.progress", { done, count: exercises.length }),
      open,
    );
  };
  const halves = ["goats", "tigers"].flatMap((side) => [
    html("h2", {}, say("course.for", { side })),
    ...lessons.filter((lesson) => lesson.side === side).map(row),
  ]);
  return listScreen(app, say("course.title"), html("small", {}, say("course.about")), ...halves);
};

export function lessonScreen(query: string): Screen {
  return async (app, signal) => {
    const { say, tell } = app.words;
    const fields = new URLSearchParams(query);
    const lesson = (await app.engine.call("course", {})).find(({ id }) => id === fields.get("id"));
    const exercise = Number(fields.get("exercise"));
    if (!lesson?.exercises[exercise]) {
      throw new Problem("link.unknown");
    }
    const goOn = (): void => app.navigator.replace(routeOfExercise(lesson.id, exercise + 1));
    return exerciseScreen(
      app,
      {
        title: tell(lesson.title),
        subtitle: say("course.for", { side: lesson.side }),
        judge: (deeds) => app.engine.call("exercise", { lesson: lesson.id, exercise, deeds }),
        notes: [
          html("h3", {}, say("learn.rule")),
          html("p", {}, tell(lesson.text)),
          html("small", {}, tell(lesson.evidence)),
        ],
        next: () =>
          lesson.exercises[exercise + 1]
            ? { label: say("course.next"), icon: "next", act: goOn }
            : { label: say("button.done"), icon: "tick", act: app.navigator.back },
      },
      signal,
    );
  };
}
