# Common words that tell which language a worry is written in.
heard-worry-everyday-words =
    i, im, ive, my, myself, the, to, and, is, it, of, you, he, she, they, we, not, dont, cant, want, wanna, have,
    with, at, for, that, this, dad, mum, mom, help, hits, hurts, kill, dead, scared, feel, nobody, anymore, friend
