// The address of each screen. It is all in the fragment, so any static host serves it, under any
// path, and a link's game is never sent to the host.

export type Route =
  | { screen: "home" | "games" | "unknown" }
  | { screen: "play" | "review" | "explore"; id: string }
  | { screen: "link"; query: string };

export function routeOf(hash: string): Route {
  const [, path = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const [screen, id] = path.split("/");
  if (screen === "") {
    return { screen: "home" };
  }
  if (screen === "games") {
    return { screen };
  }
  if (screen === "link") {
    return { screen, query };
  }
  const isOfGame = screen === "play" || screen === "review" || screen === "explore";
  return isOfGame && id ? { screen, id } : { screen: "unknown" };
}

export function hashOf(route: Route): string {
  if ("id" in route) {
    return `#/${route.screen}/${route.id}`;
  }
  if ("query" in route) {
    return `#/link?${route.query}`;
  }
  return route.screen === "home" ? "#/" : `#/${route.screen}`;
}
