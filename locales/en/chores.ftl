chore-new = New chore
chore-finish = Mark as done
chore-with-reward = { $title } (reward: { $reward })
chore-i-did-it = I've done it
chore-done-since = The chore has been marked done since. Undo that first.
chore-gone = That chore is no longer on the list.
chore-which = Tell me the chore in a few words, like this: /chore wash the car for £3
chore-no-children = Add a child first: /addchild NAME AGE
chore-whose = Whose chore is it? You can also start with their name.
chore-to-do = Chores to do:
chore-none = No chores to do right now.
chore-done-lately = Done lately
chore-done-button = Done { $number }
chore-marked = Marked as done.
chore-command = Suggest a chore, with a reward if you like
chore-usage = TEXT
chore-list-command = See the chores, and mark one done
heard-chore-housework =
    wash, washing, clean, cleaning, tidy, tidying, hoover, hoovering, vacuum, vacuuming, mow, mowing, sweep, sweeping,
    mop, dust, iron, ironing, weed, rake, shovel, scrub, polish, unload, empty, emptying, feed, feeding, water, watering,
    walk, walking, babysit, babysitting, cook, cooking, fold, dishes, dishwasher, laundry, bins, bin, trash, rubbish,
    garbage, recycling, lawn, bed, table, shopping, groceries, chores, chore

# Words that turn an offer into a sum: "can I wash 4 cars for £3 each".
heard-chore-sum = how, what, which, each, per, total, altogether, times, divide
heard-chore-reward =
    pound, pounds, quid, pence, dollar, dollars, buck, bucks, cent, cents, euro, euros, rupees, money, allowance, screen,
    tv, xbox, playstation, gaming, extra, sweets, candy, treat, ice, chocolate, sticker, stickers, points, robux, pizza
heard-chore-for = i'll pay, i will pay, we'll pay, we will pay, in exchange for, in return for, to earn, for

# One wording a line: (a|b) is either, [a|b] is optional and <name> takes any words.
heard-chore-offer-for-reward =
    - (can|could|may) i (have|get|earn) <reward> (if i|for|when i) <title>
    - if i <title>,? (can|could|will|do) i (have|get|earn) <reward>
heard-chore-offer =
    - (can|could|may|shall) i [please] <task>
    - (i'll|i will|i can|i could|i want to|i wanna|i'd like to|i would like to|let me|how about i) <task>
    - ask (mum|mom|dad|my mum|my mom|my dad|my parents) if i (can|could) <task>
# Where the reward comes before the verb.
heard-chore-for-mid-sentence = {""}
