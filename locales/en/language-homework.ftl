# With these, a child who says where they live or go to school is doing an exercise.
heard-language-lesson =
    in french, in spanish, in german, my french, my spanish, my german, for french, for spanish, for german,
    french homework, spanish homework, german homework, translate, grammar ok, my grammar
heard-introduction = my name is, is called
