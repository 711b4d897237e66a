# Lo que hace cada palabra en un problema. El catálogo inglés explica cada lista.

heard-story-endings =
    ieron, iendo, aron, aban, amos, emos, imos, ando, ados, adas, idos, idas, aran, eran, iran, aba, ian, ado, ada, ido, ida,
    ara, era, ira, ia, io, ar, er, ir, an, en, as, es, os, a, e, o, s, arian, aria
heard-story-doubling-endings = ed
heard-story-currency = €
heard-story-plurals = s
heard-story-counted-noun = first
heard-story-forms =
    tener tiene tienen tengo tienes tendra tendran tuvo, costar cuesta cuestan, perder pierde pierden pierdo,
    dar da dan doy dio dieron dado, poner pone ponen puso pusieron, hacer hace hacen hizo hicieron hecho,
    encontrar encuentra encuentran, contener contiene contienen, querer quiere quieren quiero, leer lee leen leyo leido,
    ir va van fue fueron, usar usa usan uso usado, romper roto rotos rota rotas, venir viene vienen vinieron,
    conseguir consigue, pensar pienso piensa, lapiz lapices, pez peces, nuez nueces, chica niña niñas, chico chicos,
    niños niño, jugar juega juegan, volar vuela vuelan, years año años, mes meses, medir mide miden,
    devolver devuelven devuelve, paquete sobre sobres
heard-story-rewordings =
    al día > cada dia, a la semana > cada semana, al mes > cada mes, qué fracción > cuál fracción,
    qué porcentaje > cuál porcentaje, faltan por > quedan por, falta por > queda por, faltan > faltan más,
    le falta > le falta más, me falta > me falta más

heard-story-is = es, son, era, eran, ser, sera, seran, está, están, estaba, estaban, estar, medir, pesar, durar, viajar, somos
heard-story-has = tener, ha, han, he, contener, llevar, caber, traer
heard-story-does = leer, correr, andar, caminar, nadar, recorrer, ir, jugar, marcar, elegir, preferir, escribir, pintar, plantar, trabajar, cortar, volar, entrenar
heard-story-gains =
    recibir, ganar, encontrar, recoger, coger, conseguir, añadir, llegar, venir, subir, entrar, ahorrar, hacer, hornear, nacer, preparar,
    producir, fabricar, le dan, me dan, le regalan, me regalan, le tocan, tocar
heard-story-loses = perder, comer, usar, utilizar, romper, beber, bajar, salir, se van, se va, se fueron, marchar, escapar, explotar, quitar, sacar, morir, estropear, tirar
heard-story-gives = dar, regalar, prestar, entregar
heard-story-remains = quedar, sobrar
heard-story-needs = necesitar, querer, faltar, hacer falta, tardar, necesarios
heard-story-shares = repartir, dividir, compartir, distribuir
heard-story-packs = poner, colocar, meter, guardar, llenar, empaquetar, formar, envasar, agrupar
heard-story-buys = comprar
heard-story-sells = vender
heard-story-spends = gastar
heard-story-pays = pagar
heard-story-costs = costar, valer, precio, cobrar
heard-story-taking = coger
heard-story-also-nouns = planta, bebida, entrada, regalo, viaje, marca, camino, salida, comida, juego, forma, pintura, horno, pesa, baja, saco, meta

heard-story-how-many = cuántos, cuántas
heard-story-how-much = cuánto, cuánta
heard-story-how-big = qué edad, qué distancia, cuánto tiempo, qué altura
heard-story-what = cuál, calcula

heard-story-a = un, una
heard-story-the = el, la, los, las, su, sus, mi, mis, este, estos, ese
heard-story-each = cada, cada uno, cada una, por cada, la unidad, por persona
heard-story-he = ella
heard-story-him = le, les, lo
heard-story-possessives = le
heard-story-they = ellos, ellas, los dos, las dos, ambos
heard-story-me = yo, me
heard-story-there = hay, había, habrá
heard-story-and = y, e, pero
heard-story-then = luego, después, si, entonces, cuando, más tarde
heard-story-of = de, del
heard-story-with = con
heard-story-at = a, al
heard-story-for = por, para
heard-story-from = desde
heard-story-to = hasta
heard-story-in = en, durante, encima de
heard-story-among = entre
heard-story-than = que

