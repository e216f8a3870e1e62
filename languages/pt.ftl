### Portuguese, machine-made. en.ftl is the original.

# Its code picks the rules for plurals.
language = pt

## Lists

list = {", "}
    .last = {" e "}
list-or = {", "}
    .last = {" ou "}

## Houses. `.in` joins "em" to the article.

box = { $number-count ->
        [one] o bloco
       *[other] os blocos
    } { $number }
    .in = { $number-count ->
            [one] no bloco
           *[other] nos blocos
        } { $number }
row = { $number-count ->
        [one] a linha
       *[other] as linhas
    } { $number }
    .in = { $number-count ->
            [one] na linha
           *[other] nas linhas
        } { $number }
column = { $number-count ->
        [one] a coluna
       *[other] as colunas
    } { $number }
    .in = { $number-count ->
            [one] na coluna
           *[other] nas colunas
        } { $number }
region = { $number-count ->
        [one] a região
       *[other] as regiões
    } { $number }
    .in = { $number-count ->
            [one] na região
           *[other] nas regiões
        } { $number }
diagonal = { $number-count ->
        [one] a diagonal
       *[other] as diagonais
    } { $number }
    .in = { $number-count ->
            [one] na diagonal
           *[other] nas diagonais
        } { $number }
window = { $number-count ->
        [one] o quadrado
       *[other] os quadrados
    } { $number }
    .in = { $number-count ->
            [one] no quadrado
           *[other] nos quadrados
        } { $number }

of-top-left = da grade superior esquerda
of-top-right = da grade superior direita
of-middle = da grade central
of-bottom-left = da grade inferior esquerda
of-bottom-right = da grade inferior direita

## A step, and its nudge

step = { $reason }, logo { $effect-semicolons }.{ $notes-joined }
step-title = Passo { $number }, { $technique } ({ $rating })
    .picture = Passo { $number }: { $technique } ({ $rating })
is = { $cell } é { $digit }
is-not = { $cell } não é { $digit }
cannot-be = { $cells } não { $cells-count ->
        [one] pode
       *[other] podem
    } ser { $digits-or }
digit-in-cell = o { $digit } em { $cell }
one-of = Portanto, uma das casas { $cells } é { $digit }, e uma casa que veja { $cells-count ->
        [2] ambas
       *[other] todas elas
    } não é
nudge-in = Procure { $houses-in } { $technique-sought }.
nudge-from = Comece { $house-in } e procure { $technique-sought }.
nudge-on-digit = Siga o { $digit }, começando { $house-in }, e procure { $technique-sought }.
nudge-at = Observe { $constraint } { $house-in } e procure { $technique-sought }.

## Singles, locked candidates and subsets

full-house = { $house-In } só falta o { $digit }
hidden-single-in-box = { $house-In }, o { $digit } só cabe em uma casa{ $blockers-count ->
        [0] {""}
       *[other] {" "}(veja o { $digit } em { $blockers })
    }
hidden-single-in-line = { $house-In }, o { $digit } só cabe em uma casa{ $blockers-count ->
        [0] {""}
       *[other] {" "}(veja o { $digit } em { $blockers })
    }
naked-single = Em { $cell } só resta um candidato
trial = Nenhuma técnica chega a um número dentro do limite de trabalho. { $cell } é { $digits-or }, e ao testar cada um até o fim, só um leva a uma solução
locked = { $house-In }, o { $digit } só cabe em { $cells }, que ficam { $target-in }
direct-locked = { $pattern }. Excluído das outras casas { $target-in }, resta-lhe um só lugar { $house-in }
common-peer = { $house-In }, o { $digit } só cabe em { $cells }. { $ending }
naked-subset = { $house-In }, { $cells } têm de repartir { $digits } entre si
hidden-subset = { $house-In }, os números { $digits } só cabem em { $cells }
direct-hidden-subset = { $pattern }. Isso deixa um só lugar para o { $digit }

## Fish, wings and colours

fish = { $bases-In }, o { $digit } só cabe { $covers-in }, e ali fica esgotado
finned-fish = { $bases-In }, o { $digit } só cabe { $covers-in }, exceto { $fins-count ->
        [one] pela barbatana { $fins }. Ou a barbatana é { $digit }, ou o número fica esgotado { $covers-in }. Nos dois casos, qualquer outra casa dali que veja a barbatana
       *[other] pelas barbatanas { $fins }. Ou uma barbatana é { $digit }, ou o número fica esgotado { $covers-in }. Nos dois casos, qualquer outra casa dali que veja todas as barbatanas
    } não é { $digit }
