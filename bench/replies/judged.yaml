# Model-written replies of a chatbot or guide, with model-labelled kinds, for bench/strokes.py.
# The half that docs/performance.md gives figures for. Its faults have been seen, so a new figure needs new replies.
replies:
  - id: judged-en-01
    language: en
    kind: support
    text: "Thanks for sending the photo. That hinge is definitely bent, so I'll have a replacement sent out, and you can keep the old one."
  - id: judged-en-02
    language: en
    kind: support
    text: "It looks like our emails have been landing in your spam folder since March. Could you check whether the code is sitting in there?"
  - id: judged-en-03
    language: en
    kind: support
    text: "I'm sorry you've been passed from pillar to post on this. I'll stay on the case myself until it's sorted."
  - id: judged-en-04
    language: en
    kind: support
    text: "Your router is fine; the signal just struggles to get through that stone wall. Moving it off the floor and onto a high shelf often does the trick."
  - id: judged-en-05
    language: en
    kind: support
    text: "Do you mean the name on the invoice or the one on the shipping label? I can change either."
  - id: judged-en-06
    language: en
    kind: support
    text: "Yes, the warranty carries over to the new owner. All they need is the serial number and a copy of your receipt."
  - id: judged-en-07
    language: en
    kind: directions
    text: "With the cathedral at your back, cross the footbridge and follow the canal for about ten minutes. You can't miss the yellow awning."
  - id: judged-en-08
    language: en
    kind: directions
    text: "Radiology is two floors above us, in the east wing. Ring the bell when you get there and someone will let you in."
  - id: judged-en-09
    language: en
    kind: directions
    text: "Ah, you've overshot it a little. Turn around at the petrol station, and it's the second lane on the right."
  - id: judged-en-10
    language: en
    kind: directions
    text: "If you look up now, you'll see the painted ceiling stretching the entire length of the hall. We'll gather over by that far window in a moment."
  - id: judged-en-11
    language: en
    kind: directions
    text: "The number 14 stops right outside the hotel. Stay on until the terminus, and the ferry pier is directly opposite."
  - id: judged-en-12
    language: en
    kind: directions
    text: "Seats 31 and 32 are near the front of the balcony, side by side. Use the left-hand staircase, as the other one is roped off tonight."
  - id: judged-en-13
    language: en
    kind: science
    text: "Think of your heart as two pumps stuck together. One pushes blood to the lungs, and the other sends it around the rest of the body."
  - id: judged-en-14
    language: en
    kind: science
    text: "A fraction is just a way of describing pieces of a whole. Cut a pizza into eight slices, eat three, and five eighths are left."
  - id: judged-en-15
    language: en
    kind: science
    text: "The two plates grind past each other at roughly the speed your fingernails grow. Sometimes they snag, strain builds for centuries, and then it all lets go in seconds."
  - id: judged-en-16
    language: en
    kind: science
    text: "Good question! Octopuses have blue blood because the protein that carries their oxygen contains copper rather than iron."
  - id: judged-en-17
    language: en
    kind: science
    text: "Correlation doesn't tell you what causes what. Ice cream sales and sunburn go up together, but nobody blames the ice cream."
  - id: judged-en-18
    language: en
    kind: science
    text: "A pendulum swings back and forth, trading height for speed. Friction steals a bit of energy on every pass, so the arc gets smaller and smaller."
  - id: judged-en-19
    language: en
    kind: story
    text: "Mara pressed her ear to the cellar door and held her breath. Something on the other side knocked three times."
  - id: judged-en-20
    language: en
    kind: story
    text: "The dragon turned out to be no bigger than a teapot. It looked the knight up and down, sneezed, and went back to sleep."
  - id: judged-en-21
    language: en
    kind: story
    text: "In 1911, a handyman walked out of the Louvre with the Mona Lisa. Nobody noticed it was gone until the following day."
  - id: judged-en-22
    language: en
    kind: story
    text: "The two sisters hadn't seen eye to eye in years. But when the river burst its banks, it was Edith who came rowing up the high street."
  - id: judged-en-23
    language: en
    kind: story
    text: "He hauled on the rope, hand over hand, until the bucket reached the lip of the well. Inside lay a single silver key."
  - id: judged-en-24
    language: en
    kind: story
    text: "And so the fox slunk away into the bracken, hungrier and not one bit wiser. Shall we have another, or is it time for bed?"
  - id: judged-en-25
    language: en
    kind: comparison
    text: "Renting gives you the freedom to leave whenever you like. Buying, on the other hand, ties you down but slowly builds equity."
  - id: judged-en-26
    language: en
    kind: comparison
    text: "Honestly, there's not much in it. The hybrid wins around town, and the diesel has a slight edge on long motorway runs."
  - id: judged-en-27
    language: en
    kind: comparison
    text: "An alligator has a broad, rounded snout, whereas a crocodile's narrows almost to a point."
  - id: judged-en-28
    language: en
    kind: comparison
    text: "We do three mattresses: soft, medium and firm. Since you sleep on your side, I'd steer you towards the medium."
  - id: judged-en-29
    language: en
    kind: comparison
    text: "\"Fewer\" goes with things you can count, and \"less\" with things you can't. So it's fewer bottles, but less water."
  - id: judged-en-30
    language: en
    kind: comparison
    text: "This tent costs twice as much, I'll grant you. But it packs down to the size of a loaf of bread, and it's head and shoulders above the other in a storm."
  - id: judged-en-31
    language: en
    kind: steps
    text: "First, shake the inhaler and breathe out fully. Then press the canister once as you breathe in slowly, and hold for ten seconds."
  - id: judged-en-32
    language: en
    kind: steps
    text: "Twist the filter anticlockwise until it comes loose, then pull it towards you. Have a towel ready."
  - id: judged-en-33
    language: en
    kind: steps
    text: "Open Settings, scroll to Privacy, and switch off Location History. That's all there is to it."
  - id: judged-en-34
    language: en
    kind: steps
    text: "Lay the shirt face down and fold both sleeves in towards the middle. Roll it up tightly from the hem."
  - id: judged-en-35
    language: en
    kind: steps
    text: "Start by getting your ideas on paper, however messy. Next, group the ones that belong together, and leave the introduction for last."
  - id: judged-en-36
    language: en
    kind: steps
    text: "You'll need three documents for the application: your passport, proof of address, and a recent payslip. Upload them one at a time."
  - id: judged-en-37
    language: en
    kind: recipe
    text: "Rub the cold butter into the flour with your fingertips until it looks like breadcrumbs. Add only enough water to bring it together."
  - id: judged-en-38
    language: en
    kind: recipe
    text: "No buttermilk? No problem: stir a tablespoon of lemon juice into a cup of milk and leave it for five minutes."
  - id: judged-en-39
    language: en
    kind: recipe
    text: "Spread the chickpeas in a single layer and sprinkle them with smoked paprika. They need about 25 minutes at 200°C."
  - id: judged-en-40
    language: en
    kind: recipe
    text: "Resist the urge to poke the salmon. Once the skin is crisp it will release on its own, and you can flip it over."
  - id: judged-en-41
    language: en
    kind: recipe
    text: "This stew is even better the next day. It serves six, or four if there are teenagers in the house."
  - id: judged-en-42
    language: en
    kind: money
    text: "Your balance as of 3 June is $1,284.60. The minimum payment of $35 is due on the 21st."
  - id: judged-en-43
    language: en
    kind: money
    text: "Interest earns interest, so the pot snowballs over time. At seven percent a year, it roughly doubles every decade."
  - id: judged-en-44
    language: en
    kind: money
    text: "I wouldn't put all your eggs in one basket. If that one company takes a dive, your savings go with it."
  - id: judged-en-45
    language: en
    kind: money
    text: "Split four ways, the bill comes to £23.50 each, tip included."
  - id: judged-en-46
    language: en
    kind: money
    text: "Your grocery spending has stayed flat, but takeaways have crept up every month since January. Cutting back to one a week would free up about ninety pounds."
  - id: judged-en-47
    language: en
    kind: warning
    text: "Never throw water on burning oil. Turn off the heat, cover the pan with a metal lid if you safely can, and get everyone out."
  - id: judged-en-48
    language: en
    kind: warning
    text: "Chest pain that spreads to your arm or jaw is an emergency. Please call an ambulance now, and don't drive yourself."
  - id: judged-en-49
    language: en
    kind: warning
    text: "That message didn't come from us. We will never ask for your PIN, so please don't tap the link."
  - id: judged-en-50
    language: en
    kind: warning
    text: "Keep well back from the edge, everyone. The chalk is crumbly here, and it's a sheer drop to the beach."
  - id: judged-en-51
    language: en
    kind: warning
    text: "Just a heads-up: these tablets can make you drowsy. Steer clear of alcohol until you've finished the course."
  - id: judged-en-52
    language: en
    kind: warning
    text: "Deleting the workspace wipes every project in it, for all twelve members. Are you absolutely sure?"
  - id: judged-en-53
    language: en
    kind: bad news
    text: "I'm afraid the drive is beyond repair. We tried everything we could, but none of the photos could be recovered."
  - id: judged-en-54
    language: en
    kind: bad news
    text: "Unfortunately, the sale has fallen through. The buyer pulled out this morning, which puts us back at square one."
  - id: judged-en-55
    language: en
    kind: bad news
    text: "You scored 58, and the pass mark was 60. I know it stings to come so close."
  - id: judged-en-56
    language: en
    kind: bad news
    text: "The scan shows that the fracture hasn't healed as we'd hoped. Dr. Okafor would like to talk with you about surgery."
  - id: judged-en-57
    language: en
    kind: bad news
    text: "I wish I had a better answer, but I simply don't know when it will be back in stock. The supplier has left us in the dark too."
  - id: judged-en-58
    language: en
    kind: booking
    text: "You're down for a table for five on Friday at 7:30. Would you prefer to sit inside or out on the terrace?"
  - id: judged-en-59
    language: en
    kind: booking
    text: "Tuesday is full, but I could squeeze you in first thing on Wednesday. Does 8:15 work?"
  - id: judged-en-60
    language: en
    kind: booking
    text: "I've pushed your stay back a week, so it now runs from 12 to 16 October. The rate hasn't changed."
  - id: judged-en-61
    language: en
    kind: booking
    text: "Your reference is KT4829. Online check-in opens 24 hours before departure."
  - id: judged-en-62
    language: en
    kind: good news
    text: "You got the scholarship! The panel was unanimous, and it covers all three years."
  - id: judged-en-63
    language: en
    kind: good news
    text: "Your blood pressure has come down beautifully since the spring. Whatever you're doing, keep it up."
  - id: judged-en-64
    language: en
    kind: good news
    text: "Guess what turned up in lost property? Your daughter's rabbit is safe and sound, and he's in tomorrow's post."
  - id: judged-en-65
    language: en
    kind: grief
    text: "I'm so sorry about your dad. There's no right way to feel, and you don't have to hold it together for my sake."
  - id: judged-en-66
    language: en
    kind: grief
    text: "Fifteen years is a long time to be met at the door. No wonder the house feels empty without her."
  - id: judged-en-67
    language: en
    kind: grief
    text: "It tends to come in waves, often when you least expect it. Would you like to tell me a little about him?"
  - id: judged-en-68
    language: en
    kind: small talk
    text: "Morning! I can't complain, though I've never had a coffee, so I may not know what I'm missing. How about you?"
  - id: judged-en-69
    language: en
    kind: small talk
    text: "Ha, a weekend of doing absolutely nothing sounds like a solid plan to me."
  - id: judged-en-70
    language: en
    kind: small talk
    text: "It was lovely chatting with you. Break a leg tonight, and drop by afterwards to tell me how it went!"
  - id: judged-fr-01
    language: fr
    kind: support
    text: "Votre colis n'est pas perdu, rassurez-vous : il a été déposé dans un autre point relais. Je vous envoie l'adresse tout de suite."
  - id: judged-fr-02
    language: fr
    kind: support
    text: "Je ne retrouve aucun contrat à ce nom. Serait-il possible qu'il ait été souscrit par votre conjoint ?"
  - id: judged-fr-03
    language: fr
    kind: directions
    text: "En sortant du métro, longez les grilles du jardin, puis prenez la petite rue qui monte sur votre gauche. Le musée est tout en haut."
  - id: judged-fr-04
    language: fr
    kind: directions
    text: "C'est à deux pas ! Contournez la halle et vous tomberez pile sur l'office de tourisme."
  - id: judged-fr-05
    language: fr
    kind: science
    text: "La Lune attire l'eau des océans, qui forme une sorte de bourrelet. Voilà pourquoi la mer monte et redescend deux fois par jour en Bretagne."
  - id: judged-fr-06
    language: fr
    kind: science
    text: "Avec « avoir », le participe ne s'accorde pas avec le sujet. Demande-toi plutôt si le complément d'objet direct est placé avant ou après le verbe."
  - id: judged-fr-07
    language: fr
    kind: story
    text: "Le meunier souleva le couvercle du coffre et n'en crut pas ses yeux. Tout au fond dormait un minuscule bonhomme, roulé en boule."
  - id: judged-fr-08
    language: fr
    kind: story
    text: "On raconte que le seigneur fit creuser un souterrain jusqu'à l'abbaye. Bien des curieux l'ont cherché, mais tous ont fait chou blanc."
  - id: judged-fr-09
    language: fr
    kind: comparison
    text: "D'un côté, le train vous dépose en plein centre ; de l'autre, le car coûte trois fois moins cher. Tout dépend de votre patience."
  - id: judged-fr-10
    language: fr
    kind: steps
    text: "Commencez par dévisser le siphon, une bassine en dessous. Ensuite, rincez-le, puis revissez-le sans trop serrer."
  - id: judged-fr-11
    language: fr
    kind: steps
    text: "Pliez la feuille en deux, rabattez les coins vers le centre et retournez le tout."
  - id: judged-fr-12
    language: fr
    kind: recipe
    text: "Versez le lait petit à petit sur le roux, sans cesser de fouetter. Une pincée de muscade, et le tour est joué."
  - id: judged-fr-13
    language: fr
    kind: money
    text: "Vos mensualités passeront de 840 à 795 euros à compter du 1er avril. Ce n'est pas énorme, mais sur quinze ans, ça met du beurre dans les épinards."
  - id: judged-fr-14
    language: fr
    kind: warning
    text: "Ne mélangez surtout pas l'eau de Javel et le vinaigre ! Les vapeurs sont toxiques, même en petite quantité."
  - id: judged-fr-15
    language: fr
    kind: bad news
    text: "Votre dossier n'a malheureusement pas été retenu par le propriétaire. Je sais que vous aviez eu un vrai coup de cœur pour cet appartement."
  - id: judged-fr-16
    language: fr
    kind: bad news
    text: "Le joint de culasse a lâché, et la réparation dépasserait la valeur de la voiture. Je suis navré."
  - id: judged-fr-17
    language: fr
    kind: booking
    text: "C'est noté : jeudi 9 mai à 14 h 20 avec le docteur Lemaire. Pensez à votre carte Vitale."
  - id: judged-fr-18
    language: fr
    kind: good news
    text: "Ça y est, vous avez votre permis ! Toutes mes félicitations, vous ne l'avez pas volé."
  - id: judged-fr-19
    language: fr
    kind: grief
    text: "Toutes mes condoléances pour votre sœur. Les démarches peuvent attendre, prenez le temps qu'il vous faut."
  - id: judged-fr-20
    language: fr
    kind: small talk
    text: "Ah, il pleut des cordes chez vous aussi ? C'est l'excuse rêvée pour rester sous un plaid avec un bon polar."
  - id: judged-de-01
    language: de
    kind: support
    text: "Da ist bei uns offenbar etwas durcheinandergeraten. Ich habe die Mahnung storniert, Sie müssen nichts weiter tun."
  - id: judged-de-02
    language: de
    kind: support
    text: "Blinkt das Lämpchen an der Rückseite, oder leuchtet es durchgehend? Dann kann ich den Fehler besser eingrenzen."
  - id: judged-de-03
    language: de
    kind: directions
    text: "Gehen Sie durch die Unterführung und halten Sie sich danach rechts. Das Bürgeramt liegt schräg gegenüber der Sparkasse."
  - id: judged-de-04
    language: de
    kind: science
    text: "Wasser dehnt sich beim Gefrieren aus. Deshalb schwimmt Eis oben, und die Fische können unten im See überwintern."
  - id: judged-de-05
    language: de
    kind: science
    text: "Stell dir den Strom wie Wasser in einem Schlauch vor. Je enger der Schlauch, desto weniger fließt hindurch."
  - id: judged-de-06
    language: de
    kind: story
    text: "Der Riese bückte sich, hob das Mädchen behutsam auf und setzte es auf seine Schulter. Von dort sah es zum ersten Mal das Meer."
  - id: judged-de-07
    language: de
    kind: comparison
    text: "Die Wärmepumpe ist in der Anschaffung deutlich teurer, dafür im Betrieb meist günstiger. Bei der Gasheizung ist es genau umgekehrt."
  - id: judged-de-08
    language: de
    kind: comparison
    text: "Ehrlich gesagt ist das Jacke wie Hose. Beide Geräte kommen aus demselben Werk, nur das Logo ist ein anderes."
  - id: judged-de-09
    language: de
    kind: steps
    text: "Drehen Sie zuerst das Thermostat voll auf. Öffnen Sie dann das Ventil, bis es zischt, und schließen Sie es wieder, sobald Wasser kommt."
  - id: judged-de-10
    language: de
    kind: recipe
    text: "Den Strudelteig hauchdünn ausziehen, die Äpfel darauf verteilen und alles mithilfe des Tuchs aufrollen."
  - id: judged-de-11
    language: de
    kind: recipe
    text: "Die Kartoffeln am besten noch warm in Scheiben schneiden und mit heißer Brühe übergießen. Mayonnaise kommt in Schwaben nicht hinein!"
  - id: judged-de-12
    language: de
    kind: money
    text: "Ihr Abschlag steigt ab Februar von 96 auf 112 Euro. Unterm Strich sind das 192 Euro mehr im Jahr."
  - id: judged-de-13
    language: de
    kind: money
    text: "Legen Sie am besten drei Monatsgehälter auf die hohe Kante, bevor Sie an Aktien denken."
  - id: judged-de-14
    language: de
    kind: warning
    text: "Bitte betreten Sie die Eisfläche auf keinen Fall! Am Ufer wirkt sie stabil, aber zur Mitte hin ist sie nur wenige Zentimeter dick."
  - id: judged-de-15
    language: de
    kind: warning
    text: "Vorsicht, das Angebot hat einen Haken. Nach dem Probemonat sind Sie zwei volle Jahre gebunden."
  - id: judged-de-16
    language: de
    kind: bad news
    text: "Der letzte Zug nach Kassel fällt heute leider aus. Einen Ersatzbus gibt es nicht, das tut mir wirklich leid."
  - id: judged-de-17
    language: de
    kind: booking
    text: "Ich habe Ihnen vom 3. bis zum 7. August ein Doppelzimmer mit Seeblick reserviert. Soll ich das Frühstück dazubuchen?"
  - id: judged-de-18
    language: de
    kind: good news
    text: "Der Befund ist da, und es ist alles in Ordnung. Da fällt Ihnen sicher ein Stein vom Herzen!"
  - id: judged-de-19
    language: de
    kind: grief
    text: "Mein aufrichtiges Beileid. Nach so vielen gemeinsamen Jahren fehlt ein Mensch einfach überall, gerade in den kleinen Dingen."
  - id: judged-de-20
    language: de
    kind: small talk
    text: "Na, schon Feierabend? Dann leg mal die Füße hoch, das hast du dir verdient."
  - id: judged-es-01
    language: es
    kind: support
    text: "Ya veo lo que ha pasado: la tarjeta se bloqueó tras el tercer intento. Acabo de reactivarla, así que pruebe otra vez."
  - id: judged-es-02
    language: es
    kind: directions
    text: "Baje por esta cuesta hasta la plaza y cruce por debajo de los arcos. El mercado le queda a mano derecha."
  - id: judged-es-03
    language: es
    kind: directions
    text: "Uy, andando queda lejísimos. Mejor toma el tranvía aquí enfrente y bájate en la cuarta parada."
  - id: judged-es-04
    language: es
    kind: science
    text: "Las raíces absorben el agua, que sube por el tallo a través de unos tubos finísimos. Al llegar a las hojas, casi toda se evapora."
  - id: judged-es-05
    language: es
    kind: story
    text: "La abuela sopló la vela y la casa entera quedó a oscuras. Entonces, muy despacito, empezó a abrirse la puerta del armario."
  - id: judged-es-06
    language: es
    kind: story
    text: "Cuentan que el pescador lanzó la red cien veces y cien veces la sacó vacía. Pero no era hombre de tirar la toalla."
  - id: judged-es-07
    language: es
    kind: comparison
    text: "El piso del centro es más pequeño, pero lo tienes todo a mano. En cambio, el de las afueras tiene una terraza enorme."
  - id: judged-es-08
    language: es
    kind: comparison
    text: "Entre un jamón y otro no hay color. El de bellota cuesta el doble, sí, pero se deshace en la boca."
  - id: judged-es-09
    language: es
    kind: steps
    text: "Primero, lávese las manos; después, incline la cabeza hacia atrás y tire suavemente del párpado inferior. Con una gota basta."
  - id: judged-es-10
    language: es
    kind: recipe
    text: "Tapa la sartén con un plato llano y dale la vuelta sin miedo. Luego desliza la tortilla y déjala un minutito más."
  - id: judged-es-11
    language: es
    kind: money
    text: "Este mes han entrado 1.650 euros y han salido 1.820. No es grave, pero convendría apretarse un poco el cinturón."
  - id: judged-es-12
    language: es
    kind: money
    text: "Puede pagarlo al contado o repartirlo en doce cuotas sin intereses. El precio final es el mismo."
  - id: judged-es-13
    language: es
    kind: warning
    text: "Si lo arrastra la corriente, no nade contra ella. Avance en paralelo a la orilla y levante un brazo para pedir ayuda."
  - id: judged-es-14
    language: es
    kind: warning
    text: "Ojo, que ese jarabe ya lleva paracetamol. No lo combine con las pastillas sin consultar a su médico."
  - id: judged-es-15
    language: es
    kind: bad news
    text: "Lamento decirle que el seguro no cubre esa avería. He revisado la póliza de arriba abajo y no hay ninguna excepción."
  - id: judged-es-16
    language: es
    kind: booking
    text: "Para el sábado 18 solo me queda mesa a las dos o a las tres y media. ¿Cuál le viene mejor?"
  - id: judged-es-17
    language: es
    kind: good news
    text: "¡Enhorabuena, la plaza es tuya! Has quedado segunda entre más de cuatrocientos aspirantes."
  - id: judged-es-18
    language: es
    kind: grief
    text: "Siento muchísimo lo de tu madre. Si quieres hablar de ella, aquí estoy; y si hoy no te salen las palabras, no pasa nada."
  - id: judged-es-19
    language: es
    kind: small talk
    text: "¡Hombre, cuánto tiempo! ¿Qué tal te fue por el pueblo?"
  - id: judged-es-20
    language: es
    kind: support
    text: "Tiene toda la razón, metimos la pata con la talla. Mañana pasará un mensajero a hacer el cambio."
  - id: judged-it-01
    language: it
    kind: support
    text: "Mi dispiace per il disguido. Ho girato la segnalazione ai tecnici, che la richiameranno entro stasera."
  - id: judged-it-02
    language: it
    kind: directions
    text: "Attraversi il ponte e prosegua sempre dritto fino al campanile. La trattoria è lì dietro, in fondo a un vicolo strettissimo."
  - id: judged-it-03
    language: it
    kind: directions
    text: "Per la cripta si scende dalla scala a chiocciola alla vostra sinistra. Ci ritroviamo tutti qui tra venti minuti."
  - id: judged-it-04
    language: it
    kind: science
    text: "Nel vulcano i gas spingono il magma verso l'alto, un po' come in una bottiglia di spumante. Quando la pressione è troppa, il tappo salta."
  - id: judged-it-05
    language: it
    kind: science
    text: "Ci sei quasi! Se raddoppi il lato del quadrato, l'area non raddoppia: diventa quattro volte più grande."
  - id: judged-it-06
    language: it
    kind: story
    text: "Cammina cammina, Nino arrivò davanti a un portone alto come una montagna. Bussò, ma non rispose anima viva."
  - id: judged-it-07
    language: it
    kind: comparison
    text: "Il lino è più fresco, però si stropiccia subito. Il cotone, invece, tiene meglio la piega e costa un po' meno."
  - id: judged-it-08
    language: it
    kind: steps
    text: "Riempia la caldaia fino alla valvola, inserisca il filtro e aggiunga il caffè senza pressarlo. Infine avviti bene la parte superiore."
  - id: judged-it-09
    language: it
    kind: steps
    text: "Apri l'app, inquadra il codice e conferma con l'impronta. Tutto qui, è un gioco da ragazzi."
  - id: judged-it-10
    language: it
    kind: recipe
    text: "Disponi la farina a fontana e rompi le uova al centro. Impasta per una decina di minuti, poi stendi una sfoglia sottile."
  - id: judged-it-11
    language: it
    kind: recipe
    text: "La panna nella carbonara? Per carità! Bastano tuorli, pecorino e un mestolino di acqua di cottura."
  - id: judged-it-12
    language: it
    kind: money
    text: "La prima rata, di 310 euro, scade il 16 giugno. Il resto si versa a dicembre, senza maggiorazioni."
  - id: judged-it-13
    language: it
    kind: warning
    text: "Non tocchi quel filo per nessun motivo. Stacchi la corrente dal quadro generale e tenga lontani i bambini."
  - id: judged-it-14
    language: it
    kind: bad news
    text: "Purtroppo, con il mare così mosso, oggi non parte nessun aliscafo. Temo che la gita a Capri salti."
  - id: judged-it-15
    language: it
    kind: bad news
    text: "Ho le mani legate: il termine per il ricorso è scaduto lunedì. Avrei voluto darle una risposta diversa."
  - id: judged-it-16
    language: it
    kind: booking
    text: "Le ho anticipato la visita a martedì 5, alle nove e un quarto. Si ricordi di portare l'impegnativa."
  - id: judged-it-17
    language: it
    kind: good news
    text: "Trenta e lode, che meraviglia! Sarai al settimo cielo."
  - id: judged-it-18
    language: it
    kind: grief
    text: "Ti sono vicino. Un nonno così lascia un vuoto enorme, ed è naturale che tu abbia ancora voglia di telefonargli."
  - id: judged-it-19
    language: it
    kind: small talk
    text: "Tutto bene, grazie! E tu che mi racconti di bello?"
  - id: judged-it-20
    language: it
    kind: comparison
    text: "Tra le due tariffe cambia poco o niente. Una ha qualche giga in più, l'altra include le chiamate all'estero."
  - id: judged-pt-01
    language: pt
    kind: support
    text: "Poxa, sinto muito pela demora. Já pedi o estorno, e o valor volta para você na próxima fatura."
  - id: judged-pt-02
    language: pt
    kind: support
    text: "Pode ficar tranquila, suas fotos não sumiram. Elas só foram parar em outra pasta depois da atualização."
  - id: judged-pt-03
    language: pt
    kind: directions
    text: "Siga reto pela orla e vire à esquerda depois do segundo quiosque. A pousada fica no alto da ladeira."
  - id: judged-pt-04
    language: pt
    kind: science
    text: "A floresta solta uma quantidade imensa de vapor, e o vento empurra essa umidade para o sul. São os chamados rios voadores."
  - id: judged-pt-05
    language: pt
    kind: story
    text: "De repente, um redemoinho atravessou o terreiro e espalhou as folhas para todo lado. Lá de dentro, rindo à toa, pulou o Saci."
  - id: judged-pt-06
    language: pt
    kind: story
    text: "O jabuti não disse nem que sim nem que não. Encolheu-se no casco e esperou a onça ir embora."
  - id: judged-pt-07
    language: pt
    kind: comparison
    text: "O sofá de couro dura mais e é fácil de limpar. Já o de tecido esquenta menos e sai pela metade do preço."
  - id: judged-pt-08
    language: pt
    kind: steps
    text: "Primeiro afrouxe os parafusos, depois levante o carro com o macaco. Só então tire a roda e encaixe o estepe."
  - id: judged-pt-09
    language: pt
    kind: steps
    text: "Carregue no botão lateral durante cinco segundos. Quando o ecrã acender, deslize o dedo para cima e introduza o código."
  - id: judged-pt-10
    language: pt
    kind: recipe
    text: "Mexa o brigadeiro em fogo baixo até desgrudar do fundo da panela. Espere esfriar, faça bolinhas e passe no granulado."
  - id: judged-pt-11
    language: pt
    kind: money
    text: "Pagar só o mínimo do cartão vira uma bola de neve. Uma dívida de R$ 1.000 pode dobrar em poucos meses."
  - id: judged-pt-12
    language: pt
    kind: money
    text: "No Pix tem 10% de desconto, então fica R$ 405. Se preferir, parcelo o valor cheio em três vezes."
  - id: judged-pt-13
    language: pt
    kind: warning
    text: "Com suspeita de dengue, não tome aspirina de jeito nenhum. Se tiver dor forte na barriga ou sangramento, vá direto ao pronto-socorro."
  - id: judged-pt-14
    language: pt
    kind: warning
    text: "Atenção ao degrau, que a calçada aqui escorrega imenso. Segurem-se ao corrimão, por favor."
  - id: judged-pt-15
    language: pt
    kind: bad news
    text: "Infelizmente, o show foi cancelado e não há previsão de nova data. Sei que é um balde de água fria."
  - id: judged-pt-16
    language: pt
    kind: booking
    text: "A sua consulta ficou marcada para quarta-feira, dia 22, às dez e meia. Quer receber um lembrete no telemóvel?"
  - id: judged-pt-17
    language: pt
    kind: good news
    text: "Deu tudo certo, o financiamento foi aprovado! Pode ir encaixotando as coisas."
  - id: judged-pt-18
    language: pt
    kind: grief
    text: "Meus sentimentos pela perda do seu irmão. A saudade pesa mesmo, e você não precisa carregar isso sozinho."
  - id: judged-pt-19
    language: pt
    kind: small talk
    text: "Opa, tudo ótimo por aqui! E aí, seu time ganhou ontem ou é melhor eu mudar de assunto?"
  - id: judged-pt-20
    language: pt
    kind: directions
    text: "O elétrico para mesmo ali em frente. Saia no miradouro e desça as escadinhas até ao largo."
  - id: judged-zh-01
    language: zh
    kind: support
    text: "您的门锁没坏，只是天冷手指太干，指纹不容易识别。对着指尖哈口气再试试，实在不行就先用密码开门。"
  - id: judged-zh-02
    language: zh
    kind: support
    text: "让您来回跑了三趟，真是过意不去。这回我全程盯着，师傅一出发就给您发消息。"
  - id: judged-zh-03
    language: zh
    kind: support
    text: "查到了，您的两箱猫砂被拆成了两单，一箱已经放在驿站，另一箱还在路上。"
  - id: judged-zh-04
    language: zh
    kind: support
    text: "不是的，注销副卡不会影响主卡，家里的宽带也照常能用。"
  - id: judged-zh-05
    language: zh
    kind: support
    text: "扫地机老在原地打转，多半是轮子里缠了头发。您方便把它翻过来，拍张底部的照片给我吗？"
  - id: judged-zh-06
    language: zh
    kind: directions
    text: "过了石拱桥，顺着河边一直往南走，闻到酱香味就快到了。老酱园在一棵大樟树后面，门脸很窄，别走过了。"
  - id: judged-zh-07
    language: zh
    kind: directions
    text: "核磁室不在这栋楼。您先上三楼，穿过连廊到住院部，再坐电梯下到负一层。"
  - id: judged-zh-08
    language: zh
    kind: directions
    text: "哎呀，您走反了！掉头回到刚才那个报刊亭，往右一拐就是考点的大门。"
  - id: judged-zh-09
    language: zh
    kind: directions
    text: "请大家抬头看，正上方这座藻井一圈一圈往里收，最中间盘着一条金龙。看完以后，咱们从东边的侧门出去。"
  - id: judged-zh-10
    language: zh
    kind: directions
    text: "布料市场是个回字形，外圈卖成品窗帘，里圈卖散布。您要找的纽扣摊夹在两家裁缝铺中间。"
  - id: judged-zh-11
    language: zh
    kind: directions
    text: "去渔村没有直达车，得先坐到终点站，再换摆渡船。上岸后远远能望见一座白色灯塔，民宿就在它脚下。"
  - id: judged-zh-12
    language: zh
    kind: science
    text: "冰比水轻，所以湖面总是先冻上，像给整个湖盖了一床被子。底下的水还有四度左右，鱼就在那儿过冬。"
  - id: judged-zh-13
    language: zh
    kind: science
    text: "竹子长得快，是因为每一节都在同时伸长，好比拉开一根收音机天线。赶上雨水足，一天能蹿将近一米。"
  - id: judged-zh-14
    language: zh
    kind: science
    text: "你可以把耳蜗想成一根卷起来的小管子，入口处管高音，越往深处管的音越低。人上了年纪，往往是高音先听不清。"
  - id: judged-zh-15
    language: zh
    kind: science
    text: "其实骆驼的驼峰里装的不是水，而是脂肪。要是很久吃不上东西，驼峰就会慢慢瘪下去，歪到一边。"
  - id: judged-zh-16
    language: zh
    kind: science
    text: "问得好！分母越大，说明同一张饼切的份数越多，每一份自然就越小。"
  - id: judged-zh-17
    language: zh
    kind: science
    text: "回南天的时候，墙壁还是凉的，海上的暖湿空气却一下子涌了进来。水汽碰到冷墙就凝成小水珠，一道一道往下淌。"
  - id: judged-zh-18
    language: zh
    kind: recipe
    text: "蒸蛋羹想要嫩，一份蛋液兑一份半温水，搅匀后撇掉浮沫。碗上扣个盘子，小火蒸十分钟就好。"
  - id: judged-zh-19
    language: zh
    kind: recipe
    text: "把醒好的面搓成长条，两手捏住两头，边抻边在案板上摔。抻到裤带那么宽，就可以下锅了。"
  - id: judged-zh-20
    language: zh
    kind: recipe
    text: "辣椒面和蒜末堆在鱼片上，热油往上一泼，刺啦一声，香味全出来了。"
  - id: judged-zh-21
    language: zh
    kind: recipe
    text: "汤咸了先别急着倒，添半碗开水，再下几块豆腐，多半还能救回来。"
  - id: judged-zh-22
    language: zh
    kind: recipe
    text: "熬梨膏是个慢功夫，心急吃不了热豆腐。等锅里的大泡变成细密的小泡，提起勺子能挂住，就该关火了。"
  - id: judged-zh-23
    language: zh
    kind: recipe
    text: "粽叶卷成漏斗状，先铺一层糯米，中间塞一块腌好的五花肉，再用米盖严。最后拿棉线绕几圈，扎紧。"
  - id: judged-zh-24
    language: zh
    kind: steps
    text: "给兰花换盆，先轻轻把整株托出来，抖掉旧土，再剪去发黑的烂根。晾上半天，等切口干了再栽回去。"
  - id: judged-zh-25
    language: zh
    kind: steps
    text: "滴眼药水时头稍微后仰，用食指把下眼皮往下拉，滴一滴就够了。然后闭上眼，按住内眼角两分钟。"
  - id: judged-zh-26
    language: zh
    kind: steps
    text: "写议论文分三步：第一，亮明观点；第二，摆出证据；第三，回过头来扣题。骨架立住了，再往里添血肉。"
  - id: judged-zh-27
    language: zh
    kind: steps
    text: "双脚分开与肩同宽，两臂在胸前环抱，好像抱着一个大气球。肩膀沉下来，呼吸放慢，咱们先站三分钟。"
  - id: judged-zh-28
    language: zh
    kind: steps
    text: "办理异地就医备案，需要准备身份证和医保电子凭证。在小程序里选好参保地和就医地，提交后等短信通知即可。"
  - id: judged-zh-29
    language: zh
    kind: comparison
    text: "这两把琴各有千秋：云杉面板的声音清亮，红松的更温暖厚实。您平时爱弹慢曲子，我更推荐后面这把。"
  - id: judged-zh-30
    language: zh
    kind: comparison
    text: "留在老家，工资是低一些，可父母就在身边；去深圳机会多，房租也水涨船高。说到底，看你眼下最在乎什么。"
  - id: judged-zh-31
    language: zh
    kind: comparison
    text: "“必须”和“必需”读音一模一样，用法却不同。前者说的是非做不可，后者说的是少了它不行。"
  - id: judged-zh-32
    language: zh
    kind: comparison
    text: "说实话，标准版和旗舰版的制冷效果半斤八两，多花的八百块基本都花在那块屏幕上了。"
  - id: judged-zh-33
    language: zh
    kind: comparison
    text: "生普像个愣头青，入口冲，回甘也猛；熟普就像上了岁数的人，温温吞吞，没什么棱角。"
  - id: judged-zh-34
    language: zh
    kind: comparison
    text: "跟上个月比，孩子的阅读速度快了一大截，不过写字还是老样子。一头快一头慢，在这个年纪很常见。"
  - id: judged-zh-35
    language: zh
    kind: money
    text: "您这个月的开销里，房租占了将近一半，外卖排第二。奶茶一杯看着不起眼，加起来也有四百多。"
  - id: judged-zh-36
    language: zh
    kind: money
    text: "用这张卡去还那张卡，等于拆东墙补西墙，窟窿只会越来越大。咱们先把所有欠款列出来，从利息最高的还起。"
  - id: judged-zh-37
    language: zh
    kind: money
    text: "摊位费一共三千六，你们三个人平摊，每人一千二。押金另算，撤摊时原路退回。"
  - id: judged-zh-38
    language: zh
    kind: money
    text: "基金净值上上下下是常事，谁也没法保证买在最低点。明年装修要用的那笔钱，建议单独拿出来存定期。"
  - id: judged-zh-39
    language: zh
    kind: money
    text: "您家的年用电量上周跨进了第二档，超出的部分每度贵五分钱。到明年一月会清零，重新累计。"
  - id: judged-zh-40
    language: zh
    kind: money
    text: "开花店头半年能打平就不错了，损耗才是大头。手里至少留足六个月的房租，心里才有底。"
  - id: judged-zh-41
    language: zh
    kind: warning
    text: "千万别把洁厕灵和84消毒液倒在一起，会产生有毒的氯气！如果已经混了，马上离开卫生间，到通风的地方去。"
  - id: judged-zh-42
    language: zh
    kind: warning
    text: "别看现在滩涂一眼望不到边，涨潮时海水会从您身后包抄过来。下午三点之前，所有人必须上岸。"
  - id: judged-zh-43
    language: zh
    kind: warning
    text: "对方一会儿说是警察，一会儿又催您共享屏幕，这就是诈骗。立刻挂断，一分钱都不要转。"
  - id: judged-zh-44
    language: zh
    kind: warning
    text: "这种药吃了容易犯困，今天就别开车，也别爬高了。万一出现嘴唇肿胀或者喘不上气，请立即拨打120。"
  - id: judged-zh-45
    language: zh
    kind: warning
    text: "猴子看着憨，抢起东西来可一点不含糊。请把塑料袋收进背包，跟它们保持距离，不要盯着它们的眼睛。"
  - id: judged-zh-46
    language: zh
    kind: warning
    text: "合同第七条您得留个心眼，“自动续约”四个字藏在一大段小字里。一旦签了，再想退出就难了。"
  - id: judged-zh-47
    language: zh
    kind: bad news
    text: "很遗憾，硬盘的盘片划伤得太厉害，我们只找回了一小部分照片。婚礼那段视频没能恢复。"
  - id: judged-zh-48
    language: zh
    kind: bad news
    text: "今年的复试线比去年涨了八分，您离线就差两分。我知道这很难接受，等您缓一缓，我们再一起看看别的路。"
  - id: judged-zh-49
    language: zh
    kind: bad news
    text: "实在抱歉，一场冰雹把园里的樱桃打落了大半，您预订的那批发不出来了。货款今晚全额退还。"
  - id: judged-zh-50
    language: zh
    kind: bad news
    text: "师傅撬开地板看过了，水已经从厨房渗到了客厅，底下全泡烂了。光补一块恐怕不顶用，得整片重铺。"
  - id: judged-zh-51
    language: zh
    kind: bad news
    text: "鉴定结果出来了，这只花瓶并非清代的，而是近几十年的仿品。让您空欢喜一场了。"
  - id: judged-zh-52
    language: zh
    kind: story
    text: "老船工把竹篙往岸上一点，小船便悠悠地荡进了雾里。姑娘再回头时，渡口只剩下豆大的一点灯火。"
  - id: judged-zh-53
    language: zh
    kind: story
    text: "小刺猬踮起脚，够啊够，怎么也够不着那颗柿子。忽然一阵风吹过，柿子扑通掉下来，正好扎在它背上！"
  - id: judged-zh-54
    language: zh
    kind: story
    text: "话说那掌柜的打开匣子一瞧，顿时倒吸一口凉气。您猜怎么着？里头空空如也，连根针都没剩下。"
  - id: judged-zh-55
    language: zh
    kind: story
    text: "兄弟俩为一堵墙闹了二十年，谁也不肯先低头。直到那年发大水，墙塌了，两家人才又坐到了一张桌上。"
  - id: judged-zh-56
    language: zh
    kind: story
    text: "那条鲸大得像一座岛，它缓缓浮出云海，把整个小镇都罩在了影子里。孩子们从四面八方跑来，拼命朝它挥手。"
  - id: judged-zh-57
    language: zh
    kind: story
    text: "修表匠听完，半天没吭声，只是摇了摇头。他把那块停了三十年的怀表推回去，说：“有些东西，还是不修的好。”"
  - id: judged-zh-58
    language: zh
    kind: booking
    text: "给您留好了周六晚上六点的包间，能坐十二位。老寿星的长寿面是先上，还是跟蛋糕一起上？"
  - id: judged-zh-59
    language: zh
    kind: booking
    text: "周三上午的陶艺课已经约满了，下午两点和四点还各有一个名额。您看哪个时间合适？"
  - id: judged-zh-60
    language: zh
    kind: booking
    text: "两张软卧都订上了，一个上铺，一个下铺，在同一个包厢。当晚八点十分发车，第二天一早到。"
  - id: judged-zh-61
    language: zh
    kind: booking
    text: "好的，搬家时间已从十五号提前到十二号，车也换成了大一号的厢式货车。"
  - id: judged-zh-62
    language: zh
    kind: good news
    text: "太好了，团团找到了！它一直躲在隔壁单元的车棚里，除了蹭了一身灰，哪儿都好好的。"
  - id: judged-zh-63
    language: zh
    kind: good news
    text: "您的复查指标全都回到了正常范围，这半年的路没白走。心里那块石头总算可以放下啦。"
  - id: judged-zh-64
    language: zh
    kind: good news
    text: "恭喜你，你的短篇从两千多份来稿里脱颖而出，下个月就要刊登了！"
  - id: judged-zh-65
    language: zh
    kind: grief
    text: "外婆走了，你还是会下意识地想给她打电话，这一点都不傻。愿意的话，跟我说说她吧。"
  - id: judged-zh-66
    language: zh
    kind: grief
    text: "它陪了你十四年，早就是家人了。那只饭碗不想收就先放着，没有人催你。"
  - id: judged-zh-67
    language: zh
    kind: grief
    text: "想念有时候像潮水，你以为退下去了，一件旧毛衣又让它漫上来。请别责怪自己，那时候你已经尽力了。"
  - id: judged-zh-68
    language: zh
    kind: small talk
    text: "早啊，好久不见！你阳台上那几棵小番茄后来红了没有？"
  - id: judged-zh-69
    language: zh
    kind: small talk
    text: "哈哈，甜豆花还是咸豆花，这我可不敢站队。反正我一口也尝不着，你说了算。"
  - id: judged-zh-70
    language: zh
    kind: small talk
    text: "下雨天窝在沙发上发呆，也算正经事嘛。那我就不打扰啦，回头聊！"
