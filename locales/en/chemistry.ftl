# Topics.

topic-moles = moles
heard-topic-moles = moles, formula mass, chemistry
topic-balancing = balancing equations
heard-topic-balancing = balancing equations, balancing, chemical equations

# Words that people type.

heard-beyond-formula-mass = percentage, percent, percent composition, reacts, react, atoms, molecules, empirical, solution
heard-chemical-formula = formula, symbol, chemical
heard-balance = balance, balancing, balanced

# Questions and lessons.

formula-idea-moles = A mole of anything weighs its formula mass in grams.
moles-find-formula-mass = Find the relative formula mass of { $formula } ({ $masses })
moles-find-moles = Find the number of moles in { $amount } of { $formula } ({ $masses })
moles-find-mass = Find the mass of { $amount } of { $formula } ({ $masses })
moles-mass-of-element = What do all the { $element } atoms come to?
moles-add-them = Now add up every element. What do you get?
moles-first-formula-mass = First, what is the relative formula mass of { $formula }?
moles-now-use-it = That is how many grams make a mole. So what do you get?
moles-brackets = A small number after a bracket multiplies everything inside it.
moles-rule-formula-mass = Add up the mass of every atom in the formula.
moles-rule = The number of moles is the mass divided by the formula mass.
slip-ignored-subscripts = counted each element only once
moles-hint-ignored-subscripts = A small number says how many atoms there are of the element just before it.
balancing-question = Balance { $reaction }
balancing-count-left = As it stands, how many { $element } atoms are on the left?
balancing-count-right = And how many { $element } atoms are on the right?
balancing-finish = Put numbers in front until every element matches. What is the whole equation?
balancing-only-in-front = Only change the big numbers in front. Changing a small number makes a different substance.
balancing-tally = Keep a tally of each element on each side, and recount after every change.
balancing-lone-last = Leave any element that stands by itself until last.
balancing-rule = Atoms are never made or lost, so each side needs the same number of each.
balancing-each-side = { $element }: { $count } on each side.
