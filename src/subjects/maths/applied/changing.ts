import type { Wording } from "../../../domain/words.ts";
import { type Amount, amountText, givenText } from "../../quantities/amount.ts";
import type { Plan } from "../../quantities/plan.ts";
import { amountStep, unaskedStep } from "../../quantities/steps.ts";
import type { Pupil, Question, Step, Topic } from "../../subject.ts";
import { oneHeard } from "../phrases.ts";
import { operationStep } from "../sums/operations.ts";
import { type Method, phrase, slip } from "../teaching.ts";
import { UNSAFE } from "../topics/stories/percent-changes.ts";
import { readTold, type Telling } from "../topics/stories/telling.ts";

// Percentage change and interest are solved by formulae, but taught as a class learns them: by parts or by a multiplier.

type Steps = Pick<Method, "steps" | "finish" | "rule"> & Partial<Method>;

const PER_CENT = new RegExp(`%|${oneHeard("heard-within-percent", "heard-within-rate")}`, "i");
const MOST_YEARS = 10;

/** A topic that also reads the stories which can be put as one of its own questions. */
export function readingStories(topic: Topic, restate: (telling: Telling) => string | null): Topic {
  return {
    ...topic,
    read(question: Question) {
      if (!question.written || !PER_CENT.test(question.written)) return null;
      const written = readTold(question.written, restate);
      if (written === UNSAFE) return null;
      return (written ? topic.read({ ...question, written }) : null) ?? topic.read(question);
    },
  };
}

/** A step that other routes may pass by: any of `others` is as good a start. */
export function openStep(id: string, ask: Wording, amount: Amount, hint: Wording, others: Amount[]): Step<Wording> {
  const routes = [amount, ...others].map((each) => amountStep(id, ask, each, hint));
  const accepts = (reply: string): string | null => routes.find((route) => route.accepts?.(reply))?.answer ?? null;
  return { ...amountStep(id, ask, amount, hint), accepts };
}

function plain(value: number): Amount {
  return { value, unit: null };
}

export function changeLesson({ known, wanted, givens, table, unitFor }: Plan, { found }: Pupil): Steps | null {
  const { original = 0, percentage = 0 } = known;
  const sized = (value: number): Amount => ({ value, unit: unitFor("original") });
  const percent = (value: number): Amount => ({ value, unit: unitFor("percentage") });
  const way = table.setting === "fall" || (known.new ?? original) < original ? "fall" : "rise";
  const kept = way === "fall" ? 100 - percentage : 100 + percentage;
  const [gap, multiplier] = [sized((original * percentage) / 100), plain(kept / 100)];
  const values = { original: amountText(sized(original)), percent: amountText(percent(percentage)) };
  const isByMultiplier = Object.values(found).includes(amountText(multiplier));
  if (wanted === "percentage" && givens.has("new")) {
    const steps = [amountStep("gap", phrase("change-ask-gap"), gap, phrase("change-hint-gap"))];
    return {
      steps: [unaskedStep("multiplier", multiplier), ...steps],
      finish: phrase("change-finish-percentage", { original: values.original }),
      rule: phrase("change-rule-percentage"),
    };
  }
  if (wanted === "new" && givens.has("original")) {
    const others = [multiplier, percent(kept)];
    const steps = [openStep("gap", phrase("change-ask-part", values), gap, phrase("change-hint-part"), others)];
    const rule = phrase("change-rule-new");
    if (found.gap && found.gap !== amountText(gap))
      return { steps, finish: phrase("change-finish-multiplier", values), rule };
    const sign = operationStep(
      "operation",
      phrase("change-ask-way", values),
      way === "fall" ? "subtract" : "add",
      rule,
    );
    return { steps: [...steps, sign], finish: phrase("maths-now-do-it"), rule };
  }
  const now = givens.get("new");
  if (wanted !== "original" || !now) return null;
  const told = { now: givenText(now), kept: amountText(percent(kept)), multiplier: amountText(multiplier) };
  const share = openStep(
    "kept",
    phrase("change-ask-kept", told),
    percent(kept),
    phrase(`change-hint-kept-${way}`, values),
    [multiplier],
  );
  const one = openStep(
    "one",
    phrase("change-ask-one", told),
    sized(original / 100),
    phrase("change-hint-one", { kept: amountText(plain(kept)) }),
    [sized(original / 10), sized(original / 20)],
  );
  const finish = phrase(isByMultiplier ? "change-finish-undo" : "change-finish-original", told);
  const slips = [kept, 200 - kept].map((times) =>
    slip(
      "share-of-the-new-amount",
      amountText(sized((now.value * times) / 100)),
      phrase("change-slip-original", { ...values, ...told }),
    ),
  );
  return { steps: isByMultiplier ? [share] : [share, one], finish, slips, rule: phrase("change-rule-original") };
}

export function interestLesson({ known, wanted, givens, table, unitFor }: Plan, { found }: Pupil): Steps | null {
  const { principal = 0, rate = 0, years = 0 } = known;
  if (!givens.has("principal") || !givens.has("rate") || !givens.has("years") || years <= 1) return null;
  const sized = (value: number): Amount => ({ value, unit: unitFor("principal") });
  const values = { original: amountText(sized(principal)), percent: `${rate}%`, years };
  const first = sized((principal * rate) / 100);
  if (table.setting === "simple-interest") {
    const year = amountStep("year", phrase("interest-ask-year", values), first, phrase("change-hint-part"));
    const rule = phrase("interest-rule-simple");
    const all = phrase("interest-ask-all", values);
    if (wanted === "interest") return { steps: [year], finish: all, rule };
    return {
      steps: [year, amountStep("all", all, sized(first.value * years), rule)],
      finish: phrase("interest-finish-total"),
      rule,
    };
  }
  const way = table.setting === "depreciation" ? "fall" : "rise";
  const multiplier = 1 + (way === "fall" ? -rate : rate) / 100;
  const onTheWay = Array.from({ length: Math.min(years, MOST_YEARS) - 1 }, (_, year) =>
    sized(principal * multiplier ** (year + 1)),
  );
  const others = [plain(multiplier * 100), plain(multiplier ** years), first, ...onTheWay];
  const rule = phrase("interest-rule-compound");
  const each = openStep(
    "multiplier",
    phrase(`interest-ask-${way}`, values),
    plain(multiplier),
    phrase(`change-hint-kept-${way}`, values),
    others,
  );
  const all = phrase("interest-ask-compound", values);
  // A child who starts with the first year's change goes on year by year.
  const reached = [first, ...onTheWay].map(amountText).indexOf(found.multiplier ?? "");
  const byYear = onTheWay.map((amount, at) =>
    amountStep(`year-${at + 1}`, phrase("interest-ask-after", { year: at + 1 }), amount, rule),
  );
  const changes = onTheWay.map(({ value }, at) => unaskedStep(`change-${at + 2}`, sized((value * rate) / 100)));
  const steps = [...changes, each, ...(reached < 0 ? [] : byYear.slice(reached))];
  const approaches = [{ names: "heard-approach-power", takes: [String(years)] }];
  if (wanted === "total") return { steps, finish: all, rule, approaches };
  const total = amountStep("total", all, sized(principal * multiplier ** years), rule);
  return { steps: [...steps, total], finish: phrase("interest-finish-interest"), rule, approaches };
}
