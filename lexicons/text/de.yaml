# German words for the concepts of acts.yaml and concepts.yaml. docs/text.md describes the keys.
# A separable verb is also found in two parts: "ansteigen" in "steigt stark an".
version: 1
language: de

function_words: >
  der die das den dem des ein eine einen einem einer eines dieser diese dieses diesen diesem jener jene
  welcher welche welches welchen welchem dessen deren denen
  ich du er sie es wir ihr man mich dich sich uns euch mir dir ihm ihn ihnen wer wen wem was
  mein meine meinen meinem meiner meines dein deine deinen deinem deiner deines sein seine seinen seinem seiner
  seines ihre ihren ihrem ihrer ihres unser unsere unseren unserem unserer euer eure euren eurem eurer
  bin bist ist sind seid war warst waren wäre wären sei gewesen habe hast hat haben habt hatte hatten hätte hätten
  werde wirst wird werden werdet wurde wurden würde würden worden gibt lässt lassen
  kann kannst können könnt konnte konnten könnte könntest könnten muss musst müssen musste mussten
  soll sollst sollen sollte solltest sollten will willst wollen wollte darf darfst dürfen möchte möchtest möchten
  und oder aber denn sondern dass ob wenn falls weil da als wie wo wann während obwohl damit sodass sowie je desto
  in im ins an am ans auf aufs aus bei beim mit nach von vom zu zum zur für um über unter vor durch gegen ohne
  bis seit zwischen pro ab
  so auch noch schon nur doch ja mal dann also eben halt wohl sehr etwa dabei dafür daran darauf davon dazu
joiners: und oder sowie
articles: der die das den dem ein eine einen einem mein meine dein deine ihre unser unsere
abbreviations: >
  dr. prof. hr. fr. st. nr. str. ca. bzw. vgl. ggf. evtl. inkl. zzgl. bspw. sog. tel. abs. abb. kap. geb.
  z.b. d.h. u.a. jan. feb. aug. sept. okt. nov. dez.
murmurs: [mhm, ja, aha]
ordinals: [Erstens, Zweitens, Drittens, Viertens, Fünftens, Sechstens, Siebtens, Achtens, Neuntens, Zehntens]
symbols: {".": Punkt, "@": at, "-": Bindestrich}

