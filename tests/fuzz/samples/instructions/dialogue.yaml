version: 1
gap: 0.3
conversation: [turning, nods]
avatars: {ann: {character: camille}, bob: {position: [0, 0, 1.4]}}
dialogue:
  - ann: "[smile] Hi."
    to: bob
    id: first
  - bob: {text: Yes., gap: -0.1}
  - ann: '<bml><head lexeme="nod"/></bml>'
    after: first:end + 1
