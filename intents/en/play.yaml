# Playing cards and saying ranks. A {card} may be a title, part of one, or a `card_number`.

rules:
  i_will: (I'll|I will|I'm going to|I'm gonna|I want to|I'd like to|I would like to|let's|let me|gonna)
  was: (was|is|were|are)
  it_was: (it's|it is|it was|that's|that is|that was|mine's|mine is|mine was|I have|I had|I got|I've got|we've got)
  a_rank: "[a|an|the|my|his|her|their|number|rank|a number] ({rank}|{loose_rank})"
  plain_rank: ([a] {rank}|the {joker:rank})
  i_said: "[no] (I said|I meant|make (it|that))"

# What a synthetic player tries, in turn, until the host understands.
ways_to_say:
  card: ["{it}", "I play {it}", "card {number}"]
  rank: ["{it}", "it was a {it}", "number {it}"]
  card_in_a_sentence:
    - Oh, go on then, {it}.
    - I suppose it had better be {it}.
    - Could I have {it}, please?
    - I think I'll risk {it} this time.
    - Let's put down {it}.
    - It has got to be {it}, surely.
  rank_in_a_sentence: ["Mine says {it}.", "Oh no, it's a {it}.", "It was only a {it}.", "Turns out it's a {it}."]
  next_in_a_sentence: ["Okay, let's move on.", "Right, on to the next one.", "I think we're ready for the next trick."]
  chat:
    - Why on earth would anybody like {it}?
    - My brother talks about {it} all the time.
    - I had two of those when I was little.
    - Honestly, {it} is so overrated.
    - Could somebody pass me the water?
    - I never would have guessed that about you.
  # What a table of beginners asks before each round's first card.
  question:
    - What is a trick?
    - Can I play any card?
  # Before playing a card, about another in the same hand.
  thinking_aloud: ["Hmm, {it} is tempting.", "Well, not {it}.", "I'll save {it} for later.", "Oh, this is hard."]
  # To the player whose card is due.
  egging_on: ["Come on, {player}, we haven't got all night.", "I dare you to play {it}.", "Be brave, {player}!", "You'll never beat me with {it}."]
  # Not theirs: what recognisers listen out for, with each card on the table.
  claim: ["{it} was a {rank}", "{it} was {rank}", "{it} was the {joker}"]

intents:
  card_number:
    - "[the] (card|deck) [number] {number}"
    - number {number}
    - "[the|my] {ordinal} [one|card|deck]"
  # Between tricks, "number two" and "the last one" are likelier to be talk.
  lead_by_number:
    - card [number] {number}
  bare_number:
    - "{number}"

  name_card:
    - "{card}"
    - "[(my|the) card is|it's|mine is|I guess|I think|definitely|it has to be] {card} [one|card|for me|it is]"
  play_card:
    - "[I|<i_will>] (play|pick|choose|lead [with]|go with|go for|start with) {card} [one|card]"
    - "[I'm|I am] (playing|picking|choosing|going with|going for|leading [with]) {card} [one|card]"
    - <i_will> (take|try|do|use|go|say|put down) {card}
    - "{player} (plays|is playing|picks) {card}"
  other_card:
    - <i_said> {card} [not {mistaken}]
  meant_card:
    - "[no] I (mean|played|meant to play|wanted) {card}"
    - "[no] [it was] {card} not {mistaken}"
    - "[no] not {mistaken} (but|it's|I said|I meant) {card}"
    - "{mistaken} (no|no wait|sorry|I mean) {card}"
    - (change|swap|switch) {mistaken} (to|for) {card}
  earlier_card:
    - (I|he|she|they) [really] played {card} not {mistaken}
  brief_other_card:
    - no [it's|it was] {card}

  # Each of these is one claim. Several may be said in one breath.
  say_rank:
    - "[<it_was>] [also|another] <a_rank> [as well|again|for me]"
    - "[it was|it came|ranked] {place:rank} [place]"
    - "{card} (<was> [also|ranked]|got|had|has) <a_rank> [as well]"
    - "{card} (<was>|came) [ranked] {place:rank}"
    - <a_rank> (for|on) {card}
    - (the|a) {rank} <was> {card}
    - "{player} (has|had|got|played|was|is) <a_rank>"
  brief_rank:
    - "{card} <a_rank>"
    - "{player} <a_rank>"
  correct_rank:
    - "[no|no no|correction] {card} <was> [actually|really] <plain_rank> [not [a] {rank:mistaken_rank}]"
    - "[no] {player} [card] (was|had) [actually|really] (a {rank}|the {joker:rank})"
    - (change|make) {card} [to] <plain_rank>
  other_rank:
    - <i_said> <a_rank> [not [a] {rank:mistaken_rank}]
    - no (it's|it was|it is) <plain_rank>
  brief_other_rank:
    - "[no] (no|actually|sorry|oops|wait|I mean) [it's|it was|that was] <plain_rank>"

  reverse_hand:
    - "{player} ranked backwards"

  read_hand:
    - (read|list|show|repeat|what are|tell me) [me|us|out] (my|the|our|all [the]) (cards|hand|hands) [again|back]
    - (my (cards|hand)|cards|what's in my hand|what (cards do|do) I have [left]|what's left|what cards are left|read (it|them) back)
    - (read|list|show|repeat|what are|tell me) [me|us|out] {player} (cards|hand) [again]
    - what (does {player} have [left]|is {player} holding|has {player} got)
    - "{player} (cards|hand)"

  whole_list:
    - "[what was|read [out]] {player} [whole] list"
    - read [out] (everyone's|all the) lists
  about_stand_in:
    - (tell (me|us) about|who is|who's) {player}
    - (what's|what is) {player} like
  ask_stand_in:
    - "{player} why [do you (like|love|hate)] {card}"
    - "{player} what do you think of {card}"
