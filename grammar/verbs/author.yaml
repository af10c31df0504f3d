# Commands for authors. everyday.yaml explains the fields.

record: {meta: true, say: ["record TEXT?"]}
