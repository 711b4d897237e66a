## Accounts and devices

people-devices = Cuentas y dispositivos
people-parent-page = Página para padres
people-paired = Vinculado el { $day }, { $time }.
people-last-seen = Visto por última vez el { $day }.
people-add-device = Para añadir uno, envía /pair en el chat.
people-lost-device = Si pierdes tu único dispositivo, ejecuta hintling pair en el ordenador donde funciona Hintling. Te dará un enlace nuevo.
people-unpair-number = Desvincular { $number }
people-pairing = { $device } de { $name }
people-unpair-question = ¿Desvincular { $pairing }? Necesitará un código nuevo para volver. No se borra ningún chat.
people-yes-unpair = Sí, desvincular
people-unpaired = Desvinculado.
people-not-paired-now = Eso ya no está vinculado a tu familia.
people-last-account = Es la última cuenta que llega a un padre o una madre, así que se queda. Vincula antes otra con /pair.
people-farewell = Un padre o una madre ha desvinculado esta cuenta de Hintling, así que aquí no llegarán más alertas.

## Adults

people-adults = Adultos
people-invited-parent = Padre o madre invitado
people-invited-adult = Adulto invitado
people-is-parent = { $name }: padre o madre
people-is-adult = { $name }: adulto de confianza
people-not-paired = { $adult }, sin vincular
people-invite-adult = Para invitar a alguien, envía /addparent o /addadult.

## Removing someone

people-remove = Quitar a { $name }
people-remove-question = ¿Quitar a { $name }?
people-yes-remove = Sí, quitar
people-removed = Quitado, con todos sus datos.
people-not-yourself = No puedes quitarte a ti: en una familia siempre queda un padre o una madre.
people-cost-adult = Se desvincularán todas las cuentas de { $name } y no recibirá más alertas.
people-cost-parent = Se desvincularán todas las cuentas de { $name } y no recibirá más alertas. También se corta la suscripción al calendario: /calendar crea otra.
people-cost-child = Esto borra los chats, problemas, alertas, fechas, tareas, portafolio y registros de { $name }, y no se puede deshacer. Para conservarlos, descarga antes los registros. Los mensajes que ya están en Telegram o Discord se quedan allí, igual que las copias de seguridad anteriores.
people-download-records = Descargar registros
people-cleared = Este mensaje se borró al quitar a un niño.
people-device-android-device = Dispositivo Android
people-device-windows-computer = Ordenador Windows
people-device-linux-computer = Ordenador Linux
people-device-mac-or-ipad = Mac o iPad
people-device-browser = Navegador
people-device-numbered = { $device } { $number }
