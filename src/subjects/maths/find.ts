export { type FoundProblem, findProblems } from "../find.ts";
