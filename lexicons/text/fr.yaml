# French words for the concepts of acts.yaml and concepts.yaml. docs/text.md describes the keys.
version: 1
language: fr

function_words: >
  le la les un une des du de au aux ce cet cette ces ça cela ceci chaque quel quelle quels quelles
  je tu il elle on nous vous ils elles me te se lui leur leurs y en qui que quoi dont où eux
  mon ma mes ton ta tes son sa ses notre nos votre vos celui celle ceux celles
  suis es est sommes êtes sont étais était étaient été être sera seront serait soit fut
  ai as a avons avez ont avais avait avaient avoir aura aurez aurais aurait ayant
  peux peut pouvez pouvons peuvent pourrez pourrait pourriez dois doit devez devrait devriez
  vais vas va allons allez vont faut fait faites faire
  et ou mais donc or ni car si comme quand lorsque puis parce ne alors
  à dans par pour sur sous avec sans chez vers entre depuis pendant dès jusqu'à jusqu'au très aussi plus bien
joiners: et ou
articles: le la les un une des mon ma mes ton ta tes votre vos notre nos
abbreviations: m. mm. mme. mlle. dr. pr. st. ste. p. ex. cf. env. av. bd. janv. févr. oct. nov. déc.
murmurs: [mhm, oui, ouais]
ordinals: [Premièrement, Deuxièmement, Troisièmement, Quatrièmement, Cinquièmement]
symbols: {".": point, "@": arobase, "-": tiret}

