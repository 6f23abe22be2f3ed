# Spanish words for the concepts of acts.yaml and concepts.yaml. docs/text.md describes the keys.
version: 1
language: es

function_words: >
  el la los las lo un una unos unas al del este esta estos estas esto ese esa esos esas eso aquel aquella cada
  yo tú vos él ella ello usted ustedes nosotros nosotras vosotros vosotras ellos ellas me te se nos os le les mí ti
  mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro vuestra algún alguna algo otro otra
  que qué quien quién cual cuál cuyo cuya donde dónde cuando cuándo como cómo
  soy eres es somos son era eran fue fueron ser sido será sería sea estoy estás está estamos están estaba estar
  he has ha hemos han hay había habían haber habrá haya tengo tienes tiene tenemos tienen
  puedo puedes puede podemos pueden podría debe debes voy vas va vamos van
  y e o u ni pero sino si porque aunque pues mientras entonces así no ya
  a ante con de desde en entre hacia hasta para por según sin sobre tras muy tan más también
joiners: y e o u
articles: el la los las un una unos unas mi tu su mis tus sus
abbreviations: >
  sr. sra. srta. sres. dr. dra. ud. uds. vd. lic. ing. prof. av. avda. pág. núm. aprox. tel. dpto. ej. p. ee. uu.
  ene. feb. abr. ago. sept. oct. nov. dic.
murmurs: [mhm, ajá, ya]
ordinals: [Primero, Segundo, Tercero, Cuarto, Quinto, Sexto, Séptimo, Octavo, Noveno, Décimo]
symbols: {".": punto, "@": arroba, "-": guion}

