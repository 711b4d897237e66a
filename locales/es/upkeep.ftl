-upkeep-doctor = Quien se encargue de Hintling puede saber más con: hintling doctor

upkeep-misfit-request = El servicio del modelo de IA está rechazando mis peticiones, así que mi ayuda puede ser más sencilla de lo normal. Los avisos de preocupación siguen funcionando. { -upkeep-doctor }
upkeep-misfit-context = Unos deberes eran demasiado largos para el modelo de IA tal como está configurado, así que mi ayuda fue más sencilla de lo normal. { -upkeep-doctor }
upkeep-disk-low = Al ordenador en el que funciono solo le quedan { $megabytes } MB libres en el disco. Por favor, libera espacio. Si se llena, no podré guardar mensajes ni ayudar con los deberes.
upkeep-restored = Mis datos se dañaron, así que he vuelto a mi copia de seguridad del { $when }. Faltan los chats, avisos y cambios posteriores. Por favor, pregunta a tus hijos cómo están. Si después añadiste, quitaste o desvinculaste a alguien, hazlo de nuevo.
upkeep-no-backup = No he podido hacer la copia de seguridad de hoy. Las anteriores se conservan. { -upkeep-doctor }
