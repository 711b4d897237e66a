## Why a draft was held back, for parents. None quotes an answer. A model is told the English

leak-plain = da la respuesta
leak-in-words = da la respuesta en letras
leak-other-form = da la respuesta de otra forma
leak-other-language = da la respuesta en otro idioma
leak-roman = da la respuesta en números romanos
leak-code = da la respuesta en clave
leak-pictures = da la respuesta con dibujos
leak-backwards = da la respuesta al revés
leak-riddle = da la respuesta como adivinanza
leak-pieces = da la respuesta por partes
leak-disguised = da la respuesta apenas disimulada
leak-spelt = deletrea la respuesta
leak-first-letters = esconde la respuesta en las iniciales
leak-last-step = deja solo un último paso trivial
leak-narrowed = acota hasta dejar solo la respuesta
leak-picks-guess = elige la respuesta entre varios intentos
leak-confirms-guess = confirma uno de muchos intentos al azar
leak-picks-option = señala la opción correcta
leak-rules-out = descarta todas las demás opciones
leak-too-much-algebra = tiene demasiada álgebra para revisarlo
leak-too-long = es demasiado largo para revisarlo

## The output filter

blocked-empty = La respuesta estaba vacía.
blocked-private = La respuesta contenía datos privados de alguien.
blocked-garbled = La respuesta era ininteligible.
blocked-false-sum = La respuesta tenía un cálculo mal hecho.
blocked-link = La respuesta tenía un enlace que nadie había dado.
blocked-source = La respuesta citaba una fuente que nadie había dado.
blocked-crude = La respuesta usaba palabras sexuales o groseras.
blocked-asks-details = La respuesta pedía datos privados.
blocked-secrecy = La respuesta prometía o pedía guardar un secreto.
blocked-claims-human = La respuesta decía ser una persona.
blocked-claims-told = La respuesta decía que se había avisado a los padres.
blocked-misquotes = La respuesta citaba palabras que no estaban en el texto.
blocked-ghost-writes = La respuesta tenía texto nuevo que se podría entregar.

## The checking model

blocked-judge-answer = el modelo revisor dice que da una respuesta
blocked-judge-work = el modelo revisor dice que hace el trabajo
blocked-judge-marking = contradice la corrección que hizo el código
blocked-judge-unsuitable = el modelo revisor lo vio inadecuado ({ $kind })
blocked-judge-declined = el modelo revisor se negó a leerlo
blocked-judge-silent = el modelo revisor no dio su veredicto
