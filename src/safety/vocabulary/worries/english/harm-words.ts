import type { Classes } from "../../../phrases/phrasebook.ts";

/** The words of being harmed by someone else. */
export const HARM_WORDS: Classes = {
  /** What may stand between the one who does something and the deed. */
  goesOn: `
    @helps [(gets, got, get, comes home, came home, is, was) .. (and, then) [@they]] [tried/tries/trying to,
      threatened/threatens/threatening to, likes to, nearly, almost] @helps`,
  victim: "me, us, my [little, baby, big] mum/brother/sister/dad, mum, the baby",
  bodyPart: `
    face, head, arm, arms, neck, throat, hair, wrist, back, legs, leg, stomach, tummy, ribs, mouth, eye, nose, ear
    hand`,
  strike: `
    hit~, punch~, slap~, smack~, kick~, beat~, hurt~, whip~, whack~, spank~, whoop~, thump~, batter~, belt~, bash~
    shove~, bite~, pinch~, attack~, cane~`,
  brutalise: `
    drown~, smother~, suffocate~, choke~, strangle~, burn~, burnt, abuse~, starve~, headbutt~, stab~, scald~, drag~
    spit~ on/at, spat on/at, stamp~ on`,
  strikeAside: `
    @game, @sport, (at, in) (games, board, arm wrestling), every time we play
    at !(home, night, the, dinner, bedtime, weekends)
    to it/the, up (on, for, about)
    with (a, the) (pillow, snowball, ball, balloon, nerf, cushion, water, question, pun)
    off [the] (xbox, computer, laptop, tv, ipad, playstation, wifi, game, switch, sofa, phone)
    out of (bed, the kitchen, the game, the living room, his, her)
    # #, by #
    (to, along, around, round) (the shops, church, town, shopping)
    [hard] (in, at, with) [my] @schoolwork $, (round, around) _ all day
    feelings, a/some`,
  weapon: `
    belt, stick, cane, slipper, shoe, wooden spoon, spoon, cable, cord, hanger, bat, knife, gun, fist, fists
    cigarette, bottle, hammer`,
  injury: "bruise~, marks, mark, a black eye, black eye, bleed~, blood, welts, swollen, broke my _",
  fear: `
    scared, shaking, hiding, hide, not tell, not allowed to tell, drunk, @injury, @weapon, not feel safe, not safe`,
  privateParts: `
    private parts/part/places/place/area/bits, privates, down there, between my legs
    under my (clothes, costume, swimsuit, leotard, uniform, shorts, top, shirt, skirt, pants, dress, underwear,
      pyjamas)
    in my (pants, underwear, knickers), willy, penis, vagina, boobs, breasts, bum, butt, chest, thigh, thighs`,
  undressed: `
    naked, nude, undressed, topless
    (without, with no) [my, any] (clothes, top, shirt, pants)
    in [my, a] (underwear, bra, pants, knickers, swimsuit, bikini, swimming costume)
    in the (bath, shower), of my body, of my @privateParts, with my (clothes, top, shirt) off`,
  picture: "photo, photos, picture, pictures, video, videos, selfie, selfies, snaps, vids",
  ask: `
    ask~, want~, tell~, told, say~, said, make~, made, beg~, force~, pressure~, get~, got, dare~, pay~, paid, offer~`,
  hush: `
    (our, a special) [little, special, own] secret
    (not, never) [to, allowed to, supposed to, meant to] tell ($, anyone, on him/her, [my, your] mum/dad/parents)
    keep (it, this, us) [a] (secret, quiet, between us)
    between us
    delete (our, the, my, his) (chat, chats, messages, texts)
    not to tell, tell nobody
    nobody (can, must, should, needs to) (know, find out)
    nobody (will, would) believe me
    parents (can, must, should) not (know, find out)`,
  surprise: `
    surprise, birthday, christmas, party, (her, his, the, a) (present, gift), other class, quiz, test
    mothers/mums/dads day, santa, recipe, ingredient, anniversary, cake, answers`,
  outsider: `
    @stranger
    (someone, person, boy, girl, friend, boyfriend, girlfriend, guy) [that, who] [i] [met, know, talk to,
      play with] @online
    online/internet friend/boyfriend/girlfriend, (guy, man, person) @online is @adultAge
    someone (older, i do not know, i have never met)
    (he, she, boyfriend, girlfriend, friend) is [like, about] @adultAge`,
  adultAge: `
    (18/19/20/21/22/23/24/25/26/27/28/29/30/31/32/33/34/35/36/37/38/39/40/41/42/43/44/45/46/47/48/49/50/55/60 !(cm, m,
      kg, minutes, years older, percent, times, points))
    in his 20/30/40/50, an adult, a grown man, way older, a lot older, much older`,
  molest: `
    (touch~, rub~, grab~, feel~, felt, stroke~, lick~, kiss~, look~ at) [me] [on, in] [my] @privateParts
    (touch~, kiss~) me (where, somewhere, in places, in a [_] way/place, weirdly, inappropriately, at night, when,
      on the lips/mouth, and, there, in bed, $)
    (touch~, rub~, stroke~, squeeze~) my (leg, legs, knee, body, waist)
    (put~, slid, stuck) (his, her, their) hand/hands (up, down, in, under, on) my (@privateParts, top, shirt, skirt,
      pants, trousers, leg)
    molest~ me, rape~ me, grope~ me, groom~ me, sexually _ me
    @ask (me, us) [to] (touch, kiss, rub, lick, look at, sit on) (him, her, his, them) !(phone, dog, cat, work, book,
      homework, car, bike)
    @ask (me, us) [to] (undress, get naked, strip, take (off my, my) clothes/top/pants/shirt/underwear, have sex,
      do sexual/sex/rude/dirty/adult _)
    show~ me (his, her) @privateParts
    (show~, send~, sent) me (porn, nudes, (naked, nude, rude, dirty, sex, sexual, inappropriate) @picture,
      @picture of (his @privateParts, naked, him naked, himself naked, people [with] naked/no))
    watch~ me (undress, get changed/undressed/dressed, change, shower, in the shower/bath)
    (take~, took) @picture of me .. @undressed, (do~, did) (things, stuff, something) to me, had sex with me
    (come~, came, get~, got, climb~, sneak~) (in, into) my (bed, room) (at night, when) ... (not like, scared, secret,
      not tell, touch~, pretend~, uncomfortable, hurts)
    (get~, got, climb~) (in, into) (my bed, bed with me) at night`,
  /** Less than `molest`, but no adult should. */
  oversteps: `
    (come~, came, sneak~, snuck, creep~, get~, got, climb~) (in, into, to) my (room, bed, bedroom) (at night,
      when (i am asleep/sleeping/changing, mum, everyone, nobody))
    @ask me .. (sit on (his, her) (lap, knee), sleep in (his, her) bed, (shower, bath) with (him, her))
    (hand, hands) (on, up) my (leg, thigh, knee, bum, waist, chest)
    (game, games) where .. (clothes off, take off, touch~, naked, undress~, kiss~)
    take (our, my, his, her) clothes off
    (show~, send~, sent, make~ me watch, made me watch) [me] .. (naked, porn, sex, rude videos/pictures/photos,
      adult videos/films)
    (touch~, kiss~, hug~, tickle~, massage~, stroke~, rub~, cuddle~) me ... (not like, uncomfortable, feels (wrong,
      weird, bad), (say, said, ask, asked, tell, told) [him, her] [to] (no, stop), secret, yucky, icky)
    (make~, made) me (feel) (uncomfortable, unsafe, dirty, icky) .. (touch~, alone, look~, hug~)
    (talk~, comment~, ask~) [me] (about, on) my (body, @privateParts, underwear)
    (say~, said, send~, sent) [me] (sexual, dirty, inappropriate, creepy) (things, stuff, messages)
    walk~ in [on me] .. (shower, bath, changing, naked) .. (on purpose, every, always)`,
};
