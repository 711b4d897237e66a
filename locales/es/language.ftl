language-own-name = Español
language-command = Elegir el idioma en el que hablo
language-which = ¿En qué idioma hablo?
language-changed = Vale, a partir de ahora hablo en español.
# What this catalogue's language is called, in it and in others.
heard-this-language = español, castellano, spanish, espagnol, spanisch
heard-speak = habla, hablar, háblame, hablarme, hablas, hablemos, hables, cambia, cambiar, idioma
# The words that may stand around such a wish.
heard-speak-politely = por favor, porfa, puedes, podemos, podrías, quiero, que, me, en, a, al, el, conmigo, solo, ahora, hola