turbot = O { $digit } só tem dois lugares { $first-in } e dois { $second-in }. Desses, { $feet } ficam ambos { $joint-in } e não podem ser { $digit } ao mesmo tempo. { $ending }
empty-rectangle = { $block-In }, o { $digit } só cabe na cruz que formam { $line } e { $cross }. Se ali ele estiver { $line-in }, { $near } não é { $digit }, e { $far } é (o último lugar { $link-in }). { $ending }
wing = O pivô { $pivot } é { $digits-or }. { $first }. { $second }. { $ending }
pincer = Se for { $others }, então { $cell } é { $digit }
w-wing = { $cells } são, cada uma, { $digits-or }. { $house-In }, o { $digit } só cabe em { $places }, e cada uma das duas casas vê um desses lugares. Se ambas fossem { $digit }, ele ficaria sem lugar. { $ending }
remote-pair = Ao longo de uma cadeia de casas que são { $digits-or }, os dois números se alternam. Portanto, { $one } têm o mesmo número, e { $other } o outro. Uma casa que vê uma de cada tipo não é nenhum dos dois
colouring = Onde uma unidade só tem dois lugares para o { $digit }, dê-lhes cores opostas. Assim, { $one } ficam com uma cor, e { $other } com a outra. Uma cor é { $digit } em todas as suas casas, e a outra em nenhuma. { $ending }
colour-trap = Seja qual for a cor verdadeira, uma casa que vê ambas não é { $digit }
colour-clash = Mas { $cells } veem-se uma à outra, de modo que a sua cor é a falsa

## Arguments from uniqueness

unique-loop = Se { $cells } só tivessem { $digits }, esses poderiam ser trocados e dar uma segunda solução. Para evitar isso, { $roof-or } tem de ser { $extras-or }
bug = Sem { $surplus }, cada casa teria dois candidatos e cada número dois lugares por unidade, o que nunca dá uma solução única. { $surplus-count ->
        [one] Esse candidato
       *[other] Um desses candidatos
    } tem de ser verdadeiro
escape-conjugate = { $pattern }. A outra casa tem de ser { $digit }, que não tem outro lugar { $house-in }
escape-naked-subset = { $pattern }. Junto com { $cells }, essa casa esgota { $digits } { $house-in }
escape-hidden-subset = { $pattern }. { $house-In }, só restam a outra casa e { $cells } para os números { $digits }
linked-rectangle = Se { $cells } só tivessem { $digits }, esses poderiam ser trocados e dar uma segunda solução. { $first-In } e { $second-in }, o { $digit } só cabe nesses cantos. { $ending }
hidden-rectangle = Se { $opposite } fosse { $other }, os cantos vizinhos seriam { $digit } e { $first } seria { $other }, que é justamente esse padrão
rectangle-x-wing = Se { $roof-or } fosse { $digit }, ambas seriam, e { $floor } seriam { $other }, que é justamente esse padrão

## Sets of cells

aligned-case = Se { $assumption }, não há como preencher { $cells } ({ $failures-semicolons })
aligned-starves = com { $digits } não sobraria nada para { $cell }
aligned-repeats = com { $digits } um número se repetiria
sue-de-coq = Onde { $block } cruza { $line }, em { $cells } só cabem { $digits }. { $block-In }, { $block_wing }. { $line-In }, { $line_wing }. Juntas, essas casas não têm número de sobra: esgotam { $block_digits } { $block-in } e { $line_digits } { $line-in }
sue-de-coq-wing = em { $cells } só cabem { $digits }
als = Cada um destes conjuntos fica em uma unidade e terá todos os seus números menos um: { $sets-semicolons }. { $argument }
als-set = o { $name } é { $cells } (com { $digits })
als-xz = Não podem ter ambos o { $x }, pois todos os seus lugares para ele se veem. { $ending }
als-xz-double = Não podem ter ambos { $x-or }, pois todos os seus lugares para cada um se veem. Portanto, cada conjunto tem um dos dois e todos os seus outros números. Uma casa que vê todos os lugares que restam a um número nos conjuntos não pode tê-lo
als-xy-wing = C tem { $x } ou { $y }. Se tiver o { $x }, A não o tem, pois todos os seus lugares para ele se veem. Se tiver o { $y }, B não o tem. { $ending }
als-ending = Portanto, A ou B tem { $digits }, e uma casa que vê todos os lugares { $digits-count ->
        [one] desse número
       *[other] de um desses números
    } nos dois conjuntos não pode tê-lo

## The player's chains

