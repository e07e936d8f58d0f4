// The oldest browsers in which the page plays. Chrome's limit is exceptions in WebAssembly,
// Firefox's is workers that are modules, and Safari's is SIMD.

export const oldestBrowsers = { chrome: 95, firefox: 114, safari: 16.4 };
