todo-command = Cosas pendientes de hablar con tus hijos
todo-heading = Pendiente:
todo-none = No hay nada pendiente.
todo-more = Y { $count } más.
todo-done-button = Hecho { $number }
todo-ticked =
    Hecho. { $count ->
        [one] Queda 1
       *[other] Quedan { $count }
    }.
