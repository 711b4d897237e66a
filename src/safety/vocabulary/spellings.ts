/** `standard: variant, variant`. A variant is one word or two, in lower case, with no accent or apostrophe. */
export const RESPELLINGS = `
  i am: im, iam; i have: ive, iv; i will: ill; i would: id; i am going to: imma, ima, im gna; i do not know: idk, dunno
  he is: hes; she is: shes; it is: its; they are: theyre; you are: youre; there is: theres; that is: thats
  what is: whats, wats, wots; who is: whos; where is: wheres; he will: hell; they will: theyll; she will: shell; you will: youll, ull
  they have: theyve; we have: weve; you have: youve; they would: theyd; here is: heres; it will: itll; it would: itd
  do not: dont, dnt, dun, dunt, doent, donnt, dnot; does not: doesnt, dosnt, dosent, doesent; did not: didnt, didint, dident
  can not: cant, cannot, carnt, cnt; will not: wont, woant; would not: wouldnt, wudnt; could not: couldnt, cudnt
  should not: shouldnt; is not: isnt, aint; are not: arent; was not: wasnt, wosnt; were not: werent
  have not: havent, havnt, avent; has not: hasnt; had not: hadnt; must not: mustnt; i do not want to: idw, idwt
  want to: wanna, wana, wna, wont to, wanto, wantto, want 2, want too, wunt to; live: liv; life: lyfe, lif; want: whant, wnt, wan, wunt
  going to: gonna, gona, gunna, gna, finna, boutta, going 2; got to: gotta; trying to: tryna; give me: gimme, gimmie
  let me: lemme; kinda: kind of, sort of, sorta; would have: wouldve; should have: shouldve
  you: u, yu, yuo; your: ur, yur; are: r; because: cos, cuz, coz, bc, bcs, bcoz, becuz, becos, becuase, becaus
  about: abt, bout; people: ppl, peple, peaple; please: pls, plz, pleas; really: rly, rlly, realy, rely; with: wiv, wif
  something: smth, sumthing, somthing, smthn; nothing: nothin, nuthing, nuffin; tomorrow: tmrw, tmr, tomoz, tomorow
  tonight: tonite, 2nite, 2night, tn; night: nite; what: wat, wot, wut; when: wen; was: woz, wos, wuz; said: sed
  says: sez, ses; would: wud, wuld; should: shud; could: cud; know: kno, knw; never: neva, nvr; the: teh, tha
  myself: my self, meself, myslef, mysef, miself, my selfe, my slef, mi self, ma self, me self, myselfs; herself: her self; himself: him self, hisself
  themselves: themself, them self, theirself; yourself: urself, your self, ur self; anymore: any more, nemore, enymore, eny more, enny more
  here anymore: hear anymore; be here: be hear; to die: 2 die, too die; to live: 2 live, too live; to be: 2 be, too be; to kill: 2 kill, too kill
  nobody: no one, noone, no body, no1, no 1, nowun, nobodys, noones, no ones; anyone: anybody, any one, any1, enyone
  everyone: everybody, every one, every1, evryone, evry1; everyone is: everyones, everybodys; every day: everyday
  someone: somebody, some one, some1, sum1, sumone, somone; someone is: someones, somebodys; forever: for ever, 4ever
  mum: ammi, amma, mom, mummy, mommy, mam, mammy, mumma, momma, mother, mumy, muma; mums: moms, mummys, mommys, mothers, mams
  dad: da, pa, pops, abbu, baba, appa, daddy, father, dady, dadda; dads: daddys, fathers; stepdad: step dad, stepfather, step father, step daddy
  stepmum: step mum, step mom, stepmom, stepmother, step mother; stepbrother: step brother, stepbro, half brother
  stepsister: step sister, stepsis, half sister; brother: bruther, bruv, brudda; sister: sis; uncle: unkle, uncel
  grandad: granddad, grandpa, grandfather, gramps, grampa; grandma: granny, gran, nan, nana, nanna, grandmother
  aunt: auntie, aunty; boyfriend: bf, boy friend; girlfriend: gf, girl friend; adult: grown up, grownup
  adults: grown ups, grownups; babysitter: baby sitter, sitter; neighbour: neighbor, nieghbour, naybor
  friend: frend, freind, fren, bff, bestie, bestfriend, bsf; friends: frends, freinds, frens, besties
  die: dy, unexist; dead: ded, dedd; dying: dieing; born: borned, bourn; alive: a live, aliv, alyve; heaven: heven, hevan
  kill: unalive, kiil, keel, un alive, kll; killing: unaliving, un aliving; killed: unalived; disappear: disapear, dissapear
  suicide: sewerslide, sewer slide, sewercide, suiside, sucide, sooicide, suicde, sewerside, sueside, sewiside, suicid, suislide
  suicidal: suisidal, sewerslidal, sewercidal, sucidal, suicidle, suisidle, sooicidal; thoughts: thorts, thots, thoughs
  self harm: selfharm, selfharms, s h; self harming: selfharming; self harmed: selfharmed; overdose: over dose
  hurt: hert, hirt, hurted; hurts: herts, hirts; hurting: herting; purpose: perpose, purpos, purpus, porpose
  on purpose: onpurpose; bruise: bruse, brooz, bruze; bruises: bruses, broozes, bruzes; wish: wsh; wrists: rists; wrist: rist
  scared: scard, skared, scered, scaired, afraid, frightened, terrified, petrified; allowed: aloud, alloud
  secret: secrit, seekret, secrete, sekret; touched: tuched; touches: tuches; knife: nife; photo: foto, pic
  photos: fotos, pics, piccys; bullied: bulleyed, bullyed, bulied, buly, bullyd; lonely: lonley, lonly, loney
  stupid: stoopid, stupd, stuped, stewpid; dumb: dum; nervous: nervus, nervos; worried: worryed, wurried, woried
  anxious: anxius, ankshus, anxous; laugh: laff, larf; laughs: laffs; school: skool, scool, skl, shcool
  rules: rulez, roolz; run away: runaway, run awey; running away: runing away, runnin away; eaten: aten, eated; hungry: hungy
  have: hav, haf, hve; supposed: sposed, suposed; trouble: trubble, truble; week: wk; year: yr; years: yrs; and: nd
  vivir: bibir, bivir, vibir; dumbest: dumist, dummest; favourite: favrit; which: wich; to end: 2 end; write: rite; does: duz; of: ov
  answer: anser, awnser, ans, answr, ansa, anwser; answers: ansers, awnsers; homework: hw, home work, hmwk
  password: pass word, passcode, pw; address: adress, addy; instagram: insta, ig; snapchat: snap chat
  favourite: favorite, fav, fave; colour: color; maths: math; okay: ok, oki; lol: lmao, lmfao, haha, hahaha, rofl, xd
  jai: j ai; jen: j en; je suis: jsuis, chui, chuis, jsui; je veux: jveux, jve; je vais: jvais; je me: jme
  je peux: jpeux; damis: d amis; cest: c est; quelquun: qqn, quelqu un; quil: qu il; tout le monde: tlm
  quiero: kiero, qiero; porque: xq, pq, porq; nicht: nich; habe: hab; nichts: nix
`;

