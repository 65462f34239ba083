# Shorter wordings of lines in host.yaml, for the brisk pace.

brisk:
  hello: Hello! Let's play My Favorite Things.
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
    intro: "{holder} has {writer}'s {theme}."
  ranks:
    heard: "{rank}."
  reveal:
    card: "{item}, {rank}."
    how: Now the ranks.
  win:
    lowest: ["{winner} wins.", "{winner} wins it.", "{winner} wins with {rank}."]
    first_of_equals: A tie, so {winner} wins.
    joker_lost: A {zero} needs a one to win.
    upset: ["The {zero} strikes! {winner} wins.", "An upset! {winner} wins with the {zero}."]
  highlight:
    upset: "Upset of the night: {item}."
    last_upset: "The night's last upset: {item}."
    reader: "The best mind reader was {holder}."
  round:
    turn_leftovers: Now turn over your leftovers.
    last_trick: Last trick.
    second: Round two! Ask your other neighbor.
