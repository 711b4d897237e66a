language-own-name = Deutsch
language-command = Meine Sprache wählen
language-which = Welche Sprache soll ich sprechen?
language-changed = Okay, ab jetzt spreche ich Deutsch.
# What this catalogue's language is called, in it and in others.
heard-this-language = deutsch, german, alemán, allemand
heard-speak = sprich, sprechen, sprichst, rede, reden, wechsle, wechseln, sprache
# The words that may stand around such a wish.
heard-speak-politely = bitte, kannst, können, du, wir, ich will, ich möchte, lass uns, mit, mir, auf, zu, die, nur, jetzt, ab, wieder, hallo
