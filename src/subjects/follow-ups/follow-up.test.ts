import { expect, test } from "vitest";
import { solve } from "../solve.ts";
import { followUp } from "./follow-up.ts";

function after(question, message, isSeen = true) {
  const { problem, topic, answer } = solve(question);
  return followUp({ statement: problem, topic, answer: isSeen ? answer : null }, message);
}

const PROPORTION = "y is directly proportional to x. y=12 when x=3. find y when x=6";
const WARMING = "its -4 degrees and goes up by 9 whats the temperature now";
const SPINNER =
  "a spinner has probability 0.3 of landing on red. i spin it 200 times how many times would i expect red";
const AGES = "mum is 4 times as old as ben. together they are 45. how old is ben";
const RECTANGLE = "area of a rectangle 8cm by 5cm";

test.each([
  ["a quarter of 20", "whats three quarters then", "15"],
  ["a quarter of 20", "now do it with 12", "3"],
  ["10% of 80", "and 30%", "24"],
  ["10% of 80", "y de 200", "20"],
  [RECTANGLE, "what if the 8 was 10", "50 cm²"],
  ["volume of a cube side 4cm", "what if the side is doubled", "512 cm³"],
  ["5 pens cost £2 how much do 8 cost", "what about 20 pens", "£8"],
  ["solve 3x + 5 = 20", "what if it equals 35", "x = 10"],
  ["mean of 4, 9, 7, 12, 8", "what if i add a 14", "9"],
  ["how many moles in 36g of water", "what about 88g of CO2", "2 mol"],
  ["round 3467 to the nearest 10", "now hundred", "3500"],
  [PROPORTION, "what if it was inversely", "6"],
  [PROPORTION, "what if y is 60", "15"],
  ["how many sides does a hexagon have", "and pentagon", "5"],
])("after %j, %j changes what is given", (question, message, answer) => {
  expect(after(question, message)?.answer).toBe(answer);
});

test.each([
  [RECTANGLE, "what about the perimeter", "26 cm"],
  ["la moyenne de 4, 8, 18", "et la médiane", "8"],
  ["nth term of 5, 8, 11, 14", "whats the 50th term", "152"],
  ["relative formula mass of CaCO3", "what percent of it is calcium", "40%"],
  ["is 51 a prime number", "what are its factors", "1, 3, 17, 51"],
  ["a car goes 150km in 3 hours whats its speed", "how far would it go in 4 hours", "200 km"],
  ["factorise x^2+7x+12", "now solve it", "x = -4 or x = -3"],
  ["whats next 3 6 9 12", "and after that", "18"],
  ["factorise x^2+7x+12", "part b says hence solve it = 0", "x = -4 or x = -3"],
  ["f(x)=3x+1 find f(4)", "part c is find ff(2)", "22"],
  ["interior angle of a regular octagon", "what do all the angles add up to", "1080°"],
  ["639 divided by 4 with remainders", "how do i write that as a decimal", "159.75"],
  [SPINNER, "what about not red", "140"],
  [SPINNER, "and not red", "140"],
  [SPINNER, "how many times would it not land on red", "140"],
  [SPINNER, "whats the chance of not red", "0.7"],
  [AGES, "how old is mum then", "36"],
  [AGES, "what about mum", "36"],
  ["a class has 30 pupils. 40% are boys how many are boys", "how many are girls", "18"],
])("after %j, %j changes what is sought", (question, message, answer) => {
  expect(after(question, message)?.answer).toBe(answer);
});

test.each([
  ["lily has 26 sweets and gives 9 away how many left", "then she buys 10 more", "27"],
  [WARMING, "then it drops by 7", "-2°C"],
  ["7 x 8", "then take away 6", "50"],
  ["7 x 8", "now double it", "112"],
  ["6 x 8", "how many more to 100", "52"],
  ["3/4 of 60", "how much is left", "15"],
  ["increase 80 by 15%", "how much did it go up by", "12"],
  ["share 40 in the ratio 3:5", "whats the difference between them", "10"],
  ["which is better value 6 cans for £2.70 or 4 cans for £1.96", "how much cheaper is each can", "4p"],
  ["tom has 15 apples and eats 6 how many left", "then he gets 4 more", "13"],
  ["solve 5x = 35", "whats 2x", "14"],
  ["expand 3(x+4)", "what if x is 2", "18"],
  ["change 17/5 to a mixed number", "how do i turn it back", "17/5"],
])("after %j, %j goes on from the answer, but only from one that was seen", (question, message, answer) => {
  expect(after(question, message)?.answer).toBe(answer);
  expect(after(question, message, false)?.answer).not.toBe(answer);
});

test.each([
  ["6 x 7", "what about 8"],
  [AGES, "what about dad"],
  [SPINNER, "not sure"],
  ["two angles of a triangle are 50 and 60 find the third", "what do they add up to"],
  ["sam has 24 sweets and shares between 4 friends how many each", "how many would 2 friends have"],
  ["12 + 9", "ok question 5"],
  ["12 + 9", "my sister is 12"],
  ["9 x 4", "what about 5 lots"],
  ["share 27 in the ratio 1:2", "2 more to go"],
  ["share 27 in the ratio 1:2", "in a minute"],
  ["complete the square for x^2 - 10x - 4", "is it right"],
  ["write 5^5 x 5^4 as a single power", "what is your name"],
  ["The sum of 3 consecutive numbers is 99. What is the largest?", "how old are you"],
  [RECTANGLE, "what about the perimeter of the garden with a pond"],
  ["area of a square with side 7", "what if the area is 81"],
  ["mean of 4, 9, 7, 12, 8", "what if theres an even number of them"],
  ["a book costs £4.50 how much for 3 books", "how much change from £20"],
])("after %j, %j makes no question, since a word or a number has no sure place", (question, message) => {
  expect(after(question, message)).toBeNull();
});
