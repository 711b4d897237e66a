## The topics' names, and what children call them.

topic-substitution = Einsetzen
heard-topic-substitution = einsetzen, termwerte
topic-expanding = Ausmultiplizieren
heard-topic-expanding = ausmultiplizieren, binomische formeln
topic-factorising = Faktorisieren
heard-topic-factorising = faktorisieren, ausklammern
topic-polynomials = Polynome
heard-topic-polynomials = polynome, polynomdivision
topic-index-laws = Potenzgesetze
heard-topic-index-laws = potenzgesetze
topic-surds = Wurzelterme
heard-topic-surds = wurzelterme, wurzelgesetze
topic-algebraic-fractions = Bruchterme
heard-topic-algebraic-fractions = bruchterme
topic-inequalities = Ungleichungen
heard-topic-inequalities = ungleichungen
topic-simultaneous-equations = Gleichungssysteme
heard-topic-simultaneous-equations = gleichungssysteme, gleichungssystem
topic-rearranging = Formeln umstellen
heard-topic-rearranging = formeln umstellen, umstellen
topic-quadratics = quadratische Gleichungen
heard-topic-quadratics = quadratische gleichungen, mitternachtsformel
topic-completing-the-square = quadratische Ergänzung
heard-topic-completing-the-square = quadratische ergänzung, scheitelpunktform
topic-rational-equations = Bruchgleichungen
heard-topic-rational-equations = bruchgleichungen
topic-radical-equations = Wurzel- und Betragsgleichungen
heard-topic-radical-equations = wurzelgleichungen, betragsgleichungen
topic-functions = Funktionen
heard-topic-functions = funktionen
topic-nth-term = allgemeines Folgenglied
heard-topic-nth-term = allgemeines folgenglied, bildungsgesetz
topic-straight-lines = Geraden
heard-topic-straight-lines = geraden, steigung, lineare funktionen

## A question as it is shown. Each must read back as the same question.

algebra-task-simplify = Vereinfache { $expression }
algebra-task-expand = Multipliziere { $expression } aus
algebra-task-factorise = Faktorisiere { $expression }
algebra-task-divide = Dividiere { $expression }
algebra-task-work-out = { $expression }
algebra-task-square = Ergänze { $expression } quadratisch
algebra-task-rationalise = Mache den Nenner von { $expression } rational
algebra-task-single-power = Schreibe { $expression } als eine Potenz
algebra-task-positive-indices = Schreibe { $expression } mit positiven Exponenten
algebra-task-single-fraction = Schreibe { $expression } als einen Bruch
algebra-task-substitute = Berechne { $expression } für { $values }
algebra-task-solve = Löse { $algebra }
algebra-both = { $first } und { $second }
algebra-task-solve-by-factorising = Löse { $algebra } durch Faktorisieren
algebra-task-solve-by-square = Löse { $algebra } durch quadratische Ergänzung
algebra-task-solve-by-formula = Löse { $algebra } mit der Lösungsformel
algebra-task-to-places = { $task } auf { $digits } Dezimalstellen
algebra-task-to-figures = { $task } auf { $digits } signifikante Stellen
algebra-task-integers = Nenne alle ganzen Zahlen mit { $inequality }
algebra-task-subject = Stelle { $equation } nach { $name } um
algebra-task-function = { $given }. Berechne { $wanted }
algebra-task-function-solve = { $given }. Löse { $wanted }
algebra-task-nth-term = Bestimme das allgemeine Glied von { $sequence }
algebra-task-term = Bestimme Glied { $position } der Folge { $sequence }
algebra-task-term-from = Das allgemeine Glied ist { $formula }. Bestimme Glied { $position }
algebra-task-midpoint = Bestimme den Mittelpunkt von { $first } und { $second }
algebra-task-distance = Bestimme den Abstand zwischen { $first } und { $second }
algebra-task-gradient-between = Bestimme die Steigung der Geraden durch { $first } und { $second }
algebra-task-gradient = Bestimme die Steigung von { $line }
algebra-task-y-intercept = Bestimme den Ordinatenabschnitt von { $line }
algebra-task-x-intercept = Bestimme die Nullstelle von { $line }
algebra-task-line-through = Bestimme die Gleichung der Geraden durch { $first } und { $second }
algebra-task-line-gradient = Bestimme die Gleichung der Geraden mit Steigung { $gradient } durch { $point }
algebra-task-parallel = Bestimme die Gleichung der Geraden parallel zu { $line } durch { $point }
algebra-task-perpendicular = Bestimme die Gleichung der Geraden senkrecht zu { $line } durch { $point }

