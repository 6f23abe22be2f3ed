# French words for the concepts of acts.yaml and concepts.yaml. docs/text.md describes the keys.
version: 1
language: fr

function_words: >
  le la les un une des du de au aux ce cet cette ces ça cela ceci chaque quel quelle quels quelles
  je tu il elle on nous vous ils elles me te se lui leur leurs y en qui que quoi dont où
  mon ma mes ton ta tes son sa ses notre nos votre vos
  suis es est sommes êtes sont était étaient été être sera serait soit ai as a avons avez ont avait avoir aura
  peux peut pouvez pouvons peuvent vais vas va allons allez vont faut
  et ou mais donc or ni car si comme quand lorsque puis parce ne
  à dans par pour sur sous avec sans chez vers entre très aussi plus bien
joiners: et ou
abbreviations: m. mm. mme. mlle. dr. pr. st. ste. p. ex. cf. env. av. bd. janv. févr. oct. nov. déc.
ordinals: [Premièrement, Deuxièmement, Troisièmement, Quatrièmement, Cinquièmement]
symbols: {".": point, "@": arobase, "-": tiret}

words:
  # Social acts
  greeting: bonjour, bonsoir, salut, coucou
  farewell: au revoir, à bientôt, à demain, bonne nuit, bonne journée, adieu
  welcome: bienvenue
  thanks: merci, remercie
  apology: désolé*, pardon, excusez-moi, excuse-moi, navré*
  congratulation: bravo, félicitations
  wish: bonne chance, bon courage
  reassurance: inquiétez pas, inquiète pas, pas de souci, pas de problème, rassurez-vous, pas de panique
  request: s'il vous plaît, s'il te plaît, veuillez
  warning: ^attention, ^prudence, ^danger*
  advice: conseille, recommande, suggère, propose, pourquoi pas
  promise: promets, promis
  waiting: attendez, attends, un instant
  halting: stop, arrêtez, arrête

  # Yes and no
  agreement: oui, bien sûr, d'accord, absolument, exactement, tout à fait, en effet, volontiers
  refusal: non, pas du tout, pas question
  negation: pas, jamais, impossible
  none: rien, aucun, aucune, nulle part, personne ne
  condition: ^si, ^s'il, ^à moins
  not-only: pas seulement, non seulement
  avoiding: évite*, oubliez

  # Certainty
  doubt: peut-être, pas sûr*, pas certain*, ça dépend, cela dépend, je doute
  ignorance: sais pas, aucune idée, qui sait, j'ignore
  likelihood: probablement, sans doute
  certainty: certainement, absolument, sans aucun doute
  obviousness: évidemment, bien sûr, clairement
  thinking: voyons, euh, hum, je me demande
  idea: une idée

  # Relations
  contrast: cependant, pourtant, en revanche, par contre, au contraire, tandis que, toutefois, au lieu, sinon
  but: mais
  cause: parce, donc, c'est pourquoi, par conséquent, grâce
  example: par exemple, notamment, en particulier
  addition: en outre, également, par ailleurs
  alternative: ou bien, compar*
  equal: le même, la même, pareil*, identique*, semblable*
  aside: ^au fait, ^d'ailleurs
  summary: bref, en résumé, en conclusion, finalement, enfin
  sequence: étapes, étape par étape, pas à pas, un par un

  # Counting
  first: ^premièrement, ^d'abord, ^tout d'abord
  second: deuxièmement
  third: troisièmement
  one: un seul, une seule
  two: deux, 2
  three: trois, 3
  four: quatre, 4
  five: cinq, 5

  # Quantity and size
  many: >
    beaucoup, plein de, nombreu*, dizaines, centaines, milliers, millions, deux cents, trois cents, deux mille
  all: entier, entière*, partout, complètement, totalité
  half: moitié, une partie, morceau*
  excess: trop
  roughly: environ, à peu près, plus ou moins
  big: grand, grande, grands, grandes, gros, grosse*, énorme*, immense*, vaste*, large*
  small: petit*, un peu, étroit*
  tiny: minuscule*, tout petit*, toute petite, une pincée
  tall: haut, haute, élevé*
  low: bas, basse
  long: long, longue*, longtemps
  up: augment*, grandi*, monte, montent, amélior*, croissance
  down: diminu*, rédui*, baiss*, chute*

  # Qualities and things done
  fast: vite, rapide*
  slow: lent, lente*, doucement, progressivement
  good: excellent*, parfait, parfaite, génial*, super
  bad: terrible, affreu*, horrible, pire
  important: important*, essentiel*, crucial*, surtout
  difficult: difficile*, compliqué*, complexe*
  easy: facile*, simple
  money: argent, coût*, prix, budget*
  writing: écrire, écrivez, notez
  drinking: boire, buvez
  calling: appelez-moi, appelle-moi, téléphonez
  repeat: à nouveau, de nouveau, répét*, cycle*, régulièrement, chaque jour
  join: ensemble, combin*, relie*, réuni*
  part: sépar*, divis*
  balance: équilibr*
  blocking: bloqu*, obstacle*, limite*
  inside: à l'intérieur, dedans, contient

  # Time and place
  past: hier, autrefois, auparavant, dans le passé, l'an dernier, semaine dernière
  now: maintenant, aujourd'hui, actuellement, tout de suite
  future: demain, plus tard, bientôt, avenir, futur, prochain*
  here: ici
  offering: voici, voilà
  there: là-bas, celui-là, celle-là, par là
  far: loin, lointain*
  above: au-dessus, là-haut, en haut, le ciel
  below: dessous, au-dessous, ci-dessous, en bas
  behind: derrière

  # People
  speaker: je m'appelle, moi, moi-même, personnellement, je pense, je crois, à mon avis
  i: je, j'ai
  listener: toi, vous-même, toi-même
  you: vous, tu
  we: nous
  everyone: tout le monde, vous tous, à tous

  # Feeling
  joy: heureu*, ravi, ravie, content, contente, plaisir, merveilleu*, bonne question, bonne nouvelle
  excitement: passionnant*, formidable, hâte
  liking: j'adore
  hope: j'espère, espérons
  sympathy: condoléances, je compatis
  sadness: triste*, malheureusement, hélas, dommage
  surprise: waouh, surprenant*, étonnant*, incroyable
  anger: en colère, furieu*, scandaleu*
  worry: inquiet, inquiète, peur, effray*
  disgust: dégoûtant*, beurk
