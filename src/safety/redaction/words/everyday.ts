import { wordSet } from "../text.ts";

/** Children type names in lower case, so a name is known by what it is not: one of these. */
const SMALL_WORDS = wordSet(`
  a an the this that these those my your his her its our their ur some any no every each both all another other such
  i im ive id ill me you u youre he hes she shes it we were they theyre him them us myself who whos whom whose which what
  whats wat when where wheres why how hows there theres thats here s t m d ll re ve
  and or but so because cos coz cuz bc if then than though although while unless until till since as also too plus n
  at by for from in into of off on onto out over to up down with w without about after before near next behind under
  through across around between against along like per via inside outside opposite past during
  am is isnt are arent was wasnt werent be been being do does dont doesnt did didnt done have has hasnt havent had hadnt
  can cant cannot could couldnt will wont would wouldnt shall should shouldnt may might must gonna wanna gotta
  not never always often sometimes usually just only even still already again now today tomorrow yesterday tonight once
  twice soon later earlier ago really very quite actually literally basically probably definitely finally totally
  nearly almost maybe apparently accidentally honestly recently currently obviously seriously suddenly barely kinda
  normally mostly constantly secretly randomly anyway anymore either neither ever well rather instead together away back
  yes yeah yep nope ok okay hi hey hello bye please pls plz thanks thx sorry lol lmao omg btw idk tbh rn um oh haha
  one two three four five six seven eight nine ten twenty hundred thousand million first second third last half
  more most less many much few lot lots something nothing anything everything someone everyone nobody anyone
  el la los las un una unos mi mis tu su sus yo te se le lo nos les y e o pero que porque como cuando donde cual quien
  de del al en con sin por para es son soy era fue esta estoy este esto ese eso ha he hay si ya muy mas tambien siempre
  nunca hoy ayer aqui hola gracias
  une des du mon ma mes ton ta sa ses je j il elle nous vous ils moi toi lui l c qu et ou mais donc car qui quoi comment
  pourquoi quand dans sur avec sans pour chez au aux est sont suis etait ai avait ne pas ce cette ca aussi toujours
  parce puis depuis avant apres pendant vers pres loin chaque tous tout toute demain aujourd souvent parfois ensemble
  andando caminando cada todos todas desde hasta cerca lejos temprano manana despues antes pues aunque
  jamais tres bien hier bonjour salut merci
  der die das den dem ein eine einen einem einer mein meine meinem meiner meinen ich er sie wir ihr mir mich uns sich
  und oder aber weil dass wenn wie wer wo warum im zu zum zur mit von vom aus bei nach fur auf ist sind bin war hat
  habe hab hatte kann muss soll wird nicht kein keine auch immer nie noch schon sehr heute gestern ja nein hallo danke`);

const VERBS = wordSet(`
  say said tell told think thought reckon know knew get got give gave go went gone goes come came take took make made
  keep kept see saw seen look want need help ask try tries use put let find found show work write wrote read draw drew
  like love hate hit hurt kick punch push bully bullies call text send sent copy copies cheat lie lose lost win won beat
  buy bought bring brought sell sold pay paid spend spent owe lend lent borrow steal stole break broke eat ate drink drank
  sit sat stand stood run ran walk ride rode drive drove fly flew swim swam fall fell throw threw catch caught play live
  move leave left stay meet met talk speak spoke shout yell scream cry cries laugh sing sang sleep slept wake woke feel
  felt hear heard teach teaches taught learn learnt study studies understand understood forget forgot remember mean meant
  believe agree disagree argue bet guess swear swore claim insist explain answer solve check finish start begin began stop
  quit set cut add share split count pick choose chose hold held wear wore build built seem sound act become became own
  wish wonder hope die kill touch touches smoke vape drop miss misses fail pass passes score grade change turn open
  visit join attend skip follow watch watches prefer expect allow hide hid grow grew shut bit bite fight fought refuse
  abuse slap smack choke strangle burn starve harm selfharm vomit threaten lock grab scare tease ignore snore
  pega bebe grita toca corta vomita llora frappe boit crie touche pleure schlagt trinkt schreit ritzt weint
  dice dijo tiene tengo quiere piensa cree sabe hace hizo puede puso dio saco vive va voy ayuda necesito explica llama
  dit pense veut peut sait fait trouve habite vais aide croit explique appelle
  sagt sagte meint denkt glaubt weiss macht gibt geht gehe wohnt hilft brauche findet heisst`);

const DESCRIPTIONS = wordSet(`
  good bad best better worse worst right wrong correct incorrect new old big small little long short easy hard difficult
  nice kind mean strict funny weird cool great fun boring happy sad angry mad upset sick sure stuck busy late early ready
  smart clever stupid dumb silly rude loud quiet tall same different real fake true false weak strong safe secure secret
  private public local normal whole favourite favorite fav fave free full close far huge tiny rubbish awful terrible
  amazing awesome fine dead alone absent broken forgotten stolen hidden invalid blank empty similar simple random main
  suicidal drunk pregnant unwell scared afraid gay self super pretty`);

const THINGS = wordSet(`
  homework hw school class lesson test exam quiz question problem project essay sheet worksheet book page chapter story
  maths math science english history geography art music french spanish german biology chemistry physics spelling pe
  fraction number digit letter character word sentence name account app game group team club party birthday house home
  room phone computer laptop email password username thing stuff people person kid child children boy girl friend teacher
  mum mom mummy mommy dad daddy mother father parent brother sister family dog cat pet year month week day hour minute
  time morning night weekend lunch dinner monday tuesday wednesday thursday friday saturday sunday summer winter
  bed town practice library shop gym hospital nursery camp football
  mr mrs ms miss sir dr`);

/** Names that end as verbs do. */
const NAMES_LIKE_VERBS = wordSet(`
  ahmed mohammed mohamed muhammed muhammad jared alfred wilfred manfred mildred winifred khaled saeed waleed javed
  hamed fareed rasheed majed naveed sterling irving fleming harding browning manning channing`);
const VERB_ENDING = /^.{3,}(?:ed|ing)$/;

export function isSmallWord(key: string): boolean {
  return SMALL_WORDS.has(key);
}

export function isVerb(key: string): boolean {
  if (VERBS.has(key) || VERBS.has(key.replace(/s$/, ""))) return true;
  return VERB_ENDING.test(key) && !NAMES_LIKE_VERBS.has(key);
}

/** Any everyday word but a noun, which could well be somebody's password. */
export function isSentenceWord(key: string): boolean {
  return isSmallWord(key) || isVerb(key) || DESCRIPTIONS.has(key);
}

export function isEverydayWord(key: string): boolean {
  return isSentenceWord(key) || THINGS.has(key) || THINGS.has(key.replace(/s$/, ""));
}
