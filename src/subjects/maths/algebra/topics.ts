import type { Topic } from "../../subject.ts";
import { algebraicFractions } from "./topics/algebraic-fractions.ts";
import { collectingTerms } from "./topics/collecting-terms.ts";
import { completingTheSquare } from "./topics/completing-the-square.ts";
import { equations } from "./topics/equations.ts";
import { expanding } from "./topics/expanding.ts";
import { factorising } from "./topics/factorising.ts";
import { functions } from "./topics/functions.ts";
import { indexLaws } from "./topics/index-laws.ts";
import { inequalities } from "./topics/inequalities.ts";
import { nthTerm } from "./topics/nth-term.ts";
import { polynomials } from "./topics/polynomials.ts";
import { quadratics } from "./topics/quadratics.ts";
import { radicalEquations } from "./topics/radical-equations.ts";
import { rationalEquations } from "./topics/rational-equations.ts";
import { rearranging } from "./topics/rearranging.ts";
import { simultaneousEquations } from "./topics/simultaneous-equations.ts";
import { straightLines } from "./topics/straight-lines.ts";
import { substitution } from "./topics/substitution.ts";
import { surds } from "./topics/surds.ts";

/** Where two could read the same words, the earlier wins. */
export const ALGEBRA_TOPICS: Topic[] = [
  functions,
  straightLines,
  nthTerm,
  substitution,
  completingTheSquare,
  collectingTerms,
  expanding,
  polynomials,
  factorising,
  indexLaws,
  surds,
  algebraicFractions,
  equations,
  quadratics,
  rationalEquations,
  radicalEquations,
  inequalities,
  simultaneousEquations,
  rearranging,
];
