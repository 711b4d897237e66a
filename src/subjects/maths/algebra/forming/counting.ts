import { decline, means } from "../../../cues/gist.ts";
import type { Piece } from "../../../cues/pieces.ts";
import { storyProblems } from "../../topics/stories/story-problems.ts";
import { plainWording, questionIn } from "../../wording.ts";
import { numberTree } from "../engine/tidy.ts";
import { letter, product, sum } from "../engine/tree.ts";
import { numberOf } from "../engine/value.ts";
import { algebraKind, only, treeFrom } from "../givens.ts";
import { expressed, type Formed, isUnknown } from "./terms.ts";

/** Each divides by most small numbers, so that a story about sharing comes out whole. */
const TRIED = [120, 240, 360];

/** "Tom has n sweets and eats 4. Write an expression for the number left": the story is solved with numbers for n. */
export const storyInLetters = algebraKind<Formed>({
  needs: ["expression", "letter", "number"],
  read(gist) {
    const pieces = gist.spend([...gist.pieces]);
    const [opening = decline()] = gist.asking;
    const name = only([...new Set(pieces.filter((piece) => isUnknown(gist, piece)).map(({ text }) => text))]);
    const number = gist.asking.find((piece) => means(piece, "number")) ?? decline();
    const asked = gist.asking
      .slice(gist.asking.indexOf(number) + 1)
      .filter((piece, at) => piece.kind !== "stop" && (at > 0 || !means(piece, "of")));
    const total = gist.asks("total") ? " altogether" : "";
    const [first = decline(), second = decline(), third = decline()] = TRIED.map((value) => {
      const wordsOf = (some: Piece[]): string => some.map(({ text }) => (text === name ? value : text)).join(" ");
      const written =
        `${wordsOf(pieces.slice(0, pieces.indexOf(opening)))} how many ${wordsOf(asked)}${total}?`.replaceAll(
          " .",
          ".",
        );
      const { answer } = storyProblems.read({ ...questionIn(plainWording(written)), written }) ?? decline();
      return numberOf(treeFrom(answer));
    });
    const step = second.sub(first);
    if (step.equals(0) || !third.sub(second).equals(step)) decline();
    const times = numberTree(step.div(TRIED[0] ?? 1));
    return expressed("own-expression", sum(product([times, letter(name)]), numberTree(first.sub(step))));
  },
});