## Answers that are words.

maths-word-no-solution = keine Lösung
maths-word-all-numbers = alle Zahlen
maths-word-infinitely-many-solutions = unendlich viele Lösungen
maths-word-does-not-factorise = nicht faktorisierbar
maths-word-undefined = nicht definiert
heard-algebra-no-solution = keine lösung, unlösbar, leere menge
heard-algebra-all-numbers = alle zahlen, jede zahl, allgemeingültig
heard-algebra-infinitely-many-solutions = unendlich viele
heard-algebra-does-not-factorise = nicht faktorisierbar, nicht zerlegbar
heard-algebra-undefined = nicht definiert

## Words in a child's reply.

heard-algebra-small-talk = und, oder, ist, ergibt
heard-algebra-or = oder
heard-algebra-is = ist
heard-algebra-less = ist kleiner als, kleiner als
heard-algebra-more = ist größer als, größer als
heard-algebra-at-most = ist kleiner oder gleich, ist höchstens
heard-algebra-at-least = ist größer oder gleich, ist mindestens
heard-algebra-remainder = rest

## Ways of asking. "The", and openings such as "find" and "solve", have been taken off. A gap is _, a choice <a|b>, and (a|b) may be left out.

heard-algebra-and = und
heard-algebra-expand = multipliziere (den term) _ (aus)
heard-algebra-factorise = faktorisiere (den term) _, klammere _ aus
heard-algebra-simplify = vereinfache (den term) _, fasse _ zusammen
heard-algebra-complete-square = ergänze _ quadratisch
heard-algebra-rationalise = mache den nenner von _ rational
heard-algebra-single-power = schreibe _ als eine potenz
heard-algebra-positive-indices = schreibe _ mit positiven exponenten
heard-algebra-single-fraction = schreibe _ als einen bruch
heard-algebra-divide = dividiere _
heard-algebra-divide-by = <dividiere|teile> _ durch _
heard-algebra-subtract-from = subtrahiere _ von _
heard-algebra-add-to = addiere _ und _
heard-algebra-multiply-by = multipliziere _ mit _
heard-algebra-by-factorising = _ durch faktorisieren
heard-algebra-by-square = _ durch quadratische ergänzung
heard-algebra-by-formula = _ mit der <lösungsformel|mitternachtsformel>
heard-algebra-to-places = _ auf _ <dezimalstellen|nachkommastellen>
heard-algebra-to-figures = _ auf _ signifikante stellen
heard-algebra-equation-remark = <gleichungssystem|ungleichung> _
heard-algebra-letter-first = _ wenn _, nach _ <auf|in> _
heard-algebra-letter-last = _ nach _ (auf)
heard-algebra-subject = stelle _2 nach _1 um
heard-algebra-integers = (nenne) (alle) ganzen zahlen mit _
heard-algebra-values-last = _ <für|wenn> _
heard-algebra-values-first = wenn _2 berechne _1
heard-algebra-formula-values = _ berechne _ <für|wenn> _
heard-algebra-inverse = umkehrfunktion von _
heard-algebra-image = _ <bestimme|berechne> (den) funktionswert <von|für> _
heard-algebra-preimage = _ <bestimme|berechne> (das) urbild von _
heard-algebra-function-words = berechne, bestimme, löse, für, und
heard-algebra-term-of = glied _ der folge _, _ glied <von|der folge> _
heard-algebra-term-from = allgemeine glied ist _ bestimme glied _
heard-algebra-line-pair = _ und _
heard-algebra-line-midpoint = (den) mittelpunkt <von|zwischen> _
heard-algebra-line-distance = (den) abstand <zwischen|von> _
heard-algebra-line-parallel = geraden parallel zu _ durch _
heard-algebra-line-perpendicular = geraden senkrecht zu _ durch _
heard-algebra-line-gradient-intercept = geraden mit steigung _ und ordinatenabschnitt _
heard-algebra-line-gradient-point = geraden mit (der) steigung _ durch _
heard-algebra-line-through = geraden durch _
heard-algebra-line-gradient = steigung <der geraden|von> (durch) _
heard-algebra-line-y-intercept = (den) <ordinatenabschnitt|y-achsenabschnitt> von _
heard-algebra-line-x-intercept = nullstelle von _

## Words beside some algebra which mean that solving or simplifying it is not what is asked.

heard-algebra-another-task = ableitung, diskriminante, scheitelpunkt, definitionsmenge, beweise, ganze zahl, positive lösung, dezimalstellen
heard-algebra-asks-for-more = berechne, bestimme, was ist, für
