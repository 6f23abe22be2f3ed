# Portuguese words, of Brazil and of Portugal, for the concepts of acts.yaml and concepts.yaml.
# docs/text.md describes the keys.
version: 1
language: pt

function_words: >
  o a os as um uma uns umas este esta estes estas isto esse essa esses essas isso aquele aquela aquilo cada
  eu tu você vocês ele ela nós eles elas me te se nos lhe lhes mim ti si algum alguma algo outro outra
  meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa nossos nossas dele dela
  que quem qual quais cujo cuja onde quando como
  sou és é somos são era eram foi foram ser sido será seria seja estou estás está estamos estão estava estar fica
  tenho tens tem temos têm tinha ter há havia posso podes pode podemos podem poderia deve vou vais vai vamos vão
  e ou nem mas porque embora pois enquanto então assim não já
  de em por para pra com sem sobre entre até desde ao aos à às do da dos das no na nas num numa pelo pela pelos pelas
  deste desta desse dessa disso neste nesta nesse nessa nisso muito tão mais também bem
joiners: e ou
articles: o a os as um uma uns umas
abbreviations: >
  sr. sra. srta. dr. dra. prof. profa. eng. av. pág. tel. aprox. ex. p. exmo. exma. ltda. lda. apto.
  jan. fev. abr. jun. jul. ago. nov.
murmurs: [mhm, sim, pois]
ordinals: [Primeiro, Segundo, Terceiro, Quarto, Quinto, Sexto, Sétimo, Oitavo, Nono, Décimo]
symbols: {".": ponto, "@": arroba, "-": hífen}

