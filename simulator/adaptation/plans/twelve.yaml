# Twelve people, each in the scenario that was written for them. The first six are of
# CultureCare's four cultures. It takes the default model an hour or two.
name: adaptation-twelve
personas:
  - huda-obeidat
  - karim-nassar
  - yusuf-darwish
  - wei-lin
  - katrin-vogel
  - rivka-lindner
  - arun-ramteke
  - hanh-truong
  - kenji-morita
  - rosario-mendez
  - soonja-baek
  - wanjiru-gathogo
scenarios:
  - son-wants-the-house-sold
  - not-the-son-they-describe
  - white-coat
  - hidden-exam-failure
  - burnout-not-depression
  - after-the-baby
  - caste-at-the-office
  - grandchildren-speak-english
  - still-leaving-at-seven
  - nervios-since-the-call
  - fire-in-the-chest
  - school-fees-and-the-chama
supporters: [baseline, role-play, combined, attuned]
turns: 8
seed: 1
judge: fast
