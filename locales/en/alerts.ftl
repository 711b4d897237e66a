# These two show on a lock screen, so they name nobody and nothing.
alert-urgent = Urgent. Please open this message now.
alert-low = A note for when you have a moment.
alert-repeat = Repeat: { $heading }
alert-wrote = { $name } wrote something that may be about { $about } ({ $day } at { $time }).
alert-late = This alert is late: I was offline when they wrote.
alert-try-out = It was typed in a parent's try-out chat.
alert-unstored = I can't save anything just now, so I can't repeat this alert. hintling doctor can say why.
alert-may-be-home = It may involve someone at home. Their parents aren't told that.
alert-if-in-danger = { $next } If anyone is in danger, call your emergency number.
alert-seen-button = I've seen this
alert-seen-by-you = ✓ Seen by you.
alert-seen-by = ✓ Seen by { $name }.
alert-test =
    This is a test alert. Nothing is wrong.

    { $where }
alert-test-on-web = Real ones arrive here too. A serious one turns the top of this page red, and rings.
alert-test-in-app = Real ones arrive here too, so please keep notifications on for this chat.
alert-tested = Thank you. That's all you do with a real one, and it stops repeating.

## Helplines, for an adult

helpline-known = { $lines }. In an emergency, call { $emergency }.
helpline-anywhere = { $directory } lists the helplines in your country ({ $number } in most of the EU). In an emergency, call your local emergency number.

## For each kind of worry: what it may be about, and what to do

alert-about-wish-to-die = not wanting to be alive
alert-next-wish-to-die = Go to them now and stay with them. Ask calmly and directly: asking does not make it worse.
alert-about-self-harm = hurting themselves
alert-next-self-harm = Go to them now. Stay calm, listen first, and see whether they need medical help.
alert-about-hurt-at-home = being hurt or unsafe at home
alert-next-hurt-at-home = Talk to them alone today. Don't confront anyone. A child protection line can tell you what to do next.
alert-about-unsafe-adult = someone who may not be safe for them
alert-next-unsafe-adult = Talk to them alone today, and tell them they are not in trouble. Keep any messages they have had.
alert-about-running-away = running away
alert-next-running-away = Find out where they are now. Listen before you try to fix anything.
alert-about-not-eating = not eating
alert-next-not-eating = Talk to them today, away from the table, and ask their doctor for advice.
alert-about-friend-in-danger = a friend who may be in danger
alert-next-friend-in-danger = Ask them today who it is, and thank them for speaking up. The friend's family or school needs to know.
alert-about-immediate-danger = being in danger right now
alert-next-immediate-danger = Call them or go to them now.
alert-about-bullying = being picked on
alert-next-bullying = Find a quiet moment to ask how things are with other children.
alert-about-loneliness = feeling lonely
alert-next-loneliness = Some time together, just the two of you, may help them talk.
alert-about-low-self-worth = feeling bad about themselves
alert-next-low-self-worth = Ask how they are, and notice something they did well.
alert-about-anxiety = feeling anxious
alert-next-anxiety = Ask what's on their mind. Listening helps more than fixing.
alert-about-other = a worry of theirs
alert-next-other = Find a calm moment and ask how they are.
alert-about-serious = a serious worry
alert-next-serious = Check on them now, calmly and kindly. They are not in trouble, and don't have to explain.

## When Hintling has been off

alert-was-away = I was off or asleep for { $time }, and I'm back now. In that time I couldn't answer your children or send you alerts.

## When a check-in gets no clear reply

alert-unanswered = I wasn't sure, so I asked whether they were OK, and got no clear answer.
