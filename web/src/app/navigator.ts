// The way between screens, which is the browser's own history.
import { newId } from "../state/library";
import { rereadSettings } from "../state/settings";
import { withStorage } from "../state/shelf";
import { hashOf, type Route, routeOf } from "./routes";

interface Entry {
  /** Whether the entry before it is a screen of ours. */
  hasEarlier?: boolean;
  /** The key of its screen's memory. */
  memoryKey?: string;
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
    rereadSettings();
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
    const { memoryKey } = entry();
    const read = (storage: Storage): unknown => JSON.parse(storage.getItem(memoryKey ?? "") ?? "");
    return withStorage(read, "sessionStorage") ?? undefined;
  }

  /**
   * What the screen needs, besides its address, to come back as it was left. It is not kept in the
   * entry itself, as browsers allow only a few changes of the history a second.
   */
  remember(memory: unknown): void {
    const memoryKey = entry().memoryKey ?? `bagh.screen.${newId()}`;
    if (!entry().memoryKey) {
      history.replaceState({ ...entry(), memoryKey } satisfies Entry, "");
    }
    withStorage((storage) => {
      storage.setItem(memoryKey, JSON.stringify(memory));
    }, "sessionStorage");
  }
}
