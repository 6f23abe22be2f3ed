# Model-written replies of a chatbot or guide, with model-labelled kinds, for bench/strokes.py.
# The half that docs/performance.md gives figures for. Its faults have been seen, so a new figure needs new replies.
replies:
  - id: heldout-en-01
    language: en
    kind: support
    text: "I understand how frustrating that is. I've merged your two profiles, so all your orders should now appear together in one place."
  - id: heldout-en-02
    language: en
    kind: support
    text: "I can see two charges on your account, but one is only a temporary hold. It should drop off by itself within a few days."
  - id: heldout-en-03
    language: en
    kind: support
    text: "No, you don't need to reinstall anything. Just drag the file into the shared folder and it will sync across all your devices."
  - id: heldout-en-04
    language: en
    kind: directions
    text: "Take the escalator down to the lower level and walk all the way to the end. The lockers are tucked between the pharmacy and the exit."
  - id: heldout-en-05
    language: en
    kind: directions
    text: "The trail circles the lake before climbing steeply through the pines. At the top, bear left and you'll have the whole valley below you."
  - id: heldout-en-06
    language: en
    kind: directions
    text: "Go straight down this corridor and turn left at the vending machines. The lifts are just behind the glass doors, on your right."
  - id: heldout-en-07
    language: en
    kind: science
    text: "Not quite, but you're close! If you subtract four from one side of the equation, you have to do the same to the other side."
  - id: heldout-en-08
    language: en
    kind: science
    text: "When air warms up, it expands and rises. As it cools higher in the atmosphere, the moisture condenses into tiny droplets, which eventually fall as rain."
  - id: heldout-en-09
    language: en
    kind: science
    text: "A black hole forms when a massive star collapses under its own weight. Nothing that crosses the boundary can escape, not even light."
  - id: heldout-en-10
    language: en
    kind: science
    text: "The Earth spins on its axis once a day while it orbits the Sun. Because that axis is tilted, we get longer days in summer."
  - id: heldout-en-11
    language: en
    kind: story
    text: "At first only a handful of villagers came. Then word got around, and by sunset a huge crowd had gathered in the square."
  - id: heldout-en-12
    language: en
    kind: story
    text: "Long ago, a baker lived in a narrow house by the harbour. Every night he tossed his leftover bread to the gulls, and they never forgot it."
  - id: heldout-en-13
    language: en
    kind: story
    text: "They say the captain never lost his nerve. While the waves rocked the ship from side to side, he calmly poured himself a cup of tea."
  - id: heldout-en-14
    language: en
    kind: comparison
    text: "Both laptops have the same screen. The Air is thinner and lighter, while the Pro has a bigger battery and a few extra ports."
  - id: heldout-en-15
    language: en
    kind: comparison
    text: "Lisbon is hilly and lively, and Porto is more compact and relaxed. For a weekend I'd lean toward Porto, though Lisbon has more museums."
  - id: heldout-en-16
    language: en
    kind: comparison
    text: "Cats are fairly independent and don't mind a small flat. Dogs, on the other hand, need daily walks and a lot more attention."
  - id: heldout-en-17
    language: en
    kind: steps
    text: "To repot the plant, loosen the roots gently and lower it into a wider pot. Fill the gaps with soil and press it down."
  - id: heldout-en-18
    language: en
    kind: steps
    text: "You'll need three things for the appointment: your passport, a recent photo, and proof of address. Bring the originals rather than copies."
  - id: heldout-en-19
    language: en
    kind: steps
    text: "Start with a rough outline, then write a quick draft without editing. Afterwards, go through it again and cut anything that doesn't support your point."
  - id: heldout-en-20
    language: en
    kind: recipe
    text: "Chop the onions finely and cook them over a low heat. Don't rush this part, since they need a good half hour to turn sweet."
  - id: heldout-en-21
    language: en
    kind: recipe
    text: "Whisk the eggs and sugar together until the mixture doubles in volume. Then fold in the flour a little at a time."
  - id: heldout-en-22
    language: en
    kind: recipe
    text: "No buttermilk? No problem: stir a spoonful of lemon juice into ordinary milk and leave it for five minutes to thicken."
  - id: heldout-en-23
    language: en
    kind: money
    text: "Inflation has eased since last year, but that doesn't mean prices are falling. They're simply going up more slowly than before."
  - id: heldout-en-24
    language: en
    kind: money
    text: "It's wise not to put all your eggs in one basket. A broad index fund spreads your money over hundreds of different companies."
  - id: heldout-en-25
    language: en
    kind: money
    text: "If you set aside fifty pounds a month, the interest compounds and your savings snowball. The earlier you begin, the bigger the effect."
  - id: heldout-en-26
    language: en
    kind: booking
    text: "We have one double room left for October 5, number 412 on the fourth floor. Breakfast is included, and checkout is at eleven."
  - id: heldout-en-27
    language: en
    kind: booking
    text: "Flight 204 departs from gate 3 at 7:45 tomorrow morning. Boarding closes twenty minutes before that, so leave yourself enough time."
  - id: heldout-en-28
    language: en
    kind: booking
    text: "You're all set for March 14 at 3 pm with Dr. Okafor. Please check in at desk 2, and then wait outside room 5."
  - id: heldout-en-29
    language: en
    kind: small talk
    text: "Well, you know what they say, time flies when you're having fun. It was lovely chatting with you, so come back whenever you like!"
  - id: heldout-en-30
    language: en
    kind: small talk
    text: "Hmm, that's a tough one. If I could travel anywhere, I'd probably pick Iceland, just to watch the northern lights ripple across the sky."
  - id: heldout-en-31
    language: en
    kind: good news
    text: "Guess what, someone handed in your wallet! Everything is still inside, and you can pick it up from the front desk this afternoon."
  - id: heldout-en-32
    language: en
    kind: good news
    text: "Your results came back and there's no sign of infection. The swelling has gone down too, so you can start running again next week."
  - id: heldout-en-33
    language: en
    kind: bad news
    text: "The scan shows that the tumour has grown since your last visit. There are still good options, and we'll go through them together."
  - id: heldout-en-34
    language: en
    kind: bad news
    text: "You gave it a great effort, but your mark came in just below the pass line. You'll have to sit the exam again in autumn."
  - id: heldout-en-35
    language: en
    kind: bad news
    text: "Unfortunately, tonight's flight has been cancelled, and there are no seats left until Thursday. I know that's not what you were hoping to hear."
  - id: heldout-en-36
    language: en
    kind: grief
    text: "I wish I could make this easier for you. Losing a baby is heartbreaking, and nothing you did caused it to happen."
  - id: heldout-en-37
    language: en
    kind: grief
    text: "There's no right way to mourn a brother. It tends to come in waves, and some days will feel much heavier than others."
  - id: heldout-en-38
    language: en
    kind: warning
    text: "The river is rising fast and may burst its banks tonight. Move to higher ground now, and keep well away from the bridges."
  - id: heldout-en-39
    language: en
    kind: warning
    text: "If the pain spreads to your arm or jaw, call an ambulance immediately. Don't drive yourself, and don't wait for it to pass."
  - id: heldout-en-40
    language: en
    kind: warning
    text: "That offer sounds amazing, but it has all the signs of a scam. Never give your PIN to anyone, however friendly they seem."
  - id: heldout-fr-01
    language: fr
    kind: support
    text: "Je viens de regrouper vos deux commandes en un seul colis. Vous recevrez un lien de suivi dès qu'il aura quitté notre entrepôt."
  - id: heldout-fr-02
    language: fr
    kind: directions
    text: "En sortant du métro, prenez à droite et longez le canal. Traversez ensuite la passerelle : la médiathèque se trouve juste en face."
  - id: heldout-fr-03
    language: fr
    kind: science
    text: "La Lune attire l'eau des océans, ce qui fait monter la mer. Comme la Terre tourne, le niveau redescend environ six heures plus tard."
  - id: heldout-fr-04
    language: fr
    kind: story
    text: "Le vieux pêcheur tira de toutes ses forces sur le filet. Soudain, la corde cassa net et la barque s'éloigna doucement du rivage."
  - id: heldout-fr-05
    language: fr
    kind: comparison
    text: "Lyon est plus grande et mieux desservie, alors qu'Annecy offre le lac et le calme. Côté loyers, les deux se valent à peu près."
  - id: heldout-fr-06
    language: fr
    kind: steps
    text: "D'abord, coupez le courant. Dévissez ensuite l'ancienne ampoule, mettez la nouvelle à sa place, et enfin refermez le cache en appuyant légèrement."
  - id: heldout-fr-07
    language: fr
    kind: recipe
    text: "Versez le lait petit à petit en remuant sans arrêt. Dès que la sauce épaissit, baissez le feu et ajoutez une pincée de muscade."
  - id: heldout-fr-08
    language: fr
    kind: money
    text: "Votre facture n'a pas augmenté, elle a même diminué de moitié depuis janvier. Pas besoin de vous serrer la ceinture ce mois-ci."
  - id: heldout-fr-09
    language: fr
    kind: booking
    text: "C'est noté pour le 3 avril à 14 heures, en salle 2. Merci de vous présenter à l'accueil dix minutes avant le rendez-vous."
  - id: heldout-fr-10
    language: fr
    kind: small talk
    text: "Ah, moi aussi j'aimerais bien flâner au marché un dimanche matin ! Et vous, vous êtes plutôt grasse matinée ou debout aux aurores ?"
  - id: heldout-fr-11
    language: fr
    kind: bad news
    text: "Nous vous remercions pour votre belle candidature. Malgré ses qualités, nous ne pouvons pas y donner une suite favorable cette année."
  - id: heldout-fr-12
    language: fr
    kind: warning
    text: "Attention, ne dépassez jamais la dose prescrite, même si vous vous sentez mieux. Un surdosage peut abîmer gravement le foie en quelques heures."
  - id: heldout-de-01
    language: de
    kind: support
    text: "Das lässt sich schnell beheben. Ziehen Sie kurz den Stecker, warten Sie eine halbe Minute und drücken Sie dann die runde Taste auf der Rückseite."
  - id: heldout-de-02
    language: de
    kind: directions
    text: "Zu den Gleisen geht es die Treppe hinunter und durch den langen Tunnel. Der Aufzug ist gleich rechts neben der Bäckerei."
  - id: heldout-de-03
    language: de
    kind: science
    text: "Wenn Wasser gefriert, dehnt es sich aus und wird leichter. Deshalb schwimmt das Eis oben, während das dichtere Wasser zum Grund sinkt."
  - id: heldout-de-04
    language: de
    kind: story
    text: "Jonas schob die schwere Kiste zur Seite und entdeckte einen schmalen Gang. Plötzlich flatterten Hunderte Fledermäuse heraus und kreisten um den Turm."
  - id: heldout-de-05
    language: de
    kind: comparison
    text: "Die Wärmepumpe kostet anfangs mehr, die Gasheizung ist dagegen im Betrieb teurer. Auf lange Sicht fahren Sie mit der Wärmepumpe meist besser."
  - id: heldout-de-06
    language: de
    kind: steps
    text: "Für den Umzug sind drei Dinge wichtig: den Vertrag kündigen, die Adresse ändern und den Zähler ablesen. Der Rest hat Zeit bis später."
  - id: heldout-de-07
    language: de
    kind: recipe
    text: "Verkneten Sie Mehl, Hefe und Milch zu einer glatten Kugel. Lassen Sie den Teig zugedeckt gehen, bis er doppelt so groß ist."
  - id: heldout-de-08
    language: de
    kind: money
    text: "Die Mieten sind in den letzten Jahren stark gestiegen, die Löhne aber kaum. Dadurch wird der Abstand zwischen beiden immer größer."
  - id: heldout-de-09
    language: de
    kind: booking
    text: "Ihr Termin ist am 4. Mai um 9 Uhr in Zimmer 3. Bitte bringen Sie Ihre Versichertenkarte mit und melden Sie sich vorher am Empfang."
  - id: heldout-de-10
    language: de
    kind: good news
    text: "Herzlichen Glückwunsch, Sie haben die Prüfung bestanden! Alle Aufgaben waren richtig, und Ihr Zeugnis kommt schon nächste Woche mit der Post."
  - id: heldout-de-11
    language: de
    kind: bad news
    text: "Ich hätte Ihnen gern etwas Erfreulicheres gesagt. Das Werk wird zum Jahresende geschlossen, und auch Ihre Stelle fällt damit weg."
  - id: heldout-de-12
    language: de
    kind: warning
    text: "Wenn es nach Gas riecht, öffnen Sie sofort die Fenster und verlassen Sie das Haus. Schalten Sie kein Licht ein, es besteht Explosionsgefahr."
  - id: heldout-es-01
    language: es
    kind: support
    text: "Claro, te ayudo con eso. Abre el menú de arriba, baja hasta «Privacidad» y desactiva la opción; no hace falta reiniciar el móvil."
  - id: heldout-es-02
    language: es
    kind: directions
    text: "Siga todo recto hasta la fuente y gire a la izquierda. Suba la cuesta y verá el mirador al fondo, detrás de la ermita."
  - id: heldout-es-03
    language: es
    kind: science
    text: "Las placas de la corteza se mueven muy despacio. Cuando dos chocan, una se hunde bajo la otra y el terreno se eleva formando montañas."
  - id: heldout-es-04
    language: es
    kind: story
    text: "La tortuga avanzaba poco a poco por el sendero, mientras la liebre dormía bajo un árbol enorme. Cuando despertó, ya era demasiado tarde."
  - id: heldout-es-05
    language: es
    kind: comparison
    text: "La hipoteca fija mantiene siempre la misma cuota; la variable, en cambio, sube y baja con el euríbor. Si buscas tranquilidad, elige la fija."
  - id: heldout-es-06
    language: es
    kind: steps
    text: "Te propongo tres hábitos: dividir el temario en bloques pequeños, repasar cada día y dormir bien. No intentes abarcarlo todo de golpe."
  - id: heldout-es-07
    language: es
    kind: recipe
    text: "Bate los huevos y mézclalos con las patatas. Cuaja la tortilla a fuego lento y dale la vuelta con un plato llano."
  - id: heldout-es-08
    language: es
    kind: money
    text: "El precio del aceite se disparó el año pasado y llegó a costar un ojo de la cara. Ahora está cayendo gracias a la cosecha."
  - id: heldout-es-09
    language: es
    kind: good news
    text: "¡Enhorabuena, te han concedido la beca! Cubre toda la matrícula y no tendrás que devolver nada, así que ya puedes ir celebrándolo."
  - id: heldout-es-10
    language: es
    kind: bad news
    text: "Ojalá tuviera mejores noticias. El tratamiento no ha funcionado como esperábamos y la enfermedad se ha extendido al otro pulmón."
  - id: heldout-es-11
    language: es
    kind: grief
    text: "Te acompaño en el sentimiento. Tu abuela llenó la casa de alegría, y es normal que ahora la eches tanto de menos."
  - id: heldout-es-12
    language: es
    kind: warning
    text: "Un consejo de amigo: ese premio tan maravilloso es una estafa. Si abres el enlace, pueden vaciarte la cuenta en cuestión de minutos."
  - id: heldout-it-01
    language: it
    kind: support
    text: "Ho controllato la spedizione: il pacco è fermo in un deposito vicino a casa sua. Ripartirà domattina e arriverà prima di pranzo."
  - id: heldout-it-02
    language: it
    kind: directions
    text: "Per la terrazza deve tornare indietro e salire all'ultimo piano. Uscendo dall'ascensore giri a sinistra e passi attraverso la sala lunga."
  - id: heldout-it-03
    language: it
    kind: science
    text: "Il magma risale dalle profondità perché è più leggero della roccia intorno. La pressione aumenta gradualmente, finché il vulcano esplode all'improvviso."
  - id: heldout-it-04
    language: it
    kind: story
    text: "La palla rimbalzò sui gradini, rotolò oltre il cancello e sparì nel bosco. Nina la inseguì di corsa, senza mai voltarsi."
  - id: heldout-it-05
    language: it
    kind: comparison
    text: "La moka dà un caffè più leggero, mentre l'espresso è corto e denso. La moka però costa molto meno e occupa poco spazio."
  - id: heldout-it-06
    language: it
    kind: steps
    text: "Servono tre cose: il codice fiscale, un documento e un indirizzo email. Dopo la registrazione riceverai un codice e potrai andare avanti."
  - id: heldout-it-07
    language: it
    kind: recipe
    text: "Stendi la sfoglia molto sottile, arrotolala e tagliala a strisce larghe un dito. Buttale nell'acqua bollente e scolale appena vengono a galla."
  - id: heldout-it-08
    language: it
    kind: money
    text: "Il titolo ha oscillato parecchio, senza però crollare. Conviene distribuire i risparmi su più fondi, così il rischio complessivo si riduce."
  - id: heldout-it-09
    language: it
    kind: booking
    text: "La sua visita è fissata per il 5 marzo alle 10, nell'ambulatorio 4. Se vuole spostarla, ci avvisi almeno un giorno prima."
  - id: heldout-it-10
    language: it
    kind: bad news
    text: "La ringraziamo per la splendida collaborazione di questi anni. Il suo contratto, tuttavia, non verrà rinnovato e terminerà alla fine del mese."
  - id: heldout-it-11
    language: it
    kind: grief
    text: "Mi dispiace tanto che il tuo papà non ci sia più. Il bene che vi siete voluti resta, anche se adesso fa malissimo."
  - id: heldout-it-12
    language: it
    kind: warning
    text: "Non versare mai acqua sull'olio in fiamme, perché il fuoco si alzerebbe di colpo. Copri la padella, chiudi il gas e allontanati."
  - id: heldout-pt-01
    language: pt
    kind: support
    text: "Você não precisa criar outra conta. Já troquei o seu e-mail antigo pelo novo, e todas as suas compras continuam no mesmo lugar."
  - id: heldout-pt-02
    language: pt
    kind: directions
    text: "Siga em frente por dois quarteirões e vire à direita na padaria. Depois é só descer a ladeira, que a praia fica logo ali."
  - id: heldout-pt-03
    language: pt
    kind: science
    text: "O universo começou muito pequeno e não parou de se expandir. Por isso as galáxias se afastam, e as mais distantes vão mais depressa."
  - id: heldout-pt-04
    language: pt
    kind: story
    text: "Antigamente, a vila tinha apenas um poço, redondo e muito fundo. Certa noite, a água transbordou de repente e correu por todas as ruas."
  - id: heldout-pt-05
    language: pt
    kind: comparison
    text: "O plano básico é mais barato, enquanto o completo cobre a família inteira. Se você mora sozinho, o básico dá conta do recado."
  - id: heldout-pt-06
    language: pt
    kind: steps
    text: "Primeiro, abra o aplicativo e escolha o valor. Em seguida, confira os dados e, por fim, aperte o botão verde para enviar."
  - id: heldout-pt-07
    language: pt
    kind: recipe
    text: "Misture o leite condensado com o chocolate e mexa devagar até engrossar. Quando esfriar, enrole bolinhas e passe no granulado."
  - id: heldout-pt-08
    language: pt
    kind: money
    text: "Pagando só o mínimo, a fatura vira uma bola de neve e cresce todo mês. Dividir em parcelas fixas diminui bastante o custo."
  - id: heldout-pt-09
    language: pt
    kind: small talk
    text: "Oi, tudo ótimo por aqui, obrigada! Quem me dera passar a tarde numa rede; e você, conseguiu descansar um pouco no feriado?"
  - id: heldout-pt-10
    language: pt
    kind: good news
    text: "Parabéns, você foi aprovada em primeiro lugar! Sua nota ficou muito acima da média, e as aulas já começam na semana que vem."
  - id: heldout-pt-11
    language: pt
    kind: bad news
    text: "Agradecemos o carinho e a preferência de sempre. Desta vez, porém, o seu financiamento não foi aprovado, e o imóvel será liberado para outro comprador."
  - id: heldout-pt-12
    language: pt
    kind: warning
    text: "Se aparecerem rachaduras na parede, saia de casa imediatamente. Com tanta chuva, o morro pode desabar, então não volte para buscar nada."
  - id: heldout-zh-01
    language: zh
    kind: support
    text: "已经帮您把两个订单合并了，不需要再付运费。包裹今天下午从仓库发出，很快就能送到。"
  - id: heldout-zh-02
    language: zh
    kind: directions
    text: "您先坐扶梯上三楼，再绕过中间的服务台。洗手间在走廊尽头的右边，离电梯不远。"
  - id: heldout-zh-03
    language: zh
    kind: science
    text: "地球一边自转，一边绕着太阳转。朝着太阳的一面是白天，背着太阳的一面就是黑夜。"
  - id: heldout-zh-04
    language: zh
    kind: story
    text: "老人轻轻推开木门，发现屋里空荡荡的。突然，一只燕子从梁上飞下来，转了一圈又飞远了。"
  - id: heldout-zh-05
    language: zh
    kind: comparison
    text: "这两款手机价格差不多。前一款又薄又轻，后一款屏幕更大，不过拿在手里也厚一些。"
  - id: heldout-zh-06
    language: zh
    kind: steps
    text: "首先填写申请表，其次上传身份证照片，最后点击提交。三步都完成以后，等短信通知就可以了。"
  - id: heldout-zh-07
    language: zh
    kind: recipe
    text: "把面团擀成圆圆的薄片，中间放一点馅，再对折捏紧。水开后下锅，饺子浮起来就差不多熟了。"
  - id: heldout-zh-08
    language: zh
    kind: money
    text: "这只基金上半年涨了不少，七月以后又慢慢回落。总的来看，收益和去年基本持平。"
  - id: heldout-zh-09
    language: zh
    kind: small talk
    text: "你好呀，好久不见！要是我也能出去晒晒太阳就好了，你周末一般喜欢去哪儿玩？"
  - id: heldout-zh-10
    language: zh
    kind: bad news
    text: "非常感谢您对我们的信任，您的表现也很优秀。只是名额有限，这次未能录取您，祝您今后一切顺利。"
  - id: heldout-zh-11
    language: zh
    kind: grief
    text: "听说奶奶走了，我心里也很难受。她给你留下了那么多温暖的回忆，想哭就哭出来吧。"
  - id: heldout-zh-12
    language: zh
    kind: warning
    text: "温馨提示：请不要把电动车推进楼里充电。电池一旦起火，浓烟几分钟就会扩散到整栋楼。"
