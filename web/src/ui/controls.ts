// Buttons, lists to choose from, and the bar at the top of a screen.
import { type Child, html } from "./dom";
import { type Icon, icon } from "./icons";

export interface Choice {
  label: string;
  icon?: Icon;
  /** "bare" shows the icon alone. */
  look?: "primary" | "bare";
  /** Whether quick taps on it each count, as they do on Undo. */
  repeats?: boolean;
  act: () => unknown;
}

export function button({
  label,
  icon: name,
  look,
  repeats = false,
  act,
}: Choice): HTMLButtonElement {
  const element = html("button", { type: "button", class: look ?? "" }, name ? icon(name) : null);
  if (look === "bare") {
    element.setAttribute("aria-label", label);
    element.title = label;
  } else {
    element.append(html("span", {}, label));
  }
  element.toggleAttribute("data-repeats", repeats);
  element.addEventListener("click", () => {
    if (element.getAttribute("aria-disabled") !== "true") {
      act();
    }
  });
  return element;
}

/** Unlike `disabled`, this lets a button keep the focus. */
export function enable(element: HTMLElement, isEnabled: boolean): void {
  element.setAttribute("aria-disabled", String(!isEnabled));
}

export function chooser<Value extends string>(
  options: (readonly [value: Value, label: string])[],
  chosen: Value,
  choose: (value: Value) => void,
): HTMLSelectElement {
  const items = options.map(([value, label]) => html("option", { value }, label));
  const select = html("select", {}, ...items);
  select.value = chosen;
  select.addEventListener("change", () => {
    choose(select.value as Value);
  });
  return select;
}

export function toggle(label: string, isOn: boolean, change: (isOn: boolean) => void): HTMLElement {
  const box = html("input", { type: "checkbox", role: "switch" });
  box.checked = isOn;
  box.addEventListener("change", () => change(box.checked));
  return html("label", { class: "toggle" }, box, label);
}

export function topBar(back: Omit<Choice, "icon" | "look">, ...rest: Child[]): HTMLElement {
  return html("header", { class: "bar" }, button({ ...back, icon: "back", look: "bare" }), ...rest);
}

/** For a top bar: a heading, with a smaller line under it. */
export function titles(title: string, under: Child): HTMLElement {
  return html("div", { class: "titles under-notices" }, html("h1", {}, title), under);
}
