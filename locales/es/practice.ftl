practice-about = Cinco minutos de práctica
practice-mixed = un poco de todo lo pendiente
practice-table = tabla del { $table }
practice-described = { $what }, { $when }
practice-once = una vez, el { $day } a las { $time }
practice-every-day = todos los días a las { $time }
practice-school-days = de lunes a viernes a las { $time }
practice-weekly = cada { $days } a las { $time }
practice-now = una vez, ahora
practice-new = Poner práctica
practice-stop = Parar la práctica
practice-how = Dime qué poner, por ejemplo «tabla del 7 para { $name }, de lunes a viernes a las 5», o usa los botones.
practice-unread = Puedo poner un tema de mates, ortografía, vocabulario o un poco de todo, y eso no lo he entendido.
practice-no-children = Primero añade a un niño con /addchild.
practice-set-now = Práctica que has puesto
practice-for-button = Poner a { $name }
practice-stop-button = Parar { $number }
practice-ask-who = ¿Para quién es?
practice-ask-what = ¿Qué quieres que practique { $name }?
practice-ask-when = ¿Cuándo le recuerdo a { $name } que practique { $what }?
practice-no-limit = La práctica dura unos minutos cada vez. Si se repite, sigue hasta que la pares con /practice.
practice-one-at-a-time = Pongamos una primero. Luego dime la siguiente.
practice-quiet = A las { $time } { $name } está en horas de descanso, y no envío recordatorios. Dímelo de nuevo con otra hora.
practice-stopped = Parada. No habrá más recordatorios.
practice-gone = Esa práctica ya no está puesta.
practice-reminder = En casa te han puesto unos minutos de práctica: { $what }. Cuando quieras.
practice-start = Empezar
practice-result =
    { $name } ha practicado: { $what }.
    { $result }
practice-score = { $solved } de { $problems } bien, { $unaided } a la primera y sin ayuda.
practice-tricky = Una difícil: { $example }
heard-what-to-revise =
    que repaso, que debo repasar, que deberia repasar, que tengo que repasar, que puedo repasar, que practico,
    que debo practicar, que deberia practicar, que deberia estudiar
heard-revise-when = hoy, ahora
heard-practice-word = practica, practicar, practique, repasar, repase, repaso, pon, ponle
heard-practice-linking =
    para, a, de, del, el, la, los, las, y, que, quiero, su, sus, por la tarde, de la tarde, hoy, ahora, por favor,
    haga, hacer, debe, tiene que, necesita, un poco de, me gustaria
heard-practice-request = recuerdale, recuerda, preguntale, dale, ayuda, quiero que
heard-practice-manage = quita, cancela, deten, cambia, no mas, muestra, he puesto
heard-practice-amount = minutos, preguntas, ejercicios
heard-practice-until = hasta
heard-practice-for-a-while = esta semana, este mes
heard-practice-times-a-week = veces por semana, veces a la semana, dias a la semana
heard-practice-twice-a-week = dos veces por semana, dos veces a la semana
heard-practice-through = a
heard-practice-and = y
heard-practice-mixed = un poco de todo, mezcla, practica
heard-practice-at = a las, a la
heard-practice-morning = por la manana, de la manana
heard-practice-tomorrow = manana
heard-practice-each = cada, todos los, los, cada semana
heard-practice-school-days = de lunes a viernes, entre semana, todos los dias de cole, todos los dias de clase, dias de cole, dia de cole, dias de clase, dia de clase
heard-practice-weekends = fin de semana, fines de semana
heard-practice-every-day = todos los dias, cada dia, a diario, cada tarde, todas las tardes
heard-practice-day-1 = lunes
heard-practice-day-2 = martes
heard-practice-day-3 = miercoles
heard-practice-day-4 = jueves
heard-practice-day-5 = viernes
heard-practice-day-6 = sabado, sabados
heard-practice-day-7 = domingo, domingos
