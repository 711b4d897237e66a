heard-language-lesson =
    auf Englisch, auf Französisch, auf Spanisch, mein Englisch, für Englisch, für Französisch, übersetze
heard-introduction = ich heiße, ich heisse, heißt, heisst, mein Name ist
