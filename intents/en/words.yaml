# English word lists. Apostrophes and letter case never matter in matching.

lists:
  # The first word for each value is the one that recognisers are told to expect.
  rank:
    0: [zero, joker, broken heart, nought, nil]
    1: [one]
    2: [two]
    3: [three]
    4: [four]
    5: [five]
  joker:
    0: [joker, zero, broken heart]
  place:
    1: [first]
    2: [second]
    3: [third]
    4: [fourth]
    5: [fifth]
  # Other ways to put a rank inside a sentence.
  rank_in_words:
    0: [dislike, dislikes, disliked, hate, hates, hated, can't stand, doesn't like, zilch, zeros, jokers]
    1: [favorite, favourite, fave, top, best, likes most]
    5: [least favorite, least favourite, last, bottom, likes least]
  # Safe only as the answer to "what was it?", since they turn up in ordinary talk.
  loose_rank:
    0: [dislike, jokers, naught]
    1: [won, favorite, favourite]
    2: [to, too]
    3: [tree, free]
    4: [for, fore]
    5: [least favorite, least favourite]
  number:
    1: [one, won]
    2: [two, to, too]
    3: [three]
    4: [four, for]
    5: [five]
    6: [six]
  ordinal:
    1: [first, former]
    2: [second]
    3: [third]
    4: [fourth, forth]
    5: [fifth]
    6: [sixth]
    -1: [last, latter]

words:
  # Dropped from either end of an utterance.
  hesitations: [um, umm, uh, uhh, uhm, er, erm, hm, hmm, hmmm, mm, ah, eh, ha, haha, hahaha, lol]
  not_hesitations: [uh huh]
  leading_fillers:
    [okay, ok, alright, all right, right, well, so, oh, ooh, and, then, now, yeah, yes, yep, yup, sure,
     please, hey, hi, hello, host, actually, just, oops, sorry, wait, cool, can you, could you, can we, can I]
  trailing_fillers: [please, pls, thanks, thank you, then, now, I guess, I think, host]
  "yes": ["yes", yeah, yep, yup, sure]
  "no": ["no", nope, nah]

  # Straight after a move, these show that its speaker had not finished.
  continuations: [or, but, "no", not, wait, actually, sorry, I mean, is, was, are, would, might, maybe, if, hang on]

  # How the host is called, besides any name in the settings.
  host: [host, favhost]
  greetings: [hey, hi, hello, okay, ok, oi, yo, so, right, excuse me, sorry, dear]
  # Said to show that one is listening. Amid talk, only a firm yes answers the host.
  backchannels:
    [yeah, yep, yup, yea, uh, huh, mhm, mm, hm, hmm, uhhuh, right, okay, ok, sure, exactly, alright,
     good, great, fine, true, absolutely, definitely, indeed, sorry, whatever, anyway]
  firm_yes: ["yes", yes please, yes it is, yes it was, yes I did]
  # Taken at their word however much the table is talking.
  watchwords:
    [next, next trick, next round, ready, undo, repeat, help, score, rules, pause, resume, quit, louder,
     softer, slower, faster, new game, "yes", "no", another one, talk less, explain more]
  # An opinion is put in the present tense. These openings make it a correction all the same.
  present_tense: [is, are]
  corrections: ["no", correction, sorry, wait, oops, oi, hang on, host]
  dismay: [oh no, ah no, aw no] # which denies nothing
  or: [or, versus, are] # a quick "or" is often heard as "are"
  negations: ["no", not]
  tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred]
  before_a_rank: [a, says, say, was, is, it's, number, got]
  not_ranks:
    [that one, this one, no one, which one, good one, nice one, next one, other one, another one,
     every one, any one, each one, wrong one, right one, new one, big one, one more, one of,
     one sec, one second, one thing, one time, one day]
  having: [has, had, got, played, was, is, card, revealed, turned]
  after_a_place: [favorite, favourite, best, one, place, spot, pick, choice]
  but: [but, it's, I said, I meant]

  # A mention of a card next to one of these is talk about it.
  vetoes:
    [not, "no", or, nor, never, don't, didn't, isn't, wasn't, can't, won't, why, what, who, how,
     maybe, if, but, except, love, hate, like, you]
  articles: [the, a, an]
  # Too common to stand for a title by themselves.
  small_words:
    [the, a, an, and, or, of, from, to, in, "on", at, for, with, by, my, your, his, her, our,
     their, it, it's, is, was, are, be, I, I'm, me, we, you, he, she, they, this, that, that's,
     what, who, why, how, so, oh, "no", not, "yes", do, don't, go, up, out, all, good, okay, ok]
  and: [and]
  list_markers: [card, number]
  number_words:
    [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twenty]
  endings: [s] # of plurals and possessives
