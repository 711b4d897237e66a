import type { Translated } from "../../domain/language.ts";

/** What the built-in tutor says around a lesson. None of it holds a number, so none of it can be an answer. */
export interface TutorWords {
  labels: {
    problem: string;
    hint: string;
    showMe: string;
    askParent: string;
    another: string;
    example: string;
    working: string;
    alsoRight: string;
    upNext: string;
  };
  right: string;
  rightWith(answer: string): string;
  backTo(problem: string): string;
  whichNext: string;
  notFinal: string;
  notYet: string;
  rightStep: string;
  whatNext: string;
  wrongForm: string;
  guessList: string;
  tooFast: string;
  cannotMark: string;
  noTelling: string;
  smaller: string;
  hardBefore: string;
  seeExample: string;
  explaining: string;
  explainingAgain: string;
  answerIs(answer: string): string;
  cannotCheck: string;
  /** Ways into any problem that code cannot solve. */
  approaches: string[];
  choose: string;
  greeting: string;
  welcome: string;
  readyForMore: string;
  whoIAm: string;
  sendOne: string;
  onlyMaths: string;
}

export const TUTOR_WORDS: Translated<TutorWords> = {
  en: {
    labels: {
      problem: "Your problem",
      hint: "Hint",
      showMe: "Show me",
      askParent: "Ask a parent",
      another: "Try another",
      example: "A similar problem",
      working: "Step by step",
      alsoRight: "Also right",
      upNext: "Look again at",
    },
    right: "Yes, that's right! Well done.",
    rightWith: (answer) => `Yes, ${answer} is right! Well done.`,
    backTo: (problem) => `Now back to your other problem: ${problem}`,
    whichNext: "Which is next?",
    notYet: "Not quite the answer yet.",
    notFinal: "That may be a step on the way, but it isn't the final answer.",
    rightStep: "Good, that step works.",
    whatNext: "What comes next?",
    wrongForm: "So close: the value is the same, but the question wants it written another way. Can you finish it off?",
    guessList:
      "That's a few guesses at once, so I won't pick from them. Work it through, then send me just your best answer.",
    tooFast: "Let's slow down: I won't mark guesses for a moment. Work it through on paper, then tell me what you get.",
    cannotMark: "I can't be sure about that answer. How did you work it out?",
    noTelling: "I'll keep the answer back, because I think you can get there.",
    smaller: "Let's take a smaller step.",
    hardBefore: "These were tricky last time, so we'll go gently.",
    seeExample: "Here's a similar problem, worked out. Can you do yours the same way?",
    explaining: "Let's go through it together.",
    explainingAgain: "Let's see it with other numbers first, and then with yours.",
    answerIs: (answer) => `The answer is ${answer}.`,
    cannotCheck: "I can't check this kind of question at the moment, but we can still make a start.",
    approaches: [
      "Read it again slowly. What exactly is it asking for?",
      "What does the question tell you? Try listing the facts.",
      "Could you draw it, or say it in your own words?",
      "Is there something like it in your book or notes? How did that start?",
    ],
    choose: "Got them all. Which shall we start with? If I've misread any, send its number and type it out.",
    greeting: "Hi! What are you working on?",
    welcome: "Any time! Come back whenever you're stuck.",
    readyForMore: "Send me your next question whenever you like.",
    whoIAm:
      "I'm Hintling, a computer program: an AI, not a person. I help with homework, and your parents can read our chats.",
    sendOne:
      "Let's learn it by doing. Send me a sum from your homework, just as it's written, or use /quiz to practise.",
    onlyMaths:
      "I can't help with that at the moment, sorry. I can help with sums, fractions and equations: type it as it's written. For anything else, try your book or ask a grown-up.",
  },
  es: {
    labels: {
      problem: "Tu problema",
      hint: "Pista",
      showMe: "Enséñame",
      askParent: "Preguntar a mis padres",
      another: "Otro más",
      example: "Problema parecido",
      working: "Paso a paso",
      alsoRight: "También bien",
      upNext: "Para repasar",
    },
    right: "¡Sí, es correcto! Muy bien.",
    rightWith: (answer) => `¡Sí, ${answer} es correcto! Muy bien.`,
    backTo: (problem) => `Volvamos a tu otro problema: ${problem}`,
    whichNext: "¿Cuál va ahora?",
    notYet: "Todavía no es la respuesta.",
    notFinal: "Puede ser parte del camino, pero no es la respuesta final.",
    rightStep: "Bien, ese paso funciona.",
    whatNext: "¿Qué viene ahora?",
    wrongForm: "Casi: el valor es el mismo, pero el ejercicio lo pide escrito de otra forma. ¿Puedes terminarlo?",
    guessList: "Son varios intentos a la vez, así que no voy a elegir. Resuélvelo y mándame solo tu mejor respuesta.",
    tooFast: "Vamos más despacio: por ahora no corrijo más intentos. Hazlo en papel y dime qué te sale.",
    cannotMark: "No puedo estar seguro de esa respuesta. ¿Cómo lo has hecho?",
    noTelling: "Me guardo la respuesta, porque creo que puedes llegar tú.",
    smaller: "Vamos con algo más pequeño.",
    hardBefore: "La última vez costaron, así que iremos con calma.",
    seeExample: "Mira este problema parecido, ya resuelto. ¿Puedes hacer el tuyo igual?",
    explaining: "Vamos a verlo juntos.",
    explainingAgain: "Veámoslo primero con otros números, y luego con los tuyos.",
    answerIs: (answer) => `La respuesta es ${answer}.`,
    cannotCheck: "Ahora no puedo corregir este tipo de pregunta, pero podemos empezar.",
    approaches: [
      "Léelo otra vez despacio. ¿Qué te pide exactamente?",
      "¿Qué datos te da la pregunta? Intenta apuntarlos.",
      "¿Puedes dibujarlo o decirlo con tus palabras?",
      "¿Hay algo parecido en tu libro o tus apuntes? ¿Cómo empezaba?",
    ],
    choose: "Ya los tengo. ¿Por cuál empezamos? Si he leído mal alguno, manda su número y escríbelo.",
    greeting: "¡Hola! ¿En qué estás trabajando?",
    welcome: "¡Cuando quieras! Vuelve si te atascas.",
    readyForMore: "Mándame tu próxima pregunta cuando quieras.",
    whoIAm: "Soy Hintling: soy IA, no persona. Ayudo con los deberes, y tus padres pueden leer nuestros chats.",
    sendOne: "Se aprende haciéndolo. Mándame algún ejercicio de tus deberes tal cual, o practica con /quiz.",
    onlyMaths:
      "Ahora no puedo ayudarte con eso, lo siento. Sí puedo con cuentas, fracciones y ecuaciones: escríbelo tal cual. Para lo demás, mira tu libro o pregunta a algún adulto.",
  },
  fr: {
    labels: {
      problem: "Ton exercice",
      hint: "Indice",
      showMe: "Montre-moi",
      askParent: "Demander aux parents",
      another: "Encore",
      example: "Exercice semblable",
      working: "Pas à pas",
      alsoRight: "Juste aussi",
      upNext: "À revoir",
    },
    right: "Oui, c'est juste ! Bravo.",
    rightWith: (answer) => `Oui, ${answer}, c'est juste ! Bravo.`,
    backTo: (problem) => `Revenons à ton autre exercice : ${problem}`,
    whichNext: "Lequel ensuite ?",
    notYet: "Ce n'est pas encore la réponse.",
    notFinal: "C'est peut-être sur le chemin, mais ce n'est pas la réponse finale.",
    rightStep: "Bien, cette étape fonctionne.",
    whatNext: "Et ensuite ?",
    wrongForm: "Presque : la valeur est la même, mais l'énoncé la veut écrite autrement. Tu peux terminer ?",
    guessList:
      "Ça fait plusieurs essais à la fois, alors je ne choisis pas. Fais le calcul, puis envoie ta meilleure réponse.",
    tooFast:
      "Ralentissons : je ne corrige plus d'essais pour l'instant. Fais-le sur papier, puis dis-moi ce que tu trouves.",
    cannotMark: "Je ne suis pas sûr de cette réponse. Comment as-tu fait ?",
    noTelling: "Je garde la réponse, parce que je pense que tu peux y arriver.",
    smaller: "Avançons plus doucement.",
    hardBefore: "C'était difficile la dernière fois, alors allons-y doucement.",
    seeExample: "Regarde cet exercice semblable, déjà résolu. Peux-tu faire le tien de la même façon ?",
    explaining: "Regardons ça ensemble.",
    explainingAgain: "Voyons-le d'abord avec d'autres nombres, puis avec les tiens.",
    answerIs: (answer) => `La réponse est ${answer}.`,
    cannotCheck: "Je ne peux pas corriger ce genre de question pour l'instant, mais on peut commencer.",
    approaches: [
      "Relis lentement. Que te demande-t-on exactement ?",
      "Que te dit l'énoncé ? Essaie de noter les informations.",
      "Peux-tu le dessiner, ou le dire avec tes mots ?",
      "Y a-t-il quelque chose de semblable dans ton cahier ? Comment ça commençait ?",
    ],
    choose: "Je les ai tous. Par lequel on commence ? Si j'ai mal lu, envoie le numéro et recopie l'exercice.",
    greeting: "Salut ! Sur quoi travailles-tu ?",
    welcome: "Avec plaisir ! Reviens quand tu bloques.",
    readyForMore: "Envoie-moi ta prochaine question quand tu veux.",
    whoIAm:
      "Je suis Hintling, de l'intelligence artificielle, pas quelqu'un de réel. J'aide pour les devoirs, et tes parents peuvent lire nos messages.",
    sendOne: "On apprend en faisant. Recopie ton exercice tel quel, ou entraîne-toi avec /quiz.",
    onlyMaths:
      "Je ne peux pas t'aider pour ça en ce moment, désolé. Je peux t'aider pour les calculs, les fractions et les équations : recopie l'énoncé. Pour le reste, regarde ton livre ou demande aux adultes.",
  },
  de: {
    labels: {
      problem: "Deine Aufgabe",
      hint: "Tipp",
      showMe: "Zeig's mir",
      askParent: "Eltern fragen",
      another: "Weiter üben",
      example: "Ähnliche Aufgabe",
      working: "Schritt für Schritt",
      alsoRight: "Auch richtig",
      upNext: "Noch mal ansehen",
    },
    right: "Ja, das stimmt! Gut gemacht.",
    rightWith: (answer) => `Ja, ${answer} stimmt! Gut gemacht.`,
    backTo: (problem) => `Zurück zu deiner anderen Aufgabe: ${problem}`,
    whichNext: "Welche kommt jetzt?",
    notYet: "Das ist noch nicht die Lösung.",
    notFinal: "Das liegt vielleicht auf dem Weg, ist aber noch nicht das Endergebnis.",
    rightStep: "Gut, der Schritt passt.",
    whatNext: "Wie geht es weiter?",
    wrongForm: "Fast: Der Wert ist gleich, aber die Aufgabe will ihn anders geschrieben haben. Schaffst du den Rest?",
    guessList:
      "Das sind mehrere Versuche zugleich, da suche ich nichts aus. Rechne es durch und schick mir nur deine beste Antwort.",
    tooFast: "Langsam: Gerade prüfe ich keine Versuche mehr. Rechne es auf Papier und sag mir dann, was herauskommt.",
    cannotMark: "Bei dieser Antwort bin ich nicht sicher. Wie bist du darauf gekommen?",
    noTelling: "Die Lösung behalte ich für mich, denn ich glaube, du schaffst das.",
    smaller: "Machen wir kleinere Schritte.",
    hardBefore: "Das war letztes Mal knifflig, also gehen wir es ruhig an.",
    seeExample: "Schau dir diese ähnliche Aufgabe an. Kannst du deine genauso lösen?",
    explaining: "Gehen wir es zusammen durch.",
    explainingAgain: "Sehen wir es erst mit anderen Zahlen an, dann mit deinen.",
    answerIs: (answer) => `Die Lösung ist ${answer}.`,
    cannotCheck: "Solche Fragen kann ich gerade nicht prüfen, aber wir können trotzdem anfangen.",
    approaches: [
      "Lies sie noch mal langsam. Was genau wird gefragt?",
      "Was verrät dir die Aufgabe? Schreib die Angaben auf.",
      "Kannst du es zeichnen oder mit eigenen Worten sagen?",
      "Gibt es etwas Ähnliches in deinem Heft? Wie fing das an?",
    ],
    choose:
      "Ich habe alle. Womit fangen wir an? Wenn ich etwas falsch gelesen habe, schick die Nummer und tipp die Aufgabe ab.",
    greeting: "Hallo! Woran arbeitest du?",
    welcome: "Gern! Komm wieder, wenn du nicht weiterweißt.",
    readyForMore: "Schick mir deine nächste Frage, wann du magst.",
    whoIAm:
      "Ich bin Hintling: KI, kein Mensch. Ich helfe bei den Hausaufgaben, und deine Eltern können unsere Chats lesen.",
    sendOne: "Das lernt man am besten beim Rechnen. Tipp deine Aufgabe einfach ab, oder übe mit /quiz.",
    onlyMaths:
      "Dabei kann ich gerade leider nicht helfen. Ich helfe beim Rechnen, bei Brüchen und Gleichungen: Tipp die Aufgabe einfach ab. Für alles andere schau ins Buch oder frag Erwachsene.",
  },
};
