todo-command = Ce qu'il reste à voir avec vos enfants
todo-heading = À suivre :
todo-none = Rien à suivre.
todo-more = Et { $count } de plus.
todo-done-button = Fait { $number }
todo-ticked = C'est coché. Il en reste { $count }.
