version: 1
action_units:
  99:
    means: Opens the jaw.
    faps: {open_jaw: 120}
