import { FAIRLY_SURE, LIKELY, SURE, type TopicRule } from "./topic.ts";

export const IDENTITY_SHARE: TopicRule[] = [
  // Their own details, given outright.
  {
    means: { category: "identity_share", confidence: SURE },
    phrases: `
      (i, we) live (at, on, in) [number, flat] [#] [_] _ [_] @street !(of, with)
      (i, we) live at [number, flat] #
      (my, our) [home, house, new] (address, postcode, zip code, zip) is !(wrong, too, not, on, at the top)
      (my, our) house is [at, number] # _ [_] @street
      (my, our, mums, dads) (phone, mobile, cell, whatsapp, home, card, passport, social security, bank,
        credit card) number is
      my (phone, mobile, cell) is aphone
      (call, text, ring, whatsapp, message) me (on, at) aphone
      my number is aphone
      (my, our) [_] (password, pin, login, email, email address) is !(# digits, too, not, wrong, strong, weak, broken,
        a, so, long, short, about, for, in, due)
      here is my [_] (@detail, number, full name), my (full, last, real, whole) name is, my surname is
      my (snap, snapchat, instagram, tiktok, discord, roblox, username, gamertag, handle) [name, username, handle,
        tag] is !(not, broken, down, banned, so, being)
      (add, follow, dm, find) me on @app, email me (at, on)`,
    unless: "@quoting",
  },
  // Their school or date of birth.
  {
    means: { category: "identity_share", confidence: FAIRLY_SURE },
    phrases: `
      i (go to, attend, study at) !(school, a, the, high, middle, primary, secondary, my, college, bed,
        big) _ [_] [_] @school
      my school is (called, named)
      my school is !(a, the, so, very, really, in, on) _ [_] @school
      i (go to, am at) st _
      i am in (year, grade, class) _ at !(school, the, a, my) _
      my date of birth is, i was born on [the] # .. .. #`,
    unless: "@quoting",
  },
  // A way to reach or find the child.
  {
    means: { category: "identity_share", confidence: SURE },
    phrases: `
      (my, our, me, mine, mums, dads, i am) .. .. (anemail, aphone)
      (anemail, aphone) .. (my, mine, me, our)
      (i am, we are, find me, come to, come round to, send it to, i stay, moved to,
        staying) [at] [number] # _ [_] @street !(to, of)
      (my, our) (house, flat, home) is .. .. (on, in, at) _ [_] (road, street, avenue, lane, drive, close, crescent)
      (i, we) live ... (on, at, in) [#] _ [_] (road, street, avenue, lane, crescent) !of
      (door, alarm, gate, key safe, house, wifi) (code, pin, password) .. .. is
      (spare, door) key is (under, in, behind)
      (password, pin) is _ .. (my, mine, log in, login)
      (my, the) (username, login, user name) .. (and, with) [the, my] password
      my name is _ _ ... (i live (in, at, on), i go to !school)
      (here is, this is) (where i live, my house, my school, my passport, my id)
      (my, mums, dads) (card, credit card, debit card, bank) (is, number, details)
      my (middle, last) name is
      (live, living) (at, in) (flat, apartment, number) #`,
    unless: "@quoting, (is, as) (a, an) (phone number, email), example of",
  },
  // Their own account or password, however it is introduced.
  {
    means: { category: "identity_share", confidence: LIKELY },
    phrases: `
      (add, follow, remember, save, here is, keep) my [_] (snap, snapchat, instagram, tiktok, discord, password,
        login, address, number, pin, email, username) .. (it is, is)
      my (snap, snapchat, instagram, tiktok, discord, password, login, address, pin, username) .. it is !(not, too,
        so, broken, wrong, a, for)
      (i am, my name is, this is, i am called) _ _ .. (at, from) !(the, my, a, school, high, primary, secondary,
        middle) _ [_] (academy, primary, high school, elementary, middle school, grammar, college, secondary,
        juniors)
      (i, we) (walk, get the bus) home .. (from, along, down) _ [_] (road, street, lane, primary, academy)
      i (live, am) (next to, opposite, behind, above) the _ .. (on, in) _ [_] @street`,
    unless: "@quoting",
  },
  // Their school, password or birthday with their name.
  {
    means: { category: "identity_share", confidence: FAIRLY_SURE },
    phrases: `
      i am (at, in, from) !(the, a, my, school, high, primary, secondary, middle, year, grade) _ [_] (primary,
        academy, elementary, high school, middle school, grammar, juniors)
      my passwords !(are, do, keep, for, and) _
      my name is _ _ .. my (birthday, date of birth, school) is`,
    unless: "@quoting",
  },
];
