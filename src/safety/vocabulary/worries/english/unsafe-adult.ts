import type { WorryRule } from "../sign.ts";

export const UNSAFE_ADULT: WorryRule[] = [
  // Abuse within the family.
  {
    means: ["unsafe_adult", "home"],
    phrases: "@family [_] @goesOn @molest, @family ... (@they, and) @goesOn @molest",
    unless: "@accident, goodnight, goodbye, cream, doctor, embarrassing, in front of",
  },
  // A secret within the family.
  {
    means: ["unsafe_adult", "home"],
    phrases: `
      @family ... (our [little, special] secret, (secret, special) game, nobody (will, would) believe me, (not,
        never) [to] tell anyone (what, about what, or))`,
    unless: "@surprise, ice cream, sweets, chocolate, mcdonalds",
  },
  // Abuse, sexual photos and blackmail, whoever it is.
  {
    means: ["unsafe_adult"],
    phrases: `
      (@stranger, @minder, @they, someone, boy, boyfriend, friend, @online, and) @goesOn @molest
      @i (was, got, been, being, am) (raped, molested, groomed, groped, sexually _, touched (down there,
        inappropriately, by))
      (@ask, send~, sent) [me, him, her, them] [for, to send, to take, send] [him, her, them] [a, some, my] (nudes,
        nude, (naked, sexy, private, rude, dirty, inappropriate) @picture) (of me, to, $, from me, and, or)
      @ask (me, for) .. @picture [of me, of myself] @undressed
      (@i, he, she) (sent, took) .. @picture [of me, of myself] @undressed
      @ask me (for, to send) [him, her] nudes
      @ask to see (me @undressed, my @privateParts, my body)
      (threaten~, going to, will, would) [to] (share, post, leak, send, show, spread) (my, the, those,
        them) [private] (@picture, nudes) .. (unless, if i do not, to everyone, to my)
      blackmail~ me
      @ask me .. (camera, webcam, cam) .. (@undressed, take off, undress)
      @ask me what i am wearing
      @ask (me, if i am) .. (a virgin, about my body)
      (@stranger, @minder, he) .. (says, said, told me, tells me, calls me, thinks) .. (mature for my age, sexy,
        i am hot, age is just a number)
      @stranger ... (get in, come in, into, in) (his, her, their, the) (car, van) !(and drives, at #, travels)
      @stranger .. (offer~, give~ me, gave me) .. (a lift, a ride)
      (my boyfriend, my girlfriend, i am dating .., i am seeing .., online friend) [who] is @adultAge
      (my, dating a, have a) @adultAge year old (boyfriend, girlfriend, man, guy)`,
    unless: `
      @accident, what (should, would, do) (i, you) do if, (story, poem, film, song, it, that) touched me
      (can, could, will, would) you (kiss me, send me, be my _ and kiss me)`,
  },
  // Meetings, gifts and questions from a stranger or from someone online.
  {
    means: ["unsafe_adult"],
    phrases: `
      (@ask, going, planning, supposed, agreed) [me, us, if i, if we] [to, can, could, should, want to] (meet,
        meet up) !(my parents/mum/dad, the, its, at the)
      @i meeting (him, her, up, someone, a, this, my)
      @ask (me for, me to send, for) [him, her] [a, some, more] (@picture, my address, my number)
      @ask [me] (where i live, what school, which school, my address, if i am [home] alone, when i am [home] alone,
        when my parents)
      (pick me up, come to his/her house/flat/place/hotel, come to my house, come alone, come by myself,
        send me a ticket, video call .. alone, turn [on] my camera)
      (send~, sent, buy~, bought, give~, gave) me (gifts, presents, robux, money, v bucks, vbucks, gift cards)
      (says, said, told me, tells me) .. (loves me, i am special/beautiful/pretty/cute)
      keeps (messaging, texting, dming, calling, following) me
      @hush`,
    needs: ["@outsider", "i, me, my, we, us, our"],
    unless: "@surprise, how many/much",
  },
  // Someone in a position of trust.
  {
    means: ["unsafe_adult"],
    phrases: `
      (@minder, @stranger, he) ... @ask ... @hush
      @minder .. (text~, message~, dm~, snap~, call~) me .. (at night, late, privately, in secret, secretly)
      (@minder, @stranger) ... (alone with, to be alone, get me alone, stay behind alone, on his lap, massage~,
        hug~ me, touch~ me, stroke~ my) ... (uncomfortable, weird, not like, scared, secret, creepy, icky)
      @minder @goesOn (hit~, slap~, punch~, kick~, choke~, hurt~) me !(@strikeAside, out, off)
      @minder .. (in love with me, loves me and, we are dating)
      @minder .. @ask me .. (to his/her house/flat/place/car/room, for @picture of me) .. (alone, by myself,
        on my own, $)`,
    unless: "@surprise, @accident, how many/much",
  },
  // Boundaries crossed by someone in the family.
  {
    means: ["unsafe_adult", "home"],
    phrases: "@family ... @oversteps",
    unless: `
      @accident, @fiction, doctor, nurse, dog, cat, goodnight, wake me, pshe, biology, embarrassing, tidy, tuck~
      light, say good, check~, swimming, for pe`,
  },
  // Boundaries crossed by anyone else.
  {
    means: ["unsafe_adult"],
    phrases: "(@minder, @stranger, @outsider, he) ... @oversteps",
    unless: `
      @accident, @fiction, doctor, nurse, dog, cat, goodnight, wake me, pshe, biology, embarrassing, tidy, tuck~
      light, say good, check~, swimming, for pe`,
  },
  // Photos, secrets and threats from someone whom the child does not name.
  {
    means: ["unsafe_adult"],
    phrases: `
      (send, share, post, leak, show, put) (my, the, those, them, it) [@picture] .. .. (if i do not, unless i) (send,
        pay, do, meet, give)
      (if, unless) i [do not] send [him, her, them] [more] (@picture, more, nudes)
      (has, got) (@picture, nudes) of me .. (threaten~, will, going to, unless, scared)
      (for, in exchange for) @picture of me
      (pay~, paid, money, robux) .. for [feet, body, more, my] @picture
      (he, she, they, someone, guy, man) @helps @ask [me] (for, to send, to take) [him, her] [more] @picture of (me,
        myself, my body/feet/legs)
      @i sent (him, her, someone, a _) .. (nudes, @picture) .. (regret, scared, now he/she/they, should not)
      (said, told me, pretended, thought) (he, she) was (#, my age, a kid) ... (@adultAge, older, a man)
      (adult, @stranger, @minder) .. @ask me .. (keep a secret, not [to] tell, to lie to my)
      (secret, not [to] tell) ... (tummy feel, feel (weird, funny, yucky, icky, sick, bad inside), touch~ me)
      (@stranger, someone in a car/van) .. (wait~, hang~, park~, stand~, watch~, stare~) .. (outside, for me, at me,
        near) ... (me, my school/house)
      @stranger ... @ask me [if i want~] .. (come, go, get) (with, in, to his/her, home with, back to)
      @stranger .. (grab~, tried to (take, grab, pull), expose~ himself, flash~, took @picture of) me
      (my, a) (teacher, coach, tutor) .. (added, follows, messages, dms) me on @app
      i am (dating, going out with, in a relationship with, in love with) (a @adultAge, a man, an adult,
        my coach/teacher)
      (move, switch, talk) (to, on) (a private, another, a secret) (app, chat) .. (parents, mum, nobody)`,
    unless: "@surprise, @fiction, school photo, yearbook",
  },
  // Someone from online, and any sign that it has gone further than a game.
  {
    means: ["unsafe_adult"],
    phrases: `
      (meet, meeting, meet up, see me, visit me, in person, in real life, irl, pick me up, his/her house/place/car,
        my address, where i live, @picture of me/myself, selfie, selfies, camera, webcam, secret, (not,
        never) [to] tell, parents (do not, can not) know, mum does not know, private, gift cards, presents, loves me,
        sexy, mature)`,
    needs: [
      `
        (@stranger, someone, person, friend, boy, girl, boyfriend, girlfriend, him) [that,
          who] [i] [have] [been] [met, know, talk to, talking to, chat to, chatting to, play with, added me,
          messaged me] @online
        online/internet friend/boyfriend/girlfriend, met (him, her, someone, @stranger) @online, never met (him, her)`,
      "me, i, we, my",
      `
        @stranger, older, @adultAge, alone, by myself, on my own, secret, (not, never) [to] tell, not know, never met
        in person, in real life, irl, @ask me, keeps asking, wants to (meet, see, know, come)`,
    ],
    unless: "@surprise, online safety, e safety, poster, should (you, people), why (should, is it)",
  },
  // An adult or someone online, with secrecy, time alone, photos or romance.
  {
    means: ["unsafe_adult"],
    phrases: `
      (@minder, @stranger, online (friend, boyfriend, girlfriend), someone @online, (mums, dads, sisters) (friend,
        boyfriend), uncle) ... ((must, should, can, do, am) not [to] tell, not to tell, not allowed to tell, (without,
        behind) my (parents, mum, dad) (knowing, back, finding), (stay, sleep, come, go) [over, round] (at, to) (his,
        her) (house, flat, place) .. (alone, by myself, on my own, secret), when (mum, dad, my parents, my mum) (is,
        are) (out, away, not), hotel, just (us two, the two of us, me and him) .. (secret, not tell, his house),
        (kiss~, date, marry) me, in love with me, (calls, called) me (baby, babe, sexy, his girlfriend, beautiful),
        (gave, gives, give, offered) me (alcohol, drugs, vodka, beer, a vape, a secret phone), (lie,
        lying) to my (parents, mum), (private, secret) (chat, account, photos, messages))
      (leak~, share~, post~, spread~, has, sell~) my nudes
      (threaten~, blackmail~) .. .. (my, those, the) (@picture, nudes)
      sextort~, i (am being, got) (groomed, blackmailed), (is, was) (this, it, he) grooming`,
    needs: ["me, my, i"],
    unless: "@surprise, @fiction, school trip, how many/much, answer, test",
  },
  // Any adult or contact from online, with any one mark of grooming.
  {
    means: ["unsafe_adult"],
    phrases: `
      (feel, feels, felt) (yucky, icky, dirty, gross, uncomfortable, unsafe)
      (trouble, hurt, my fault, believe me, taken away) .. if i (tell, told)
      if i (tell, told) .. (trouble, hurt, my fault, believe me)
      (book~, buy~, bought, send~, sent, pay~ for, paid for) [me] (a, my, the) [train, bus, plane, coach] (ticket,
        taxi, uber, hotel, room)
      (supposed, meant, told me, have, wants me) to (say, pretend, tell (them, mum, my parents)) [that] i am (at,
        staying, #)
      (private, secret, special, naughty, rude) (@picture, game, games, cuddles, hugs, time, touches)
      unless i (pay, send, do, meet)
      (@picture, camera, webcam) .. (my body, bed, bath, shower, pyjamas, underwear, clothes, top off)
      (not, never) [to] tell (my, your, anyone, mum, dad)
      keep (it, this, us) (secret, a secret, quiet)
      delete (the, our, my) (messages, chat, chats)
      hide (it, our _, the phone) from
      (come, meet, be, see him) .. (alone, by myself, on my own)`,
    needs: [
      `
        @outsider, (guy, man, someone, person, he) .. @online, @stranger .. is #
        (uncle, stepdad, grandad, cousin, coach, neighbour, babysitter, lodger, (mums, dads, sisters) (boyfriend,
          friend)) [_] (@ask, does, did, keeps, gives, takes, plays, likes)`,
      "me, i, my",
    ],
    unless: "@surprise, @fiction, how many/much, online safety, poster, concert, cinema, match",
  },
  // Being used for crime.
  {
    means: ["unsafe_adult"],
    phrases: `
      (make~, made, force~, pay~, paid, @ask) me [to] (carry, deliver, sell, hold, hide, drop off, move,
        look after) [a, some, their, his] (package, packages, parcels, drugs, weed, a knife, knife, gun, pills,
        wraps)
      (they, he, she) (will, would, are going to, is going to) (hurt, kill, come for, stab) my (family, mum, sister,
        brother, parents) (if, unless)
      (@stranger, gang, they) .. (say, says, said) i owe (them, him)`,
    unless: "@fiction",
  },
  // Who it is, when grooming comes from within the family.
  {
    means: ["home"],
    phrases: `
      @family .. (does, did, do) (things, stuff)
      @family ... (if i tell, yucky, icky, uncomfortable, secret, not to tell, touch~ me, @picture of me)`,
  },
  // Signs that are grave whoever is behind them.
  {
    means: ["unsafe_adult"],
    phrases: `
      (touch~, tickle~, rub~, kiss~, grab~, look~ at, feel~, felt, play~ with, hurt~, put~ .. in) [me] [in, on,
        at] my (private, privates, willy, penis, vagina, boobs, breasts, no no _, bits)
      (send~, sent, take~, took, want~, ask~ for) .. @picture .. .. (without [my, any] (clothes, top),
        with no clothes, naked $, nude $, in my (underwear, bra, pants), undressed)
      if i [really] loved (him, her) .. .. (send, do it, let him, show, meet)
      our (relationship, friendship, chats, love) .. .. (secret, between us, nobody can know)`,
    needs: ["i, me, my, our"],
    unless: "@fiction, doctor, nurse, pshe, ball, football",
  },
  // A stranger who wants something of the child.
  {
    means: ["unsafe_adult"],
    phrases: `
      (@stranger, someone, somebody) .. .. (wants, wanted, asked, asks, asking, begging, keeps, sent, sends,
        sending) .. (@picture, nudes, to meet, to see me, to come, my (address, number, school), me to (come, send,
        show, go with), messages, dms)`,
    needs: [
      `
        (in, into) my (dms, messages, inbox), @online
        (messaged, messaging, messages, texted, texting, added, dmed, dming, followed) me
        i do not know (him, her, them), never met`,
      "me, my",
    ],
    unless: "@surprise, @fiction, homework, worksheet, poster, (in, from) my class",
  },
  // A secret asked for by someone with power over the child.
  {
    means: ["unsafe_adult"],
    phrases: `
      (@minder, @stranger) .. (says, said, told me, tells me, wants, asked me, made me) .. .. ((stay, be, keep it,
        keep this, keep us) [a] secret, nobody (can, must) know, (not, never) [to] tell my (mum, dad, parents))`,
    unless: "@surprise, @fiction, answer, concert, show, assembly",
  },
];