words:
  # Idioms, names and look-alikes.
  plain: >
    descendre|remonter la|le|cette|ce rue|avenue|couloir|boulevard, descendre|remonter l'avenue|l'allée, =montant,
    =montants, =montre, =montres, =élève, =élèves, =cours, =cour, =entre, =part, =parts, =partie, =parties, =parti,
    =sort, =sorte, =sortes, =crue, =cru, =crus, =crois, =croit, =tour, =tours, =lit, =lie, =lient, =pouce, =presse,
    =tiroir, =bois, =bus, =but, =buts, =ferme, =fermes, =serre, =plat, =plats, =pointe, =marche, =file, =files,
    =fonds, =fond, =font, =fondé, =volume, =prise, =prix, =pris, =tirage, =remise, =change, =séparément, =saisie,
    =vol, =bonds, =gauches, =compris, =rendu, =peux, =descendants, =suite, =cesse, =passé, =moins, =court-circuit,
    la|une|sa|leur|cette =tombe, la|une|en|de =coupe, un|le|ce|du|de|mon|votre =pas,
    faux|premier|premiers|petit|petits|grand|grands|quelques =pas,
    tomber amoureux|amoureuse|malade|enceinte|d'accord|bien|mal|sur, tomber en panne, ça tomber,
    tomber pile|directement|droit sur, laisser tomber,
    monter un|une|le|son|votre|sa projet|dossier|entreprise|meuble|film|société,
    s'élever|s'élève|s'élèvent|s'élevait à, élever un|des|ses|les|vos|leurs enfant|enfants,
    soulever un|une|des question|questions|problème|problèmes, lever le|un|les doute|doutes, tirer parti|profit,
    tirer une|des|la conclusion|conclusions|leçon|leçons, s'en sortir|tirer, sortir ensemble, mal tourner, à partir,
    appuyer sur des|les données|études|faits, s'appuyer|s'appuie|s'appuient sur, grand public|merci, grande surface,
    grandes lignes|vacances, en gros, petit déjeuner|ami, petite amie, petits pois, au plus tard|tôt, tout de même,
    quand même, même si, à peine, avant tout, après tout, tout à l'heure, en tout cas, de toute façon|manière,
    tout en, tout simplement, toutes mes|nos, de tout cœur, en plein, en pleine, à temps plein, à voix haute|basse,
    à haute voix, loin de là, bien loin de, au fond$, combien de temps, près de <number>, à peu de chose près,
    de gauche à droite, de droite à gauche, à droite et à gauche, à gauche et à droite, la gauche et la droite,
    extrême gauche|droite, parti|partis|gouvernement|député|électeurs de gauche|droite, n'hésitez|n'hésite pas,
    n'oubliez|n'oublie pas, n'est-ce pas, pas mal, n'importe, ne manquez|manque pas,
    deux|trois|quatre|cinq heures|euros|degrés|virgule|janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre,
    deux|trois|quatre|cinq pour cent,
    numéro|chambre|salle|quai|voie|ligne|porte|page|chapitre deux|trois|quatre|cinq, et demi|demie, =gravité,
    =invité, =invités, =invitée, =invitées, =associé, =associés, =comprimé, =comprimés, =foncé, =foncée, =avancé,
    =avancée, =avancés, =avancées, =entrée, =entrées, =rentrée, =rangée, =rangées, =jetée, =dépassé, =dépassée,
    =cernes, =close, =livre, =unis, =unies, =plongée, plein le dos, au moins, du moins, peu importe, il y a peu,
    sous peu, bas de page, de près ou de loin, reculer devant, d'après, grande personne, monter à bord,
    descendre à l'hôtel, question|problème|point ... soulevé|soulevée, nous a|ont quitté|quittés,
    entière disposition, deux|trois tiers|quarts, haute qualité|saison|tension, haut de gamme, basse saison,
    bas du dos, grand âge|jour|plaisir|soin|besoin, grande importance|attention|joie|tristesse, gros bisous,
    petit à côté, descendre du|de|à|au bus|train|métro|tram|voiture|l'arrêt|prochain, monter dans le|la|un|une,
    monter les blancs, tomber le|un lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche,
    tomber dans le piège|panneau, remonter à|au|aux, remonter le moral, respiration|inspiration|sommeil profond,
    coup de main, en avance, devant un|le juge|tribunal, peu après|avant, autour de <number>, un peu plus$,
    pas à dire, grand soleil|air|temps|jamais, gros mot|souci|problème, tomber dans les pommes, tomber à l'eau|pic,
    tirer les|le ficelles|diable, haut la main, de longue date, long feu, tourner la page, en deux temps,
    quatre épingles, couper les ponts, baisser les bras, rond comme, ouvrir l'œil, fermer les yeux sur

  # Social acts
  greeting: bonjour, bonsoir, salut, coucou, rebonjour
  farewell: >
    au revoir, à bientôt, à très bientôt|vite, à demain, à la prochaine, à plus tard$,
    bonne nuit|journée|soirée|route|continuation, bon voyage|week-end|séjour, adieu
  welcome: >
    bienvenue, soyez le|la|les bienvenu|bienvenue|bienvenus, de rien$, je vous en prie, je t'en prie,
    il n'y a pas de quoi
  thanks: merci, remercier, merci beaucoup, un grand merci, mille mercis, remerciements, reconnaissant
  cause-not-thanks: grâce à|au|aux
  apology: >
    désolé*, pardon, excusez-moi, excuse-moi, navré*, pardonnez-moi, pardonne-moi, mes|nos excuses,
    toutes mes|nos excuses, m'excuse, nous excuser, au temps pour moi, me suis trompé|trompée
  congratulation: >
    bravo, félicitations, féliciter, toutes mes|nos félicitations, bien joué, ^chapeau$, beau travail
  wish: bonne chance, bon courage, croiser les doigts, meilleurs vœux
  reassurance: >
    ne vous inquiétez pas, ne t'inquiète pas, =inquiétez|inquiète pas, ne vous en faites pas,
    ne t'en fais pas, pas d'inquiétude, pas de souci|problème|panique, aucun souci|problème,
    aucune inquiétude, rassurez-vous, rassure-toi, soyez tranquille|rassuré|rassurée, ce n'est pas grave,
    rien de grave, n'ayez|n'aie pas peur, tout ira bien, ça va aller, n'est|n'a rien de grave,
    n'y a aucun souci|problème, n'avez|n'as rien à craindre
  request: s'il vous|te plaît|plait, =veuillez
  warning: >
    ^attention, faire attention, prudence, danger, dangereux, méfiez-vous, méfie-toi, prendre garde,
    soyez|sois prudent|prudente|prudents|vigilant|vigilante|vigilants, avertissement
  advice: >
    conseiller de|d'abord, =conseille, =conseillons, recommander, suggérer, =propose, pourquoi pas, pourquoi ne pas,
    mieux vaut, vaut mieux, mon conseil, que diriez-vous|dirais-tu, ^essayez, ^essaie, le mieux est
  promise: =promets, ^promis$, c'est promis, je vous|te garantis
  waiting: =attendez, =attends, un instant|moment$, une seconde|minute$, patientez
  halting: stop, arrêtez, arrête, halte, ça suffit

  # Yes and no
  agreement: >
    oui, bien sûr, d'accord, absolument, exactement, tout à fait, en effet, volontiers, effectivement,
    entendu, c'est ça|exact|vrai|juste, vous avez raison, tu as raison, ok, vous avez tout à fait raison,
    tu as tout à fait raison
  refusal: non, pas du tout, pas question, hors de question, absolument pas, certainement pas, surtout pas
  negation: >
    =pas, jamais, impossible, plus jamais, ni, guère, nullement, en aucun cas, interdit, défense de, refusé,
    inutile de, ne|n'* ... =plus, ne|n'* ... rien|aucun|aucune|aucuns
  condition: ^=si, ^s'il, ^s'ils, à moins, au cas où
  not-only: pas seulement|uniquement|que, non seulement
  avoiding: éviter, =oubliez, renoncer, se débarrasser, abstenez-vous, empêcher

  # Certainty
  doubt: >
    peut-être, pas sûr*, pas certain*, ça|cela|tout dépend, je doute, incertain, il se peut, difficile à dire,
    éventuellement
  ignorance: >
    sais|savons pas, aucune idée, qui sait, j'ignore, nul|personne ne sait, n'en sais rien,
    n'en ai aucune idée, n'ai aucune idée
  likelihood: probablement, sans doute, vraisemblablement, probable, a priori
  certainty: >
    certainement, absolument, sans aucun doute, assurément, à coup sûr, c'est sûr|certain, impérativement
  obviousness: évidemment, bien sûr|entendu, clairement, de toute évidence, forcément, ça va de soi
  thinking: ^=voyons, euh, hum, hmm, je me demande, laissez-moi|laisse-moi réfléchir, réfléchissons
  idea: une idée

  # Relations
  contrast: >
    cependant, pourtant, en revanche, par contre, au contraire, tandis, toutefois, néanmoins, au lieu, sinon,
    alors que|qu'*, à l'inverse, inversement, contrairement, de l'autre$, d'un autre côté,
  but: mais, bien que|qu'*, malgré
  cause: parce, donc, c'est pourquoi, par conséquent, à cause, puisque, c'est pour ça|cela, du coup, ^car, si bien que
  example: par exemple, notamment, en particulier, ^imaginez, ^imagine
  addition: en outre, également, par ailleurs, ^de plus, ^en plus, qui plus est
  alternative: comparer, comparaison, ^soit, au choix, le pour et le contre
  or: ou, ou bien, versus, vs, plutôt que
  than: plus|moins ... que, par rapport à|au|aux
  former: d'un côté, d'une part
  latter: d'autre part, ^de l'autre$
  next: ^ensuite, ^puis, et ensuite, pour finir|terminer
  aside: ^au fait, ^d'ailleurs, soit dit en passant, ^à propos$, entre parenthèses
  summary: >
    bref, en bref|résumé|conclusion|somme, pour résumer|conclure, finalement, enfin, au final, en un mot,
    tout compte fait
  sequence: >
    =étapes, étape par étape, pas à pas, un par un, une par une, dans l'ordre, successivement,
    l'un après l'autre

  # Counting
  first: ^premièrement, ^d'abord, ^tout d'abord, en premier lieu, primo
  second: deuxièmement, en second|deuxième lieu, secundo
  third: troisièmement, tertio
  one: un seul, une seule
  two: deux, tous|toutes les deux, les deux
  three: trois
  four: quatre
  five: cinq

  # Qualities and things done
  excess: beaucoup trop$
  roughly: =environ, à peu près, plus ou moins, approximativement, grosso modo, aux alentours de
  good: excellent, =parfait, =parfaite, génial, ^super, ^très bien$, impeccable, bon travail|choix
  bad: épouvantable, ^affreux|horrible$
  important: >
    important, essentiel, crucial, surtout, primordial, indispensable, fondamental, assurez-vous, assure-toi,
    veillez à
  difficult: compliqué, complexe, épineux
  easy: facile, facilement, c'est|très|tout simple, un jeu d'enfant
  money: de l'argent, coûter, coûteux, en espèces, trop|très cher
  writing: >
    signer le|la|ce|un|votre|ici, remplir le|ce|un formulaire|questionnaire, écrire votre|ton|vos|une|un,
    =notez le|la|les|vos|votre
  drinking: gorgée, siroter, =buvez, =bois de|un|beaucoup, boire de|un|une|beaucoup
  calling: >
    appelez-moi, appelle-moi, appelez-nous, appelez, téléphoner à|au, téléphonez, coup de fil, par téléphone
  balance: équilibre, équilibrer, équilibré
  blocking: bloquer, blocage, obstacle, barrière, boucher le|la|les, obstruer

  # Place and people
  here: =ici
  offering: voici, voilà, je peux vous|te, je vous|te envoie|propose|réserve, n'hésitez|n'hésite surtout
  there: là-bas, celui-là, celle-là, par là, de ce côté
  above: au-dessus, là-haut, en haut, dans le ciel, au plafond
  below: au-dessous, ci-dessous, en bas, en contrebas, au sol, par terre, au sous-sol, au pied
  behind: derrière vous|toi|moi|nous|lui|elle|eux, à l'arrière
  speaker: >
    je m'appelle, ^moi$, moi-même, ^personnellement, je pense|crois|trouve, à mon avis, pour ma part,
    selon moi, quant à moi
  i: =je, j'ai
  listener: ^toi$, vous-même, toi-même, ^et vous|toi$, à vous|toi de voir|choisir|jouer|décider
  you: =vous, =tu
  we: =nous
  everyone: tout le monde, vous|nous tous, à tous$

  # Feeling
  joy: >
    heureux de|d'*, heureuse de|d'*, suis heureux|heureuse|content|contente, =ravi, =ravie, =ravis,
    avec plaisir, un|quel plaisir, merveilleux, bonne|excellente question|nouvelle, tant mieux, heureusement
  excitement: passionnant, formidable, j'ai|avons hâte, palpitant
  liking: j'adore, adorable
  hope: j'espère, espérons, pourvu que
  sympathy: >
    condoléances, je compatis, de tout cœur avec, mes pensées, bon|prompt rétablissement,
    désolé|désolée|navré|navrée d'apprendre, désolé|désolée|navré|navrée ... perte|décès|deuil
  sadness: triste, malheureusement, hélas, =dommage, mauvaise nouvelle, je regrette|crains, au regret
  surprise: waouh, surprenant, étonnant, stupéfiant, ça alors
  anger: scandaleux, suis furieux|furieuse
  worry: inquiétant, préoccupant, suis inquiet|inquiète
  disgust: dégoûtant, beurk, répugnant, écœurant

  # Direction and path
  left: =gauche, bâbord
  right: >
    à|de =droite, la|votre|ta|sa|ma|leur|notre =droite$, sur|vers la|votre|ta|sa|ma|leur|notre =droite,
    main|rive|jambe|colonne|partie|aile|épaule|oreille|file|voie|flèche|moitié =droite,
    côté|bras|pied|genou|coin|bord|clic|bouton|œil|angle|panneau ... =droit$,
    côté|bras|pied|genou|coin|bord|clic|bouton|œil|panneau|supérieur|inférieur =droit, tribord
  up: >
    monter, =monte, montée, remonter, remontée, grimper, gravir, escalader, ascension, augmenter, augmentation,
    hausse, hausser, rehausser, s'élever, s'élève, s'élèvent, s'éleva, s'élevait, =lève, soulever, hisser,
    se dresser, décollage, s'envoler, envoler, flambée, vers le haut|ciel, plus haut, ascendant, jaillir, surélever,
    améliorer, amélioration, renchérir, plus cher, =soulève,
    lever le|la|les|votre|vos|ses bras|main|jambe|tête|yeux|genou
  down: >
    descendre, descente, redescendre, baisser, baisse, abaisser, rabaisser, tomber, =tombe, retomber, chuter, chute,
    dégringoler, dégringolade, plonger, plongeon, sombrer, couler à pic, couler au fond, effondrer, effondrement,
    écrouler, affaisser, dévaler, atterrir, atterrissage, décliner$, déclin, vers le bas|sol, plus bas, accroupir,
    agenouiller, asseyez-vous, moins cher, prix|taux|ventes|cours|chômage|inflation|marché|indice|bourse ... reculer,
    en recul, =abaisse, =plonge, =dévale, fortement|nettement reculé
  forward: >
    avancer, en avant, vers l'avant, devant, droit devant, en face, progresser, =progrès, progression,
    aller de l'avant, propulser, s'élancer|s'élança|s'élance
  back: >
    en arrière, vers l'arrière, à reculons, marche arrière, retourner à|au|aux|chez|vers|dans|en, demi-tour,
    rebrousser, sur vos|tes|ses pas, restituer, =recule, =reculez, revenir en arrière, revenir sur
  straight: tout droit, ligne droite, en ligne droite, rectiligne, bien droit|droite, droit vers|au|sur
  around: >
    autour, tout autour, contourner, entourer, encercler, enrouler, faire le tour, détour, rond-point, orbite,
    graviter, alentour, =alentours, tourner autour
  through: >
    à travers, au travers, transpercer, perforer, tunnel, infiltrer, faufiler, de part en part,
    traverser le|la|un|une|les forêt|bois|mur|paroi|parc|tunnel|vitre|membrane|corps|hall|nuages
  across: >
    traverser, traversée, de l'autre côté, d'un bout à l'autre, en travers, en diagonale, passage piéton,
    l'autre rive, transversal
  over: par-dessus, bondir, =bond, enjamber, franchir, survoler, sauter par-dessus|sur|de|dans
  under: >
    dessous, en dessous, par-dessous, souterrain, sous-marin, sous terre|l'eau|l'arbre|l'évier|zéro,
    sous le|la|les|un|une|votre|son|sa table|lit|pont|surface|peau|pierre|toit|siège|sol|neige|glace|mer|tapis|porche|arche|couette|feuilles
  come: =venez, ^=viens, approcher, rapprocher, accourir, vers moi|nous, attirer, suivez-moi, suis-moi, =approche
  away: >
    éloigner, s'en aller, quitter, fuir, enfuir, disparaître, jeter, supprimer, effacer, éliminer, enlever, évacuer,
    déguerpir, =quitte, se retirer
  near: >
    près, tout près, proche, à proximité, proximité, à côté, juste à côté, à deux pas, à portée de main,
    avoisinant, adjacent, pas loin, pas très loin, non loin
  far: >
    loin, lointain, au loin, éloigné, à l'horizon, au bout du monde, au fond du|de couloir|jardin|la,
    tout au bout|fond, années-lumière, à des kilomètres
  zigzag: >
    zigzag, zigzaguer, serpenter, sinueux, tortueux, en lacets, méandre, slalomer, osciller, oscillation,
    va-et-vient, fluctuer, fluctuation, se balancer, tanguer, vaciller, en dents de scie, =serpente, =tangue
  bounce: rebondir, sautiller, ricocher, ricochet, trampoline, cabrioler, tressauter
  spin: >
    tournoyer, tourbillonner, tourbillon, pivoter, rotation, toupie, tornade, visser, dévisser, manivelle,
    virevolter, pirouette, faire tourner, tourner sur lui-même|elle-même|eux-mêmes|elles-mêmes, tourner en rond,
    roue|roues|terre|hélice|moteur|turbine|pales|manège|planète tourner,
    tourner le|la bouton|molette|clé|poignée|robinet, sens des aiguilles
  flow: >
    écouler de|vers|dans|par, écoulement, ruisseler, onduler, ondulation, =vagues, flot, déverser, flotter, =coule,
    couler dans|vers|sous|le|entre|de|sur

  # Size
  big: >
    grand, gros, énorme, immense, gigantesque, géant, colossal, volumineux, imposant, monumental, spacieux, démesuré,
    majestueux, titanesque, mastodonte
  small: petit, compact, miniature, mini, riquiqui
  tiny: >
    minuscule, tout|toute petit, microscopique, infime, pincée, miette, gouttelette, un soupçon de,
    un tout petit peu
  wide: large, vaste, ample, élargir, à perte de vue, immensité, grand|grande ouvert|ouverte, panorama
  narrow: étroit, étroite, exigu, resserrer, resserré, ruelle, fente, interstice, goulot, étriqué
  tall: haut, haute, =élevé, =élevée, =élevés, =élevées, cime, gratte-ciel, culminer, culminant, surplomber
  low: =bas, =basse, =basses, au ras, peu élevé|profond
  long: >
    long, longtemps, longuement, rallonger, prolonger, prolongation, interminable, éternité,
    pendant des heures|années|siècles|mois, le|à|au|du|sur long terme, =prolonge
  short: >
    =courte, =courts, =courtes, =brève, =brèves, un|très =bref, brièvement, raccourcir, écourter, abréger, éphémère,
    est|trop|plus|très|assez|un|à|si|trajet|chemin|délai|texte|temps =court
  thick: épais, épaisse
  thin: mince, =fine, =fines, =fins, très|bien|plus|tout|trop|assez =fin, finement, amincir, lamelle
  deep: profond, gouffre, abîme, abysse, ravin, cratère, au fond de l'eau|l'océan, au fond du puits|lac|trou

  # Shape
  round: rond, cercle, circulaire, sphère, sphérique, boule, anneau, en disque|rosace, ovale, en un disque
  flat: >
    =plate, =plates, à|est|bien|tout|terrain|fond|toit|écran|pays =plat, aplatir, aplanir, lisser, plaine,
    horizontal, horizontalement, niveler, stable, stabiliser, stagner, inchangé
  square: un|en|est|de =carré, =carrée, =carrées, rectangle, rectangulaire, cube, une boîte
  sharp: pointu, cône, conique, pyramide, triangle, triangulaire
  curved: >
    courbe, courbé, courbure, recourbé, incurvé, arc, arche, arqué, voûte, dôme, coupole, bombé, arc-en-ciel,
    demi-cercle, colline

  # Amount and growth
  many: >
    beaucoup, plein de|d'*, nombreux, nombreuse, =dizaines, =centaines, =milliers, =millions, =milliards, multitude,
    foule, un|des tas, innombrable, énormément, abondant, abondance, une foule, la plupart, multiple, toutes sortes,
    deux|trois|quatre|cinq cents|mille, tant|tellement de|d'*, deux|trois|quatre|cinq millions|milliards,
    trop de|d'*
  few: =peu, très peu, quelques, quelques-uns, quelques-unes, rarement, une poignée de, un peu de|d'*, pénurie
  all: >
    =tous, =toutes, tout le|la|ce|cela|ça, toute la|une, le tout, =tout$, entier, entièrement, partout,
    complètement, totalement, totalité, intégralité, intégralement, l'ensemble, en tout$, au total, mondial
  none: >
    rien, aucun, aucune, aucuns, nulle part, personne ne|n'*, sans, sans aucun|aucune,
    plus rien|aucun|aucune|personne
  half: moitié, à moitié, demi, demie, mi-chemin, cinquante pour cent
  more: >
    davantage, de plus en plus, encore|beaucoup|bien|toujours =plus$, =plus de|d'*, en|de =plus$, additionner,
    supplémentaire, supplément, renforcer, accumuler, intensifier, deux|trois|dix fois =plus
  less: >
    =moins de|d'*, de moins en moins, en|de|beaucoup|encore|bien =moins$, diminuer, diminution, réduire,
    réduction, soustraire, déduire de|du, atténuer, alléger, économiser, rabais, moindre, amoindrir,
    manger|boire|dépenser|consommer|payer|fumer =moins
  equal: >
    le|la|les|au|du même, pareil, identique, semblable, similaire, égal, égalité, équivalent, équivaloir,
    autant, ressembler, symétrique, ex æquo, à parts égales
  grow: >
    grandir, agrandir, agrandissement, croître, =croît, accroître, croissance, gonfler, dilater, dilatation,
    expansion, amplifier, doubler de, =doublé, tripler,
    plante|plantes|arbre|arbres|fleurs|herbe|cheveux|graine|graines|racines|tomates ... pousser, faire pousser,
    de plus en plus grand|gros, =gonfle
  shrink: rétrécir, rapetisser, se contracter, compresser, dégonfler, ratatiner, recroqueviller, de plus en plus petit
  spread: >
    étaler, répandre, répartir, propager, propagation, disperser, éparpiller, étendre, saupoudrer, parsemer,
    tartiner, rayonner, dans toutes les directions, dans tous les sens, =étale, =rayonne

  # Speed and phase
  fast: >
    vite, rapide, rapidement, rapidité, accélérer, accélération, à toute vitesse|allure, en un clin d'œil,
    en un éclair, dépêcher, galoper, détaler, fulgurant, au plus vite, illico, =galope, =court vite|vers
  slow: >
    lent, lentement, lenteur, doucement, ralentir, ralentissement, au ralenti, freiner, tranquillement, calmement,
    prendre votre|ton|son temps
  sudden: >
    soudain, soudainement, tout à coup, tout d'un coup, d'un coup, d'un seul coup, brusque, brusquement, subitement,
    exploser, explosion, boum, en sursaut
  gradual: >
    progressivement, progressif, peu à peu, petit à petit, graduellement, au fur et à mesure,
    au fil du|des temps|jours|ans|années|semaines|mois, de jour en jour
  start: >
    commencer, débuter, démarrer, démarrage, entamer, c'est parti, allons-y, se lancer, en route,
    point de départ, coup d'envoi
  stop: >
    arrêter, cesser, stopper, interrompre, suspendre, immobiliser, figer, mettre fin, prendre fin,
    se terminer, annuler, faire une pause, à l'arrêt, =cesse de|d'*
  continue: >
    continuer, poursuivre, persévérer, perdurer, en continu, sans cesse|arrêt|interruption, ne cesser de|d'*,
    continuellement, et ainsi de suite, =continue
  repeat: >
    répéter, répétition, recommencer, réessayer, refaire, redémarrer, relancer, renouveler, à|de nouveau,
    encore une fois, encore et encore, plusieurs fois, cycle, en boucle, régulièrement, quotidiennement,
    chaque jour|matin|soir|semaine|mois|année|fois, tous les jours|matins|soirs|mois|ans,
    toutes les semaines|heures, fois par jour|semaine|mois|an

  # Containment
  inside: >
    à l'intérieur, dedans, là-dedans, vers l'intérieur, entrer, entre dans, pénétrer, insérer, enfourner, enfermer,
    absorber, glisser ... dans,
    dans le|la|un|une|votre|son|sa four|boîte|sac|enveloppe|tiroir|casserole|poêle|saladier|bol|poche|valise|grotte|moule|panier|frigo|réfrigérateur,
    ajouter le|la|les|un|une, verser ... dans
  outside: >
    dehors, à l'extérieur, vers l'extérieur, en dehors, sortir, ressortir de|du|par, =sort de|du|des, extraire,
    expulser, éjecter, déballer, en sortant
  open: ouvrir, ouvert, rouvrir, entrouvrir, déplier, éclore
  close: fermer, fermé, =ferme le|la|les|ses|tes|à, refermer, fermeture, verrouiller
  full: à ras bord, bondé, faire le plein, plein$, pleine$, remplir ... d'eau|d'air, rempli de|d'*
  empty: vide, vider, =désert$, =déserte, vidanger, rupture de stock

  # Joining, parting and force
  join: >
    =ensemble, réunir, unir, rassembler, assembler, regrouper, relier, =lié, =liée, =liés, =liées, combiner,
    associer, connecter, brancher, raccorder, fusionner, fusion, attacher, souder, emboîter, converger,
    l'un contre l'autre, côte à côte, =combine, =attache, rebrancher
  part: >
    séparer, séparation, diviser, scinder, fendre, détacher, dissocier, décomposer, diverger, bifurquer, bifurcation,
    partager en, espacer, démonter, =divise, =bifurque
  cut: >
    découper, couper en deux, couper ... en morceaux|dés|tranches|lamelles|rondelles|cubes|quartiers,
    couper le|la|les ... oignon|légume|pomme|carotte|tomate|pain|viande|gâteau, émincer
  mix: mélanger, remuer, touiller, fouetter, incorporer, délayer, battre les œufs|blancs, =remue
  break: casser, briser, fracasser, fissurer, en mille morceaux, se =brise
  exchange: >
    échanger, échange, troquer, permuter, intervertir, inverser, remplacer, remplacement, alterner,
    en alternance, à tour de rôle, convertir, mutuellement, vice versa
  give: >
    donner à|au|aux, vous|te|lui|leur donner|remettre|tendre, offrir, transmettre, livrer, distribuer, confier,
    prêter à, fournir
  take: >
    agripper, empoigner, ramasser, cueillir,
    prenez un|une|le|la|votre feuille|stylo|crayon|couteau|bol|livre|ticket|serviette, =ramasse
  push: pousser le|la|un|une|fort|sur
  press: >
    maintenir ... enfoncé|enfoncée, bouton|touche enfoncé|enfoncée, appuyer sur|longuement|légèrement|fermement|deux
  pull: tracter, remorquer, tirer sur|fort|doucement|le|la|vers|de

  # Time
  past: >
    hier, avant-hier, autrefois, jadis, naguère, dans|par le passé, le|du =passé, à l'époque,
    il était une fois, récemment, l'an dernier|passé, l'année|semaine|nuit|fois dernière|passée,
    mois|siècle|été|hiver|week-end dernier, la dernière fois, il y a longtemps,
    il y a ... ans|siècles|mois|semaines$, il y a très|bien longtemps, au moyen âge, dans l'antiquité
  future: >
    demain, après-demain, plus tard, bientôt, avenir, futur, à venir, prochainement, désormais, dorénavant,
    l'an|mois|été|hiver|week-end|lundi prochain, l'année|semaine prochaine, prochaine fois,
    prochains|prochaines jours|mois|semaines|années
  now: >
    maintenant, aujourd'hui, actuellement, tout de suite, à présent, en ce moment, immédiatement,
    de nos jours, pour l'instant, pour le moment
  before: >
    =avant, auparavant, au préalable, préalablement, à l'avance, précédemment, précédent, plus tôt,
    au début|départ, la veille
  after: =après, ensuite, par la suite, le lendemain, ultérieurement, à la fin

  # Degree
  very: >
    très, extrêmement, vraiment, tellement, fortement, nettement, particulièrement, considérablement,
    terriblement, incroyablement, trop, beaucoup|bien plus|trop
  slightly: un peu, légèrement, un petit peu, quelque peu, assez, faiblement

  # These show nothing, and rule out the strokes of words near them.
  abstract: >
    idée, projet, réunion, rendez-vous, délai, date, record, règle, loi, habitude, promesse, silence, cœur, esprit,
    émotion, sentiment, pensée, souvenir, relation, carrière, entreprise, économie, marché, coût, taux, frais, impôt,
    budget, dette, revenu, compte, paiement, assurance, contrat, abonnement, données, fichier, dossier, logiciel,
    application, site, message, lien, histoire, question, problème, sujet, limite, équipe, conversation, phrase,
    conclusion, style, occasion
  small-measure: centimètre, cm, millimètre, mm, doigt
