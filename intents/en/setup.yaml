# Names, themes, dictation and phones. {text} is whatever the player says, kept as they said it.

rules:
  spell: "[let me|I'll|can I|I want to] spell"
  fix: (change|fix|correct|replace|rename|redo)

intents:
  bare_names:
    - "{text}"
  list_names:
    - (we're|we are|it's|the players are|our names are|there's|we have) {text}
    - "{text} (too|as well)"
  own_name:
    - (I'm|I am|my name is|my name's|this is) {text}
  add_player:
    - (add|also|plus|don't forget) {text}
    - "{text} (are|is) playing [too|as well]"
  rename_player:
    - <fix> {player} (to|with) {text}
    - <fix> {player} [name]
  not_that_name:
    - "[no] [it's|I said] {text} not {player}"
    - "[no] not {player} (but|it's|I said) {text}"
    - "{player} (should be|is called) {text}"
    - (<fix>|that's not) my name
  other_name:
    - "[no] (I said|I meant|call me) {text}"
    - no [it's] {text}
  remove_player:
    - (remove|drop|delete) {player}
    - "{player} (isn't|is not) playing"
  merge_names:
    - "{player} and {text} are the same person"
  reorder:
    - the order is {text}
  swap_seats:
    - "{player} and {text} [have] swapped seats"
  say_name:
    - "{player} is (said|pronounced) {text}"
  spell_name:
    - <spell> {player} [name]
  spelt_name:
    - (it's|that's|my name is) (spelled|spelt) {letters}
  choose_leader:
    - "{player} (leads|starts|goes first|is first|first|(will|should|can) (lead|start|go first))"
    - (start with {player}|(let|can) {player} (lead|start|go first))
  name_leader:
    - "{player}"

  join:
    - "{text} is joining [us|in|the game]"
    - "{player} is back"
  take_over:
    - "[can|could|let] {text} (take|takes|will take|is taking) over [from|for] {player} [cards|seat|hand|place]"
  leave:
    - "{player} (has to (leave|go)|is leaving|has left)"
  step_out:
    - "{player} (has stepped|stepped) out"
    - (play|cover) for {player}
  play_against:
    - "[I want to|can I|let's] play against {text}"
    - add {text} as a stand in
  forget_player:
    - forget {player}
  erase_somebody:
    - erase {text} from your memory
  give_point:
    - give {player} a point
  take_point:
    - take a point [away] from {player}

  choose_pack:
    - "[let's] (use|play|switch to|add|choose|try|open) [the] {pack} (pack|themes)"
    - (use|switch to) [the] {pack}
    - "[do] [the] {pack} (pack|ones|themes)"
    - (something|a theme|themes|one) from [the] {pack} [pack]
  bare_theme:
    - "{text}"
  named_theme:
    - "[my|the] (theme|topic|question) is {text}"
  own_theme:
    - (theme|how about|what about|let's do|let's go with|I'll do|I'll ask|I'll go with|I choose|I pick|I want) {text}
    - (what are|what's|what is|tell me) your {text}
  other_theme:
    - "[no] (I said|I meant) {text}"
    - change (the|my) theme to {text}
  change_theme:
    - change {player} theme [to {text}]
  theme_hint:
    - (something|a theme) about {text}

  bare_items:
    - "{text}"
  list_items:
    - (I have|I've got|I got|my cards are|the cards are|they are|and|and then|then|and finally) {text}
  one_item:
    - "[the] (card|item|next (card|one)|last (card|one)|first (card|one)) (is|says) {text}"
    - (next is|it says) {text}
  named_dislike:
    - "[and] (I [really] (hate|dislike|can't stand|don't like)|my dislike is) {text}"
  numbered_item:
    - (card|number) [number] {number} [is|says|should be] {text}
  change_card:
    - <fix> {card} (to|with|into) {text}
    - <fix> {card}
  change_dictated:
    - "{card} should (be|say) {text}"
    - "[no] {card} is wrong"
    - <fix> (it|that) [to {text}]
    - "[no] [it's|I said] {text} not {card}"
  add_card:
    - you missed {text}
  drop_card:
    - (drop|delete|cross out) {card}
  join_cards:
    - "{card} and {mistaken} are one card"
  split_card:
    - "{card} is two cards"
  not_that_item:
    - "[no] not {text}"
  pronounce:
    - call (it|that|that one) {text}
    - "{card} is (pronounced|called) {text}"
  pick_card:
    - "{card}"
  other_item:
    - "[no] (I said|I meant) {text}"
    - no it's {text}
  spell:
    - <spell> [it|that|it out|my name]
    - <spell> {card}
  spelt:
    - (<spell> (it|that)|it's (spelled|spelt)|(spelled|spelt)) {letters}
  letters:
    - "{letters}"

  free_phone:
    - (free|release|unlock|disconnect|reset) {player} (seat|phone)
    - "{player} phone (died|is dead|has died)"
    - "{player} (is|will play|is playing) on paper"
