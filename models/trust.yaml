# Written by `favhost calibrate`.
whisper-tiny.en:
  language: en
  fitted_on: 3479 clips, from synthetic voices and real-words
  weights:
    alone:
      bias: 2.73
      length: -0.82
      plain_agrees: 2.73
      score: 0.438
      too_long: 2.525
    phrase:
      bias: 0.385
      guided_agrees: 1.308
      hinted_opening: 0.165
      length: -0.478
      opening_prior: -0.099
      plain_agrees: 0.677
      plain_sure: -1.946
      prior: -0.154
      resemblance: 0.921
      score: 0.193
      too_long: -0.693
      unasked_command: -2.62
    rank:
      behind: 0.26
      bias: 0.985
      clean: -1.244
      guided_agrees: 1.168
      hinted_opening: 0.272
      opening_prior: -0.253
      plain_agrees: 1.459
      plain_sure: 1.849
      score: 0.236
      too_long: -0.906
    transcript:
      bias: -0.23
      guided_agrees: 1.015
      plain_sure: -2.261
      score: 0.047
      unasked_command: -1.348
      unasked_move: -1.061
