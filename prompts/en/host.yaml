# What the host says. A list holds wordings to vary between. {name} is filled in; a list of values
# is joined with "and", or with "or" as {name:or}. Each sentence is rendered and cached alone, so a
# short first sentence makes a quick reply.

wake_phrase: let's play favorite things

join:
  comma: ", "
  and: " and "
  or: ", or "
  list: ", and "
  teams: ", and one of "

hello:
  - Hello! Welcome to My Favorite Things.
  - Hello! It's time for My Favorite Things.
  - Hello! Let's find out how well you know each other.
resumed: [Welcome back., And we're back.]
new_game: A new game!
listening: [Yes?, I'm listening.]
waiting: [Take your time., No rush.]
mended: Changed.
nudge: [No hurry., Take your time., Whenever you like.]
recap:
  score: Welcome back! In round {round}, {scores:list}.
  players: Welcome back, {players}!
  dictation: I have {holder}'s cards as far as {item}.
  kept: I'm keeping the unfinished game. Say "resume" if you want it after all.
  table_unused: I'm carrying on with the saved game, and leaving the table file aside.
  trick: Round {round}, trick {number}. {cards}. {winner} won.
  unfinished: The game is unfinished. {scores:list}.
goodbye:
  done: [Thanks for playing. Goodbye!, That was fun. Goodbye!]
  saved: The game is saved. Goodbye!
  unsaved: I couldn't save this game, I'm afraid. Goodbye!
  stopped: Stopping.
standby: I'll be here when you want me. Just say, {phrase}.

ask:
  names: Who's playing? Say your names, clockwise.
  names_or_same: Who's playing? Say your names clockwise, or say, {again}.
  more_names: [Who else?, Who's next?]
  everyone: Is that everyone?
  full_table: That's a full table. Have I got the names right?
  new_name: What shall I call {player}?
  yes_or_no: Would you like the rules?
  practice: Shall we practice first? It takes a minute.
  which_is_wrong: "I have six already. Which should {item} replace: {items:or}?"
  ready: Say "ready" when that's done.
  phones: ["I'm waiting for {writers}.", "Just {writers} to go."]
  items: "{holder}, read me your six cards."
  next_item: Card {number}?
  new_item: What should card {number} be?
  spelling: How is it spelled?
  hand_right: [Is that right?, All correct?]
  start: Say "next" when you're ready to play.
  next: [Say "next" when you're ready., Say "next" to play on.]
  next_round: Say "next" for round two.
  lead: ["{player} leads. Which card?", "Your lead, {player}. Which card?", "{player}, you lead. What will it be?"]
  card: ["{player}?", "{player}, your card?", "And {player}?"]
  rank: ["{player}, what was {item}?", "{player}, the rank of {item}?"]
  play_on: Talk as long as you like. {player} leads, by playing a card.
  first_card: "{player}, tell me your card to start."
  newcomer: Who's joining?
  second_look: I may have misheard earlier. What was {item}?
  paused: Paused. Say "resume" when you're back.
  rematch: [Shall we play again?, Another game?]

confirm:
  one: ["Was that {choice}?", "Did you say {choice}?"]
  instead: Do you mean {choice}?
  which: "{choices:or}?"
  theme: "Is your theme: {theme}?"
  items: "Shall I write down: {items}?"
  names: Shall I deal in {names}?
  two_people: Are {names} two different people?
  lead: Shall we play on, starting with {item}?
  quit: Do you really want to stop?
  new_game: Do you really want to drop this game and start a new one?
  resume: There's an unfinished game with {players}. Shall we carry on with it?
  finish_now: Shall I end the game here, with the scores as they stand?
  throw_out_trick: Shall I throw out the last trick, so that nobody wins it?
  add_stand_in: This game needs at least three players, but I can stand in. Shall I?
  leave: Is {player} leaving for good?
  leave_at_the_end: That puts the scores away, and sets up the next game. Shall I take out {player}?
  forget: Shall I forget everything that I remember of {name}?
  play_against: Do you want to play against {names}?
  take_over: Is {name} taking over {seat}'s cards?
  any_taker: Is somebody taking over {seat}'s cards?
  cover: Shall I play {player}'s next card?
  who_leaves: Who's going?
  any_leaver: Is somebody leaving the table?
  newcomer: Is somebody joining?
  teams: Shall I make a team of {teams:teams}?
  give: Shall I give {player} {points}?
  take: Shall I take {points} from {player}?
  adults: The {pack} pack is for adults only. Shall I use it?
  whose: Which card was {rank}?
  deal_in: Welcome, {player}! No card has been played yet. Shall I deal {player} into this round?
  remove: Shall I take out {players}?
  reorder: Is the order {players}?
  any_order: Are the seats in the wrong order?
  swap: Have {players} swapped seats?
  say_name: Shall I say that name as {reading}?
  whose_theme: Who is writing the theme that you want to change?
  theme_to: Shall I change {writer}'s theme to {theme}?
  new_theme: Shall we find {writer} another theme?
  hint: Shall I look for a theme like that?
  some_theme: Do you want to change a theme?
  drop: Shall I cross out {item}?
  drop_last: Shall I cross out the last card?
  join: Is {item} one card?
  split: Is {item} two cards?
  unheard: I don't have {item}. Is that on one of your cards?
  misheard: I don't have {item}. Shall I put it in place of {mistaken}?
  hand_again: Shall I take {holder}'s cards again?
  reverse: Did {writer} take five for the best? Say yes, and I'll turn that whole hand round.
  who_reversed: Who wrote their ranks backwards?
  keep_score: Shall I just keep score, without learning your cards?
  practice: Shall we play a practice trick?
  retake_ranks: Shall we do this trick's ranks again?
  firmly: If that was for me, say "yes".
  next: Shall we play on?
  undo: Shall I take that back?
  carry_on: Good, on we go.
  my_mistake: [My mistake., "Sorry."]
  again: Sorry, I missed that.
meaning:
  change: change it to {text}
  mend: change {item}
  leader: "{player} goes first"
  remove: remove {player}
  free_phone: free {player}'s seat
  not_that: "{item}, not {mistaken}"
  same_rank: the same rank
  other: change the last one

easier:
  card: You can also say a card's number.
  rank: Just the number will do. Or say, "{item} was a two", with the right rank.
  yes_or_no: Let's try yes or no.
  open: I'm not catching that. Try a few words at a time, or say "help".
  closed: I didn't catch that.
  skip: Answer as best you can, or say "next" to skip this.
  unknown: I don't know that one.
  try_help: Say "help" to hear what I can do.

seating:
  welcome: ["Hello, {name}.", "Welcome, {name}."]
  players: I have {players}.
  same_players: "Same table: {players}."
  nobody_yet: I don't remember an earlier table.
  sound_alike: Two of you sound like {name} to me, so I need a nickname.
  renamed: "{name} it is."
  removed: "{player} is out."
  said_as: "{reading}. I'll remember that."
  order: Clockwise, I have {players}.
  say_the_order: Tell me "the order is", and all the names, clockwise.
  new_passes: "That changes who passes to whom: {passes}."
  too_many: I'd love to have all {count} of you, but there are only six seats.
  cleared: From the top, then.
  add_or_fix: Who else? To fix a name, say "change {player}", or "spell {player}".
  leader: "{player} goes first."
  default_leader: "{player} goes first, unless you name someone else."

roster:
  left: Goodbye, {player}! I'll play out that seat.
  covering: I'll play {player}'s next card.
  back: Welcome back, {player}.
  takes_over: Welcome, {player}! You take over from {seat}, cards, points and all.
  takes_cards: Welcome, {player}! You take over {seat}'s cards, and {seat} keeps any points.
  back_next_round: Welcome back, {player}! You're in from the next round, with your points.
  back_next_game: Welcome back, {player}! Your points stand, and you're in from the next game.
  gone: Goodbye, {player}!
  team_left: Goodbye, {player}! That leaves {rest}.
  no_teams: Then the seats stay as they are.
  next_round: Welcome, {player}! You're in from the next round, between {between}.
  dealt_in: "{player} is in, and sits between {between}."
  waits: Then {player} is in from the next round.
  next_game: Welcome, {player}! You're in from the next game.
  now: At the table, I have {players}.
  teams: "Playing as a team: {teams}."
stand_in:
  names: [Robin, Morgan, Pepper, Jasper, Winnie, Otto]
  offer: If there are only one or two of you, say "that's everyone", and I'll stand in.
  seated: I'll play as {players}.
  names_first: Gladly. I need your names first.
  for_whom: The seats are dealt, but I can take one over. Tell me who is leaving.
  no_answers: I have no pack with answers to draw on, so I can't stand in.
  no_such_theme: "{writer} has no answers for that one."
  theme: "{holder} asks {writer} for {theme}."
  writes_for: "{name} will write in {writer}'s place."
  other_theme: I have no answers for that theme, so {writer}'s hand is {theme}.
  items: Shuffle {holder}'s six cards, and read them to me.
  plays: "{player} plays {item}."
  rank: Turn {player}'s card over. What was {item}?
  nearest: "{writer} has no answers for that one. The nearest is: {theme}. Will that do?"
  cast: I can play as {names:or}.
  no_cast: I have no characters to choose from.
  next_time: This game has begun, but {names} can play in the next.
  others: You can also play against {names:or}.
  plain: "{name} is one of my stand-ins, and answers from the packs' examples."
  may_ask: You can ask for one hint a round, or say "tell me about {name}".
  one_hint: There's only one hint a round.
  no_hint: I have no fair hint to give.
# For one person among stand-ins.
alone:
  lesson: Shall I teach you the game?
  theme: Pick a theme for {writer}.
  hand: "Here are {writer}'s answers for {theme}."
  leftovers: Of the cards you kept, {cards}.
  second: Round two!
  favorites: "Your own theme is: {theme}. Tell me your five favorites, best first, and then one that you dislike."
  next: Number {number}?
  dislike: And one that you dislike?
  too_many: That makes {count}, and I need just five favorites and a dislike.
  got: So {favorite} is your number one, and you dislike {dislike}. I'll shuffle them.
  help: Say your favorites in order, together or one at a time. You can ask for "ideas", for "another theme", or say "undo". The stand-in gets them shuffled.
  first_card: Which does {writer} like best?
  another_card: [Your next card?, Which one next?]
forgetting:
  whom: I can't tell voices apart, so say "forget", and your name.
  unknown: I remember nothing of {name}.
  done: I've forgotten {name}, and I won't remember tonight either.
  in_a_script: I remember nobody in a script.

lesson:
  idea: >-
    You each give a neighbor a theme, like snacks. They write five favorites, ranked one to five,
    and one thing they dislike, ranked zero.
  paper: >-
    Use six slips of paper, with the answer on the front and its rank hidden on the back.
    The shuffled slips become your hand.
  tricks: >-
    In each trick, everyone plays the card they think their neighbor likes best. Then we turn
    them over, and the lowest rank wins a point. The zero is the {zero}. It loses, unless someone
    has played a one; then it wins. Most points after two rounds takes the game.
  help: Say "help" whenever you're stuck.
tip:
  theme: You each pick a theme for your neighbor to answer.
  write: "Six slips each: your five favorites, ranked one to five on the back, and one dislike, ranked zero."
  dictate: Keep the ranks hidden, even from yourself.
  ask_writers: If a card puzzles you, ask its writer.
  play: Say the card that you think its writer likes best, and put it down with the rank hidden.
  reveal: On three, everyone turn your card over.
  reveal_in_turn: Turn your cards over, one at a time.
  tricks: >-
    This round has {count} tricks. In a trick, you each put down one card: the one you think its
    writer likes best. The lowest rank wins a point, and most points after two rounds wins.
  joker: The zero is the {zero}. It loses, unless someone plays a one; then it wins.
  leftovers: Cards left in your hand won't count.
  lead_passes: The lead passes to the left, whoever won.

practice:
  # A theme and three cards. Their ranks are 3, 1, 5; then 2, 0, 4; then 4, 2, 3.
  hands:
    1: [snacks, popcorn, chocolate, celery]
    2: [animals, dogs, wasps, goldfish]
    3: [weather, rain, sunshine, snow]
  intro: Pretend that I wrote your cards.
  first_hand: "{player}, you hold my {theme}: {items}. Which do I like best?"
  next_hand: "{player}, my {theme}: {items:or}?"
  reveal: Now we turn them over.
  lowest: The lowest rank wins, so that's a point for {winner}.
  upset: So that's a point for {winner}!
  tie: In a tie the first card wins, so that's a point for {winner}.
  over: Now for the real game.
  none: I have no practice cards, but you can ask me for an example.

# Other words for whoever did not follow, by subject.
simpler:
  game: You guess what a friend likes most. The best guess gets a point.
  theme: Pick something that your neighbor has favorites of, like animals. They'll write them down, and you'll guess the top one.
  writing: Think of five you like, and one you don't. Put each on its own bit of paper. On the back, your best gets a one, the next a two, and so on. The bad one gets a zero.
  reading: Look at the six cards that you were given. Tell me what they say, and don't turn them over.
  trick: Look at your cards. Which would your friend pick first? Put that one down. The best guess gets a point.
  ranks: Each card has a number on the back. One means "my very favorite", so the smaller the better. Zero means "yuck".
  joker: Zero is the yucky one, and it nearly always loses. But if anyone puts down a one, the zero pounces and wins.
  tie: Same number? Whoever put theirs down first wins.
example:
  game: Say you ask a friend about pizza toppings. They secretly put cheese first and olives fifth, and hand you the cards. Play cheese, and your one beats another player's three.
  theme: Say you ask your neighbor for ice cream flavors. They rank theirs in secret, and you try to spot the favorite. Films, smells or holidays work too.
  writing: Say your theme is fruit. Write mango on a slip, and one on its back. Then peach, two, and so on down to five. Last comes grapefruit, which you hate, with a zero.
  reading: Just say, for instance, "mango, peach, plum, lime, kiwi and grapefruit".
  trick: Say you hold your neighbor's fruit, and you play mango. It turns out to be their two. The other cards are a three and a five, so you win the point.
  ranks: Say the cards turn out to be a two, a four and a five. The two is the lowest, so it wins.
  joker: With a two, a three and a zero on the table, the two wins. With a one, a three and a zero, the zero wins.
  tie: Say the leader plays a two, and so do you. The leader's came first, so it wins.

# When the host keeps score without knowing the cards.
untitled:
  agreed: I'll just keep score, so there's no need to read me your cards.
  later: I have these cards already. From the next hands on, I'll just keep score.
  "off": I'll learn your cards after all.
  read_out: Read your cards out to each other, with the ranks hidden.
  card: "{holder}'s card"
  that_card: that card
  unknown: I haven't heard {holder}'s cards.
  turns: "{first} plays a card, then {others}. Say \"ready\" when they're down."
  turn: "{first}, play a card, and say \"ready\"."
  help: Put down the card that you think its writer likes best, with the rank hidden.
  stand_in: Put down any one of {player}'s cards.
  rank: "{player}, what's the rank on your card?"
  rank_shown: That hand has already shown {rank}. If it really has two, say it again.
  lowest: "{winner} wins, as {rank} is the lowest."
  first_of_equals: A tie! {winner} wins, for playing first.
  all_jokers: Nothing but {zero}s! {winner} led, so {winner} wins.
  upset: There's a one on the table, so {winner}'s {zero} wins!

# In place of the lines of these names, for a theme that is a question.
as_question:
  alone:
    hand: "Here are {writer}'s answers to the question: {theme}"
    favorites: "Your own question is: {theme} Tell me your five favorites, best first, and then one that you dislike."
  theme:
    suggestion: "You could ask: {theme}"
    chosen: "{writer}, here's your question: {theme}"
  stand_in:
    theme: "{holder} asks {writer}: {theme}"
  hand:
    intro: "{holder} holds {writer}'s answers to the question: {theme}"
  answer:
    theme: "{writer} was asked: {theme}"

theme:
  whom: "{holder}, you're asking {writer}."
  how: Name your own theme, take mine, or say "another one".
  suggestion: ["How about: {theme}?", "What about: {theme}?"]
  your_own: What's your theme?
  chosen: "{writer} gets {theme}."
  nothing_like: I have nothing for {hint}, but you can name your own.
  used: We've had that theme tonight.
  ideas: For {theme}, think of {examples:or}.
  no_ideas: I have no examples for these, but anything goes.
packs:
  list: I have {packs}. To pick one, say, "use the {example} pack".
  none: I have no packs.
  chosen: Themes will come from {packs}.
  family: Understood. Family themes only.
  # Never said. A hint that is like one of these leads to the children's pack.
  for_children: [kids, a seven-year-old, a little girl or boy, a toddler]
  locked: The packs for adults are locked, as this is a family game.

writing:
  start: Time to write!
  passes: "Then shuffle your slips, and pass them: {passes}."
  passes_back: "Shuffle, and pass the other way this time: {passes}."
  pass: "{writer} to {holder}"
dictation:
  got: "{items}."
  no_room: That's already six, so I left out {item}.
  how_to_fix: To fix one, say "change card three", or "spell card three".
  which_is_wrong: Which card is wrong?
  changed: Card {number} is now {item}.
  reading: I'll call card {number} {reading}.
  cleared: From the top, then.
  approved: [Got them., Lovely., Thank you.]
  short: "I have only {count}: {items}. Read me what I missed, or say \"done\" to move on."
  catch_later: I'll catch the rest as they're played.
mending:
  added: I've added {items}.
  dropped: I've crossed out {item}.
  joined: "One card: {item}."
  split: "Two cards: {first}, and {second}."
  one_by_one: I've crossed that out, so give me those two one at a time.
spelling:
  how: Use letters, or alpha, bravo, charlie, and say "space" between words.

phones:
  invitation: To join by phone, scan the code or go to {address}. The room code is {code:spaced}.
  joined: "{player}'s phone is in."
  received: ["{writer}'s answers are in.", "Thank you, {writer}."]
  reopened: "{writer} is having second thoughts."
  freed: "{player}'s seat is free. Join again, or play on paper."
  not_held: "{player} has no phone in the game."
  failed: I couldn't start the page for phones, so let's use paper.

hand:
  intro: "{holder} holds {writer}'s answers for {theme}."
  items: "{items}."
  numbered: Card {number}, {item}.
  left: "{holder} has {items}."
  empty: "{holder} has no cards."
  none_yet: Nobody has any cards yet.
card:
  played: "{item}."
  ranked: "{item} was {rank}"
  held: "{holder}'s {item}"
  number: card {number}

count: ["One,", "two,", "three!"] # the beats, not alternatives
reveal:
  card: ["{item} was {rank}.", "{item}, {rank}."]
  how: Tell me each rank, one to five, or {zero}.
ranks:
  heard: "{item}, {rank}."
  corrected: So {item} was {rank}.
  turned: Turned round, {item} is {rank}.
  retaken: Let's take those ranks again.
  too_late: The next trick has begun, so tell me each wrong one, as in "pizza was a two".
  too_many: I can't tell which cards those ranks belong to.
rank:
  joker: the joker
  broken_heart: the broken heart
  1: a one
  2: a two
  3: a three
  4: a four
  5: a five
zero:
  joker: joker
  broken_heart: broken heart

win:
  lowest:
    - "{winner} wins with {item}, the lowest rank."
    - "{winner} wins the trick, because {rank} is the lowest."
    - "{winner} wins, as nothing beat {rank}."
  first_of_equals:
    - It's a tie, and {winner} wins, because {item} was played first.
    - A tie! {winner} wins, for playing first.
  all_jokers: Nothing but {zero}s! {winner} led, so {winner} wins.
  upset:
    - An upset! {favorite} was a one, so the {zero} strikes. {winner} wins with {item}!
    - Oh, the {zero}! It beats the one, and {winner} wins with {item}!
    - What a twist! With a one on the table, the {zero} rules. {winner} wins with {item}!
  joker_lost: Without a one on the table, the {zero} loses.
why:
  disliked:
    - "{writer}, what have you got against {item}?"
    - "{writer}, what did {item} ever do to you?"
    - "{writer}, why the thumbs down for {item}?"
  last: ["{writer}, only fifth place for {item}?", "{writer}, why so low for {item}?"]
  top: ["{writer}, what's so good about {item}?", "{writer}, why does {item} come first?"]
talk:
  how: Talk it over, and say "next" when you're ready.

score:
  all: "{scores:list}."
  entry: "{players} has {points}"
  shared_entry: "{players} have {points}"
  last_trick: "{player} won that trick."
  now: "{player} has {points}."
  tally: That's {count}.
  nothing_yet: No points yet.
points:
  none: no points
  one: one point
  many: "{count} points"
round:
  second: Round two! This time you ask your other neighbor. The cards go the other way.
  last_trick: Last trick of the round.
  final_trick: The final trick!
  over: That's round one.
  leftovers: In {holder}'s hand, {cards}.
  offer_leftovers: Would you like the ranks of the unplayed cards? Otherwise, say "next".
  tell_leftovers: Turn over your unplayed cards, and see what you missed. If you like, tell me each card and its rank.
  by_elimination: So {item} was {rank}.
  not_told: Nobody has told me the rank of {items}.
  offer_lists: You can ask for anyone's whole list, or everyone's number ones.
  turn_leftovers: Turn over your unplayed cards, and see what you missed.
highlight:
  upset: The upset of the night was {player}'s, with {item}.
end:
  champion: ["{winners} wins the game!", "Our champion is {winners}!"]
  shared: ["{winners} share the win!", "It's a shared win for {winners}!"]

correction:
  card: "{item}, not {mistaken}."
  new_winner: The trick with {item} goes to {winner} instead of {loser}.
  set_aside: I've given away the rank of {item}, so it's out of play.
  same_winner: The scores stay the same.
undo:
  card: "{item} is back in the hand."
  ranks: I've taken back the rank for {items}.
  restored: "{cards}, as before."
  spelling: Card {number} is {item} again.
  next: Not so fast, then.
  theme: "{theme} is off."
  answered: "{writer} has already answered, so {theme} stays."
  draft: We're back to {item}.
  seats: We're back to {players}.
  arrival: "{player} is out again."
  other: Taken back.
  never_mind: Never mind.
# Never said: what the buttons for undoing and throwing out would do.
affects:
  card: Takes back {item}.
  ranks: Takes back the rank of {items}.
  theme: "Takes back the theme: {theme}."
  hand: Takes back the last cards read from {writer}'s answers.
  arrival: Takes {player} out again.
  departure: Brings {player} back.
  points: Takes back the change to {player}'s score.
  name: Takes back the name {player}.
  seats: Takes back the last change to the seats.
  start: Goes back to the names.
  next: Goes back to before the table moved on.
  throwing_out: Brings back the trick that was thrown out.
  finish: Carries on with the game.
  correction: Takes back the last correction.
  question: Drops the host's question.
  trick: Nobody wins trick {number}, with {items}.

overruled:
  may_insist: If it was really used twice, say so.
  may_be_twins: If two slips say that, tell me.
  as_written: Then I'll take it as it's written.
  read_both: No matter. Read me both.
  play_either: No matter. Play either one.
  mystery: We'll have a mystery card, and its writer can tell us the rank.
  ask_writer: "{writer}, you wrote {item}, so tell us its rank."
  play_anyway: No matter. Name the card, and its writer can tell us the rank.
  reversed: I've turned {writer}'s ranks round.
  read_as_written: Keep reading them as they're written, and I'll do the rest.
  thrown_out: That trick is thrown out, and nobody wins it.

answer:
  # One fact each. Any of them may use {zero}, {tricks}, {turning} and the four sides.
  rule_joker: The {zero} is the zero, a thing its writer dislikes. It wins if someone has played a one, and otherwise it loses.
  rule_tie: In a tied trick, the card played first wins. A tied game is a shared win. Between two zeros that beat a one, the first wins too.
  rule_how_to_win: Play the card that its writer likes best. The lowest rank wins a point, and the most points after two rounds wins the game. A point goes to whoever played the card, not its writer.
  what_we_need: Each of you needs a pen and twelve slips of paper, or else a phone. Say "use phones" for that.
  rule_trick: A trick is one card from each of you. We turn them over {turning}, and the lowest rank wins a point.
  rule_theme: A theme is what your neighbor lists favorites for, like snacks or films. It can be anything that they have opinions on, and you pick it for them.
  rule_best_rank: One is the best, and five is the least favorite. Zero is for a thing you dislike.
  rule_whose_cards: You hold and play the answers of the neighbor on your {writers_side}, never your own. So you are guessing what they like best.
  rule_peeking: No peeking, and no showing. Anyone may see a card's front, but only its writer knows the rank until it is turned over.
  rule_hints: Talk as much as you like, and ask a writer what a card means. But the writer mustn't hint at its rank.
  rule_writing: For your theme, write your own five favorites and one dislike, each on the front of its own slip. On the back go the ranks, from one for the best to five, and zero for the dislike. Take as long as you like.
  rule_dislike: The dislike is from the same theme. Pick one that you can't stand, or just the one you like least. Its rank is zero.
  rule_lead: The leader plays the first card of a trick. The lead passes to the left after every trick, whoever won it.
  rule_trick_count: A game is two rounds, and a round has {tricks}.
  rule_played_cards: A card is played only once, and then stays face up on the table. You draw no new ones, and any left at the end of the round don't count.
  rule_clockwise: Clockwise is to your left. Sit as you like, since the seats only decide whose cards you get and who plays next.
  rule_player_count: The game is for three to six. With fewer I can stand in, and with more you can team up.
  rule_any_card: On your turn, play any one card that you have left. There's nothing to follow, and you can't pass.
  rule_reveal: Cards go down with their ranks hidden. Once everyone has played, we turn them over {turning}, and you each tell me the rank on yours.
  rule_honesty: Your answers and ranks should be true. But you may pick ones that are hard to guess.
  rule_same_answer: Your own six answers should all differ, and you use each rank once. It's fine if someone else writes the same thing.
  rule_shuffle: Shuffle your six slips before you pass them, so that their order gives nothing away. After that, the order doesn't matter.
  rule_round_two: In round two you pick new themes and write new cards, and they go the other way. You ask the neighbor on your {first_side} in round one, and on your {second_side} in round two. Points carry over, and the game ends after that.
  rule_fewer: You need all six, but the last few needn't be great loves. If you're stuck, ask me for ideas, or to change your theme.
  rule_strategy: Think what your writer would really choose, and ask them about their cards. A likely one is strong, but a zero beats it, so play your likely zero when you think someone has put down a one.
  rule_reading_out: Once a round, you each read me the fronts of your six cards, so that I and everyone else know them. Leave out the ranks. Any order will do, and near enough is fine.
  rule_wording: Write anything that fits your theme, in a word or a few. Spelling doesn't matter, so long as it can be read out. Anyone may have help, but not from whoever will hold their cards.
  rule_host: I call the turns, name the winners and keep the score. I can't see your cards, so I only know what you tell me or send me, and I give no rank away before its card is played.
  rule_mishap: No harm done, and there's no penalty. Tell me what went wrong, or say "undo" to take back the last thing. If a trick is spoilt, I can throw it out.
  rule_no_extras: It's simpler than that. There are no suits, bids, partners, bonuses or penalties, and nobody is knocked out. Each trick is one point for its winner.
  passing: Your answers go to the neighbor who gave you your theme. That's the one on your {holders_side} in round one, and the other one in round two.
  passes: "This round, slips go from {passes}. That's to your {holders_side}."
  tricks: "{count} tricks"
  a_trick_each: a trick for each player
  together: together, on three
  in_turn: one at a time
  left: left
  right: right
  holders: "{hands}."
  holding: "{holder} has {writer}'s"
  this_lead: "{player} leads this one."
  this_trick: This is trick {number} of round {round}.
  spare: So you play {tricks} of your six cards.
  first_name_leads: The first name that I hear goes first, unless you pick someone else.
  last_round: This is round two.
  order: The order is {players}.
  this_round: That includes {count} in this round.
  nobody: I have no names yet.
  why:
    lowest: "{winner}'s {item} was {rank}, and the lowest rank from one to five wins."
    first_of_equals: "{item} tied on {rank}, and {winner} played first."
    all_jokers: Every card was a {zero}, so the leader, {winner}, won.
    upset: "{favorite} was a one, and a {zero} beats a one, so {winner} won with {item}."
  length: A game is two rounds, and takes about half an hour.
  one_left: Just one trick to go.
  tricks_left: "{count} tricks to go, or about {minutes} minutes."
  no_leftovers: Every card was played.
  not_yet: Those stay secret until the round is over.
  not_played: "{player} hasn't played yet."
  played: "{player} played {item}."
  holds: "{player} still holds {item}."
  secret: The rank of {item} is still a secret.
  rank: "{card}."
  wrote: "{writer} wrote {item}."
  writes_for: "{holder} holds {writer}'s answers."
  theme: "{writer}'s theme is {theme}."

turn:
  now: It's {player}'s turn.
  next_lead: "{player} leads next."
played:
  nothing: Nothing has been played this round.
  trick: In trick {number}, {cards}.
  on_the_table: "On the table: {cards}."
delivery:
  changed: [Like this., Okay.]
  limit: That's as far as I go.
  brisk: Will do. I'll keep it short.
  no_tips: I'll leave out the tips.
  briefest: This is as brief as I get. To skip reading me the cards, say "just keep score".
  full: I'll explain as we go.

help:
  names: Say everyone's names, clockwise, together or one at a time.
  check_names: Say yes, or add a name. You can also change, spell or remove one.
  yes_or_no: Say yes for a short lesson, or no to start.
  theme: A theme is what your neighbor lists favorites for. Say yes to take my theme, "another one", "my theme is" and your own, or "what packs are there".
  writing: Write five favorites and a dislike. You can ask "what are the themes", or for "ideas".
  items: Read the cards singly or as a list. You can say "scratch that", "spell it", or "change card two". If a card sounds like a command, start with "the card is".
  check_hand: Say yes, "change card two", "spell card two", or "start over".
  spelling: Say the letters, or words like alpha and bravo. Say "cancel" to leave it.
  next: Talk as long as you like. To fix a rank, say the card, and what it was.
  card: Say a card's name or its number, like "card three". You can ask me to "read my cards".
  rank: Say the rank, one to five, or {zero}. You can name the card too, and give several at once.
  between_rounds: Round one is over. In round two you write new cards, for your other neighbor.
  paused: We're paused. Say "resume" or "quit".
  rematch: Say "same players again", "new game" or "goodbye". You can still correct a rank.
  any_time: At any time, there's repeat, undo, score, rules, pause and quit.

refusal:
  not_now: We can't do that just now.
  too_few_players: This game needs at least three players, so see who you can rope in.
  too_many_players: I'd love to have all {count} of you, but there are only six seats. Two could play as a team, under one name.
  name_taken: We already have {text}.
  no_such_player: I don't know that player.
  no_such_card: I don't know which card you mean.
  no_such_rank: Ranks go from zero to five.
  blank: I didn't get any words there.
  too_long: That's too long for me. Keep it under {limit} letters.
  not_six_cards: A hand has six cards, and that makes {count}.
  duplicate_item: "{text} is already in this hand."
  not_your_turn: "{item} is in {holder}'s hand."
  already_played: "{item} has already been played."
  not_played: "{item} hasn't been played."
  rank_shown: That hand has already shown {rank}, on {item}. If that was wrong, tell me what {item} was, or give me both in one breath.
  rank_known: I have {writer}'s own ranking, so {item} stays as it is.
  ranks_announced: I've already given away those ranks, so the cards have to stay.
  nobody_left: Then nobody would be left. Say "finish the game", or "quit" to save it for later.
  no_points: "{player} has no points to take."
  nothing_to_undo: There's nothing to take back.
  paused: The game is paused.
  too_late: The game has moved on.
  not_resumed: First say whether to carry on with the saved game.

echo_test: I am listening for my own voice in this room, so please keep quiet for a few seconds while I talk to myself.

screen:
  title: Round {round}, trick {trick} of {tricks}
  theme: "{writer}: {theme}"
  ignored: (Taken for table talk. Type "help" to see what you can say.)

# Faults, explained aloud where sound still works.
sound_back: I lost the sound for a moment, but I'm back.
microphone_lost: I can't hear. Please check that my microphone is plugged in.
voice_changed: My voice gave out, so I'm using my spare one.
recogniser_restarted: I lost my hearing for a moment. Please say that again.
recogniser_changed: I've switched to my other set of ears.
recogniser_lost: I can't understand speech just now. I'll keep trying.
model_repaired: My speech model was damaged, so I've mended it.
not_saving: I can't save the game just now; the disk may be full. We can still play on.
journal_taken: Another host has just taken that game, so I'm saving ours separately.
journal_lost: The last saved game is unreadable, so we start afresh.
journal_foreign: The last saved game is from a newer version of me, so we start afresh.
journal_partly_foreign: That game was saved by another version of me, so I've kept what I could follow.
journal_damaged: Part of the saved game was damaged, so I've kept what I could read.

# The usual way to say each command: for confirming it, for recognisers and for synthetic players.
command:
  "yes": "yes"
  "no": "no"
  next: next
  done: ready
  repeat: repeat
  help: help
  score: score
  whose_turn: whose turn
  what_was_played: what has been played
  rules: rules
  pause: pause
  resume: resume
  louder: louder
  softer: softer
  slower: slower
  faster: faster
  new_game: new game
  quit: quit
  undo: undo
  same_players: same players again
  suggest_theme: another one
  list_packs: what packs are there
  give_ideas: give us ideas
  start_over: start over
  use_phones: use phones
  wait: hang on
  talk_less: talk less
  explain_more: explain more
  family: there are children here
  rule_joker: what does the joker do
  rule_tie: what happens in a tie
  rule_how_to_win: how do you win
  what_we_need: what do we need to play
  why_won: why did that win
  how_long_left: how long is left
  leftovers: what were the other cards
  number_ones: everyone's number ones
  hint: give me a hint
  forget: forget me
  add_stand_in: you be the third player
  insist: it was used twice
  same_slips: two slips are the same
  missing_slip: a slip is missing
  throw_out_trick: throw that trick out
  finish_now: finish the game now
  practice: let's practice
  keep_score: just keep score
  retake_ranks: do the numbers again
  simpler: say it more simply
  example: give us an example
