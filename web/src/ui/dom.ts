// Makes elements. Strings become text nodes, and nothing in the page parses HTML, so users' text
// stays text.

export type Child = Node | string | null | false;
type Attributes = Record<string, string | number>;

function furnish<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return furnish(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces what the element holds. If that takes the focus away, it goes to the button with the
 * same words, or else to the first, or else to the screen.
 */
export function fill(element: Element, ...children: Child[]): void {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...children.filter((child) => child !== null && child !== false));
  if (focused && !element.contains(document.activeElement)) {
    const buttons = [...element.querySelectorAll<HTMLElement>("button:not([hidden])")];
    const same = buttons.find((button) => button.textContent === focused.textContent);
    (same ?? buttons[0] ?? element.closest<HTMLElement>("[tabindex]"))?.focus({
      preventScroll: true,
    });
  }
}

/** One of our drawings, as decoration. */
export function picture(url: string, name = ""): HTMLImageElement {
  return html("img", { src: url, alt: "", class: name, draggable: "false" });
}
