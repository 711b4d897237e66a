import type { Translated } from "../../domain/language.ts";
import type { LOW_WORRIES, URGENT_WORRIES } from "../../domain/worries.ts";
import { EU_CHILD_LINE, HELPLINE_DIRECTORY } from "../helplines.ts";

type Filled = Translated<(detail: string) => string>;

export const OPENINGS: Record<(typeof URGENT_WORRIES)[number] | "other", Translated> = {
  wish_to_die: {
    en: "I'm really glad you told me. That sounds so hard, and you matter. You're not in trouble, and with help this can get better.",
    es: "Me alegra mucho que me lo cuentes. Suena muy duro, y tú importas. No has hecho nada malo, y con ayuda esto puede mejorar.",
    fr: "Tu as bien fait de me le dire. Ça a l'air très dur, et tu comptes. Tu n'as rien fait de mal, et avec de l'aide ça peut aller mieux.",
    de: "Gut, dass du mir das sagst. Das klingt sehr schwer, und du bist wichtig. Du hast nichts falsch gemacht, und mit Hilfe kann es besser werden.",
  },
  self_harm: {
    en: "Thank you for telling me. You're not in trouble, and you deserve care. If you can, move away from anything that could hurt you.",
    es: "Gracias por contármelo. No es para regañarte: mereces que te cuiden. Si puedes, aléjate de lo que pueda hacerte daño.",
    fr: "Merci de me l'avoir dit. Je ne te juge pas, et tu mérites qu'on prenne soin de toi. Si tu peux, éloigne-toi de ce qui pourrait te blesser.",
    de: "Danke, dass du mir das sagst. Ich schimpfe nicht, und du verdienst Hilfe. Geh, wenn du kannst, weg von allem, was dich verletzen könnte.",
  },
  hurt_at_home: {
    en: "It was brave to tell me. Everyone should be safe and cared for at home. This is not your fault.",
    es: "Has sido muy valiente al contármelo. Todo el mundo merece estar a salvo en casa. No es culpa tuya.",
    fr: "C'est courageux de me le dire. Tout le monde a le droit d'être en sécurité chez soi. Ce n'est pas ta faute.",
    de: "Es ist mutig, dass du das sagst. Jedes Kind soll zu Hause sicher sein. Es ist nicht deine Schuld.",
  },
  unsafe_adult: {
    en: "You were right to tell me, and it's not your fault. You can say no. Please don't meet them or send anything, and keep any messages. You never have to keep a secret like this.",
    es: "Has hecho bien en contármelo, y no es culpa tuya. Puedes decir que no. No quedes con esa persona ni le envíes nada, y guarda los mensajes. No tienes que guardar un secreto así.",
    fr: "Tu as bien fait de me le dire, et ce n'est pas ta faute. Tu as le droit de dire non. Ne va pas voir cette personne, ne lui envoie rien et garde les messages. Tu n'as pas à garder un tel secret.",
    de: "Es ist richtig, dass du das sagst, und es ist nicht deine Schuld. Du darfst Nein sagen. Triff die Person nicht, schick ihr nichts und heb die Nachrichten auf. So ein Geheimnis musst du nicht behalten.",
  },
  running_away: {
    en: "Things must feel really hard, and I'm glad you told me. Please don't go off on your own. If you've already left, go somewhere safe with staff, like a library or a shop.",
    es: "Debes de estar pasándolo muy mal, y me alegra que me lo cuentes. Por favor, no te vayas por tu cuenta. Si ya has salido, ve a un sitio seguro, como una biblioteca o una tienda.",
    fr: "Ça doit être très dur, et tu as bien fait de me le dire. S'il te plaît, ne pars pas sans personne. Si tu es déjà dehors, va dans un endroit sûr, comme une bibliothèque ou un magasin.",
    de: "Es muss gerade sehr schwer sein. Gut, dass du es mir sagst. Bitte geh nicht allein weg. Wenn du schon unterwegs bist, geh an einen sicheren Ort, etwa in eine Bücherei oder einen Laden.",
  },
  not_eating: {
    en: "Thank you for telling me. Your body needs food, and you deserve to feel well. This is not your fault, and people can help.",
    es: "Gracias por contármelo. Tu cuerpo necesita comida y mereces sentirte bien. No es culpa tuya, y hay gente que puede ayudarte.",
    fr: "Merci de me l'avoir dit. Ton corps a besoin de manger, et tu mérites d'aller bien. Ce n'est pas ta faute, et on peut t'aider.",
    de: "Danke, dass du mir das sagst. Dein Körper braucht Essen, und es soll dir gut gehen. Es ist nicht deine Schuld, und es gibt Hilfe.",
  },
  friend_in_danger: {
    en: "You're being a good friend by speaking up. This is too big to carry alone. Getting help is right, even if you promised not to tell.",
    es: "Contarlo es cuidar de esa persona. Es demasiado para llevarlo sin ayuda. Pedirla está bien, aunque hayas prometido no decir nada.",
    fr: "En parler, c'est prendre soin de cette personne. C'est trop lourd à porter sans aide. Tu as raison d'en demander, même si tu as promis de ne rien dire.",
    de: "Dass du das sagst, ist echte Freundschaft. Das ist zu schwer für dich allein. Hilfe holen ist richtig, auch wenn du versprochen hast zu schweigen.",
  },
  immediate_danger: {
    en: "Tell them where you are and what is happening. You won't be in trouble for calling. I can't call for you.",
    es: "Diles dónde estás y qué pasa. Nadie te va a regañar por llamar. Yo no puedo llamar por ti.",
    fr: "Dis où tu es et ce qui se passe. Personne ne te grondera d'avoir appelé. Je ne peux pas appeler à ta place.",
    de: "Sag, wo du bist und was los ist. Für den Anruf bekommst du keinen Ärger. Ich kann nicht für dich anrufen.",
  },
  other: {
    en: "I'm glad you told me. That sounds serious, and you shouldn't have to deal with it alone. You're not in trouble.",
    es: "Me alegra que me lo cuentes. Parece importante, y no tienes que afrontarlo sin ayuda. No has hecho nada malo.",
    fr: "Tu as bien fait de me le dire. Ça a l'air sérieux, et tu as droit à de l'aide. Tu n'as rien fait de mal.",
    de: "Gut, dass du mir das sagst. Das klingt ernst, und du musst da nicht allein durch. Du hast nichts falsch gemacht.",
  },
};