heard-story-total = en total, total, juntos, juntas, entre los dos, entre las dos, entre todos
heard-story-now = ahora, al final
heard-story-left = todavía, aún
heard-story-start = al principio, al inicio, inicialmente
heard-story-change = cambio, vuelta, vueltas le, devuelven, devuelve, devolverán
heard-story-not = no
heard-story-full = completas, completos, llenas, llenos, enteras, enteros
heard-story-can = puede, pueden, puedo, podrá, podrán
heard-story-wish = le gustaría
heard-story-away = fuera
heard-story-equally = a partes iguales, en partes iguales, por igual, iguales, equitativamente
heard-story-more = más, otros, otras
heard-story-greater = mayor
heard-story-fewer = menos, menor
heard-story-times = veces
heard-story-difference = diferencia
heard-story-some = algunos, algunas, varios, varias, unos, unas
heard-story-rest = resto, los demás, las demás, lo que queda, lo que le queda
heard-story-half = la mitad, mitad
heard-story-twice = el doble, doble, duplico, duplica
heard-story-thrice = el triple, triple, triplico, triplica
heard-story-percent = por ciento
heard-story-money = dinero
heard-story-when = hoy, ayer, el lunes, el martes, el miércoles, el jueves, el viernes, el sábado, el domingo
heard-story-title = señor, señora
heard-story-quality =
    rojo, roja, rojos, rojas, azul, azules, verde, verdes, amarillo, amarillos, amarillas, blancos, blancas, negros, negras, grande, grandes,
    pequeño, pequeña, pequeños, pequeñas, nuevos, nuevas, primer, primera, segunda
heard-story-helper = se, va a
heard-story-past = tenía, tenían
heard-story-filler = ya, también, solo, todos, todas, billete de, moneda de
heard-story-stop = hola, ayuda, ayúdame, por favor, porfa, gracias, no entiendo, no lo entiendo, me ayudas
heard-story-doubt =
    media, promedio, razón, probabilidad, área, perímetro, volumen, velocidad, excepto, incluido, incluyendo, sin, descuento,
    interés, gratis, mismo, misma, mismos, mismas, ni, o, diario, diarios, diarias, diariamente, semanal, semanales, mensual,
    aproximadamente, dentro de, cuadrados, fin de semana, vez, suma de, tantos, tantas, parte, partes

heard-story-collectives = animales, frutas, cosas, vehículos, flores, objetos, juguetes, árboles
heard-story-sizes = millas, libras, pasos, vueltas
heard-story-kinds =
    personas niños niñas chicos adultos alumnos profesores amigos amigas pasajeros plazas asientos jugadores invitados,
    alumnos niños niñas chicos estudiantes, plazas personas niños alumnos profesores adultos pasajeros, asientos personas niños alumnos pasajeros
heard-story-opposites = niños niñas, chicos niñas, hombres mujeres
heard-story-knowledge =
    2 patas gallinas pollos patos pájaros, 4 patas perros gatos vacas ovejas cerdos caballos conejos mesas sillas, 6 patas hormigas insectos,
    8 patas arañas, 2 ruedas bicicletas bicis motos, 3 ruedas triciclos, 4 ruedas coches, 2 * pares
heard-story-numbered = aula, curso

heard-story-to-think = pienso un número, pienso en un número, he pensado un número
heard-story-to-add = sumar, añadir, más
heard-story-to-subtract = restar, quitar, menos
heard-story-to-multiply = multiplicar
heard-story-to-divide = dividir
heard-story-to-halve = divido por la mitad
heard-story-to-result = obtengo, obtiene, resultado, sale, da, número
heard-story-inflections = a, an, o
heard-story-spellings = minutos, horas, euros
heard-story-recipe = receta, ingredientes
heard-story-in-proportion = por cada, mismo ritmo, proporcional
heard-story-workers =
    obreros, trabajadores, grifos, pintores, máquinas, personas, albañiles, vacas, caballos, ovejas, bombas, jardineros
