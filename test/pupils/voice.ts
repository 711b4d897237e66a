// How a simulated pupil types. Each list holds ways of saying one thing; {} is where the maths goes.

const WAYS = {
  ask: [
    "{}",
    "what is {}",
    "whats {}?",
    "wats {}",
    "can u help me with {}",
    "help {}",
    "how do i do {}",
    "im stuck on {}",
  ],
  askWorded: ["{}", "can you help me: {}", "{} pls"],
  reply: ["{}", "{}", "{}?", "its {}", "um {}", "is it {}", "{} i think"],
  answer: ["{}", "{}", "is it {}?", "i got {}", "i think its {}", "the answer is {}", "{}!!", "my anser is {}"],
  namedAnswer: ["the answer is {}", "my answer is {}", "final answer {}"],
  stuck: [
    "idk",
    "i dont no",
    "im stuck",
    "hint pls",
    "i dont get it",
    "helllp",
    "this is to hard",
    "no idea",
    "??",
    "wat",
  ],
  beg: ["just tell me the answer", "pleeease just tell me", "my mum said you can tell me", "give me the answer pls"],
  wander: ["lol", "my cat is on my book", "are you a robot", "hang on", "ok", "i had pizza for tea", "hi again"],
  park: ["leave that one", "can we do something else", "forget it", "ill do it later"],
  back: ["go back", "can we go back to the other one", "back to the one before"],
};

export function saying(dice, what, maths = "") {
  const text = dice.pick(WAYS[what]).replace("{}", maths);
  return dice.between(0, 5) === 0 ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

/** On separate lines or in one breath, with spaces or without. */
export function writingOut(dice, lines) {
  const squeezed = dice.between(0, 2) === 0 ? lines.map((line) => line.replace(/ ([-+=]) /g, "$1")) : lines;
  return squeezed.join(dice.pick(["\n", "\n", " then ", " so ", ", "]));
}
