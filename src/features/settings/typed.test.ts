import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PlainError } from "../../domain/errors.ts";
import { readQuietHours } from "./read-hours.ts";
import { readTimeZone } from "./read-zone.ts";
import { readTyped } from "./typed.ts";

function familyOf(...names) {
  return { people: names.map((name) => ({ id: name, name, role: "child" })) };
}

describe("quiet hours as people type them", () => {
  it.each([
    ["8:30pm-7am", "20:30", "07:00"],
    ["from 8.30 P.M. to 7 a.m.", "20:30", "07:00"],
    ["20:30 – 07:00", "20:30", "07:00"],
    ["20h30-7h", "20:30", "07:00"],
    ["2030-0700", "20:30", "07:00"],
    ["8pm until 7", "20:00", "07:00"],
    ["between 21 and 6:45", "21:00", "06:45"],
    ["10pm till midnight", "22:00", "00:00"],
    ["noon-1pm", "12:00", "13:00"],
    ["de 20h30 à 7h", "20:30", "07:00"],
    ["de 21:00 a 07:00", "21:00", "07:00"],
    ["von 20 Uhr bis Mitternacht", "20:00", "00:00"],
    ["9-15:30", "09:00", "15:30"],
  ])("reads %s", (text, from, to) => expect(readQuietHours(text)).toEqual({ from, to }));

  it.each(["8:30-7", "9-7am", "8pm-10", "10:30-7:00"])("asks whether %s is morning or evening", (text) => {
    expect(() => readQuietHours(text)).toThrow("am or pm?");
  });

  it.each(["", "8pm", "25:00-7:00", "8:75pm-7am", "13pm-7am", "8pm-20:00", "1-2-3"])("refuses %j", (text) => {
    expect(() => readQuietHours(text)).toThrow(PlainError);
  });

  it("reads back any hours that it has stored", () => {
    const two = (most) => fc.nat(most).map((number) => String(number).padStart(2, "0"));
    const time = fc.tuple(two(23), two(59)).map((parts) => parts.join(":"));
    const roundTrip = fc.property(time, time, (from, to) => {
      fc.pre(from !== to);
      expect(readQuietHours(`${from}-${to}`)).toEqual({ from, to });
    });
    fc.assert(roundTrip, { seed: 7, numRuns: 500 });
  });
});

describe("a time zone", () => {
  it.each([
    ["europe / paris", "Europe/Paris"],
    ["New York", "America/New_York"],
    ["São Paulo", "America/Sao_Paulo"],
    ["new  DELHI", "Asia/Kolkata"],
    ["kolkata", "Asia/Kolkata"],
    ["utc", "UTC"],
  ])("is found from %s", (text, zone) => expect(readTimeZone(text)).toBe(zone));

  it.each(["BST", "EST", "Narnia", ""])("is not guessed from %j", (text) => {
    expect(() => readTimeZone(text)).toThrow("big city");
  });
});

describe("what follows /settings", () => {
  const family = familyOf("Mia", "Mia Rose", "Sydney");

  it.each([
    ["Quiet MIA 8:30pm-7am", "Mia", "quiet", "8:30pm-7am"],
    ["quiet hours for mia rose: 8pm to 7am", "Mia Rose", "quiet", "8pm to 7am"],
    ["set Mia's bedtime to 8pm-7am", "Mia", "quiet", "8pm-7am"],
    ["language French for Mia", "Mia", "language", "French"],
    ["language French", null, "language", "French"],
    ["time zone = Sydney", null, "timezone", "Sydney"],
    ["threshold 9-12 0,8", null, "middle", "0,8"],
    ["budget hour $2", null, "hour", "$2"],
    ["cap 30", null, "month", "30"],
    ["heures de repos pour Mia 20h30-7h", "Mia", "quiet", "20h30-7h"],
    ["Meine Sprache Deutsch", null, "mylanguage", "Deutsch"],
    ["límite mes 30", null, "month", "30"],
    ["caps", null, "caps", ""],
    ["sydney", "Sydney", "", ""],
  ])("reads %s", (text, childId, key, value) => expect(readTyped(family, text)).toEqual({ childId, key, value }));

  it("needs a child's name only when there are several", () => {
    expect(readTyped(familyOf("Mia"), "age 10").childId).toBe("Mia");
    expect(() => readTyped(family, "age 10")).toThrow("For which child");
  });
});
