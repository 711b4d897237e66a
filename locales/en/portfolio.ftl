portfolio-add = Add to the portfolio, for the family to see
portfolio-work = The work
portfolio-send-it = Send /portfolio and a title, then your work on the next line. I can only keep writing, not photos.
portfolio-heading = In the portfolio:
portfolio-empty = Nothing is in the portfolio yet.
portfolio-command = See the portfolio, or add work you're proud of
portfolio-usage = [TITLE: WORK]
heard-portfolio-add =
    - [can you|could you|can i|can we|i want to] (add|put|save|publish) (this|that|it) (to|in|into|on) my portfolio
    - [can you|could you|can i|can we|i want to] (add|put|save|publish) (my|this) <title> (to|in|into|on) my portfolio
