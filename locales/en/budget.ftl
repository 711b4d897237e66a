budget-command = See what models have cost, or set a cap
budget-usage = [month|hour|session] [DOLLARS]
budget-dollars = ${ $amount }
budget-under = under { $amount }
budget-heading = Your family's budget
budget-changed = Done. Here is your budget now.
budget-figures =
    This month: { $month } of { $monthCap }, starting again on { $renews }.
    Last hour: { $hour } of { $hourCap }.
    Each session: up to { $sessionCap }.
budget-rule = At 80% of a cap I move to the cheapest model. At the cap I stop spending, and still help with sums and equations.
budget-no-model = No model is set up, so nothing is being spent.
budget-how-to-set = To change a cap, send /budget 30 for the month, /budget hour 10 or /budget session 2.
budget-by-skill = This month, by skill
budget-in-dollars = Models are priced in US dollars, so please give the cap in dollars.
budget-one-amount = I need one amount in dollars, such as 12 or 12.50. { budget-how-to-set }
budget-at-most-month = The monthly cap can be { $most } at most.
budget-at-most-hour = The hourly cap can be { $most } at most.
budget-at-most-session = The session cap can be { $most } at most.
heard-budget-month = month, monthly
heard-budget-hour = hour, hourly
heard-budget-session = session
heard-budget-filler = set, to, cap, the, a, an, per, each, usd, dollar, dollars

## Notices

budget-cap-month = this month's budget
budget-cap-hour = the budget for one hour
budget-cap-session = the budget for one session
budget-still-helping = I can still help with sums and equations, and worry alerts still work.
budget-doctor = Whoever runs Hintling can check with: hintling doctor
budget-cap_near = Your family has used 80% of { $cap } ({ $limit }), so I'm using the cheapest model I have. See or change it with /budget.
budget-cap_reached = Your family has reached { $cap } ({ $limit }), so I've stopped using paid models. { budget-still-helping } Raise it with /budget.
budget-period-day = the day
budget-period-month = the month
budget-skill-spent = The { $skill } skill has used its budget for { $period } ({ $limit }), so it's using the cheapest model I have. Your caps still hold: see /budget.
budget-provider-anthropic = Anthropic
budget-provider-openai = Your model server
budget-provider-transcription = Your transcription server
budget-trouble-key = { $provider } is not accepting the key.
budget-trouble-spend_limit = { $provider } says that the account has reached its own spending limit.
budget-trouble-model = { $provider } does not know the model that I was told to use.
budget-account = { $trouble } { budget-still-helping } { budget-doctor }
budget-faults = The model that checks my replies keeps giving answers I can't use, so I'm holding back anything unchecked and my help is simpler than usual. Nobody did anything wrong. { budget-doctor }
