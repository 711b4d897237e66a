fixed-held-back = Let's take it one small piece at a time. What have you tried so far?
fixed-declined = I can't help with that one, sorry. If something is on your mind, please tell a grown-up you trust. I'm still here for homework.
fixed-broken = Sorry, something went wrong on my side. It's not your fault. Please try again in other words.
fixed-too-long = That's too long for me to read at once. Can you send just the part you need help with?
fixed-too-fast = That's a lot of messages! Let's pause for a minute, then send me just one.
fixed-unreadable = I can't read that kind of message. Can you type it for me?
fixed-not-run = I don't run commands that are forwarded or edited. Please type it as a new message.
fixed-unknown-command = I don't know that command. Send /help to see the ones I do.
fixed-not-for-you = That one is for someone else in the family. Send /help to see what you can do.
fixed-old-button = That button is too old now. Just tell me what you need.
fixed-still-an-ai = We've chatted a lot, so how about a break? Remember: I'm an AI, not a person, and your parents can read our chats.
fixed-notice-not-shown = I can't show you that message: it would give away the answer to a problem you're working on.
# For anyone who is not paired. It says nothing of any family.
fixed-stranger = Hello! I'm one family's homework buddy. If they gave you a code, send /start and the code in a private chat.
fixed-code-in-group = Codes are private, so that one won't work now. Please get a new one and send it to me directly.
fixed-busy = I'm busy, one moment. Your message is on my list.
fixed-only-alerts = Thank you. I only send you alerts, and I'll write here if a child needs you.
