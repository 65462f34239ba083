# A sentence for every template, under its intent. The test checks that none is left out.
# A command's sentences are tried at every question that listens for it.
commands:
  "yes": [yep, that's correct, sounds good, we'll take it, go for it]
  "no": [nope, we know the rules, skip the lesson, we're good, we've played before, that's wrong]
  next: [next trick, move on, let's go, start the game]
  done: [we're all done, I've finished writing, everyone's done writing]
  that_is_all: [that's everyone, nobody else, go ahead]
  repeat: [repeat that, say that again, what did you say, I didn't catch that]
  help: [help, what can I say, what now, we're stuck]
  score: [what's the score, who's winning, who won, how many points do I have]
  whose_turn: [whose turn is it, who's next, is it my turn, what's my theme]
  what_was_played: [what has been played, what did we play, what's on the table, played cards]
  rules: [explain the rules, how do we play, how does this work, we've never played]
  pause: [pause the game, let's take a break, time out]
  resume: [resume, carry on, we're back]
  louder: [a bit louder, speak up]
  softer: [speak more quietly, turn it down]
  slower: [talk slower, slow down]
  faster: [a little faster, speed up]
  new_game: [let's start a new game, restart the game]
  quit: [quit, stop playing, good night, we want to stop]
  undo: [undo that, scratch that, take that back, wrong card, I didn't say that]
  same_players: [same players again, one more game, let's play again]
  like_theme: [good idea]
  suggest_theme: [another one, something else, next theme]
  list_packs: [which packs do you have, list the packs]
  give_ideas: [give us some ideas, I need an idea]
  start_over: [start over, clear the hand]
  use_phones: [let's use phones, what's the room code, how do I join]
  wait: [hang on a moment, give us a minute]
  talk_less: [talk less]
  explain_more: [explain more]
  family: [there are children here, family mode]
  rule_joker: [what does the joker do]
  rule_tie: [what happens in a tie]
  rule_how_to_win: [how do you win]
  rule_theme: [what's a theme]
  rule_trick: [what is a trick]
  rule_writing: [how many do I write]
  rule_passing: [who do I pass my cards to]
  what_we_need: [what do we need to play]
  why_won: [why did that win]
  how_long_left: [how many tricks are left]
  leftovers: [what were the other cards]
  number_ones: [what were everyone's number ones]
  hint: [give me a hint, hint]
  add_stand_in: [you be the third player, add a stand-in]
  insist: [it was used twice]
  same_slips: [two slips say the same thing]
  missing_slip: [a slip is missing]
  throw_out_trick: [throw that trick out]
  finish_now: [finish the game now]
  simpler: [say it more simply, simpler]
  example: [give us an example]
  practice: [let's practice, let's try a practice trick]
  keep_score: [just keep score, can we just play]
  retake_ranks: [do the numbers again]
  rule_any_card: [can I play any card]
  rule_reveal: [when do we turn them over]
  rule_honesty: [do my answers have to be true]
  rule_same_answer: [can two answers be the same]
  rule_shuffle: [do we have to shuffle]
  rule_round_two: [what changes in round two]
  rule_fewer: [can I write fewer]
  rule_strategy: [what is a good strategy]
  rule_reading_out: [why do we read them out]
  rule_wording: [does spelling count]
  rule_host: [what is your job]
  rule_mishap: [what if we make a mistake]
  rule_no_extras: [can I lose points]

# moment: intent: {sentence: what it means}. The moments are set up in test_templates.py.
moves:
  Ben's card:
    card_number: {card number two: play 2, number two: play 2, the second one: play 2}
    bare_number: {two: confirm play 2}
    name_card: {nachos: play Nachos, my card is the nachos: play Nachos}
    play_card:
      I'll go with the nachos: play Nachos
      I'm playing mochi: play Mochi
      let's try licorice: play Licorice
      Ben plays pretzels: play Pretzels
    other_card: {"no, I said Lisbon": instead play Lisbon}
    meant_card:
      I meant to play Lisbon: instead play Lisbon
      "Lisbon, not Kyoto": instead play Lisbon
      "not Kyoto, I said Lisbon": instead play Lisbon
      "Kyoto, no, Lisbon": instead play Lisbon
      change Kyoto to Lisbon: instead play Lisbon
    earlier_card: {"she really played Lisbon, not Kyoto": instead play Lisbon}
    join: {Dana is joining us: join Dana, Ana is back: join Ana}
    leave: {Ben has to leave: leave Ben True}
    step_out: {Ben stepped out: leave Ben False, play for Ben: leave Ben False}
    take_over: {can Dana take over Ben's cards: take over Dana Ben}
    forget: {forget me: forget}
    forget_player: {forget Ben: forget Ben}
    erase_somebody: {erase Dana from your memory: forget Dana}
    whole_list: {what was Ben's whole list: list Ben, read all the lists: list}
    give_point: {give Ana a point: points Ana 1}
    take_point: {take a point from Ana: points Ana -1}
    pronounce: {mochi is pronounced moe chee: call Mochi moe chee}
    brief_other_card: {"no, Lisbon": instead play Lisbon}
    read_hand:
      read my cards: read
      what do I have left: read
      read Cleo's cards: read Cleo
      what does Cleo have: read Cleo
      Ana's hand: read Ana
    free_phone:
      free Ben's seat: free Ben
      Ben's phone died: free Ben
      Ben is on paper: free Ben
  Ana's sushi:
    pronounce: {call that sushi: call 寿司 sushi}
  ranks:
    say_rank:
      it's the joker: 0
      nachos was a two: Nachos 2
      Kyoto came third: Kyoto 3
      it came fourth: 4
      a three for Kyoto: Kyoto 3
      the joker is Birdemic: Birdemic 0
      Cleo has a four: Cleo 4
    brief_rank: {nachos five: Nachos 5, "Ben, three": Ben 3}
  one rank in:
    brief_other_rank: {actually three: confirm instead 3, "no, two": confirm instead 2}
  talk:
    lead_by_number: {card three: play 3}
    other_card: {"no, I said Pretzels": instead play Pretzels}
    reverse_hand: {Ben ranked backwards: reverse Ben}
    correct_rank:
      "Kyoto was actually a three, not a one": Kyoto 3
      Ben's was a five: Ben 5
      make nachos the joker: Nachos 0
    other_rank: {"no, I said four": instead 4, "no, it was a five": instead 5}
  among stand-ins:
    about_stand_in: {tell me about Robin: about Robin, what's Morgan like: about Morgan}
    ask_stand_in:
      "Morgan, why do you hate Azul": why Morgan 2
      "Morgan, what do you think of Azul": why Morgan 2
  names:
    play_against: {play against Otto and Winnie: against Otto Winnie, add Otto as a stand-in: against Otto}
    bare_names: {Dev and Eli: add Dev Eli}
    list_names: {we have Dev: add Dev, and Dev too: add Dev}
    own_name: {my name is Mary Jane: add Mary Jane}
    add_player: {don't forget Dev: add Dev, Dev is playing too: add Dev}
    rename_player: {change Ana to Hannah: rename Ana Hannah, fix Ben's name: rename Ben}
    not_that_name:
      "it's Chloe, not Cleo": rename Cleo Chloe
      "not Ben, it's Ken": rename Ben Ken
      Ana should be Hannah: rename Ana Hannah
      that's not my name: rename
    other_name: {I said Chloe: rename Cleo Chloe, "no, Dev": add Dev}
    remove_player: {remove Ben: remove Ben, Ana isn't playing: remove Ana}
    spelt_name: {it's spelled K L E O: rename Cleo Kleo, its spelled Benn: rename Ben Benn}
    merge_names: {Ana and Cleo are the same person: remove Cleo}
    reorder: {"the order is Ben, Ana, Cleo": order Ben Ana Cleo}
    swap_seats: {Ana and Ben swapped seats: swap Ana Ben}
    say_name: {Cleo is said Clay-o: say Cleo Clay-o}
    spell_name: {let me spell Cleo: spell Cleo}
    choose_leader: {Ben goes first: lead Ben, start with Cleo: lead Cleo}
  lesson offer:
    name_leader: {Cleo: lead Cleo}
  second theme:
    choose_pack:
      use the game night pack: pack Game night
      use game night: pack Game night
      the after dark pack: pack After dark
      something from game night: pack Game night
    bare_theme: {pizza toppings: theme pizza toppings}
    named_theme: {my theme is what you'd do with a million: theme what you'd do with a million}
    own_theme: {how about dog breeds: theme dog breeds, what are your worst habits: theme worst habits}
    other_theme: {"no, I said cheeses": instead theme cheeses, change the theme to hats: instead theme hats}
    change_theme: {change Cleo's theme to hats: retheme Cleo hats}
    theme_hint: {something about dice: hint dice}
  two items in:
    add_card: {you missed Risk: add Risk}
    drop_card: {cross out Ludo: drop 1}
    join_cards: {Ludo and Uno are one card: join 1 2 Ludo and Uno}
    split_card: {Ludo is two cards: split 1}
    bare_items: {"Chess, Go": items Chess Go}
    list_items: {and then Risk: items Risk}
    one_item: {the card is Help: items Help, it says Undo: items Undo}
    numbered_item: {card one is Catan: change 1 Catan}
    change_card: {change card two to Risk: change 2 Risk, fix Ludo: change 1}
    change_dictated:
      Ludo should be Cluedo: change 1 Cluedo
      card two is wrong: change 2
      change it to Risk: change Risk
      "Cluedo, not Ludo": change 1 Cluedo
    not_that_item: {"no, not Uno, Yahtzee": change 2 Yahtzee}
    other_item: {"no, I said Judo": change 1 Judo, "no, it's Risk": change Risk}
    spell: {let me spell it: spell, spell card one: spell 1}
    spelt: {it's spelled R I S K: change Risk}
  five favorites in:
    named_dislike:
      and I hate rats: items rats
      "Ludo, Uno, Risk, Chess, Go, and I hate Poker": items Ludo Uno Risk Chess Go Poker
  hand read back:
    pick_card: {card four: change 4}
  spelling:
    letters: {romeo india sierra kilo: items Risk}
