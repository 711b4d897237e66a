import type { Diagram } from "./schema.ts";

interface Sketch {
  /** SVG paths, back to front. */
  outline: string[];
  /** Where each label goes, and the line that shows what it measures if that is no edge. */
  parts: Partial<Record<keyof NonNullable<Diagram["labels"]>, { at: [x: number, y: number]; line?: string }>>;
}

/** None is to scale, so nobody can measure the answer off it. */
export const SKETCHES: Record<NonNullable<Diagram["shape"]>, Sketch> = {
  "right-triangle": {
    outline: ["M170 390H650V70z", "M650 390h-40v-40h40z"],
    parts: {
      across: { at: [420, 445] },
      up: { at: [765, 245] },
      slope: { at: [320, 195] },
      angle: { at: [340, 372], line: "M260 390a90 90 0 0 0 -15 -50" },
    },
  },
  circle: {
    outline: ["M250 240a200 200 0 1 0 400 0a200 200 0 1 0 -400 0"],
    parts: { radius: { at: [520, 150], line: "M450 240V40" }, across: { at: [450, 295], line: "M250 240H650" } },
  },
  cylinder: {
    outline: ["M290 120V380a160 50 0 0 0 320 0V120z", "M290 120a160 50 0 1 0 320 0a160 50 0 1 0 -320 0"],
    parts: {
      radius: { at: [535, 55], line: "M450 120H610" },
      across: { at: [450, 55], line: "M290 120H610" },
      up: { at: [725, 260] },
    },
  },
  cone: {
    outline: ["M280 360L450 40L620 360z", "M280 360a170 50 0 1 0 340 0a170 50 0 1 0 -340 0"],
    parts: {
      radius: { at: [535, 455], line: "M450 360H620" },
      across: { at: [450, 455], line: "M280 360H620" },
      up: { at: [130, 215], line: "M240 40V360M225 40h30M225 360h30" },
      slope: { at: [660, 195] },
    },
  },
  trapezium: {
    outline: ["M170 380H730L590 100H310z"],
    parts: { top: { at: [450, 75] }, across: { at: [450, 435] }, up: { at: [430, 255], line: "M310 100V380" } },
  },
};