words:
  # Idioms, and nouns that look like a listed word.
  plain: >
    flur|gang|straße|korridor hinunter|runter|hinauf|hoch, =fall, =falle, =fälle, =gefällt, =gefiel, =wachs, =flucht,
    =bruch, =reis, =stoß, leicht|schwer fallen, gut|sehr|dir|ihnen|euch|mir|einen =gefallen, teilen ... mit$,
    schließen ... ab|aus$, daraus schließen, drücken ... aus$, in betracht|erwägung|zweifel ziehen,
    ziehen ... in betracht|erwägung, heben ... ab|hervor$, brechen ... auf|aus$, springen ... an|ein$,
    sich drehen ... um, drehen sich|es ... um, drehen ... durch$, es drehen sich, in ordnung, ein für alle mal,
    vor allem, trotz allem, alles klar|gut|gute|liebe, auf jeden fall, so weit, wie weit, bei weitem, ohne weiteres,
    bis auf weiteres, im großen und ganzen, groß und klein, über kurz oder lang, so lange,
    wie lange|lang|groß|hoch|viel|viele|schnell, zu kurz kommen, höchste zeit,
    tief durchatmen|einatmen|ausatmen|luft, atmen ... tief, nach wie vor, ab und zu, voll und ganz,
    voll toll|gut|cool, unter uns|umständen, außer sich, immer noch, noch immer, mehr oder minder,
    viel spaß|freude|vergnügen, rund um das|ums thema, zusammen mit, hoch und heilig, schon gut, nicht wahr$,
    nichts als, zweite|zweiten|dritte|dritten klasse, zwei|drei|vier|fünf uhr|euro|prozent|grad|komma,
    um|gegen|halb|nummer|gleis|zimmer|raum|linie zwei|drei|vier|fünf, kurz vor|nach, +links, +rechts, +weg, +morgen,
    +fort, +schloss, +floh, +rasen, +rast, +griff, +schnitt, +flotte, +platte, +platten, +dürre, +wehen, +knie,
    +presse, +knete, +filter, +strecke, +strecken, +schwelle, +graben, +brachen, +reise, +lang, +klein, +kurz, +tief,
    +hoch, =land, =lande, =vertrieb, =aufstand, =grab, =träger, =verein, =vereine, =verband, =verbände,
    =durchschnitt, =abschnitt, =abschnitte, =abschnitten, =eindrücke, =zugriffe, =abgaben, =ferner, =flöhe, =flüche,
    =empfang, =eintritt, =spalte, =rage, =stärke, =abfall, =abfälle, =brecht, =weitere, =weiteren, =weiterer,
    =weiteres, bankverbindung, fallen|fällt ... auf|ein|aus|an|weg|leicht|schwer|leichter|schwerer$,
    fallen|fällt ... kosten|gebühren|steuern|entscheidung|wahl|gewicht, entscheidung|wahl|urteil ... fallen|fällt,
    steigen ... bus|zug|auto|bahn|u-bahn|s-bahn|straßenbahn|taxi|linie, ziehen ... um|vor|ein|an|ab|aus$,
    kommen ... auf ... an$, gehen ... auf ... zurück$, zurückzuführen, führen ... auf ... zurück$,
    setzen ... voraus$, hängen ... zusammen$, fassen ... zusammen$,
    halb <number>|eins|sechs|sieben|acht|neun|zehn|elf|zwölf, oder nicht$, alle <number>|zwei|drei|vier|paar,
    alle zeit, tief und fest, nehmen ... zur kenntnis, lehnen ... zurück$, stehen ... zur verfügung,
    steigen ... zu kopf, hin und wieder, weiter unten|oben, nicht zuletzt, wurde|haus|wohnung ... =eingebrochen,
    drehen sich alles um, kurz ... vorbei$, weit daneben|gefehlt, liegen ... daneben$, zwei|drei drittel|viertel,
    steigen ... ein|aus|um$, fallen ... an|aus|auf|weg|leicht|schwer$, =fällt ... an|aus|auf|weg|ein|leicht|schwer$,
    schneiden ... ab$, schieben ... auf$, nicht schlecht, hohe|hoher qualität, großen|großer dank|wert|tag|freude,
    tief|tiefen schlaf|atemzug, herunterladen, herunterfahren, herausfinden, herausforderung, herausfordernd,
    herausragend, herausstellen, hinaus$, heranziehen, vorankündigung, voranmeldung, zurückhaltend,
    laden ... herunter|hoch|runter$, finden ... heraus$, stellen sich ... heraus$,
    tag|jahr|woche|monat|minuten|stunden|leben =lang, schließen ... an$, hohe kante, im großen, groß schreiben,
    auf großem fuß, unter vier augen, zwei linke, tief in die tasche, durch dick, lange rede, auf lange sicht,
    kurz und gut|bündig, den kürzeren, aus allen wolken, ins wasser fallen, =fällt ... ins wasser,
    fallen ... ins gewicht, offen gesagt, auf dünnem eis, =alle$

  # Social acts
  greeting: hallo, hi, hey, moin, servus, guten tag|morgen|abend, grüß gott|dich, grüezi
  farewell: >
    tschüss, tschüs, auf wiedersehen|wiederhören, bis zum nächsten mal, gute nacht, mach's gut, machen sie es gut,
    schönen tag|abend noch, gute reise|fahrt|heimreise, schönes wochenende, ^bis später|morgen$, bis bald|dann$
  welcome: willkommen, herzlich willkommen, gern|gerne geschehen, keine ursache, nichts zu danken
  thanks: =danke, dankeschön, vielen|herzlichen|besten|lieben|tausend dank, bedanken, =danken, dankbar
  cause-not-thanks: =dank
  apology: >
    entschuldigung, entschuldigen, verzeihung, verzeihen sie, verzeih, tut mir|uns ... leid,
    mein|unser fehler, sorry
  congratulation: >
    glückwunsch, glückwünsche, herzlichen glückwunsch, gratulieren, gratulation, bravo,
    gut|super|toll|prima gemacht, hut ab
  wish: viel glück|erfolg, toi toi toi, drücken ... daumen, daumen drücken, gutes gelingen
  reassurance: >
    keine sorge|sorgen|angst|panik|bange|eile, kein problem|stress, kein grund zur sorge|panik|beunruhigung,
    nicht schlimm, halb so schlimm|wild, macht nichts, alles wird gut, bleiben ... ruhig, ruhe bewahren
  request: ^bitte, könnten|würden sie bitte, ich =bitte
  warning: >
    achtung, vorsicht, vorsichtig, aufpassen, warnung, warnen, gefahr, gefährlich, lebensgefahr,
    lebensgefährlich
  advice: >
    empfehlen, empfehlung, vorschlagen, vorschlag, wie wäre es, warum nicht, mein tipp|rat, ich =rate, ratsam,
    am besten, ^versuchen sie, ^=versuch, ^=probier, ^probieren sie
  promise: ich verspreche|garantiere|versichere, ^versprochen$, ehrenwort
  waiting: warten sie, =warte, moment, einen moment|augenblick, augenblick$
  halting: stopp, stop, halt, hör auf, hören sie auf

  # Yes and no
  agreement: >
    ja, jawohl, genau, ganz genau, stimmt, das stimmt, richtig, ganz richtig, einverstanden, klar, na klar,
    okay, ok, gerne, gern, sehr gerne|gern, in der tat, absolut, korrekt, sie haben recht, du hast recht,
    da haben sie recht
  refusal: nein, nee, leider nein, keineswegs, ganz und gar nicht, überhaupt nicht
  negation: >
    nicht, nie, niemals, nicht|nie mehr, nie wieder, unmöglich, keinesfalls, keineswegs, auf keinen fall,
    weder, unter keinen umständen, verboten, untersagt, abgelehnt, kein, keine, keinen, keinem, keiner,
    keines, keins, keinerlei, nichts
  condition: ^wenn, ^sofern, ^falls, es sei denn
  not-only: nicht nur|bloß
  avoiding: vermeiden, meiden, verzichten, vergiss, vergessen sie, finger weg, ignorieren, verhindern

  # Certainty
  doubt: >
    vielleicht, eventuell, möglicherweise, womöglich, unsicher, ungewiss, unklar, fraglich, bezweifeln,
    nicht sicher, nicht ganz sicher, kommt darauf|drauf an, je nachdem, schwer zu sagen, geschmackssache
  ignorance: >
    keine ahnung, wer =weiß, niemand =weiß, wissen wir nicht, überfragt, ich =weiß ... nicht$,
    =weiß ich|man ... nicht$
  likelihood: wahrscheinlich, vermutlich, voraussichtlich, höchstwahrscheinlich, anscheinend
  certainty: definitiv, zweifellos, garantiert, ganz sicher|bestimmt, ohne zweifel, mit sicherheit, unbedingt
  obviousness: selbstverständlich, offensichtlich, ^natürlich, bekanntlich, logischerweise
  thinking: >
    hm, hmm, mal sehen|überlegen|schauen, lass mich überlegen|nachdenken,
    lassen sie mich überlegen|nachdenken, ich frage mich
  idea: eine idee, mir fällt ... ein$

  # Relations
  contrast: >
    jedoch, hingegen, dagegen, wohingegen, stattdessen, anstatt, im gegensatz|gegenteil|unterschied,
    auf der einen|anderen seite, allerdings, dennoch, trotzdem, umgekehrt, ^während
  but: aber, sondern, obwohl
  cause: >
    weil, deshalb, deswegen, daher, folglich, dadurch, aus diesem grund, führt zu|dazu, ^denn, sodass, ^damit, ^also
  example: zum beispiel, beispielsweise, z.b, insbesondere, stell dir ... vor$, stellen sie sich ... vor$
  addition: außerdem, zudem, zusätzlich, darüber hinaus, des weiteren, obendrein, hinzu kommt
  alternative: entweder, alternativ, wahlweise, vergleichen, im vergleich, abwägen, vor und nachteile
  or: oder, versus, vs
  than: im vergleich zu|zum|zur, verglichen mit, =besser|=schlechter|=billiger|=teurer|=günstiger als
  former: einerseits, auf der einen seite
  latter: andererseits
  next: ^dann, ^danach, ^anschließend, als nächstes, zum schluss
  aside: übrigens, nebenbei bemerkt|gesagt, apropos
  summary: >
    kurz gesagt, kurzum, zusammenfassend, zusammengefasst, alles in allem, unterm strich, unter dem strich,
    fazit, insgesamt
  sequence: schritt für schritt, nacheinander, der reihe nach, reihenfolge, =schritte, =schritten, etappen

  # Counting
  first: erstens, ^zuerst, ^zunächst, als erstes, ^zum einen, =zuerst
  second: zweitens, als zweites
  third: drittens, als drittes
  one: ein|eine|einen|einem|einer einzig, nur eins|eines
  two: zwei, beide, beides, beiden, zweimal, zu zweit
  three: drei, dreimal, zu dritt
  four: vier, viermal
  five: fünf, fünfmal

  # Qualities and things done
  excess: 
  roughly: >
    ungefähr, circa, zirka, ca, mehr oder weniger, schätzungsweise, in etwa, pi mal daumen,
    etwa|rund <number>
  good: >
    ausgezeichnet, hervorragend, perfekt, großartig, prima, fantastisch, ^super, ^sehr gut$, gute arbeit|wahl
  bad: miserabel, ^schrecklich|furchtbar$
  important: wichtig, entscheidend, unerlässlich, unverzichtbar, hauptsache, das a und o
  difficult: kompliziert, knifflig, komplex, verzwickt
  easy: ganz|sehr|ist einfach$, kinderleicht, mühelos, unkompliziert, ein kinderspiel
  money: geld sparen|verdienen|ausgeben, viel geld, bargeld, teuer, =kostet
  writing: aufschreiben, notieren, unterschreiben, ausfüllen
  drinking: schluck, =trink, =trinke, =trinken sie, viel|wasser|ausreichend|genug =trinken
  calling: anrufen, anruf, telefonieren, telefonisch, zurückrufen, rückruf
  balance: gleichgewicht, balance, ausgewogen, ausgleichen, im einklang
  blocking: blockieren, blockade, hindernis, gesperrt, versperren, barriere, hürde, verstopft

  # Place and people
  here: hier, genau hier, an dieser stelle
  offering: >
    hier ist|sind|kommt, bitte schön|sehr, bitteschön, anbieten, ich kann ihnen|dir, ich schicke|sende|reserviere,
    für sie|dich reserviert|gebucht
  there: dort|da drüben, dort|da hinten|vorne|vorn, drüben, dorthin, in diese richtung
  above: >
    oben, oberhalb, dort|da|ganz oben, am himmel, obere|oberen|oberer|oberes|oberste|obersten, obergeschoss,
    an der decke
  below: >
    unten, dort|da|ganz unten, untere|unteren|unterer|unteres|unterste|untersten, untergeschoss, im keller,
    am|auf boden, auf dem boden, am fuß|fuße
  behind: hinter dir|ihnen|mir|uns|euch|ihm|ihr|sich, hinten
  speaker: >
    ich heiße, mein name, ich persönlich|selbst, meiner meinung|ansicht, ich finde|glaube|denke,
    aus meiner sicht
  i: =ich
  listener: >
    du selbst, liegt ganz bei ihnen|dir, liegt bei ihnen|dir, ihre|deine entscheidung, ^und du|sie$,
    und bei dir|ihnen$
  you: =du, =dich, =dir
  we: =wir
  everyone: euch|ihr|wir|uns alle|allen, alle zusammen, jedermann

  # Feeling
  joy: >
    freut mich|uns, freue mich, freuen uns, froh, erfreulich, wunderbar, herrlich, wie schön, ^schön$,
    gute frage, gute|tolle nachricht|nachrichten|neuigkeiten, mit vergnügen, zum glück
  excitement: spannend, aufregend, begeistert, kaum erwarten
  liking: ich liebe, bezaubernd, entzückend
  hope: hoffentlich, ich hoffe, wir hoffen
  sympathy: >
    beileid, mitgefühl, anteilnahme, tut mir von herzen leid, tut mir ... leid zu hören, ich fühle mit,
    gute besserung, viel kraft
  sadness: leider, traurig, schade, bedauerlicherweise, bedauern, schlechte nachricht|nachrichten, ich fürchte
  surprise: wow, erstaunlich, verblüffend, nanu, donnerwetter
  anger: unverschämt, bin wütend|empört
  worry: beunruhigend, besorgniserregend, bin besorgt|beunruhigt
  disgust: ekelhaft, eklig, widerlich, igitt, pfui

  # Direction and path
  left: >
    =links,
    linke|linken|linker|linkes|linkem seite|hand|tür|spur|rand|ecke|ufer|arm|bein|fuß|knie|spalte|taste|bereich|hälfte|menü|flügel|eingang|gang|schulter,
    zur|zu linken, ihrer|deiner|seiner|meiner linken, linksherum, linkskurve, linksabbieger, linksseitig,
    backbord
  right: >
    =rechts,
    rechte|rechten|rechter|rechtes|rechtem seite|hand|tür|spur|rand|ecke|ufer|arm|bein|fuß|knie|spalte|taste|bereich|hälfte|menü|flügel|eingang|gang|schulter,
    zur rechten, ihrer|deiner|seiner|meiner rechten, rechtsherum, rechtskurve, rechtsabbieger, rechtsseitig,
    steuerbord
  up: >
    steigen, ansteigen, aufsteigen, anstieg, aufstieg, steigung, steigern, steigerung, erhöhen, erhöhung, klettern,
    erklimmen, besteigen, anheben, anhebung, hochheben, aufwärts, bergauf, treppauf, nach oben, in die höhe|luft,
    hinauf*, herauf*, rauf, empor*, hochgehen, hochfahren, hochklettern, hochziehen, hochsteigen, hochwerfen,
    hochhalten, hochschnellen, hochlegen, aufrichten, aufschwung, aufwärtstrend, auftrieb, zunehmen, zunahme,
    verteuern, teurer, preisanstieg, temperaturanstieg, kursanstieg, preiserhöhung, gehaltserhöhung, mieterhöhung,
    auftürmen, verbessern, zugelegt, legen ... prozent ... zu$,
    kurs|umsatz|aktie|preise|gewinn|wirtschaft legen ... zu$,
    ist|sind|wird|werden|deutlich|etwas|viel|immer|noch =höher, =höher und höher,
    gehen|fahren|ziehen|werfen|halten|laufen|schnellen|schießen ... =hoch$, heben ... arm|hand|bein|kopf|deckel
  down: >
    sinken, absinken, versinken, senken, absenken, senkung, fallen, =fällt, stürzen, abstürzen, sturz, abwärts,
    bergab, treppab, nach unten, in die tiefe, zu boden, hinab*, herab*, hinunter*, herunter*, runter*, abstieg,
    untergehen, abtauchen, eintauchen, untertauchen, plumpsen, purzeln, rieseln, sacken, absacken, einstürzen,
    einsturz, rückgang, rückläufig, zurückgegangen, abschwung, abwärtstrend, talfahrt, gefälle, kurseinbruch,
    kurssturz, preissenkung, zinssenkung, billiger, günstiger, bücken, ducken,
    prozent|stark|deutlich|leicht|weiter|boden|grad|euro =gefallen,
    kurs|kurse|umsatz|preise|nachfrage|markt|aktie|gewinn brechen ... ein$,
    =fällt ... ab|herunter|hinunter|herab|hinab|runter$, niederknien, =eingebrochen,
    inflation|umsatz|zahl|nachfrage|preise|fieber|verbrauch|gewinn|kosten gehen ... zurück$,
    ist|sind|wird|werden|deutlich|etwas|viel =niedriger
  forward: >
    vorwärts, nach vorn|vorne, voran*, vorn, vorne, vor ihnen|dir|euch|uns$, direkt vor, vorrücken, vordringen,
    vorstoßen, fortschritt, weiterkommen, entlanggehen, entlanglaufen, direkt|genau|gleich|schräg gegenüber,
    gegenüberliegend
  back: >
    zurück*, rückwärts, nach hinten, umkehren, rückkehr, rückweg, rückzug, rückgabe, rücksendung, rückgängig,
    heimkehren, kehrtmachen, retour, ziehen ... zurück$
  straight: >
    geradeaus, geradewegs, schnurgerade, schnurstracks, geradlinig, kerzengerade,
    gerade|geraden|gerader linie|strecke|straße, luftlinie
  around: >
    herum, um ... herum, ringsum, ringsherum, rundherum, rings, umrunden, umkreisen, umgeben, umringen, umschließen,
    umzingeln, umwickeln, umhüllen, einwickeln, umlaufbahn, umweg, umfahren, kreisverkehr, rundgang, rundweg,
    rundfahrt, im kreis, =kreist, =kreisen, =kreiste, =kreisten, um die sonne|erde|welt
  through: >
    hindurch*, mittendurch, quer|mitten durch, durchqueren, durchdringen, durchfahren, durchströmen, durchfließen,
    durchbohren, durchstechen, durchschreiten, durchfahrt, durchlässig, tunnel, sickern,
    durch den|das|die|ein|einen|eine ... wald|park|tor|tür|tunnel|stadt|altstadt|fenster|rohr|sieb|gasse|tal|halle|luft|wand|flur|körper|loch|straßen|gassen|wüste|draht|leitung
  across: >
    überqueren, überquerung, hinüber*, herüber*, rüber*, quer, quer über, diagonal, jenseits, auf die andere seite,
    ans andere ufer, zebrastreifen,
    über den|die|das|eine|einen straße|brücke|platz|marktplatz|fluss|kreuzung|hof|wiese|feld|see|meer|grenze|ozean
  over: >
    überspringen, überwinden,
    über den|die|das|einen|eine zaun|mauer|berg|berge|hügel|bach|graben|dächer|wolken|hürde|pass, springen ... über
  under: >
    unterhalb, drunter, unterirdisch, unterführung, unter wasser|null,
    unter dem|den|der|die|das|einem|einer|einen tisch|bett|brücke|erde|baum|decke|oberfläche|haut|stein|dach|sitz|boden|schnee|eis|kissen|teppich
  come: >
    herkommen, komm her|mit, kommen ... her|näher$, hierher, herbei*, heran*, nähern, annähern, näherkommen,
    auf mich|uns zu, zu mir, anlocken
  away: >
    =weg, =fort, weggehen, weglaufen, wegwerfen, wegfahren, wegfliegen, wegnehmen, wegräumen, wegschieben, wegziehen,
    wegwischen, wegrennen, fortgehen, fortfliegen, fortlaufen, davonlaufen, davonfliegen, davonrennen,
    laufen|fliegen|rennen|eilen|fahren|schwimmen ... davon$, verschwinden, fliehen, flüchten, entkommen, entweichen,
    entfernen, beseitigen, entsorgen, löschen, vertreiben, verjagen, verscheuchen, loswerden, abstoßen,
    rollen|schleichen|hüpfen|segeln|reiten ... davon$
  near: >
    =nah, =nahe, =nahen, =näher, nähe, in der nähe, nebenan, neben, daneben, nahegelegen, nächstgelegen,
    benachbart, unweit, dicht an|bei|am|beim, gleich|direkt um die ecke, katzensprung, steinwurf,
    in reichweite, griffbereit, hautnah, nicht weit, nicht mehr weit
  far: >
    weit weg|entfernt, fern, ferne, entlegen, abgelegen, weitab, meilenweit, kilometerweit, lichtjahr,
    am anderen ende, übersee, sehr|zu|ganz|ziemlich =weit
  zigzag: >
    zickzack*, schlängeln, schlangenlinie, serpentine, kurvig, kurvenreich, gewunden, verwinkelt, slalom,
    hin und her, schwanken, schwankung, pendeln, schaukeln, wackeln, taumeln, =schwingt, =schwingen,
    schwingung
  bounce: hüpfen, hopsen, hoppeln, abprallen, zurückprallen, wippen, auf und ab, trampolin, dribbeln
  spin: >
    drehung, umdrehung, rotieren, rotation, wirbeln, kreisel, im uhrzeigersinn, gegen den uhrzeigersinn, karussell,
    wirbelsturm, sich drehen, drehen sich, drehen ... knopf|schraube|rad|schlüssel|regler|deckel
  flow: fließen, strömen, strömung, plätschern, wogen, wellig, wellenförmig, treiben auf|im, zirkulieren

  # Size
  big: >
    groß, riesig, riesen*, =riese, gewaltig, gigantisch, enorm, kolossal, immens, monumental, wuchtig, stattlich,
    geräumig, umfangreich, voluminös, übergroß, überdimensional, unermesslich, ungeheuer groß, koloss, gigant
  small: klein, zierlich, kompakt, handlich, mini, miniatur, mickrig, stückchen, häuschen
  tiny: >
    winzig, klitzeklein, mikroskopisch, prise, messerspitze, krümel, körnchen, tröpfchen, staubkorn, sandkorn, hauch,
    spürchen
  wide: >
    breit, weitläufig, ausgedehnt, ausladend, endlos, grenzenlos, weit offen|geöffnet, spannweite, panorama,
    weite|weiten|weites|weiter land|meer|ebene|welt|feld|felder|landschaft|tal|himmel
  narrow: >
    schmal, eng, beengt, verengen, einengen, eingrenzen, engpass, enge, gasse, gässchen, spalt, ritze, schlitz,
    nadelöhr
  tall: >
    hoch, haushoch, turmhoch, meterhoch, hochgewachsen, ragen, aufragen, überragen, hochhaus, wolkenkratzer, wipfel,
    höchststand, rekordhoch
  low: niedrig, gering, bodennah, ebenerdig, kniehoch, tiefstand, tiefpunkt, rekordtief, seicht
  long: >
    =lang, =lange, =langen, =langer, =langes, =langem, =länger, =längere, =längeren, =längerer, =längeres, =längste,
    =längsten, länglich, langgestreckt, verlängern, verlängerung, langfristig, langwierig, stundenlang, tagelang,
    wochenlang, monatelang, jahrelang, jahrzehntelang, jahrhundertelang, lebenslang, kilometerlang, meterlang, ewig,
    ewigkeit, erstrecken
  short: kurz, kürzen, verkürzen, abkürzen, kurzzeitig
  thick: dick, dicke, meterdick, dickwandig, wulstig
  thin: dünn, hauchdünn, papierdünn, dünnwandig, haarfein, hauchfein, feine|feinen scheiben|streifen|schicht|linie
  deep: tief, tiefe, abgrund, schlucht, krater, tiefsee, meeresgrund, meeresboden, bodenlos

  # Shape
  round: >
    ist|sind|war|ganz|fast|schön =rund, =runder, =rundes, =rundem, kugel, kugelrund, kreisrund, kugelförmig,
    kreisförmig, ringförmig, rundlich, ball, globus, erdkugel, einen|ein|einem =kreis, oval, seifenblase, bällchen,
    runde|runden form|tisch|scheibe|fenster|steine|augen|schüssel|platz|turm
  flat: >
    flach, glätten, ebnen, waagerecht, waagrecht, horizontal, flachland, tiefebene, hochebene, plateau, ausrollen,
    glattstreichen, stagnieren, konstant, stabil, unverändert
  square: quadrat, quadratisch, rechteck, rechteckig, viereck, viereckig, eckig, würfelförmig, quader
  sharp: >
    =spitz, =spitzer, =spitzes, zugespitzt, anspitzen, zacke, kegel, pyramide, dreieck, dreieckig, bergspitze,
    turmspitze
  curved: >
    bogenförmig, gebogen, verbiegen, krümmen, krümmung, kurve, biegung, wölben, wölbung, gewölbe, kuppel, regenbogen,
    torbogen, halbkreis, parabel, hügel

  # Amount and growth
  many: >
    viele, vielen, vieles, zahlreich, zahllos, unzählig, etliche, jede|eine menge, unmenge, vielzahl, vielfalt,
    reichlich, haufenweise, massenhaft, dutzende, hunderte, tausende, zehntausende, millionen, milliarden, schwarm,
    menschenmenge, wimmeln, überfluss, die meisten, zu viel|viele, sehr|so|ganz =viel
  few: >
    =wenig, =wenige, =wenigen, ein paar, kaum, spärlich, vereinzelt, selten, handvoll, eine handvoll,
    nur ein bisschen, mangel, knappheit
  all: >
    =alle, =alles, =allen, =aller, sämtlich, gesamt, gesamtheit, komplett, vollständig, =ganze, =ganzen,
    =ganzes, =ganzer, überall, weltweit, allesamt, restlos, ausnahmslos, umfassend
  none: niemand, nirgends, nirgendwo, ohne
  half: halb, hälfte, halbieren, zur hälfte, halbzeit, fünfzig|50 prozent
  more: >
    =mehr, immer|viel|noch|deutlich =mehr, mehr und mehr, vermehrt, zunehmend, addieren, aufstocken, zuschlag,
    verstärken, doppelt|dreimal so
  less: >
    =weniger, immer|viel|noch|deutlich =weniger, =geringer, verringern, reduzieren, vermindern, mindern,
    lindern, nachlassen, subtrahieren, minus, abzüglich, rabatt, ermäßigung, drosseln, einsparen, abschwächen,
    abklingen
  equal: >
    =gleiche, =gleichen, =gleicher, =gleiches, =gleichem, ist|sind|bleibt|bleiben =gleich$,
    =gleich groß|viel|viele|lang|schwer|hoch|schnell|weit|gut|teuer|stark, genauso, ebenso, derselbe,
    dieselbe, dasselbe, denselben, demselben, derselben, dieselben, identisch, gleichwertig, gleichermaßen,
    gleichauf, ähnlich, ähneln, übereinstimmen, ebenbürtig, auf augenhöhe, unentschieden, symmetrisch
  grow: >
    wachsen, anwachsen, heranwachsen, wachstum, zuwachs, vergrößern, vergrößerung, erweitern, erweiterung, ausdehnen,
    ausdehnung, dehnen sich ... aus$, ausweiten, expandieren, aufblasen, aufblähen, aufpumpen, aufquellen,
    verdoppeln, verdreifachen, vervielfachen, vermehren, immer =größer, werden =größer, =größer werden,
    wirtschaftswachstum
  shrink: >
    schrumpfen, verkleinern, verkleinerung, zusammenziehen, ziehen sich ... zusammen$, zusammendrücken,
    zusammenpressen, komprimieren, verdichten, schwinden, verkümmern, verschrumpeln, abschwellen, immer =kleiner,
    werden =kleiner, =kleiner werden
  spread: >
    verteilen, verteilung, ausbreiten, ausbreitung, verbreiten, verbreitung, streuen, verstreuen, bestreuen,
    ausstreuen, zerstreuen, bestreichen, ausschwärmen, entfalten, auffächern, versprühen, wuchern,
    in alle richtungen, weit und breit, flächendeckend

  # Speed and phase
  fast: >
    schnell, rasch, zügig, flink, flott, rasant, blitzschnell, eilig, eilen, beeilen, hastig, sausen, flitzen,
    sprinten, huschen, beschleunigen, beschleunigung, im nu|handumdrehen, ruckzuck, schleunigst, geschwind, rapide
  slow: >
    langsam, verlangsamen, gemächlich, sachte, bedächtig, schleichen, trödeln, bremsen, abbremsen, zeitlupe,
    schneckentempo, in ruhe, in aller ruhe, entschleunigen
  sudden: >
    plötzlich, schlagartig, abrupt, ruckartig, jäh, urplötzlich, mit einem mal|schlag|ruck, aus heiterem himmel,
    explodieren, explosion, peng, zack
  gradual: >
    allmählich, nach und nach, schrittweise, stufenweise, stück für stück, tag für tag, stetig, mit der zeit,
    im laufe der zeit, peu à peu, langsam aber sicher
  start: >
    anfangen, beginnen, starten, loslegen, losgehen, losfahren, los geht's, los geht es, auf geht's, startschuss,
    auftakt
  stop: >
    stoppen, anhalten, aufhören, stehen bleiben, stehenbleiben, bleiben ... stehen$, stillstand, innehalten,
    beenden, =endet, =enden, =endete, abbrechen, unterbrechen, pausieren, stornieren, schluss mit, zu ende,
    erstarren, ausschalten, abschalten
  continue: >
    =weiter, weitermachen, weitergehen, weiterfahren, weiterlaufen, weiterlesen, weiterüben, weiterarbeiten,
    weiterhin, fortsetzen, fortfahren, fahren sie ... =fort$, fortlaufend, andauern, dranbleiben, durchgehend,
    ununterbrochen, kontinuierlich, und so weiter, usw
  repeat: >
    wiederholen, wiederholung, erneut, nochmal, nochmals, noch einmal|mal, immer wieder, abermals,
    von vorn|vorne|neuem, mehrmals, mehrfach, regelmäßig, täglich, wöchentlich, monatlich, jährlich,
    jeden tag|abend|monat, jede woche|nacht, jedes mal|jahr, kreislauf, zyklus, wiederkehrend, routine,
    neu starten, starten ... neu$, neustart,
    alle <number>|zwei|drei|vier|sechs|acht stunden|tage|wochen|monate|jahre|minuten

  # Containment
  inside: >
    hinein*, herein*, =rein$, drinnen, drin, innen, nach innen, im inneren|innern, ins innere, mittendrin,
    einstecken, einfügen, einwerfen, einpacken, einfüllen, betreten, eindringen, einsteigen, verstauen, aufsaugen,
    ins paket|haus|wasser|glas|zimmer|gebäude|fach|gerät|blut,
    in den|die|das|eine|einen|ein ofen|topf|pfanne|schüssel|tasche|kühlschrank|umschlag|koffer|steckdose|schublade|höhle|tüte|dose|korb,
    hinzufügen, dazugeben, hinzugeben, geben ... dazu|hinzu$
  outside: >
    hinaus*, heraus, raus, draußen, außen, nach außen|draußen, ins freie, herausnehmen, herausziehen, herausholen,
    herauskommen, herausspringen, herausfließen, rausnehmen, rausgehen, entnehmen, auspacken, aussteigen, ausstoßen,
    auswerfen, hervorholen, hervorkommen
  open: öffnen, =offen, =offenes, aufmachen, aufklappen, aufschließen, aufreißen, entriegeln
  close: schließen, geschlossen, zumachen, zuklappen, verschließen, verriegeln, versiegeln, zukleben, abdichten
  full: >
    =voller, randvoll, prall, auffüllen, befüllen, nachfüllen, überfüllt, vollgestopft, überlaufen, bis zum rand,
    =voll$, füllen ... wasser|luft
  empty: leer, leeren, leere, entleeren, ausleeren, menschenleer, aufgebraucht, ausverkauft

  # Joining, parting and force
  join: >
    verbinden, zusammen, gemeinsam, miteinander, zusammenfügen, zusammensetzen, zusammenführen, zusammenkommen,
    zusammenbringen, zusammenlegen, zusammenbauen, zusammenarbeiten, zusammenarbeit, zusammenhalten, zusammenstoßen,
    zusammenwachsen, zusammenschließen, zusammenzählen, vereinen, vereinigen, verknüpfen, kombinieren, kombination,
    koppeln, verschmelzen, fusionieren, anschließen, aneinander*, zueinander, befestigen, bündeln, versammeln,
    treffen sich, sich treffen
  part: >
    trennen, trennung, abtrennen, auseinander, auseinandergehen, auseinanderziehen, auseinandernehmen,
    auseinanderdriften, voneinander, aufteilen, teilen ... in|durch, unterteilen, zerteilen, geteilt durch,
    teilen sich, sich teilen, teilung, spalten sich, aufspalten, spaltung, zerlegen, dividieren, gabeln sich,
    gabelung, verzweigen, separat, abstand, zellteilung
  cut: schneiden, zerschneiden
  mix: mischen, vermischen, rühren, umrühren, verrühren, einrühren, unterrühren, vermengen, verquirlen, unterheben
  break: >
    zerbrechen, durchbrechen, zerreißen, =riss, zerspringen, zersplittern, zertrümmern, bersten, entzwei,
    brechen ... entzwei|durch$
  exchange: >
    tauschen, tausch, austauschen, austausch, umtauschen, umtausch, eintauschen, vertauschen, wechseln, wechsel,
    auswechseln, abwechseln, abwechselnd, ersetzen, umsteigen, gegenseitig, im gegenzug, ersatz
  give: >
    schenken, verschenken, überreichen, übergeben, abgeben, weitergeben, aushändigen, spenden, liefern, überweisen,
    einreichen, verleihen, servieren, =gab|gebe|geben ihm|ihr|dir|ihnen|euch, reichte ihm|ihr
  take: >
    schnappen, packte, packten, einfangen, auffangen, pflücken, entgegennehmen, in die hand,
    nehmen sie den|die|das|ein|eine|einen deckel|stift|blatt|messer|tuch|rad|kabel|löffel|schüssel
  push: schieben, anschieben, schubsen
  press: knopfdruck, drücken ... taste|knopf|schalter|start|enter, taste|knopf ... drücken|gedrückt
  pull: >
    tauziehen, ziehen an|am, ziehen ... kräftig|fest|seil|schnur|stecker|kabel|hebel|wagen|schlitten|karren,
    magnet|erde|mond ... anziehen, ziehen ... zu sich, ziehen ... griff|tür|lasche

  # Time
  past: >
    gestern, vorgestern, damals, =früher, einst, ehemals, vergangenheit, vergangen, neulich, kürzlich, vorhin,
    seinerzeit, es war einmal, vor langer zeit, vor kurzem,
    letzte|letzten|letztes|letzter|vorige|vorigen|voriges woche|monat|jahr|nacht|mal|sommer|winter|jahren|wochen|monaten|jahrhundert,
    vorjahr, im mittelalter, in der antike, rückblickend,
    vor <number>|zwei|drei|vier|fünf|zehn|hundert|tausend|vielen|einigen|wenigen|einem|einer jahr|jahren|monat|monaten|woche|wochen|tagen|stunden|jahrhunderten|millionen,
    vor jahren|jahrhunderten|millionen, längst
  future: >
    =morgen, übermorgen, zukunft, künftig, zukünftig, bald, demnächst, =später, in kürze, eines tages,
    irgendwann, bevorstehen, bevorstehend,
    nächste|nächsten|nächstes|nächster|kommende|kommenden|kommendes woche|monat|jahr|mal|sommer|winter|jahren|wochen|monaten|tagen|montag|wochenende
  now: >
    jetzt, heute, sofort, momentan, derzeit, zurzeit, aktuell, gegenwärtig, gegenwart, heutzutage,
    im moment|augenblick, umgehend
  before: >
    vorher, zuvor, davor, bevor, vorab, im voraus|vorfeld, vorherig, anfangs, am|zu anfang|beginn,
    ursprünglich, vor dem essen|schlafengehen|start|termin|kauf
  after: >
    danach, nachher, anschließend, hinterher, nachdem, daraufhin, im anschluss,
    zuletzt, nach dem essen|start|termin|kauf

  # Degree
  very: >
    sehr, extrem, äußerst, besonders, überaus, ungemein, deutlich, erheblich, drastisch, stark, kräftig,
    steil, total, viel zu, wahnsinnig
  slightly: etwas, leicht, ein wenig|bisschen, bisschen, geringfügig, minimal, ziemlich, einigermaßen

  # These show nothing, and rule out the strokes of words near them.
  abstract: >
    idee, projekt, termin, frist, rekord, regel, gesetz, gewohnheit, herz, gefühl, gedanke, erinnerung, beziehung,
    karriere, firma, unternehmen, wirtschaft, markt, preis, kosten, gebühr, steuer, budget, schulden, konto, zahlung,
    versicherung, vertrag, abo, daten, datei, app, nachricht, geschichte, frage, problem, thema, team, gespräch,
    satz, stil, chance
  small-measure: zentimeter, cm, millimeter, mm, finger
