## Written methods

heard-way-columns =
    column, columns, colum, collum, borrow, borrowing, borow, borrowed, exchange, exchanging, regroup, regrouping,
    carry the, carrying, carry over, to carry, i carry, carried, long multiplication, short multiplication
heard-way-count-up =
    count up, counting up, count on, counting on, counted up, counted on, add up to, to get to, number line
heard-way-grid = grid, box method, area model, boxes
heard-way-bus-stop = bus stop, busstop, short division, long division
columns-first = Start with the right-hand column.
columns-next = Now the next column.
columns-carried = Remember what you carry.
columns-exchange = The top digit is too small, so exchange from the column on its left.
columns-exchange-further = The top digit is too small and the next column has nothing to give, so exchange from further left and pass it along.
columns-lent = Remember that the exchange changed its top digit.
columns-only-this = Look only at this column for now. Use your fingers or a number line if you like.
columns-read-off = Now read your answer along the bottom. What is it?
columns-line-up = Write the numbers under each other, with the right-hand digits in line.
columns-rule-carry = Work column by column from the right, and carry whatever doesn't fit into the next.
columns-rule-exchange = Take the bottom digit from the top in each column, from the right. If the top is too small, exchange from its left.
bus-stop-first = Start from the left.
bus-stop-next = Put any remainder in front of the next digit.
bus-stop-fit = You have { $held }. How many whole groups of { $b } is that?
bus-stop-read-off = Now read off the digits you wrote down, and see to anything left over. What do you get?
bus-stop-rule = Divide a digit at a time from the left, and pass each remainder on to the next digit.
subtracting-how-far = How far is it from { $from } up to { $to }?
subtracting-add-jumps = Now add your jumps together. What do you get?
subtracting-rule-count-up = Count up from the smaller number to the bigger in easy jumps, then add the jumps.
multiplying-grid-opening = Split the numbers by place value, with a box for each pair of parts.
multiplying-add-boxes = Now add up all the boxes. What do you get?
decimals-pad = Let's line up the decimal points. How can you write { $value } so that both numbers have as many decimal places?
decimals-pad-hint = Zeros at the end, after the point, don't change what a number is worth.
decimals-point-in-line = Now read off your answer, with its point in line with the others. What is it?
columns-passed-along = This column was empty, so it got ten from its left and passed one along, which leaves nine.
heard-only-once = once
heard-just-twice = twice
columns-write-and-carry = Write the { $digit }, and carry the { $carry } to the next column.
bus-stop-carried = The { $carried } left over goes in front of the next digit, { $digit }, to make { $held }.
columns-gave-and-got = The { $digit } gets ten from its left and gives one to its right, which leaves { $top }.
columns-gave-one = The { $digit } gave one to the column on its right, which leaves { $top }.
columns-got-ten = The { $digit } is too small, so it gets ten from the column on its left, which makes { $top }.
