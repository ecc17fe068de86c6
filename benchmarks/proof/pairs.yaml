# A part of the corpus that also shows how many preference pairs an exchange yields.
name: proof-pairs
personas: all
scenarios: support
supporters: [attuned]
candidates: faults
turns: 3
count: 16
seed: 1
judge: fast
