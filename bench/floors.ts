import { readFileSync, writeFileSync } from "node:fs";

/** For each figure, the percentage of rows on which the check did the right thing. */
type Figures = Record<string, number>;

export function recordFloors(figures: Figures, file: string): void {
  writeFileSync(file, `${JSON.stringify(figures, null, 2)}\n`);
}

/** A line for each figure that is under its floor, or is no longer measured. */
export function fallsIn(figures: Figures, file: string): string[] {
  const floors: Figures = JSON.parse(readFileSync(file, "utf8"));
  return Object.entries(floors)
    .filter(([name, floor]) => (figures[name] ?? -1) < floor)
    .map(([name, floor]) => `${name}: right on ${figures[name] ?? 0}% of rows, and the floor is ${floor}%`);
}