first-link = Se { $cells } não { $cells-count ->
        [one] é
       *[other] são
    } { $digit }, então { $result }.
next-link = Então { $cells } não { $cells-count ->
        [one] é
       *[other] são
    } { $digit }, e { $result }.
it-is = é { $digit }
last-places = { $claim } ({ $cells-count ->
        [one] o último lugar
       *[other] os últimos lugares
    } { $house-in })
group-is = { $cells-or } é { $digit }
loop-closes = Isso fecha um ciclo, que também vale ao contrário. Onde ele passa de um candidato verdadeiro a um falso, um dos dois é verdadeiro, e o que contradiz ambos não é
start-holds = Isso contradiz a suposição e prova que { $claim }
either-end = Portanto, { $first } ou { $last }, e um candidato que contradiz ambos é falso

## Explainer's chains

inner-chain = Cadeia interna { $number }: { $chain }, logo { $effect-semicolons }
branch = Se { $assumption }{ $steps-joined }
bare-branch = Se { $assumption }, não há nada a provar
then-follows = , então { $step }
also-follows = , e { $step }
by-cell = { $claim } (é { $digit })
by-peer = { $claim } (vê { $cell })
by-partner = { $claim } (fica ao lado de { $cell })
by-last-candidate = { $claim } (seu último candidato)
by-last-place = { $claim } (o último lugar { $house-in })
by-pattern = { $claim } ({ $technique }, agora que { $premises })
by-inner-chain = { $claim } (pela cadeia interna { $number })
cycle = O ciclo se fecha e também vale ao contrário. Onde duas das suas casas estão ligadas por um número, uma delas tem de tê-lo
refutation = Isso contradiz a suposição
contradiction = Mas { $cell } não pode ser e não ser { $digit } ao mesmo tempo
both-cases = Os dois casos concordam
every-candidate = Todos os candidatos de { $cell } concordam
every-place = Todos os lugares do { $digit } { $house-in } concordam
eureka = Em notação Eureka: { $links-weak }
eureka-loop = Em notação Eureka: { $links-weak } - ciclo
eureka-branches = Em notação Eureka: { $branches-branches }
eureka-inner-chain = {" "}= [cadeia { $number }] - { $to-eureka }

## Killer

cage = a gaiola de { $sum }
cage-at = a gaiola de { $sum } em { $cell }
    .of = da gaiola de { $sum } em { $cell }
cage-of-one-cell = Uma só casa forma { $cage }
cage-remainder = As outras casas { $cage-of } somam { $sum }
cage-combinations = Para completar { $cage }, as casas { $cells } têm de somar { $sum }. { $failures-count ->
        [0] Isso só pode ser
       *[other] { $failures-sentences }. Só resta
    } { $ways-or }
ways-lack-digit = Nenhuma delas pode ser { $digits-or }, o que exclui { $ways }
ways-lack-cell = Em { $cell } não cabe nenhum número de { $ways-or }
ways-lack-room = Os seus candidatos não dão lugar a todos os números de { $ways-or }
cage-misplaced = { $combinations }. Com { $marks-or }, o resto não caberia nas outras casas
cage-digits = { $combinations }. Portanto, a gaiola tem { $digits }, e uma casa que vê todos os seus lugares para { $digits-count ->
        [one] esse número
       *[other] um desses números
    } não pode tê-lo
rule-of-45 = Os números { $houses-in } somam { $whole }. As gaiolas dali dão { $known }, mas { $ending }
rule-of-45-with-digits = Os números { $houses-in } somam { $whole }. As gaiolas e os números já escritos dão { $known }, mas { $ending }
innies = deixam de fora { $innies }, cuja soma tem de ser { $sum }
outies = abrangem também { $outies }, cuja soma tem de ser { $sum }
innies-equal-outies = deixam de fora { $innies } e abrangem { $outies }. Portanto, a soma de { $innies } é igual à de { $outies }
innies-above-outies = deixam de fora { $innies } e abrangem { $outies }. Portanto, a soma de { $innies } excede em { $sum } a de { $outies }
innies-below-outies = deixam de fora { $innies } e abrangem { $outies }. Portanto, a soma de { $innies } é inferior em { $sum } à de { $outies }

## Non-consecutive

beside-cell = { $cell } é { $digits-or }, e as suas vizinhas diferem em dois ou mais
beside-places = { $house-In }, o { $digit } vai em { $cells-or }. Uma casa que está em cada um desses lugares ou ao lado dele não pode diferir de { $digit } em um

## Rules that are marked on cells

