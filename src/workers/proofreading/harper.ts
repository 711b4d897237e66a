import { Dialect, LocalLinter } from "harper.js";
import { binary } from "harper.js/binary";
import type { Flaw } from "../../domain/writing.ts";

const MOST_FLAWS = 40;
const DIALECTS: Record<string, Dialect> = { US: Dialect.American, CA: Dialect.Canadian, AU: Dialect.Australian };
/** Harper's other kinds are matters of taste. */
const KINDS: Record<string, Flaw["kind"]> = {
  Spelling: "spelling",
  Typo: "spelling",
  BoundaryError: "spelling",
  Capitalization: "capital",
  Punctuation: "punctuation",
  Repetition: "repeat",
  Agreement: "grammar",
  Grammar: "grammar",
  Miscellaneous: "grammar",
  WordChoice: "grammar",
};

const linter = new LocalLinter({ binary });

/** English only. The country says which spellings are right. */
export async function proofread(draft: string, country: string | null): Promise<Flaw[]> {
  await linter.setDialect(DIALECTS[country ?? ""] ?? Dialect.British);
  const lints = await linter.lint(draft, { language: "plaintext" });
  const flaws = lints.flatMap((lint): Flaw[] => {
    const [kind, words] = [KINDS[lint.lint_kind()], lint.get_problem_text().trim()];
    lint.free();
    // No dictionary knows the dragon's name.
    const isName = kind === "spelling" && /^\p{Lu}/u.test(words);
    return kind && !isName && /\p{L}/u.test(words) ? [{ kind, words }] : [];
  });
  return flaws.slice(0, MOST_FLAWS);
}
