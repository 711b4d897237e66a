buddy-about = Mira tus avances y elige mi nombre, mi cara y mi forma de hablar
buddy-pick-name = ¡Hazme a tu gusto! ¿Cómo me llamo?
buddy-pick-face = ¡Pues { $name }! Ahora elige mi cara.
buddy-no-face = Sin cara
buddy-pick-manner = ¿Y cómo quieres que hable?
buddy-friendly = Con simpatía
buddy-calm = Con calma
buddy-playful = Con humor
buddy-brief = Al grano
buddy-ready = ¡Soy { $name }! Sigo siendo una IA y te ayudo igual que antes. Envía /buddy para cambiarme otra vez.
heard-buddy-naming = te voy a llamar, puedo llamarte, quiero llamarte
heard-buddy = cambia tu nombre, puedo cambiarte el nombre, puedo ponerte un nombre

## The tutor's lines in each manner. A line that is not here is said the usual way.

tutor-greeting-calm = Hola. No hay prisa.
tutor-greeting-playful = ¡Tachán! ¡Aquí está { $buddy }!
tutor-greeting-brief = Hola.
tutor-right-calm = Sí, es correcto. Bien hecho.
tutor-right-playful = ¡Yuju, es correcto!
tutor-right-brief = Correcto.
tutor-right-with-calm = Sí, { $answer } es correcto. Bien hecho.
tutor-right-with-playful = ¡Yuju, { $answer } es correcto!
tutor-right-with-brief = { $answer } es correcto.
tutor-not-yet-calm = Todavía no, y no pasa nada.
tutor-not-yet-playful = ¡Uy, todavía no! Se nos escapa.
tutor-not-yet-brief = Todavía no.
quiz-right-calm = Correcto. Bien hecho.
quiz-right-playful =
    { $turn ->
        [0] ¡Toma, correcto!
        [1] ¡Lo has clavado!
       *[2] ¡Bingo!
    }
quiz-right-brief = Correcto.
tutor-bye-calm = Adiós. Que descanses.
tutor-bye-playful = ¡Hasta luego, cocodrilo!
tutor-bye-brief = Adiós.

## A child's own view of their skills

buddy-skills = Cómo vas creciendo
buddy-skills-firm = 🌳 Fuerte: { $skills }
buddy-skills-growing = 🌿 Creciendo: { $skills }
buddy-skills-shaky = 🌱 Brotando: { $skills }
buddy-skills-so-far = Esto es lo que he visto hasta ahora. Todo crece con la práctica.
buddy-skills-none = Aún no hemos trabajado lo bastante para saberlo. Mándame algo de deberes o prueba con unas preguntas.
heard-my-skills =
    qué se me da bien, qué se me da mal, qué se me da mejor, en qué soy bueno, en qué soy buena, estoy mejorando,
    he mejorado, mi progreso, mis progresos, mis puntos fuertes, mis puntos débiles, mis habilidades,
    cómo voy en mates
heard-my-skills-around = enséñame, muéstrame, dime, cuáles son, cuál es, en mates, hasta ahora
