# Italian words for the concepts of acts.yaml and concepts.yaml. docs/text.md describes the keys.
version: 1
language: it

function_words: >
  il lo la i gli le un uno una questo questa questi queste quel quello quella quei quegli quelli quelle ogni qualche
  io tu lui lei noi voi loro mi ti si ci vi ne li me te sé ce ve ciò altro altra
  mio mia miei mie tuo tua tuoi tue suo sua suoi sue nostro nostra nostri nostre vostro vostra
  che chi cui quale quali dove quando come
  sono sei è siamo siete era erano fu essere stato stata stati state sarà sarebbe sia c'è c'era sto stai sta stanno
  ho hai ha abbiamo avete hanno aveva avere abbia posso puoi può possiamo potete possono potrebbe devi deve
  e ed o oppure né ma però se perché mentre quindi allora così non già pure
  di a ad da in con su per tra fra del dello della dei degli delle al allo alla ai agli alle dal dallo dalla dai
  dagli dalle nel nello nella nei negli nelle sul sullo sulla sui sugli sulle senza verso molto più anche
joiners: e ed o oppure
articles: il lo la i gli le un uno una
abbreviations: >
  sig. sigg. dott. dr. prof. avv. ing. arch. geom. pag. tel. es. ca. cfr. art. n. p.
  gen. feb. apr. giu. lug. sett. ott. nov. dic.
ordinals: [Primo, Secondo, Terzo, Quarto, Quinto, Sesto, Settimo, Ottavo, Nono, Decimo]
symbols: {".": punto, "@": chiocciola, "-": trattino}

