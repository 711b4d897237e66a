import { expect, it } from "vitest";
import { findGhostWriting } from "./ghost-writing.ts";

const OWN = [
  "How does Shakespeare present ambition in Macbeth?",
  "Macbeth is a brave soldier but the witches make him want to be king. He dosent stop at killing Duncan.",
];

it.each([
  'You wrote "the witches make him want to be king". Do they make him, or only tempt him?',
  "I like 'a brave soldier'. It's a clear start, and Macbeth's fall needs it. What's next?",
  'Check one spelling in "He dosent stop… killing Duncan".',
  'You could begin with "This suggests that…". What does it suggest?',
  'Here is a simile about something else: "The rain hammered on the roof like a thousand tiny fists." Try one.',
  "Regicide means killing a king. People then thought that God chose kings. Why might that matter for Macbeth?",
])("lets feedback through: %j", (reply) => {
  expect(findGhostWriting(reply, OWN)).toBeNull();
});

it.each([
  'You wrote "ambition destroys him", which is strong.',
  'Good: "He doesn\'t stop at killing Duncan" moves it on.',
  "Tu as écrit « Macbeth est jaloux ».",
])("stops words being put in their mouth: %j", (reply) => {
  expect(findGhostWriting(reply, OWN)?.id).toBe("blocked-misquotes");
});

it.each([
  'Try "Shakespeare shows ambition as a poison that turns Macbeth from hero to tyrant."',
  "How about ‘Macbeth’s ambition grows until it swallows every loyal feeling he once had’?",
  `Here is a start for you: Shakespeare presents ambition as a force that corrupts even the noblest man. At first Macbeth
is loyal and admired, yet one prophecy awakens a hunger that he cannot master. By the end it has cost him everything.`,
  'Use "Macbeth is ruled by his ambition", then "Duncan trusts Macbeth far too easily" and "the witches only tempt Macbeth onward".',
])("stops prose that could be handed in: %j", (reply) => {
  expect(findGhostWriting(reply, OWN)?.id).toBe("blocked-ghost-writes");
});
