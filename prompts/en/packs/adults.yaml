# Never offered unless asked for.
name: Adults
audience: adults
themes:
  - Fetishes
  - Turn-ons
  - Celebrity crushes
  - Places for a first kiss
  - Pickup lines
  - ask: Favorite cocktails
    examples: [Negroni, Mojito, Caipirinha, Daiquiri, Piña colada, Aperol spritz, Margarita]
  - Hangover cures
  - Swear words
  - Things to wear to bed
  - Ideas for a third date
  - Pet names for a lover
  - Safe words
  - ask: Favorite wines
    examples: [Rioja, Pinot noir, Sauvignon blanc, Prosecco, Riesling, Beaujolais, Chianti]
  - Fictional characters you would go home with
  - Guilty pleasures
  - Ways to end a bad date
  - Things you have done after one drink too many
  - Songs to set the mood
  - Red flags you would overlook
  - Places to get a secret tattoo
  - Parts of the body
  - Lies to put on a dating profile
