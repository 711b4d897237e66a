heard-story-holds =
    @who <tiene|tenía> @n @thing? @place?,
    <hay|había> @n @thing @place?,
    @who reparte @n @thing?
heard-story-did = @who? @verb @n @thing?
heard-story-each =
    cada @box <tiene|contiene|cuesta> @n @thing?,
    con @n @thing? (en) cada <uno|una>
heard-story-gains = @who? <compra|compró|gana|ganó|encuentra|encontró|recibe|le regalan|le dan> @n @thing? (más)
heard-story-loses = @who? <pierde|perdió|se come|se comió|vende|vendió|gasta|gastó|regala> @n @thing?
heard-story-gives = @who? (le) <da|dio|regala> @n @thing? a @other
heard-story-spends =
    @who? compra <un|una> @thing <por|de> @n,
    <un|una> @thing <por|de> @n
heard-story-pays = @who? paga con (un billete de) @n
heard-story-shares = (a partes iguales) entre @n @box
heard-story-packs = <los|las> <pone|guarda> en @box de @n
heard-story-more = @who tiene @n @thing? más que @other
heard-story-fewer = @who tiene @n @thing? menos que @other
heard-story-times = @who tiene @n veces más @thing? que @other
heard-story-also = @n @thing?
heard-story-ask-left = <cuántos|cuántas|cuánto> (dinero) @thing? (le) <quedan|queda|tiene ahora>
heard-story-ask-total = <cuántos|cuántas> @thing? <hay|tiene|tienen> <en total|entre los 2>
heard-story-ask-count = <cuántos|cuántas> @thing? tiene @who
heard-story-ask-difference = <cuántos|cuántas> @thing? más tiene @who que @other
heard-story-ask-share = <cuántos|cuántas> @thing? <recibe|le tocan a|le dan a> cada (uno|una) @box?
heard-story-ask-groups = <cuántos|cuántas> @box puede llenar
heard-story-ask-needed = <cuántos|cuántas> @box <necesita|hacen falta>
heard-story-ask-many =
    cuánto cuestan @n @box,
    <cuántos|cuántas> @thing? hay en @n @box
heard-story-ask-cost = cuánto <paga|gasta> (en total)
heard-story-ask-change = cuánto le devuelven
heard-story-needs = @who? necesita @n @thing?
heard-story-some = @n son @thing
heard-story-ask-short = <cuántos|cuántas> @thing? le faltan
heard-story-ask-some = <cuántos|cuántas> son @thing
heard-story-ask-rest = <cuántos|cuántas> no son @thing
heard-story-opposites = chicas chicos, niñas niños
heard-story-opens-question = cuántos, cuántas, cuánto
heard-story-links = y, pero, si
heard-story-asides = luego, después, hoy, ayer
heard-story-pronouns = ellos, él, ella, yo
heard-story-determiners = un, una, su, mi
heard-story-prepositions = en
heard-story-doings = compra, vende, come
heard-story-quantifiers = mitad, doble, triple, docena, par, todos, todas, algunos, algunas, otros, otras, mismo, resto, no, solo, cada, que
heard-story-also-nouns = billete
heard-story-collectives = personas, animales, frutas, alumnos
heard-story-forms = lápices lápiz
heard-story-chat = ayuda, hola, deberes, gracias

story-practice-gain = Mia tiene { $a } pegatinas. Le dan { $b } más. ¿Cuántas pegatinas tiene ahora?
story-practice-loss = Un granjero tiene { $a } huevos. Vende { $b }. ¿Cuántos huevos le quedan?
story-practice-groups = Hay { $a } cajas. Cada caja tiene { $b } lápices. ¿Cuántos lápices hay en total?
story-practice-sharing = Leo reparte { $a } uvas a partes iguales entre { $b } niños. ¿Cuántas uvas recibe cada niño?
story-practice-two-step = Ana compra { $a } sobres. Cada sobre tiene { $b } cromos. Pierde { $c } cromos. ¿Cuántos cromos le quedan?
story-operation = Imagina qué pasa con { $a } y { $b }. ¿Sumas, restas, multiplicas o divides?
story-next-operation = Ahora usa { $a } y { $b }. ¿Sumas, restas, multiplicas o divides?
story-do-it = Entonces, ¿cuánto es { $sum }?
story-hint-add = ¿Se juntan las cantidades o se va algo?
story-hint-subtract = ¿Acabarás con más que la cantidad mayor, o con menos?
story-hint-multiply = La misma cantidad se repite varias veces. ¿Cómo se cuenta eso rápido?
story-hint-divide = Algo se separa en grupos iguales. ¿Qué operación hace eso?
story-picture = Dibuja la historia o represéntala. ¿Qué le pasa a la cantidad?
story-what-is-asked = Lee otra vez la última frase. ¿Qué te piden?
story-bar = Dibuja la barra del total y marca las partes que conoces.
story-rule = Convierte en operación cada cosa que pasa en la historia, por orden.
story-finish-left-over = Hazlo y piensa qué pasa en la historia con lo que sobra. ¿Qué respondes?
story-only-whole = La historia necesita un número entero.
story-practice-tickets = { $a } entradas cuestan £{ $b }. ¿Cuánto cuestan { $c } entradas?
story-practice-workers = { $a } obreros tardan { $b } días en hacer un muro. ¿Cuánto tardarían { $c } obreros?
