import type { Pupil, Topic } from "../../subject.ts";
import { counting, placeParts } from "../numbers.ts";
import { inColumns } from "../sums/columns.ts";
import { exerciseOn, has, sumIn, wholeNumbersOf } from "../sums/sum.ts";
import { byColumns, columnSlip, inOneColumn, isYoung, jumpFrom, sizedFor } from "../sums/whole-numbers.ts";
import { byTheirWay, type Method, method, openedWith, operationSlip, phrase, slip, step, whatIs } from "../teaching.ts";
import { stepByStep } from "./order-of-operations.ts";

export const addition: Topic = {
  id: "addition",
  subject: "maths",
  strand: "number",
  ages: [0, 10],
  needs: [],
  read(question) {
    const sum = sumIn(question);
    if (!sum || !has(sum, "add")) return null;
    const numbers = wholeNumbersOf(sum);
    return exerciseOn(sum, (pupil) => (numbers ? adding(...numbers, pupil) : stepByStep(sum.expression)));
  },
  practice: (dice, age) => `${sizedFor(age, dice)} + ${sizedFor(age, dice)}`,
};

function adding(a: number, b: number, pupil: Pupil): Method {
  const [big, small] = [Math.max(a, b), Math.min(a, b)];
  const lesson = inOneColumn("+", big, small) ?? (small <= 10 ? countingOn(big, small) : byPlace(a, b, pupil));
  const slips = [...lesson.slips, operationSlip(big - small, "+"), operationSlip(a * b, "+")];
  return byTheirWay(pupil, { ...lesson, slips }, { columns: big > 10 && (() => inColumns("+", a, b)) });
}

function countingOn(big: number, small: number): Method {
  const ten = Math.ceil(big / 10) * 10;
  const gap = ten - big;
  const hop = phrase("adding-hop", { big });
  const shared = {
    hints: [phrase("adding-fingers", { big, small }), phrase("adding-dots"), phrase("adding-toys")],
    rule: phrase("adding-rule-count-on"),
    slips: [slip("counted-the-start", big + small - 1, phrase("adding-recount"))],
  };
  if (gap === 0 || gap >= small) {
    return method({
      ...shared,
      steps: small > 1 ? [step("first-hop", phrase("adding-first-hop", { big }), big + 1, hop)] : [],
      finish: phrase("adding-keep-counting", { small }),
      working: [`${big} → ${counting(big + 1, big + small).join(", ")}`, `${big} + ${small} = ${big + small}`],
      diagram: jumpFrom(big, big + small, big + small),
    });
  }
  return method({
    ...shared,
    steps: [
      step("to-ten", phrase("adding-to-ten", { big, ten }), gap, hop),
      step("rest", phrase("adding-rest", { gap, small }), small - gap, phrase("adding-split", { small, ten })),
    ],
    finish: phrase("adding-from-ten", { ten }),
    working: [
      `${small} = ${gap} + ${small - gap}`,
      `${big} + ${gap} = ${ten}`,
      `${ten} + ${small - gap} = ${big + small}`,
    ],
    diagram: jumpFrom(big, ten, big + small),
  });
}

function byPlace(a: number, b: number, pupil: Pupil): Method {
  const places = counting(0, String(Math.max(a, b)).length - 1).map((power) => 10 ** power);
  const at = (number: number, place: number): number => (Math.floor(number / place) % 10) * place;
  const columns = places.toReversed().map((place) => ({ place, x: at(a, place), y: at(b, place) }));
  const filled = columns.filter(({ x, y }) => x + y > 0);
  const sums = filled.filter(({ x, y }) => x > 0 && y > 0);
  const digitsOnly = phrase("adding-digits-only");
  const steps = sums.map(({ place, x, y }) => {
    // A column that carries is a different step to learn.
    const id = `${x + y >= 10 * place ? "carry" : "add"}-${place}`;
    return step(id, whatIs(`${x} + ${y}`), x + y, place > 1 ? digitsOnly : phrase("adding-rule-count-on"));
  });
  const [only] = filled.length === 1 ? filled : [];
  const inDigits = only
    ? [
        step(
          "digits",
          whatIs(`${only.x / only.place} + ${only.y / only.place}`),
          (a + b) / only.place,
          phrase("adding-rule-count-on"),
        ),
      ]
    : null;
  const carry = phrase("adding-carry");
  const uncarried = [byColumns(a, b, (x, y) => (x + y) % 10), byColumns(a, b, (x, y) => x + y), a + b - 10];
  const carries = sums.some(({ place, x, y }) => x + y >= 10 * place);
  const [firstJump = b] = placeParts(b);
  const opening = isYoung(pupil) ? phrase("adding-opening-young") : phrase("adding-opening");
  return method({
    steps: inDigits ? openedWith(phrase("maths-without-zeros"), inDigits) : openedWith(opening, steps),
    finish: inDigits
      ? phrase("maths-zeros-back")
      : phrase(sums.length < filled.length ? "adding-all-parts" : "maths-add-parts"),
    hints: [phrase("adding-jumps", { a, b }), phrase("adding-columns"), phrase("adding-columns-carry")],
    rule: isYoung(pupil) ? phrase("adding-rule-young") : phrase("adding-rule"),
    slips: carries ? uncarried.map((value) => columnSlip("forgot-to-carry", value, carry)) : [],
    working: [
      ...sums.map(({ x, y }) => `${x} + ${y} = ${x + y}`),
      ...(only ? [] : [`${filled.map(({ x, y }) => x + y).join(" + ")} = ${a + b}`]),
    ],
    diagram: jumpFrom(a, a + firstJump, a + b),
  });
}
