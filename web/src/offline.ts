// Makes the page work with no network, where the browser allows that.

/** "insecure": over plain HTTP the page can be neither installed nor opened with no network. */
export type OfflineState = "ready" | "insecure" | "unavailable";

/** `onNewVersion` is given the function that switches to a version that has arrived. */
export declare function keepOffline(onNewVersion: (take: () => void) => void): Promise<OfflineState>;
