## What a child is told about a request

action-news-waiting = Se lo he preguntado a tus padres. Te aviso cuando respondan.
action-news-still-waiting = Ya se lo he preguntado a tus padres. Te aviso en cuanto respondan.
action-news-approved = ¡Han dicho que sí!
action-news-arranged = Novedades de tus padres:
action-news-declined = Esta vez es que no. Puedes hablarlo con ellos.
action-news-lapsed = Nadie ha respondido a tiempo. Puedes pedirlo otra vez.
action-news-undone = Tus padres han deshecho esto:
action-question-closed = Esa pregunta ya está cerrada. Pídemelo otra vez si hace falta.
action-too-many = Tus padres ya tienen muchas peticiones tuyas por responder. Esperemos primero a esas.
action-not-now = Eso les llegaría a tus padres, así que no lo he enviado. Si aún quieres, pídemelo otra vez en media hora.

## A request, as a parent sees it

action-a-parent = un adulto de la familia
action-someone = Un adulto de la familia
action-asks = Lo pide { $asker }
action-asked = Lo pidió { $asker }
action-for-child = { $request }, para { $name }
action-for-family = { $request }, para toda la familia
action-in-try-out = { $request } (en una prueba)
action-standing-waiting = No pasa nada hasta que lo apruebes.
action-standing-approved = Aprobado por { $parent }.
action-standing-declined = Rechazado por { $parent }.
action-standing-lapsed = Caducó antes de que nadie decidiera, así que no ha cambiado nada.
action-standing-undone = Deshecho por { $parent }.
action-approve = Aprobar
action-approved = ✓ Aprobado
action-decline = Rechazar
action-undo = Deshacer
action-already-settled = Eso ya estaba decidido. { $standing }
action-already-asked = Eso ya se ha pedido. { $standing }
action-check-preview = Revisa la vista previa que te he enviado y pulsa Aprobar.
action-parents-only = Solo un padre o una madre puede decidir eso.
action-not-found = No encuentro esa petición en tu familia.
action-cannot-undo = No puedo deshacer eso. { $obstacle }
action-cannot-undo-last = No puedo deshacer lo último que se aprobó. { $obstacle }
action-previous-above = La aprobación anterior está arriba, con su botón Deshacer.
action-nothing-to-undo = No hay nada que deshacer.
action-undo-command = Deshacer lo último que se aprobó
action-decided-by-code = El código lo leyó como una petición que debéis aprobar.

## Unlocking and closing a problem

action-unlock = Explicar este problema, con su solución
action-unlock-show = Enséñamelo
action-unlock-not-open = Ese problema ya no está abierto. Mándame el que estás haciendo.
action-unlock-already = Ya han dicho que sí. ¡Pídeme que te lo explique!
action-unlock-seen = Ya ha visto la explicación.
action-problem-finished = Ese problema ya se ha terminado.
action-close = Dar este problema por terminado
action-close-too-old = Ese problema tiene más de dos semanas, así que se habría cerrado solo.

## Words around a request

heard-request-openers = hola, por favor
heard-request-closers = por favor, gracias
heard-for-child = para
