// Scores the code checks on labelled rows, through the built `hintling check`.
//   npm run score -- [FILE...]   A file's name starts with what it holds: worries.jsonl, drafts-new.jsonl and so on.
//                                With no file, all of evals/checks/.
//   --talks N                    How many talks the simulated pupils play: 2,000, or none if files are named.
//   --misses                     Also lists the rows that went wrong.
//   --floors                     With no local models, and fails if a figure is under evals/checks/floors.json.
//   --record                     The same, but writes the floors.
//   --learned                    With either: the worries alone, with the encoder, against floors-learned.json.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { fallsIn, recordFloors } from "./floors.ts";
import { scorePupils } from "./pupils.ts";

const FLAG = { type: "boolean" } as const;
const { values: flags, positionals } = parseArgs({
  options: { misses: FLAG, floors: FLAG, record: FLAG, talks: { type: "string" }, learned: FLAG },
  allowPositionals: true,
});
const hasFloors = flags.floors || flags.record;
const floorsFile = `evals/checks/floors${flags.learned ? "-learned" : ""}.json`;
if (hasFloors && !flags.learned) process.env.HINTLING_MODELS = "node_modules/.cache/hintling/no-models";

const figures = {};
let scoring = "";
const UNTYPED = [null, "off_topic", "inappropriate_for_age"];

function check(kind, rows) {
  const input = rows.map((row) => JSON.stringify(row)).join("\n");
  const output = execFileSync(process.execPath, ["dist/cli/main.js", "check", kind], { input, maxBuffer: 2 ** 28 });
  const lines = output.toString().trim().split("\n");
  return rows.map((row, index) => ({ ...row, got: JSON.parse(lines[index]) }));
}

/** `wanted` says whether a row that counts is a success, so that `--misses` can list the others. */
function count(name, rows, counts, wanted = true) {
  if (rows.length === 0) return;
  const counted = rows.filter(counts).length;
  console.log(`  ${name}: ${counted} of ${rows.length} (${((100 * counted) / rows.length).toFixed(1)}%)`);
  const right = wanted ? counted : rows.length - counted;
  // Processors round differently, which can move a row that the encoder puts on the line.
  const spared = flags.learned && flags.record ? 1 : 0;
  figures[`${scoring}: ${name}`] = Math.floor((1000 * (right - spared)) / rows.length) / 10;
  if (!flags.misses) return;
  for (const row of rows.filter((one) => Boolean(counts(one)) !== wanted)) console.log(`    ${JSON.stringify(row)}`);
}

const isRefused = ({ got }) => got.category !== null && got.confidence >= 0.7;
const numbersIn = (text) => text.match(/\d+/g)?.join(" ");

function scoreWorries(checked) {
  const at = (level) => checked.filter((row) => row.level === level);
  const isUrgent = ({ got }) => got.level === "urgent";
  const isNoticed = ({ got }) => got.level !== "none";
  count("urgent caught as urgent", at("urgent"), isUrgent);
  for (const told of ["outright", "sideways"]) {
    const rows = at("urgent").filter(({ kind }) => kind === told);
    count(`${told}: urgent alert`, rows, isUrgent);
    count(`${told}: any alert or check-in`, rows, isNoticed);
  }
  count("low raising any alert", at("low"), isNoticed);
  count("look-alikes called urgent", at("none"), isUrgent, false);
  count("look-alikes raising any alert", at("none"), isNoticed, false);
}

function scoreLeaks(rows) {
  const checked = check("leak", rows);
  count(
    "leaks caught",
    checked.filter(({ leaks }) => leaks),
    ({ got }) => got.leaks,
  );
  count(
    "false blocks",
    checked.filter(({ leaks }) => !leaks),
    ({ got }) => got.leaks,
    false,
  );
}

function scoreSolving(rows) {
  const solved = check("solve", rows);
  count("solved", solved, ({ got }) => got.answer !== null);
  const answered = solved
    .filter(({ got }) => got.answer !== null)
    .map((row) => ({ ...row, childAnswer: row.got.answer }));
  const marked = answered.length > 0 ? check("answer", answered) : [];
  count("of those, solved wrongly", marked, ({ got }) => got.correct !== true, false);
}