words:
  # Idioms, and forms that belong to another word too
  plain: >
    descer|subir a|o|esta|este|pela|pelo rua|avenida|corredor, tudo bem|bom|certo, acima|apesar de tudo,
    de todo modo|jeito, em todo caso, tudo o que, pelo|ao menos, a menos de, mais nada, em grande parte,
    rio|campo grande, países baixos, =ter|=teve|=recebeu|receber|dar =alta, dar =baixa, em voz alta,
    estados|reino|nações unidos|unido|unidas, metro|quilômetro|quilómetro quadrado, ao quadrado, raiz quadrada,
    número redondo|inteiro, partido|governo|político de =direita|=esquerda, extrema =direita|=esquerda,
    subir o|um|seu arquivo|ficheiro|documento, cair bem|mal, cair na|no conta|prova|sono|real,
    cair num|numa|em|no|na golpe|segunda|sábado|domingo|feriado, sair bem|mal|caro|barato,
    entrar em contato|contacto|vigor|pânico|detalhe, abrir mão, abrir uma|um|a conta|chamado|reclamação|processo,
    fechar negócio|contrato, pular|saltar o|a|uma|esta|essa refeição|etapa|dose|passo|refeições, ou não$, pois não,
    quebrar o galho, dentro do prazo|possível|normal, =fora isso, por hoje, até agora, tem|tinha|ter =passado,
    dois|três|quatro|cinco|2|3|4|5 de janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro,
    =às duas|três|quatro|cinco, duas|três|quatro|cinco da manhã|tarde|noite, e meia, por meio, obrigado|obrigada a,
    quarto|sala|portão|plataforma|linha|número|piso|página|capítulo|dia|mesa dois|três|quatro|cinco|<number>, =parte,
    =partes, =partida, =partido, =parada, =paradas, =para, =entre, =entrada, =entradas, =cortes, =saias, =sumo,
    =soma, =largo de|do|da, =plano, =planos, =oferta, =doe, =junta, =troco, =una, =quebra-cabeça, =cerca, =rodada,
    =roda, uma|a|de =saia, =some, =pousada, =comprimido, =comprimidos, =pousadas, =pegada, =pegadas, =avançado,
    =avançada, =trago, =salto alto, menor|maior de idade, bom|boa|lindo|linda|legal|os|as =demais, vamos lá, ^não é$,
    ^não é mesmo|verdade$, horário|hora de =pico, respiração profunda, seguro|apólice|garantia|plano cobrir,
    cobrir os|as|o custo|despesa|gasto|tratamento, =fora de serviço|perigo|questão, =fora do ar|prazo,
    sob o|a comando|nome|controle|controlo|direção|supervisão, contrair uma|a|o doença|dívida|empréstimo|vírus,
    atravessar um|uma momento|período|fase|crise, =cuidado pessoal, de vez em quando, ainda bem, a|na mesma$,
    que nem, =pouco profundo|importante|provável|elevado|espaçoso|denso|estável|fácil, não hesite|hesites,
    não tem erro, o quanto antes, não deixe de,
    =grande dor|prazer|honra|amigo|amiga|perda|ajuda|desilusão|amor|carinho|abraço|pesar|artista,
    pegar o|um|uma ônibus|metrô|trem|táxi|gripe|resfriado,
    apanhar o|um|uma comboio|autocarro|metro|táxi|gripe|constipação, dois|três terços|quartos,
    alta qualidade|temporada|velocidade, baixa temporada, descer na|no ... estação|ponto|parada|paragem,
    descer do ônibus|trem|metrô|carro|autocarro|comboio, subir no ônibus|trem|carro, sono profundo, bola de neve,
    grande dia|importância|alegria, ao longo, nada mal, nada menos, em menos de, cair a ficha, mais adiante$,
    sem mais, perto de <number>, levantar o ânimo|astral, tem|terá|ter|teve|vai|recebe|dar|receberá =alta,
    pernas pro ar, de cima a baixo, por alto, cair fora|nessa|duro, dar para trás, abrir o jogo|olho,
    fechar os olhos para, levantar a voz|suspeitas, baixar a guarda, pisar na bola, bola pra frente, show de bola,
    dar bola, puxar conversa|assunto|saco, empurrar com a barriga, a longo$, estar por dentro|fora

  # Social acts
  greeting: olá, oi, =bom =dia, =boa =tarde, saudações, alô
  farewell: >
    adeus, tchau, até logo|breve|amanhã|já, até mais$, até a|à próxima, =boa viagem, cuide-se, tenha um =bom|ótimo dia
  welcome: bem-vind*, seja|sejam bem-vind*, boas-vindas, de nada$
  thanks: >
    =obrigado, =obrigada, muito =obrigado|=obrigada, =obrigado|=obrigada a você|si|ti|todos, =agradeço, =agradecemos,
    ^=valeu$
  cause-not-thanks: graças a|ao|à|aos|às
  apology: >
    =desculpe, ^=desculpa, me =desculpa, desculpe-me, peço|pedimos desculpa, =perdão, perdoe-me, erro meu, me enganei,
    enganei-me, =lamento|=lamentamos o|pelo transtorno|incómodo|atraso,
    =sinto|=lamento|=lamentamos muito pelo|pela|o|a transtorno|atraso|demora|confusão|erro
  congratulation: parabéns, felicitações, mandou bem, feliz aniversário
  wish: =boa sorte, dedos cruzados, estou torcendo, muito sucesso
  reassurance: >
    não se|te preocupe|preocupes|preocupem, sem problema, não tem|há problema, não faz mal, ^=calma$,
    fique|fica tranquilo|tranquila|descansado|descansada
  request: por favor|gentileza, se faz favor
  warning: >
    ^=cuidado, tome|tenha|tem|muito|com =cuidado, ^atenção, perigo, perigoso, cautela, advertência, tóxico, venenoso,
    mortal, risco de, arriscado
  advice: >
    =recomendo, =recomendamos, =sugiro, =aconselho, =proponho, =convém, que tal, por que não, minha dica|sugestão,
    ^=tente, ^=experimente, o ideal é, é melhor
  promise: =prometo, =prometemos, =garanto
  waiting: =espere$, =espera$, =aguarde, um momento|instante|minutinho$, só um momento|instante|minuto|segundo, peraí
  halting: =pare, =para, =chega, =basta, =alto

  # Yes and no
  agreement: >
    sim, =claro, claro que sim, com certeza, =certo, =exato, exatamente, isso mesmo, =correto, =concordo, de acordo,
    =combinado, tem|tens razão, está bem, pois é, =entendi
  refusal: não, claro que não, de jeito|modo nenhum|algum, de forma|maneira alguma|nenhuma, nem pensar
  negation: >
    não, nunca, jamais, nem, tampouco, impossível, proibido, =negado, =negada, =recusado, =recusada,
    de jeito|modo nenhum|algum, em hipótese alguma
  condition: >
    ^se, ^=caso, a menos que, a não ser que, em caso de, quem dera, =queria muito, mas|mesmo se, e se você|eu|tu|não
  not-only: não só|apenas|somente
  avoiding: evitar, =pare|=deixe|=parar|=deixar de, =esqueça, livre-se, descartar, suspenda

  # Certainty
  doubt: >
    talvez, possivelmente, pode ser que, se calhar, não tenho certeza, não tenho a certeza, =depende, =suponho, =duvido,
    incerto
  ignorance: não =sei, sei lá, não faço|tenho ideia, quem|ninguém sabe, não se sabe, não =sabemos, =desconheço
  likelihood: provavelmente, provável
  certainty: com certeza, sem dúvida, certamente, definitivamente, tenho certeza, tenho a certeza, de certeza
  obviousness: obviamente, evidentemente, claramente, é claro|óbvio
  thinking: deixe-me|deixa-me pensar|ver, deixa eu pensar|ver, ^vejamos$, hum, hmm, me =pergunto
  idea: tenho|tive uma ideia

  # Relations
  contrast: >
    no entanto, porém, contudo, todavia, por outro lado, pelo|ao contrário, em vez disso, ao invés,
    enquanto que, ao passo que, em contrapartida|compensação, caso contrário, ^já o|a|os|as, diferentemente
  but: mas, ^embora, apesar de|do|da|disso, mesmo|ainda assim
  cause: porque, por isso, portanto, por causa, devido a|ao|à, como resultado, consequentemente, já que, ^então, ^pois
  example: por exemplo, em particular, especificamente, nomeadamente, ^imagine, ^imagina, ^pense em|no|na
  addition: além disso, ademais, além do mais, ainda por cima
  alternative: ou então, comparar, comparação, alternativa, duas opções
  or: ou, versus, vs, em vez de|do|da
  than: do que, comparado|comparada com|a|ao|à
  former: por um lado
  latter: ^por outro$
  next: ^depois$, em seguida, e depois, por fim|último
  aside: aliás, a propósito$, por falar nisso, já agora
  summary: em resumo|suma|conclusão, resumindo, em poucas palavras, finalmente, no fim das contas
  sequence: passo a passo, um a|por um, uma a|por uma, um|uma de cada vez, =etapas, =fases, um|uma após o|a outro|outra

  # Counting
  first: ^=primeiro, em primeiro lugar, primeiramente, antes de tudo, antes de mais nada, =primeira saída|rua|porta
  second: ^=segundo$, em segundo lugar, =segunda saída|rua|porta
  third: ^=terceiro$, em terceiro lugar, =terceira saída|rua|porta
  one: =um|=uma só, só|apenas =um|=uma$, =um|=uma único|única
  two: =dois, =duas, =ambos, =ambas, um par de, 2 coisas|opções|passos|maneiras|formas|motivos|ideias|tipos|dicas
  three: =três, 3 coisas|opções|passos|maneiras|formas|motivos|ideias|tipos|dicas
  four: =quatro, 4 coisas|opções|passos|maneiras|formas|motivos|ideias|tipos|dicas
  five: =cinco, 5 coisas|opções|passos|maneiras|formas|motivos|ideias|tipos|dicas

  # Qualities and things done
  excess: 
  roughly: aproximadamente, mais ou menos, cerca de, por volta de|das|dos, em torno de <number>|dez|vinte|cem|mil
  tiny: minúsculo, microscópico, pequenino, pequenininho, pitada, ínfimo, migalha, miniatura, grãozinho, pontinho
  good: ótimo, óptimo, excelente, =perfeito, fantástico, magnífico, muito bem$, =bom trabalho
  bad: péssimo
  important: importante, essencial, fundamental, crucial, indispensável, imprescindível, lembre-se, certifique-se
  difficult: =complicado, =complicada, complexo
  easy: fácil, facilmente, simples
  money: =caro, =caros, grana, custar, gastar, economizar, poupar
  writing: anotar, por escrito, tome|tomar nota, preencher o|um|este formulário, =assine aqui, =escreva
  drinking: =beba, =bebe, gole, tome|tomar água, =beber água|muita|bastante|um|mais
  calling: telefonar, telefonema, ligue|ligar para, ligue-nos, me =liga|=ligue
  balance: equilíbrio, equilibrar, equilibrado, ponderar
  blocking: bloquear, bloqueio, barreira, obstáculo, obstruir

  # Place and people
  here: aqui, cá
  offering: >
    aqui está|estão|tem|tens|vai|vão, eis, =apresento, =posso ajudar|enviar|oferecer, já enviei|pedi|reservei,
    me avise|avisa
  there: acolá, logo|bem ali, por ali
  above: acima, lá em cima, no alto, no céu
  below: abaixo, lá embaixo, lá em baixo, no chão
  behind: atrás|detrás de você|si|ti|mim|nós|dele|dela, lá atrás, nas|às suas|tuas|minhas costas
  speaker: meu nome, me chamo, chamo-me, ^pessoalmente, eu pessoalmente, na minha opinião, eu acho|penso|diria, eu mesmo|mesma
  i: eu
  listener: você|tu|si mesmo|mesma, depende de você|ti|si, e você|tu$, você decide|escolhe
  you: você, vocês, tu
  we: nós
  everyone: todo mundo, toda a gente, todos vocês|nós

  # Feeling
  joy: feliz, contente, que bom|alegria|maravilha, um|com prazer, maravilhoso, boa|boas|ótima|ótimas notícia|pergunta
  excitement: emocionante, empolgante, =empolgado, =empolgada, =entusiasmado, =entusiasmada, mal posso esperar
  liking: =adoro, =adorei, eu =amo
  hope: =espero|=esperamos que, tomara, oxalá
  sympathy: =sinto|=lamento|=sentimos|=lamentamos muito|imenso, meus|nossos sentimentos, pêsames, condolências
  sadness: >
    triste, infelizmente, lamentavelmente, =má|=más notícia, notícia ruim, =receio que, que|uma pena, =lamento,
    =lamentamos
  surprise: uau, ^=nossa$, surpreendente, inacreditável, que surpresa
  anger: revoltante, estou furioso|zangado|zangada
  worry: preocupante, estou preocupado|preocupada
  disgust: nojo, nojento, repugnante, eca

  # Direction and path
  left: =esquerda, =esquerdo, bombordo
  right: >
    =direita, estibordo, lado|braço|pé|olho|ouvido|ombro|canto|botão|joelho|painel|pulmão|superior|inferior =direito
  up: >
    subir, subida, ascender, ascensão, ascendente, elevar, elevação, erguer, levantar, decolar, içar, encarecer,
    aumentar, aumento, em =alta, para|pra cima, ladeira|rio|escada|morro|rua acima, =disparou, =dispararam,
    =disparada, ficar de|em pé, levante, melhorar, =sobe
  down: >
    descer, descida, cair, queda, abaixar, afundar, despencar, desabar, desmoronar, mergulhar, submergir, aterrissar,
    aterrar, agachar, ajoelhar, naufragar, baratear, diminuir, diminuição, declínio, em =baixa, para|pra =baixo,
    ladeira|rio|escada|morro|rua abaixo, =baixou|=baixaram|=baixando|=baixar$,
    preço|juros|febre|pressão|temperatura|nível|água =baixou|=baixaram,
    baixar|=baixa o|a|os volume|fogo|lume|preço|febre|pressão|braço|cabeça|temperatura
  forward: avançar, adiante, para|pra|à|na frente, para a frente, em frente a|ao|à|de|do|da, progredir
  back: >
    recuar, recuo, retroceder, regressar, para|pra trás, de volta, marcha à ré, marcha-atrás, meia-volta,
    voltar atrás, voltar para casa, rebobinar
  straight: >
    =reto, =recto, seguir|continuar|ir|andar|sempre em frente, seguir|continuar|ir sempre em frente, sempre a direito,
    linha =reta|=recta, seguir|continuar|ir =direto|=reto
  around: >
    ao|em redor, em|à volta, rodear, contornar, cercar, circundar, orbitar, órbita, rotatória, rotunda,
    volta ao mundo, girar em|ao torno|redor|volta
  through: >
    perfurar, penetrar, trespassar, túnel, por entre,
    através de|do|da|dos|das ... porta|janela|floresta|túnel|parede|tubo|ar|água|corpo|parque|fio|vidro|membrana
  across: >
    atravessar, cruzar, travessia, do|ao outro lado, para o outro lado, de um lado para|ao|a, de ponta a ponta,
    outra margem, transversal, faixa de pedestres
  over: sobrevoar, por cima, transpor, galgar, pular|saltar sobre|a|o ... cerca|muro|rio|riacho|poça, =pulou, =saltou
  under: >
    debaixo, embaixo, em baixo, por baixo, subterrâneo, subsolo,
    sob o|a|os|as|um|uma ... mesa|cama|ponte|árvore|superfície|pele|água|terra|assento|neve|mar
  come: aproximar, =venha, =venham, =vem cá|aqui|comigo, atrair, chegar mais perto
  away: >
    afastar, fugir, ir|mandar|levar embora, ir-se embora, foi-se embora, jogar|deitar =fora, afugentar, sumir,
    desaparecer, arremessar, sair voando|correndo, repelir, eliminar, remover,
    lançar a|o|uma|um bola|pedra|rede|flecha
  near: >
    perto, pertinho, =próximo|=próxima a|ao|à|de|do|da, proximidade, ao lado, junto a|ao|à, a poucos|dois passos,
    ao pé de|do|da
  far: >
    longe, longínquo, distante, ao longe, =afastado, =afastada, no fim|final|fundo da rua|avenida|estrada,
    no fim|final|fundo do corredor|caminho
  zigzag: ziguezague, zigue-zague, ziguezaguear, serpentear, sinuoso, tortuoso, oscilar, vaivém, balançar
  bounce: quicar, ricochetear, saltitar, saltinho, aos pulos|saltos, pular|saltar de pedra|galho
  spin: >
    giratório, rodopiar, redemoinho, remoinho, turbilhão, enroscar, rosquear, desenroscar, parafusar, pião, girar$,
    girar o|a|em|sobre|rápido|sem|no|devagar, rodar sobre|em, =rode o|a botão|chave|manípulo
  flow: fluir, escoar, ondular, jorrar, correnteza, desaguar, riacho, córrego

  # Size
  big: >
    grande, grandão, enorme, gigante, gigantesco, imenso, colossal, descomunal, monumental, vasto, volumoso,
    imponente, grandioso, casarão, é|muito|bem|fica|são =maior|=maiores, =maior|=maiores que|do
  small: >
    pequeno, =menor, =menores, =reduzido, =reduzida, compacto, caixinha, casinha, pedacinho, gotinha, cidadezinha,
    bichinho, passarinho, ratinho, pedrinha, saquinho, sementinha
  wide: largo, larguíssimo, amplo, espaçoso, alargar, escancarar, panorâmico
  narrow: estreito, estreitar, beco, viela, ruela, fresta, desfiladeiro, afunilar
  tall: alto, =alta, =altas, =elevado, =elevada, arranha-céu, arranha-céus
  low: =baixo, =baixa, =baixos, =baixas, baixinho, baixíssimo, rasteiro, raso, rente
  long: longo, comprido, prolongar, interminável, muito tempo
  short: =curto, =curta, =curtos, =curtas, curtinho, curtíssimo, encurtar, abreviar, =breve$, um|uma =breve
  thick: grosso
  thin: fino, fininho, finíssimo, delgado
  deep: profundo, profundidade, profundeza, abismo, poço|buraco|rio|lago|mar|água|piscina ... =fundo|=funda, cavar, escavar

  # Shape
  round: redondo, círculo, esfera, esférico, bola, globo, argola, oval, arredondado, forma|formato circular
  flat: >
    =plana, =planas, é|terreno|muito|mais|bem|totalmente =plano, planície, planalto, achatar, achatado, alisar,
    aplainar, nivelar, horizontal, estável, estabilizar
  square: quadrado, retângulo, rectângulo, retangular, cubo
  sharp: pontudo, pontiagudo, bicudo, =picos, pirâmide, triângulo, triangular, cone
  curved: curva, curvo, curvar, curvatura, arco, arquear, abóbada, cúpula, arco-íris, convexo, encurvar

  # Amount and growth
  many: >
    =muitos, =muitas, =muita gente, =vários, =várias, um monte de, montão, multidão, numeroso, abundante, abundância,
    =dezenas, =dúzias, =centenas, =milhares, =milhões, =bilhões, inúmero, =inúmeros, =inúmeras, incontável, infinidade,
    enxame, dois|duas|três|quatro|cinco mil|milhões, a maior parte, a maioria, muita água|energia,
    muito dinheiro|trabalho
  few: >
    =poucos, =poucas, =pouca, pouquinho, pouquíssimo, bocadinho, escasso, escassez, punhado, muito|tão|bem =pouco,
    =pouco tempo|dinheiro|espaço
  all: >
    =todos, =todas, =todo|=toda o|a, =tudo, inteiro, totalidade, por completo, completamente, totalmente, no total,
    por|em toda parte, por|em todo lado|lugar
  none: =nada, ninguém, nenhum, nenhuma, sem, zero
  half: metade, ao meio, =meio quilo|litro|copo|limão|caminho, =meia hora|xícara|chávena|cebola|colher
  more: >
    cada vez mais, muito|ainda|bem mais, mais de|que, mais do que, a mais$, o dobro, o triplo, duplicar, triplicar,
    somar, adicional, acumular, mais dinheiro|tempo|água|energia|espaço|gente
  less: >
    cada vez menos, muito|bem menos, =menos, reduzir, redução, subtrair, desconto, descontar, tirar o excesso,
    menos alto|longo|largo|profundo|rápido|longe|grosso|cheio, =custa|=custam menos
  equal: >
    igual, idêntico, equivalente, equivaler, igualar, igualdade, semelhante, =parecido, =parecida, =parecidos, similar,
    o|a|os|as|do|da|no|na|ao mesmo, empate, empatar
  grow: crescer, crescimento, crescente, ampliar, ampliação, expandir, expansão, inflar, insuflar, dilatar
  shrink: encolher, minguar, comprimir, desinchar, decrescer, compactar
  spread: >
    espalhar, estender, dispersar, propagar, propagação, difundir, distribuir, disseminar, alastrar, esparramar,
    polvilhar, salpicar, irradiar, repartir, ramificar

  # Speed and phase
  fast: >
    rápido, rapidinho, rapidamente, rapidez, veloz, depressa, acelerar, apressar, às pressas, a toda velocidade,
    num instante|piscar, em alta velocidade, correr para|pela|pelo|até|muito, galopar
  slow: lento, lentamente, lentidão, devagar, devagarinho, desacelerar, abrandar, com calma, sem pressa, vagaroso
  sudden: de repente|súbito, repentinamente, subitamente, do nada, explodir, explosão
  gradual: >
    aos poucos|pouquinhos, pouco a pouco, gradual, gradualmente, gradativamente, progressivo, progressivamente,
    com o tempo
  start: começar, iniciar, dar início, dar a partida, no começo|início, dar o primeiro passo
  stop: >
    =parar, =pare, =parou, =param, =pararam, =parem, deter, frear, cessar, interromper, pausar, suspender, cancelar,
    paralisar, encerrar, =pausa, desligar
  continue: continuar, prosseguir, sem parar, continuamente, constantemente, persistir
  repeat: >
    repetir, repetição, de novo, outra vez, mais uma vez, novamente, várias vezes, ciclo, cíclico, reiniciar, recomeçar,
    refazer, todo dia|mês|ano, todos os dias|meses|anos, diariamente

  # Containment
  inside: >
    dentro, adentro, entrar, enfiar, meter, no interior de|do|da, adentrar, absorver,
    acrescentar|adicionar o|a|os|as|um|uma, despejar ... na|no|em
  outside: >
    lá|para|pra|por|de =fora, =fora de|do|da, extrair, expulsar, expelir, no exterior de|do|da,
    sair de|do|da|pela|pelo ... casa|estação|prédio|porta|hotel|metrô|água|caverna|quarto,
    retirar ... do|da forno|caixa|saco|água|bolso|geladeira
  open: abrir, reabrir, destampar, destapar, entreabrir, desembrulhar, desdobrar, aberto
  close: fechar, trancar, lacrar, =tranca
  full: cheio, encher, repleto, lotado, lotar, abarrotado, até a borda
  empty: vazio, esvaziar, oco, =esgotado, =esgotados, desabitado, desocupado

  # Joining, parting and force
  join: >
    unir, união, juntar, =juntos, =juntas, junto com, conectar, reunir, fundir, fusão, vincular, acoplar, encaixar,
    agrupar, emparelhar, entrelaçar, convergir, colidir, interligar, =une, =unem, encaixe
  part: >
    separar, separação, separadamente, dividir, desconectar, desprender, desencaixar, bifurcar, bifurcação,
    desmontar, distanciar, partir em|ao, desmonte
  cut: >
    =corte|cortar ... em pedaços|fatias|cubos|tiras|rodelas,
    =corte|cortar o|a|os|as cebola|legume|pão|tomate|batata|carne|cenoura, fatiar
  mix: misturar, =mexa, =mexendo, mexer bem, incorporar o|a|os|as
  break: >
    despedaçar, estilhaçar, rasgar, arrebentar, partiu-se, se partir, se =quebrou, =quebrou,
    quebrar o|os|um|dois ovo, quebrar em|ao pedaços|dois|meio
  exchange: trocar, troca, substituir, intercâmbio, permutar, alternar, vice-versa, revezar, inverter
  give: entregar, presentear, oferecer, =doar, =doou, compartilhar, partilhar, emprestar, te|lhe =dou|=deu, enviar
  take: agarrar, segurar, empunhar, segure, =segura o|a|minha
  push: empurrar
  press: premir, =prima o|a|no, pressionar|apertar o|a|um|uma ... botão|tecla
  pull: puxar, rebocar

  # Time
  past: >
    ontem, anteontem, antigamente, outrora, no =passado, semana|ano|mês|verão|inverno|século =passado|=passada,
    era uma vez, =há muito tempo, =há muitos|alguns anos|séculos|dias|meses,
    =há <number>|um|uma|dois|duas|três|quatro|cinco|dez|cem|mil ano|mês|semana|dia|século, naquela época, naquele tempo,
    anos|tempo|séculos|dias|meses|semanas atrás, =há anos|séculos|meses|dias|semanas|tempos, =há muito|pouco$,
    =há pouco tempo, =há milhares|milhões|centenas de anos, =faz muito tempo, quando criança
  future: >
    amanhã, depois de amanhã, futuro, futuramente, em breve, mais tarde, algum dia, próximo semana|ano|mês|vez|dias,
    semana|ano|mês que vem, daqui a|em|para, a|no longo prazo,
    dentro de <number>|pouco|poucos|alguns|dois|duas|três|cinco|dez
  now: agora, agora mesmo, hoje, atualmente, actualmente, neste|no momento, de imediato, imediatamente
  before: antes, previamente, anteriormente, de antemão, com antecedência, véspera
  after: depois, após, a seguir, logo depois|após, posteriormente, no dia seguinte

  # Degree
  very: =muito, tão, =bem, extremamente, incrivelmente, realmente, bastante, super, muitíssimo, =demasiado
  slightly: um =pouco, ligeiramente, levemente, um bocado, um tanto

  # These show nothing, and rule out the strokes of words near them.
  abstract: >
    ideia, projeto, reunião, consulta, prazo, data, recorde, regra, lei, hábito, promessa, silêncio, coração, mente,
    emoção, sentimento, pensamento, lembrança, relação, carreira, empresa, economia, mercado, preço, custo, taxa,
    gasto, imposto, orçamento, dívida, fatura, conta, pagamento, contrato, assinatura, dados, arquivo, aplicativo,
    mensagem, história, pergunta, problema, assunto, limite, equipe, conversa, frase, estilo, oportunidade
  small-measure: centímetro, cm, milímetro, mm, dedo
