// The way between screens, which is the browser's own history.
import { hashOf, type Route, routeOf } from "./routes";

interface Entry {
  /** Whether the entry before it is a screen of ours. */
  hasEarlier?: boolean;
  /** What the screen needs, besides its address, to come back as it was left. */
  memory?: unknown;
}

function entry(): Entry {
  return (history.state as Entry | null) ?? {};
}

export class Navigator {
  constructor(private readonly show: (route: Route) => Promise<void>) {
    addEventListener("popstate", () => {
      void this.refresh();
    });
  }

  /** Shows the screen that the address names, afresh. */
  refresh(): Promise<void> {
    return this.show(routeOf(location.hash));
  }

  go(route: Route): void {
    history.pushState({ hasEarlier: true } satisfies Entry, "", hashOf(route));
    void this.refresh();
  }

  replace(route: Route): void {
    this.rename(route);
    void this.refresh();
  }

  /** Gives the screen that is showing another address. */
  rename(route: Route): void {
    history.replaceState({ hasEarlier: entry().hasEarlier } satisfies Entry, "", hashOf(route));
  }

  /** Never leaves the page: from a link it leads to the first screen. */
  readonly back = (): void => {
    if (entry().hasEarlier) {
      history.back();
    } else {
      this.replace({ screen: "home" });
    }
  };

  recall(): unknown {
    return entry().memory;
  }

  remember(memory: unknown): void {
    history.replaceState({ ...entry(), memory } satisfies Entry, "");
  }
}
