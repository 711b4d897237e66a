too-heavy = Es demasiado para mí. ¿Me mandas un trozo más pequeño?
