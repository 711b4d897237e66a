import type { Answer, Skill } from "../gateway/skill.ts";
import type { Models } from "../skills/catalog.ts";
import type { Occasion } from "./record.ts";

type SkillName = Parameters<Models["call"]>[0]["name"];

export type Ask = <Name extends SkillName, Input, Output>(
  skill: Skill<Name, Input, Output>,
  input: NoInfer<Input>,
) => Promise<Answer<Output>>;

/** For one turn. A question that is asked again gets the first call's answer, even while that is on its way. */
export function askingOnce({ ctx, caller }: Occasion): Ask {
  const calls = new Map<string, Promise<Answer<unknown>>>();
  return <Name extends SkillName, Input, Output>(skill: Skill<Name, Input, Output>, input: Input) => {
    const question = JSON.stringify([skill.name, input]);
    const call = calls.get(question) ?? ctx.models.call(skill, input, caller);
    calls.set(question, call);
    return call as Promise<Answer<Output>>;
  };
}
