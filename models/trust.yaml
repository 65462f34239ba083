# Written by `favhost calibrate`.
whisper-tiny.en:
  language: en
  fitted_on: 3479 clips, from synthetic voices and real-words
  weights:
    guided:
      bias: -1.179
      guided_agrees: 1.746
      score: 0.322
      unasked_move: -1.435
      wording_sure: 0.925
    phrase:
      bias: 0.424
      guided_agrees: 1.666
      hinted_opening: 0.156
      length: -0.514
      opening_prior: -0.079
      plain_agrees: 0.803
      plain_sure: -1.928
      prior: -0.149
      resemblance: 0.912
      score: 0.193
      too_long: -0.68
      unasked_command: -2.673
    plain:
      alone: 2.166
      bias: 1.372
      guided_agrees: 0.695
      length: -0.739
      score: 0.425
      unasked_command: -2.983
      wording_sure: 2.203
    rank:
      behind: 0.212
      bias: 1.082
      clean: -1.261
      guided_agrees: 1.239
      hinted_opening: 0.257
      opening_prior: -0.234
      plain_agrees: 1.377
      plain_sure: 2.576
      score: 0.24