words:
  # Idioms, and forms that belong to another word too
  plain: >
    scendere|salire per|lungo la|il|questa|questo strada|via|corridoio,
    del tutto, tutto bene|ok, tutto a posto, dopo tutto, nonostante tutto, tutto ciò|quello, a meno di, più che altro,
    per lo più|meno, fare a meno, in gran parte, a grandi linee, gran bretagna, paesi bassi, alto adige, ad alta voce,
    stati|regno|nazioni uniti|unito|unite, metro|chilometro quadrato, al quadrato, radice quadrata, cifra tonda,
    numero intero, partito|governo|politico|estrema di =destra|=sinistra, estrema =destra|=sinistra, in pieno,
    aprire un|il conto|reclamo, aprire una|la pratica|segnalazione, chiudere un occhio, entrare in vigore,
    saltare il|la|un|una|i pasto|colazione|lezione|passaggio|dose|pranzo|cena|fila, saltare in padella|mente,
    cadere di lunedì|martedì|mercoledì|giovedì|venerdì|sabato|domenica, prendere in giro, prima o poi, o no$, o meno,
    essere|è|ha|ho|hai|sono =passato, la|una|della|alla|nella|sua|tua|mia =prima, =prima volta|classe|colazione,
    =il|=di|=del|=col|=con|=poco|=senza =sale, =sale e pepe, =sale grosso|fino, =le|=nelle|=delle =sale, quanto prima,
    =un|=il|=del|=al|=nel|mio|tuo|suo =vicino, =i|=dei|=ai|miei|tuoi|suoi =vicini, da|di che ora, per ora,
    due|tre|quattro|cinque|2|3|4|5 gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre|novembre|dicembre,
    =alle|=dalle due|tre|quattro|cinque, sono le due|tre|quattro|cinque, e mezzo|mezza, per mezzo,
    camera|stanza|sala|binario|linea|numero|piano|pagina|capitolo|giorno|tavolo|uscita due|tre|quattro|cinque|<number>,
    =salato, =parte, =parti, =partita, =partite, =partito, =fermata, =fermate, =corte, =entro, =entrata, =entrate,
    =giro, =giri, =premio, =tiro, =stretta di mano, =scala, =scale, =scalo, =rotta, =coperta, =coperte, =regalo,
    =regali, =offerta, =offerte, =dono, =piatti, =sommo, =somma, =inserto, =estratto, =contenuto, =contenuti, =termine,
    =termini, aggiungere|mettere|olio|pepe|e|né|troppo|meno =sale, ^=sale$, =sale quanto|q.b, =sali minerali|da,
    non appena, finché non, meno male, sotto controllo|pressione|stress|forma|esame, fuori servizio|luogo|pericolo,
    nell'arco, in onda, respiro profondo, assicurazione|polizza|garanzia|piano coprire,
    coprire le|i|il spesa|costo|danno, attraversare un|una momento|periodo|crisi|fase,
    contrarre una|un|il malattia|debito|mutuo|virus, lanciare un|una|il prodotto|campagna|app|programma|comando,
    ^non è vero|così$, =avanzato, =avanzata, =avanzate, =avanzi, =compressa, =compresse, =contratto, =contratti,
    =allegato, =ritorno, =colto, =serrata, =sfilata, se non altro, ogni tanto,
    =poco profondo|importante|probabile|elevato|spazioso|denso|stabile|facile, non esitare|esiti|esitate,
    un|una|con|di|che =grande dolore|piacere|onore|amico|amica|perdita|aiuto|delusione|amore|affetto|attenzione|dispiacere|classico|artista

  # Social acts
  greeting: ciao, salve, buongiorno, buonasera, =buon giorno, =buona sera, buondì
  farewell: >
    arrivederci, arrivederla, addio, a presto|domani|dopo$, alla prossima$, buonanotte, =buona notte|giornata|serata,
    =buon viaggio, ci vediamo
  welcome: benvenut*, bentornat*, =prego$, di niente|nulla$, figurati
  thanks: =grazie, =grazie mille, =mille|=tante|=molte =grazie, =ringrazio, =ringraziamo
  cause-not-thanks: =grazie a|ad|al|allo|alla|ai|agli|alle|all'*
  apology: >
    ^=scusa, =scusi, scusami, scusate, mi|ci =scuso|=scusiamo, chiedo scusa, perdonami, mi|ci =dispiace|=spiace,
    errore mio, colpa mia, ho sbagliato,
    mi|ci =dispiace|=spiace molto|tanto|davvero per il|l'* ritardo|disagio|disguido
  congratulation: =complimenti, congratulazioni, ben =fatto, ^bravo|brava|bravi$, bravissim*, =buon compleanno
  wish: =buona fortuna, in bocca al lupo, incrocio|incrociamo le dita, tanti auguri
  reassurance: >
    non preoccuparti|preoccupatevi, non ti|si|vi preoccupare|preoccupi|preoccupate, nessun|nessuna problema,
    non c'è problema, niente paura|panico, ^tranquillo|tranquilla$, stai|stia tranquillo|tranquilla, non fa niente
  request: per favore|piacere|cortesia, ti|la|vi =prego|=preghiamo, cortesemente
  warning: >
    ^attenzione, fai|faccia|fate|fare attenzione, ^attento, stai|stia|state attento, pericolo, pericoloso, avvertenza,
    prudenza, tossico, velenoso, mortale, rischio di, rischioso
  advice: >
    ti|le|vi =consiglio|=consigliamo, =consiglierei, =suggerisco, =propongo, =conviene, che ne dici|dice, mio consiglio
  promise: =prometto, =promesso$, =garantisco
  waiting: =aspetta$, =aspetti$, un attimo|momento|attimino$, aspetta|aspetti|attenda|dammi un attimo|momento
  halting: =basta, fermati, =fermo, si =fermi, alt, stop

  # Yes and no
  agreement: >
    sì, =certo, certo che sì, certamente, =esatto, esattamente, d'accordo, sono d'accordo, va bene, =giusto,
    proprio così, hai|ha ragione, volentieri, ok
  refusal: no, certo che no, per niente, niente affatto, assolutamente no, neanche per sogno
  negation: >
    non, né, neanche, nemmeno, neppure, impossibile, vietato, =respinta, =rifiutata, ^mai, mai più, in nessun caso|modo
  condition: ^se, e|anche|solo|ma se, qualora, a meno che, in caso di, magari potessi|fosse|avessi, vorrei tanto
  not-only: non solo|soltanto
  avoiding: evitare, smettere di, lascia|lasci perdere|stare, rinunciare, astenersi, sbarazzarsi

  # Certainty
  doubt: >
    forse, magari, può darsi, non sono sicuro|sicura|certo|certa, =dipende, =suppongo, =dubito, incerto, non è chiaro
  ignorance: non =so, non lo =so, non saprei, chissà, non ho idea, non ne ho idea, nessuno sa, non si sa, non =sappiamo
  likelihood: probabilmente, probabile
  certainty: sicuramente, senza dubbio, senz'altro, di sicuro|certo, assolutamente, decisamente, sono sicuro|sicura
  obviousness: ovviamente, naturalmente, chiaramente, evidentemente, è ovvio
  thinking: fammi|lasciami pensare|vedere, ^vediamo$, vediamo un po, mmm, mi =chiedo
  idea: ho un'idea, mi viene in mente

  # Relations
  contrast: >
    tuttavia, invece, al contrario, d'altra parte, d'altro canto,
    a differenza, altrimenti, eppure, per contro
  but: ma, però, sebbene, benché, bensì
  cause: perché, perciò, quindi, per questo, di conseguenza, pertanto, poiché, a causa, siccome
  example: per|ad esempio, in particolare, nello specifico
  addition: inoltre, in più, per di più, oltretutto, in aggiunta
  alternative: in alternativa, confrontare, confronto, paragonare, due opzioni|possibilità
  or: o, oppure, versus, vs, anziché, piuttosto che
  than: rispetto a|al|allo|alla|ai|agli|alle
  former: da una parte, da un lato
  latter: ^dall'altra, ^dall'altro
  next: ^poi, e poi, dopodiché, infine
  aside: a proposito$, tra l'altro, per inciso, tra parentesi
  summary: in sintesi|breve|conclusione|definitiva, in poche parole, riassumendo, insomma, tutto sommato
  sequence: >
    passo dopo|per passo, passo passo, uno|una alla volta, uno|una per uno|una, =fasi, =tappe,
    uno|una dopo l'altro|l'altra, alla volta

  # Counting
  first: >
    ^=primo$, per prima cosa, innanzitutto, anzitutto, prima di tutto, in primo luogo,
    =prima uscita|strada|porta|traversa
  second: ^=secondo$, in secondo luogo, =seconda uscita|strada|porta|traversa
  third: ^=terzo$, in terzo luogo, =terza uscita|strada|porta|traversa
  one: =un|=una =solo|=sola, =uno =solo, solo =uno|=una$, un unico, un'unica
  two: =due, entrambi, entrambe, un paio, tutti|tutte e due, 2 cose|opzioni|passaggi|modi|motivi|idee|tipi|consigli
  three: =tre, tutti|tutte e tre, 3 cose|opzioni|passaggi|modi|motivi|idee|tipi|consigli
  four: =quattro, 4 cose|opzioni|passaggi|modi|motivi|idee|tipi|consigli
  five: =cinque, 5 cose|opzioni|passaggi|modi|motivi|idee|tipi|consigli

  # Qualities and things done
  excess: troppo, eccessivo, in eccesso, esagerato, opprimente
  roughly: >
    circa, all'incirca, più o meno, pressappoco, approssimativamente, grosso modo, intorno|attorno a|ai|alle <number>
  tiny: minuscolo, microscopico, piccolissimo, piccino, pizzico, briciola, granello, particella, miniatura, puntino
  good: ottimo, eccellente, =perfetto, fantastico, magnifico, benissimo, molto bene$, =bel lavoro
  bad: terribile, orribile, pessimo, tremendo, disastroso
  important: importante, essenziale, fondamentale, cruciale, indispensabile
  difficult: difficile, =complicato, =complicata, =complessa, è|più|molto =complesso
  easy: facile, facilmente, semplice
  money: >
    =soldi, denaro, prezzo, costare, costoso, pagare, spendere, contanti, =paga, quanto =costa,
    =costa <number>|circa|solo|meno|più|poco, costo, risparmiare, rimborso, tariffa, stipendio, bolletta
  writing: scrivere, annotare, firmare, per iscritto, prendere nota|appunti, compilare, =firma qui|il
  drinking: =bere, =bevi, =beva, =bevete, =bevendo, sorso, sorseggiare
  calling: chiamami, chiamaci, telefonare, telefonata
  balance: equilibrio, equilibrare, bilanciare, soppesare
  blocking: bloccare, barriera, ostacolo, ostacolare, ostruire, impedire, sbarrare

  # Place and people
  here: qui, qua
  offering: ecco, eccoti, ti|le|vi presento|offro
  there: laggiù, là, lì, da quella parte
  above: sopra, lassù, in alto, in|nel|al|il cielo, soffitto, là|lì sopra, in cima
  below: in basso, di sotto, là|lì|qui sotto, per terra, piano terra, seminterrato
  behind: dietro, alle tue|sue|mie|vostre spalle, sul retro
  speaker: mi chiamo, il mio nome, personalmente, secondo me, a mio parere|avviso, io penso|credo|direi
  i: io
  listener: tu|te stesso|stessa, dipende da te|lei|voi, e tu$, sta|tocca a te|lei|voi, decidi|scegli tu
  you: tu, voi
  we: noi
  everyone: tutti voi|noi|quanti, voi|noi tutti, chiunque

  # Feeling
  joy: >
    felice, contento, lieto, che piacere|bello|gioia, un|con piacere, mi =fa piacere, meraviglioso,
    buona|buone|ottima|ottime|bella notizia|domanda
  excitement: entusiasmante, emozionante, entusiasta, non vedo l'ora, evviva
  liking: =adoro, mi =piace|=piacciono molto|tanto|tantissimo
  hope: =spero, =speriamo, mi auguro
  sympathy: condoglianze, mi|ci =dispiace tanto|tantissimo|molto|davvero, ti|le|vi sono vicino|vicina
  sadness: >
    triste, purtroppo, sfortunatamente, brutta|brutte|cattiva|cattive notizia, =temo, che peccato, spiacente, spiacenti
  surprise: wow, caspita, sorprendente, incredibile, che sorpresa, stupefacente
  anger: furioso, =arrabbiato, =arrabbiata, scandaloso
  worry: =preoccupato, =preoccupata, preoccupante, =spaventato, =spaventata, in ansia
  disgust: schifo, disgustoso, ripugnante

  # Direction and path
  left: =sinistra, lato|braccio|piede|occhio|orecchio|tasto|angolo|margine|fianco|polmone|pannello =sinistro, babordo
  right: =destra, =destro, tribordo
  up: >
    salire, =sale, salita, risalire, ascendere, ascesa, alzare, rialzare, rialzo, innalzare, sollevare, elevare,
    arrampicare, scalare, decollare, decollo, emergere, riemergere, issare, impennare, impennata, ripido, aumentare,
    aumento, incrementare, incremento, rincarare, rincaro, verso l'alto, in su, all'insù, alle stelle, evaporare,
    tirare su, =sali, più su, sorgere, ascensore, galleggiare, migliorare, spuntare
  down: >
    scendere, discesa, discendere, cadere, caduta, cascare, calare, calo, abbassare, ribasso, affondare, sprofondare,
    precipitare, crollare, crollo, immergere, tuffare, tuffo, atterrare, chinare, inginocchiare, abbattere, gocciolare,
    tramontare, diminuire, diminuzione, declino, giù, verso il basso, all'ingiù, a picco, in picchiata,
    versare il|la|l'*, =cala di|del|il|la, peggiorare, cascata, siediti, si =sieda, posare
  forward: avanti, in avanti, avanzare, davanti, di fronte, dinanzi, progredire, procedere, sorpassare
  back: >
    indietro, all'indietro, tornare|ritornare indietro, tornare a casa, ritornare, arretrare, indietreggiare,
    retrocedere, retromarcia, a ritroso, restituire, riavvolgere, =torna|=torni|=tornò al|alla, riflettere la luce
  straight: >
    =dritto, =dritta, =dritti, sempre|andare|proseguire|continuare|tirare =dritto|=diritto,
    andare|proseguire|continuare sempre =dritto|=diritto, linea =retta, rettilineo
  around: >
    intorno, attorno, circondare, aggirare, avvolgere, orbitare, orbita, rotatoria, il giro di|del|della, accerchiare,
    girare intorno|attorno, girare|svoltare l'angolo
  through: attraverso, trapassare, perforare, penetrare, forare, bucare, trafiggere, tunnel, traforo, filtrare
  across: >
    attraversare, attraversamento, dall'altra parte di|del|della, dall'altro lato di|del|della, da una parte all'altra,
    da un lato|capo all'altro, sull'altra sponda|riva, varcare, trasversale, ponte, strisce pedonali, percorrere
  over: saltare, salto, scavalcare, sorvolare, oltrepassare, balzare, balzo, passare sopra, coprire, ricoprire
  under: >
    sotto, al di sotto, sottoterra, sott'acqua, sotterraneo, sottosuolo, sottopassaggio, sottomarino, seppellire,
    sotterrare
  come: avvicinare, =vieni, =venite, =venga qui|qua, attirare, attrarre, verso di me|noi, accostare
  away: >
    allontanare, fuggire, scappare, andare|volare|correre|buttare|portare|mandare|gettare =via, andarsene, scacciare,
    sparire, svanire, dileguare, lanciare, gettare, scagliare, scartare, respingere, =lancia il|la|un|una, eliminare,
    rimuovere
  near: >
    =vicino, =vicina, =vicini, =vicine, vicinissimo, vicinanza, accanto, a fianco, a due|pochi passi, nei pressi,
    adiacente, dietro l'angolo, =poco lontano|distante, non lontano
  far: lontano, lontananza, distante, remoto, orizzonte, in fondo a|al|alla
  zigzag: >
    zigzag, zig zag, serpeggiare, tortuoso, sinuoso, tornante, oscillare, fluttuare, alti e bassi, dondolare,
    avanti e indietro
  bounce: rimbalzare, rimbalzo, saltellare, saltello, sobbalzare, su e giù, di ramo in ramo
  spin: >
    ruotare, rotazione, roteare, =gira|=girano|=girava$, girevole, vortice, turbine, spirale, elica, avvitare,
    svitare, trottola, mulinello, piroetta, girare su|veloce|in, girare la|il chiave|manopola|manovella|tappo,
    =ruota il|la|su|attorno|intorno|di
  flow: >
    scorrere, fluire, flusso, ondeggiare, onda, sgorgare, defluire, scivolare, circolazione, sfociare, corrente d'aria,
    ruscello, torrente, colare

  # Size
  big: >
    grande, grosso, enorme, gigante, gigantesco, immenso, colossale, monumentale, smisurato, vasto, voluminoso,
    imponente, mastodontico, sterminato, ingombrante, maestoso
  small: >
    piccolo, piccolino, =ridotto, =ridotta, compatto, casetta, pezzetto, pezzettino, pallina, gocciolina, scatolina,
    paesino, uccellino, topolino, sassolino, cucchiaino, cubetto, animaletto, stanzetta
  wide: largo, larghezza, ampio, ampiezza, =esteso, =estesa, spazioso, allargare, spalancare, panoramico
  narrow: >
    =stretto, =stretta, =stretti, =strette, strettissimo, angusto, strettoia, vicolo, viuzza, stradina, fessura,
    attillato
  tall: alto, altezza, altitudine, =elevato, =elevata, torre, grattacielo, campanile, svettare
  low: basso, rasoterra
  long: lungo, lunghezza, allungare, prolungare, interminabile, chilometrico, a lungo, molto|tanto tempo
  short: =corto, =corta, =corti, cortissimo, breve, brevemente, accorciare, abbreviare, scorciatoia
  thick: >
    =spessa, =spessi, =spesse, spessore, denso, addensare, massiccio, folto, =fitta nebbia,
    strato|muro|vetro|tessuto =spesso
  thin: sottile, magro, snello, esile, assottigliare, dimagrire, lamina, finemente
  deep: profondo, profondità, abisso, baratro, voragine, sul fondo, fondale, pozzo, scavare, approfondire

  # Shape
  round: >
    rotondo, tondo, =cerchio, =cerchi concentrici, in =cerchi, sfera, sferico, palla, pallone, globo, anello, ovale,
    bolla, forma circolare
  flat: >
    =piatta, =piatte, è|terreno|tetto|schermo|fondo =piatto, pianeggiante, pianura, liscio, appiattire, spianare,
    livellare, altopiano, orizzontale, stabile, stabilizzare, superficie =piana
  square: quadrato, rettangolo, rettangolare, riquadro, cubo, cubico, scatola
  sharp: appuntito, aguzzo, affilato, acuminato, a punta, picco, vetta, guglia, piramide, triangolo, triangolare, cono
  curved: >
    curva, curvo, curvare, curvatura, ricurvo, incurvare, arco, arcata, inarcare, cupola, arcobaleno, concavo, convesso

  # Amount and growth
  many: >
    =molti, =molte, =tanti, =tante, moltissimi, moltissime, tantissimi, tantissime, =molta|=tanta gente, un sacco di,
    moltitudine, numeroso, =parecchi, =parecchie, abbondante, abbondanza, =decine, =dozzine, centinaia, migliaia,
    =milioni, =miliardi, innumerevole, miriade, folla, sciame, due|tre|quattro|cinque milioni|miliardi,
    =diversi|=vari modi|tipi|anni, la maggior parte, molta|tanta acqua|energia, un mucchio di
  few: >
    =pochi, =poche, =poca, pochissimo, pochino, scarso, scarsità, scarseggiare, manciata, molto|così|troppo =poco,
    =poco tempo|spazio|denaro
  all: >
    =tutti, =tutte, =tutto|=tutta il|la|lo|l'*, =tutto$, intero, interamente, totalità, completamente, totalmente,
    in totale, ovunque, dappertutto
  none: niente, nulla, nessuno, nessun, nessuna, nessun'*, senza, zero
  half: >
    metà, dimezzare, =mezzo chilo|litro|bicchiere|limone|cucchiaio, =mezza tazza|cipolla|giornata, mezz'ora, pezzo,
    porzione, fetta, un|due terzo, un quarto di, frazione
  more: >
    sempre più, molto|ancora più, di più, più di|del|della, il doppio, il triplo, raddoppiare, triplicare, moltiplicare,
    aggiungere, sommare, aggiuntivo, accumulare, più soldi|tempo|acqua|energia|spazio|gente
  less: >
    sempre meno, molto|di meno, =meno, ridurre, riduzione, sottrarre, sconto, attenuare, togliere,
    meno grande|alto|lungo|largo|profondo|veloce|lontano|pieno, =costa|=costano meno
  equal: >
    uguale, identico, equivalente, equivalere, uguaglianza, eguagliare, simile, somigliare, assomigliare, alla pari,
    pareggio, lo|la|gli|le|allo|alla|dello|della|nello stesso
  grow: >
    crescere, crescita, crescente, accrescere, ingrandire, ampliare, espandere, espansione, gonfiare, dilatare,
    lievitare, ingrossare, sbocciare, germogliare, gonfia, sviluppare
  shrink: >
    restringere, rimpicciolire, contrarre, contrazione, comprimere, sgonfiare, decrescere, si ridurre, raggrinzire,
    sgonfia
  spread: >
    diffondere, diffusione, spargere, sparpagliare, cospargere, disperdere, propagare, distribuire, stendere, estendere,
    spalmare, dilagare, irradiare, disseminare, spolverare, =sparso, =sparsi, =sparse, ramificare

  # Speed and phase
  fast: >
    veloce, velocemente, rapido, rapidamente, rapidità, in fretta, di corsa, accelerare, sfrecciare, affrettare, svelto,
    a tutta velocità, in un attimo|lampo|baleno|istante, all'istante, fulmineo, correre, =corse, galoppare
  slow: >
    lento, lentamente, lentezza, adagio, rallentare, con calma, senza fretta, delicatamente, dolcemente,
    andare|parlare|camminare|respirare|mescolare|fare =piano
  sudden: >
    all'improvviso, improvvisamente, =improvviso, =improvvisa, di colpo|scatto, d'un tratto, a|ad un tratto,
    bruscamente, brusco, esplodere, esplosione, scoppiare, scoppio
  gradual: >
    piano|pian piano, poco a poco, a poco a poco, man mano, via via, un po|poco alla volta, graduale, gradualmente,
    progressivo, progressivamente, col tempo
  start: iniziare, cominciare, incominciare, avviare, intraprendere, mettere in moto, accendere, all'inizio
  stop: >
    fermare, frenare, cessare, interrompere, sospendere, annullare, arrestarsi, si arrestare, in pausa, si
    =ferma|=fermi, =ferma il|la, spegnere, smettere
  continue: >
    continuare, proseguire, andare avanti, senza sosta, continuamente, costantemente, persistere, =continua, =continui
  repeat: >
    ripetere, ripetizione, di nuovo, nuovamente, ancora una volta, un'altra volta, più volte, ciclo, ciclico, riprovare,
    riavviare, ricominciare, rifare, daccapo, ogni giorno|settimana|mese|anno|sera|mattina, tutti i giorni

  # Containment
  inside: >
    dentro, entrare, rientrare, inserire, infilare, introdurre, all'interno, addentrare, contenere, racchiudere,
    rinchiudere, assorbire, infornare, imboccare, includere, inspirare
  outside: >
    fuori, uscire, estrarre, tirare fuori, espellere, sfilare, all'esterno, all'aperto, fuoriuscire, sbucare, sfornare,
    espirare, evacuare, liberare, rilasciare
  open: aprire, riaprire, apertura, schiudere, stappare, scoperchiare, sbottonare, slacciare, aperto
  close: chiudere, richiudere, chiusura, socchiudere, sigillare, tappare, serrare, abbottonare, chiuso, ripiegare
  full: pieno, riempire, colmo, colmare, ricolmo, stracolmo, traboccare, affollato, gremito, zeppo, fino all'orlo
  empty: vuoto, svuotare, vuotare, =esaurito, =esauriti, disabitato, sgombro

  # Joining, parting and force
  join: >
    unire, unione, insieme, assieme, collegare, connettere, riunire, combinare, congiungere, fusione, legare,
    agganciare, incastrare, assemblare, raggruppare, radunare, allegare, abbinare, incollare, intrecciare, convergere,
    scontrare, collega, =lega il|la|i|le, abbracciare, attaccare il|la
  part: >
    separare, separazione, separatamente, dividere, suddividere, divisione, staccare, scollegare, disconnettere,
    bivio, biforcare, smontare, distanziare, scindere, =taglia il|la|le|i|a|in|gli, =affetta il|la|le|i, isolare
  cut: tagliare, affettare
  mix: >
    mescolare, rimescolare, mischiare, miscela, miscelare, amalgamare, impastare, frullare, agitare, mantecare, diluire,
    =agita, =agiti, amalgama, incorporare il|la|le|i|gli|l'*
  break: >
    rompere, =rotto, si è =rotta, rottura, spezzare, spaccare, frantumare, frattura, fratturare, infrangere, strappare,
    sbriciolare, incrinare, in frantumi, in mille pezzi
  exchange: >
    scambiare, scambio, sostituire, rimpiazzare, in cambio, baratto, barattare, alternare, viceversa, invertire,
    a turno
  give: >
    consegnare, regalare, offrire, donare, porgere, cedere, condividere, ti|le|vi =do|=diamo, inviare, spedire,
    =consegna il|la|i
  take: >
    afferrare, raccogliere, cogliere, acchiappare, catturare, impugnare, agguantare, aggrappare, prelevare,
    prendere in mano, reggere
  push: spingere, spinta, schiacciare, pigiare, pressare, sospingere, spintone, pompare
  press: premere, =premi il|sul|su|invio|di|e|un|a, tenere =premuto
  pull: tirare, trascinare, trainare, strattonare, strattone, rimorchiare, =tiri

  # Time
  past: >
    ieri, in|nel =passato, un tempo, anticamente, c'era una volta, all'epoca, a quei tempi, =scorso, =scorsa, =scorsi,
    anni|anno|giorni|mesi|mese|settimane|settimana|secoli|tempo|ore|poco =fa, tanto|molto tempo =fa,
    <number>|un|due|tre|quattro|cinque|dieci|cento|mille|molti|tanti|qualche|pochi|alcuni anno|mese|settimana|giorno|secolo =fa,
    da bambino|bambina|piccolo|piccola|giovane
  future: >
    domani, dopodomani, futuro, più tardi, prossimamente, prossimo settimana|anno|mese|volta|giorni,
    settimana|anno|mese prossimo, d'ora in poi, a lungo termine, tra|fra poco|qualche|<number>, a breve$,
    tra|fra un|una|due|tre|dieci anno|mese|settimana|giorno
  now: >
    adesso, ^=ora, proprio =ora, oggi, attualmente, in questo momento, al momento, =subito, immediatamente, oggigiorno
  before: prima di|del|della|dei|delle|che|dell'*, ^=prima, =prima$, in precedenza|anticipo, precedentemente, vigilia
  after: dopo, poi, in seguito, successivamente, l'indomani

  # Degree
  very: =molto, così, davvero, estremamente, incredibilmente, veramente, talmente, =tanto, =parecchio, enormemente
  slightly: un po, un =poco, leggermente, lievemente, appena, un tantino
