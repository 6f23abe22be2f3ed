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
