import { expect, it } from "vitest";
import { sitting } from "../../../test/support/sitting.ts";
import { withDraft, withTutorsWords } from "../../tutor/writing/state.ts";
import { writingFacts } from "./writing.ts";

it("gives a piece's title, drafts, length and borrowed share, and none of its text", () => {
  const child = sitting();
  child.say("i have to write an essay on macbeth, 300 words");
  const told = withTutorsWords(withDraft(child.scene.tasks[0], "He is bad."), "Is he eaten up by guilt?");
  const facts = writingFacts([withDraft(told, "Macbeth is eaten up by guilt all night.")], child.scene.now);
  for (const fact of ["essay on macbeth", "Drafts sent: 2", "about 300", "4 of its 8 words (50%)"]) {
    expect(facts).toContain(fact);
  }
  expect(facts).not.toContain("guilt");
});
