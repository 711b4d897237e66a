const SVG = "http://www.w3.org/2000/svg";

const ICONS = {
  send: "M12 19V5M5 12l7-7 7 7",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 16.5a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7z",
  reply: "M9 5l-5 5 5 5M4 10h10a6 6 0 0 1 6 6v3",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  close: "M6 6l12 12M18 6L6 18",
  speaker: "M4 9h4l5-4v14l-5-4H4zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
};

/** Whatever is empty or false is left out. */
export type Child = Node | string | false | null | undefined | Child[];

/** A function listens for the event of that name. */
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

function present(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(present);
  return child ? [child] : [];
}

/** Builds an element. A string among its children becomes a text node, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

export function icon(name: keyof typeof ICONS): SVGElement {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", ICONS[name]);
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.append(path);
  return svg;
}

export function button(attributes: Attributes, ...children: Child[]): HTMLButtonElement {
  return el("button", { type: "button", class: "button", ...attributes }, ...children);
}

export function iconButton(name: keyof typeof ICONS, label: string, click: () => void): HTMLButtonElement {
  return button({ class: "quiet", "aria-label": label, title: label, "data-key": name, click }, icon(name));
}

export function mascot(size: number): HTMLImageElement {
  return el("img", { src: "/assets/mascot.svg", alt: "", width: size, height: size });
}

/** Replaces what is in an element, and keeps the keyboard's place and any open fold. */
export function redraw(element: HTMLElement, children: Node[]): void {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const wasOpen = element.querySelector("details")?.open;
  element.replaceChildren(...children);
  if (wasOpen) element.querySelector("details")?.toggleAttribute("open", true);
  if (!focused) return;
  const key = focused.getAttribute("data-key");
  const same = [...element.querySelectorAll<HTMLElement>("[data-key]")].find(({ dataset }) => dataset.key === key);
  (same ?? element).focus({ preventScroll: true });
}
