too-heavy = C'est trop lourd pour moi. Peux-tu m'en envoyer un plus petit morceau ?
