# With pairs.yaml and the study `twelve`, the corpus that `python -m benchmarks.proof` trains on.
name: proof
personas: all
scenarios: support
generate: {name: sample, count: 50, seed: 2}
supporters: [attuned]
turns: 2
count: 56
judge: fast
