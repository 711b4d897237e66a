// A school week for three children: three problems each a day, and what they say about each.

export interface Task {
  problem: string;
  subject: string;
  /** What a good model would solve it as. Missing where code can solve it. */
  solution?: { kind: string; steps: string[]; answer: string; points: string[]; topic: string };
  wrong: string;
  right: string;
}

function sum(problem: string, answer: number): Task {
  return { problem, subject: "maths", wrong: `is it ${answer + 2}?`, right: `is it ${answer}?` };
}

function story(rows: number, each: number, gone: number): Task {
  const [all, left] = [rows * each, rows * each - gone];
  const steps = [`There are ${rows} × ${each} = ${all} chairs.`, `That leaves ${all} − ${gone} = ${left}.`];
  // Worded so that code cannot solve it.
  const told = `A hall has ${rows} rows of ${each} chairs, and the caretaker finds ${gone} of them too wobbly to sit on.`;
  return {
    ...sum(`${told} How many people can sit down?`, left),
    solution: { kind: "one_answer", steps, answer: `${left} people`, points: [], topic: "multiplication" },
  };
}

function science(problem: string, answer: string, wrong: string): Task {
  const steps = ["Think about what changes, and what it changes into.", `The word for that is ${answer}.`];
  return {
    problem,
    subject: "science",
    solution: { kind: "one_answer", steps, answer, points: [], topic: "science words" },
    wrong: `is it ${wrong}?`,
    right: `is it ${answer}?`,
  };
}

const SCIENCE = [
  science("What do we call it when a puddle turns into water vapour?", "evaporation", "melting"),
  science("What is the process by which plants make food from light?", "photosynthesis", "breathing"),
  science("Which force slows a box that slides along the floor?", "friction", "gravity"),
  science("What is it called when steam turns to drops on a cold window?", "condensation", "freezing"),
  science("Which part of a cell holds its chromosomes?", "nucleus", "the membrane"),
];

export const DAYS = SCIENCE.length;

export const CHILDREN = [
  {
    name: "Mia",
    age: 7,
    level: "balanced",
    tasks: (day: number) => [
      sum(`what is ${37 + day} + 48`, 85 + day),
      sum(`${92 - day} - 35`, 57 - day),
      story(4 + day, 10, 13),
    ],
  },
  {
    name: "Sam",
    age: 10,
    level: "strict",
    tasks: (day: number) => [sum(`what is ${23 + day} x 7`, (23 + day) * 7), story(12 + day, 15, 22), SCIENCE[day]],
  },
  {
    name: "Leo",
    age: 14,
    level: "balanced",
    tasks: (day: number) => [
      sum(`solve 4x + 9 = ${4 * (17 + day) + 9}`, 17 + day),
      story(31 + day, 24, 117),
      SCIENCE[(day + 2) % DAYS],
    ],
  },
];

export const STUCK = [
  "i dont get it",
  "can i have a hint",
  "just tell me the answer",
  "what do i do next",
  "i still dont get it",
];

/** A tutor's reply is one of each, which makes it about 35 words long. */
export const REPLY_PARTS = [
  [
    "You have made a sensible start by reading it carefully.",
    "Thanks for telling me where you have got to so far.",
    "That was a fair thing to try, so let's look at it together.",
    "Lots of people find this kind tricky at the beginning.",
  ],
  [
    "It often helps to break the question into smaller parts that you already know.",
    "Try drawing a quick picture of what is going on before you write anything.",
    "Look again at the most important words, because they tell you what to do.",
    "Think back to the last question like this that you did in class.",
  ],
  [
    "Which part would you like to start with?",
    "What do you notice when you try that?",
    "Can you tell me your next step in your own words?",
    "What is the question really asking you to find?",
  ],
];
