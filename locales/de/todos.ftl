todo-command = Was du mit deinen Kindern noch besprechen solltest
todo-heading = Noch zu besprechen:
todo-none = Nichts zu besprechen.
todo-more = Und { $count } weitere.
todo-done-button = Erledigt { $number }
todo-ticked = Abgehakt. Noch { $count } offen.
