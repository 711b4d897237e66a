# Topics.

topic-moles = moles
heard-topic-moles = moles, química
topic-balancing = ajuste de reacciones
topic-atoms = átomos y semivida
heard-topic-balancing = ajuste de reacciones
heard-topic-atoms = átomos y semivida

# Words that people type.

heard-chemical-formula = fórmula, símbolo
heard-balance = ajusta, balancea, ajustar

# Questions and lessons.

formula-idea-moles = Un mol de cualquier sustancia pesa su masa molar en gramos.
slip-ignored-subscripts = contó cada elemento una sola vez
slip-ignored-the-ratio = no usó los coeficientes de la ecuación
balancing-question = Ajusta { $reaction }
balancing-count-left = Tal como está, ¿cuántos átomos de { $element } hay a la izquierda?
balancing-count-right = ¿Y cuántos átomos de { $element } hay a la derecha?
balancing-finish = Ahora cuenta otra vez cada elemento y pon números delante hasta que todos coincidan. ¿Cuál es la ecuación completa?
balancing-only-in-front = Cambia solo los números de delante. Si cambias un subíndice, es otra sustancia.
balancing-tally = Lleva la cuenta de cada elemento a cada lado y repásala tras cada cambio.
balancing-lone-last = Deja para el final el elemento que aparece solo.
balancing-rule = Los átomos no se crean ni se pierden: tiene que haber los mismos a cada lado.
balancing-each-side = { $element }: { $count } a cada lado.
balancing-small-numbers = Un número pequeño dice cuántos átomos hay del elemento que tiene delante.
heard-chemistry-percent = porcentaje
heard-chemistry-atoms = átomos
heard-chemistry-reacts = reacciona
heard-chemistry-hint = concentración
heard-chemistry-doubt = moléculas, protones, neutrones, electrones
heard-elements = H hidrógeno, He helio, Li litio, Be berilio, B boro, C carbono, N nitrógeno, O oxígeno, F flúor, Ne neón, Na sodio, Mg magnesio, Al aluminio, Si silicio, P fósforo, S azufre, Cl cloro, Ar argón, K potasio, Ca calcio, Ti titanio, Fe hierro, Co cobalto, Ni níquel, Cu cobre, Zn zinc, Br bromo, Ag plata, Sn estaño, I yodo, Ba bario, Au oro, Pb plomo, U uranio
heard-substances = H2O agua, CO2 dióxido de carbono, NH3 amoníaco, CH4 metano, C6H12O6 glucosa, HCl ácido clorhídrico, H2SO4 ácido sulfúrico, HNO3 ácido nítrico
heard-anions = Cl cloruro, OH hidróxido, NO3 nitrato, O óxido, SO4 sulfato, CO3 carbonato
heard-atoms-protons = protones, número de protones
heard-atoms-neutrons = neutrones, número de neutrones
heard-atoms-electrons = electrones, número de electrones
heard-atoms-atomic-number = número atómico
heard-atoms-mass-number = número másico
heard-atoms-doubt = iones, capa
heard-atoms-half-life = semivida, vida media
heard-atoms-lost = desintegrado
heard-atoms-average = masa atómica relativa
atoms-protons = número de protones
atoms-neutrons = número de neutrones
atoms-electrons = número de electrones
atoms-atomic-number = número atómico
atoms-mass-number = número másico
atom-question = En un átomo, { $givens }. Calcula el { $what }
atom-rule = El número atómico cuenta los protones, y un átomo tiene otros tantos electrones. El número másico cuenta protones y neutrones juntos.
atom-count-question = ¿Cuántos átomos hay en { $formula }?
atom-count-of-element = ¿Cuántos átomos de { $element } hay en { $formula }?
atom-count-rule = Un número pequeño cuenta el átomo, o todo el paréntesis, que tiene delante. Sin número, hay un solo átomo.
atom-hint = Número másico = protones + neutrones. Pon lo que sabes y mira qué falta.
element-question = Calcula el { $what } de un átomo de { $element }
element-rule = Búscalo en la tabla periódica. Su número menor es el número atómico, que cuenta los protones y también los electrones.
decay-question = Una muestra empieza en { $start } y su semivida es de { $halfLife }. ¿Cuánto queda tras { $time }?
decay-rule = Cada vez que pasa una semivida, lo que queda se reduce a la mitad.
decay-fits = ¿Cuántas semividas caben en { $time }?
decay-finish = Ahora reduce { $start } a la mitad esas veces. ¿Qué queda?
decay-time-question = Una muestra tiene una semivida de { $halfLife }. ¿Cuánto tarda en bajar de { $start } a { $end }?
decay-time-rule = { decay-rule }
decay-time-halvings = { half-life-halvings }
half-life-question = Una muestra baja de { $start } a { $end } en { $time }. Calcula su semivida
half-life-rule = { decay-rule }
half-life-halvings = ¿Cuántas veces hay que reducir { $start } a la mitad para llegar a { $end }?
weighing-question = Calcula la masa molar de { $formula } ({ $masses })
weighing-rule = Suma la masa de cada átomo de la fórmula. Un número pequeño cuenta los átomos, o el paréntesis, que tiene delante.
weighing-element = Cada átomo de { $element } tiene masa { $mass }. ¿Cuánto suman todos los de { $formula }?
weighing-finish = Ahora suma todos los elementos. ¿Qué obtienes?
to-moles-question = Calcula el número de moles en { $amount } de { $formula } ({ $masses })
to-moles-rule = La fórmula es: moles = masa en gramos ÷ masa molar.
to-moles-each = Primero, ¿cuál es la masa molar de { $formula }?
to-moles-finish = Esos gramos forman un mol. ¿Cuántos moles hay en { $amount }?
to-grams-question = Calcula la masa de { $amount } de { $formula } ({ $masses })
to-grams-rule = La fórmula es: masa en gramos = moles × masa molar.
to-grams-each = { to-moles-each }
to-grams-finish = Esos gramos forman un mol. ¿Qué masa tienen { $amount }?
to-moles-rule-why = { formula-idea-moles }
to-grams-rule-why = { formula-idea-moles }
by-mass-question = Calcula el porcentaje en masa de { $element } en { $formula } ({ $masses })
by-mass-rule = Divide la masa de los átomos de ese elemento entre la masa molar, y pásalo a porcentaje.
by-mass-whole = { to-moles-each }
by-mass-part = ¿Cuánto de eso corresponde a { $element }?
by-mass-finish = ¿Qué porcentaje del total es?
reacting-question = { $reaction }. Calcula: { $what } de { $to } para { $amount } de { $from } ({ $masses })
reacting-rule = Trabaja en moles. Los números grandes de la ecuación dan la proporción entre ellos.
reacting-each = ¿Cuál es la masa molar de { $formula }?
reacting-given = ¿Cuántos moles hay en { $amount } de { $from }?
reacting-made = Mira los números grandes de la ecuación. ¿Cuántos moles de { $to } corresponden a tus moles de { $from }?
reacting-finish = Ahora usa tus moles. ¿Qué obtienes para { $to }?
particles-question = Un átomo tiene número atómico { $protons } y número másico { $mass }. Calcula: { $first }, { $second } y { $third }
particles-hint = { atom-hint }
isotopes-question = Isótopos: { $list }. Calcula la masa atómica relativa
isotopes-rule = Es la masa media de los átomos. Multiplica cada masa por su porcentaje, suma y divide entre cien.
isotopes-part = De cien átomos, { $count } tienen masa { $mass }. ¿Cuánto suman?
isotopes-total = ¿Qué masa tienen los cien juntos?
isotopes-finish = Entonces, ¿cuál es la masa media de un átomo?
balancing-in-front = ¿Qué número delante de { $formula } igualaría los átomos de { $element }?
balancing-towards = Los átomos de { $element } necesitan un total posible en ambos lados. ¿Qué número pondrías delante de { $formula }?
balancing-multiplies = Un número delante multiplica cada átomo de { $formula }. Prueba números pequeños y cuenta cada vez los átomos de { $element }.
slip-changed-a-formula = cambió una fórmula para ajustar la ecuación
atom-protons = Primero, ¿cuántos protones tiene?
atom-finish = El número másico cuenta protones y neutrones juntos. Entonces, ¿cuál es el { $what }?
