language-own-name = English
language-command = Choose the language that I speak
language-which = Which language shall I speak?
language-changed = OK, I'll speak English from now on.
# What this catalogue's language is called, in it and in others.
heard-this-language = english, inglés, anglais, englisch
heard-speak = speak, talk, chat, switch, change, go back, use, language
# The words that may stand around such a wish.
heard-speak-politely = please, pls, plz, can, could, will, would, you, u, we, lets, i want, i would like, id like, to, in, into, me, with, my, the, set, only, just, now, from now on, instead, again, back, hi, hey, ok, hintling