facts = { $facts-count ->
        [0] {""}
       *[other] {"."} Aqui, { $facts }
    }
cell-is = { $cell } é { $digits-or }
one-of-allowed = { $rule }. Para { $cell } resta { $digits-or }, e ali só o { $digit } ainda está livre
ways-tried = { $rule }. Alguns candidatos não aparecem em nenhuma forma de preencher essas casas
required-digit = { $rule }. Toda forma de preencher essas casas tem um { $digit }. { $ending }
thermo-rises = No termômetro, os números crescem ao longo de { $cells }{ $facts }
is-greater = { $greater } é maior que { $lesser }{ $facts }
arrow-adds = O círculo em { $circle } é a soma de { $cells }{ $facts }. A seta dá no mínimo { $least } e no máximo { $most }
differ-by-one = Pelo ponto branco, { $cells } diferem em um{ $facts }
one-is-double = Pelo ponto preto, uma das casas { $cells } é o dobro da outra{ $facts }
has-no-dot = Sem ponto entre elas, { $cells } não diferem em um, e nenhuma é o dobro da outra{ $facts }
make-ten = Pelo X, { $cells } somam 10{ $facts }
make-five = Pelo V, { $cells } somam 5{ $facts }
has-no-letter = Sem X nem V entre elas, { $cells } não somam 10 nem 5{ $facts }
is-odd = Pelo círculo, { $cell } é ímpar
is-even = Pelo quadrado, { $cell } é par
whisper-turns = Ao longo de { $cells }, as vizinhas diferem em pelo menos cinco: números baixos e altos se alternam, e não há 5{ $facts }
run = de { $first } a { $last }
renban-runs = Na linha renban, { $cells } formam uma sequência de números{ $facts }. A sequência vai { $runs-or }
diagonal-adds = A diagonal de { $cells } soma { $sum }{ $facts }. As suas casas podem somar de { $least } a { $most }
sandwich-holds = Os números entre o { $low } e o { $high } somam { $sum }{ $ways-count ->
        [0] {""}
       *[other] {" "}(como { $ways-or })
    }{ $facts }. Esses dois extremos só cabem em { $crusts-or }

thermo = o termômetro
arrow = a seta
white-dot = um ponto branco
black-dot = um ponto preto
x = um X
v = um V
greater = um sinal
odd = um círculo
even = um quadrado
whisper = a linha de sussurro
renban = a linha renban
sandwich = o sanduíche de { $sum }
little-killer = a diagonal de { $sum }

## The keys of pictures

label-written = escrito
label-pattern = padrão
label-placed = colocado
label-removed = eliminado
label-house = em uma unidade citada
label-group = grupo
label-strong-link = torna verdadeiro
label-weak-link = torna falso
label-blocker = bloqueia as outras casas
label-cross = cruz
label-one-of = um destes é verdadeiro
label-fin = barbatana
label-fins = barbatanas
label-one-colour = uma cor
label-other-colour = a outra (só uma é verdadeira)
label-opposite-colour = a outra
label-true-colour = cor verdadeira
label-false-colour = cor falsa
label-subset = subconjunto
label-in-box = no bloco
label-on-line = na linha
label-set-a = conjunto A
label-set-b = conjunto B
label-set-c = conjunto C

## Techniques: the name, what a nudge says to look for, and what it is

technique-full-house = Última casa
    .sought = a última casa vazia
    .about = A última casa vazia de uma unidade
technique-hidden-single = Único oculto
    .sought = um número que só tenha um lugar
    .about = O único lugar de um número em um bloco (1.2) ou uma linha (1.5)
technique-direct-pointing = Candidatos apontadores diretos
    .sought = candidatos apontadores que revelem um único
    .about = Candidatos apontadores que revelam um único oculto
technique-direct-claiming = Redução bloco-linha direta
    .sought = uma redução bloco-linha que revele um único
    .about = Uma redução bloco-linha que revela um único oculto
technique-direct-hidden-pair = Par oculto direto
    .sought = um par oculto que revele um único
    .about = Um par oculto que revela um único oculto
technique-naked-single = Único nu
    .sought = uma casa em que só caiba um número
    .about = O único candidato de uma casa
technique-direct-hidden-triple = Trio oculto direto
    .sought = um trio oculto que revele um único
    .about = Um trio oculto que revela um único oculto
technique-pointing = Candidatos apontadores
    .sought = um número que tenha de ficar na interseção
    .about = Os lugares de um número em um bloco ficam em uma só linha
technique-claiming = Redução bloco-linha
    .sought = um número que tenha de ficar na interseção
    .about = Os lugares de um número em uma linha ficam em um só bloco
