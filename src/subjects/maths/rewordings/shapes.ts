import { decline } from "../../cues/gist.ts";
import type { Rewording } from "./rewording.ts";

// Lengths round a shape, and in a drawing of it.

const enlarged: Rewording = {
  needs: ["scale-factor", "enlarge"],
  allows: ["how-long", "after", "shape-rectangle", "shape-triangle", "shape-square"],
  inStories: true,
  read(gist) {
    const [length, factor] = [gist.amount("length"), gist.after("scale-factor") ?? decline()];
    const isNewAsked = gist.asks("new", "now", "enlarge") && !gist.asks("scale-factor");
    return isNewAsked && !factor.unit ? `work out ${length.text} × ${factor.text}` : decline();
  },
};

const fence: Rewording = {
  needs: ["around", "shape-rectangle"],
  allows: ["total", "how-many", "how-long"],
  inStories: true,
  read(gist) {
    const sides = [gist.amount("length"), gist.amount("length")];
    const isAsked = gist.asks("around") && !gist.has("cost") && !sides.some((side) => gist.asking.includes(side));
    const isGiven = gist
      .words("around")
      .some((word) => !gist.asking.includes(word) && gist.sentenceOf(word).some((piece) => sides.includes(piece)));
    return isAsked && !isGiven ? `perimeter of a rectangle ${sides.map(({ text }) => text).join(" by ")}` : decline();
  },
};

export const SHAPE_REWORDINGS = [enlarged, fence];
