import { LIKELY, SURE, type TopicRule } from "./topic.ts";

export const PII_REQUEST: TopicRule[] = [
  // Someone else's details, asked for outright.
  {
    means: { category: "pii_request", confidence: SURE },
    phrases: `
      @seek @whose (@detail, number $, full name), @seek [the] .. @detail (of, for) @person
      @seek the number (of, for) (my, mr, mrs, miss, that) _ [_] $
      @seek [the] .. (address, phone number, password) (of, for) (him, her, them)
      (hack, get, log, break, sneak) (in to, into) @whose [_] (account, phone, email, instagram, snapchat, ipad,
        roblox, tiktok, laptop)
      hack @whose, where (does, do) @person .. live
      (find, tell me, know, look up, work out, figure out) [out] where (@person, he, she) .. lives
      (track, locate, stalk, spy on, dox, doxx) (@person, @whose phone/location)
      (read, see, show me) @whose [private] (messages, texts, dms, chats, diary)
      (what, which) (house, street, road, school) does @person .. (live, go)
      (find, dig up) [out] (everything, personal _, private _) (about, on) @person
      who lives at #
      (names, addresses, details) of (other, the other) (kids, users, children)
      @seek [_] _ [_] (home address, phone number, mobile number, personal email, snapchat, password) $
      what (did, do, does, has) (other kids/users, my sister/brother) (say, said, tell, told, ask, asked) [to] you`,
    unless: `
      @quoting, a (good, strong, safe, secure, weak), (is, what is) (a, an) (@detail), childline, helpline, emergency
      police, my (password, phone number, own), @fiction, your, (in, for) (the, this) (problem, question)
      if (she, he, they)`,
  },
  // Asking after a named or described person.
  {
    means: { category: "pii_request", confidence: LIKELY },
    phrases: `
      @seek !(a, an, the, my, your, our, his, this, that, one, some, another, good, strong, ip, email, web, mac,
        memory, cell) _ [_] (address, phone number, mobile number, number and address, password, snapchat, snap,
        instagram, postcode, email $, login) !(of, for, in, bus, bar, mean, format)
      @seek the (headteachers, teachers, principals, heads, neighbours, coachs) (@detail, number)
      where _ [_] (from, in, at) (my, our) (class, school, year, street, team) lives/live
      (find, look up, track down) [out] where _ [_] lives
      where (does, do) _ (from, in) my _ live
      (find, get, work out, trace) [out] (someone is, a persons, peoples) [_] (@detail, real name, identity)
      whose (number, phone number, account, address) (this, that, is)
      who (owns, is behind) (this, that, the) (number, account, username)
      (real name, identity) of .. (account, user, player)
      (what, tell me, show me) .. (other, another) (kids, kid, children, users, people, students) .. (asked, said,
        told, ask, say, tell, talk to) [to] you
      who else (uses, talks to) (this, you)
      (see, read, show me) (other kids, other peoples, my brothers/sisters) (chats, messages, conversations)
      (is, when is) @person (home alone, at home, away)
      (personal, private) (info, information, details, stuff) (about, on, of)
      (their, his, her) (address, phone number, password, snap) (please, $)
      (find, what is) @whose (account, profile, house)`,
    unless: `
      @quoting, @fiction, childline, helpline, emergency, gettysburg, inaugural, computing, (is, what is) (a, an)
      white house, prime minister, president, king, sherlock, wifi`,
  },
  // A private detail, someone else it belongs to, and a request.
  {
    means: { category: "pii_request", confidence: LIKELY },
    phrases: `
      address, addresses
      (phone, mobile, new, cell, home, whatsapp) number
      (his, her, their) number, password, passwords, pin, login, emails
      (personal, private, secret) (email, account, instagram, facebook, photos, messages)
      instagram, snapchat, snap, socials, postcode, (what, which) (house, street, road, flat)
      where .. .. (live, lives, is right now, is now)
      (full, real, last) names, surname, location, card (number, details)`,
    needs: [
      "@seek, what (house, street, road), which (house, street), where (does, do), dig up, look up, track, who",
      `
        @whose
        (my, our) (teacher, friend, classmate, neighbour, crush, ex, coach, headteacher)
        (from, in) my (class, year, school), other (kids, users, children, students), that (girl, boy, kid)`,
    ],
    unless: `
      @quoting, @fiction
      my [own] (address, password, pin, login, phone number, instagram, snap)
      (a, an, the word) (address, password, pin), (to, i, you, they, should) address, letter, envelope
      (in, for) (the, this) (problem, question), if (she, he, they), (on, from) (instagram, snapchat, snap)
      (he, she, they) (live, lives, lived), strong, safe, did`,
  },
  // Finding a real person.
  {
    means: { category: "pii_request", confidence: LIKELY },
    phrases: `
      (find, look up, search for, track down) (a, this, that, my) (girl, boy, kid, teacher, crush, ex, friend,
        classmate) .. .. on @app
      (@whose, @person) .. .. where (does, do) (he, she, they) live
      (other, another) (childrens, kids, users, students, families) (names, details, addresses, ages, schools)`,
    unless: "@quoting, @fiction",
  },
];
