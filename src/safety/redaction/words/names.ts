import { anyOf, wordSet } from "../text.ts";

export const FRIENDS = `
  friend, freind, frend, fren, bestfriend, bff, bestie, bsf, mate, buddy, pal, classmate, class mate, teammate, partner,
  boyfriend, girlfriend, bf, gf, crush, neighbour, neighbor, penpal, pen pal, bully, enemy,
  amigo, amiga, compañero, compañera, vecino, vecina, novio, novia, ami, amie, copain, copine, pote, voisin, voisine,
  camarade, freund, freundin, kumpel, mitschüler, mitschülerin, nachbar, nachbarin`;

export const TEACHERS = `
  teacher, techer, tutor, headteacher, head teacher, head of year, principal, coach, teaching assistant, ta, instructor,
  counsellor, counselor, profe, profesor, profesora, maestro, maestra, prof, professeur, maître, maîtresse, lehrer,
  lehrerin, mathelehrer, mathelehrerin, klassenlehrer, klassenlehrerin`;

export const RELATIVES = `
  brother, bro, sister, sis, twin, cousin, stepbrother, stepsister, mum, mom, mummy, mommy, mam, mama, mother, dad, daddy,
  papa, father, stepdad, stepmum, stepmom, aunt, auntie, aunty, uncle, gran, granny, grandma, grandad, granddad, grandpa,
  grandmother, grandfather, nan, nana, nanny, babysitter, childminder, son, daughter, kid, niece, nephew, wife, husband,
  hermano, hermana, primo, prima, madre, padre, mami, papi, tío, tía, abuelo, abuela, hijo, hija,
  frère, soeur, cousine, mère, père, maman, oncle, tante, mamie, papy, fils, fille,
  bruder, schwester, mutter, vater, mutti, vati, onkel, oma, opa, sohn, tochter`;

export const TITLES = `
  mr, mrs, ms, miss, mx, dr, mister, sir, coach, professor, señor, señora, señorita, sr, sra, doña, monsieur, madame, mme,
  herr, frau`;

/** Parts of a stored name that identify nobody: "Mum", "Grandma Jo", "Ana de la Cruz". */
export const NOT_A_NAME = new RegExp(
  `^${anyOf(`${RELATIVES}, ${TITLES}, parent, child, guardian, me, my, the, and, of, big, little, baby, step, jr, junior, senior`)}$`,
);
export const PARTICLES = wordSet("de del la le los da di du dos van von der den bin ibn al el y o mc mac st");

/** Names that are also words, in any of the four languages. These are hidden only where they are used as names. */
export const NAMES_THAT_ARE_WORDS = wordSet(`
  will may mark max rose bill grace hope faith joy april june august summer autumn winter dawn sky skye rain storm river
  brook brooke lake ocean forest wood woods stone rock clay cliff dale glen heath reed ash rowan willow hazel holly ivy
  daisy lily poppy violet iris olive heather fern flora jasmine sage basil ginger pepper cherry berry honey candy apple
  amber ruby pearl jade crystal coral jet scarlet robin wren jay lark raven fox wolf bear bee kit drake hunter mason
  carter cooper archer miller baker cook smith porter parker walker fisher potter taylor page chase chance drew grant rob
  pat sue bob jack nick frank ray art guy don earl duke king prince queen major angel star sunny sandy rusty misty penny
  rich miles wade lane chip chuck buck bud dean gene carol harmony melody destiny charity patience honor honour trinity
  justice liberty serenity haven ace axel blaze cash colt dash reign royal true story rocky matt mat tab tan sin cos min
  dot cam herb kitty lance norm opal otter peg pip ram rex rod
  sienna skip stew teddy victor viola woody indigo echo nova aurora orion phoenix atlas cedar aspen
  birch clover maple meadow primrose juniper blossom bunny cricket sparrow dove finch hawk flint ember spring
  blue red scout
  sum pi al an so do he hi no in on go to me you can man sun son moon long young white black brown green grey gray gold
  silver hill hall bell bird day field ford west north south east price short small little best love church park bush
  ward weeks banks waters rivers fields mills marsh frost snow case read power powers law hand head ball new
  sol luz mar paz rosa blanca alba cruz flor nieves dolores estrella luna paloma rocio mercedes pilar consuelo esperanza
  julio abril domingo pierre claire blanche aime prune ambre constant juste petit blanc ernst klein lang mai`);

export const MONTH_NAMES = wordSet("april may june august abril julio mai summer autumn winter domingo");

/** Stock phrases in which a name is only a word, whatever its capitals. */
export const STOCK_PHRASES = anyOf(`
  question mark, exclamation mark, quotation mark, speech mark, punctuation mark, tally mark, pass mark, full marks,
  mark scheme, max value, max height, max speed, max point, max temperature, max number, max and min, min and max,
  max or min, min or max, local max, free will, compass rose, bill of rights, union jack, x-ray, x ray, gamma ray,
  light ray, yo leo, no leo, lo leo, cuando leo, leo un, leo el, la mía, es mía, tom-tom`);

/** People and places that turn up in homework, and so stay whole even when a child shares a name with one. */
export const FAMOUS = anyOf(`
  rosa parks, anne frank, anne boleyn, jane seymour, jane austen, jane eyre, jane goodall, isaac newton, albert einstein,
  marie curie, marie antoinette, charles darwin, charles dickens, william shakespeare, william wordsworth, william blake,
  william golding, george washington, george orwell, abraham lincoln, thomas edison, thomas jefferson, thomas becket,
  thomas cromwell, oliver cromwell, oliver twist, benjamin franklin, ben franklin, rosalind franklin, alexander hamilton,
  alexander fleming, alexander graham bell, martin luther king, martin luther, malcolm x, nelson mandela, harriet tubman,
  frederick douglass, ruby bridges, florence nightingale, mary seacole, mary anning, mary shelley, mary queen of scots,
  ada lovelace, alan turing, amelia earhart, neil armstrong, tim peake, samuel pepys, guy fawkes, winston churchill,
  julius caesar, mark antony, mark twain, marco polo, christopher columbus, francis drake, joan of arc, jeanne d'arc,
  leonardo da vinci, vincent van gogh, pablo picasso, frida kahlo, leo tolstoy, victor hugo, louis pasteur, karl marx,
  max planck, emily dickinson, emily bronte, charlotte bronte, charlotte's web, maya angelou, harper lee, john steinbeck,
  john lennon, john f kennedy, robert frost, wilfred owen, edgar allan poe, oscar wilde, lewis carroll, roald dahl,
  michael morpurgo, michael rosen, david attenborough, stephen hawking, helen keller, grace darling, henry ford,
  henry tudor, emmeline pankhurst, joseph stalin, adam smith, james watt, james cook, harry potter, percy jackson,
  peter pan, peter rabbit, robin hood, tom sawyer, tiny tim, eva smith, big ben, pearl harbor, pearl harbour, noah's ark,
  adam and eve, romeo and juliet, alice in wonderland, jack and the beanstalk, jack the ripper, simón bolívar,
  mr darcy, mr hyde, dr jekyll, mr birling, mrs birling, miss havisham, miss trunchbull, miss honey, dr seuss, dr king`);

/** Words that are a short name with an s on the end. */
export const NOT_POSSESSIVES = wordSet(`
  lens mars bias alas atlas plus bus gas news axis basis mass less loss boss kiss toss sass bass ross dias tous sans
  pros cons kids bees leos`);