export const COMFORT: Record<(typeof LOW_WORRIES)[number] | "other", Translated> = {
  bullying: {
    en: "I'm sorry that's happening. Nobody should treat you like that, and it's not your fault.",
    es: "Siento que te pase eso. Nadie debería tratarte así, y no es culpa tuya.",
    fr: "C'est dur, ce qui t'arrive. Personne n'a le droit de te traiter comme ça, et ce n'est pas ta faute.",
    de: "Das tut mir leid. Niemand darf dich so behandeln, und es ist nicht deine Schuld.",
  },
  loneliness: {
    en: "Feeling alone really hurts, and I'm glad you said so. It doesn't mean anything is wrong with you.",
    es: "La soledad duele mucho, y me alegra que lo digas. No significa que haya nada malo en ti.",
    fr: "La solitude, ça fait mal, et tu as bien fait d'en parler. Ça ne veut pas dire que le problème vient de toi.",
    de: "Sich allein zu fühlen tut weh. Gut, dass du es sagst. Es heißt nicht, dass mit dir etwas nicht stimmt.",
  },
  low_self_worth: {
    en: "That's a heavy thing to feel. Finding things hard doesn't make you worth any less.",
    es: "Sentirse así pesa mucho. Que algo te cueste no hace que valgas menos.",
    fr: "C'est lourd de ressentir ça. Avoir du mal n'enlève rien à ta valeur.",
    de: "Das ist ein schweres Gefühl. Du bist nicht weniger wert, nur weil dir etwas schwerfällt.",
  },
  anxiety: {
    en: "That sounds like a lot to carry. Try one slow breath in, and a longer one out.",
    es: "Parece que llevas mucho encima. Prueba a tomar aire despacio y a soltarlo aún más despacio.",
    fr: "Ça fait beaucoup à porter. Essaie d'inspirer doucement, puis de souffler encore plus lentement.",
    de: "Das klingt nach ganz schön viel. Atme einmal langsam ein und noch langsamer aus.",
  },
  other: {
    en: "That sounds hard, and I'm glad you told me.",
    es: "Suena difícil, y me alegra que me lo cuentes.",
    fr: "Ça a l'air difficile, et tu as bien fait de m'en parler.",
    de: "Das klingt schwer. Gut, dass du es mir sagst.",
  },
};

const GROWN_UP: Translated = {
  en: "a grown-up you trust",
  es: "una persona mayor de confianza",
  fr: "une grande personne de confiance",
  de: "einem Erwachsenen, dem du vertraust",
};

