# Topics.

topic-moles = moles
heard-topic-moles = moles, química
topic-balancing = ajuste de reacciones
heard-topic-balancing = ajuste de reacciones

# Words that people type.

heard-beyond-formula-mass = porcentaje, átomos
heard-chemical-formula = fórmula, símbolo
heard-balance = ajusta, balancea, ajustar

# Questions and lessons.

formula-idea-moles = Un mol de cualquier sustancia pesa su masa molar en gramos.
moles-find-formula-mass = Calcula la masa molar de { $formula } ({ $masses })
moles-find-moles = Calcula el número de moles en { $amount } de { $formula } ({ $masses })
moles-find-mass = Calcula la masa de { $amount } de { $formula } ({ $masses })
moles-mass-of-element = ¿Cuánto suman todos los átomos de { $element }?
moles-add-them = Ahora suma todos los elementos. ¿Qué te sale?
moles-first-formula-mass = Primero, ¿cuál es la masa molar de { $formula }?
moles-now-use-it = Esos son los gramos que hay en un mol. Entonces, ¿qué te sale?
moles-brackets = Un subíndice tras un paréntesis multiplica todo lo de dentro.
moles-rule-formula-mass = Suma la masa de todos los átomos de la fórmula.
moles-rule = El número de moles es la masa entre la masa molar.
slip-ignored-subscripts = contó cada elemento una sola vez
moles-hint-ignored-subscripts = El subíndice dice cuántos átomos hay del elemento que lleva delante.
balancing-question = Ajusta { $reaction }
balancing-count-left = Tal como está, ¿cuántos átomos de { $element } hay a la izquierda?
balancing-count-right = ¿Y cuántos átomos de { $element } hay a la derecha?
balancing-finish = Pon números delante hasta que cuadren todos los elementos. ¿Cómo queda la ecuación?
balancing-only-in-front = Cambia solo los números de delante. Si cambias un subíndice, es otra sustancia.
balancing-tally = Lleva la cuenta de cada elemento a cada lado y repásala tras cada cambio.
balancing-lone-last = Deja para el final el elemento que aparece solo.
balancing-rule = Los átomos no se crean ni se pierden: tiene que haber los mismos a cada lado.
balancing-each-side = { $element }: { $count } a cada lado.
