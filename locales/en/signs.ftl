# The signs of maths in words, as people type them.

heard-sign-plus = plus, add, added to
heard-sign-minus = minus, take away, takeaway, take, subtract, negative, neg
heard-sign-times = times, times by, timesed by, multiplied by, multiply, multiply by, lots of, groups of
heard-sign-divide = divided by, is divided by, divide by, divide, divided, devided by, div, shared by, shared between
heard-sign-over = over
heard-sign-power = to the power of, to the power, to power of, to power
heard-sign-squared = squared
heard-sign-cubed = cubed
heard-sign-square-root = square root of, square root, root of, root, sqrt, sqrt of
heard-sign-cube-root = cube root of, cube root, cubed root of
heard-sign-percent = percent, per cent
heard-sign-of = of

# In a reply, fewer words are surely signs: "I take 7" is no sum.
heard-reply-plus = plus, add, added to
heard-reply-minus = minus, take away, subtract
heard-reply-times = times, multiplied by, times by, lots of, groups of
heard-reply-divide = divided by, divide by, shared by
heard-reply-power = to the power of, to the power
heard-reply-square-root = sqrt, root, square root of, the square root of, root of
heard-reply-cube-root = cube root of, the cube root of
heard-reply-fraction-bar = over, out of
heard-reply-negative = minus, negative, neg
heard-reply-below-zero = below zero, below 0, below freezing
heard-reply-point = point, dot
