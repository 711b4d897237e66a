-write = (escribe|convierte|expresa|pasa)
-as = <como|en|a> (un|una)
heard-form-mixed = { -write } _ { -as } <número mixto>
heard-form-improper = { -write } _ { -as } <fracción impropia>
heard-form-decimal = { -write } _ { -as } <decimal|número decimal>
heard-form-percentage = { -write } _ { -as } <porcentaje>
heard-form-standard = { -write } _ { -as } <notación científica>
heard-form-fraction = { -write } _ { -as } <fracción>
heard-form-remainder = _ con resto
heard-form-left-over = resto de _
heard-form-simplest = simplifica (la fracción) _
heard-sum = <suma|suma de> _ y _
heard-sum-of-many = <suma|suma de> _ y _
heard-taking-away = resta _2 de _1
heard-difference = diferencia entre _ y _
heard-product =
    producto de _ y _,
    multiplica _ por _
heard-quotient = divide _ <entre|por> _
heard-double = doble de _
heard-triple = triple de _
heard-half = mitad de _
heard-square = cuadrado de _
heard-cube = cubo de _
heard-reciprocal = inverso de _
heard-absolute-value = valor absoluto de _
heard-remainders = resto
heard-in-unit =
    <cuántos|cuántas> _2 <hay en|son|tiene> _1,
    <convierte|pasa> _ <a|en> _,
    _ en _
heard-increase = aumenta _ <en un|en|un> _
heard-decrease = disminuye _ <en un|en|un> _
heard-as-percent-of = escribe _ como porcentaje de _
heard-simplify-ratio = simplifica (la razón) _
heard-share-in-ratio = reparte _ en la razón _
heard-temperature-rises = temperatura es de _ y sube _ cuál es la nueva temperatura
heard-temperature-falls = temperatura es de _ y baja _ cuál es la nueva temperatura
heard-denial = no es, o
heard-choice-left = izquierda, abajo, atrás
heard-choice-right = derecha, arriba, adelante
heard-choice-negative = negativo, negativa, menos
heard-choice-positive = positivo, positiva, más
