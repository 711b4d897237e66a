heard-language-lesson =
    en anglais, en espagnol, en allemand, mon anglais, devoir d'anglais, devoirs d'anglais, traduis
heard-introduction = je m'appelle, s'appelle, je me présente
