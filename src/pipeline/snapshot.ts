import { earlier, HOUR } from "../domain/clock.ts";
import { childrenOf } from "../domain/family.ts";
import { PROBLEM_LIFE_MS } from "../domain/problems.ts";
import type { Worry } from "../domain/worries.ts";
import { worryLately } from "../features/alerts/lately.ts";
import { problemsInMind } from "../store/problems.ts";
import { talkWith } from "../store/talks.ts";
import { together } from "../store/together.ts";
import { triesOf } from "../store/tries.ts";
import { type PastTurn, sittingSoFar } from "../store/turns.ts";
import { learnerFrom } from "../tutor/mastery/learner.ts";
import { openHomework, type Scene } from "../tutor/scene.ts";
import type { ChildOccasion } from "./record.ts";

const MOST_TURNS = 60;
const MOST_TRIES = 400;
const TOO_HARD_LASTS_MS = HOUR;

export interface Snapshot {
  scene: Scene;
  /** Oldest first. */
  history: PastTurn[];
  /** The gravest worry of the last half hour. */
  worryBefore: Worry;
}

/** All that a turn reads about the child, in one statement. */
export async function loadSnapshot(occasion: ChildOccasion): Promise<Snapshot> {
  const { ctx, person: child, family, caller, address, language, id } = occasion;
  const now = ctx.clock.now();
  const since = earlier(now, PROBLEM_LIFE_MS);
  const readers = (address.isGroup ? childrenOf(family) : [child]).map((one) => one.id);
  const db = together(ctx.db);
  const [talk, problems, history, tries, worryBefore] = await Promise.all([
    talkWith(db, child.id),
    problemsInMind(db, readers, since),
    sittingSoFar(db, { ...caller, personId: child.id }, since, MOST_TURNS),
    triesOf(db, child.id, { most: MOST_TRIES }),
    worryLately({ db, clock: ctx.clock }, child),
  ]);
  const isHardQuizCard = ({ skill, chip, createdAt }: PastTurn): boolean =>
    skill.startsWith("quiz") && chip === "too_hard" && createdAt > earlier(now, TOO_HARD_LASTS_MS);
  const scene = {
    child,
    language,
    country: family.settings.country,
    now,
    turnId: id,
    inGroup: address.isGroup,
    talk,
    tasks: problems.filter(({ childId }) => childId === child.id),
    siblingsTasks: openHomework({ tasks: problems.filter(({ childId }) => childId !== child.id) }),
    learner: learnerFrom(tries, now),
    wasUpset: worryBefore.level === "low",
    tooHard: history.at(-1)?.chip === "too_hard",
    ease: history.filter(isHardQuizCard).length,
  };
  return { scene, history, worryBefore };
}
