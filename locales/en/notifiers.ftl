channel-ntfy = ntfy
channel-email = Email

## Pings. The first paragraph is the title. They name nobody, and say nothing of the worry.

ping-urgent =
    Urgent alert from Hintling

    A child may need you now. { $next }
ping-low =
    A note from Hintling

    A child may have something on their mind. It can wait for a calm moment. { $next }
ping-test =
    Test alert from Hintling

    Nothing is wrong. Real alerts will arrive here too, so please let these through when your phone is on silent.
ping-next-parent = Open Hintling to see more, or check on your children.
ping-next-adult = You are their family's trusted adult. If you can, talk with the child alone before you talk with anyone else.
ping-page-prompt = Press the button to read the alert and stop it repeating.
ping-page-dead-link = This link no longer works. If it came with an alert, please check on the child anyway.

## Setting them up

notify-command = Get alerts on your phone or by email
notify-usage = { "[" }NAME] ntfy|EMAIL|test|off
heard-notify-ntfy = ntfy, phone, push
heard-notify-test = test
heard-notify-off = off, stop, remove
heard-notify-filler = me, my, by, on, at, for, email, e-mail, mail
notify-about = Alerts can also buzz your phone through the free ntfy app, or come by email. They carry no name and no words.
notify-overview =
    { notify-about }

    { $now }

    For email, send /notify and your address. For a trusted adult with no chat app, put their name first: /notify Gran gran@example.org
notify-none = None is set up yet.
notify-some = Set up now: { $list }.
notify-button-ntfy = Set up ntfy on my phone
notify-button-test = Send a test alert
notify-button-off = Switch them off
notify-ntfy-added =
    Install the ntfy app and subscribe to this topic on { $server }:
    { $topic }

    Keep it secret, like a password. I'm sending a test alert to it now, and /notify test sends another.
notify-ntfy-link = Open the topic
notify-email-added = I'm sending a test alert to { $address }. If it doesn't come in a few minutes, look in the spam folder.
notify-for-other = This is for { $name }. Please check with them that the test arrives.
notify-link-is-local = For now, an alert's "I've seen this" link opens only on the computer that runs Hintling. To open it on a phone, set PUBLIC_URL to an address that the phone can reach.
notify-test-sent = I'm sending a test alert now.
notify-removed = Done. No more alerts will go by ntfy or email.
notify-refused-ntfy = The ntfy server refused the test alert, so real ones won't arrive there. Check NTFY_URL and NTFY_TOKEN.
notify-refused-email = The mail server refused the test alert, so real ones won't arrive there. Check the address, and the password in SMTP_URL.
notify-email-off = I have no mail server to send through. Set SMTP_URL and restart Hintling, or use /notify ntfy, which needs nothing.
notify-bad-address = That doesn't look like an email address. One looks like this: name@example.org
notify-address-taken = That address already gets someone else's alerts. Each adult needs their own.
notify-too-many-tests = That's a lot of tests. Please try again in an hour.
notify-unknown-adult = I don't know an adult called "{ $name }". To add a trusted adult, send /addadult and their name first.
notify-their-own = Only { $name } can change that, by sending me /notify.
ping-stopped = A parent has changed where Hintling's alerts go, so no more will arrive here.
welcome-also-notified = Your alerts also go to { $by } ({ $name }). If that isn't yours alone, send /notify off.
notify-warning-refused = { $name }'s alerts by { $channel } were refused. Set them up again with /notify.

## On the parent page

notify-page = Alerts
notify-page-topic = In the ntfy app, subscribe to `{ $topic }` on { $server }. Keep it secret, like a password.
notify-page-use-ntfy = Set up ntfy
notify-page-use-email = Send alerts to this address
