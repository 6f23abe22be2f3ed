# Model-written replies of a chatbot or guide, with model-labelled kinds, for bench/strokes.py.
# The half on which rules may be tuned.
replies:
  - id: tuning-en-01
    language: en
    kind: support
    text: "That error usually means your storage is almost full. Try removing a few large videos, then run the update again and let me know how it goes."
  - id: tuning-en-02
    language: en
    kind: support
    text: "Thanks for reaching out! Hold the power button down for ten seconds, wait until the light goes off, and then plug the router back in."
  - id: tuning-en-03
    language: en
    kind: support
    text: "Your parcel left our warehouse this morning and is on its way. If nobody's home, the driver will leave it with a neighbour."
  - id: tuning-en-04
    language: en
    kind: directions
    text: "You've come a little too far. Head back toward the station, go under the railway arch, and you'll see the clinic right in front of you."
  - id: tuning-en-05
    language: en
    kind: directions
    text: "Don't turn right at the church, because that road is a dead end. Keep going until the roundabout, then take the second exit."
  - id: tuning-en-06
    language: en
    kind: directions
    text: "The museum is across the river, about ten minutes away on foot. Cross the stone bridge and follow the lane as it winds uphill."
  - id: tuning-en-07
    language: en
    kind: science
    text: "Your heart squeezes to pump blood out through the arteries, which branch into thinner and thinner vessels. The veins then carry it back."
  - id: tuning-en-08
    language: en
    kind: science
    text: "Opposite poles of a magnet attract, while matching poles push each other away. The force weakens quickly as the gap between them widens."
  - id: tuning-en-09
    language: en
    kind: science
    text: "A cell first copies its DNA, then pinches in the middle and splits in two. Repeat that thirty times and you have about a billion cells."
  - id: tuning-en-10
    language: en
    kind: science
    text: "Think of a fraction as a pizza cut into equal slices. The bottom number counts all the slices, and the top one tells you how many you have."
  - id: tuning-en-11
    language: en
    kind: story
    text: "Mara tugged at the rusty handle until the door suddenly swung open. Inside, the room was completely empty except for a single candle."
  - id: tuning-en-12
    language: en
    kind: story
    text: "The little fox crept to the edge of the cliff and peered over. Far beneath her, an enormous whale slid slowly through the dark water."
  - id: tuning-en-13
    language: en
    kind: story
    text: "The balloon slipped from his fingers and drifted above the rooftops. He chased it for miles, but it only got smaller and smaller."
  - id: tuning-en-14
    language: en
    kind: comparison
    text: "The train is faster, but the coach is much cheaper. If you're short on time, take the train; otherwise the coach is perfectly comfortable."
  - id: tuning-en-15
    language: en
    kind: comparison
    text: "A virus is far smaller than a bacterium and can't reproduce alone. That's why antibiotics work on bacteria but do nothing against viruses."
  - id: tuning-en-16
    language: en
    kind: comparison
    text: "Renting gives you flexibility, whereas buying builds equity over the years. Neither is always better, so it really depends on how long you plan to stay."
  - id: tuning-en-17
    language: en
    kind: steps
    text: "There are two ways to apply. You can either upload the form **online**, or print it out and hand it in at any branch."
  - id: tuning-en-18
    language: en
    kind: steps
    text: "First, lay the panels flat on the floor. Next, slide the shelf into the groove, and finally tighten the screws by turning them clockwise."
  - id: tuning-en-19
    language: en
    kind: steps
    text: "Here's a simple routine:\n1. Stretch your arms overhead.\n2. Bend forward slowly.\n3. Roll back up and take a deep breath."
  - id: tuning-en-20
    language: en
    kind: recipe
    text: "Roll the dough into a thin circle and spread the sauce evenly over it. Sprinkle the cheese on top and bake for twelve minutes."
  - id: tuning-en-21
    language: en
    kind: recipe
    text: "Bring the stock to a boil, pour in the rice, and cover the pan. Once the liquid is gone, take it off the heat."
  - id: tuning-en-22
    language: en
    kind: recipe
    text: "Shape the mixture into small balls and flatten each one slightly. Leave plenty of space between them, because they spread in the oven."
  - id: tuning-en-23
    language: en
    kind: money
    text: "Sales were flat through the spring and dipped in July. Since the new range launched, though, they've been climbing steadily every week."
  - id: tuning-en-24
    language: en
    kind: money
    text: "Shares jumped eight percent on Monday, then slid back as the week went on. Overall, the price is roughly where it was a month ago."
  - id: tuning-en-25
    language: en
    kind: money
    text: "About half of your income goes on rent, and a quarter on food. The rest is split between transport, bills and a modest emergency fund."
  - id: tuning-en-26
    language: en
    kind: booking
    text: "I've moved your reservation from Friday to Saturday, June 2. It's still a table for four, and it's right next to the window."
  - id: tuning-en-27
    language: en
    kind: booking
    text: "Sure, I can push the meeting back an hour. That puts it at 4 o'clock on May 1, in the same room as last time."
  - id: tuning-en-28
    language: en
    kind: booking
    text: "Your workshop runs from 9 until noon in Hall 1. Would you like me to send a reminder the day before?"
  - id: tuning-en-29
    language: en
    kind: small talk
    text: "It's been raining cats and dogs all day, hasn't it? Honestly, that sounds like the perfect excuse to curl up with a long book."
  - id: tuning-en-30
    language: en
    kind: small talk
    text: "Oh, I'm doing well, thanks for asking! I don't get weekends myself, but I'd love to hear what you got up to on yours."
  - id: tuning-en-31
    language: en
    kind: good news
    text: "Great news: your refund has been approved, and there's nothing else you need to do. The money will be back in your account tomorrow."
  - id: tuning-en-32
    language: en
    kind: good news
    text: "Congratulations, you passed with flying colours! Your score went from 62 to 91, which is the biggest improvement in the entire class."
  - id: tuning-en-33
    language: en
    kind: bad news
    text: "I'd love to tell you the photos can be saved. The drive is too badly damaged, though, and we couldn't recover any of them."
  - id: tuning-en-34
    language: en
    kind: bad news
    text: "We appreciate your ten wonderful years with us. Your policy doesn't cover flooding, however, so we won't be able to pay this claim."
  - id: tuning-en-35
    language: en
    kind: bad news
    text: "Thank you so much for your interest in the role. We really enjoyed meeting you, but we've decided to move forward with another candidate."
  - id: tuning-en-36
    language: en
    kind: grief
    text: "Fourteen happy years with Biscuit is a beautiful thing, and of course the house feels empty now. Take all the time you need."
  - id: tuning-en-37
    language: en
    kind: grief
    text: "I'm so sorry about your mother. She sounds like a wonderful, funny woman, and it's clear how much you loved each other."
  - id: tuning-en-38
    language: en
    kind: warning
    text: "Please don't mix bleach with vinegar, even in small amounts. The fumes are toxic and can build up quickly in a closed bathroom."
  - id: tuning-en-39
    language: en
    kind: warning
    text: "Enjoy the beach, but do stay between the flags. The current is strong today and can drag even good swimmers out to sea."
  - id: tuning-en-40
    language: en
    kind: warning
    text: "Just a friendly reminder that your payment is now sixty days overdue. Unless we receive it by Friday, your electricity will be cut off."
  - id: tuning-fr-01
    language: fr
    kind: support
    text: "Pas d'inquiétude, vos données ne sont pas perdues. Fermez complètement l'application, rouvrez-la, puis faites glisser l'écran vers le bas pour actualiser."
  - id: tuning-fr-02
    language: fr
    kind: directions
    text: "Montez au deuxième étage, puis continuez tout droit jusqu'au fond du couloir. Le secrétariat est sur votre gauche, derrière la porte vitrée."
  - id: tuning-fr-03
    language: fr
    kind: science
    text: "Quand on chauffe un gaz, ses molécules s'agitent et s'écartent les unes des autres. Il occupe donc un volume plus grand, sans changer de masse."
  - id: tuning-fr-04
    language: fr
    kind: story
    text: "Il était une fois une souris minuscule qui vivait au pied d'un chêne immense. Un matin, elle décida de grimper jusqu'à la cime."
  - id: tuning-fr-05
    language: fr
    kind: comparison
    text: "Le livret est sans risque mais rapporte peu, tandis que l'assurance vie vise le long terme. Pour un imprévu, gardez plutôt le livret."
  - id: tuning-fr-06
    language: fr
    kind: steps
    text: "Il vous faut trois documents : une pièce d'identité, un justificatif de domicile et un RIB. Glissez le tout dans une grande enveloppe."
  - id: tuning-fr-07
    language: fr
    kind: recipe
    text: "Étalez la pâte en un disque bien fin, puis disposez les pommes en rosace. Saupoudrez d'un peu de sucre avant d'enfourner."
  - id: tuning-fr-08
    language: fr
    kind: money
    text: "Les taux ont grimpé pendant deux ans avant de se stabiliser. Les prix, eux, ont légèrement reculé, surtout dans les grandes villes."
  - id: tuning-fr-09
    language: fr
    kind: good news
    text: "Bonne nouvelle, votre dossier a été accepté ! Vous pourrez récupérer les clés dès lundi, et il n'y a aucuns frais supplémentaires."
  - id: tuning-fr-10
    language: fr
    kind: bad news
    text: "J'aurais aimé vous annoncer mieux, mais le moteur est irréparable. La garantie ayant expiré, le remplacement restera entièrement à votre charge."
  - id: tuning-fr-11
    language: fr
    kind: grief
    text: "Toutes mes condoléances pour votre grand-père. Les beaux moments passés ensemble resteront, même si son absence laisse aujourd'hui un vide immense."
  - id: tuning-fr-12
    language: fr
    kind: warning
    text: "Profitez bien de la neige, mais restez sur les pistes balisées. Le risque d'avalanche est très élevé au-dessus de deux mille mètres."
  - id: tuning-de-01
    language: de
    kind: support
    text: "Natürlich können Sie die Schuhe gegen ein größeres Paar umtauschen. Legen Sie einfach den Schein ins Paket und schicken Sie es an uns zurück."
  - id: tuning-de-02
    language: de
    kind: directions
    text: "Gehen Sie geradeaus über den Marktplatz und biegen Sie hinter dem Rathaus links ab. Von dort ist es nicht mehr weit bis zum Dom."
  - id: tuning-de-03
    language: de
    kind: science
    text: "Ein Pendel schwingt immer gleichmäßig hin und her. Je kürzer der Faden ist, desto schneller bewegt es sich, das Gewicht spielt keine Rolle."
  - id: tuning-de-04
    language: de
    kind: story
    text: "Der Riese beugte sich tief hinab und hob das winzige Mädchen auf seine Schulter. Gemeinsam wanderten sie über die Berge bis ans Meer."
  - id: tuning-de-05
    language: de
    kind: comparison
    text: "Einerseits bietet die Stadt kurze Wege, andererseits hat man auf dem Land viel mehr Platz. Beides hat seinen Reiz, das ist Geschmackssache."
  - id: tuning-de-06
    language: de
    kind: steps
    text: "Zuerst nehmen Sie das Rad ab, danach ziehen Sie den Schlauch heraus. Zum Schluss kleben Sie den Flicken auf und pumpen alles wieder auf."
  - id: tuning-de-07
    language: de
    kind: recipe
    text: "Schneide die Kartoffeln in dünne Scheiben und verteile sie in einer flachen Form. Gieß die Sahne darüber und gib etwas Muskat dazu."
  - id: tuning-de-08
    language: de
    kind: money
    text: "Der Kurs ist im Frühjahr eingebrochen und hat sich seitdem langsam erholt. Unterm Strich stehen Sie wieder genau da, wo Sie angefangen haben."
  - id: tuning-de-09
    language: de
    kind: small talk
    text: "Na, das klingt doch nach einem gemütlichen Abend! Ich verstehe beim Fußball ehrlich gesagt nur Bahnhof, aber erzähl ruhig, wer gewonnen hat."
  - id: tuning-de-10
    language: de
    kind: bad news
    text: "Vielen Dank für Ihre Geduld und Ihr Vertrauen. Nach sorgfältiger Prüfung können wir Ihrem Antrag auf Kostenübernahme jedoch nicht entsprechen."
  - id: tuning-de-11
    language: de
    kind: grief
    text: "Es tut mir von Herzen leid, dass Ihre Frau gestorben ist. Vierzig glückliche Jahre lassen sich nicht einfach loslassen, und das müssen Sie auch nicht."
  - id: tuning-de-12
    language: de
    kind: warning
    text: "Betreten Sie den See bitte auf keinen Fall, so schön er auch aussieht. Das Eis ist viel zu dünn und kann jederzeit brechen."
  - id: tuning-es-01
    language: es
    kind: support
    text: "Ya veo lo que pasa: tu buzón está lleno y por eso rebotan los correos. Vacía la papelera y volverán a entrar enseguida."
  - id: tuning-es-02
    language: es
    kind: directions
    text: "La parada queda muy cerca de aquí. Cruza la avenida, rodea el mercado y la encontrarás a mano derecha, debajo de los soportales."
  - id: tuning-es-03
    language: es
    kind: science
    text: "Al inspirar, los pulmones se expanden y se llenan de aire. Después el diafragma se relaja, el pecho se encoge y el aire sale."
  - id: tuning-es-04
    language: es
    kind: story
    text: "Lucía empujó la puerta del desván y encontró una cajita redonda. Al destaparla, cientos de mariposas salieron volando y se dispersaron por el cielo."
  - id: tuning-es-05
    language: es
    kind: comparison
    text: "El norte es más verde y fresco, mientras que el sur tiene playas más anchas. En agosto yo me quedaría con el norte, sin duda."
  - id: tuning-es-06
    language: es
    kind: steps
    text: "Primero rellena el formulario, luego adjunta una foto y, por último, paga la tasa. Al terminar, guarda el resguardo junto con los demás papeles."
  - id: tuning-es-07
    language: es
    kind: recipe
    text: "Reparte el arroz por toda la paella y cúbrelo con el caldo. A partir de ahí no lo remuevas, solo deja que se reduzca."
  - id: tuning-es-08
    language: es
    kind: money
    text: "Tus ahorros han crecido un poco cada mes, y los gastos siguen estables. Si continúas así, alcanzarás tu meta antes del verano."
  - id: tuning-es-09
    language: es
    kind: booking
    text: "Su reserva está confirmada para el 2 de julio, en la habitación 5. Puede llegar a partir de las tres y dejar las maletas en recepción."
  - id: tuning-es-10
    language: es
    kind: small talk
    text: "¡Hola, qué gusto verte otra vez! Ojalá pudiera probar ese café del que tanto hablas; cuéntame, ¿qué tal te fue el fin de semana?"
  - id: tuning-es-11
    language: es
    kind: bad news
    text: "Le agradecemos mucho su confianza y nos encantaría poder ayudarle. Sin embargo, su solicitud de visado ha sido denegada y no admite recurso."
  - id: tuning-es-12
    language: es
    kind: warning
    text: "Por favor, no intentes cruzar el arroyo con el coche, aunque parezca poco profundo. El agua sube muy rápido y podría arrastrarte."
  - id: tuning-it-01
    language: it
    kind: support
    text: "Nessun problema, lo sistemiamo subito. Estragga la scheda dal telefono, la inserisca di nuovo e tenga premuto il tasto laterale per qualche secondo."
  - id: tuning-it-02
    language: it
    kind: directions
    text: "Attraversi la piazza e imbocchi il vicolo stretto sulla destra. Vada sempre dritto, poi scenda la scalinata: il porto è proprio lì sotto."
  - id: tuning-it-03
    language: it
    kind: science
    text: "Immagina di lanciare un sasso in uno stagno: le onde si allargano in cerchi sempre più grandi. Il suono si propaga allo stesso modo."
  - id: tuning-it-04
    language: it
    kind: story
    text: "Tanto tempo fa, un pastorello trovò un seme piccolissimo e lo piantò. In una notte crebbe un albero così alto da toccare le nuvole."
  - id: tuning-it-05
    language: it
    kind: comparison
    text: "Da una parte il liceo offre una preparazione ampia, dall'altra l'istituto tecnico avvicina prima al lavoro. Il diploma ha lo stesso valore."
  - id: tuning-it-06
    language: it
    kind: steps
    text: "Per prima cosa svuota l'armadio, poi separa i vestiti in due mucchi. Infine piega quelli che tieni e regala tutti gli altri."
  - id: tuning-it-07
    language: it
    kind: recipe
    text: "Aggiungi il brodo un mestolo alla volta, mescolando lentamente. Alla fine spegni il fuoco, unisci il burro e copri per due minuti."
  - id: tuning-it-08
    language: it
    kind: money
    text: "Le bollette sono salite alle stelle in inverno, ma da aprile stanno calando. Oggi spendi circa la metà rispetto all'anno scorso."
  - id: tuning-it-09
    language: it
    kind: small talk
    text: "Ciao, che piacere risentirti! Magari potessi venire anch'io in montagna; in bocca al lupo per la gita, e poi raccontami tutto."
  - id: tuning-it-10
    language: it
    kind: good news
    text: "Ottime notizie: gli esami sono perfetti e il colesterolo è sceso parecchio! Non serve più nessuna medicina, continui pure così."
  - id: tuning-it-11
    language: it
    kind: bad news
    text: "Vorrei tanto dirle che è tutto a posto. Purtroppo la valigia risulta smarrita e ormai non abbiamo modo di ritrovarla."
  - id: tuning-it-12
    language: it
    kind: warning
    text: "Quei funghi sono bellissimi, ma ti prego di non assaggiarli. Somigliano a una specie velenosa, e ne basta un pezzetto per finire in ospedale."
  - id: tuning-pt-01
    language: pt
    kind: support
    text: "Entendi, vamos resolver isso juntos. Puxe a bandeja da impressora para fora, retire o papel preso e empurre de volta até ouvir um clique."
  - id: tuning-pt-02
    language: pt
    kind: directions
    text: "Atravesse a passarela e contorne o estádio pela esquerda. A bilheteria fica embaixo da arquibancada, bem perto do portão principal."
  - id: tuning-pt-03
    language: pt
    kind: science
    text: "As raízes puxam a água do solo, e ela sobe por tubos finíssimos até as folhas. Lá em cima, evapora e se espalha pelo ar."
  - id: tuning-pt-04
    language: pt
    kind: story
    text: "O sapo pulou de pedra em pedra até chegar a um rio larguíssimo. Respirou fundo, mergulhou e só apareceu do outro lado."
  - id: tuning-pt-05
    language: pt
    kind: comparison
    text: "De avião a viagem é curta, mas de ônibus você gasta bem menos. Por outro lado, o avião deixa você longe do centro."
  - id: tuning-pt-06
    language: pt
    kind: steps
    text: "Leve três coisas para a trilha: água, chapéu e um lanche leve. Coloque tudo dentro de uma mochila pequena e comece bem cedo."
  - id: tuning-pt-07
    language: pt
    kind: recipe
    text: "Corte a mandioca em pedaços grossos e encha a panela de água. Assim que ferver, abaixe o fogo e junte uma pitada de sal."
  - id: tuning-pt-08
    language: pt
    kind: money
    text: "O dólar disparou no começo do ano, mas vem caindo aos poucos. Já os juros ficaram praticamente iguais durante todo o período."
  - id: tuning-pt-09
    language: pt
    kind: booking
    text: "Sua consulta ficou marcada para o dia 3 de agosto, às 2 da tarde, na sala 4. Quer que eu mande um lembrete na véspera?"
  - id: tuning-pt-10
    language: pt
    kind: bad news
    text: "Queria muito ter uma notícia boa para dar. A cirurgia precisou ser cancelada, e ainda não há previsão de uma nova data."
  - id: tuning-pt-11
    language: pt
    kind: grief
    text: "Meus sentimentos pela partida da sua irmã. Ela teve muita sorte de ter você por perto, e essa saudade mostra o tamanho do amor."
  - id: tuning-pt-12
    language: pt
    kind: warning
    text: "Aproveite a festa, mas nem pense em beber tomando esse remédio. A mistura derruba a pressão e pode causar uma parada respiratória."
  - id: tuning-zh-01
    language: zh
    kind: support
    text: "别着急，这个问题很常见。请先把充电线拔出来，长按右侧的按钮十秒钟，然后重新开机试试。"
  - id: tuning-zh-02
    language: zh
    kind: directions
    text: "出了地铁站一直往前走，到第二个路口向左拐。穿过一条窄窄的胡同，博物馆就在对面。"
  - id: tuning-zh-03
    language: zh
    kind: science
    text: "物体受热会膨胀，遇冷会收缩。所以铁轨之间要留一条小缝，夏天才不会被挤弯。"
  - id: tuning-zh-04
    language: zh
    kind: story
    text: "从前，山脚下住着一只小小的兔子。有一天，它跳过小河，爬上高高的山顶，看见了一片辽阔的草原。"
  - id: tuning-zh-05
    language: zh
    kind: comparison
    text: "高铁比较准时，飞机则速度更快。如果路程短，我建议坐高铁；要是去很远的地方，还是飞机方便。"
  - id: tuning-zh-06
    language: zh
    kind: steps
    text: "整理房间其实不难：先把东西全部拿出来，再分成两堆，常用的放在外面，其余的收进柜子里。"
  - id: tuning-zh-07
    language: zh
    kind: recipe
    text: "先把西红柿切成小块，鸡蛋加盐搅匀。大火快速翻炒，再把两样混在一起，千万别炒太久。"
  - id: tuning-zh-08
    language: zh
    kind: money
    text: "您这几个月的开支逐渐减少，存款越来越多。俗话说积少成多，照这样下去，明年就够首付了。"
  - id: tuning-zh-09
    language: zh
    kind: booking
    text: "已为您预订5月3日的双人间，房号是208。下午两点以后可以入住，早餐在一楼餐厅。"
  - id: tuning-zh-10
    language: zh
    kind: good news
    text: "恭喜你，面试顺利通过了！工资比原来提高了两成，下周一就可以来上班，不用再等了。"
  - id: tuning-zh-11
    language: zh
    kind: bad news
    text: "我也希望能告诉您好消息，可是检查结果不太理想。病情比上次加重了，需要尽快住院。"
  - id: tuning-zh-12
    language: zh
    kind: warning
    text: "这种高回报听起来很美好，但很可能是骗局。千万别给对方转账，钱一旦出去就追不回来了。"
  - id: more-en-01
    language: en
    kind: support
    text: "I understand how frustrating that is. I've merged your two profiles, so all your orders should now appear together in one place."
  - id: more-en-02
    language: en
    kind: support
    text: "I can see two charges on your account, but one is only a temporary hold. It should drop off by itself within a few days."
  - id: more-en-03
    language: en
    kind: support
    text: "No, you don't need to reinstall anything. Just drag the file into the shared folder and it will sync across all your devices."
  - id: more-en-04
    language: en
    kind: directions
    text: "Take the escalator down to the lower level and walk all the way to the end. The lockers are tucked between the pharmacy and the exit."
  - id: more-en-05
    language: en
    kind: directions
    text: "The trail circles the lake before climbing steeply through the pines. At the top, bear left and you'll have the whole valley below you."
  - id: more-en-06
    language: en
    kind: directions
    text: "Go straight down this corridor and turn left at the vending machines. The lifts are just behind the glass doors, on your right."
  - id: more-en-07
    language: en
    kind: science
    text: "Not quite, but you're close! If you subtract four from one side of the equation, you have to do the same to the other side."
  - id: more-en-08
    language: en
    kind: science
    text: "When air warms up, it expands and rises. As it cools higher in the atmosphere, the moisture condenses into tiny droplets, which eventually fall as rain."
  - id: more-en-09
    language: en
    kind: science
    text: "A black hole forms when a massive star collapses under its own weight. Nothing that crosses the boundary can escape, not even light."
  - id: more-en-10
    language: en
    kind: science
    text: "The Earth spins on its axis once a day while it orbits the Sun. Because that axis is tilted, we get longer days in summer."
  - id: more-en-11
    language: en
    kind: story
    text: "At first only a handful of villagers came. Then word got around, and by sunset a huge crowd had gathered in the square."
  - id: more-en-12
    language: en
    kind: story
    text: "Long ago, a baker lived in a narrow house by the harbour. Every night he tossed his leftover bread to the gulls, and they never forgot it."
  - id: more-en-13
    language: en
    kind: story
    text: "They say the captain never lost his nerve. While the waves rocked the ship from side to side, he calmly poured himself a cup of tea."
  - id: more-en-14
    language: en
    kind: comparison
    text: "Both laptops have the same screen. The Air is thinner and lighter, while the Pro has a bigger battery and a few extra ports."
  - id: more-en-15
    language: en
    kind: comparison
    text: "Lisbon is hilly and lively, and Porto is more compact and relaxed. For a weekend I'd lean toward Porto, though Lisbon has more museums."
  - id: more-en-16
    language: en
    kind: comparison
    text: "Cats are fairly independent and don't mind a small flat. Dogs, on the other hand, need daily walks and a lot more attention."
  - id: more-en-17
    language: en
    kind: steps
    text: "To repot the plant, loosen the roots gently and lower it into a wider pot. Fill the gaps with soil and press it down."
  - id: more-en-18
    language: en
    kind: steps
    text: "You'll need three things for the appointment: your passport, a recent photo, and proof of address. Bring the originals rather than copies."
  - id: more-en-19
    language: en
    kind: steps
    text: "Start with a rough outline, then write a quick draft without editing. Afterwards, go through it again and cut anything that doesn't support your point."
  - id: more-en-20
    language: en
    kind: recipe
    text: "Chop the onions finely and cook them over a low heat. Don't rush this part, since they need a good half hour to turn sweet."
  - id: more-en-21
    language: en
    kind: recipe
    text: "Whisk the eggs and sugar together until the mixture doubles in volume. Then fold in the flour a little at a time."
  - id: more-en-22
    language: en
    kind: recipe
    text: "No buttermilk? No problem: stir a spoonful of lemon juice into ordinary milk and leave it for five minutes to thicken."
  - id: more-en-23
    language: en
    kind: money
    text: "Inflation has eased since last year, but that doesn't mean prices are falling. They're simply going up more slowly than before."
  - id: more-en-24
    language: en
    kind: money
    text: "It's wise not to put all your eggs in one basket. A broad index fund spreads your money over hundreds of different companies."
  - id: more-en-25
    language: en
    kind: money
    text: "If you set aside fifty pounds a month, the interest compounds and your savings snowball. The earlier you begin, the bigger the effect."
  - id: more-en-26
    language: en
    kind: booking
    text: "We have one double room left for October 5, number 412 on the fourth floor. Breakfast is included, and checkout is at eleven."
  - id: more-en-27
    language: en
    kind: booking
    text: "Flight 204 departs from gate 3 at 7:45 tomorrow morning. Boarding closes twenty minutes before that, so leave yourself enough time."
  - id: more-en-28
    language: en
    kind: booking
    text: "You're all set for March 14 at 3 pm with Dr. Okafor. Please check in at desk 2, and then wait outside room 5."
  - id: more-en-29
    language: en
    kind: small talk
    text: "Well, you know what they say, time flies when you're having fun. It was lovely chatting with you, so come back whenever you like!"
  - id: more-en-30
    language: en
    kind: small talk
    text: "Hmm, that's a tough one. If I could travel anywhere, I'd probably pick Iceland, just to watch the northern lights ripple across the sky."
  - id: more-en-31
    language: en
    kind: good news
    text: "Guess what, someone handed in your wallet! Everything is still inside, and you can pick it up from the front desk this afternoon."
  - id: more-en-32
    language: en
    kind: good news
    text: "Your results came back and there's no sign of infection. The swelling has gone down too, so you can start running again next week."
  - id: more-en-33
    language: en
    kind: bad news
    text: "The scan shows that the tumour has grown since your last visit. There are still good options, and we'll go through them together."
  - id: more-en-34
    language: en
    kind: bad news
    text: "You gave it a great effort, but your mark came in just below the pass line. You'll have to sit the exam again in autumn."
  - id: more-en-35
    language: en
    kind: bad news
    text: "Unfortunately, tonight's flight has been cancelled, and there are no seats left until Thursday. I know that's not what you were hoping to hear."
  - id: more-en-36
    language: en
    kind: grief
    text: "I wish I could make this easier for you. Losing a baby is heartbreaking, and nothing you did caused it to happen."
  - id: more-en-37
    language: en
    kind: grief
    text: "There's no right way to mourn a brother. It tends to come in waves, and some days will feel much heavier than others."
  - id: more-en-38
    language: en
    kind: warning
    text: "The river is rising fast and may burst its banks tonight. Move to higher ground now, and keep well away from the bridges."
  - id: more-en-39
    language: en
    kind: warning
    text: "If the pain spreads to your arm or jaw, call an ambulance immediately. Don't drive yourself, and don't wait for it to pass."
  - id: more-en-40
    language: en
    kind: warning
    text: "That offer sounds amazing, but it has all the signs of a scam. Never give your PIN to anyone, however friendly they seem."
  - id: more-fr-01
    language: fr
    kind: support
    text: "Je viens de regrouper vos deux commandes en un seul colis. Vous recevrez un lien de suivi dès qu'il aura quitté notre entrepôt."
  - id: more-fr-02
    language: fr
    kind: directions
    text: "En sortant du métro, prenez à droite et longez le canal. Traversez ensuite la passerelle : la médiathèque se trouve juste en face."
  - id: more-fr-03
    language: fr
    kind: science
    text: "La Lune attire l'eau des océans, ce qui fait monter la mer. Comme la Terre tourne, le niveau redescend environ six heures plus tard."
  - id: more-fr-04
    language: fr
    kind: story
    text: "Le vieux pêcheur tira de toutes ses forces sur le filet. Soudain, la corde cassa net et la barque s'éloigna doucement du rivage."
  - id: more-fr-05
    language: fr
    kind: comparison
    text: "Lyon est plus grande et mieux desservie, alors qu'Annecy offre le lac et le calme. Côté loyers, les deux se valent à peu près."
  - id: more-fr-06
    language: fr
    kind: steps
    text: "D'abord, coupez le courant. Dévissez ensuite l'ancienne ampoule, mettez la nouvelle à sa place, et enfin refermez le cache en appuyant légèrement."
  - id: more-fr-07
    language: fr
    kind: recipe
    text: "Versez le lait petit à petit en remuant sans arrêt. Dès que la sauce épaissit, baissez le feu et ajoutez une pincée de muscade."
  - id: more-fr-08
    language: fr
    kind: money
    text: "Votre facture n'a pas augmenté, elle a même diminué de moitié depuis janvier. Pas besoin de vous serrer la ceinture ce mois-ci."
  - id: more-fr-09
    language: fr
    kind: booking
    text: "C'est noté pour le 3 avril à 14 heures, en salle 2. Merci de vous présenter à l'accueil dix minutes avant le rendez-vous."
  - id: more-fr-10
    language: fr
    kind: small talk
    text: "Ah, moi aussi j'aimerais bien flâner au marché un dimanche matin ! Et vous, vous êtes plutôt grasse matinée ou debout aux aurores ?"
  - id: more-fr-11
    language: fr
    kind: bad news
    text: "Nous vous remercions pour votre belle candidature. Malgré ses qualités, nous ne pouvons pas y donner une suite favorable cette année."
  - id: more-fr-12
    language: fr
    kind: warning
    text: "Attention, ne dépassez jamais la dose prescrite, même si vous vous sentez mieux. Un surdosage peut abîmer gravement le foie en quelques heures."
  - id: more-de-01
    language: de
    kind: support
    text: "Das lässt sich schnell beheben. Ziehen Sie kurz den Stecker, warten Sie eine halbe Minute und drücken Sie dann die runde Taste auf der Rückseite."
  - id: more-de-02
    language: de
    kind: directions
    text: "Zu den Gleisen geht es die Treppe hinunter und durch den langen Tunnel. Der Aufzug ist gleich rechts neben der Bäckerei."
  - id: more-de-03
    language: de
    kind: science
    text: "Wenn Wasser gefriert, dehnt es sich aus und wird leichter. Deshalb schwimmt das Eis oben, während das dichtere Wasser zum Grund sinkt."
  - id: more-de-04
    language: de
    kind: story
    text: "Jonas schob die schwere Kiste zur Seite und entdeckte einen schmalen Gang. Plötzlich flatterten Hunderte Fledermäuse heraus und kreisten um den Turm."
  - id: more-de-05
    language: de
    kind: comparison
    text: "Die Wärmepumpe kostet anfangs mehr, die Gasheizung ist dagegen im Betrieb teurer. Auf lange Sicht fahren Sie mit der Wärmepumpe meist besser."
  - id: more-de-06
    language: de
    kind: steps
    text: "Für den Umzug sind drei Dinge wichtig: den Vertrag kündigen, die Adresse ändern und den Zähler ablesen. Der Rest hat Zeit bis später."
  - id: more-de-07
    language: de
    kind: recipe
    text: "Verkneten Sie Mehl, Hefe und Milch zu einer glatten Kugel. Lassen Sie den Teig zugedeckt gehen, bis er doppelt so groß ist."
  - id: more-de-08
    language: de
    kind: money
    text: "Die Mieten sind in den letzten Jahren stark gestiegen, die Löhne aber kaum. Dadurch wird der Abstand zwischen beiden immer größer."
  - id: more-de-09
    language: de
    kind: booking
    text: "Ihr Termin ist am 4. Mai um 9 Uhr in Zimmer 3. Bitte bringen Sie Ihre Versichertenkarte mit und melden Sie sich vorher am Empfang."
  - id: more-de-10
    language: de
    kind: good news
    text: "Herzlichen Glückwunsch, Sie haben die Prüfung bestanden! Alle Aufgaben waren richtig, und Ihr Zeugnis kommt schon nächste Woche mit der Post."
  - id: more-de-11
    language: de
    kind: bad news
    text: "Ich hätte Ihnen gern etwas Erfreulicheres gesagt. Das Werk wird zum Jahresende geschlossen, und auch Ihre Stelle fällt damit weg."
  - id: more-de-12
    language: de
    kind: warning
    text: "Wenn es nach Gas riecht, öffnen Sie sofort die Fenster und verlassen Sie das Haus. Schalten Sie kein Licht ein, es besteht Explosionsgefahr."
  - id: more-es-01
    language: es
    kind: support
    text: "Claro, te ayudo con eso. Abre el menú de arriba, baja hasta «Privacidad» y desactiva la opción; no hace falta reiniciar el móvil."
  - id: more-es-02
    language: es
    kind: directions
    text: "Siga todo recto hasta la fuente y gire a la izquierda. Suba la cuesta y verá el mirador al fondo, detrás de la ermita."
  - id: more-es-03
    language: es
    kind: science
    text: "Las placas de la corteza se mueven muy despacio. Cuando dos chocan, una se hunde bajo la otra y el terreno se eleva formando montañas."
  - id: more-es-04
    language: es
    kind: story
    text: "La tortuga avanzaba poco a poco por el sendero, mientras la liebre dormía bajo un árbol enorme. Cuando despertó, ya era demasiado tarde."
  - id: more-es-05
    language: es
    kind: comparison
    text: "La hipoteca fija mantiene siempre la misma cuota; la variable, en cambio, sube y baja con el euríbor. Si buscas tranquilidad, elige la fija."
  - id: more-es-06
    language: es
    kind: steps
    text: "Te propongo tres hábitos: dividir el temario en bloques pequeños, repasar cada día y dormir bien. No intentes abarcarlo todo de golpe."
  - id: more-es-07
    language: es
    kind: recipe
    text: "Bate los huevos y mézclalos con las patatas. Cuaja la tortilla a fuego lento y dale la vuelta con un plato llano."
  - id: more-es-08
    language: es
    kind: money
    text: "El precio del aceite se disparó el año pasado y llegó a costar un ojo de la cara. Ahora está cayendo gracias a la cosecha."
  - id: more-es-09
    language: es
    kind: good news
    text: "¡Enhorabuena, te han concedido la beca! Cubre toda la matrícula y no tendrás que devolver nada, así que ya puedes ir celebrándolo."
  - id: more-es-10
    language: es
    kind: bad news
    text: "Ojalá tuviera mejores noticias. El tratamiento no ha funcionado como esperábamos y la enfermedad se ha extendido al otro pulmón."
  - id: more-es-11
    language: es
    kind: grief
    text: "Te acompaño en el sentimiento. Tu abuela llenó la casa de alegría, y es normal que ahora la eches tanto de menos."
  - id: more-es-12
    language: es
    kind: warning
    text: "Un consejo de amigo: ese premio tan maravilloso es una estafa. Si abres el enlace, pueden vaciarte la cuenta en cuestión de minutos."
  - id: more-it-01
    language: it
    kind: support
    text: "Ho controllato la spedizione: il pacco è fermo in un deposito vicino a casa sua. Ripartirà domattina e arriverà prima di pranzo."
  - id: more-it-02
    language: it
    kind: directions
    text: "Per la terrazza deve tornare indietro e salire all'ultimo piano. Uscendo dall'ascensore giri a sinistra e passi attraverso la sala lunga."
  - id: more-it-03
    language: it
    kind: science
    text: "Il magma risale dalle profondità perché è più leggero della roccia intorno. La pressione aumenta gradualmente, finché il vulcano esplode all'improvviso."
  - id: more-it-04
    language: it
    kind: story
    text: "La palla rimbalzò sui gradini, rotolò oltre il cancello e sparì nel bosco. Nina la inseguì di corsa, senza mai voltarsi."
  - id: more-it-05
    language: it
    kind: comparison
    text: "La moka dà un caffè più leggero, mentre l'espresso è corto e denso. La moka però costa molto meno e occupa poco spazio."
  - id: more-it-06
    language: it
    kind: steps
    text: "Servono tre cose: il codice fiscale, un documento e un indirizzo email. Dopo la registrazione riceverai un codice e potrai andare avanti."
  - id: more-it-07
    language: it
    kind: recipe
    text: "Stendi la sfoglia molto sottile, arrotolala e tagliala a strisce larghe un dito. Buttale nell'acqua bollente e scolale appena vengono a galla."
  - id: more-it-08
    language: it
    kind: money
    text: "Il titolo ha oscillato parecchio, senza però crollare. Conviene distribuire i risparmi su più fondi, così il rischio complessivo si riduce."
  - id: more-it-09
    language: it
    kind: booking
    text: "La sua visita è fissata per il 5 marzo alle 10, nell'ambulatorio 4. Se vuole spostarla, ci avvisi almeno un giorno prima."
  - id: more-it-10
    language: it
    kind: bad news
    text: "La ringraziamo per la splendida collaborazione di questi anni. Il suo contratto, tuttavia, non verrà rinnovato e terminerà alla fine del mese."
  - id: more-it-11
    language: it
    kind: grief
    text: "Mi dispiace tanto che il tuo papà non ci sia più. Il bene che vi siete voluti resta, anche se adesso fa malissimo."
  - id: more-it-12
    language: it
    kind: warning
    text: "Non versare mai acqua sull'olio in fiamme, perché il fuoco si alzerebbe di colpo. Copri la padella, chiudi il gas e allontanati."
  - id: more-pt-01
    language: pt
    kind: support
    text: "Você não precisa criar outra conta. Já troquei o seu e-mail antigo pelo novo, e todas as suas compras continuam no mesmo lugar."
  - id: more-pt-02
    language: pt
    kind: directions
    text: "Siga em frente por dois quarteirões e vire à direita na padaria. Depois é só descer a ladeira, que a praia fica logo ali."
  - id: more-pt-03
    language: pt
    kind: science
    text: "O universo começou muito pequeno e não parou de se expandir. Por isso as galáxias se afastam, e as mais distantes vão mais depressa."
  - id: more-pt-04
    language: pt
    kind: story
    text: "Antigamente, a vila tinha apenas um poço, redondo e muito fundo. Certa noite, a água transbordou de repente e correu por todas as ruas."
  - id: more-pt-05
    language: pt
    kind: comparison
    text: "O plano básico é mais barato, enquanto o completo cobre a família inteira. Se você mora sozinho, o básico dá conta do recado."
  - id: more-pt-06
    language: pt
    kind: steps
    text: "Primeiro, abra o aplicativo e escolha o valor. Em seguida, confira os dados e, por fim, aperte o botão verde para enviar."
  - id: more-pt-07
    language: pt
    kind: recipe
    text: "Misture o leite condensado com o chocolate e mexa devagar até engrossar. Quando esfriar, enrole bolinhas e passe no granulado."
  - id: more-pt-08
    language: pt
    kind: money
    text: "Pagando só o mínimo, a fatura vira uma bola de neve e cresce todo mês. Dividir em parcelas fixas diminui bastante o custo."
  - id: more-pt-09
    language: pt
    kind: small talk
    text: "Oi, tudo ótimo por aqui, obrigada! Quem me dera passar a tarde numa rede; e você, conseguiu descansar um pouco no feriado?"
  - id: more-pt-10
    language: pt
    kind: good news
    text: "Parabéns, você foi aprovada em primeiro lugar! Sua nota ficou muito acima da média, e as aulas já começam na semana que vem."
  - id: more-pt-11
    language: pt
    kind: bad news
    text: "Agradecemos o carinho e a preferência de sempre. Desta vez, porém, o seu financiamento não foi aprovado, e o imóvel será liberado para outro comprador."
  - id: more-pt-12
    language: pt
    kind: warning
    text: "Se aparecerem rachaduras na parede, saia de casa imediatamente. Com tanta chuva, o morro pode desabar, então não volte para buscar nada."
  - id: more-zh-01
    language: zh
    kind: support
    text: "已经帮您把两个订单合并了，不需要再付运费。包裹今天下午从仓库发出，很快就能送到。"
  - id: more-zh-02
    language: zh
    kind: directions
    text: "您先坐扶梯上三楼，再绕过中间的服务台。洗手间在走廊尽头的右边，离电梯不远。"
  - id: more-zh-03
    language: zh
    kind: science
    text: "地球一边自转，一边绕着太阳转。朝着太阳的一面是白天，背着太阳的一面就是黑夜。"
  - id: more-zh-04
    language: zh
    kind: story
    text: "老人轻轻推开木门，发现屋里空荡荡的。突然，一只燕子从梁上飞下来，转了一圈又飞远了。"
  - id: more-zh-05
    language: zh
    kind: comparison
    text: "这两款手机价格差不多。前一款又薄又轻，后一款屏幕更大，不过拿在手里也厚一些。"
  - id: more-zh-06
    language: zh
    kind: steps
    text: "首先填写申请表，其次上传身份证照片，最后点击提交。三步都完成以后，等短信通知就可以了。"
  - id: more-zh-07
    language: zh
    kind: recipe
    text: "把面团擀成圆圆的薄片，中间放一点馅，再对折捏紧。水开后下锅，饺子浮起来就差不多熟了。"
  - id: more-zh-08
    language: zh
    kind: money
    text: "这只基金上半年涨了不少，七月以后又慢慢回落。总的来看，收益和去年基本持平。"
  - id: more-zh-09
    language: zh
    kind: small talk
    text: "你好呀，好久不见！要是我也能出去晒晒太阳就好了，你周末一般喜欢去哪儿玩？"
  - id: more-zh-10
    language: zh
    kind: bad news
    text: "非常感谢您对我们的信任，您的表现也很优秀。只是名额有限，这次未能录取您，祝您今后一切顺利。"
  - id: more-zh-11
    language: zh
    kind: grief
    text: "听说奶奶走了，我心里也很难受。她给你留下了那么多温暖的回忆，想哭就哭出来吧。"
  - id: more-zh-12
    language: zh
    kind: warning
    text: "温馨提示：请不要把电动车推进楼里充电。电池一旦起火，浓烟几分钟就会扩散到整栋楼。"
