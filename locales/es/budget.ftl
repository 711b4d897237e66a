budget-command = Ver lo que han costado los modelos o fijar un límite
budget-usage = [mes|hora|sesión] [DÓLARES]
budget-dollars = { $amount } $
budget-under = menos de { $amount }
budget-heading = El presupuesto de tu familia
budget-changed = Hecho. Así queda tu presupuesto.
budget-figures =
    Este mes: { $month } de { $monthCap }; vuelve a empezar el { $renews }.
    Última hora: { $hour } de { $hourCap }.
    Cada sesión: hasta { $sessionCap }.
budget-rule = Al 80 % de un límite paso al modelo más barato. Al llegar al límite dejo de gastar y sigo ayudando con cuentas y ecuaciones.
budget-no-model = No hay ningún modelo configurado, así que no se gasta nada.
budget-how-to-set = Para cambiar un límite, envía /budget 30 para el mes, /budget hora 10 o /budget sesión 2.
budget-by-skill = Este mes, por función
budget-in-dollars = Los modelos se cobran en dólares de EE. UU., así que indica el límite en dólares.
budget-one-amount = Necesito una sola cantidad en dólares, como 12 o 12,50. { budget-how-to-set }
budget-at-most-month = El límite mensual puede ser de { $most } como mucho.
budget-at-most-hour = El límite por hora puede ser de { $most } como mucho.
budget-at-most-session = El límite por sesión puede ser de { $most } como mucho.
heard-budget-month = mes, mensual
heard-budget-hour = hora
heard-budget-session = sesión, sesion
heard-budget-filler = por, al, cada, límite, dólares, dolares

## Notices

budget-cap-month = presupuesto de este mes
budget-cap-hour = presupuesto de una hora
budget-cap-session = presupuesto de una sesión
budget-still-helping = Sigo ayudando con cuentas y ecuaciones, y las alertas siguen funcionando.
budget-doctor = Quien administra Hintling puede comprobarlo con: hintling doctor
budget-cap_near = Tu familia ha gastado el 80 % del { $cap } ({ $limit }), así que uso el modelo más barato. Míralo o cámbialo con /budget.
budget-cap_reached = Tu familia ha agotado el { $cap } ({ $limit }), así que ya no uso modelos de pago. { budget-still-helping } Súbelo con /budget.
budget-period-day = del día
budget-period-month = del mes
budget-skill-spent = La función { $skill } ha agotado su presupuesto { $period } ({ $limit }), así que usa el modelo más barato. Tus límites siguen en pie: mira /budget.
budget-provider-anthropic = Anthropic
budget-provider-openai = Tu servidor de modelos
budget-provider-transcription = Tu servidor de transcripción
budget-trouble-key = { $provider } no acepta la clave.
budget-trouble-spend_limit = { $provider } dice que la cuenta ha llegado a su propio límite de gasto.
budget-trouble-model = { $provider } no conoce el modelo que me han indicado.
budget-account = { $trouble } { budget-still-helping } { budget-doctor }
budget-faults = El modelo que revisa mis respuestas da resultados que no puedo usar, así que retengo lo no revisado y mi ayuda es más sencilla. Nadie ha hecho nada mal. { budget-doctor }
