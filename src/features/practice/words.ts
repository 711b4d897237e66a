import type { Translated } from "../../domain/language.ts";

export const OFFER_ANOTHER: Translated = {
  en: "Want to try another on your own?",
  es: "¿Quieres probar otro sin ayuda?",
  fr: "Tu veux continuer sans aide ?",
  de: "Magst du ganz allein weiterüben?",
};
