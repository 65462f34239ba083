# The words on the phone page and the table screen. {braces} are filled in by the page.
language: en
title: Eye My Favorite Things
connecting: Looking for the host…
offline: Reconnecting…
closed: The host has gone for now. Thanks for playing!

# Joining
code_heading: What's the room code?
code_hint: The host says it aloud. Ask it, "What's the room code?"
code_label: Room code
join: Join
seat_heading: Who are you?
seat_is_taken: on a phone
name_label: Add your name
name_hint: Take turns, clockwise around the table.
late_hint: The game has begun. The host will deal you in as soon as it can.
offer_hint: A new name is dealt in, whichever game the table plays.
dealt_in_soon: You'll be dealt in soon
misspelled: My name is misspelled
stop_waiting: I won't play after all
teaming: "The seats are all taken, {player}, but you can share one"
come_back: Tap your name to come back
stand_in: played by the host
carry_on: Carry on with the last game?
practising: A practice trick
no_free_seat: Is your seat on a phone that died? Tell the host to free it.
watch: Use this as the table screen
invite: Invite
invite_heading: Scan to join
invite_or: or open
qr_code: A QR code that opens this game
leave: This isn't my seat
leave_wipes: The answers that you haven't sent will be wiped.
close: Close
more: More
rename_label: Your name, spelled right
rename: Change my name
lobby_heading: Take your seats
lobby_hint: Three to six players, clockwise. Paper and pen work too.
empty_seat: Free seat

# Writing
theme_heading: Pick a theme for {writer}
theme_hint: "{writer} writes the answers, and you get to play them."
theme_label: Or one of your own
theme_send: Ask {writer}
theme_awaited: "{holder} is picking a theme for you"
answers_intro: "{holder} wants to know"
answers_hint: Five favorites, best first, and one thing you dislike. Keep the order secret!
examples: "Ideas: {examples}"
top_favorite: Your very favorite
favorite: Favorite number {rank}
dislike: One you can't stand
move: Move {what}. Drag, or use the up and down arrow keys.
moved: "{item} is now: {place}"
answers_send: Send my answers
sending: Sending…
still_sending: The host can't be reached yet. Check the Wi-Fi; this page keeps trying.
answers_shuffled: This phone doesn't know your order, so rank these again, with the dislike last.
themes_awaited: Waiting for a theme from {players}
dictating: "{holder} is reading out six cards"
written: Answers are in
answers_sent: Your secrets are safe
waiting_for: Waiting for {players}
choosing: Picking a theme
writing: "{writer} is writing"

# Playing
round: Round {round}
trick: Trick {number} of {total}
score: Score
leads: Leads
led: Led
leads_next: Leads next
host_plays: Host plays
card_number: card {number}
your_hand: Your hand
written_by: by {writer}
other_hands: The other hands
this_trick: This trick
study: Which would each writer rank highest?
your_turn: Your turn! Pick a card
your_lead: You lead. Pick a card when the table is ready.
play_card: Play {item}
rank_wanted: What is the rank of {item}?
untitled: "{turn}'s card"
leftovers: Never played
paused: Paused
thrown_out: This trick doesn't count
reason_lowest: The {rank} is the best rank on the table.
reason_first_of_equals: Of equal ranks, the one played first wins.
reason_upset: "{zero} beats a 1."
reason_all_jokers: With nothing but zeros, the leader wins.
turn_of: "{player} to play"
revealing: Turn them over!
trick_winner: "{player} wins the trick"
upset: "{player} catches a favorite!"
played: played
rank: rank {rank}
joker: Joker
broken_heart: Broken heart
host_says: The host says
button_start: Everyone's here
button_yes: "Yes"
button_no: "No"
button_next: Next
button_resume: Carry on
button_rematch: Play again
button_goodbye: That's all
button_ready: Everyone on paper is done
button_cards_down: The cards are down
button_pick: "{player}"
button_skip: Skip this
button_take_theme: Take that theme
button_other_theme: Another theme
button_reopen: Change my answers
button_undo: Undo
button_pause: Pause
button_throw_out: Throw out the trick
button_finish: Finish the game now
button_stand_in: Let the host play a seat
button_remove: Remove {player}
button_depart: "{player} is leaving"

# The end
champion: "{players} wins!"
champions: "{players} share the win!"
no_champion: No trick was won, so nobody wins
game_over: Game over
place_1: 1st
place_2: 2nd
place_3: 3rd
place: "{place}th"
standings: The standings
lists_of: "{player}'s favorites"
keepsake: Save the evening
keepsake_file: favorite-things.html

# Why something did not work
wrong_code: That isn't the room code.
slow_down: Too many tries. Wait a minute, then try again.
seat_taken: That seat is on another phone. Tell the host to free it, or use a nickname.
name_taken: Somebody else has that name.
already_seated: This phone already has a seat.
game_begun: This game has begun. Pick one of its seats.
table_full: The table is full, and no team was made.
no_seat: Pick your seat first.
theme_used: That theme has been used. Try another.
blank: This is still blank.
too_long: That's too long.
too_long_by: That's too long. Take out {count} letters.
twice: You have this answer twice.
too_late: The game has moved on, or somebody tapped first.
not_finished: The page of the evening is made when the game is over.
unreachable: The host can't be reached. Check the Wi-Fi, and try again.
failed: That didn't work. Try again.
