## What a child is told about a request

action-news-waiting = I've asked your parents. I'll tell you what they say.
action-news-still-waiting = I've already asked your parents. I'll tell you as soon as they answer.
action-news-approved = It's a yes!
action-news-arranged = News from your parents:
action-news-declined = It's a no this time. You could ask them about it.
action-news-lapsed = Nobody answered this in time. You can ask again.
action-news-undone = A parent has undone this:
action-question-closed = That question is closed now. Ask me again if you need to.
action-too-many = Your parents have lots of your requests to answer already. Let's wait for those first.
action-not-now = That would go to your parents, so I haven't sent it. If you still want to, ask me again in half an hour.

## A request, as a parent sees it

action-a-parent = a parent
action-someone = A parent
action-asks = { $asker } asks
action-asked = { $asker } asked
action-for-child = { $request }, for { $name }
action-for-family = { $request }, for the whole family
action-in-try-out = { $request } (in a try-out)
action-standing-waiting = Nothing happens until a parent approves it.
action-standing-approved = Approved by { $parent }.
action-standing-declined = Declined by { $parent }.
action-standing-lapsed = This expired before anyone decided, so nothing was changed.
action-standing-undone = Undone by { $parent }.
action-approve = Approve
action-approved = ✓ Approved
action-decline = Decline
action-undo = Undo
action-already-settled = That was already settled. { $standing }
action-already-asked = That has been asked already. { $standing }
action-check-preview = Check the preview I've sent you, then press Approve.
action-parents-only = Only a parent can decide that.
action-not-found = I can't find that request in your family.
action-cannot-undo = I can't undo that. { $obstacle }
action-cannot-undo-last = I can't undo the last approval. { $obstacle }
action-previous-above = The approval before it is above, with its own Undo.
action-nothing-to-undo = There's nothing to undo.
action-undo-command = Undo the last thing that was approved
action-decided-by-code = Code read this as a request that needs a parent's approval.

## Unlocking and closing a problem

action-unlock = Explain this one problem, with its answer
action-unlock-show = Show me
action-unlock-not-open = That problem isn't open now. Send me the one you're working on.
action-unlock-already = A parent has already said yes. Ask me to explain it!
action-unlock-seen = They have already seen the explanation.
action-problem-finished = That problem has been finished since.
action-close = Put this problem away as finished
action-close-too-old = That problem is over two weeks old, so it would have closed by itself.

## Words around a request

heard-request-openers = hi, hey, hello, ok, okay, oh, also, and, btw, hintling, please, pls
heard-request-closers = please, pls, plz, thanks, thank you, btw
heard-for-child = for
