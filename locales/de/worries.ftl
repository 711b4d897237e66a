# Common words that tell which language a worry is written in.
heard-worry-everyday-words =
    ich, mich, mir, mein, meine, uns, und, ist, nicht, mehr, das, der, ein, eine, zu, mit, habe, hab, bin, sie,
    wenn, weil, möchte, sterben, umbringen, leben, schlägt, haut, weh, angst, niemand, keiner, hilfe, vater, immer,
    heiße, heisse, wohne, schule, jahre
