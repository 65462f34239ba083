# Written by `favhost calibrate`.
whisper-tiny.en:
  language: en
  fitted_on: 3884 clips, from synthetic voices and real-words
  weights:
    guided:
      behind: 0.1
      bias: -0.948
      brief_behind: 1.172
      guided_agrees: 0.973
      plain_is_near: 1.033
      wording_sure: 1.722
    phrase:
      behind: 0.106
      bias: -0.548
      clean_behind: 0.07
      guided_agrees: 1.204
      hinted_opening: 0.24
      prior: -0.211
      score: 0.164
      sure: 5.405
      unasked_command: -2.462
    plain:
      alone: 3.246
      bias: -0.387
      score: 1.454
      unasked_command: -1.222
      wording_sure: 3.118
    rank:
      bias: 0.019
      guided_agrees: 1.266
      hinted_opening: 0.203
      prior: -0.078
      score: 0.195
      sure: 10.516
    sentence:
      bias: -0.265
      by_template: 2.187
      sure: 2.608
      unasked_command: -1.963
      wording_sure: 1.697
