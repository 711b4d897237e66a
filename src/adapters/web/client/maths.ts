import { type Maths, typeset } from "./typeset.ts";

const MATHML = "http://www.w3.org/1998/Math/MathML";

function draw([tag, ...children]: Maths): Element {
  const element = document.createElementNS(MATHML, tag);
  element.append(...children.map((child) => (typeof child === "string" ? child : draw(child))));
  return element;
}

/** The text, with its fractions, powers and roots as they are printed in a book. */
export function withMaths(text: string): (string | Element)[] {
  return typeset(text).map((part) => {
    if (typeof part === "string") return part;
    const formula = draw(["math", part.maths]);
    formula.setAttribute("displaystyle", "true");
    formula.setAttribute("alttext", part.text);
    return formula;
  });
}

// A browser would copy 3/4 as "34", which a child would then paste as their question.
document.addEventListener("copy", (event) => {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0).cloneRange() : null;
  const around = range?.commonAncestorContainer.parentElement?.closest("math");
  if (around) range?.selectNode(around);
  const copied = range?.cloneContents();
  if (!copied?.querySelector("math")) return;
  for (const formula of copied.querySelectorAll("math")) formula.replaceWith(formula.getAttribute("alttext") ?? "");
  for (const paragraph of copied.querySelectorAll("p")) paragraph.append("\n");
  event.clipboardData?.setData("text/plain", (copied.textContent ?? "").trim());
  event.preventDefault();
});