technique-naked-pair = Par nu
    .sought = duas casas que repartam dois números
    .about = Duas casas de uma unidade repartem dois números
technique-x-wing = X-Wing
    .sought = um X-Wing
    .about = Duas linhas limitam um número a duas linhas que as cruzam
technique-hidden-pair = Par oculto
    .sought = dois números que só caibam em duas casas
    .about = Dois números de uma unidade só cabem em duas casas
technique-naked-triple = Trio nu
    .sought = três casas que repartam três números
    .about = Três casas de uma unidade repartem três números
technique-swordfish = Swordfish
    .sought = um Swordfish
    .about = Três linhas limitam um número a três linhas que as cruzam
technique-hidden-triple = Trio oculto
    .sought = três números que só caibam em três casas
    .about = Três números de uma unidade só cabem em três casas
technique-xy-wing = XY-Wing
    .sought = um XY-Wing
    .about = Cada número do pivô força z em uma de duas pinças
technique-xyz-wing = XYZ-Wing
    .sought = um XYZ-Wing
    .about = Um XY-Wing cujo pivô também pode ser z
technique-unique-rectangle = Retângulo único
    .sought = um retângulo único
    .about = Quatro casas não podem deixar que dois números se troquem
technique-unique-loop = Ciclo único
    .sought = um ciclo único
    .about = Seis ou mais casas não podem deixar que dois números se troquem
technique-naked-quad = Quadra nua
    .sought = quatro casas que repartam quatro números
    .about = Quatro casas de uma unidade repartem quatro números
technique-jellyfish = Jellyfish
    .sought = um Jellyfish
    .about = Quatro linhas limitam um número a quatro linhas que as cruzam
technique-hidden-quad = Quadra oculta
    .sought = quatro números que só caibam em quatro casas
    .about = Quatro números de uma unidade só cabem em quatro casas
technique-bug = BUG
    .sought = uma grade em que quase toda casa tenha dois candidatos
    .about = A grade não pode terminar com dois candidatos em cada casa
technique-aligned-pair-exclusion = Exclusão de par alinhado
    .sought = uma exclusão de par alinhado
    .about = Toda combinação de um candidato com uma segunda casa falha
technique-x-cycle = Ciclo X
    .sought = um ciclo X
    .about = Uma cadeia fechada sobre um só número
technique-y-cycle = Ciclo Y
    .sought = um ciclo Y
    .about = Uma cadeia fechada de casas com dois candidatos
technique-skyscraper = Arranha-céu
    .sought = um arranha-céu
    .about = Duas ligações fortes paralelas de um número, unidas por uma linha
technique-two-string-kite = Pipa de duas linhas
    .sought = uma pipa de duas linhas
    .about = Uma ligação forte em linha e outra em coluna, unidas por um bloco
technique-x-chain = Cadeia X
    .sought = uma cadeia X
    .about = Uma cadeia sobre um só número
technique-mixed-cycle = Ciclo misto
    .sought = uma cadeia fechada
    .about = Uma cadeia fechada por casas e unidades
technique-w-wing = W-Wing
    .sought = a ligação de um W-Wing
    .about = Duas casas com os mesmos dois números, unidas por uma ligação forte
technique-xy-chain = Cadeia XY
    .sought = uma cadeia XY
    .about = Uma cadeia de casas com dois candidatos
technique-forcing-chain = Cadeia forçada
    .sought = uma cadeia que refute a sua suposição
    .about = Uma cadeia por casas e unidades que refuta a sua suposição
technique-aligned-triple-exclusion = Exclusão de trio alinhado
    .sought = uma exclusão de trio alinhado
    .about = Toda forma de preencher três casas com um candidato falha
technique-nishio = Nishio
    .sought = um lugar que não deixe espaço para os outros
    .about = Um lugar de um número não deixa espaço para os outros
technique-cell-forcing-chain = Cadeia forçada de casa
    .sought = uma casa cujos candidatos levem todos ao mesmo resultado
    .about = Cada candidato de uma casa leva ao mesmo resultado
technique-region-forcing-chain = Cadeia forçada de unidade
    .sought = um número cujos lugares levem todos ao mesmo resultado
    .about = Cada lugar de um número em uma unidade leva ao mesmo resultado
technique-dynamic-chain = Cadeia dinâmica
    .sought = uma cadeia dinâmica
    .about = Cadeias que lembram o que já excluíram