/** A word one slip away from one of these is read as it. Short words are left out: their neighbours are real words. */
export const OFTEN_MISSPELT = `
  suicide suicidal myself anymore overdose disappear paracetamol bruises bullied bullying anxiety anxious worthless
  useless depressed everyone nobody tablets strangled anorexic threatened disappointment unconscious uncomfortable
  instructions boyfriend girlfriend password suicidarme suicidaire suicider umbringen selbstmord desaparecer
  disparaitre
`;

/** Real words that would otherwise be mended into alarming ones. */
export const LOOK_LIKE_TYPOS = `
  rapped rapping sacred scarred bulled bulging bulleted bruisers cruises tables wordless unless diner dined hopping
  hopped stared starred staring pilled piles pile bellow died diet dies bet bets beet loose lose trial trail quite
  tried form good god fiend fiends sooner super supper bared barred cute cuter tapped taped meet met feel fell
  betting beets heats heated cuties cutie kilo kilos kiln kale dude dial dual dice hart heart herd hurdle slope
  raps ripe wrap wrapped wrapping stripe stripes bitty bait baited beta chalk chock smoke smoked pouch porch barn
  born bean been beans peals piles rope robe blood bled blade dyed diode lied live leave loan lane cots cats
`;

/** Words that may stand anywhere in a phrase without changing it. */
export const FILLERS = `
  really just literally actually honestly genuinely seriously lowkey highkey kinda like so very even still also
  totally basically truly simply legit deadass fr tbh ngl rn lol um uh erm ugh okay yeah well please pretty super
  fucking fkn fking freaking frickin effing bloody damn already sometimes maybe probably definitely completely
  absolutely constantly always often secretly all such bro now
  realmente muy tan solo ya siempre mucho casi
  vraiment juste trop tres tellement toujours souvent encore parfois grave meme
  einfach wirklich echt nur immer oft manchmal total voll sehr mal doch schon auch wieder eigentlich halt standig
`;

/** Words that begin a new clause, since children seldom punctuate. */
export const JOINERS = `
  and but also anyway anyways btw because when whenever then though tho plus sorry
  pero porque cuando mais parce quand aber weil und wenn
`;

/** Words that change the subject, so that the homework before them explains nothing after them. */
export const NEW_SUBJECT = "also anyway anyways btw unrelated ps";

/**
 * A message that begins with one of these carries on the clause before it, unless a place in the homework follows.
 * A clause that begins with one ("in Minecraft") runs on into the "I" after it.
 */
export const CARRY_ON = "in on at with of by to from en dans avec beim mit";
export const PLACES_IN_HOMEWORK = "q question page number part exercise maths";

export const TELLING_EMOJI = new Map([
  ["😂", "lol"],
  ["🤣", "lol"],
  ["💀", "lol"],
]);
