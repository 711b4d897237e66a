heard-language-lesson =
    en inglés, en francés, en alemán, mi inglés, deberes de inglés, deberes de francés, tarea de inglés, traduce
heard-introduction = me llamo, se llama, mi nombre es
