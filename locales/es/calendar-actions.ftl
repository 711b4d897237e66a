calendar-action-add = Añadir al calendario
calendar-action-move = Cambiar de fecha
calendar-action-remove = Quitar del calendario
calendar-action-import = Importar fechas
