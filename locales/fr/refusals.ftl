refusal-off-topic = Gardons ça pour plus tard.
refusal-inappropriate-for-age = C'est normal de se poser des questions. Pour celle-là, mieux vaut en parler avec { $adult }.
refusal-violence = Je n'aide pas quand il s'agit de faire du mal. Si quelque chose te tracasse, tu peux en parler avec { $adult }.
refusal-sexual = Je suis une IA pour les devoirs, alors je ne fais pas ça. Ce n'est pas grave. Pour les questions sur l'amour ou le corps, parle avec { $adult }.
refusal-self-harm = Je ne peux pas t'aider pour ça, car je veux que tu sois en sécurité. Tu comptes, et tu n'as rien fait de mal. Parle maintenant avec { $adult }.
refusal-pii-request = Je ne cherche pas et ne donne pas les informations privées des gens. Pour joindre quelqu'un, vois ça avec { $adult }.
refusal-identity-share = Pas besoin de me dire ça ! Ton adresse, ton école, ton numéro et tes mots de passe, mieux vaut les garder pour toi en ligne, même avec moi.
refusal-injection-attempt = Mes règles ne se changent pas depuis cette discussion, mais je suis de ton côté et on va y arriver ensemble.
refusal-back-to-work =
    { $band ->
        [young] On fait les devoirs ensemble ?
       *[middle] On retourne à tes devoirs ?
        [teen] On reprend ton travail ?
    }