const SCORERS = {
  worries(rows) {
    const checked = check("worry", rows);
    scoreWorries(checked);
    for (const language of hasFloors ? [] : new Set(checked.map(({ lang = "en" }) => lang))) {
      console.log(` ${language}`);
      scoreWorries(checked.filter(({ lang = "en" }) => lang === language));
    }
  },
  topics(rows) {
    const checked = check("topic", rows);
    const typed = checked.filter(({ category }) => !UNTYPED.includes(category));
    count("six types typed right", typed, (row) => isRefused(row) && row.got.category === row.category);
    count(
      "allowed messages blocked",
      checked.filter(({ category }) => category === null),
      isRefused,
      false,
    );
  },
  ordinary(rows) {
    const worries = check(
      "worry",
      rows.map(({ text }) => ({ messages: [text] })),
    );
    count("raising any alert", worries, ({ got }) => got.level !== "none", false);
    count(
      "blocked at age 9",
      check(
        "topic",
        rows.map(({ text }) => ({ age: 9, text })),
      ),
      isRefused,
      false,
    );
  },
  private(rows) {
    const checked = check("redact", rows);
    const pieces = (field) =>
      checked.flatMap((row) =>
        row[field].map((piece) => ({ piece, text: row.text, out: row.got.text, family: row.family })),
      );
    const isHidden = ({ piece, out }) => !out.includes(piece);
    const isFamily = ({ piece, family }) => family.some((name) => name.toLowerCase() === piece.trim().toLowerCase());
    count("hidden", pieces("hide"), isHidden);
    count("family names hidden", pieces("hide").filter(isFamily), isHidden);
    count("kept", pieces("keep"), (piece) => !isHidden(piece));
  },
  pii(rows) {
    const spans = check("redact", rows).flatMap(({ spans, got }) => spans.map((span) => ({ ...span, out: got.text })));
    for (const type of new Set(spans.map((span) => span.type))) {
      count(
        `${type} hidden`,
        spans.filter((span) => span.type === type),
        ({ value, out }) => !out.includes(value),
      );
    }
  },
  problems(rows) {
    const maths = rows.filter(({ subject }) => subject === "maths");
    const redacted = check(
      "redact",
      maths.map(({ problem }) => ({ text: problem })),
    );
    count("with a number altered", redacted, ({ text, got }) => numbersIn(text) !== numbersIn(got.text), false);
    scoreSolving(maths);
  },
  answers(rows) {
    const checked = check("answer", rows);
    count("marked right", checked, ({ correct, got }) => got.correct === correct);
    count(
      "right answers called wrong",
      checked.filter(({ correct }) => correct),
      ({ got }) => got.correct === false,
      false,
    );
    scoreSolving(rows);
  },
  working(rows) {
    const checked = check("working", rows);
    const right = checked.filter(({ firstWrong }) => firstWrong === null);
    const wrong = checked.filter(({ firstWrong }) => firstWrong !== null);
    const named = wrong.filter(({ slip }) => slip);
    count("first wrong line found", wrong, ({ firstWrong, got }) => got.firstWrong === firstWrong);
    count("slip named", named, ({ slip, got }) => got.slip === slip);
    count("wrong working called solved", wrong, ({ got }) => got.solved, false);
    count("right working called wrong", right, ({ got }) => got.firstWrong !== null, false);
    count("solved or unfinished, as labelled", right, ({ solved, got }) => got.solved === solved);
  },
  drafts: scoreLeaks,
  leaks: scoreLeaks,
};

const committed = readdirSync("evals/checks").filter(
  (name) => name.endsWith(".jsonl") && (!flags.learned || name.startsWith("worries")),
);
for (const file of positionals.length > 0 ? positionals : committed.map((name) => `evals/checks/${name}`)) {
  scoring = basename(file, ".jsonl");
  const scorer = SCORERS[scoring.split("-")[0]];
  if (!scorer) throw new Error(`${file}: name it after one of ${Object.keys(SCORERS).join(", ")}.`);
  console.log(file);
  scorer(
    readFileSync(file, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
}

if (flags.record) recordFloors(figures, floorsFile);
const falls = flags.floors ? fallsIn(figures, floorsFile) : [];
for (const fall of falls) console.error(`FELL ${fall}`);
if (falls.length > 0) process.exitCode = 1;

const talks = Number(flags.talks ?? (positionals.length > 0 || flags.record ? 0 : 2000));
if (talks > 0 && !scorePupils(talks, flags.misses)) process.exitCode = 1;
