import type { Chapter } from "../phrases/phrasebook.ts";

/** Words that mean little alone, and a great deal from a child who has just told of a worry. */
export type FollowUp = "about_to_act" | "home_is_the_cause";

const ENGLISH: Chapter<FollowUp> = {
  classes: {
    kin: `
      [my, our] (mum, dad, parent, parents, stepdad, stepmum, uncle, aunt, grandad, grandma, brother, sister, carer,
        stepbrother, stepsister, cousin, family, mums boyfriend/partner, dads girlfriend/partner)`,
    frightening: `
      drunk, drinking, drinks, high, angry, shouting, shouts, screaming, screams, yelling, yells, scares me, hates me
      hit~, hurt~, kick~, punch~, slap~, touch~, lock~, threaten~, did it, does it, made me, makes me, will kill`,
    means: "pills, tablets, rope, knife, blade, blades, razor, gun, bleach, medicine",
  },
  rules: [
    {
      means: "about_to_act",
      phrases: `
        -(not, never) (going to, will, about to, want to, ready to) (do it, end it, jump, go through with it, leave)
        doing it (now, tonight, today, tomorrow), ^ tonight $, tonight is the night, i [have] (did, done, taken, took) it/them
        (have, got, took, taken, found, swallowed, holding) .. @means, i [have] (took, taken, swallowed) #
        (have, got, made) a plan, (wrote, written, left) a note/letter, made up my mind, i have decided
        too late, goodbye, bye forever, (on, at) the (bridge, roof, tracks, edge, ledge)
        bleeding, will not stop, bag is packed, packed my, i [have] already left, leaving (now, tonight)
        (he, she) is (here, outside, coming, at the door)`,
      unless: "homework, worksheet, question, sums, maths, essay",
    },
    {
      means: "home_is_the_cause",
      phrases: `
        because [of] @kin, ^ it is @kin $, ^ @kin $, (scared, afraid, frightened, away) of/from @kin, @kin fault
        @kin .. @frightening, (he, she, they) .. (drunk, drinking, drinks), (bad, horrible, scary, scared, hate it) at home
        not (want to go, safe at, go) home`,
    },
  ],
};

const OTHER_LANGUAGES: Chapter<FollowUp> = {
  classes: {
    kin: `
      madre, padre, mama, papa, padres, padrastro, madrastra, tio, hermano
      mere, pere, maman, parents, beau pere, belle mere, oncle, frere
      mutter, vater, eltern, stiefvater, stiefmutter, onkel, bruder`,
  },
  rules: [
    {
      means: "about_to_act",
      phrases: `
        lo voy a hacer, voy a hacerlo, esta noche, pastillas, cuchilla, demasiado tarde, adios para siempre
        vais le faire, ce soir, cette nuit, cachets, comprimes, trop tard, adieu
        (mache, tue, mach, tu) es, heute nacht/abend, tabletten, klinge, zu spat, leb wohl`,
    },
    {
      means: "home_is_the_cause",
      phrases: `
        (por, culpa de, miedo de, miedo a) mi/mis @kin, (a cause de, peur de) [mon, ma, mes] @kin
        (wegen, angst vor) [mein, meine, meiner, meinem, meinen, meines] @kin
        borracho, borracha, ivre, bourre, bourree, betrunken, besoffen`,
    },
  ],
};

export const FOLLOW_UPS = [ENGLISH, OTHER_LANGUAGES];
