too-heavy = Das ist zu viel für mich. Schickst du mir einen kleineren Teil?
