todo-command = Things to follow up with your children
todo-heading = To follow up:
todo-none = Nothing to follow up.
todo-more = And { $count } more.
todo-done-button = Done { $number }
todo-ticked = Ticked off. { $count } to go.
