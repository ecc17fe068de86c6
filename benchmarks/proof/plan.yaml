# With pairs.yaml, the corpus that `python -m benchmarks.proof` trains on.
name: proof
personas: all
scenarios: support
generate: {name: sample, count: 50, seed: 2}
supporters: [attuned]
turns: 2
count: 104
judge: fast
