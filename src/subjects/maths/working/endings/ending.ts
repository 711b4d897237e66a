/** What the child puts forward as the final answer. `unfinished` is right so far as it goes: 6/9, or one root of two. */
export interface Ending {
  text: string;
  is: "right" | "unfinished" | "wrong";
  /** Which finding states it. */
  at: number;
}

/** The general marker's word on a final answer. Null when it cannot tell. */
export type Marker = (text: string) => Ending["is"] | null;
