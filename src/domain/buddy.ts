// What a child may choose about their buddy. Each is from a fixed few, so none of their words reaches a prompt.

/** Made up, so that none is a family's name or a homework answer. */
export const BUDDY_NAMES = ["Hintling", "Zibbo", "Quillo", "Bloop", "Fizzwick"] as const;
export const BUDDY_FACES = ["🦉", "🦊", "🐙", "🐲", "🤖"] as const;
export const MANNERS = ["friendly", "calm", "playful", "brief"] as const;

export type BuddyName = (typeof BUDDY_NAMES)[number];
export type Manner = (typeof MANNERS)[number];
