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
murmurs: [mhm, sì, già]
ordinals: [Primo, Secondo, Terzo, Quarto, Quinto, Sesto, Settimo, Ottavo, Nono, Decimo]
symbols: {".": punto, "@": chiocciola, "-": trattino}

words:
  # Idioms, and forms that belong to another word too
  plain: >
    scendere|salire per|lungo la|il|questa|questo strada|via|corridoio, del tutto, tutto bene|ok, tutto a posto,
    dopo tutto, nonostante tutto, tutto ciò|quello, a meno di, più che altro, per lo più|meno, fare a meno,
    in gran parte, a grandi linee, gran bretagna, paesi bassi, alto adige, ad alta voce,
    stati|regno|nazioni uniti|unito|unite, metro|chilometro quadrato, al quadrato, radice quadrata, cifra tonda,
    numero intero, partito|governo|politico|estrema di =destra|=sinistra, estrema =destra|=sinistra, in pieno,
    aprire un|il conto|reclamo, aprire una|la pratica|segnalazione, chiudere un occhio, entrare in vigore,
    saltare il|la|un|una|i pasto|colazione|lezione|passaggio|dose|pranzo|cena|fila, saltare in padella|mente,
    cadere di lunedì|martedì|mercoledì|giovedì|venerdì|sabato|domenica, prendere in giro, prima o poi, o no$, o meno,
    essere|è|ha|ho|hai|sono =passato, la|una|della|alla|nella|sua|tua|mia =prima, =prima volta|classe|colazione,
    =il|=di|=del|=col|=con|=poco|=senza =sale, =sale e pepe, =sale grosso|fino, =le|=nelle|=delle =sale,
    quanto prima, =un|=il|=del|=al|=nel|mio|tuo|suo =vicino, =i|=dei|=ai|miei|tuoi|suoi =vicini, da|di che ora,
    per ora,
    due|tre|quattro|cinque|2|3|4|5 gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre|novembre|dicembre,
    =alle|=dalle due|tre|quattro|cinque, sono le due|tre|quattro|cinque, e mezzo|mezza, per mezzo,
    camera|stanza|sala|binario|linea|numero|piano|pagina|capitolo|giorno|tavolo|uscita due|tre|quattro|cinque|<number>,
    =salato, =parte, =parti, =partita, =partite, =partito, =fermata, =fermate, =corte, =entro, =entrata, =entrate,
    =giro, =giri, =premio, =tiro, =stretta di mano, =scala, =scale, =scalo, =rotta, =coperta, =coperte, =regalo,
    =regali, =offerta, =offerte, =dono, =piatti, =sommo, =somma, =inserto, =estratto, =contenuto, =contenuti,
    =termine, =termini, aggiungere|mettere|olio|pepe|e|né|troppo|meno =sale, ^=sale$, =sale quanto|q.b,
    =sali minerali|da, non appena, finché non, meno male, sotto controllo|pressione|stress|forma|esame,
    fuori servizio|luogo|pericolo, nell'arco, in onda, respiro profondo,
    assicurazione|polizza|garanzia|piano coprire, coprire le|i|il spesa|costo|danno,
    attraversare un|una momento|periodo|crisi|fase, contrarre una|un|il malattia|debito|mutuo|virus,
    lanciare un|una|il prodotto|campagna|app|programma|comando, ^non è vero|così$, =avanzato, =avanzata, =avanzate,
    =avanzi, =compressa, =compresse, =contratto, =contratti, =allegato, =ritorno, =colto, =serrata, =sfilata,
    se non altro, ogni tanto, =poco profondo|importante|probabile|elevato|spazioso|denso|stabile|facile,
    non esitare|esiti|esitate,
    un|una|con|di|che =grande dolore|piacere|onore|amico|amica|perdita|aiuto|delusione|amore|affetto|attenzione|dispiacere|classico|artista,
    due|tre terzi|quarti, alta qualità|stagione|velocità, bassa stagione,
    scendere a|al|alla|dal|dalla|dall'* ... fermata|autobus|treno|tram|stazione|capolinea|macchina,
    salire sul|sull'*|in|a treno|autobus|tram|macchina|bordo, risalire a|al|alla|ai|all'*, alzare il gomito,
    cadere in|nella trappola|errore|tentazione, sonno profondo, respiri profondi, più avanti$, avanti cristo,
    andare avanti così, di fronte a questo|ciò, grande giorno|importanza|abbraccio|gioia, un grosso abbraccio,
    tirare su il morale, fuori casa|moda|uso|tempo|discussione, a lungo andare, non c'è che dire, non solo$,
    niente male, non male, non poco, venire meno, meno che, in meno$, più o meno$, =lunga data|vita, =sollevato,
    =sollevata, sollevare ... questione|dubbio|problema|morale, passo più lungo, alla grande, in alto mare,
    alla larga, di gran lunga, =lunga$, due chiacchiere|parole, quattro chiacchiere|passi|soldi|occhi, in quattro,
    su due piedi, cadere dalle nuvole, alzare la voce, abbassare la guardia, ^ma figurati|certo|dai|no,
    a fuoco spento|alto|basso|lento, alti e bassi, tagliare la corda, in piccolo, da grande, stringere la cinghia,
    larghi uguali, girare la testa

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
  congratulation: >
    =complimenti, congratulazioni, ^bravo|brava|bravi$, bravissim*, =buon compleanno, ^ben =fatto, ce l'hai fatta
  wish: =buona fortuna, in bocca al lupo, incrocio|incrociamo le dita, tanti auguri
  reassurance: >
    non preoccuparti|preoccupatevi, non ti|si|vi preoccupare|preoccupi|preoccupate, nessun|nessuna problema,
    non c'è problema, niente paura|panico, ^tranquillo|tranquilla$, stai|stia tranquillo|tranquilla, non fa niente
  request: per favore|piacere|cortesia, ti|la|vi =prego|=preghiamo, cortesemente
  warning: >
    ^attenzione, fai|faccia|fate|fare attenzione, ^attento, stai|stia|state attento, pericolo, pericoloso, avvertenza,
    prudenza, tossico, velenoso, mortale, rischio di, rischioso
  advice: >
    ti|le|vi =consiglio|=consigliamo, =consiglierei, =suggerisco, =propongo, =conviene, che ne dici|dice,
    mio consiglio, ^=prova a, ^=provi a, ^meglio, è meglio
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
    tuttavia, invece, al contrario, d'altra parte, d'altro canto, a differenza, altrimenti, eppure, per contro,
    ^mentre, l'altro$, l'altra$
  but: ma, però, sebbene, benché, bensì
  cause: >
    perché, perciò, quindi, per questo, di conseguenza, pertanto, poiché, a causa, siccome, ^così, dato che,
    visto che, ^allora, ecco perché
  example: per|ad esempio, in particolare, nello specifico, ^immagina, ^immagini, ^pensa a|al|alla
  addition: inoltre, in più, per di più, oltretutto, in aggiunta, ^anche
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
  excess: 
  roughly: >
    circa, all'incirca, più o meno, pressappoco, approssimativamente, grosso modo, intorno|attorno a|ai|alle <number>
  tiny: minuscolo, microscopico, piccolissimo, piccino, pizzico, briciola, granello, miniatura, puntino
  good: ottimo, eccellente, =perfetto, fantastico, magnifico, benissimo, molto bene$, =bel lavoro
  bad: pessimo
  important: >
    importante, essenziale, fondamentale, cruciale, indispensabile, ^ricorda, ^ricordi, ^ricordati, assicurati,
    si assicuri, mi raccomando
  difficult: =complicato, =complicata, =complessa, è|più|molto =complesso
  easy: facile, facilmente, semplice
  money: >
    costoso, contanti, quanto =costa, =costa <number>|circa|solo|meno|più|poco, costare,
    spendere, risparmiare
  writing: annotare, per iscritto, prendere nota|appunti, =firma qui|il, =scrivi|=scriva il|la|i|le|un|una
  drinking: =bevi, =beva, =bevete, sorso, sorseggiare, =bere molta|tanta|acqua|un|più
  calling: chiamami, chiamaci, telefonare, telefonata
  balance: equilibrio, equilibrare, bilanciare, soppesare
  blocking: bloccare, barriera, ostacolo, ostacolare, ostruire, sbarrare

  # Place and people
  here: qui, qua
  offering: >
    ecco, eccoti, ti|le|vi presento|offro, =posso aiutarti|aiutarla|inviarle|inviarti|offrirle|offrirti,
    ti|le ho inviato|prenotato|riservato|mandato, ti|le =mando|=invio, fammi|mi sapere
  there: laggiù, da quella parte
  above: lassù, in alto, là|lì sopra, in cima, nel|al cielo
  below: in basso, di sotto, là|lì|qui sotto, per terra
  behind: dietro di te|lei|voi|me|noi|lui, alle tue|sue|mie|vostre spalle
  speaker: mi chiamo, il mio nome, ^personalmente, io personalmente, secondo me, a mio parere|avviso, io penso|credo|direi
  i: io
  listener: tu|te stesso|stessa, dipende da te|lei|voi, e tu$, sta|tocca a te|lei|voi, decidi|scegli tu
  you: tu, voi
  we: noi
  everyone: tutti voi|noi|quanti, voi|noi tutti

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
  surprise: wow, caspita, sorprendente, che sorpresa, stupefacente
  anger: scandaloso, sono furioso|arrabbiato|arrabbiata
  worry: preoccupante, sono preoccupato|preoccupata
  disgust: schifo, disgustoso, ripugnante

  # Direction and path
  left: =sinistra, lato|braccio|piede|occhio|orecchio|tasto|angolo|margine|fianco|polmone|pannello =sinistro, babordo
  right: =destra, =destro, tribordo
  up: >
    salire, salita, risalire, ascendere, ascesa, alzare, rialzare, rialzo, innalzare, arrampicare, decollare,
    decollo, issare, impennare, impennata, aumentare, aumento, incrementare, incremento, rincarare, rincaro,
    verso l'alto, in su, all'insù, alle stelle, più su, migliorare,
    =sale|=sali a|al|di|verso|fino|in|sul|sulla|per|lungo|lentamente|rapidamente|molto|ancora|su|le,
    aria|prezzo|temperatura|livello|acqua|febbre|vapore|fumo|strada|sentiero|calda|pressione|che =sale, sollevare
  down: >
    scendere, discesa, discendere, cadere, caduta, cascare, calare, calo, abbassare, ribasso, affondare, sprofondare,
    precipitare, crollare, crollo, tuffare, tuffo, atterrare, chinare, inginocchiare, diminuire, diminuzione,
    declino, giù, verso il basso, all'ingiù, a picco, in picchiata, =cala di|del|il|la
  forward: avanti, in avanti, davanti, di fronte, dinanzi, progredire
  back: >
    indietro, all'indietro, tornare|ritornare indietro, tornare a casa, arretrare, indietreggiare, retrocedere,
    retromarcia, a ritroso, riavvolgere, =torna|=torni|=tornò al|alla
  straight: >
    =dritto, =dritta, =dritti, sempre|andare|proseguire|continuare|tirare =dritto|=diritto,
    andare|proseguire|continuare sempre =dritto|=diritto, linea =retta, rettilineo
  around: intorno, attorno, circondare, orbitare, orbita, rotatoria, accerchiare, girare intorno|attorno
  through: attraverso, trapassare, perforare, penetrare, trafiggere, tunnel, traforo
  across: >
    attraversare, attraversamento, dall'altra parte di|del|della, dall'altro lato di|del|della,
    da una parte all'altra, da un lato|capo all'altro, sull'altra sponda|riva, varcare, trasversale,
    strisce pedonali
  over: scavalcare, sorvolare, balzare, balzo, passare sopra, saltare sopra|oltre|su|sul|sulla
  under: >
    al di sotto, sottoterra, sott'acqua, sotterraneo, sottosuolo, sottopassaggio, sotterrare,
    sotto il|la|un|una|al|lo|le|i ... tavolo|letto|ponte|albero|superficie|pelle|terra|sedile|lavandino|neve|mare|portico|cuscino,
    sotto l'acqua|l'albero|l'arco|zero|terra
  come: avvicinare, =vieni, =venite, =venga qui|qua, attirare, attrarre, verso di me|noi
  away: >
    allontanare, fuggire, andare|volare|correre|buttare|portare|mandare|gettare =via, andarsene, scacciare, sparire,
    svanire, dileguare, gettare, scagliare, eliminare, rimuovere
  near: >
    =vicino, =vicina, =vicini, =vicine, vicinissimo, vicinanza, accanto, a fianco, a due|pochi passi, nei pressi,
    adiacente, dietro l'angolo, =poco lontano|distante, non lontano
  far: lontano, lontananza, distante, in fondo a|al|alla
  zigzag: >
    zigzag, zig zag, serpeggiare, tortuoso, sinuoso, tornante, oscillare, fluttuare, dondolare, avanti e indietro
  bounce: rimbalzare, rimbalzo, saltellare, saltello, sobbalzare, di ramo in ramo
  spin: >
    ruotare, rotazione, roteare, girevole, vortice, avvitare, svitare, trottola, mulinello, piroetta,
    girare la|il chiave|manopola|manovella|tappo, =ruota il|la|su|attorno|intorno|di, =gira|=girano|=girava su
  flow: >
    fluire, ondeggiare, sgorgare, defluire, sfociare, ruscello,
    acqua|fiume|sangue|corrente|lava|ruscello|aria ... scorrere

  # Size
  big: >
    grande, grosso, enorme, gigante, gigantesco, immenso, colossale, monumentale, smisurato, vasto, voluminoso,
    mastodontico, ingombrante, maestoso
  small: >
    piccolo, piccolino, =ridotto, =ridotta, compatto, casetta, pezzetto, pezzettino, gocciolina, scatolina, paesino,
    uccellino, topolino, sassolino, animaletto, stanzetta
  wide: ampio, spazioso, allargare, spalancare, =largo$, =larga, un|più|molto|è|troppo =largo, larghissimo
  narrow: =stretto, =stretti, =strette, strettissimo, angusto, strettoia, vicolo, viuzza, stradina, fessura
  tall: alto, =elevato, =elevata, grattacielo, svettare
  low: basso, rasoterra
  long: >
    prolungare, interminabile, chilometrico, a lungo, molto|tanto tempo, =lunga, =lunghi, =lunghe, lunghissimo,
    un|più|molto|troppo|è|così =lungo, =lungo$, si allungare
  short: =corto, =corta, =corti, cortissimo, breve, brevemente, accorciare, abbreviare
  thick: =spessa, =spessi, =spesse, strato|muro|vetro|tessuto =spesso
  thin: sottile, assottigliare, lamina, finemente
  deep: profondo, profondità, abisso, baratro, voragine

  # Shape
  round: >
    =cerchio, =cerchi concentrici, in =cerchi, sfera, sferico, palla, globo, ovale, forma circolare, =rotondo,
    =rotondi, =rotonde, =tondo, =tonda, è|forma|tavola|teglia =rotonda
  flat: >
    =piatta, =piatte, è|terreno|tetto|schermo|fondo =piatto, pianeggiante, pianura, appiattire, spianare, livellare,
    altopiano, orizzontale, stabile, stabilizzare, superficie =piana
  square: rettangolo, rettangolare, cubo, un|è =quadrato, =quadrata
  sharp: appuntito, aguzzo, acuminato, a punta, guglia, piramide, triangolo, triangolare
  curved: curvo, curvare, curvatura, ricurvo, incurvare, arcata, inarcare, cupola, arcobaleno, convesso

  # Amount and growth
  many: >
    =molti, =molte, =tanti, =tante, moltissimi, moltissime, tantissimi, tantissime, =molta|=tanta gente, un sacco di,
    moltitudine, numeroso, =parecchi, =parecchie, abbondante, abbondanza, =decine, =dozzine, centinaia, migliaia,
    =milioni, =miliardi, innumerevole, miriade, folla, sciame, due|tre|quattro|cinque milioni|miliardi,
    =diversi|=vari modi|tipi|anni, la maggior parte, molta|tanta acqua|energia, un mucchio di, =troppi, =troppe
  few: >
    =pochi, =poche, =poca, pochissimo, pochino, scarso, scarsità, scarseggiare, manciata, molto|così|troppo =poco,
    =poco tempo|spazio|denaro, qualche
  all: >
    =tutti, =tutte, =tutto|=tutta il|la|lo|l'*, =tutto$, intero, interamente, totalità, completamente, totalmente,
    in totale, ovunque, dappertutto, ogni cosa
  none: niente, nulla, nessuno, nessun, nessuna, nessun'*, senza, zero
  half: metà, dimezzare, =mezzo chilo|litro|bicchiere|limone|cucchiaio, =mezza tazza|cipolla|giornata, mezz'ora
  more: >
    sempre più, molto|ancora più, di più, il doppio, il triplo, raddoppiare, triplicare, sommare, aggiuntivo,
    accumulare, più soldi|tempo|acqua|energia|spazio|gente
  less: >
    sempre meno, molto|di meno, =meno, ridurre, riduzione, sottrarre, sconto, attenuare,
    meno grande|alto|lungo|largo|profondo|veloce|lontano|pieno, =costa|=costano meno
  equal: >
    uguale, identico, equivalente, equivalere, uguaglianza, eguagliare, simile, somigliare, assomigliare, alla pari,
    pareggio, lo|la|gli|le|allo|alla|dello|della|nello stesso
  grow: >
    crescere, crescita, crescente, accrescere, ingrandire, ampliare, espandere, espansione, dilatare, lievitare,
    ingrossare
  shrink: restringere, rimpicciolire, comprimere, sgonfiare, decrescere, si ridurre, raggrinzire, sgonfia
  spread: >
    diffondere, diffusione, spargere, sparpagliare, cospargere, disperdere, propagare, distribuire, stendere,
    estendere, spalmare, dilagare, irradiare, disseminare, =sparso, =sparsi, =sparse, ramificare

  # Speed and phase
  fast: >
    veloce, velocemente, rapido, rapidamente, rapidità, in fretta, di corsa, accelerare, sfrecciare, affrettare,
    svelto, a tutta velocità, in un attimo|lampo|baleno|istante, all'istante, fulmineo, galoppare
  slow: >
    lento, lentamente, lentezza, adagio, rallentare, con calma, senza fretta,
    andare|parlare|camminare|respirare|mescolare|fare =piano
  sudden: all'improvviso, improvvisamente, di colpo|scatto, d'un tratto, a|ad un tratto, esplodere, esplosione
  gradual: >
    piano|pian piano, poco a poco, a poco a poco, man mano, via via, un po|poco alla volta, graduale, gradualmente,
    progressivo, progressivamente, col tempo
  start: iniziare, cominciare, incominciare, avviare, intraprendere, mettere in moto, all'inizio
  stop: >
    fermare, frenare, cessare, interrompere, sospendere, annullare, arrestarsi, si arrestare, in pausa, si
    =ferma|=fermi, =ferma il|la, spegnere, smettere
  continue: >
    continuare, proseguire, andare avanti, senza sosta, continuamente, costantemente, persistere, =continua, =continui
  repeat: >
    ripetere, ripetizione, di nuovo, nuovamente, ancora una volta, un'altra volta, più volte, ciclo, ciclico,
    riprovare, riavviare, ricominciare, rifare, daccapo, ogni giorno|settimana|mese|anno|sera|mattina,
    tutti i giorni, ogni volta|ora|notte

  # Containment
  inside: >
    dentro, entrare, infilare, all'interno, addentrare, racchiudere, rinchiudere, assorbire, infornare,
    aggiungere il|la|lo|le|i|gli|un|una, versare ... in|nel|nella|nello, inserire il|la|lo|le|i|un|una
  outside: fuori, uscire, estrarre, tirare fuori, espellere, all'esterno, fuoriuscire, sbucare, sfornare
  open: aprire, riaprire, schiudere, stappare, scoperchiare, sbottonare, aperto
  close: chiudere, richiudere, chiusura, socchiudere, sigillare, chiuso
  full: >
    ricolmo, stracolmo, traboccare, affollato, gremito, zeppo, fino all'orlo, pieno$, pieno di|d'*,
    riempire ... d'acqua|acqua
  empty: vuoto, svuotare, vuotare, =esaurito, =esauriti, disabitato

  # Joining, parting and force
  join: >
    unire, unione, insieme, assieme, collegare, connettere, riunire, combinare, congiungere, fusione, agganciare,
    incastrare, assemblare, raggruppare, radunare, abbinare, intrecciare, convergere, collega, =lega il|la|i|le
  part: >
    separare, separazione, separatamente, dividere, suddividere, staccare, scollegare, disconnettere, bivio,
    biforcare, smontare, distanziare, scindere
  cut: >
    tagliare ... a|in pezzi|fette|cubetti|dadini|strisce|rondelle|metà|spicchi,
    =taglia|=affetta ... cipolla|verdura|carota|pane|pomodoro|patata|mela, =affettare, =affettate
  mix: mescolare, rimescolare, mischiare, miscelare, amalgamare, mantecare, amalgama, incorporare il|la|le|i|gli|l'*
  break: spezzare, spaccare, frantumare, in frantumi, in mille pezzi, rompere le|un|due|tre uovo, rompere in
  exchange: >
    scambiare, scambio, sostituire, rimpiazzare, in cambio, baratto, barattare, alternare, viceversa, invertire,
    a turno
  give: >
    consegnare, regalare, offrire, donare, porgere, condividere, ti|le|vi =do|=diamo, inviare, spedire,
    =consegna il|la|i
  take: afferrare, acchiappare, impugnare, agguantare, aggrappare, prendere in mano
  push: sospingere, spintone, spingere il|la|un|una|forte|verso|con
  press: =premi il|sul|su|invio|di|e|un|a, tenere =premuto, =premere, =premete, =prema, =premendo
  pull: >
    trainare, strattonare, strattone, rimorchiare,
    tirare il|la|forte|verso|con ... corda|leva|maniglia|filo|cavo|porta|linguetta|rete|fune|sé, tirare forte

  # Time
  past: >
    ieri, in|nel =passato, un tempo, anticamente, c'era una volta, all'epoca, a quei tempi, =scorso, =scorsa,
    =scorsi, anni|anno|giorni|mesi|mese|settimane|settimana|secoli|tempo|ore|poco =fa, tanto|molto tempo =fa,
    <number>|un|due|tre|quattro|cinque|dieci|cento|mille|molti|tanti|qualche|pochi|alcuni anno|mese|settimana|giorno|secolo =fa,
    da bambino|bambina|piccolo|piccola|giovane, stanotte$, una volta$
  future: >
    domani, dopodomani, futuro, più tardi, prossimamente, prossimo settimana|anno|mese|volta|giorni,
    settimana|anno|mese prossimo, d'ora in poi, a lungo termine, tra|fra poco|qualche|<number>, a breve$,
    tra|fra un|una|due|tre|dieci anno|mese|settimana|giorno, domattina, entro domani|<number>
  now: >
    adesso, ^=ora, proprio =ora, oggi, attualmente, in questo momento, al momento, =subito, immediatamente,
    oggigiorno, stasera, stamattina
  before: prima di|del|della|dei|delle|che|dell'*, ^=prima, =prima$, in precedenza|anticipo, precedentemente, vigilia
  after: dopo, poi, in seguito, successivamente, l'indomani

  # Degree
  very: >
    =molto, così, davvero, estremamente, incredibilmente, veramente, talmente, =tanto, =parecchio, enormemente,
    =troppo
  slightly: un po, un =poco, leggermente, lievemente, appena, un tantino

  # These show nothing, and rule out the strokes of words near them.
  abstract: >
    idea, progetto, riunione, appuntamento, scadenza, record, regola, legge, abitudine, promessa, silenzio, cuore,
    mente, emozione, sentimento, pensiero, ricordo, relazione, carriera, azienda, economia, mercato, prezzo, costo,
    tasso, spesa, tassa, debito, reddito, conto, pagamento, assicurazione, polizza, contratto, abbonamento, dati,
    file, pratica, app, sito, messaggio, storia, domanda, problema, argomento, limite, squadra, conversazione, frase,
    stile, occasione
  small-measure: centimetro, cm, millimetro, mm, dito