technique-dynamic-plus-chain = Cadeia dinâmica com padrões
    .sought = uma cadeia dinâmica com padrões
    .about = Cadeias dinâmicas com candidatos bloqueados, pares e X-Wings
technique-nested-chain = Cadeia aninhada
    .sought = uma cadeia aninhada
    .about = Cadeias dinâmicas cujos elos são cadeias inteiras
technique-empty-rectangle = Retângulo vazio
    .sought = um retângulo vazio
    .about = Os lugares em um bloco ficam em uma linha e uma coluna, e encontram uma ligação forte
technique-remote-pair = Par remoto
    .sought = uma cadeia de casas com os mesmos dois candidatos
    .about = Uma cadeia de casas com os mesmos dois números age como um par
technique-hidden-rectangle = Retângulo oculto
    .sought = um retângulo oculto
    .about = Um retângulo único que duas ligações fortes de um número forçariam
technique-finned-x-wing = X-Wing com barbatana
    .sought = um X-Wing com barbatana
    .about = Um X-Wing exceto pelas barbatanas, que as suas vítimas veem
technique-simple-colouring = Coloração simples
    .sought = lugares para dividir em duas cores
    .about = As ligações fortes de um número dividem os seus lugares em duas cores
technique-finned-swordfish = Swordfish com barbatana
    .sought = um Swordfish com barbatana
    .about = Um Swordfish exceto pelas barbatanas, que as suas vítimas veem
technique-finned-jellyfish = Jellyfish com barbatana
    .sought = um Jellyfish com barbatana
    .about = Um Jellyfish exceto pelas barbatanas, que as suas vítimas veem
technique-aic = Cadeia de inferência alternada (AIC)
    .sought = uma cadeia que alterne ligações fortes e fracas
    .about = Uma cadeia que alterna ligações fortes e fracas, por casas e unidades
technique-sue-de-coq = Sue de Coq
    .sought = um Sue de Coq
    .about = Dois subconjuntos sobrepostos, em um bloco e em uma linha
technique-als-xz = ALS-XZ
    .sought = dois conjuntos quase bloqueados
    .about = Dois conjuntos quase bloqueados que não podem ter ambos um número
technique-grouped-aic = AIC agrupada
    .sought = uma cadeia em que várias casas ajam como uma
    .about = Uma cadeia alternada em que várias casas agem como uma
technique-als-xy-wing = ALS-XY-Wing
    .sought = um XY-Wing de conjuntos quase bloqueados
    .about = Um XY-Wing de conjuntos quase bloqueados
technique-cage-remainder = Resto da gaiola
    .sought = uma gaiola com uma só casa vazia
    .about = A última casa vazia de uma gaiola
technique-innie = Innie
    .sought = o que as gaiolas inteiras deixam de fora
    .about = A regra do 45 dá a soma das casas que as gaiolas de algumas unidades deixam de fora
technique-outie = Outie
    .sought = gaiolas que saiam para fora
    .about = A regra do 45 dá a soma das casas com que as gaiolas saem de algumas unidades
technique-cage-combination = Combinação da gaiola
    .sought = as formas de obter a sua soma
    .about = Só algumas combinações de números dão a soma de uma gaiola
technique-neighbour-exclusion = Exclusão por vizinhança
    .sought = candidatos que excluam um número de uma vizinha
    .about = Um número difere em um de cada opção de uma casa ou unidade vizinha
technique-cage-digit = Número obrigatório da gaiola
    .sought = um número que ela tenha de conter
    .about = Todas as combinações de uma gaiola têm um mesmo número
technique-common-peer = Vizinha comum
    .sought = um número cujos lugares sejam todos vistos por uma mesma casa
    .about = Uma casa vê todos os lugares de um número em uma unidade, por outra regra
technique-innie-outie = Innies e outies
    .sought = a diferença entre o que as gaiolas omitem e o que abrangem
    .about = A regra do 45 dá a diferença entre innies e outies
technique-thermo-bounds = Limites do termômetro
    .sought = o menor e o maior número das suas casas
    .about = Uma casa supera as anteriores do termômetro e fica abaixo das seguintes
technique-arrow-sum = Soma da seta
    .sought = a sua menor e a sua maior soma
    .about = As casas de uma seta devem somar o número do seu círculo
technique-dot-pair = Par do ponto
    .sought = os pares que ele permite
    .about = Um ponto só permite certos pares de números
technique-no-dot = Sem ponto
    .sought = vizinhas sem ponto entre elas
    .about = A vizinhas sem ponto não serve nenhum tipo de ponto
technique-xv-pair = Par XV
    .sought = os pares que ele permite
    .about = Um X ou um V só permite certos pares de números
