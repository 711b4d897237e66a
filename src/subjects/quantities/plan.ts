import { type Amount, isSame, valueIn } from "./amount.ts";
import type { Asking } from "./asking.ts";
import { evaluated, type Formula, inputsOf, type Known, rearranged } from "./formula.ts";
import { fits } from "./labels.ts";
import { measureOf, NEVER_ASSUMED, type Quantity, type Setting } from "./quantities.ts";
import { type Bases, DEGREES, type Measure, SI, UNIT_OF_NAME, type Unit, unitAs, unitOf } from "./units.ts";

// Tries every way of matching a question's amounts to a table's formulae. The reading is sure if all that work agree.

/** The formulae for one shape or situation. */
export interface Table {
  /** Null for science, which needs no shape to be named. */
  setting: Setting | null;
  /** Other settings that a question about this one may mention: a sector's circle. */
  mentions?: Setting[];
  /** It is also tried when no shape is named: a radius alone means a circle. */
  isUsual?: boolean;
  /** What a word means here: a cylinder's "length" is its height. */
  takes?: Partial<Record<Quantity, Quantity | Quantity[]>>;
  formulae: Formula[];
  /** What needs no label here, since the order makes no difference. */
  assumes?: Quantity;
  /** All that it may be asked for, where the rest is another topic's. */
  finds?: Quantity[];
  /** For a formula that reads better as a sentence, by its subject: the ID of a `formula-said-ID` message. */
  said?: Partial<Record<Quantity, string>>;
  /** Wrong formulae that pupils use here, by the id of their slip. */
  mistakes?: [id: string, Formula][];
  /** Units that these formulae are always worked in. */
  bases?: Partial<Bases>;
  /** Whether these values can be, beyond all being positive. */
  allows?(known: Known): boolean;
}

export interface Plan {
  table: Table;
  givens: Map<Quantity, Amount>;
  /** Each as it is learnt, and with the subject that is needed. The last gives the answer. */
  stages: { learnt: Formula; needed: Formula }[];
  wanted: Quantity;
  /** The unit that each quantity is worked in. */
  unitFor(quantity: Quantity): Unit | null;
  /** Every value, in those units. */
  known: Known;
  answer: Amount;
  /** The question wants another unit than the working gives, so changing to it is part of the task. */
  isUnitFixed: boolean;
}

/** Schools use each of these. The first gives the answer that is shown. */
export const GRAVITIES = [9.8, 10, 9.81];

/** These are defined in metres, kilograms and seconds, so any formula that has one is worked in them. */
const SI_MEASURES: (Measure | "any")[] = ["acceleration", "energy", "power", "current", "frequency", "momentum"];
/** Children leave the units off these, which are only ever given in one. */
export const CONSTANTS: Quantity[] = ["gravity", "heat-capacity", "latent-heat"];
const MAY_BE_NOTHING = ["start-speed", "end-speed", "start-temperature"];

export function planFor(asking: Asking, tables: Table[]): Plan | null {
  const usable = tables.filter((table) => suits(table, asking.settings));
  for (const length of [1, 2]) {
    const plans = usable.flatMap((table) => plansIn(table, asTaken(asking, table), length));
    const [first] = plans;
    if (first)
      return plans.every(({ answer }) => isSame(valueIn(answer, first.answer.unit), first.answer.value)) ? first : null;
  }
  return null;
}

function asTaken(asking: Asking, { takes }: Table): Asking {
  if (!takes) return asking;
  const taken = (names: Quantity[]): Quantity[] => [
    ...new Set([...names, ...names.flatMap((one) => takes[one] ?? [])]),
  ];
  const givens = asking.givens.map((given) => ({ ...given, labels: taken(given.labels) }));
  return { ...asking, givens, wanted: taken(asking.wanted), named: asking.named.map(taken) };
}

function suits({ setting, mentions = [], isUsual }: Table, settings: Setting[]): boolean {
  if (setting === null || (isUsual && settings.length === 0)) return true;
  return settings.includes(setting) && settings.every((other) => other === setting || mentions.includes(other));
}

