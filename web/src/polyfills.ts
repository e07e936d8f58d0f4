// What the page uses that its oldest browsers lack. tests/oldest.test.js finds any more.

if (!Reflect.has(AbortSignal.prototype, "throwIfAborted")) {
  AbortSignal.prototype.throwIfAborted = function (this: AbortSignal) {
    if (this.aborted) {
      throw new DOMException("It was aborted.", "AbortError");
    }
  };
}

// The styles keep taps from whatever has the attribute.
if (!Reflect.has(HTMLElement.prototype, "inert")) {
  Object.defineProperty(HTMLElement.prototype, "inert", {
    get(this: HTMLElement) {
      return this.hasAttribute("inert");
    },
    set(this: HTMLElement, isInert: boolean) {
      this.toggleAttribute("inert", isInert);
    },
  });
}
