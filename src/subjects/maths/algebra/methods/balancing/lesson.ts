import { type Phrase, phrase, type Wording } from "../../../../../domain/words.ts";
import type { Approach, Lesson, Step } from "../../../../subject.ts";
import { isSolved } from "../../answers/region.ts";
import { beyond, bounded } from "../../engine/effort.ts";
import { parseStatement } from "../../engine/parse.ts";
import { regionOf, writtenInterval } from "../../engine/regions.ts";
import { inSigns } from "../../engine/tokens.ts";
import { hasLetters, type Statement } from "../../engine/tree.ts";
import { written, writtenStatement } from "../../engine/write.ts";
import { lessonOf, type Slips, slip } from "../../teaching.ts";
import { moveIn, nextLineIn } from "./replies.ts";
import { type Move, moved, routeFrom, type Turn } from "./route.ts";
import { wrongTurns } from "./slips.ts";

const LONGEST_PAN = 24;

export function balancingLesson(start: Statement, name: string, found: Record<string, string>): Lesson<Wording> {
  const route = [...routeFrom(start, name, (id) => parseStatement(found[id] ?? ""))];
  const [lastId, last] = route.at(-1) ?? beyond();
  const lettersVanish = !last.result.sides.some(hasLetters);
  const steps = route.filter(([id]) => lettersVanish || id !== lastId).map(([id, turn]) => stepFor(id, turn, name));
  if (steps.length === 0 && last.move) steps.push(planStep(last, last.move, name));

  const usual = [...routeFrom(start, name, () => null).values()];
  const isEquation = start.signs.join() === "=";
  const [left = "", right = ""] = start.sides.map(written);
  const isWeighable = isEquation && !/[−/]/.test(left + right) && Math.max(left.length, right.length) <= LONGEST_PAN;
  const ending = lettersVanish ? "vanished" : isEquation ? "equation" : "inequality";
  return lessonOf(isEquation ? "equation" : "inequality", {
    steps,
    finish: phrase(`algebra-finish-${ending}`, {
      line: writtenStatement(lettersVanish ? last.result : last.line),
      name,
    }),
    spareFinish: phrase("algebra-spare-balance", { name }),
    slips: usual.flatMap((turn) => wrongTurns(turn).flatMap(([id, line]) => slip(id, () => solutionOf(line, name)))),
    working: usual.map(({ stage, move, result }) =>
      phrase("algebra-worked-move", {
        move: move ? inWords(move) : phrase(`algebra-move-${stage.name}`),
        line: writtenStatement(result),
      }),
    ),
    approaches: route.filter(([id]) => !(id in found)).flatMap(([, turn]) => approachesTo(turn)),
    diagram: isWeighable ? { kind: "balance", left, right } : null,
  });
}

/** "Move the 2x" names a turn, and leaves it to the child to get the sign right. */
function approachesTo({ line, stage, move, result }: Turn): Approach[] {
  if (line.signs.join() !== result.signs.join()) return [{ names: "heard-approach-flip" }];
  if (stage.name === "brackets") return [{ names: "heard-approach-brackets" }];
  return move && "+-".includes(move.sign) ? [{ names: "heard-approach-move", takes: [written(move.amount)] }] : [];
}

function solutionOf(line: Statement, name: string): string | undefined {
  const [interval] = regionOf([line], name);
  return interval && (interval.from ?? interval.to) && writtenInterval(interval, name);
}

function stepFor(id: string, turn: Turn, name: string): Step<Wording> {
  const { line, stage, move, result } = turn;
  const values = { line: writtenStatement(line), name, amount: move ? written(move.amount) : "" };
  const slips: Slips = wrongTurns(turn).flatMap(([slipId, wrong]) => slip(slipId, () => writtenStatement(wrong)));
  return {
    id,
    ask: phrase(`algebra-ask-balance-${stage.name}`, values),
    spareAsk: phrase(`algebra-ask-balance-${stage.name}`, { ...values, line: phrase("algebra-your-line") }),
    answer: writtenStatement(result),
    hint: phrase(`algebra-hint-balance-${stage.name}`, values),
    slips,
    accepts(reply) {
      const next = bounded(() => nextLineIn(reply, turn, name));
      return next && writtenStatement(next);
    },
  };
}

/** An equation that takes one move has no line on the way, so its step asks for the move. */
function planStep({ line }: Turn, move: Move, name: string): Step<Wording> {
  const answer = `${move.sign} ${written(move.amount)}`;
  const solves = (reply: string): boolean => {
    const named = moveIn(reply);
    return named
      ? isSolved(moved(line, named))
      : inSigns(reply)
          .match(/[-+×÷\d]/g)
          ?.join() === move.sign;
  };
  const values = { line: writtenStatement(line), name };
  return {
    id: "plan",
    ask: phrase("algebra-ask-balance-plan", values),
    answer,
    hint: phrase("algebra-hint-balance-plan", values),
    slips: [],
    accepts: (reply) => (bounded(() => solves(reply)) ? answer : null),
  };
}

function inWords({ sign, amount }: Move): Phrase {
  const verb = { "+": "add", "-": "subtract", "×": "multiply", "÷": "divide" }[sign];
  return phrase(`algebra-move-${verb}`, { amount: written(amount) });
}
