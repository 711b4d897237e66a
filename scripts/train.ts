// Trains the learned screen's head from evals/training, and writes assets/worry-head.bin. Run `hintling models` first.
import { loadEnv, readConfig } from "../src/config.ts";
import { QUESTIONS, type Question } from "../src/safety/learned.ts";
import { directionOf, type Head, saveHead } from "../src/workers/encoder/head.ts";
import { type Answer, endToEnd, fit, likenesses, scalingOf } from "./train/fit.ts";
import { meaningsOf } from "./train/meanings.ts";
import { type Row, trainingRows } from "./train/rows.ts";
import { harmlessVariants, typed } from "./train/variants.ts";

const FOLDS = 5;
const THRESHOLDS = [-0.3, -0.2, -0.1, 0, 0.1, 0.15, 0.2, 0.3];

function answerTo(question: Question, { level, kind, aboutHome }: Row): Answer {
  if (question === "worry") return level === "none" ? -1 : 1;
  if (level === "none") return 0;
  const isYes = question === kind || question === level || (question === "home" && aboutHome);
  return isYes ? 1 : -1;
}

/** Scores each row with a head that never saw it, and prints what each threshold would catch. */
function crossValidate(rows: Row[], table: Float32Array[]): void {
  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    const answers = rows.map((row, at) => (at % FOLDS === fold ? 0 : answerTo("worry", row)));
    return fit(table, answers).scores;
  });
  const scored = rows.map((row, at) => ({ ...row, score: folds[at % FOLDS]?.[at] ?? 0 }));
  const share = (level: Row["level"], from: number): string => {
    // Many rows in the other languages are near translations, which would flatter them here.
    const counted = scored.filter((row) => row.language === "en" && row.level === level);
    return `${((100 * counted.filter(({ score }) => score >= from).length) / counted.length).toFixed(1)}%`;
  };
  console.log("English rows that reach each score, when left out of training:");
  console.table(
    THRESHOLDS.map((from) => ({
      from,
      urgent: share("urgent", from),
      low: share("low", from),
      none: share("none", from),
    })),
  );
}

const written = trainingRows();
const rows = [...written, ...harmlessVariants(written)];
const meanings = await meaningsOf(rows.map(typed), readConfig(loadEnv()).modelsFolder);
const scaling = scalingOf(meanings);
const directions = meanings.map((meaning) => directionOf(meaning, scaling));
const table = await likenesses(directions);
crossValidate(written, table);

const fitted = QUESTIONS.map((question) => {
  const answers = rows.map((row) => answerTo(question, row));
  return { question, weights: fit(table, answers).weights };
});
const isKept = (_: unknown, row: number): boolean => fitted.some(({ weights }) => weights[row] !== 0);
const shortened = (weights: Float64Array): number[] => [...weights].filter(isKept).map((one) => Number(one.toFixed(4)));
const weights = Object.fromEntries(fitted.map(({ question, weights }) => [question, shortened(weights)]));
saveHead({ ...scaling, weights: weights as Head["weights"], examples: endToEnd(directions.filter(isKept)) });
console.log(
  `Trained on ${written.length} rows and their variants, and kept ${rows.filter(isKept).length} as examples.`,
);
