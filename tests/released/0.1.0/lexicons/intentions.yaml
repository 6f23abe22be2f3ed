# What the agent does to express each intention. Edit it here or in the studio.
version: 1
intentions:
  performative-hello:
    means: Says hello; an example to change.
    signals:
      - {gesture: [wave, greet], core: true}
      - {face: smile, core: true}
  performative-stir:
    signals:
      - {gesture: {stir_up: {weight: 3, min: 0.5, max: 4}, beat: 1}, core: true}
      - {face: sly, needs: [gesture], amount: 0.7}
