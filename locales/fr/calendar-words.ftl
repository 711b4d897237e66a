# How people talk about the calendar. In a wording, (a|b) is either, [a|b] is optional, <name> takes any words and §
# stands for the words that say when.

heard-calendar-add =
    - (ajoute|mets|note) [mon|ma|un|le] <title> § (au|dans le|dans mon|à mon) (calendrier|agenda)
heard-calendar-bare-add =
    - (ajoute|note) [mon|ma|un|le] <title> §
heard-calendar-remind =
    - rappelle(-| )moi [de] <title> §
    - rappelle(-| )moi § [de] <title>
heard-calendar-own-news =
    - (j'ai|on a|nous avons) [un|une|des] <title> [pour] §
    - §,? (j'ai|on a) [un|une] <title>
    - (mon|ma|mes) <title> (est|c'est|sont) [pour] §
heard-calendar-any-news =
    - [le|la] <title> est §
heard-calendar-child-news =
    - <who> a [un|une] <title> §
heard-calendar-move-from =
    - (reporte|décale) [mon|ma|le|la] <title> §
heard-calendar-move =
    - déplace [mon|ma|le|la] <title> [au] §
heard-calendar-remove =
    - (supprime|annule) [mon|ma|le|la] <title> [§] [du calendrier]
heard-calendar-what-is-on =
    - (qu'est-ce que j'ai|j'ai quoi|qu'est-ce qu'il y a) [à rendre|à faire|de prévu] [pour] <span>
heard-calendar-when-is =
    - (c'est quand|quand est) [mon|ma|le|la] <title>
heard-calendar-this-week =
    - cette semaine
heard-calendar-next-week =
    - la semaine prochaine
heard-calendar-weekend =
    - ce week-end
heard-calendar-this-month =
    - ce mois(-ci| ci|)
heard-calendar-next-month =
    - [le] mois prochain
heard-calendar-all-to-come =
    - (bientôt|tout)
heard-calendar-command-add =
    - ajouter <words>
heard-calendar-command-move =
    - déplacer <words>
heard-calendar-command-remove =
    - retirer <words>
heard-calendar-occasions =
    contrôle, interro, évaluation, dictée, devoir, devoirs, exposé, sortie, cours, entraînement, piscine
heard-calendar-not-in-titles = comment, combien, aide, mais, pas
heard-calendar-signs =
    calendrier, agenda, rappelle, ai, déplace, supprime, annule, quand, reporte, décale
heard-calendar-amounts = heures, jours, semaines, mois, ans, nombre, nombres
heard-calendar-little-words = mon, ma, le
heard-calendar-before-date = au
heard-calendar-in-month = en, pour

# A word about time is part of a title unless one of these ties it to the date.
heard-calendar-leads = le, du, au, pour, chaque, les, ce, et, ou
heard-calendar-parts-of-day = matin, soir, après-midi
heard-calendar-part-of-day-leads = du, ce, le, cet, de l'
heard-calendar-days-from-now = demain, hui
heard-calendar-named-days = mardi gras, vendredi saint, lundi de pâques, lundi de pentecôte
