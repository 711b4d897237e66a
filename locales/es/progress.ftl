progress-none = { $name } no ha trabajado conmigo en los últimos { $days } días.
progress-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
progress-time = { $name } ha pasado conmigo alrededor de { $minutes } en los últimos { $days } días
progress-no-problems = { $time }, sin ningún problema concreto.
progress-solved =
    { $time } y ha resuelto { $solved } de { $problems } { $problems ->
        [one] problema
       *[other] problemas
    } ({ $unaided } sin ayuda).
progress-topic = { $topic }: { $solved } de { $problems } resueltos
progress-topic-hard = { $topic }, { $hard } con dificultad
progress-stuck = Se atascó en: { $problems }
progress-slips = Un fallo repetido: { $problems }

## The Sunday digest

digest-heading = Tu resumen del domingo, del { $from } al { $to }. Hay más en /dashboard.
digest-lines =
    Tiempo conmigo: { $time }. Resueltos: { $solved }
    Va bien: { $well }
    Se atascó en: { $stuck }
    Para probar en casa: { $idea }
    Próximamente: { $coming }
digest-time = unos { $minutes } min
digest-solved = { $solved } de { $problems }, { $unaided } sin ayuda
digest-none = ninguno
digest-nothing = nada
digest-no-problems = no intentó ningún problema
digest-no-dates = nada en el calendario
digest-and-more = { $items } y { $count } más
digest-too-soon = es pronto para decirlo
