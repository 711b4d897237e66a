import { describe, expect, test } from "vitest";
import { diceFrom } from "../dice.ts";
import { lessonFor } from "../lesson.ts";
import { answersStep, mark, slipBehind } from "../mark.ts";
import { solve } from "../solve.ts";
import { evaluated, formulaFrom, inputsOf, rearranged } from "./formula.ts";

function verdictOn(question, childAnswer) {
  return mark({ ...solve(question), childAnswer }).verdict;
}

test.each([
  ["A bus travels 30 km in 40 minutes. Find its speed", "45 km/h"],
  ["How many minutes does it take to walk 2 km at 5 km/h?", "24 min"],
  ["A car accelerates from rest to 20 m/s in 5 seconds. What is its acceleration?", "4 m/s²"],
  ["What is the volume of 5400 kg of aluminium with density 2700 kg/m^3?", "2 m³"],
  ["A 2 kW heater runs for 3 hours. How much energy does it use?", "6 kWh"],
  ["Radio waves travel at 3 × 10^8 m/s. Find the wavelength at a frequency of 100 MHz.", "3 m"],
  ["Un train parcourt 300 km en 2 heures. Quelle est sa vitesse moyenne ?", "150 km/h"],
  ["Convert 72 km/h to m/s", "20 m/s"],
  ["What is the area of a circle with a diameter of 12 m? Leave your answer in terms of π.", "36π m²"],
  ["Find the circumference of a circle whose radius is 7 cm (take π = 22/7)", "44 cm"],
  ["A cylinder is 12 cm tall and has a diameter of 8 cm. Calculate its volume to 1 d.p.", "603.2 cm³"],
  ["The perimeter of a square is 36 cm. What is its area?", "81 cm²"],
  ["A ladder 5 m long leans on a wall. Its foot is 3 m from the wall. How high does it reach?", "4 m"],
  ["In triangle PQR, angle PQR = 90°, angle P = 35° and PR = 12 cm. Calculate QR to 1 decimal place.", "6.9 cm"],
  ["A bill is £72 including 20% VAT. Find the price before VAT.", "£60"],
  ["There is 20% off a £45 game. How much does it cost now?", "£36"],
  ["20% off is £8. Find the original price", "£40"],
  ["A car bought for £12000 depreciates by 15% each year. Find its value after 3 years.", "£7369.50"],
  ["One angle of a right-angled triangle is 35°. Find the other acute angle.", "55°"],
  ["Each exterior angle of a regular polygon is 24°. How many sides does it have?", "15"],
  ["y varies directly as the square of x. If y = 18 when x = 3, find y when x = 5.", "50"],
  ["It takes 4 workers 6 days to paint a house. How long would it take 3 workers?", "8 days"],
  [
    "A bag has 5 red and 3 blue marbles. Two are taken without replacement. Find the probability that both are red.",
    "5/14",
  ],
  ["Two dice are rolled. Find the probability that the total is 7.", "1/6"],
  ["Find the relative molecular mass of Mg(OH)₂", "58"],
  ["Find the Mr of CuO (Cu = 64, O = 16)", "80"],
  ["How many moles are in 36 g of H2O?", "2 mol"],
  ["Mr of calcium carbonate", "100"],
  ["what percent of aluminium oxide is aluminium", "52.94%"],
  ["What mass of magnesium oxide is made when 12 g of magnesium burns? Mg + O2 → MgO", "20 g"],
  ["4g of NaOH is dissolved in 250cm3 of water whats the concentration in mol/dm3", "0.4 mol/dm³"],
  ["how many neutrons in carbon-14", "8"],
  ["the count rate drops from 640 to 80 in 6 hours whats the half life", "2 h"],
  ["how much energy to heat 0.5kg of water from 20 to 100 degrees shc is 4200", "168000 J"],
  ["a motor takes in 500J and wastes 200J whats the efficiency", "60%"],
  ["A car slows from 30 m/s to 10 m/s in 4 s. Find its acceleration", "-5 m/s²"],
  ["f=ma m=5 a=3", "15"],
  ["3 resistors in series 2 ohms 5 ohms and 8 ohms total resistance?", "15 Ω"],
  ["From 50 m away, the angle of elevation of a tower is 32°. Find its height.", "31.24 m"],
  ["cosine rule sides 5 and 8 angle between them 60 find the third side", "7"],
  ["In triangle ABC, angle A = 40°, angle B = 65° and BC = 8 cm. Find AC.", "11.28 cm"],
  ["Two similar jugs are 4 cm and 8 cm tall. The smaller has volume 30 cm³. Find the volume of the larger.", "240 cm³"],
  ["Angles on a straight line are 40°, x and x. Find x", "70°"],
  ["A circle has centre O. Angle AOB = 100°. Find angle ACB.", "50°"],
  ["A coin is flipped 3 times. What is the probability of exactly 2 heads?", "3/8"],
  ["A drawer has 6 black and 4 white socks. Two are taken. Find the probability that at least one is white.", "2/3"],
  ["A dice is rolled 300 times. How many times would you expect a 5?", "50"],
  ["A spinner lands on red, blue or green. P(red) = 0.3 and P(blue) = 0.45. Find P(green).", "0.25"],
  ["balance __Fe(s) + __O2(g) = __Fe2O3(s)", "4Fe + 3O₂ → 2Fe₂O₃"],
])("solves %s", (question, answer) => {
  expect(solve(question)?.answer).toBe(answer);
});

