# Lines that are not given here are said in English.
wake_phrase: 점수 좋아요
command:
  "yes": 좋아요
  "no": 아니요
  next: 계속
  score: 점수
