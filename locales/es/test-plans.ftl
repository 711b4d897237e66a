test-offer = El { $day } tienes: { $title }. ¿Quieres un plan para prepararte? Son unos minutos, unos pocos días.
test-make-plan = Hacer un plan
test-ask-topics = { $title }: ¿qué entra? Escribe los temas o toca uno.
test-type-topics = { $title }: ¿qué entra? Escribe los temas.
test-left-out = No puedo poner preguntas sobre { $topics }, así que usa tus apuntes para eso.
test-too-many = En un plan caben { $most } temas, así que he dejado fuera: { $topics }.
test-plan = Tu plan para { $title }, el { $day }. Temas: { $topics }.
test-line-check = { $day }: un vistazo a lo que ya sabes
test-line-practice = { $day }: cinco minutos de práctica
test-line-mock = { $day }: un examen de prueba
test-start-check = Empezar
test-start-practice = Practicar
test-start-mock = Hacer el examen de prueba
test-add-topic = Añadir un tema
test-drop = Sin plan, gracias
test-dropped = Vale, sin plan. Si quieres, tienes /practice.
test-gone = Ya no tengo un plan para ese examen. Si quieres, tienes /practice.
test-remind = ¿Cinco minutos para { $title }, del { $day }? Cuando quieras.
test-remind-mock = Mañana tienes: { $title }. Si quieres, haz un examen de prueba, y luego a descansar.
test-mock-result =
    { $name } ha hecho un examen de prueba para { $title }.
    { $result }
    { $readiness }
test-ready = Lo lleva bien
test-nearly = Ya casi lo tiene
test-not-yet = Aún le falta
test-unknown = Es pronto para decirlo
test-none = El calendario no tiene ningún examen de { $name } en los próximos { $days } días.
heard-school-test = examen, control, prueba, parcial, dictado
heard-test-science = ciencias, física, química
heard-test-other-subject = biología, historia, geografía, lengua
heard-test-ready = listo, lista, preparado, preparada
heard-other-test = sangre, vista, médico, conducir, dentista
heard-test-and = y, e
heard-test-lead = es de, es sobre, sobre, entra, entran, el, los, las, mi, para, ayudame a, quiero
heard-test-prepare = repasar, estudiar, preparar
heard-test-no-topic = no se, ni idea, hola, gracias, nada, todo, adios, ayuda
