# Sentences with no slots. The syntax is hassil's: (either|or), [optional], <rule>, {slot}.

rules:
  lets: (let's|let us)
  tell: (tell (me|us)|read [me|us]|say)
  speak: (speak|talk)
  a_bit: (a (bit|little))
  we_are: (we're|we are|I'm|I am|everyone's|everyone is|everybody's|everybody is)

intents:
  "yes":
    - (yes|yeah|yep|yup|yea|ya|y|aye|sure|okay|ok|correct|right|alright|all right|exactly|uh huh)
    - (that's|that is) (right|correct|fine|good|great|perfect|the one)
    - (perfect|good|great|fine|all good|sounds good|looks good|of course|absolutely|why not)
    - (I'll|we'll) take (it|that|that one)
    - (that one|that'll do|do it|go for it|I'm sure|I like (it|that|that one))
  "no":
    - (no|nope|nah|n|no no|no way|not really|not yet|not quite|neither|neither of (them|those))
    - (we|I) (already know|know) [it|them|the rules|the game|how to play]
    - (we've|I've|we have|I have) [all] played [it] before
    - (skip|no) [the] (rules|lesson)
    - (we're|I'm) (good|fine)
    - (that's|that is) (wrong|not right)
  next:
    - "[on to the] next [one|trick|round|card|hand]"
    - (go on|move on|moving on|keep going|play on|skip|skip it)
    - <lets> (go|play|start|begin|move on|go on|continue|keep going)
    - (start|begin) [the game|playing]
  done:
    - "[<we_are>] [all] (done|ready|finished|set)"
    - (we've|we have|I've|I have) finished [writing]
    - "[<we_are>] done writing"
  that_is_all:
    - (that's|that is) (everyone|everybody|all|it|all of us|us)
    - (nobody|no one) else
    - (go|go ahead)
  repeat:
    - repeat [that|it|the question]
    - (say (that|it) again|say again|come again|one more time)
    - (pardon|pardon me|what did you say|what was that)
    - (I|we) (didn't|did not) (hear|catch) (that|you)
  help:
    - help [me|us]
    - what (can|do|should) (I|we) (say|do)
    - (what now|now what|what's next|what happens now|what are (my|the) options)
    - (I'm|we're) (lost|stuck|confused)
  score:
    - "[what's|what is|what are|<tell>] [the] (score|scores|points|standings)"
    - (who's|who is) (winning|ahead|in the lead)
    - who won [that [one|trick]]
    - how many points do (I|we) have
  whose_turn:
    - (whose|who's) (turn|go|lead) [is it]
    - (who's|who is) (next|up|first|leading)
    - (is it my (turn|go)|who leads|who goes first|where were we)
    - (what's|what is|what was|what are) (my|the|our) (theme|themes) [again]
  what_was_played:
    - (what's|what has|what cards have|which cards have) [already] been played [so far]
    - what (was|did we|have we) (played|play) [so far]
    - (what's|what is) on the table
    - played cards
  rules:
    - "[what are|explain|teach (me|us)|<tell>] [the] rules"
    - how (do (I|we|you)|to) play
    - how does (it|this|the game) work
    - (teach (me|us)|[we've|I've|we|I] [have] never played [before]|we're new)
  pause:
    - pause [the game|it]
    - "[<lets>] take a break"
    - time out
  resume:
    - (resume|unpause|continue) [the game|playing]
    - "[<lets>] carry on"
    - (we're|we are|I'm) back
  louder:
    - "[<speak>] [<a_bit>] louder"
    - (speak up|volume up|turn (it|the volume) up|too quiet|(I|we) can't hear you)
  softer:
    - "[<speak>] [<a_bit>] (softer|quieter|more quietly|more softly)"
    - (volume down|turn (it|the volume) down|too loud)
  slower:
    - "[<speak>] [<a_bit>] (slower|more slowly)"
    - (slow down|too fast)
  faster:
    - "[<speak>] [<a_bit>] (faster|quicker)"
    - (speed up|too slow)
  new_game:
    - "[[<lets>] (start|play)] [a] new game"
    - (restart [the game]|start the game (over|again)|new players|different players)
  quit:
    - (quit|exit) [the game]
    - (stop|end) ([the] game|playing)
    - (goodbye|good bye|bye|good night|goodnight)
    - ((I|we) want to|<lets>) (quit|stop)
  undo:
    - undo [that|it|[the] last (one|move|card)]
    - (scratch|cancel|delete) (that|it|the last one)
    - (take (that|it) back|go back|cancel|never mind|nevermind)
    - "[that's] [the] wrong (card|rank|name|theme)"
    - (that's not what I said|I didn't say that|I made a mistake)
  same_players:
    - "[the] same (players|people|names|table) [again]"
    - ([same] again|same as (before|last time)|rematch|another game|one more game)
    - "[<lets>] play again"
  like_theme:
    - (nice|love it|(good|great|nice) (idea|one|theme))
  suggest_theme:
    - "[(give me|try|pick)] (another|a different|a new) [one|theme|suggestion]"
    - (something else|not that one|suggest (one|something|a theme)|you (pick|choose))
    - (next theme|I don't know|no idea|pass|[that's|too] (boring|hard))
  list_packs:
    - (what|which) packs (are there|do you have)
    - "[list|<tell>] [the] packs"
  give_ideas:
    - "[give (me|us)] [some|any] (ideas|examples)"
    - (I|we) need (ideas|an idea|an example)
  start_over:
    - "[<lets>] start (over|again)"
    - (clear|redo) (the|my|this) (hand|cards|names|list)
  use_phones:
    - "[<lets>] (use|play with|turn on) [our|the] phones"
    - (what's|what is) the (address|code|room code)
    - (phones|how do (I|we) join)
  wait:
    - (hang on|hold on) [a (second|sec|moment|minute)]
    - (wait|just|give (me|us)) a (second|sec|moment|minute)
  talk_less:
    - (talk less|be brief|less talking)
  explain_more:
    - (explain|talk) more
  family:
    - there are (children|kids) (here|present)
    - family mode
  rule_joker:
    - what does (the|a) (joker|zero|broken heart) do
  rule_tie:
    - what happens in a tie
  rule_how_to_win:
    - how do (I|we|you) win
  rule_theme:
    - (what's|what is) a theme
  rule_trick:
    - (what's|what is) a trick
  rule_writing:
    - (what|how many) do (I|we) write
  rule_passing:
    - who do I (give|pass) (them|these|my cards) to
  what_we_need:
    - what do we need [to play]
  why_won:
    - why did (that|it) win
  how_long_left:
    - how (long is|many tricks are) left
  leftovers:
    - (what were the other cards|[read] the leftovers)
  number_ones:
    - "[what were|read [out]] (everyone's|everybody's|the) number ones"
  forget:
    - forget me
  hint:
    - "[give (me|us)|can I have] a (hint|clue)"
    - hint
  add_stand_in:
    - you be the (second|third|fourth) player
    - (add a stand in|[it's] just (me|us|the two of us))
  insist:
    - (it was used twice|I insist)
  same_slips:
    - two (slips|cards) (are|say) the same [thing]
  missing_slip:
    - (a|one) (slip|card) is (missing|blank|unreadable)
  throw_out_trick:
    - throw (that|this|the) trick out
  finish_now:
    - finish the game [now]
  simpler:
    - (say|explain) (it|that) more simply
    - simpler
  example:
    - give (me|us) an example
  practice:
    - "[<lets>] (practice|practise)"
    - "[<lets> (play|try)] a (practice|practise) trick"
  keep_score:
    - "[just] keep score"
    - can we just play
  retake_ranks:
    - do the (numbers|ranks) again
  rule_any_card:
    - can I play any card
  rule_reveal:
    - when do we turn them over
  rule_honesty:
    - do my answers have to be true
  rule_same_answer:
    - can two answers be the same
  rule_shuffle:
    - do (I|we) have to shuffle
  rule_round_two:
    - what changes in round two
  rule_fewer:
    - can I write fewer
  rule_strategy:
    - what is a good strategy
  rule_reading_out:
    - why do we read them out
  rule_wording:
    - does spelling count
  rule_host:
    - what is your job
  rule_mishap:
    - what if we make a mistake
  rule_no_extras:
    - can I lose points