words:
  # Idioms, and forms that belong to another word too
  plain: >
    bajar|baje|baja|subir por la|el|esta|este calle|avenida|pasillo, sobre todo, ante todo, con todo$, del todo,
    todo bien, de todos|todas modos|formas|maneras, en todo caso, después de todo, a pesar de todo, todo lo que,
    antes de|que nada, nada más, más bien, por lo menos, al menos, a menos de, echar de menos, ni mucho menos,
    a lo sumo, mucho gusto, en gran parte|medida, a grandes rasgos, gran bretaña, países bajos,
    dar|darse|doy|das|da de alta|baja, el|un =alta, =baja médica|laboral, en voz alta,
    tener|tengo|tienes|tiene derecho, caer|cae|cayó bien|mal|enfermo|enferma|dormido|dormida, caer en la cuenta,
    caer en lunes|martes|miércoles|jueves|viernes|sábado|domingo, salir bien|mal|caro|barato|adelante|ganando,
    subir el|la|un|una|tu|su|tus|sus archivo|foto|documento|imagen|vídeo|video,
    bajar el|la|un|una archivo|aplicación|app|programa, entrar en vigor|pánico|detalle|razón, mente abierta,
    abrir una|la|tu|su cuenta|incidencia|reclamación|investigación, romper a|con, seguir|siguiendo las instrucciones,
    partido|gobierno|político de =izquierda|=derecha, metro|kilómetro cuadrado, al cuadrado, raíz cuadrada,
    número redondo|entero, tarifa plana, primer|segundo plano, sentido|lugar común,
    reino|estados|naciones unido|unidos|unidas, en|de la mañana, por la mañana, esta|cada|una|la|misma mañana,
    ha|he|has|han|había|haya =pasado, una vez que, dentro de lo, o no$, sí o sí,
    dos|tres|cuatro|cinco|2|3|4|5 de enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre,
    a|de|hasta|desde|son|sobre =las dos|tres|cuatro|cinco, y media|cuarto, punto de partida, hasta ahora,
    habitación|sala|puerta|andén|línea|número|piso|planta|página|capítulo|día|mesa|paso dos|tres|cuatro|cinco|<number>,
    =bajo, =junta, =meta, =metas, =entre, =cruces, =sal, =salado, =parte, =partes, =partido, =partidos, =partida,
    =parada, =paradas, =para, =paro, =corte, =cortes, =sumo, =suma, =rodeo, =tira, =tiras, =saco, =sacos, =cubierto,
    =cubiertos, =entrada, =entradas, =una, =uno, =unas, =unos, =cambio, =cambios, =plano, =planos, =verte,
    =comprimido, =comprimidos, =apartado, =apartados, =avanzado, =avanzada, =tirada, =tapas,
    extrema =izquierda|=derecha, nada que ver, atención al|médica, =cuidado de|del|personal,
    seguro|póliza|garantía|plan|cobertura cubrir, cubrir los|el|tus|sus gasto|coste|costo|daño|tratamiento,
    contraer una|la|el enfermedad|deuda|infección|gripe|virus, contraer matrimonio,
    atravesar un|una momento|crisis|etapa|época, respirar|respiración hondo|profundo, y =pico, hora =pico,
    =fuera de servicio|lugar|plazo|peligro, como si =fuera, si|que =fuera,
    =bajo la|el|una|un dirección|supervisión|mando|nombre|control|condición|reinado|responsabilidad|título,
    menos mal, lanzar un|una|el|la producto|campaña|versión|oferta, más de lo mismo, =menos cuarto|cinco|diez|veinte,
    hoy en ocho, las dos|tres|cuatro|cinco en punto, de vez en cuando, ^no es cierto|así$,
    sacar una|buena|buenas foto|nota|cita|conclusión,
    =poco profundo|importante|probable|frecuente|elevado|espacioso|denso|estable|fácil, no tiene pérdida,
    no dudes|dude en, ni bien, =alta cocina|calidad, cuanto antes, =baja por|temporal, =duplicado, =duplicados,
    dos|tres tercios|cuartos, alta velocidad|tensión, temporada alta|baja,
    bajar|bájate|bájese en la|el ... parada|estación, bajar del autobús|tren|metro|coche,
    subir al autobús|tren|metro|coche, caer en la trampa|tentación, sueño profundo, respiraciones profundas,
    más adelante$, cerca de un|una|la mitad, un abrazo grande|enorme, levantar el ánimo, a lo largo, a la larga,
    no está mal, nada mal, nada menos, de menos$, en menos de, sin más, =bajas por, =altas y bajas,
    echar ... de menos, de dos en dos, patas arriba, a lo grande, cuatro gatos|ojos, cada dos por tres, en un dos,
    levantar la voz|sospechas, bajar la guardia, tirar la toalla, caer en saco|manos|gracia, por todo lo alto,
    pasar por alto, a corto$, quedarse|quedar corto, de largo, pasar de largo, negocio redondo, cuesta arriba$,
    dar de baja, =das|=da|=des de baja

  # Social acts
  greeting: hola, =buenos =días, =buenas =tardes, =buenas$, saludos, =buen =día$
  farewell: >
    adiós, chao, chau, hasta luego|pronto|mañana, hasta la próxima|vista, nos =vemos, =buen viaje, cuídate, cuídese
  welcome: bienvenid*, te|le|les|os doy|damos la bienvenida, de nada$
  thanks: >
    =gracias, =muchas|muchísimas|mil =gracias, =agradezco, =agradecemos, agradecido,
    =gracias por escribir|llamar|escribirnos|escribirme
  cause-not-thanks: =gracias a|al
  apology: >
    =perdón, =perdona, =perdone, perdóname, =disculpa, =disculpe, =disculpas, discúlpame, discúlpeme, lo =siento,
    me equivoqué, me he equivocado, error mío,
    =lamento|=lamentamos|=siento|=sentimos las|la|el molestia|confusión|demora|retraso|error,
    =lamento|=lamentamos|=siento|=sentimos mucho las|la|el molestia|confusión|demora|retraso|error
  congratulation: enhorabuena, felicidades, felicitaciones, =felicito, bravo$, feliz cumpleaños, ^bien =hecho
  wish: =buena|=mucha suerte, cruzo|crucemos los dedos, mucho ánimo|éxito
  reassurance: >
    no te|se|os preocupes|preocupe|preocupen|preocupéis, no pasa nada, no hay problema, ^tranquilo|tranquila$,
    ningún problema, sin problema, no temas|tema, descuida$, descuide$
  request: por favor, te|le ruego|rogamos|pido
  warning: >
    ^=cuidado, ten|tenga|tened|tengan|con|mucho =cuidado, ^ojo, ^atención, advertencia, peligro, peligroso, precaución,
    tóxico, venenoso, mortal, riesgo de, arriesgado
  advice: >
    =recomiendo, =recomendamos, =sugiero, =aconsejo, =recomendaría, =propongo, =conviene, qué tal si, por qué no,
    mi consejo, ^=prueba a|con, ^=pruebe a|con, lo mejor es, es mejor
  promise: =prometo, =prometemos, te|le doy mi palabra, =garantizo
  waiting: =espera$, =espere$, un momento|segundo|momentito$, espera|espere|dame|deme un momento|segundo
  halting: =alto, =basta, =para, =pare, detente, deténgase

  # Yes and no
  agreement: >
    sí, =claro, claro que sí, =vale, de acuerdo, por supuesto, =exacto, exactamente, =correcto, así es, eso es,
    efectivamente, desde luego, en efecto, tienes|tiene razón, =entendido
  refusal: no, claro que no, para nada, en absoluto, de ninguna manera, ni hablar, qué va
  negation: no, nunca, jamás, tampoco, ni, imposible, prohibido, denegado, rechazado, incapaz, ya no, de ningún modo
  condition: si, a menos que, en caso de, salvo que, ojalá
  not-only: no solo|sólo|solamente
  avoiding: evitar, olvídate de, olvídese de, =deja|=deje|=dejar de, abstenerse, absténgase, descartar, deshazte de

  # Certainty
  doubt: >
    quizá, quizás, tal vez, a lo mejor, posiblemente, puede que, no estoy seguro|segura, =depende, =supongo, =dudo,
    incierto, no está claro
  ignorance: no =sé, no lo =sé, ni idea, no tengo idea, quién|nadie sabe, no =sabemos, no se sabe, =desconozco
  likelihood: probablemente, probable, seguramente
  certainty: sin duda, sin ninguna duda, definitivamente, con certeza, estoy seguro|segura, no cabe duda
  obviousness: obviamente, evidentemente, por supuesto, claramente, lógicamente
  thinking: déjame|déjeme pensar|ver, ^a ver$, ^veamos$, mmm, me =pregunto
  idea: tengo una idea, se me ocurre

  # Relations
  contrast: >
    sin embargo, en cambio, por otro lado, por otra parte, por el contrario, al contrario, mientras que,
    a diferencia de|del, no obstante, de lo contrario, ahora bien,
  but: pero, aunque, sino, aun así
  cause: >
    porque, por eso, por lo tanto, por tanto, así que, debido a|al, como resultado, por consiguiente, ya que, ^así,
    de modo que, puesto que
  example: por ejemplo, en particular, en concreto, concretamente, ^imagina, ^imagine, ^piensa en
  addition: además, asimismo, es más$, por si fuera poco
  alternative: o bien, ya sea, comparar, comparación, alternativa, dos opciones
  or: o, u, versus, vs, en vez|lugar de|del
  than: más|menos ... que, mejor|peor|mayor|menor que, comparado|comparada con
  former: por un lado, por una parte
  latter: ^por el otro$
  next: ^luego, ^después$, ^a continuación, y luego|después, por último
  aside: por cierto, a propósito$, dicho sea de paso
  summary: en resumen, en conclusión, en definitiva, en pocas palabras, resumiendo, finalmente
  sequence: paso a|por paso, uno a|por uno, una a|por una, =etapas, =fases, en orden, uno|una tras otro|otra

  # Counting
  first: ^=primero, en primer lugar, lo primero, =primera salida|calle|puerta
  second: ^=segundo$, en segundo lugar, =segunda salida|calle|puerta
  third: ^=tercero$, en tercer lugar, =tercera salida|calle|puerta
  one: =un|=una =solo|=sola, solo|sólo =uno|=una$, =un|=una único|única
  two: =dos, =ambos, =ambas, un par de, 2 cosas|opciones|pasos|maneras|formas|razones|ideas|tipos|consejos
  three: =tres, 3 cosas|opciones|pasos|maneras|formas|razones|ideas|tipos|consejos
  four: =cuatro, 4 cosas|opciones|pasos|maneras|formas|razones|ideas|tipos|consejos
  five: =cinco, 5 cosas|opciones|pasos|maneras|formas|razones|ideas|tipos|consejos

  # Qualities and things done
  excess: 
  roughly: aproximadamente, más o menos, alrededor|cerca de <number>|dos|tres|cuatro|cinco|diez|veinte|cien|mil
  tiny: diminuto, minúsculo, microscópico, pizca, chiquitito, chiquitín, pequeñito, ínfimo, migaja, miniatura
  good: excelente, =perfecto, fantástico, genial, estupendo, magnífico, muy bien$, =buen trabajo
  bad: pésimo
  important: >
    importante, esencial, fundamental, crucial, imprescindible, es clave, la clave es|está, ^=recuerda, ^=recuerde,
    asegúrate, asegúrese
  difficult: =complicado, =complicada, complejo
  easy: fácil, fácilmente, sencillo, pan comido
  money: =caro, =caros, en efectivo, =cuesta|=cuestan <number>|unos|más|menos, gastar, ahorrar
  writing: >
    anotar, por escrito, toma|tome nota, =escriba, =firme aquí|el|la, rellenar el|un|este formulario,
    =escribe el|la|tu|tus|un|una
  drinking: =bebe, =beba, sorbo, toma|tome|tomar agua, =beber agua|mucha|un|más
  calling: llámame, llámanos, llámenos, llámeme, llamar por teléfono, llamada telefónica
  balance: equilibrio, equilibrar, equilibrado, sopesar, balanza
  blocking: bloquear, barrera, obstáculo, obstruir

  # Place and people
  here: aquí, acá
  offering: >
    aquí tienes|tiene|tienen|está|están|va|van, te|le ofrezco|presento,
    =puedo ayudarte|ayudarle|enviarte|enviarle|ofrecerte|ofrecerle, te|le he enviado|reservado, avísame, avíseme
  there: por ahí$, ahí mismo, allí|allá mismo|enfrente, por allí|allá
  above: arriba, en lo alto, por encima de|del, en el cielo
  below: abajo, en el suelo, por debajo de|del
  behind: detrás de ti|usted|mí|nosotros|él|ella, a tus|sus|mis espaldas, a tu|su|mi espalda, esconder tras
  speaker: me llamo, mi nombre, ^personalmente, yo personalmente, en mi opinión, yo creo|pienso|diría, yo mismo|misma, por mi parte
  i: yo
  listener: tú|usted|ti mismo|misma, depende de ti|usted, y tú|usted$, tú decides|eliges
  you: tú, usted, ustedes, vosotros
  we: nosotros, nosotras
  everyone: todo el mundo, todos ustedes|vosotros|nosotros

  # Feeling
  joy: >
    feliz, =contento, =contenta, me =alegro|=alegra, =encantado, =encantada, qué gusto|alegría|bien, un placer,
    maravilloso, =buena|=buenas noticia|pregunta
  excitement: emocionante, qué ilusión|emoción, entusiasmado, apasionante
  liking: me =encanta|=encantan, =adoro
  hope: =espero|=esperamos|=esperemos que, con suerte
  sympathy: >
    mi|nuestro más sentido pésame, mis|nuestras condolencias, siento|lamento mucho, lo siento mucho|muchísimo,
    siento|lamento tu|su pérdida, te|le acompaño en el sentimiento
  sadness: >
    triste, lamentablemente, desafortunadamente, por desgracia, =malas|=mala noticia, me temo, qué pena|lástima,
    =lamentamos, =lamento
  surprise: guau, ^vaya$, sorprendente, asombroso, qué sorpresa
  anger: indignante, estoy furioso|enfadado|enojado
  worry: preocupante, estoy preocupado|preocupada
  disgust: asco, asqueroso, repugnante, puaj

  # Direction and path
  left: =izquierda, =izquierdo, babor
  right: >
    =derecha, estribor,
    lado|carril|brazo|pie|ojo|oído|hombro|margen|extremo|botón|clic|borde|panel|costado|ala|pulmón|superior|inferior =derecho
  up: >
    subir, subida, ascender, ascenso, ascendente, elevar, elevación, alzar, alza, levantar, trepar, izar, encaramar,
    repuntar, repunte, encarecer, aumentar, aumento, incrementar, incremento,
    hacia|para|cuesta|escaleras|río|calle arriba, se disparar, =dispararse, por las nubes,
    ponerse|ponte|póngase de pie, levante, =trepa, =repunta, =escala el|la|una|un, mejorar, despegue
  down: >
    bajar, bajada, descender, descenso, descendente, caer, caída, hundir, hundimiento, desplomar, desplome,
    derrumbar, sumergir, zambullir, aterrizar, agachar, arrodillar, naufragar, abaratar, disminuir, disminución,
    decaer, declive, en picado|picada, hacia|para|cuesta|escaleras|río|calle abajo, ^=baja,
    =baja el|la|los|las|por|hasta|un|una|de|del|al|a|mucho|rápido, se|y|que|luego|después =baja, derrumbe
  forward: avanzar, hacia|más adelante|delante, delante, enfrente, al|de frente, progresar
  back: >
    retroceder, retroceso, regresar, retornar, recular, atrás, hacia|marcha atrás, de vuelta|regreso, media vuelta,
    volver a casa, rebobinar, =volvió|=vuelve a las|los
  straight: >
    =recto, todo =recto|=derecho, seguir|continuar|ir|caminar =recto|=derecho, seguir|continuar todo =recto|=derecho,
    seguir|continuar de frente, línea =recta, derechito
  around: >
    alrededor, rodear, bordear, orbitar, órbita, circundar, rotonda, glorieta, vuelta al mundo, vuelta a la manzana,
    girar|=gira alrededor, dar vueltas alrededor
  through: >
    atravesar, perforar, penetrar, túnel,
    a través de|del ... puerta|ventana|bosque|túnel|pared|tubo|aire|agua|cuerpo|parque|cable|cristal|membrana
  across: >
    cruzar, al|del otro lado, de lado a lado, de un lado a|al otro, a la otra orilla, de punta a punta, transversal,
    paso de cebra|peatones
  over: >
    sobrevolar, pasar|saltar por encima, brincar, brinco, puente sobre, pasar sobre,
    saltar sobre|la|el ... valla|muro|río|arroyo|charco|cerca, =saltó
  under: >
    debajo, pasar por debajo, subterráneo, subsuelo,
    =bajo el|la|los|las|un|una ... mesa|cama|puente|árbol|superficie|piel|agua|tierra|asiento|nieve|mar|arco|suelo,
    =bajo tierra|cero
  come: >
    acercar, aproximar, =venid, =venga|=ven aquí|acá|conmigo, atraer, hacia mí|nosotros, ^=ven, venir hacia,
    llegar hasta aquí
  away: >
    alejar, huir, marcharse, se marchar, irse, ahuyentar, desechar, esfumar, desaparecer, desvanecer, arrojar,
    salir volando|corriendo, fugarse, repeler, echar a volar|correr, eliminar, =tira|=tire|tirar a la basura
  near: >
    =cerca, cerquita, cercano, cercanía, al lado, junto a|al, a dos|un|pocos paso, contiguo, a la vuelta de la esquina
  far: >
    lejos, lejano, lejanía, distante, a lo lejos, =alejado, =alejada, al final|fondo de la calle|avenida,
    al final|fondo del pasillo|camino
  zigzag: zigzag, zigzaguear, serpentear, serpenteante, sinuoso, tortuoso, oscilar, fluctuar, vaivén, balancear
  bounce: rebotar, rebote, saltito, dar saltos|botes|brincos|saltitos, saltarín, de piedra en piedra, de rama en rama
  spin: >
    rotar, =gira|=giran|=giraba|=girando$, giratorio, remolino, torbellino, enroscar, desenroscar, atornillar,
    peonza, tornado, girar la|el llave|rueda|manivela|tapa|botón|mando, =rueda por|cuesta, girar sobre|sin,
    dar =vueltas sobre|sin|y
  flow: fluir, ondular, oleaje, corriente de agua|aire, arroyo, riachuelo

  # Size
  big: >
    grande, grandote, enorme, gigante, gigantesco, inmenso, colosal, descomunal, monumental, vasto, voluminoso,
    titánico, imponente, =gran tamaño|cantidad|ciudad|edificio|árbol|salón|sala|montaña|roca, es|mucho =mayor que
  small: >
    pequeño, chiquito, =reducido, =reducida, compacto, cajita, casita, trocito, pedacito, gotita, granito, pueblito,
    pueblecito, animalito, pajarito, ratoncito, piedrecita, bolsita
  wide: ancho, amplio, espacioso, ensanchar, de par en par, panorámico, =ensancha
  narrow: estrecho, angosto, estrechar, estrechez, callejón, callejuela, rendija, desfiladero
  tall: alto, =alta, =altas, =elevado, =elevada, rascacielos
  low: >
    =bajos, =bajas, bajito, muy|más|tan|es|está|fuego|precio|nivel|techo|muro =bajo, muy|más|tan|es|está =baja,
    temperatura|presión|marea|tensión|batería =baja, a ras de|del
  long: largo, alargar, alargado, prolongar, interminable, kilométrico, mucho tiempo
  short: =corto, =cortos, cortito, cortísimo, muy|más|tan|es|distancia|ruta =corta, breve, brevemente, acortar, abreviar
  thick: grueso
  thin: delgado, =fino, =fina, =finos, =finas, finísimo, finito
  deep: profundo, profundidad, abismo, excavar, cavar, =excava, =cava

  # Shape
  round: redondo, círculo, esfera, esférico, bola, pelota, aro, ovalado, redondeado, forma circular
  flat: >
    =plana, =planas, es|terreno|muy|más|totalmente|techo|fondo =plano, llano, llanura, aplanar, alisar, allanar,
    nivelar, meseta, planicie, horizontal, estable, estabilizar
  square: cuadrado, rectángulo, rectangular
  sharp: puntiagudo, =picos, cúspide, pirámide, triángulo, triangular, cono
  curved: curva, curvo, curvar, curvatura, arco, arquear, bóveda, cúpula, arcoíris, convexo

  # Amount and growth
  many: >
    =muchos, =muchas, muchísimos, muchísimas, =mucha gente, montón, multitud, numeroso, abundante, abundancia,
    decenas, docenas, =cientos, centenares, =miles, millares, =millones, innumerable, incontable, infinidad,
    un sinfín, muchedumbre, enjambre, dos|tres|cuatro|cinco mil|millones, =varios, =varias, la mayoría,
    mucho dinero|agua|trabajo, mucha agua|energía, =demasiados, =demasiadas
  few: >
    =pocos, =pocas, =poca, poquito, poquísimo, unos|unas cuantos|cuantas, escaso, escasez, puñado, muy|tan =poco,
    =poco tiempo|dinero|espacio
  all: >
    =todos, =todas, =todo|=toda el|la, =todo$, entero, totalidad, por completo, completamente, totalmente, en total,
    por|en todas partes, por todos lados
  none: =nada, nadie, ninguno, ningún, ninguna, ni uno|una, ni rastro, sin, cero
  half: mitad, a medias, =medio kilo|litro|vaso|limón|camino, =media hora|taza|cebolla|cucharada, cincuenta por ciento
  more: >
    cada vez más, mucho|aún|todavía más, más de|que, el doble, el triple, duplicar, triplicar, sumar, adicional,
    acumular, más dinero|tiempo|agua|energía|espacio|gente
  less: >
    cada vez menos, mucho menos, =menos, reducir, reducción, restar, rebajar, recortar, descuento, descontar, mermar,
    =resta, =rebaja, =recorte, menos grande|alto|largo|ancho|profundo|rápido|lejos|grueso|lleno,
    =cuesta|=cuestan menos
  equal: >
    =igual que|de|a, =iguales, es|son|por =igual, idéntico, equivalente, equivaler, igualar, igualdad, similar,
    semejante, lo =mismo, el|la|los|las|del mismo, empate, empatar, =parecido, =parecida, =parecidos, =parecidas,
    se =parece|=parecen
  grow: crecer, crecimiento, creciente, agrandar, ampliar, ampliación, expandir, expansión, inflar, dilatar, =amplía
  shrink: encoger, achicar, menguar, comprimir, desinflar, empequeñecer, decrecer, se reducir
  spread: >
    extender, esparcir, dispersar, propagar, propagación, difundir, repartir, distribuir, desparramar, diseminar,
    espolvorear, untar, irradiar, ramificar

  # Speed and phase
  fast: >
    rápido, rápidamente, rapidez, veloz, velozmente, deprisa, acelerar, a toda velocidad|prisa, enseguida, apresurar,
    en un santiamén|instante, al instante, vertiginoso, galopar
  slow: lento, lentamente, lentitud, despacio, despacito, ralentizar, con calma, sin prisa, pausado
  sudden: de repente|pronto|golpe, repentinamente, súbitamente, estallar, estallido, explosión
  gradual: poco a poco, gradual, gradualmente, paulatino, paulatinamente, progresivo, progresivamente, con el tiempo
  start: empezar, comenzar, iniciar, comienzo, emprender, poner en marcha, al principio
  stop: >
    detener, =parar, =paró, pararse, se =para|=paran, frenar, cesar, interrumpir, pausar, suspender, cancelar,
    paralizar, cancela, =pausa, apagar
  continue: >
    continuar, proseguir, seguir adelante|así, sin parar|cesar, continuamente, constantemente, persistir,
    seguir avanzando|intentando|practicando|caminando|trabajando, mantener el ritmo
  repeat: >
    repetir, repetición, otra vez, de nuevo, una y otra vez, nuevamente, ciclo, cíclico, reiniciar, reintentar, bucle,
    cada día|semana|mes|año|noche, todos los días, a diario, volver a intentar|empezar|probar|hacer

  # Containment
  inside: >
    dentro, adentro, entrar, meter, insertar, en el interior, adentrar, encerrar, absorber, enchufar,
    añadir|agregar el|la|los|las|un|una, verter ... en
  outside: >
    afuera, hacia|por|ahí|allí =fuera, =fuera de|del, extraer, expulsar, al exterior,
    salir de|del|por|a|al ... casa|estación|edificio|calle|puerta|hotel|metro|agua|cueva|habitación|jardín,
    sacar|=saca ... del|de horno|caja|bolsa|agua|bolsillo|nevera
  open: abrir, destapar, entreabrir, desenvolver, desdoblar, descorchar
  close: cerrar, sellar, clausurar, =cerrada, =cerradas
  full: lleno, llenar, repleto, rebosar, rebosante, abarrotado, hasta el borde, atestado
  empty: vacío, vaciar, =hueca, =agotadas, deshabitado, desocupado

  # Joining, parting and force
  join: >
    unir, unión, juntar, =juntos, =juntas, junto con, conectar, reunir, combinar, fusionar, fusión, enlazar,
    vincular, acoplar, ensamblar, agrupar, emparejar, entrelazar, converger, chocar
  part: >
    separar, separación, por separado, dividir, desconectar, desenchufar, bifurcar, bifurcación, desmontar,
    distanciar, partir en|por, desmonte, partir el|la|los|las
  cut: >
    =corta|=corte|cortar ... en trozos|rodajas|dados|tiras|cubos|láminas|juliana,
    =corta|=corte|cortar el|la|los|las cebolla|verdura|pan|tomate|patata|carne|zanahoria, trocear
  mix: >
    mezclar, remover, revolver, batir, =bata los|las|el|la, incorporar el|la|los|las,
    =mezcla el|la|los|las|bien|todo, =bate los|las|el|la
  break: >
    rasgar, añicos, resquebrajar, despedazar, se =rompió, romper el|los|un|dos huevo, romper en pedazos|trozos|dos
  exchange: >
    intercambiar, intercambio, canjear, sustituir, reemplazar, a cambio, trueque, alternar, viceversa, turnarse,
    permutar
  give: >
    entregar, regalar, ofrecer, donar, obsequiar, otorgar, compartir, te|le =doy|=dio|=damos, enviar,
    =entrega el|la|tu|su|un|una, regala, prestar dinero
  take: agarrar, atrapar, sujetar, aferrar, arrebatar, empuñar
  push: empujar, propulsar
  press: pulsar, oprimir, presionar el|la|un|una ... botón|tecla
  pull: tirar|=tira de|del, jalar, remolcar

  # Time
  past: >
    ayer, anoche, anteayer, antaño, antiguamente, en el =pasado,
    semana|año|mes|verano|invierno|siglo|vez =pasado|=pasada, =hace mucho tiempo, érase|había una vez,
    en aquel entonces|tiempo, años|tiempo|siglos|días|meses atrás, =hace tiempo|años|siglos|meses|días|semanas,
    =hace mucho|poco$, =hace poco que, de niño|niña|joven$,
    =hace <number>|un|una|unos|unas|muchos|pocos|varios|dos|tres|cuatro|cinco|seis|diez|veinte|cien|mil año|mes|semana|día|siglo|rato|hora,
    =hace <number>|miles|millones|cientos|más de
  future: >
    mañana, pasado mañana, futuro, =pronto, más tarde, algún día, próximamente, próximo semana|año|mes|vez|días,
    semana|año|mes que viene, en adelante, a largo plazo, dentro de <number>|poco|unos|unas|dos|tres|cuatro|cinco|diez,
    dentro de un|una año|mes|semana|rato|hora
  now: ahora, ahora mismo, ahorita, hoy, actualmente, en este momento, de inmediato, inmediatamente, en la actualidad
  before: antes, previamente, anteriormente, de antemano, con antelación|anticipación, víspera
  after: después, luego, a continuación, posteriormente, al cabo de, al día siguiente, acto seguido

  # Degree
  very: >
    muy, tan, sumamente, extremadamente, increíblemente, realmente, enormemente, muchísimo, súper, tremendamente,
    =demasiado
  slightly: un =poco, ligeramente, levemente, apenas, un tanto, un pelín

  # These show nothing, and rule out the strokes of words near them.
  abstract: >
    idea, proyecto, reunión, cita, plazo, fecha, récord, regla, ley, hábito, promesa, silencio, corazón, mente,
    emoción, sentimiento, pensamiento, recuerdo, relación, carrera, empresa, economía, mercado, precio, coste, costo,
    tasa, gasto, impuesto, presupuesto, deuda, cuenta, pago, póliza, contrato, suscripción, datos, archivo,
    aplicación, mensaje, historia, pregunta, problema, tema, límite, equipo, conversación, frase, estilo,
    oportunidad
  small-measure: centímetro, cm, milímetro, mm, dedo
