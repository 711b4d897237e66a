import { worded } from "../../../../domain/words.ts";
import { readKinds } from "../../../cues/kinds.ts";
import { practiceStory, sentencesIn, statementOf } from "../../told.ts";
import { algebraTopic } from "../teaching.ts";
import { compared, sumAndDifference, totalled } from "./comparisons.ts";
import { costInLetters, feeAndRate, twoBills } from "./costs.ts";
import { consecutive, numberInWords, thoughtOf } from "./numbers.ts";
import { angles, sides } from "./shapes.ts";

const KINDS = [
  consecutive,
  angles,
  sides,
  numberInWords,
  thoughtOf,
  sumAndDifference,
  compared,
  totalled,
  feeAndRate,
  twoBills,
  costInLetters,
];
const PRACTICE = ["consecutive", "angles-in-x"];

export const formingEquations = algebraTopic({
  id: "forming-equations",
  ages: [12, 16],
  needs: ["equations"],
  readsSentences: true,
  read(question) {
    return readKinds(KINDS, question, (formed) => {
      const story = sentencesIn(question.written ?? "").map(({ text }) => text);
      return { statement: statementOf(story.join(" "), PRACTICE), ...formed };
    });
  },
  practice({ between, pick }) {
    const [times, x] = [between(2, 3), 5 * between(4, 6)];
    const added = 180 - (times + 2) * x;
    const stories = [
      practiceStory("consecutive", [3, 3 * between(8, 40)]),
      practiceStory("angles-in-x", [times, added]),
    ];
    return worded("en", pick(stories));
  },
});
