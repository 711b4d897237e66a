portfolio-add = Añadir al portafolio, para que lo vea la familia
portfolio-work = El trabajo
portfolio-send-it = Manda /portfolio y un título, y tu trabajo en la línea siguiente. Solo guardo texto, no fotos.
portfolio-heading = En el portafolio:
portfolio-empty = Todavía no hay nada en el portafolio.
portfolio-command = Ver el portafolio o añadir un buen trabajo
portfolio-usage = [TÍTULO: TRABAJO]
heard-portfolio-add = - (añade|pon|guarda) esto (a|en) mi portafolio
