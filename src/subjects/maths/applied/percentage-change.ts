import { formulaTopic } from "../../quantities/topic.ts";
import { percentChangeIn } from "../topics/stories/percent-changes.ts";
import { changeLesson, readingStories } from "./changing.ts";

const RISE = "percentage = ( new - original ) ÷ original × 100";
const FALL = "percentage = ( original - new ) ÷ original × 100";
const CHANGE = "change = original × percentage ÷ 100";

/** Forwards, backwards, and the percentage itself. */
const byFormula = formulaTopic({
  id: "percentage-change",
  subject: "maths",
  strand: "fractions",
  ages: [12, 99],
  needs: ["percentages"],
  tables: [
    {
      setting: "rise",
      mentions: ["either-way"],
      formulae: [RISE],
      mistakes: { "share-of-the-new-amount": "percentage = ( new - original ) ÷ new × 100" },
    },
    {
      setting: "fall",
      mentions: ["either-way"],
      formulae: [FALL],
      mistakes: { "share-of-the-new-amount": "percentage = ( original - new ) ÷ new × 100" },
    },
    { setting: "either-way", formulae: [RISE, FALL] },
    {
      setting: "rise",
      formulae: ["new = original × ( 1 + percentage ÷ 100 )", CHANGE],
      mistakes: { "share-of-the-new-amount": "original = new × ( 1 - percentage ÷ 100 )" },
    },
    {
      setting: "fall",
      formulae: ["new = original × ( 1 - percentage ÷ 100 )", CHANGE],
      mistakes: { "share-of-the-new-amount": "original = new × ( 1 + percentage ÷ 100 )" },
    },
  ],
  teach: changeLesson,
  practice({ between, pick }) {
    const [original, percentage] = [between(6, 24) * 20, pick([15, 20, 25, 30, 35, 40])];
    const change = (original * percentage) / 100;
    return pick([
      `A price rises from £${original} to £${original + change}. Find the percentage increase`,
      `A price falls from £${original} to £${original - change}. Find the percentage decrease`,
      `After a ${percentage}% discount a coat costs £${original - change}. Find the original price`,
      `After a ${percentage}% increase a ticket costs £${original + change}. Find the original price`,
    ]);
  },
});

export const percentageChange = readingStories(byFormula, percentChangeIn);
