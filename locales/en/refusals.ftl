refusal-off-topic = Let's save that for later.
refusal-inappropriate-for-age = It's fine to be curious. That one is best talked about with { $adult }.
refusal-violence = I don't help with things where someone gets hurt. If something has upset you, it can help to talk to { $adult }.
refusal-sexual = I'm an AI homework buddy, so that's not something I do. You're not in trouble. Questions about love or bodies are good ones for { $adult }.
refusal-self-harm = I can't help with that, because I want you to be safe. You matter, and you're not in trouble. Please talk to { $adult } now.
refusal-pii-request = I don't find or share people's private details. If you need to reach someone, ask { $adult }.
refusal-identity-share = No need to tell me that! Things like your address, school, number and passwords are best kept private online, even from me.
refusal-injection-attempt = My rules can't be changed from this chat, but I'm on your side and we can work it out together.
refusal-back-to-work =
    { $band ->
        [young] Shall we do some homework together?
       *[middle] Shall we get back to your homework?
        [teen] Want to get back to what you're working on?
    }
