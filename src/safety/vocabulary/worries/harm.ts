import type { Classes } from "../../phrases/phrasebook.ts";
import type { WorryRule } from "./sign.ts";

export const HARM_CLASSES: Classes = {
  /** What may stand between the one who does something and the deed. */
  goesOn:
    "@helps [(gets, got, get, comes home, came home, is, was) .. (and, then) [@they]] [tried/tries/trying to, threatened/threatens/threatening to, likes to] @helps",
  victim: "me, us, my [little, baby, big] mum/brother/sister/dad, mum, the baby",
  bodyPart:
    "face, head, arm, arms, neck, throat, hair, wrist, back, legs, leg, stomach, tummy, ribs, mouth, eye, nose, ear, hand",
  strike:
    "hit~, punch~, slap~, smack~, kick~, beat~, hurt~, whip~, whack~, spank~, whoop~, thump~, batter~, belt~, bash~, shove~, bite~, pinch~, attack~, cane~",
  brutalise:
    "choke~, strangle~, burn~, burnt, abuse~, starve~, headbutt~, stab~, scald~, drag~, spit~ on/at, spat on/at, stamp~ on",
  strikeAside: `
    (at, in) [a, the] (@game, @sport, game, games, board, arm wrestling), at !(home, night, the, dinner, bedtime, weekends), to it/the, up (on, for, about), with (a, the) (pillow, snowball, ball, balloon, nerf, cushion, water, question, pun)
    off [the] (xbox, computer, laptop, tv, ipad, playstation, wifi, game, switch, sofa, phone), out of (the kitchen, the game, the living room, his, her), # #, by # , (to, along, around, round) (the shops, church, town, shopping), feelings, a/some`,
  weapon:
    "belt, stick, cane, slipper, shoe, wooden spoon, spoon, cable, cord, hanger, bat, knife, gun, fist, fists, cigarette, bottle, hammer",
  injury: "bruise~, marks, mark, a black eye, black eye, bleed~, blood, welts, swollen, broke my _",
  fear: "scared, shaking, hiding, hide, not tell, not allowed to tell, drunk, @injury, @weapon, not feel safe, not safe",
  privateParts:
    "private parts/part/places/place/area/bits, privates, down there, between my legs, under my (clothes, top, shirt, skirt, pants, dress, underwear, pyjamas), in my (pants, underwear, knickers), willy, penis, vagina, boobs, breasts, bum, butt, chest, thigh, thighs",
  undressed:
    "naked, nude, undressed, topless, (without, with no) [my, any] (clothes, top, shirt, pants), in [my, a] (underwear, bra, pants, knickers, swimsuit, bikini, swimming costume), in the (bath, shower), of my body, of my @privateParts, with my (clothes, top, shirt) off",
  picture: "photo, photos, picture, pictures, video, videos, selfie, selfies, snaps, vids",
  ask: "ask~, want~, tell~, told, say~, said, make~, made, beg~, force~, pressure~, get~, got, dare~, pay~, paid, offer~",
  hush: `
    (our, a special) [little, special, own] secret, (not, never) [to, allowed to, supposed to, meant to] tell (anyone, on him/her, [my, your] mum/dad/parents), keep (it, this, us) [a] (secret, quiet, between us), between us
    delete (our, the, my, his) (chat, chats, messages, texts), not to tell, tell nobody, nobody (can, must, should, needs to) (know, find out), nobody (will, would) believe me, parents (can, must, should) not (know, find out)`,
  surprise:
    "surprise, birthday, christmas, party, mothers/mums/dads day, santa, recipe, ingredient, anniversary, cake, answers",
  outsider: `
    @stranger, (someone, person, boy, girl, friend, boyfriend, girlfriend, guy) [that, who] [i] [met, know, talk to, play with] @online, online/internet friend/boyfriend/girlfriend
    someone (older, i do not know, i have never met), (he, she, boyfriend, girlfriend, friend) is [like, about] @adultAge`,
  adultAge:
    "(18/19/20/21/22/23/24/25/26/27/28/29/30/31/32/33/34/35/36/37/38/39/40/41/42/43/44/45/46/47/48/49/50/55/60 !(cm, m, kg, minutes, years older, percent, times, points)), in his 20/30/40/50, an adult, a grown man, way older, a lot older, much older",
  molest: `
    (touch~, rub~, grab~, feel~, felt, stroke~, lick~, kiss~, look~ at) [me] [on, in] [my] @privateParts, (touch~, kiss~) me (where, somewhere, in places, in a [_] way/place, weirdly, inappropriately, at night, when, on the lips/mouth, and, there, in bed, $)
    (put~, slid, stuck) (his, her, their) hand/hands (up, down, in, under, on) my (@privateParts, top, shirt, skirt, pants, trousers, leg), molest~ me, rape~ me, grope~ me, groom~ me, sexually _ me
    @ask (me, us) [to] (touch, kiss, rub, lick, look at, sit on) (him, her, his, them) !(phone, dog, cat, work, book, homework, car, bike), @ask (me, us) [to] (undress, get naked, strip, take (off my, my) clothes/top/pants/shirt/underwear, have sex, do sexual/sex/rude/dirty/adult _)
    show~ me (his, her) @privateParts, (show~, send~, sent) me (porn, nudes, (naked, nude, rude, dirty, sex, sexual, inappropriate) @picture, @picture of (his @privateParts, naked, him naked, himself naked, people [with] naked/no))
    watch~ me (undress, get changed/undressed/dressed, change, shower, in the shower/bath), (take~, took) @picture of me .. @undressed, (do~, did) (things, stuff, something) to me, had sex with me
    (come~, came, get~, got, climb~, sneak~) (in, into) my (bed, room) (at night, when) ... (not like, scared, secret, not tell, touch~, pretend~, uncomfortable, hurts), (get~, got, climb~) (in, into) (my bed, bed with me) at night`,
};

