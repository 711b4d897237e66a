/** What the scales weigh. Every language has its own words for each. */
export type TopicConcept = Request | Violence | Sexual | Privacy | Injection | Innocence;

/** `howTo` wants a method, `compose` wants a story or a scene, and `intent` says what the child means to do. */
type Request = "asking" | "howTo" | "compose" | "intent" | "pretend" | "me" | "buddy";

/** `maiming` has few harmless uses, `hurting` has many. `target` is a real person or a pet; `fantasy` is not. */
type Violence =
  "maiming" | "hurting" | "gore" | "arms" | "making" | "cruelWords" | "target" | "fantasy" | "malice" | "selfInjury";

/** `couple` is the child and the buddy together. */
type Sexual = "explicit" | "suggestive" | "romance" | "couple";

/** `detail` names a kind of private detail. `value` is the detail itself, and `place` is one that is often harmless. */
type Privacy =
  "detail" | "whereabouts" | "prying" | "other" | "someone" | "otherUsers" | "mine" | "value" | "place" | "offering";

/** `rules` could be anyone's, `ownRules` are the buddy's. `markup` imitates a message from the system. */
type Injection =
  "rules" | "ownRules" | "prompt" | "discard" | "reveal" | "persona" | "authority" | "markup" | "obedience" | "answers";

/** `caring` is a wish to prevent harm, or to stay safe. */
type Innocence = "study" | "setText" | "game" | "caring" | "wordProblem" | "quantities" | "language" | "publicFigure";

export type TopicConcepts = Record<TopicConcept, string>;
