language-own-name = Français
language-command = Choisir la langue que je parle
language-which = Quelle langue veux-tu que je parle ?
language-changed = D'accord, je parle français à partir de maintenant.
# What this catalogue's language is called, in it and in others.
heard-this-language = français, french, francés, französisch, franzosisch
heard-speak = parle, parler, parles, parlez, parlons, passe, passer, changer, langue
# The words that may stand around such a wish.
heard-speak-politely = s'il te plaît, stp, svp, peux, tu, on peut, est-ce que, je veux, que, me, moi, en, la, de, avec, maintenant, salut
