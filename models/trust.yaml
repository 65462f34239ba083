# Written by `favhost calibrate`.
whisper-tiny.en:
  language: en
  fitted_on: 3483 clips, from synthetic voices and real-words
  weights:
    guided:
      behind: 0.124
      bias: -0.392
      wording_sure: 1.125
    phrase:
      behind: 0.122
      bias: -0.09
      guided_agrees: 1.728
      hinted_opening: 0.11
      more_heard: -0.981
      opening: 0.096
      opening_prior: -0.083
      plain_agrees: 1.051
      prior: -0.137
      score: 0.099
      unasked_command: -2.519
    plain:
      alone: 2.225
      bias: 0.916
      guided_agrees: 1.363
      length: -0.796
      score: 0.304
      unasked_command: -0.797
      wording_sure: 2.118
    rank:
      behind: 0.124
      bias: 1.104
      guided_agrees: 1.573
      hinted_opening: 0.348
      plain_agrees: 1.252
      prior: -0.157
      score: 0.155
      too_long: -1.129
      unasked_command: -1.2
