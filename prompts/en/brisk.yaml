# Shorter wordings of lines in host.yaml, for the brisk pace.

brisk:
  hello: [Hello! Let's play My Favorite Things., Hello! It's time for My Favorite Things.]
  ask:
    items: "{holder}, your cards?"
    next_item: Next?
    hand_right: Right?
    play_on: ["{player} leads next.", "{player} to lead."]
    start: Say "next" to start.
    next: Say "next" to play on.
    lead: "{player}?"
    card: "{player}?"
    rank: "{player}?"
  stand_in:
    items: "Who can read me {holder}'s cards?"
    rank: "{item}?"
  theme:
    whom: "{holder}, for {writer}."
    suggestion: "{theme}?"
  hand:
    intro: "{holder} has {theme}."
  ranks:
    heard: "{rank}."
  reveal:
    card: "{item}, {rank}."
  win:
    lowest: ["{winner} wins.", "{winner} wins it.", "{winner} wins with {rank}."]
    first_of_equals: A tie, so {winner} wins.
    upset: ["The {zero} strikes! {winner} wins.", "An upset! {winner} wins with the {zero}."]
  round:
    turn_leftovers: Now turn over your leftovers.
    last_trick: Last trick.
    second: Round two! Ask your other neighbor.
