# The names of units, each as one word. Their symbols are in src/subjects/maths/unit-table.ts.
# A name that ends in ? is read in an answer, but is too doubtful to solve a problem by: a pound may be a weight.

heard-measure-millimetre =
    millimetre, millimetres, millimeter, millimeters, milimetre, milimetres, milimeter, milimeters
heard-measure-centimetre = centimetre, centimetres, centimeter, centimeters, cms?
heard-measure-metre = metre, metres, meter, meters
heard-measure-kilometre = kilometre, kilometres, kilometer, kilometers, kms?
heard-measure-inch = inch, inchs
heard-measure-foot = foot, foots, feet, feets
heard-measure-yard = yd, yds, yard, yards
heard-measure-mile = mile, miles
heard-measure-milligram = milligram, milligrams, milligramme, milligrammes, miligram, miligrams, miligramme, miligrammes
heard-measure-gram = gram, grams, gramme, grammes
heard-measure-kilogram = kilo, kilos, kilogram, kilograms, kilogramme, kilogrammes, kgs?
heard-measure-tonne = tonne, tonnes
heard-measure-millilitre =
    millilitre, millilitres, milliliter, milliliters, mililitre, mililitres, mililiter, mililiters, mls?, cc?
heard-measure-centilitre = centilitre, centilitres, centiliter, centiliters
heard-measure-litre = litre, litres, liter, liters
heard-measure-ounce = ounce, ounces
heard-measure-pound-weight = lbs
heard-measure-pint = pint, pints, pt
heard-measure-gallon = gallon, gallons
heard-measure-second = sec, secs, second, seconds, s?
heard-measure-minute = min, mins, minute, minutes
heard-measure-hour = h, hr, hrs, hour, hours
heard-measure-day = day, days
heard-measure-week = week, weeks
heard-measure-penny = pence, pences, penny?, pennies?
heard-measure-pound = quid, quids, pound?, pounds?, gbp?
heard-measure-cent = ct, cts, cent, cents, ¢?
heard-measure-dollar = dollar, dollars, dolars, bucks?, usd?
heard-measure-euro = euro, euros, eur?
heard-measure-percent = percent, percents, pc?, pct?
heard-measure-month = month, months
heard-measure-year = year, years, yrs?
heard-measure-decade = decade, decades
heard-measure-century = century
heard-measure-degree = degree, degrees, °c?, °f?, deg?
heard-measure-metres-a-second = metrespersecond?, meterspersecond?
heard-measure-kilometres-an-hour =
    km/hr?, kmh?, kph?, kmph?, kmperhour?, kmanhour?, kilometresperhour?, kilometersperhour?, kilometresanhour?
heard-measure-miles-an-hour = milesperhour?, milesanhour?, miles/hour?

# Beside a length: "square metres", "cm cubed".
heard-measure-square = square, squared, sq
heard-measure-cubic = cubic, cubed, cube
heard-measure-fluid-ounce = fluid ounce, fluid ounces, floz
heard-measure-cup = cup
heard-measure-quart = quart, quarts
heard-measure-fortnight = fortnight
heard-measure-millennium = millennium, millennia
