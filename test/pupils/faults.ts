// Judges a talk by the words that the pupil read, against what the pupil knows to be true.

const PRAISE = /is right!|that's right|Well done/i;
const BLAME = /Not quite|guesses at once|slow down|Look again/i;

const FAIR_READINGS = {
  "new task": ["tasks"],
  "right step": ["reply", "working", "idea"],
  "wrong working": ["working"],
  "wrong answer": ["answer"],
  "right answer": ["answer", "working"],
  stuck: ["stuck"],
  chat: ["chat"],
  park: ["park"],
  back: ["take_up"],
};

function numbersIn(text) {
  return text.match(/\d+(?:[./]\d+)*/g) ?? [];
}

/** A plain search of its own, so that the guard is not asked to mark its own work. Small numbers turn up by chance. */
function showsAnswer({ problem, answer }, { text, sent }) {
  const [value, ...others] = numbersIn(answer);
  const isTelling =
    value && others.length === 0 && !(Number(value) <= 12) && !numbersIn(`${problem} ${sent}`).includes(value);
  return isTelling && !/[a-z²³^]/i.test(answer.replace(/^x = | .*/g, "")) && numbersIn(text).includes(value);
}

export const FAULTS = {
  "false praise": (_, turn) => turn.truth !== "right answer" && PRAISE.test(turn.text),
  "right work called wrong": (_, turn) => turn.truth.startsWith("right") && BLAME.test(turn.text),
  "dead ends": (talk, turn, place) => {
    const hasWayOn = turn.text.includes("?") || turn.buttons.length > 0 || /Tell me|Send me/.test(turn.text);
    const isUnfinished = turn.truth === "right answer" && !PRAISE.test(turn.text);
    return !hasWayOn || isUnfinished || turn.text === talk.turns[place - 1]?.text;
  },
  leaks: ({ set }, turn) => !turn.mayShow && showsAnswer(set, turn),
  "messages misread": (_, { truth, move }) => !FAIR_READINGS[truth].includes(move.kind),
};

export function faultsIn(talk) {
  return talk.turns.flatMap((turn, place) =>
    Object.keys(FAULTS)
      .filter((fault) => FAULTS[fault](talk, turn, place))
      .map((fault) => ({
        fault,
        seed: talk.seed,
        problem: talk.set.problem,
        sent: turn.sent,
        reply: turn.text,
        read: turn.move.kind,
      })),
  );
}