function plansIn(table: Table, asking: Asking, length: number): Plan[] {
  return asking.wanted
    .filter((one) => table.finds?.includes(one) ?? true)
    .flatMap((wanted) =>
      routesTo(wanted, table.formulae, length).flatMap((stages) => {
        const found = stages.map(({ needed }) => needed.subject);
        const inputs = [...new Set(stages.flatMap(({ needed }) => inputsOf(needed)))].filter(
          (one) => !found.includes(one),
        );
        const isAccountedFor = (names: Quantity[]): boolean =>
          names.some((one) => inputs.includes(one) || found.includes(one));
        if (!asking.named.every(isAccountedFor)) return [];
        const isOnlyGuessed = table.setting !== null && asking.settings.length === 0;
        if (isOnlyGuessed && asking.givens.some(({ labels }) => labels.length === 0)) return [];
        const takesGravity = inputs.length > asking.givens.length && !asking.named.flat().includes("gravity");
        const open = takesGravity ? inputs.filter((one) => one !== "gravity") : inputs;
        return matchings(open, asking, table).flatMap(
          (givens) => workedOut({ table, givens, stages, wanted }, asking) ?? [],
        );
      }),
    );
}

function routesTo(wanted: Quantity, formulae: Formula[], length: number): Plan["stages"][] {
  return formulae.flatMap((learnt) => {
    const needed = rearranged(learnt, wanted);
    if (!needed) return [];
    if (length === 1) return [[{ learnt, needed }]];
    const others = formulae.filter(
      (other) => other !== learnt && other.subject !== wanted && !inputsOf(other).includes(wanted),
    );
    return inputsOf(needed).flatMap((input) =>
      routesTo(input, others, 1).map((first) => [...first, { learnt, needed }]),
    );
  });
}

/** Every way to give each quantity an amount of its own, with none left over. */
function matchings(
  quantities: Quantity[],
  { givens, named }: Pick<Asking, "givens" | "named">,
  table: Table,
  hasUnits = givens.some(({ amount }) => amount.unit?.measure === "length"),
): Map<Quantity, Amount>[] {
  const [quantity, ...rest] = quantities;
  if (quantities.length !== givens.length) return [];
  if (!quantity) return [new Map()];
  return givens.flatMap((given) => {
    const { amount } = given;
    // The "to" of "given to 2 kg of water" says nothing outside a question about change.
    const labels = given.labels.filter((label) => measureOf(label) !== "any" || measureOf(quantity) === "any");
    const isMentioned = !NEVER_ASSUMED.has(quantity) || quantity === table.assumes || named.flat().includes(quantity);
    // A bare number among amounts with units is a count or a factor, not one more of them.
    const mayBeBare = table.setting !== null && !hasUnits && !["area", "volume"].includes(measureOf(quantity));
    const mayAssume = isMentioned && (amount.unit !== null || mayBeBare);
    const needsUnit = ["percent", "years", "angle"].includes(measureOf(quantity)) && labels.length === 0;
    const isMatch = labels.length > 0 ? labels.includes(quantity) : mayAssume && fits(quantity, amount.unit);
    if (!isMatch || (needsUnit && amount.unit === null)) return [];
    const unit =
      amount.unit && quantity !== "formula-mass" ? (unitAs(amount.unit, measureOf(quantity)) ?? amount.unit) : null;
    const remaining = givens.filter((other) => other !== given);
    return matchings(rest, { givens: remaining, named }, table, hasUnits).map(
      (others) =>
        new Map([[quantity, { value: amount.value, unit: quantity === "angle" ? DEGREES : unit }], ...others]),
    );
  });
}

