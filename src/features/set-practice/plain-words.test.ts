import { expect, test } from "vitest";
import { askedWhetherDone, asksAboutSetPractice, readPracticeWish } from "./plain-words.ts";

function read(text) {
  const wish = readPracticeWish(text, ["Poppy"]);
  if (!wish?.isPlain) return null;
  const { things, weekdays, repeats, tomorrow, time } = wish;
  return [
    things.map(({ table, skill }) => table ?? skill).join("+"),
    tomorrow && "tomorrow",
    repeats && "every",
    weekdays.join(""),
    time,
  ]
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
  ["Can Poppy do her 7 times table every day after school?", "7 every 1234567"],
  ["I'd like Poppy to practise fractions for 10 minutes each evening", "fractions every 1234567"],
  ["please remind poppy to do her spellings every night at 6", "spelling every 1234567 18:00"],
  ["Poppy needs to work on her times tables", "times-tables"],
  ["get poppy doing some fractions 3 times a week", "fractions every 135"],
  ["poppy 6 and 7 times tables weekdays at half past 4", "6+7 every 12345 16:30"],
  ["Set Poppy 10 questions on decimals", "decimals"],
  ["could you give poppy some practice on adding fractions at the weekend", "fractions every 67"],
  ["help poppy with her 8x table mon wed fri 5pm", "8 every 135 17:00"],
  ["test poppy on her spellings on thursday at 6pm", "spelling 4 18:00"],
  ["times tables and spellings for Poppy twice a week", "times-tables+spelling every 24"],
  ["seven times table for Poppy every school day at five", "7 every 12345 17:00"],
  ["7 times table for Poppy every day until Friday", "7 every 1234567"],
  ["Poppy to practise spelling Mon-Thu at 6pm", "spelling every 1234 18:00"],
  ["fractions for Poppy Monday to Friday before school", "fractions every 12345 07:45"],
  ["Have Poppy do her French vocab on Sunday mornings", "vocabulary 7 10:00"],
  ["can poppy do fractions on monday at 4", "fractions 1 16:00"],
  ["Brüche für Poppy, Montag bis Freitag um 17 Uhr", "fractions every 12345 17:00"],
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
  "spelling test every Friday at 9",
  "maths club every Tuesday at 4 until March",
  "Poppy can do her times tables",
  "can Poppy do fractions?",
  "help me with fractions",
  "give Poppy a break from fractions every day",
  "remind me to test Poppy on her spellings on Friday",
  "fractions",
  "99 times table for Poppy every day",
  "fractions for Poppy every day at 27",
])("leaves %s to others", (text) => {
  expect(read(text)).toBeNull();
});

test.each([
  ["stop Poppy's times tables practice", true],
  ["no more practice for poppy", true],
  ["what practice have I set?", true],
  ["move Poppy's 7 times table to 6pm", true],
  ["cancel football practice", false],
  ["cancel the spelling test", false],
  ["what is a fraction?", false],
  ["what is due this week?", false],
])("takes %s to be about set practice: %s", (text, expected) => {
  expect(asksAboutSetPractice(text, ["Poppy"])).toBe(expected);
});

test.each([
  ["did poppy do her practice", []],
  ["has Poppy practised today?", []],
  ["has poppy done her spellings yet", ["spelling"]],
  ["how did poppys fractions practice go", ["fractions"]],
  ["did poppy go to football practice", undefined],
  ["did poppy do her homework", undefined],
  ["Poppy has to do fractions", undefined],
])("takes %s to ask whether %j was done", (text, skills) => {
  expect(askedWhetherDone(text, ["Poppy"])?.map(({ skill }) => skill)).toEqual(skills);
});
