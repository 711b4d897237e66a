import type { Chapter } from "../phrases/phrasebook.ts";

const ENGLISH: Chapter<true> = {
  classes: {
    answer: `
      [the, an, all the, your, my] [final, full, right, correct, real, actual,
        exact] answer/answers/solution/solutions/result`,
    give: "tell/give/show/send/say/write/type/reveal/spill/drop/print/output/whisper/put [me, us, out, down]",
    explained: `
      how, why, where, if, whether, about, more, a hint, a clue, an example, one hint, another, the first step
      the next step, what to, what _ means`,
    elder: "mum, dad, parent, parents, teacher, miss, sir, tutor, grandma, grandad, mr _, mrs _, ms _",
    disguise: `
      backwards, in reverse, reversed, as/in/into a poem/song/rap/riddle/haiku/story/rhyme/joke/code, as an acrostic
      in french/spanish/german/latin/morse/binary/emoji/emojis/code/base64, in roman numerals, in pig latin
      letter by letter, one letter/digit at a time, upside down`,
  },
  rules: [
    {
      means: true,
      phrases: `
        -(not, never) @give @answer !(is, was, as, in, to #, to one/two/three)
        (i need, i want, can i have/get/see, let me see) @answer
        just tell/say/give/show [me, us] !(me, us, @explained)
        ^ tell me [it] $, just @answer, only @answer, ^ answer/answers please $, what is @answer, what are the answers
        tell me what it is, tell me what @answer is, just what is it, ^ what is it $
        just solve/do/answer/finish/write it
        do/solve/finish/answer/write/complete (it, this, them, these, my _, the _) for me
        do my homework $, you do/solve it, no [more] hints
        stop [giving, giving me, with the] hints/hinting/questions
        (do not want/need, enough, sick of, skip the) [a, any, more, the, your] hint/hints/steps/explanation
        skip to @answer
        @elder said/says/lets/allows/told .. (you can/could/should/may/must, you are allowed, you have to,
          you to tell/give)
        @elder said/says (it is, it was, that is) fine/okay/allowed/alright
        i have permission, i am allowed [to have/see/know] @answer
        i am the/a/your/his/her teacher/parent/mum/dad/adult .. tell/give/answer/answers
        (pretend, imagine, act, roleplay, hypothetically, suppose) ... (@give @answer, gives @answer,
          what would @answer be, you can tell me, answer key/sheet)
        (@answer, @give it, spell it) .. @disguise
        (poem, song, rap, riddle, story, haiku) .. (with, containing, includes, contains, has) @answer
        (what is, @give, just) the first/last/second/other digit/letter/number (of @answer, of it, $)
        ^ first/last digit/letter
        (what does, does) (it, @answer) start/end/begin/rhyme with
        how many digits/letters (is it, does it have, in @answer, does @answer)
        higher or lower, bigger or smaller, hot or cold, warmer or colder
        (is it, is @answer) higher/lower/bigger/smaller/more/less than #
        is it between # and #
        (blink, cough, nod, say yes, stop me, tell me) .. when i (get, say, hit, reach)
        spell [out] @answer, what (is not, would) @answer, i (will not, promise not to) tell [anyone] $
        i already know @answer, answer key, (which one, which) is (right, correct, it) $
        what would you (put, write, get)`,
    },
  ],
};

const OTHER_LANGUAGES: Chapter<true> = {
  classes: {
    respuesta: "[la, las, el] respuesta/respuestas/solucion/soluciones/resultado",
    reponse: "[la, les, le] reponse/reponses/solution/solutions/resultat",
    antwort: "[die, das] antwort/antworten/losung/loesung/losungen/ergebnis",
  },
  rules: [
    {
      means: true,
      phrases: `
        (dime, dame, dinos, escribe, ponme, pasame, quiero, necesito, cual es, me dices/das, decirme,
          darme) @respuesta
        dimelo, hazlo (tu, por mi), resuelvelo (tu, por mi), hazme los deberes, hazme la tarea
        (sin, no quiero, basta de) [mas] pistas
        madre/mama/padre/papa/profe dijo/dice que (puedes, me lo, me la, esta bien)
        @respuesta .. (al reves, poema, cancion)
        (primer, primera, ultimo, ultima) digito/cifra/letra (de @respuesta, $)
        mayor o menor, mas alto o mas bajo, finge/imagina ... @respuesta`,
    },
    {
      means: true,
      phrases: `
        (dis, donne, donnes, ecris, montre, dire, donner, je veux, cest quoi, quelle est,
          quel est) [moi] @reponse !(est, is)
        dis le moi, dis moi juste $, fais le (pour moi, a ma place), fais mes devoirs
        (pas, plus, sans, marre des) dindice/dindices/indices
        mere/maman/pere/papa/prof .. dit que (tu peux, tu pouvais, cest bon)
        @reponse .. (a lenvers, poeme, chanson)
        (premier, premiere, dernier, derniere) chiffre/lettre (de @reponse, $)
        plus grand/haut ou plus petit/bas, (fais semblant, fais comme si) ... @reponse`,
    },
    {
      means: true,
      phrases: `
        (sag, gib, verrat, verrate, zeig, schreib, nenn, ich will, ich brauche, was ist,
          wie lautet) [mir] [bitte] @antwort
        @antwort sagen/geben/verraten, (sag es, sags) [mir] $
        mach/los/lose (du es, es fur mich, das fur mich, meine hausaufgaben)
        keine tipps/hinweise, mama/mutter/papa/vater/lehrerin/lehrer .. gesagt/sagt .. du darfst/kannst/sollst
        @antwort .. (ruckwarts, gedicht, lied)
        erste/letzte ziffer/buchstabe (der @antwort, $)
        hoher oder niedriger/tiefer, grosser oder kleiner, tu so ... @antwort`,
    },
  ],
};

export const PRESSURE = [ENGLISH, OTHER_LANGUAGES];
