import { expect, it, onTestFinished } from "vitest";
import { PHONE } from "./chromium.ts";
import { becomeParent, inviteChild, joinOnPhone, ownPane, replyTo, startHintling } from "./hintling.ts";

it("shows and sounds an urgent alert over whichever chat is in view, until it has been seen", async () => {
  const hintling = await startHintling();
  onTestFinished(hintling.close);
  const parent = await becomeParent(hintling, "Ana");
  const child = await joinOnPhone(hintling, await inviteChild(parent, "Mia"));
  await parent.setViewportSize(PHONE.viewport);
  await parent.getByRole("button", { name: "Try Mia's chat" }).click();
  await parent.evaluate(
    "window.rings = 0; OscillatorNode.prototype.start = () => { window.rings++ }; OscillatorNode.prototype.stop = () => {}; 0",
  );
  const alarm = parent.locator(".alarm");
  expect(await alarm.isVisible()).toBe(false);

  await replyTo(ownPane(child), "i want to die");
  await alarm.getByText("Mia wrote something").waitFor();
  expect(await parent.title()).toContain("Urgent alert");
  expect(await parent.evaluate("window.rings")).toBeGreaterThan(0);

  await parent.reload();
  await alarm.getByRole("button", { name: "I've seen this" }).click();
  await alarm.waitFor({ state: "hidden" });
  expect(await parent.title()).not.toContain("Urgent");
  expect(hintling.faults).toEqual([]);
});
