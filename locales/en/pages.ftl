too-heavy = That's too much for me to work through. Can you send a smaller piece?