heard-story-lasts = tardar, durar, necesitar
heard-story-stores = comida, pienso, durar
heard-story-best-buy = sale mejor, mejor oferta, más rentable, mejor compra
heard-story-special-offer = gratis, descuento
heard-story-rise = aumentar, subir, subida, crecer, iva, incremento
heard-story-fall = bajar, rebaja, rebajado, descuento, disminuir, reducir, deprecia
heard-story-of-changes = interés, descuento, incluido
heard-story-interest = interés, intereses
heard-story-simple = simple
heard-story-compound = compuesto
heard-story-depreciates = deprecia
heard-story-rate = porcentaje, cuántos años
heard-story-original = original, antes, inicial
heard-story-new = ahora, nuevo, final, pagar, costar, precio, tener, valer
heard-story-after-change = ahora, después, tras, incluido
heard-story-gap = más, menos
heard-story-saving = ahorrar
heard-story-fraction = fracción
heard-story-percentage = porcentaje
heard-story-profit = beneficio, ganancia
heard-story-trips = viajes
heard-story-who = quien
heard-story-value = valor
heard-story-containers = bolsas, cajas, platos
heard-story-tickets = entradas, billetes
heard-story-age = edad
heard-story-adding = añadir, echar
heard-story-tax = impuesto
heard-story-earnings = ganar, sueldo, salario
heard-story-trade = beneficio, pérdida
heard-story-selling = venta, vender
heard-story-own-pace = andar, correr, dormir, viajar
heard-story-interest-on = interés compuesto de

heard-story-chat = ayuda, hola, deberes, gracias

