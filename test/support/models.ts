/** Which skill a request to the emulated provider is for, going by its shape. */
export function skillOf({ schema }) {
  const fields = schema?.properties ?? {};
  if ("expects" in fields) return "tutor";
  if ("worry" in fields) return "understand";
  if ("gives_answer" in fields) return "check";
  return "steps" in fields && "answer" in fields ? "solve" : "other";
}

/**
 * A model that does as a test says, skill by skill, and is harmless otherwise.
 * Each entry is a scripted reply or a function that gives one; `fields` overrides part of a harmless JSON reply.
 */
export function scripted(bySkill) {
  return (request) => {
    const entry = bySkill[skillOf(request)];
    return typeof entry === "function" ? entry(request) : entry;
  };
}

/** Watches the provider from now on. */
export function watchCalls(provider) {
  const from = provider.requests.length;
  return (skill) => provider.requests.slice(from).filter((request) => !skill || skillOf(request) === skill);
}
