calendar-action-add = Add to the calendar
calendar-action-move = Move on the calendar
calendar-action-remove = Remove from the calendar
calendar-action-import = Import dates
