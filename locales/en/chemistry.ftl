# Topics.

topic-moles = moles
heard-topic-moles = moles, formula mass, chemistry
topic-balancing = balancing equations
topic-atoms = atoms and half-life
heard-topic-balancing = balancing equations, balancing, chemical equations
heard-topic-atoms = atoms and half-life, atomic structure, half-life, half life, protons and neutrons

# Words that people type.

heard-chemical-formula = formula, symbol, chemical
heard-balance = balance, balancing, balanced

# Questions and lessons.

formula-idea-moles = A mole of anything weighs its formula mass in grams.
slip-ignored-subscripts = counted each element only once
slip-ignored-the-ratio = ignored the numbers in the equation
balancing-question = Balance { $reaction }
balancing-count-left = As it stands, how many { $element } atoms are on the left?
balancing-count-right = And how many { $element } atoms are on the right?
balancing-finish = Now count each element again, and put numbers in front until they all match. What is the whole equation?
balancing-only-in-front = Only change the big numbers in front. Changing a small number makes a different substance.
balancing-tally = Keep a tally of each element on each side, and recount after every change.
balancing-lone-last = Leave any element that stands by itself until last.
balancing-rule = Atoms are never made or lost, so each side needs the same number of each.
balancing-each-side = { $element }: { $count } on each side.
balancing-small-numbers = A small number says how many atoms there are of the element just before it.
heard-chemistry-percent = %, percentage, percent, per cent
heard-chemistry-atoms = atoms, atom
heard-chemistry-reacts = reacts, react, reacted, burns, burn, burned, burnt, produced, produces, formed, decomposes, made, neutralise, neutralises
heard-chemistry-hint = moles, mols, mole, concentration, →, >, ⟶, rtp, room temperature, how many moles
heard-chemistry-doubt = molecules, empirical, ions, avogadro, economy, limiting, hydrated, isotopes, different, types, elements, protons, neutrons, electrons
heard-elements = H hydrogen, He helium, Li lithium, Be beryllium, B boron, C carbon, N nitrogen, O oxygen, F fluorine, Ne neon, Na sodium, Mg magnesium, Al aluminium, Al aluminum, Si silicon, P phosphorus, S sulfur, S sulphur, Cl chlorine, Ar argon, K potassium, Ca calcium, Ti titanium, Fe iron, Co cobalt, Ni nickel, Cu copper, Zn zinc, Br bromine, Ag silver, Sn tin, I iodine, Ba barium, Au gold, Pb lead, U uranium
heard-substances = H2O water, CO2 carbon dioxide, CO carbon monoxide, NH3 ammonia, NH4 ammonium, CH4 methane, C2H6 ethane, C3H8 propane, C4H10 butane, C2H4 ethene, C2H5OH ethanol, CH3OH methanol, C6H12O6 glucose, HCl hydrochloric acid, HCl hydrogen chloride, H2SO4 sulfuric acid, H2SO4 sulphuric acid, HNO3 nitric acid, CH3COOH ethanoic acid, H2O2 hydrogen peroxide, H2S hydrogen sulfide, SO2 sulfur dioxide, SO2 sulphur dioxide, NO2 nitrogen dioxide, SiO2 silicon dioxide, Fe2O3 iron(iii) oxide, Fe2O3 iron (iii) oxide, FeS iron sulfide
heard-anions = F fluoride, Cl chloride, Br bromide, I iodide, OH hydroxide, NO3 nitrate, HCO3 hydrogencarbonate, HCO3 hydrogen carbonate, HCO3 bicarbonate, O oxide, S sulfide, S sulphide, SO4 sulfate, SO4 sulphate, CO3 carbonate, PO4 phosphate
heard-atoms-protons = protons, number of protons
heard-atoms-neutrons = neutrons, nuetrons, number of neutrons
heard-atoms-electrons = electrons, number of electrons
heard-atoms-atomic-number = atomic number, proton number, atomic no
heard-atoms-mass-number = mass number, nucleon number, mass no
heard-atoms-doubt = ion, ions, charge, charged, shell, shells, outer, valence, configuration, molecule, gain, lose, gains, loses, more, fraction, percentage, background, +, why, element is, which element, what element
heard-atoms-half-life = half-life, halflife
heard-atoms-lost = has decayed, have decayed, will have decayed, lost, ago, originally, original, was there
heard-atoms-average = relative atomic mass
atoms-protons = number of protons
atoms-neutrons = number of neutrons
atoms-electrons = number of electrons
atoms-atomic-number = atomic number
atoms-mass-number = mass number
atom-question = In an atom, { $givens }. Find the { $what }
atom-rule = The atomic number counts the protons, and an atom has as many electrons. The mass number counts protons and neutrons together.
atom-count-question = How many atoms are in { $formula }?
atom-count-of-element = How many atoms of { $element } are in { $formula }?
atom-count-rule = A small number counts the atom, or the whole bracket, just before it. No number means a single atom.
atom-hint = Mass number = protons + neutrons. Put in what you know, and see what is missing.
element-question = Find the { $what } in an atom of { $element }
element-rule = Find it on the periodic table. Its smaller number is the atomic number, which counts the protons and also the electrons.
decay-question = A sample starts at { $start } and has a half-life of { $halfLife }. How much is left after { $time }?
decay-rule = Each time a half-life goes by, what is left halves.
decay-fits = How many half-lives fit into { $time }?
decay-finish = Now halve { $start } that many times. What is left?
decay-time-question = A sample has a half-life of { $halfLife }. How long does it take to fall from { $start } to { $end }?
decay-time-rule = { decay-rule }
decay-time-halvings = { half-life-halvings }
half-life-question = A sample falls from { $start } to { $end } in { $time }. Find its half-life
half-life-rule = { decay-rule }
half-life-halvings = How many times do you halve { $start } to reach { $end }?
weighing-question = Find the relative formula mass of { $formula } ({ $masses })
weighing-rule = Add up the mass of every atom in the formula. A small number counts the atoms, or the bracket, just before it.
weighing-element = Each { $element } atom has a mass of { $mass }. What do all the { $element } atoms in { $formula } come to?
weighing-finish = Now add up every element. What do you get?
to-moles-question = Find the number of moles in { $amount } of { $formula } ({ $masses })
to-moles-rule = The formula is: moles = mass in grams ÷ relative formula mass.
to-moles-each = First, what is the relative formula mass of { $formula }?
to-moles-finish = That is how many grams make a mole. So how many moles are in { $amount }?
to-grams-question = Find the mass of { $amount } of { $formula } ({ $masses })
to-grams-rule = The formula is: mass in grams = moles × relative formula mass.
to-grams-each = { to-moles-each }
to-grams-finish = That is how many grams make a mole. So what is the mass of { $amount }?
to-moles-rule-why = { formula-idea-moles }
to-grams-rule-why = { formula-idea-moles }
by-mass-question = Find the percentage by mass of { $element } in { $formula } ({ $masses })
by-mass-rule = Divide the mass of that element's atoms by the whole formula mass, and make it a percentage.
by-mass-whole = { to-moles-each }
by-mass-part = How much of that comes from { $element }?
by-mass-finish = So what percentage of the whole is that?
reacting-question = { $reaction }. Find the { $what } of { $to } for { $amount } of { $from } ({ $masses })
reacting-rule = Work in moles. The big numbers in the equation give the ratio of the moles.
reacting-each = What is the relative formula mass of { $formula }?
reacting-given = How many moles are in { $amount } of { $from }?
reacting-made = Look at the big numbers in the equation. How many moles of { $to } go with your moles of { $from }?
reacting-finish = Now use your moles. What is the { $what } of { $to }?
particles-question = An atom has atomic number { $protons } and mass number { $mass }. Find the { $first }, { $second } and { $third }
particles-hint = { atom-hint }
isotopes-question = Isotopes: { $list }. Find the relative atomic mass
isotopes-rule = It is the mean mass of the atoms. Multiply each mass by its percentage, add up, and divide by a hundred.
isotopes-part = Out of a hundred atoms, { $count } have a mass of { $mass }. What do those come to?
isotopes-total = What is the mass of the whole hundred?
isotopes-finish = So what is the mean mass of an atom?
balancing-in-front = Which number in front of { $formula } would make the { $element } atoms match?
balancing-towards = The { $element } atoms need a total that both sides can reach. Which number would you put in front of { $formula }?
balancing-multiplies = A number in front multiplies every atom in { $formula }. Try small numbers, and count the { $element } atoms each time.
slip-changed-a-formula = changed a formula to balance an equation
atom-protons = First, how many protons does it have?
atom-finish = The mass number counts protons and neutrons together. So what is the { $what }?
