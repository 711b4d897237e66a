## The way in

web-hello = Hi, I'm Hintling
web-hello-name = Hi, { $name }!
web-about-child = I'm Hintling, your homework buddy.
web-about-parent = I help children with homework the way a good tutor does: with hints, not answers. You're joining as a parent.
web-about-adult = I'm a homework buddy. You're joining as the family's trusted adult: I'll write if a child needs your help.
web-start = Let's go
web-needs-script = The chat needs JavaScript. Please switch it on and load this page again.
web-ask-for-code = I'm a homework buddy. To come in, open the link that a parent gave you, or type your code.
web-your-code = Your code
web-no-code = Please type the code that a parent gave you.
web-come-in = Come in
web-back-to-chat = Back to my chat
web-your-name = Your first name
web-no-name = Please tell me your first name.
web-displaces = Going on signs { $names } out of this browser. To stay signed in, open this link on another device.
web-displaces-parent = Going on signs { $names } out of this browser: no alerts and no parent page here. To stay signed in, open this link on another device.
web-stay-signed-in = Stay signed in as { $names }

## In the chat

web-sealed-elsewhere = This message held a private link, so it only opens where it first arrived.
web-too-many-uploads = That's a lot of files! Please try again in an hour.
web-file-too-big = That file is over { $megabytes } MB. Please send a smaller one.
web-too-big = That is too big to send. Please send a smaller piece.
web-file-gone = That file is no longer here. Please send it again.
web-file-expired = That file has expired: files are kept for a day. Ask me for it again.
web-locked-out = A parent who has lost their only device can run hintling pair on the computer that runs Hintling.
