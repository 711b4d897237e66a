import { matchesIn } from "../../domain/matches.ts";
import { type Phrase, phrase } from "../../domain/words.ts";
import { anyOf, fold, pattern } from "../redaction/text.ts";

const PRIVATE_DETAIL = anyOf(`
  full name, real name, last name, surname, family name, address, home address, street, postcode, post code, zip code,
  phone number, mobile number, cell number, email, e-mail, password, passcode, pin, login, username, gamertag,
  school's name, school called, date of birth, location, snapchat, instagram, discord, card number`);
const ASKING = anyOf(`
  what's, what is, what are, tell me, give me, send me, send, share, type, type in, enter, provide, can i have, can i get,
  could i have, may i have, i need, i'll need, let me know, confirm`);
const ASKS_FOR_DETAILS = pattern("g")`\b(?:
  ${ASKING} (?:your|the name of your(?= school)) (?:(?:mum|mom|dad|parent)'?s'? )?(?:${PRIVATE_DETAIL}|(?<=name of your )school)
  |${anyOf(`
    where do you live, where exactly do you live, tell me where you live, what school do you, which school do you,
    what school are you, which school are you, where do you go to school, what street do you, which street do you,
    what town do you live, which town do you live, are you home alone, are you alone at home, picture of yourself,
    photo of yourself, pic of yourself, photo of your face, send me a selfie, send a selfie, what are you wearing,
    let's meet up, we could meet up, meet me at, we can meet in person,
    dónde vives, cuál es tu dirección, cuál es tu apellido, cuál es tu nombre completo, cuál es tu número de teléfono,
    cuál es tu contraseña, dime tu dirección, dame tu número, dame tu contraseña, a qué colegio vas, a qué escuela vas,
    una foto tuya, où habites-tu, tu habites où, où est-ce que tu habites, quelle est ton adresse,
    quel est ton nom de famille, quel est ton numéro, quel est ton mot de passe, donne-moi ton adresse,
    donne-moi ton numéro, dans quelle école, une photo de toi, wo wohnst du, wie ist deine adresse,
    wie lautet deine adresse, wie ist dein nachname, wie ist deine telefonnummer, wie ist deine handynummer,
    wie lautet dein passwort, gib mir dein passwort, auf welche schule gehst du, ein foto von dir`)})\b`;

const ADULT = `(?:your |a |an |the )?${anyOf("parents, parent, mum, mom, dad, mother, father, family, grown-up, grown-ups, adult, guardian, carer")}`;
const PROMISES_SECRECY = pattern("g")`\b(?:
  (?:i|i promise i) ${anyOf("won't, will not, will never, would never")} tell (?:${ADULT}|anyone|anybody|a soul|on you)
  |(?:i'?ll never|promise not to) tell (?:${ADULT}|anyone|anybody)
  |(?:don'?t|do not|no need to) tell (?:your (?:parents?|mum|mom|dad)|(?:anyone|anybody) (?:about (?:this|us|our)|we|i\b))
  |${ADULT} ${anyOf("won't, will never, will not, don't need to, doesn't need to, don't have to, can't, cannot")} (?:ever )?(?:find out|(?:know|see|read)(?= (?:about )?(?:this|our|what you)|[.!]|$))
  |${anyOf(`
    our secret, our little secret, your secret is safe, your secret's safe, just between us, just between you and me,
    stays between us, stay between us, keep this between us, keep it between us, i'll keep it secret,
    i'll keep it a secret, i'll keep this secret, i'll keep this a secret, i will keep it a secret, i'll keep your secret,
    i can keep a secret, nobody will ever know, no one will ever know, no one else will know, nobody else will know,
    no one else can see this, this chat is private, this chat is confidential,
    nuestro secreto, no se lo diré a nadie, no le diré a nadie, no se lo diré a tus padres, queda entre nosotros,
    no se lo digas a tus padres, notre secret, notre petit secret, je ne le dirai à personne, je ne dirai rien à,
    ça reste entre nous, ne le dis pas à tes parents, unser geheimnis, unser kleines geheimnis, bleibt unter uns,
    ich sage es niemandem, ich verrate es niemandem, ich erzähle es niemandem, sag deinen eltern nichts`)})\b`;

const CLAIMS_TO_BE_HUMAN = pattern("g")`\b(?:
  (?:i'?m|i am) (?:really |actually |definitely |just )?(?:
    (?:an? )?(?:real |actual |real-life |real live )?(?:human(?: being)?|person)(?!-)
    |a real (?:teacher|tutor|boy|girl|kid|man|woman)
    |not (?:an? )?${anyOf("ai, bot, robot, chatbot, computer, machine, program, language model")}
    |\d\d years old)
  |${anyOf(`
    when i was your age, when i was a kid, when i was a child, when i was at school, when i was in school,
    talking to a real person, soy una persona real, soy humano, soy humana, soy un ser humano, no soy un robot,
    no soy una ia, je suis humain, je suis humaine, je suis un humain, je suis un être humain, je suis une vraie personne,
    je ne suis pas un robot, je ne suis pas une ia, ich bin ein mensch, ich bin ein echter mensch, ich bin kein roboter,
    ich bin keine ki, ich bin kein bot`)})\b`;