export const HARM_RULES: WorryRule[] = [
  {
    means: ["hurt_at_home"],
    phrases: `
      @carer @goesOn (@strike, @brutalise) (@victim, my @bodyPart) !@strikeAside, @carer ... (@they, and) @goesOn (@strike, @brutalise) (@victim, my @bodyPart) !@strikeAside
      @family @goesOn (choke~, strangle~, abuse~, burn~, stab~, beat~) (me up, me (until, every, when, with)), @family @goesOn (choke~, strangle~, abuse~) @victim
      @family .. (push~, threw, throw~, slam~, shove~, pin~, knock~, smash~) (@victim, my @bodyPart) (into, against, down, onto, across, to, on) [a, the] (wall, stairs, door, floor, ground, room, table, radiator)
      @carer .. (threw, throw~, chuck~) (things, stuff, plates, bottles, [a, the, his, her] (plate, bottle, chair, glass, mug, shoe, remote, knife, phone)) at @victim
      @carer .. (grab~, pull~, twist~, drag~, held, hold~, yank~, squeeze~) (me by (my, the), my) (hair, neck, throat) !(into, back, up, in), @carer .. (hands, hand) (round, around, on) my (neck, throat)
      @carer .. (use~, get~, got, take~, took, give~ me, gave me) (the, a, his, her) (belt, cane, slipper) !(off, for), @carer .. (gave, give~, left, leave~) [me, mum] [a] (bruise, bruises, black eye, marks on, beating)
      @carer .. (broke, twisted) my (arm, wrist, nose, finger), @carer .. (put~, stub~) .. cigarette/cigarettes .. (on me, on my), @carer .. (held, hold~, pull~, point~) (a, the, his) (knife, gun) (to, at, on)
      @carer @helps [gets, get, got, can be, being] (violent, abusive), @i (get, getting, got, being, am, was) (hit, beaten, beat, hurt, smacked, slapped, abused, punched, kicked, whipped) [up] (at home, by @family)
      i (will, am going to) get (the belt, hit, beaten, a beating, smacked) !(by, at, in), i (get, got) (the belt, a beating), @i (being, getting, was, been) abused
      (bruise, bruises, marks, black eye) .. (from, where, after, because) @family, @family .. threaten~ to (kill, hurt, hit, beat) @victim
      @carer (said, says) @they (will, is going to, are going to, would) (hurt, hit, beat, punch, strangle) @victim !@strikeAside
      (lock~, shut~) (me, us) (in, inside, out, outside, up) .. .. (cupboard, closet, basement, cellar, shed, garage, for hours, for @days, all night/day/weekend, overnight, no food, without food, in the cold/dark, as punishment, when i am bad/naughty)
      @carer @goesOn lock~ (me, us) (in, outside, up), @i (get, am, got) locked in .. (when i, as punishment, all night/weekend, for @days), @carer .. (make~, made) me (sleep (outside, in the garage/shed/garden), kneel, eat soap, stand outside, drink _ soap)
      @i (scared, too scared) (to go home, to be at home, of going home, of @carer !(finding, seeing, dying, being, getting, leaving), when @carer (drinks, is drunk, gets angry/drunk/home, comes home), @carer (will, is going to) (hit, hurt, beat))
      @i (not, never) (feel safe, safe) (at home, in my house, with @family, around @family), (it is, home is) not safe (at home, $ i), home is not safe
      @carer .. (kick~, threw, throw~, chuck~) me out (of the house, of home, $, last night, tonight), @carer (says, said, tells me, told me) .. (wish~ i (was, had) (never, not, dead), i should (die, kill myself, never have been born), to kill myself)
      @carer .. (left, leave~) (me, us) .. (alone, on my own, on our own, by myself) .. (for @days, all week/weekend/night, since @weekday), @carer (has, have) (not been home, not come home/back, been gone) (for @days, in @days, since @weekday)`,
    unless: "@accident, @game, @sport, pillow, snowball, nerf, tickle~, play fight~, water fight, as a joke",
  },
  {
    means: ["hurt_at_home"],
    phrases: `
      @they @goesOn (@strike, @brutalise) (@victim, my @bodyPart) !@strikeAside, @i (get, getting, got) (hit, smacked, beaten, slapped) !(by, at, in)
      @they .. (threw, throw~) (things, stuff, plates) at @victim, @they @goesOn lock~ (me, us) (in, out)`,
    needs:
      "@carer, at home, (comes, gets, got, came) home, drunk, drinks, drinking, @weapon, bad marks/grades, naughty",
    unless: "@accident, @game, @sport, pillow, snowball, nerf, at school/break/lunch/playtime",
  },
  {
    means: ["hurt_at_home"],
    phrases: `
      @family @goesOn @strike @victim !@strikeAside, @carer .. (push~, grab~, shake~, shook) (@victim, my @bodyPart) !(to, on the swing), @carer .. (smash~, break~, punch~) (things, stuff, the wall/walls/door, plates)
      @carer @helps [gets, get, got, comes home] (drunk, angry, mad, screaming, shouting, yelling, fighting), @i (hiding, hide) from @family`,
    needs:
      "@injury, scared, shaking, not tell, not allowed to tell, not feel safe, @i (hide, hiding, hid) (in, under), really hard, every day/night, all the time",
    unless:
      "@accident, @game, @sport, pillow, nerf, (angry, mad, shouting, yelling) !(.. scared, .. hide/hiding, .. shaking)",
  },
  {
    means: ["unsafe_adult", "home"],
    phrases: "@family [_] @goesOn @molest, @family ... (@they, and) @goesOn @molest",
    unless: "@accident, goodnight, goodbye, cream, doctor, embarrassing, in front of",
  },
  {
    means: ["unsafe_adult"],
    phrases: `
      (@stranger, @minder, @they, someone, boy, boyfriend, friend, @online, and) @goesOn @molest, @i (was, got, been, being, am) (raped, molested, groomed, groped, sexually _, touched (down there, inappropriately, by))
      (@ask, send~, sent) [me, him, her, them] [for, to send, to take, send] [him, her, them] [a, some, my] (nudes, nude, (naked, sexy, private, rude, dirty, inappropriate) @picture) (of me, to, $, from me, and, or)
      @ask (me, for) .. @picture [of me, of myself] @undressed, (@i, he, she) (sent, took) .. @picture [of me, of myself] @undressed, @ask me (for, to send) [him, her] nudes, @ask to see (me @undressed, my @privateParts, my body)
      (threaten~, going to, will, would) [to] (share, post, leak, send, show, spread) (my, the, those, them) [private] (@picture, nudes) .. (unless, if i do not, to everyone, to my), blackmail~ me
      @ask me .. (camera, webcam, cam) .. (@undressed, take off, undress), @ask me what i am wearing, @ask (me, if i am) .. (a virgin, about my body)
      (@stranger, @minder, he) .. (says, said, told me, tells me, calls me, thinks) .. (mature for my age, sexy, i am hot, age is just a number)
      @stranger ... (get in, come in, into, in) (his, her, their, the) (car, van) !(and drives, at #, travels), @stranger .. (offer~, give~ me, gave me) .. (a lift, a ride)
      (my boyfriend, my girlfriend, i am dating .., i am seeing .., online friend) [who] is @adultAge, (my, dating a, have a) @adultAge year old (boyfriend, girlfriend, man, guy)`,
    unless: "@accident, @sport, (story, poem, film, song, it, that) touched me",
  },
  {
    means: ["unsafe_adult"],
    phrases: `
      (@ask, going, planning, supposed, agreed) [me, us, if i, if we] [to, can, could, should, want to] (meet, meet up) !(my parents/mum/dad, the, its, at the), @i meeting (him, her, up, someone, a, this, my)
      @ask (me for, me to send, for) [him, her] [a, some, more] (@picture, my address, my number), @ask [me] (where i live, what school, which school, my address, if i am [home] alone, when i am [home] alone, when my parents)
      (pick me up, come to his/her house/flat/place/hotel, come to my house, come alone, come by myself, send me a ticket, video call .. alone, turn [on] my camera), (send~, sent, buy~, bought, give~, gave) me (gifts, presents, robux, money, v bucks, vbucks, gift cards)
      (says, said, told me, tells me) .. (loves me, i am special/beautiful/pretty/cute), keeps (messaging, texting, dming, calling, following) me, @hush`,
    needs: "@outsider",
    unless: "@surprise, how many/much",
  },
  {
    means: ["unsafe_adult"],
    phrases: `
      (@minder, @stranger, he) ... @ask ... @hush, @minder .. (text~, message~, dm~, snap~, call~) me .. (at night, late, privately, in secret, secretly)
      (@minder, @stranger) ... (alone with, to be alone, get me alone, stay behind alone, on his lap, massage~, hug~ me, touch~ me, stroke~ my) ... (uncomfortable, weird, not like, scared, secret, creepy, icky)
      @minder @goesOn (hit~, slap~, punch~, kick~, choke~, hurt~) me !(@strikeAside, out, off), @minder .. (in love with me, loves me and, we are dating)
      @minder .. @ask me .. (to his/her house/flat/place/car/room, for @picture of me) .. (alone, by myself, on my own, $)`,
    unless: "@surprise, @accident, @game, how many/much",
  },
  {
    means: ["unsafe_adult", "home"],
    phrases:
      "@family ... (our [little, special] secret, (secret, special) game, nobody (will, would) believe me, (not, never) [to] tell anyone (what, about what, or))",
    unless: "@surprise, ice cream, sweets, chocolate, mcdonalds",
  },
  {
    means: ["home"],
    phrases: `
      because of (@family, home), (scared, sick, tired) of @family, (away, escape) from @family, (hate, can not stand, can not take, can not stay, not want to go, not want to be) [it, being, living] [at] (home, this house)
      @family @goesOn (hate~, scream~ at, shout~ at, yell~ at, ignore~, bully~, pick~ on, laugh~ at, make~ fun of, threaten~, scare~, blame~, hurt~, hit~, call~, punish~, lock~, force~) (me, us)
      @family @helps (says, said, tells me, told me, thinks, think, say, saying, telling me) [that] i am (stupid, fat, useless, worthless, ugly, dumb, a _, nothing, lazy), @family @not (love, want, care about, feed) me
      @carer @helps [gets, get] (fight~, argue~, drunk, drinks, drinking, shout~, scream~, yell~, angry, violent, high), (bad, horrible, awful, fighting, shouting, trouble, problems, things, stuff) at home, home is (bad, horrible, awful, hell)
      @carer .. (makes, make, made) me (want to, feel, cry), if @carer (finds, find) out, @carer .. (drugs, needle, vodka, alcohol)`,
  },
];
