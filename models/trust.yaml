# Written by `favhost calibrate`.
whisper-tiny.en:
  language: en
  fitted_on: 3483 clips, from synthetic voices and real-words
  weights:
    guided:
      behind: 0.084
      bias: -1.191
      brief_behind: 1.864
      by_template: 1.841
      wording_sure: 1.476
    phrase:
      behind: 0.145
      bias: 0.032
      clean_behind: 0.057
      guided_agrees: 0.513
      hinted_opening: 0.331
      plain_is_near: -0.839
      prior: -0.216
      score: 0.135
      sure: 3.534
      unasked_command: -2.507
    plain:
      alone: 3.445
      awaited_move: -1.537
      bias: -0.74
      by_template: 1.446
      lead: 0.179
      plain_agrees: -1.404
      unasked_command: -1.229
      wording_sure: 2.151
    rank:
      bias: 0.1
      guided_agrees: 1.216
      hinted_opening: 0.291
      lead: 0.165
      sure: 14.15
      too_long: -1.22
      unasked_command: -1.187
    sentence:
      awaited_move: 0.799
      bias: -1.503
      by_template: 1.838
      clean_behind: -0.155
      guided_agrees: 0.918
      score: 0.457
      sure: 1.799
      too_short: -4.058
      wording_sure: 1.552
