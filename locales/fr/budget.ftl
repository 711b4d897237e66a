budget-command = Voir le coût des modèles ou fixer un plafond
budget-usage = [mois|heure|séance] [DOLLARS]
budget-dollars = { $amount } $
budget-under = moins de { $amount }
budget-heading = Le budget de votre famille
budget-changed = C'est fait. Voici votre budget.
budget-figures =
    Ce mois-ci : { $month } sur { $monthCap }, remis à zéro le { $renews }.
    Dernière heure : { $hour } sur { $hourCap }.
    Par séance : jusqu'à { $sessionCap }.
budget-rule = À 80 % d'un plafond, je passe au modèle le moins cher. Au plafond, je ne dépense plus et j'aide encore pour les calculs et les équations.
budget-no-model = Aucun modèle n'est configuré, donc rien n'est dépensé.
budget-how-to-set = Pour changer un plafond, envoyez /budget 30 pour le mois, /budget heure 10 ou /budget séance 2.
budget-by-skill = Ce mois-ci, par fonction
budget-in-dollars = Les modèles sont facturés en dollars américains : indiquez le plafond en dollars.
budget-one-amount = Il me faut un seul montant en dollars, comme 12 ou 12,50. { budget-how-to-set }
budget-at-most-month = Le plafond mensuel est de { $most } au plus.
budget-at-most-hour = Le plafond horaire est de { $most } au plus.
budget-at-most-session = Le plafond par séance est de { $most } au plus.
heard-budget-month = mois, mensuel
heard-budget-hour = heure, horaire
heard-budget-session = séance, seance
heard-budget-filler = par, plafond

## Notices

budget-cap-month = budget du mois
budget-cap-hour = budget d'une heure
budget-cap-session = budget d'une séance
budget-still-helping = J'aide encore pour les calculs et les équations, et les alertes fonctionnent toujours.
budget-doctor = La personne qui gère Hintling peut vérifier avec : hintling doctor
budget-cap_near = Votre famille a utilisé 80 % du { $cap } ({ $limit }) : j'utilise donc le modèle le moins cher. Pour le voir ou le changer : /budget.
budget-cap_reached = Votre famille a atteint le { $cap } ({ $limit }) : je n'utilise plus de modèle payant. { budget-still-helping } Relevez-le avec /budget.
budget-period-day = du jour
budget-period-month = du mois
budget-skill-spent = La fonction { $skill } a épuisé son budget { $period } ({ $limit }) et utilise le modèle le moins cher. Vos plafonds tiennent toujours : voir /budget.
budget-provider-anthropic = Anthropic
budget-provider-openai = Votre serveur de modèles
budget-provider-transcription = Votre serveur de transcription
budget-trouble-key = { $provider } n'accepte pas la clé.
budget-trouble-spend_limit = { $provider } indique que le compte a atteint sa propre limite de dépenses.
budget-trouble-model = { $provider } ne connaît pas le modèle qu'on m'a indiqué.
budget-account = { $trouble } { budget-still-helping } { budget-doctor }
budget-faults = Le modèle qui relit mes réponses donne des résultats inutilisables : je retiens ce qui n'est pas relu et mon aide est plus simple. Personne n'a rien fait de mal. { budget-doctor }
