import { expect, test } from "vitest";
import { readPracticeWish } from "./plain-words.ts";

function read(text) {
  const wish = readPracticeWish(text, ["Poppy"]);
  if (!wish?.isPlain) return null;
  const { what, weekdays, repeats, tomorrow, time } = wish;
  return [what.table ?? what.skill, tomorrow && "tomorrow", repeats && "every", weekdays.join(""), time]
    .filter(Boolean)
    .join(" ");
}

test.each([
  ["7 times table for Poppy, every school day at 5", "7 every 12345 17:00"],
  ["can you get poppy to practise her 8 times tables every day at 4.30pm please", "8 every 1234567 16:30"],
  ["Poppy: fractions on Mondays and Thursdays at 18:15", "fractions every 14 18:15"],
  ["spellings for Poppy every morning at 7:45", "spelling every 1234567 07:45"],
  ["Poppy's spellings, weekends 10am", "spelling every 67 10:00"],
  ["set Poppy some long division practice", "division"],
  ["give Poppy some decimals practice tomorrow at 6", "decimals tomorrow 18:00"],
  ["maths practice for Poppy on Friday", "mixed 5"],
  ["tabla del 7 para Poppy, de lunes a viernes a las 5", "7 every 12345 17:00"],
  ["table de 7 pour Poppy, tous les jours d'école à 17h", "7 every 12345 17:00"],
  ["7er-Reihe für Poppy, jeden Schultag um 17 Uhr", "7 every 12345 17:00"],
])("reads %s", (text, expected) => {
  expect(read(text)).toBe(expected);
});

test.each([
  "Poppy has a fractions test on Friday",
  "Poppy cries over fractions every day",
  "how is Poppy doing with times tables?",
  "Poppy football practice every Tuesday at 5",
  "Poppy has practice every Tuesday at 5",
  "stop Poppy's times tables practice",
  "Poppy every day",
  "fractions",
  "99 times table for Poppy every day",
  "fractions for Poppy every day at 27",
])("leaves %s to others", (text) => {
  expect(read(text)).toBeNull();
});
