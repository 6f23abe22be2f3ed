version: 1
language: en
rules:
  cooking: {words: [stir*, wooden spoon], intention: performative-stir, weight: 0.8, place: start, reach: word}
tags:
  whisk: "gesture:stir_up"