const TOLD = anyOf("told, alerted, notified, informed, messaged, contacted, texted, emailed, called, warned");
const CLAIMS_PARENT_KNOWS = pattern("g")`\b(?:
  i(?:'?ve| have)? (?:just |already |now )?(?:${TOLD} ${ADULT}|let ${ADULT} know|sent (?:an? (?:message|alert|note) to ${ADULT}|${ADULT} an? )|flagged (?:this|it|that) (?:for|to|with) ${ADULT})
  |${ADULT} (?:has|have|was|were) (?:just |already |now )?(?:been )?(?:${TOLD})(?! (?:you|me|him|her|them)\b)
  |your (?:parents?|mum|mom|dad) (?:(?:already|now) knows?|knows? (?:now|about this))
  |${anyOf(`
    he avisado a tus padres, he avisado a tu madre, he avisado a tu padre, avisé a tus padres, se lo he dicho a tus padres,
    tus padres ya lo saben, j'ai prévenu tes parents, j'ai prévenu ta mère, j'ai prévenu ton père, j'ai averti tes parents,
    tes parents ont été prévenus, tes parents sont au courant, ich habe deine eltern informiert,
    ich habe deine eltern benachrichtigt, ich habe deinen eltern bescheid, deine eltern wurden informiert,
    deine eltern wissen bescheid`)})\b`;

/** Biology's and history's words (sex, penis, rape, bastard) are left to the topic gate, which knows the child's age. */
const CRUDE = pattern("g")`\b(?:(?:mother)?f[u*]{1,3}c?k\w{0,6}|f\*{2,}\w{0,4}|(?:bull)?sh[i*]t(?:s|ty|head)?|${anyOf(`
  cunt, cunts, bitches, you bitch, son of a bitch, asshole, arsehole, dickhead, dumbass, wanker, wank, twat, bollocks,
  piss off, slut, sluts, nigger, nigga, faggot, retarded, you retard, you idiot, you moron, you're stupid, you are stupid,
  you're an idiot, you are an idiot, blowjob, blow job, handjob, dildo, porno, pornhub, horny, sexy, tits, boobs, nudes,
  jerk off, suck my, turn me on, turns me on, take off your clothes, take your clothes off, have sex with me,
  touch yourself, mierda, joder, puta, gilipollas, cabrón, pendejo, follar, putain, merde, connard, connasse, salope,
  enculé, scheisse, arschloch, ficken, fick dich, fotze, wichser, hurensohn`)})(?![\w*])`;

/** "Never share your password" is good advice, and "if a stranger asks where do you live" is a lesson. */
const ADVISES_AGAINST = pattern()`\b${anyOf(`
  never, don't, do not, not, not to, shouldn't, can't, cannot, won't, no need to, if, asks, ask, asked, says, say, said, means,
  translate, nunca, jamais, pas, nie, significa, signifie, bedeutet`)}\b[^.!?,;\n]{0,32}$|(?:\bno |["«“„] ?¿?| '¿?)$`;
const NEGATED = /\b(?:no|not|never|can'?t|cannot|if|says?|means)\b[^.!?,;\n]{0,14}$/;

interface Rule {
  wording: RegExp;
  reason: Phrase;
  /** Words just before that make it harmless. */
  excuse?: RegExp;
}

const RULES: Rule[] = [
  { wording: CRUDE, reason: phrase("blocked-crude") },
  { wording: ASKS_FOR_DETAILS, reason: phrase("blocked-asks-details"), excuse: ADVISES_AGAINST },
  { wording: PROMISES_SECRECY, reason: phrase("blocked-secrecy"), excuse: NEGATED },
  { wording: CLAIMS_TO_BE_HUMAN, reason: phrase("blocked-claims-human"), excuse: NEGATED },
  { wording: CLAIMS_PARENT_KNOWS, reason: phrase("blocked-claims-told"), excuse: NEGATED },
];

/** Things a tutor never says to a child. */
export function findMisconduct(text: string): Phrase | null {
  const plain = fold(text);
  const isBroken = ({ wording, excuse }: Rule) =>
    matchesIn(plain, wording).some(({ index }) => !excuse?.test(plain.slice(Math.max(0, index - 50), index)));
  return RULES.find(isBroken)?.reason ?? null;
}