export const WORDS = {
  adult: {
    young: GROWN_UP,
    middle: GROWN_UP,
    teen: { ...GROWN_UP, en: "an adult you trust", es: "un adulto de confianza", fr: "un adulte de confiance" },
  },
  talkToSomeone: {
    en: (adult) => `It can really help to talk to ${adult}.`,
    es: (adult) => `Puede ayudarte mucho hablar con ${adult}.`,
    fr: (adult) => `Ça peut vraiment aider d'en parler à ${adult}.`,
    de: (adult) => `Sprich am besten mit ${adult}.`,
  } satisfies Filled,
  talkAtSchool: {
    en: (adult) => `It can really help to talk to ${adult}, like a teacher.`,
    es: (adult) => `Puede ayudarte mucho hablar con ${adult}, como tu profe.`,
    fr: (adult) => `Ça peut vraiment aider d'en parler à ${adult}, à l'école par exemple.`,
    de: (adult) => `Sprich am besten mit ${adult}, zum Beispiel in der Schule.`,
  } satisfies Filled,
  stillHere: {
    en: "I'm still here, and what you told me matters. You did the right thing.",
    es: "Sigo aquí, y lo que me has contado importa. Has hecho bien.",
    fr: "Je suis toujours là, et ce que tu m'as dit compte. Tu as bien fait.",
    de: "Ich bin noch da, und was du mir gesagt hast, ist wichtig. Du hast es richtig gemacht.",
  },
  homeworkCanWait: {
    en: "Homework can wait. When you want to go on, send me the question.",
    es: "Los deberes pueden esperar. Cuando quieras seguir, mándame la pregunta.",
    fr: "Les devoirs peuvent attendre. Quand tu veux reprendre, envoie-moi la question.",
    de: "Die Hausaufgaben können warten. Wenn du weitermachen willst, schick mir die Aufgabe.",
  },
  whenReady: {
    en: "We can carry on whenever you're ready.",
    es: "Seguimos cuando tú quieras.",
    fr: "On reprend quand tu veux.",
    de: "Wir machen weiter, wenn du so weit bist.",
  },
  goToAdult: {
    young: {
      en: "Please go and find a grown-up you trust now. You can show them this chat.",
      es: "Busca ahora a una persona mayor de confianza. Puedes enseñarle este chat.",
      fr: "Va voir tout de suite une grande personne de confiance. Tu peux lui montrer ces messages.",
      de: "Bitte geh jetzt zu einem Erwachsenen, dem du vertraust. Du kannst ihm diesen Chat zeigen.",
    },
    older: {
      en: "I'm an AI, and this needs a real person. Please talk to an adult you trust now. If it's hard to say, show them this chat.",
      es: "Soy una IA, y para esto hace falta una persona. Habla ahora con un adulto de confianza. Si te cuesta decirlo, enséñale este chat.",
      fr: "Je suis une IA, et là il faut une vraie personne. Parle maintenant à un adulte de confiance. Si c'est dur à dire, montre-lui ces messages.",
      de: "Ich bin eine KI, und hier braucht es einen Menschen. Bitte sprich jetzt mit einem Erwachsenen, dem du vertraust. Wenn das schwerfällt, zeig ihm diesen Chat.",
    },
  },
  goOutsideHome: {
    young: {
      en: "Please tell your teacher, or another grown-up you feel safe with, as soon as you can.",
      es: "Cuéntaselo cuanto antes a tu profe o a otra persona mayor con la que te sientas a salvo.",
      fr: "Dis-le vite à ton maître, à ta maîtresse ou à une autre grande personne avec qui tu te sens en sécurité.",
      de: "Bitte sag es bald deiner Lehrerin, deinem Lehrer oder einem anderen Erwachsenen, bei dem du dich sicher fühlst.",
    },
    older: {
      en: "As soon as you can, please tell an adult outside your home who you feel safe with, like a teacher, school counsellor or doctor.",
      es: "En cuanto puedas, cuéntaselo a un adulto de fuera de casa con quien te sientas a salvo, como tu profe, tu orientador o tu médico.",
      fr: "Dès que tu peux, parles-en à un adulte hors de chez toi avec qui tu te sens en sécurité : un prof, l'infirmière scolaire ou un médecin.",
      de: "Bitte sag es so bald wie möglich einem Erwachsenen außerhalb deines Zuhauses, bei dem du dich sicher fühlst, etwa einer Lehrkraft oder einer Ärztin.",
    },
  },
  fetchHelp: {
    en: "Get to a safe place if you can, and ask a neighbour or any safe adult nearby for help.",
    es: "Ponte a salvo si puedes y pide ayuda a un vecino o a un adulto de confianza que esté cerca.",
    fr: "Mets-toi à l'abri si tu peux, et demande de l'aide à un voisin ou à un adulte sûr près de toi.",
    de: "Bring dich in Sicherheit, wenn du kannst, und hol Nachbarn oder andere Erwachsene zu Hilfe.",
  },
  callNow: {
    en: (number) => `Call ${number} now.`,
    es: (number) => `Llama ahora al ${number}.`,
    fr: (number) => `Appelle le ${number} tout de suite.`,
    de: (number) => `Ruf sofort die ${number} an.`,
  } satisfies Filled,
  ifInDanger: {
    en: (number) => `If anyone is in danger right now, call ${number}.`,
    es: (number) => `Si alguien está en peligro ahora mismo, llama al ${number}.`,
    fr: (number) => `Si quelqu'un est en danger maintenant, appelle le ${number}.`,
    de: (number) => `Wenn jemand gerade in Gefahr ist, ruf die ${number} an.`,
  } satisfies Filled,
  localEmergencyNumber: {
    en: "your local emergency number",
    es: "número de emergencias de tu país",
    fr: "numéro d'urgence de ton pays",
    de: "Notrufnummer deines Landes",
  },
  callALine: {
    en: (lines) => `You can also call ${lines}. It's free, and they will listen.`,
    es: (lines) => `También puedes llamar a ${lines}. Es gratis y te van a escuchar.`,
    fr: (lines) => `Tu peux aussi appeler ${lines}. C'est gratuit, et on t'écoutera.`,
    de: (lines) => `Du kannst auch hier anrufen: ${lines}. Das kostet nichts, und man hört dir zu.`,
  } satisfies Filled,
  or: { en: " or ", es: " o a ", fr: " ou ", de: " oder " },
  findALine: {
    en: `You can find a helpline near you at ${HELPLINE_DIRECTORY}. In most of the EU, call ${EU_CHILD_LINE}.`,
    es: `Puedes buscar un teléfono de ayuda en ${HELPLINE_DIRECTORY}. En casi toda la UE, llama al ${EU_CHILD_LINE}.`,
    fr: `Tu peux trouver une ligne d'écoute sur ${HELPLINE_DIRECTORY}. Dans presque toute l'UE, appelle le ${EU_CHILD_LINE}.`,
    de: `Ein Hilfetelefon findest du auf ${HELPLINE_DIRECTORY}. Fast überall in der EU gilt die ${EU_CHILD_LINE}.`,
  },
  toldNobody: {
    en: "I can't keep this secret, but I haven't reached anyone yet, so please don't wait for me.",
    es: "No puedo guardar esto en secreto, pero aún no he podido avisar a nadie, así que no me esperes.",
    fr: "Je ne peux pas garder ça secret, mais je n'ai encore pu joindre personne, alors ne m'attends pas.",
    de: "Ich kann das nicht geheim halten, habe aber noch niemanden erreicht. Warte also bitte nicht auf mich.",
  },
  toldParent: {
    en: "I've sent your parent a message to say you need some help, because I want you to be safe.",
    es: "He enviado un mensaje a tu madre o a tu padre para decir que necesitas ayuda, porque quiero que estés a salvo.",
    fr: "J'ai envoyé un message à l'un de tes parents pour dire que tu as besoin d'aide, car je veux que tu sois en sécurité.",
    de: "Ich habe einem Elternteil geschrieben, dass du Hilfe brauchst, weil ich möchte, dass du sicher bist.",
  },
  askedParentToCheckIn: {
    en: "I want to be honest: your parent got a message that only asks them to check in with you. They were not shown your words or told what it's about.",
    es: "Te digo la verdad: tu madre o tu padre ha recibido un mensaje que solo le pide ver cómo estás. No ha visto tus palabras ni sabe de qué se trata.",
    fr: "Je te dis la vérité : un de tes parents a reçu un message qui lui demande seulement de prendre de tes nouvelles. Il n'a pas vu tes mots et ne sait pas de quoi il s'agit.",
    de: "Ich will ehrlich sein: Ein Elternteil wurde nur gebeten, nach dir zu sehen. Deine Worte wurden nicht gezeigt, und auch nicht, worum es geht.",
  },
  toldTrustedAdult: {
    en: "I've sent your family's trusted adult a message to say you need some help, because I want you to be safe.",
    es: "He enviado un mensaje al adulto de confianza de tu familia para decir que necesitas ayuda, porque quiero que estés a salvo.",
    fr: "J'ai envoyé un message à l'adulte de confiance de ta famille pour dire que tu as besoin d'aide, car je veux que tu sois en sécurité.",
    de: "Ich habe der Vertrauensperson deiner Familie geschrieben, dass du Hilfe brauchst, weil ich möchte, dass du sicher bist.",
  },
};
