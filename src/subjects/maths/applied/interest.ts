import type { Known } from "../../quantities/formula.ts";
import { formulaTopic } from "../../quantities/topic.ts";
import { growthIn } from "../topics/stories/percent-changes.ts";
import { interestLesson, readingStories } from "./changing.ts";

function hasWholeYears({ years = 0 }: Known): boolean {
  return Number.isInteger(years);
}

const byFormula = formulaTopic({
  id: "interest",
  subject: "maths",
  strand: "fractions",
  ages: [13, 99],
  needs: ["percentage-change", "powers"],
  tables: [
    {
      setting: "simple-interest",
      mentions: ["rise"],
      formulae: ["interest = principal × rate ÷ 100 × years", "total = principal + interest"],
    },
    {
      setting: "compound-interest",
      mentions: ["rise"],
      formulae: ["total = principal × ( 1 + rate ÷ 100 ) ^ years", "interest = total - principal"],
      mistakes: { "simple-for-compound": "total = principal × ( 1 + rate ÷ 100 × years )" },
      allows: hasWholeYears,
    },
    {
      setting: "depreciation",
      mentions: ["fall", "compound-interest"],
      formulae: ["total = principal × ( 1 - rate ÷ 100 ) ^ years"],
      mistakes: { "simple-for-compound": "total = principal × ( 1 - rate ÷ 100 × years )" },
      allows: hasWholeYears,
    },
  ],
  teach: interestLesson,
  practice({ between, pick }, age) {
    const [principal, rate, years] = [between(4, 30) * 100, between(3, 8), between(2, 4)];
    const questions = [
      `Find the simple interest on £${principal} at ${rate}% a year for ${years} years`,
      `£${principal} is invested at ${rate}% compound interest for ${years} years. Find the final amount`,
    ];
    return pick(age < 14 ? questions.slice(0, 1) : questions);
  },
});

export const interest = readingStories(byFormula, growthIn);