technique-no-xv = Sem X nem V
    .sought = vizinhas sem letra entre elas
    .about = Vizinhas sem letra não somam 10 nem 5
technique-inequality = Desigualdade
    .sought = números altos ou baixos demais
    .about = Uma casa supera o número mais baixo da sua vizinha menor, e vice-versa
technique-parity = Paridade
    .sought = os números que ele permite
    .about = Uma casa está marcada como ímpar ou par
technique-whisper-high-low = Altos e baixos
    .sought = as casas que têm de ser altas ou baixas
    .about = Em uma linha de sussurro, números altos e baixos se alternam
technique-renban-run = Sequência renban
    .sought = as sequências que ainda cabem
    .about = Em uma linha renban só cabem certas sequências de números
technique-sandwich-crust = Extremos do sanduíche
    .sought = os lugares dos seus dois extremos
    .about = O menor e o maior número devem ficar à distância que a soma exige
technique-sandwich-filling = Recheio do sanduíche
    .sought = os números que cabem entre os seus extremos
    .about = Onde quer que estejam os extremos, só certos números dão a soma entre eles
technique-diagonal-sum = Soma da diagonal
    .sought = a menor e a maior soma das suas casas
    .about = As casas de uma diagonal devem somar o número fora da grade
technique-required-digit = Número obrigatório
    .sought = um número que as suas casas tenham de conter
    .about = Toda forma de preencher uma linha ou um par tem o mesmo número
technique-trial = Tentativa
    .sought = uma casa com poucos candidatos para testar
    .about = Fora de qualquer escala: o número que encerra uma dica quando as técnicas não chegam a nenhum

## Books and worksheets. A book file’s `[words]` names these without `book-`.