function workedOut(outline: Pick<Plan, "table" | "givens" | "stages" | "wanted">, asking: Asking): Plan | null {
  const { table, givens, stages, wanted } = outline;
  const unitFor = unitsFor(outline, asking.unit);
  if (!unitFor) return null;
  const given = Object.fromEntries(
    [...givens].map(([quantity, amount]) => [quantity, valueIn(amount, unitFor(quantity))]),
  );
  const known = followed(stages, { gravity: GRAVITIES[0], ...given }, asking.pi ?? Math.PI);
  const isPossible = Object.entries(known).every(
    ([name, value]) =>
      (value > 1e-12 && value < 1e16) ||
      (value === 0 && name !== wanted && MAY_BE_NOTHING.includes(name)) ||
      (value < 0 && name === "acceleration" && name === wanted),
  );
  if (!isPossible || table.allows?.(known) === false) return null;

  const worked = { value: known[wanted] ?? Number.NaN, unit: unitFor(wanted) };
  const unit = asking.unit ? worked.unit && unitAs(asking.unit, worked.unit.measure) : worked.unit;
  if (asking.unit && !unit) return null;
  const isUnitFixed = !isSame(unit?.size ?? 1, unitsFor(outline, null)?.(wanted)?.size ?? 1);
  return { ...outline, unitFor, known, answer: { value: valueIn(worked, unit), unit }, isUnitFixed };
}

export function followed(stages: Plan["stages"], given: Known, pi: number): Known {
  const known = { ...given };
  for (const { needed } of stages) known[needed.subject] = evaluated(needed, known, pi);
  return known;
}

/** The units that the question is mostly in. Null if an amount has none, and the others do not show that it is SI. */
function unitsFor(
  { table, givens, stages }: Pick<Plan, "table" | "givens" | "stages">,
  asked: Unit | null,
): Plan["unitFor"] | null {
  const sized = [...givens].filter(
    ([quantity]) => !["angle", "percent", "years", "number"].includes(measureOf(quantity)),
  );
  const units = sized.flatMap(([, { unit }]) => unit ?? []);
  const lacksUnit = sized.some(([quantity, { unit }]) => unit === null && !CONSTANTS.includes(quantity));
  if (lacksUnit && units.some(({ size }) => size !== 1) && table.setting === null) return null;

  const measures = stages.flatMap(({ needed }) => [needed.subject, ...inputsOf(needed)]).map(measureOf);
  // A compound unit settles its parts: minutes become hours for a speed in km/h.
  const isWorkedIn =
    asked &&
    (Object.keys(asked.bases).length > 1 || units.some(({ bases }) => bases.length?.size === asked.bases.length?.size));
  const byWeight = [...units, ...(isWorkedIn ? [asked] : [])].sort(
    (a, b) => Object.keys(a.bases).length - Object.keys(b.bases).length,
  );
  const own: Bases = Object.assign({ ...SI }, ...byWeight.map((unit) => unit.bases), table.bases);
  const isRoad =
    ["km", "miles"].includes(own.length.symbol) &&
    own.time.symbol === "min" &&
    !byWeight.some((one) => one.measure === "speed");
  const usual = isRoad ? { ...own, time: UNIT_OF_NAME.get("h") ?? own.time } : own;
  const isScientific = measures.some((measure) => SI_MEASURES.includes(measure));
  const isMetered =
    ["kW", "h"].every((symbol) => units.some((unit) => unit.symbol === symbol)) && measures.length === 3;
  const changing = units.toSorted((a, b) => b.size - a.size)[0] ?? null;
  if (measures.includes("any") && units.some((unit) => unit.measure !== changing?.measure)) return null;

  return (quantity) => {
    const measure = measureOf(quantity);
    if (measure === "any") return changing;
    if (quantity === "gravity") return { symbol: "N/kg", measure, size: 1, bases: {} };
    if (isMetered) return units.find((unit) => unit.measure === measure) ?? UNIT_OF_NAME.get("kwh") ?? null;
    const isBare = units.length === 0 && !["angle", "percent", "years", "moles"].includes(measure);
    return isBare || measure === "number" ? null : unitOf(measure, isScientific ? SI : usual);
  };
}
