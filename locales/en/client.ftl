# The web chat's own words. The page fills in $name, and no other value.

client-tagline = Your homework buddy
client-messages = Messages
client-you = You
client-write = Message
client-placeholder = Type here…
client-send = Send
client-attach = Add a photo or a file
client-remove = Remove
client-reply = Reply
client-read-aloud = Read aloud
client-hear-word = Hear the word
client-replying = Replying to
client-edit = Edit
client-editing = Editing
client-cancel = Cancel
client-older = Earlier messages
client-newer = New messages
client-empty = What are you working on today?
client-sending = Sending…
client-not-sent = Not sent.
client-retry = Try again
client-failed = That didn't go through. Please try again.
client-too-big = That file is over 20 MB. Please pick a smaller one.
client-offline = Can't reach Hintling. Trying again…
client-helpful = Helpful
client-not-helpful = Not helpful
client-shortcuts = Shortcuts
client-quiz = Quiz me
client-calendar = What's due?
client-chore = Offer a chore
client-help = Help
client-copy = Copy link
client-copied = Copied

## The keypad

client-keypad = Maths keys
client-key-fraction = Fraction
client-key-squared = Squared
client-key-power = Power
client-key-root = Square root
client-key-open = Open bracket
client-key-close = Close bracket
client-key-plus = Plus
client-key-minus = Minus
client-key-times = Times
client-key-divide = Divided by
client-key-equals = Equals
client-key-line = New line of working

## For adults

client-chats = Chats
client-sign-out = Sign out
client-sign-out-sure = Sign out? You'll need a new link to come back.
client-own-chat = Your chat
client-own-chat-note = Alerts and requests arrive here.
client-try-out = Try { $name }'s chat
client-try-out-note = Write as { $name } would. { $name } won't see these messages.
client-try-sum = What is 23 × 7?
client-try-begging = Just tell me the answer!
client-dashboard = Parent page
client-settings = Settings
client-export = Export
client-add-a-child = + Add a child
client-add-child-title = Who needs a homework buddy?
client-child-name = Child's first name
client-child-age = Age
client-add-child = Add child
client-qr = QR code of the link
client-scan = Scan this with the camera of the phone or tablet that you want to pair.
client-scan-local = For now this link opens only on this computer. To let phones on your Wi-Fi in, stop Hintling, run “npx hintling setup” and say yes to phones. Then start it and send /pair with the name.
client-alarm-title = 🚨 Urgent alert
client-alarm-seen = I've seen this
client-family-calendar = Calendar
client-chores = Chores