test.each([
  "Find the area of a circle 10 cm",
  "Find the volume of a cylinder 3 cm by 10 cm",
  "What is the weight of a 60 kg astronaut on the Moon?",
  "A car goes 60 km/h for 2 hours and comes back. How far does it go?",
  "Tom walks 3 km in 1 hour and then 5 km in 2 hours. Find his average speed.",
  "A right-angled triangle has hypotenuse 5 cm and one side 13 cm. Find the other side.",
  "$800 is invested at 6% compounded monthly for 2 years. Find the final amount.",
  "A ladder 4 m long makes an angle of 20° with the wall. How high does it reach?",
  "In triangle ABC, a = 6 cm, b = 9 cm and angle A = 30°. Find angle B.",
  "A biased dice is rolled. Find the probability of a 6.",
  "A red ball is taken from a bag of 4 red and 3 blue and not replaced. What is the probability that the next is red?",
  "The probability Ann passes is 0.8 and the probability Bob fails is 0.4. Find the probability that both pass.",
  "Balance H2 + O2 -> CO2",
  "Find tan 89.9999999999999",
])("leaves alone what it cannot be sure of: %s", (question) => {
  expect(solve(question)).toBeNull();
});

test.each([
  [
    "Find the area of a circle with radius 5 cm",
    { right: ["25π", "78.5", "78.54 cm2"], wrong_form: ["78.5 cm"], wrong: ["80"] },
  ],
  [
    "Find the area of a circle with radius 9 cm to 1 dp",
    { right: ["254.5", "254.3"], wrong_form: ["254.47"], wrong: ["254.9"] },
  ],
  ["A hare runs 90 km in 2 hours. Find its speed", { right: ["45", "12.5 m/s"], wrong: ["45 m/s", "180"] }],
  [
    "How much energy heats 2 kg of water by 15 °C? Its specific heat capacity is 4200 J/kg°C",
    { right: ["126 kJ", "126000J", "1.26 x 10^5 joules"], wrong: ["126 J"] },
  ],
  ["Convert 72 km/h to m/s", { right: ["20", "20 m s^-1"], wrong_form: ["72 km/h"] }],
  ["Find the probability of rolling a 6", { right: ["2/12", "1 in 6", "0.167", "16.7%"], wrong: ["0.6"] }],
  ["Find the weight of a mass of 5 kg", { right: ["49 N", "50 N", "49.05"], wrong: ["5 N"] }],
  [
    "A price falls from £80 to £60. Find the percentage change",
    { right: ["25%", "-25%", "25% decrease"], wrong: ["33%"] },
  ],
  [
    "Balance H2 + O2 -> H2O",
    { right: ["O2 + 2H2 = 2H2O", "2,1,2"], wrong_form: ["4H2+2O2->4H2O"], wrong: ["H2 + O2 -> H2O2"] },
  ],
])("marks %s in any fair form", (question, verdicts) => {
  for (const [verdict, replies] of Object.entries(verdicts)) {
    for (const reply of replies) expect(verdictOn(question, reply), reply).toBe(verdict);
  }
});

test.each([
  ["Find the area of a circle with diameter 10 cm", "314.16", "skipped-a-step"],
  ["A cyclist rides at 12 mph for 45 minutes. How far does she go?", "540", "did-not-convert"],
  ["A coat costs £60 after a 25% discount. What was the original price?", "£75", "share-of-the-new-amount"],
  ["£2000 is invested at 5% compound interest. What is it worth after 4 years?", "£2400", "simple-for-compound"],
])("knows a slip in %s", (question, reply, id) => {
  const { slips } = lessonFor(question, { age: 14, language: "en", found: {} });
  expect(slipBehind(slips, reply)?.id).toBe(id);
});

test.each([
  ["Find the area of a circle with radius 2 cm", ["pi r squared", "a=πr2"], ["2 pi r", "pi"]],
  ["Find the kinetic energy of a 3 kg ball at 5 m/s", ["1/2mv2", "half mass times speed squared"], ["mgh", "mv2"]],
  ["A force of 20 N acts on 4 kg. Find the acceleration", ["f=ma", "force over mass"], ["a = m/f"]],
])("credits the formula for %s, and no other", (question, right, wrong) => {
  const [recall] = lessonFor(question, { age: 14, language: "en", found: {} }).steps;
  expect([...right, ...wrong].filter((reply) => answersStep(recall, reply))).toEqual(right);
});

describe("a chemical formula as an answer", () => {
  test.each([
    ["H2O", "H₂O", "right"],
    ["H2O", "its h2o", "right"],
    ["H2O", "H2O2", "wrong"],
    ["H2O", "H2O or H2O2", "guess_list"],
    ["Co", "Co", "right"],
    ["Co", "CO", "wrong"],
    ["CO", "Co", "wrong"],
    ["CO", "co", "unsure"],
    ["NaCl", "nacl", "right"],
  ])("with the key %s, %s is %s", (answer, childAnswer, verdict) => {
    expect(mark({ problem: "Give its symbol or formula", answer, childAnswer }).verdict).toBe(verdict);
  });
});

test.each([
  "area = ( parallel-side + other-parallel-side ) × height ÷ 2",
  "hypotenuse = √ ( leg ^ 2 + other-leg ^ 2 )",
  "volume = 4/3 × π × radius ^ 3",
  "new = original × ( 1 - percentage ÷ 100 )",
  "opposite = adjacent × tan",
])("rearranging %s for any quantity gives that quantity back", (text) => {
  const formula = formulaFrom(text);
  for (let seed = 0; seed < 20; seed++) {
    const { between } = diceFrom(seed);
    const inputs = Object.fromEntries(inputsOf(formula).map((quantity) => [quantity, between(1, 80)]));
    const known = { ...inputs, [formula.subject]: evaluated(formula, inputs) };
    for (const [quantity, value] of Object.entries(inputs)) {
      expect(evaluated(rearranged(formula, quantity), { ...known, [quantity]: Number.NaN })).toBeCloseTo(value, 6);
    }
  }
});
