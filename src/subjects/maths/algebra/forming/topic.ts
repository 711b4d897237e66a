import { worded } from "../../../../domain/words.ts";
import { readKinds } from "../../../cues/kinds.ts";
import { practiceStory, sentencesIn, statementOf } from "../../told.ts";
import { algebraTopic } from "../teaching.ts";
import { compared, sumAndDifference, totalled } from "./comparisons.ts";
import { costInLetters, feeAndRate, twoBills } from "./costs.ts";
import { storyInLetters } from "./counting.ts";
import { consecutive, fromTwoTerms, numberInWords, thoughtOf } from "./numbers.ts";
import { sides } from "./shapes.ts";

const KINDS = [
  consecutive,
  fromTwoTerms,
  sides,
  numberInWords,
  thoughtOf,
  sumAndDifference,
  compared,
  totalled,
  feeAndRate,
  twoBills,
  costInLetters,
  storyInLetters,
];
const PRACTICE = ["consecutive", "rectangle-in-x"];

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
    const [longer, width] = [between(2, 7), between(8, 15)];
    const stories = [
      practiceStory("consecutive", [3, 3 * between(8, 40)]),
      practiceStory("rectangle-in-x", [longer, 4 * width + 2 * longer]),
    ];
    return worded("en", pick(stories));
  },
});