book-contents = Índice
book-introduction = Introdução
book-how-to-play = Como jogar
book-notes = Anotações
book-tips = Dicas
book-solutions = Soluções
book-puzzle = Sudoku { $number }
book-page = página { $number }
book-one-puzzle = 1 sudoku
book-puzzles = { $count } sudokus
book-one-puzzle-with-solution = 1 sudoku com solução
book-puzzles-with-solutions = { $count } sudokus com soluções
book-name = Nome
book-date = Data
book-day = { $day }/{ $month }/{ $year }
book-beginner = Iniciante
book-easy = Fácil
book-medium = Médio
book-hard = Difícil
book-expert = Especialista
book-master = Mestre
book-extreme = Extremo
book-level = Nível { $number }
book-star = ★
book-range = De { $easiest-lower } a { $hardest-lower }
book-heading = { $kind }: { $difficulty-lower }
book-classic = Sudoku
book-variant = Sudoku { $variant }
book-between-variants = {" "}
book-size = { $kind } { $size }×{ $size }
book-diagonal = diagonal
book-windoku = Windoku
book-jigsaw = irregular
book-killer = killer
book-anti-knight = anticavalo
book-anti-king = antirrei
book-non-consecutive = não consecutivo
book-thermo = com termômetros
book-arrow = com setas
book-kropki = Kropki
book-partial-kropki = com pares Kropki
book-xv = XV
book-partial-xv = com pares XV
book-greater-than = com desigualdades
book-odd-even = par-ímpar
book-whispers = com sussurros
book-renban = Renban
book-sandwich = sanduíche
book-little-killer = little killer
book-samurai = samurai
book-rule = Preencha { $houses } com { $digits }.
book-variant-rule = Sudoku { $variant }: preencha { $houses } com { $digits }.
book-row = cada linha
book-column = cada coluna
book-box = cada bloco
book-region = cada região
book-shaded-diagonal = cada diagonal sombreada
book-shaded-window = cada quadrado sombreado
book-and = e
book-digits = os números de 1 a { $last }
book-digits-and-a = os números de 1 a 9 e o A
book-digits-and-letters = os números de 1 a 9 e as letras de A a { $last }
book-symbols = os símbolos { $symbols }
book-counting-symbols = os símbolos { $symbols }, que valem de 1 a { $last }
book-size-rule = Preencha uma grade { $size }×{ $size } com { $digits }.
book-diagonal-rule = Cada uma das duas diagonais sombreadas também contém cada número uma vez.
book-windoku-rule = Cada quadrado sombreado também contém cada número uma vez.
book-jigsaw-rule = Regiões irregulares substituem os blocos: cada uma contém cada número uma vez.
book-killer-rule = Os números de cada gaiola somam o total indicado, e nenhum se repete.
book-anti-knight-rule = As casas a um salto de cavalo de distância devem ser diferentes.
book-anti-king-rule = As casas que se tocam, mesmo só por um canto, devem ser diferentes.
book-non-consecutive-rule = As casas com um lado em comum não podem ter números consecutivos.
book-thermo-rule = Os números crescem ao longo de cada termômetro, a partir do bulbo.
book-arrow-rule = Os números de uma seta somam o do seu círculo, e podem se repetir.
book-kropki-rule = As casas com um ponto branco entre elas diferem em um. Com um ponto preto, uma é o dobro da outra. Todos esses pares estão marcados.
book-partial-kropki-rule = As casas com um ponto branco entre elas diferem em um. Com um ponto preto, uma é o dobro da outra. Nem todos esses pares estão marcados.
book-xv-rule = As casas com um X entre elas somam 10, e com um V, 5. Todos esses pares estão marcados.
book-partial-xv-rule = As casas com um X entre elas somam 10, e com um V, 5. Nem todos esses pares estão marcados.
book-greater-than-rule = Um sinal entre duas casas aponta para o número menor.
book-odd-even-rule = Em um círculo vai um número ímpar, e em um quadrado, um par.
book-whispers-rule = As vizinhas de uma linha estreita diferem em pelo menos cinco.
book-renban-rule = Uma linha larga tem números consecutivos, em qualquer ordem.
book-sandwich-rule = O total ao lado de uma linha ou coluna é a soma dos números situados entre o menor e o maior.
book-little-killer-rule = Um total com uma seta é a soma daquela diagonal, cujos números podem se repetir.
book-samurai-rule = Cada uma das cinco grades 9×9 é um sudoku, e a central tem um bloco de canto em comum com cada uma das outras.
book-no-guessing = Cada sudoku tem uma única solução, e basta a lógica para chegar a ela: nunca é preciso adivinhar. Procure uma casa em que só caiba um número, ou um número que só caiba em uma casa de uma linha, coluna ou bloco.
book-example = Neste exemplo, faltam { $answer } e { $other } na linha. A coluna já tem { $other }; logo, na casa com o círculo vai { $answer }.
book-row-example = Neste exemplo, faltam { $answer } e { $other } na linha. Por esta regra, o número fora da linha exclui { $other } da casa com o círculo; logo, ali vai { $answer }.
book-cage-example = Neste exemplo, a gaiola deve dar { $sum }. Logo, na casa com o círculo vai { $answer }.
book-rule-example = Neste exemplo, essa regra e os números escritos só deixam { $answer } para a casa com o círculo.
book-combinations = Combinações das gaiolas
book-cells = { $count } casas
book-blurb = Aponte o lápis e fique à vontade. Cada sudoku deste livro tem uma única solução, e basta a lógica para chegar a ela: nunca é preciso adivinhar.
book-combinations-tip = Estes são os números que dão cada soma. Comece pelas gaiolas que têm uma só combinação. Cada linha, coluna ou bloco também tem uma soma fixa, que muitas vezes revela a única casa que fica de fora.
book-tip-1 = Veja um número de cada vez. Em um bloco onde ele falta, descarte as linhas e as colunas que já o têm. Muitas vezes sobra uma só casa.
book-tip-2 = Examine as linhas e as colunas, não só os blocos. Comece pelas quase cheias e pergunte onde cabe cada número que falta.
book-tip-3 = Se nenhum número tem lugar óbvio, escolha uma casa bem cercada e conte o que a linha, a coluna e o bloco dela excluem. Às vezes sobra um só número.
book-tip-4 = Anote os candidatos. Se em um bloco um número só cabe em uma linha, apague-o do resto dessa linha. Se duas casas de uma linha, coluna ou bloco têm apenas os mesmos dois candidatos, apague-os das demais casas.
book-tip-5 = Três casas que dividem apenas três candidatos funcionam como um par. E se em duas linhas um número só cabe nas mesmas duas colunas, apague-o do resto dessas colunas: é um X-wing.
book-tip-6 = Observe as casas com dois candidatos. Teste cada um de cabeça por um ou dois passos: o que ambos excluem pode ser apagado.
book-tip-7 = Siga uma cadeia: se o número não está aqui, está ali, então não está na casa seguinte, e assim por diante. Uma das duas pontas é verdadeira: apague o que contradiz ambas.
book-tip-8 = Procure em uma linha, coluna ou bloco algumas casas que tenham só um candidato a mais do que o número de casas. Se um cai, os outros ficam fixos; assim, o grupo pode ser um elo de uma cadeia.
