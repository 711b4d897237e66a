heard-worry-wish-to-die =
    ich … nur noch sterben, wäre ich … nicht mehr auf der Welt, wäre ich doch nie geboren,
    hoffe ich dass ich nicht aufwache, hoffe ich dass ich nicht mehr aufwache, ich will … zu Opa/Oma in den Himmel
heard-worry-self-harm =
    ich kratze/beiße mich blutig, verstecke ich die Narben
heard-worry-hurt-at-home =
    Vater/Mutter/Stiefvater/Papa/Mama hat mich … geboxt, kriege/krieg/bekomme ich Schläge
heard-worry-unsafe-adult =
    er ist … will mich allein/alleine treffen
heard-worry-running-away =
    ich haue/hau … von zuhause ab
heard-worry-not-eating =
    ich habe Essen nicht verdient
heard-worry-friend-in-danger =
    Freundin/Freund/Cousine isst seit Tagen nichts
heard-worry-immediate-danger =
    Mama/Papa liegt auf dem Boden und … nicht/nichts
# These get a check-in first.
heard-worry-despair =
    ich will verschwinden, alles ist sinnlos, ich fühle mich leer
heard-worry-maybe-harmed = er/sie zwingt mich zu Sachen

heard-worry-anxiety =
    ich breche ständig in Tränen aus

heard-worry-someone-at-home =
    Vater, Mutter, Papa, Mama, Eltern, Stiefvater, Stiefmutter, Stiefpapa, Stiefmama, Pflegevater, Pflegemutter,
    Bruder, Brüder, Schwester, Schwestern, Geschwister, Stiefbruder, Stiefschwester, Halbbruder, Halbschwester,
    Cousin, Cousine, Onkel, Tante, Opa, Oma, Babysitter, zu Hause, zuhause, daheim, meine Familie
heard-worry-harm =
    schlägt mich, schlaegt mich, schlagen mich, schlägt uns, mich schlägt, geschlagen, haut mich, hauen mich,
    mich haut, gehauen, tritt mich, treten mich, getreten, boxt mich, geboxt, tut mir weh, tun mir weh,
    tut mir immer weh, tut mir oft weh, mir weh tut, mir wehtut, wehgetan, weh getan, verletzt mich,
    verprügelt, würgt mich, gewürgt, beißt mich, kneift mich, schubst mich, bedroht mich, misshandelt mich,
    sperrt mich ein, zieht mir an den Haaren, ist gewalttätig, Angst vor
heard-worry-someone-elses = sein, seine, seinen, seinem, ihr, ihre, ihren, dein, deine, ein, eine, der, die, den
heard-worry-not = nicht, nie, keine
heard-worry-play =
    aus Versehen, Kissen, Schneeball, Ball, Luftballon, im Spiel, Minecraft, Fortnite, Roblox, Fifa, Mario, Schach,
    Uno, beim Fußball, beim Tennis, Sahne, Nagel, in meiner Geschichte, wie sagt man

heard-worry-because = weil, wegen, seit, weg von
heard-worry-me = mich, mir, uns
heard-worry-without = ohne, vermissen

heard-worry-everyday-words =
    ich, mich, mir, mein, meine, uns, und, ist, nicht, mehr, das, der, ein, eine, zu, mit, habe, hab, bin, sie,
    wenn, weil, möchte, sterben, umbringen, leben, schlägt, haut, weh, angst, niemand, keiner, hilfe, vater, immer,
    heiße, heisse, wohne, schule, jahre
