// The address of each screen. It is all in the fragment, so any static host serves it, under any
// path, and a link's game is never sent to the host.

const plainScreens = ["games", "learn", "course", "puzzles", "daily", "book", "score"] as const;
const gameScreens = ["play", "review", "explore"] as const;
const queryScreens = ["link", "lesson", "puzzle", "practice", "drill"] as const;

export type Route =
  | { screen: "home" | "unknown" | (typeof plainScreens)[number] }
  | { screen: (typeof gameScreens)[number]; id: string }
  | { screen: QueryScreen; query: string };

export type QueryScreen = (typeof queryScreens)[number];

export function routeWith(screen: QueryScreen, fields: Record<string, string>): Route {
  return { screen, query: new URLSearchParams(fields).toString() };
}

export function routeOf(hash: string): Route {
  const [, path = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const [screen, id] = path.split("/");
  if (screen === "") {
    return { screen: "home" };
  }
  const isOneOf = <Name extends string>(names: readonly Name[], name?: string): name is Name =>
    names.some((each) => each === name);
  if (isOneOf(plainScreens, screen)) {
    return { screen };
  }
  if (isOneOf(queryScreens, screen)) {
    return { screen, query };
  }
  return isOneOf(gameScreens, screen) && id ? { screen, id } : { screen: "unknown" };
}

export function hashOf(route: Route): string {
  if ("id" in route) {
    return `#/${route.screen}/${route.id}`;
  }
  if ("query" in route) {
    return `#/${route.screen}?${route.query}`;
  }
  return route.screen === "home" ? "#/" : `#/${route.screen}`;
}