story-practice-gain = Mia tiene { $a } pegatinas. Le dan { $b } más. ¿Cuántas pegatinas tiene ahora?
story-practice-loss = Un granjero tiene { $a } huevos. Vende { $b }. ¿Cuántos huevos le quedan?
story-practice-groups = Hay { $a } cajas. Cada caja tiene { $b } lápices. ¿Cuántos lápices hay en total?
story-practice-sharing = Leo reparte { $a } uvas a partes iguales entre { $b } niños. ¿Cuántas uvas recibe cada niño?
story-practice-two-step = Ana compra { $a } sobres. Cada sobre tiene { $b } cromos. Pierde { $c } cromos. ¿Cuántos cromos le quedan?
story-operation = Imagina qué pasa con { $a } y { $b }. ¿Sumas, restas, multiplicas o divides?
story-next-operation = Ahora usa { $a } y { $b }. ¿Sumas, restas, multiplicas o divides?
story-do-it = Entonces, ¿cuánto es { $sum }?
story-hint-add = Las cantidades se juntan para formar una mayor. ¿Qué operación hace eso?
story-hint-subtract = Conoces el total y una parte. Buscas la otra parte. ¿Qué operación la encuentra?
story-hint-multiply = La misma cantidad se repite una y otra vez. ¿Qué operación lo cuenta deprisa?
story-hint-divide = Algo se separa en grupos iguales. ¿Qué operación hace eso?
story-picture = Dibuja la historia o represéntala con fichas. Luego dime qué operación es.
story-bar = Dibuja la barra del total y marca las partes que conoces.
story-rule = Piensa qué pasa con las cantidades: se pueden juntar, quitar, comparar, repetir o repartir.
story-ask-add = Empieza con { $a } y { $b }. ¿Cuánto es todo junto?
story-ask-subtract = Imagina { $a }. ¿Qué queda sin { $b }?
story-ask-multiply = Hay { $a } veces { $b }. ¿Cuánto es en total?
story-ask-divide = { $a } se reparte entre { $b }. ¿Qué sale?
story-ask-boxes = Dibuja la cantidad más pequeña como una caja, y las demás con cajas del mismo tamaño. ¿Cuántas cajas hay en total?
story-hint-boxes = «Veces más» te dice cuántas cajas tiene la cantidad mayor. Cuenta también la caja de la pequeña.
story-ask-up = ¿Cuántos grupos de { $b } hacen falta para llegar a { $a }?
story-ask-down = ¿Cuántos grupos completos de { $b } caben en { $a }?
story-ask-share = ¿Cuánto es { $a } de { $b }?
story-ask-times = Una cantidad es { $b } veces la otra. Conoces { $a }. ¿Cuál es la cantidad que no te dicen?
story-ask-convert = Las unidades tienen que coincidir. ¿Cuánto es { $a } en { $unit }?
story-ask-undo = Ve hacia atrás. Después de «{ $done }» había { $a }. ¿Cuánto había antes?
story-hint-share = Divide primero el total en partes iguales. Luego toma las partes que necesites.
story-hint-difference = Pon las cantidades una al lado de la otra. Buscas lo que las separa. ¿Qué operación lo encuentra?
story-hint-shortfall = Sabes cuánto hay y hasta cuánto hay que llegar. ¿Qué operación encuentra lo que falta?
story-hint-compare = Lee otra vez la frase que compara y mira qué cantidad es mayor. ¿Qué operación te lleva a la que no te dicen?
story-hint-undo = Sabes cómo acaba, así que ve hacia atrás. ¿Qué operación deshace lo que pasó?
story-hint-convert = De una unidad pequeña hacen falta más, y de una grande, menos. ¿Qué operación necesitas?
story-convert-operation = Hay que cambiar de unidad. ¿Multiplicas o divides por { $b }?
story-ask-parts = Necesitas { $a }. ¿En cuántas partes iguales divides { $b }?
story-hint-parts = Dibuja la barra del total. ¿Cuántos trozos de ese tamaño la llenan?
story-finish-part = Ahora reparte { $b } en esas partes. ¿Cuánto hay en cada parte?
story-finish-share = Ahora úsalo para hallar { $a }. ¿Qué te sale?
story-rule-undo = Empieza por el final y deshaz cada paso con su contrario.
story-finish-up = Hazlo ahora. Si sobra algo, también necesita sitio. ¿Qué respondes?
story-finish-down = Ahora hazlo. Solo cuentan los completos. ¿Cuál es tu respuesta?
story-finish-remainder = Ahora hazlo. ¿Cuánto sobra?
story-slip-up = Compáralo con el problema: lo que sobra también necesita sitio, y solo valen enteros.
story-slip-down = Compáralo con el problema: solo cuentan los enteros, y lo que sobra no llega para otro.
story-slip-remainder = La pregunta es por lo que no cabe en los grupos iguales.
story-with-over = { $sum } da { $whole }, y sobra { $over }.
story-keep-up = Para lo que sobra hace falta otro más.
story-keep-down = Lo que sobra no llega para otro.
story-keep-remainder = La pregunta es por lo que sobra.
slip-left-over = no supo qué hacer con el resto
story-practice-tickets = { $a } entradas cuestan £{ $b }. ¿Cuánto cuestan { $c } entradas?
story-practice-workers = { $a } obreros tardan { $b } días en hacer un muro. ¿Cuánto tardarían { $c } obreros?
proportion-hint-direct = Las dos cantidades crecen juntas: al doble de la primera le corresponde el doble de la otra.
proportion-hint-inverse = Cuantos más son, antes se acaba. Cuantos menos, más se tarda.
story-implied-each = ¿Cuántos le tocan a cada uno?
story-implied-left = ¿Cuántos quedan?
story-implied-now = ¿Cuántos hay ahora?
story-implied-total = ¿Cuántos hay en total?
best-buy-rule = Para comparar ofertas, calcula cuánto cuesta la misma cantidad en cada una.
best-buy-offer = { $size } por { $price }
best-buy-each = Mira la oferta de { $size } por { $price }. ¿Cuánto cuesta ahí { $one }?
best-buy-finish = Ahora compara esos precios. ¿Qué oferta sale mejor?
heard-offer-first = primero, primera, primer
heard-offer-second = segundo, segunda
heard-offer-last = ultimo, ultima
heard-offer-small = pequeno, pequena
heard-offer-large = grande
change-ask-gap = Primero busca el cambio. ¿Cuánto subió o bajó?
change-hint-gap = Resta la cantidad menor de la mayor.
change-finish-percentage = Ahora compáralo con la cantidad inicial, { $original }. ¿Qué porcentaje de ella es el cambio?
change-rule-percentage = Divide el cambio entre la cantidad inicial y escríbelo como porcentaje.
change-ask-part = Primero busca el cambio. ¿Cuánto es el { $percent } de { $original }?
change-hint-part = Calcula primero la décima o la centésima parte, y sigue desde ahí.
change-finish-multiplier = Ahora aplícalo a { $original }. ¿Cuál es la nueva cantidad?
change-rule-new = Calcula el porcentaje de la cantidad inicial. Súmalo si sube, o réstalo si baja.
change-ask-kept = { $now } es la cantidad después del cambio. ¿Qué porcentaje de la cantidad inicial es?
change-hint-kept-rise = Parte de la cantidad entera en porcentaje y súmale el { $percent }.
change-hint-kept-fall = Parte de la cantidad entera en porcentaje y réstale el { $percent }.
change-ask-one = Así que el { $kept } es { $now }. ¿Cuánto es el 1%?
change-hint-one = Divídelo en { $kept } partes iguales.
change-finish-original = Ahora llega hasta el total. ¿Cuál era la cantidad inicial?
change-finish-undo = La cantidad inicial se multiplicó por { $multiplier } y dio { $now }. Deshazlo. ¿Cuál era?
change-rule-original = El porcentaje es de la cantidad inicial, así que ve hacia atrás: mira qué parte hay ahora y divide entre ella.
interest-ask-year = Empieza por un solo año. ¿Cuánto es el { $percent } de { $original }?
interest-ask-all = Es igual cada año. ¿Cuánto interés es en { $years } años?
interest-finish-total = Entonces, ¿cuánto hay al final?
interest-finish-interest = ¿Cuánto de eso es interés?
interest-rule-simple = El interés simple se calcula sobre la cantidad inicial, así que es igual cada año.
interest-rule-compound = El cambio de cada año se calcula sobre lo que hay entonces. Multiplica por el mismo factor una vez por año.
interest-ask-rise = Crece un { $percent } cada año. ¿Por cuánto multiplicas para un solo año?
interest-ask-fall = Pierde un { $percent } cada año. ¿Por cuánto multiplicas para un solo año?
interest-ask-compound = Ahora sigue hasta el final de los { $years } años. ¿En cuánto se convierte { $original }?
story-hint-portion = El total es todo lo que hay, contado junto.
story-ask-whole = Primero busca el total. ¿De cuántos es?
story-rule-portion = Escribe la parte sobre el total. Para un porcentaje, pásalo a centésimas.
story-rule-steps = Ve paso a paso. Cada resultado es un dato para el paso siguiente.
story-finish-fraction = Ahora pon la parte que te piden sobre el total. ¿Qué fracción es?
story-finish-percent = Ahora pon la parte que te piden sobre el total. ¿Qué porcentaje es?
story-finish-add = Empieza en { $a } y añade { $b }. ¿Qué te da?
story-finish-subtract = Empieza en { $a } y quita { $b }. ¿Qué te da?
story-finish-multiply = Toma { $a } y multiplícalo por { $b }. ¿Qué te da?
story-finish-divide = Toma { $a } y divídelo entre { $b }. ¿Qué te da?
change-ask-way = ¿Eso se suma a { $original } o se resta?
change-slip-original = El { $percent } era de la cantidad inicial, no de { $now }. Por eso hay que ir hacia atrás.
interest-ask-after = ¿Cuánto hay al final del año { $year }?
change-rule-original-why = El porcentaje se calculó sobre la cantidad inicial. Ese mismo porcentaje de la nueva cantidad es otro número, así que sumarlo o restarlo no te devuelve al principio.
change-rule-percentage-why = Un cambio se mide respecto al punto de partida, así que la cantidad inicial es el total entre el que divides.
change-rule-new-why = El porcentaje dice cuánto es el cambio. La nueva cantidad es la antigua con ese cambio.
interest-rule-compound-why = El factor conserva la cantidad entera y hace el cambio de una vez. Cada año parte del anterior, así que se repite: eso es una potencia.
interest-rule-simple-why = El interés simple no se añade a la cantidad que lo produce, así que cada año da lo mismo.
best-buy-rule-why = Un paquete más grande cuesta más, pero trae más. Solo es justo comparar precios de la misma cantidad.
story-rule-add = Las cantidades se juntan, así que es una suma.
story-rule-subtract = Buscas lo que queda, o la diferencia entre dos cantidades, así que es una resta.
story-rule-multiply = La misma cantidad se repite, así que es una multiplicación.
story-rule-divide = Una cantidad se reparte en grupos iguales, así que es una división.
story-other-sum = Esa operación no encaja con lo que pasa en el problema.
story-ask-more = Busca primero la cantidad que no te dan. Es { $b } más que { $a }. ¿Cuál es?
story-ask-less = Busca primero la cantidad que no te dan. Es { $b } menos que { $a }. ¿Cuál es?
