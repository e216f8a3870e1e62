### Italian, machine-made. en.ftl is the original.

# Its code picks the rules for plurals.
language = it

## Lists

list = {", "}
    .last = {" e "}
list-or = {", "}
    .last = {" o "}

## Houses. `.in` joins "in" to the article.

box = { $number-count ->
        [one] il riquadro
       *[other] i riquadri
    } { $number }
    .in = { $number-count ->
            [one] nel riquadro
           *[other] nei riquadri
        } { $number }
row = { $number-count ->
        [one] la riga
       *[other] le righe
    } { $number }
    .in = { $number-count ->
            [one] nella riga
           *[other] nelle righe
        } { $number }
column = { $number-count ->
        [one] la colonna
       *[other] le colonne
    } { $number }
    .in = { $number-count ->
            [one] nella colonna
           *[other] nelle colonne
        } { $number }
region = { $number-count ->
        [one] la regione
       *[other] le regioni
    } { $number }
    .in = { $number-count ->
            [one] nella regione
           *[other] nelle regioni
        } { $number }
diagonal = { $number-count ->
        [one] la diagonale
       *[other] le diagonali
    } { $number }
    .in = { $number-count ->
            [one] nella diagonale
           *[other] nelle diagonali
        } { $number }
window = { $number-count ->
        [one] il quadrato
       *[other] i quadrati
    } { $number }
    .in = { $number-count ->
            [one] nel quadrato
           *[other] nei quadrati
        } { $number }

of-top-left = dello schema in alto a sinistra
of-top-right = dello schema in alto a destra
of-middle = dello schema centrale
of-bottom-left = dello schema in basso a sinistra
of-bottom-right = dello schema in basso a destra

## A step, and its nudge

step = { $reason }, quindi { $effect-semicolons }.{ $notes-joined }
step-title = Passo { $number }, { $technique } ({ $rating })
    .picture = Passo { $number }: { $technique } ({ $rating })
is = { $cell } è { $digit }
is-not = { $cell } non è { $digit }
cannot-be = { $cells } non { $cells-count ->
        [one] può
       *[other] possono
    } essere { $digits-or }
digit-in-cell = { $digit } in { $cell }
one-of = Perciò una tra { $cells } è { $digit }, e non lo è nessuna casella che le veda { $cells-count ->
        [2] entrambe
       *[other] tutte
    }
nudge-in = Cerca { $houses-in } { $technique-sought }.
nudge-from = Comincia { $house-in } e cerca { $technique-sought }.
nudge-on-digit = Segui il numero { $digit }, cominciando { $house-in }, e cerca { $technique-sought }.
nudge-at = Guarda { $constraint } { $house-in } e cerca { $technique-sought }.

## Singles, locked candidates and subsets

full-house = { $house-In } manca solo il numero { $digit }
hidden-single-in-box = { $house-In } il numero { $digit } può stare in una sola casella{ $blockers-count ->
        [0] {""}
       *[other] {" "}(vedi { $digit } in { $blockers })
    }
hidden-single-in-line = { $house-In } il numero { $digit } può stare in una sola casella{ $blockers-count ->
        [0] {""}
       *[other] {" "}(vedi { $digit } in { $blockers })
    }
naked-single = In { $cell } resta un solo candidato
trial = Nessuna tecnica arriva a un numero entro il limite di lavoro. { $cell } è { $digits-or }, e provando ciascuno fino in fondo solo uno porta a una soluzione
locked = { $house-In } il numero { $digit } può stare solo in { $cells }, che sono { $target-in }
direct-locked = { $pattern }. Escluso dalle altre caselle { $target-in }, gli resta un solo posto { $house-in }
common-peer = { $house-In } il numero { $digit } può stare solo in { $cells }. { $ending }
naked-subset = { $house-In }, { $cells } devono spartirsi { $digits }
hidden-subset = { $house-In } i numeri { $digits } possono stare solo in { $cells }
direct-hidden-subset = { $pattern }. Resta così un solo posto per il numero { $digit }

## Fish, wings and colours

fish = { $bases-In } il numero { $digit } può stare solo { $covers-in }, dove risulta così esaurito
finned-fish = { $bases-In } il numero { $digit } può stare solo { $covers-in }, a parte { $fins-count ->
        [one] la pinna { $fins }. O la pinna è { $digit }, o il numero è esaurito { $covers-in }. In entrambi i casi, lì ogni altra casella che vede la pinna
       *[other] le pinne { $fins }. O una pinna è { $digit }, o il numero è esaurito { $covers-in }. In entrambi i casi, lì ogni altra casella che vede tutte le pinne
    } non è { $digit }
turbot = Il numero { $digit } ha solo due posti { $first-in } e due { $second-in }. Di questi, { $feet } sono entrambi { $joint-in } e non possono essere tutti e due { $digit }. { $ending }
empty-rectangle = { $block-In } il numero { $digit } può stare solo sulla croce che formano { $line } e { $cross }. Se lì sta { $line-in }, { $near } non è { $digit } e { $far } sì (l’ultimo posto { $link-in }). { $ending }
wing = Il perno { $pivot } è { $digits-or }. { $first }. { $second }. { $ending }
pincer = Se è { $others }, allora { $cell } è { $digit }
w-wing = { $cells } sono ciascuna { $digits-or }. { $house-In } il numero { $digit } può stare solo in { $places }, e ognuna delle due caselle vede uno di quei posti. Se fossero entrambe { $digit }, resterebbe senza posto. { $ending }
remote-pair = Lungo una catena di caselle che sono ciascuna { $digits-or }, i due numeri si alternano. Perciò { $one } contengono lo stesso numero, e { $other } l’altro. Una casella che ne vede una per tipo non è nessuno dei due
colouring = Dove un settore ha solo due posti per il numero { $digit }, assegna loro colori opposti. Così { $one } hanno un colore e { $other } l’altro. Un colore è { $digit } ovunque, l’altro mai. { $ending }
colour-trap = Qualunque sia il colore vero, una casella che li vede entrambi non è { $digit }
colour-clash = Ma { $cells } si vedono, per cui il loro colore è quello falso

## Arguments from uniqueness

unique-loop = Se { $cells } contenessero solo { $digits }, questi potrebbero scambiarsi e dare una seconda soluzione. Per evitarlo, { $roof-or } deve essere { $extras-or }
bug = Senza { $surplus }, ogni casella avrebbe due candidati e ogni numero due posti per settore, il che non dà mai una soluzione unica. { $surplus-count ->
        [one] Quel candidato
       *[other] Uno di quei candidati
    } deve essere vero
escape-conjugate = { $pattern }. L’altra casella deve essere { $digit }, che non ha altri posti { $house-in }
escape-naked-subset = { $pattern }. Insieme a { $cells }, quella casella esaurisce { $digits } { $house-in }
escape-hidden-subset = { $pattern }. { $house-In } per i numeri { $digits } restano solo l’altra casella e { $cells }
linked-rectangle = Se { $cells } contenessero solo { $digits }, questi potrebbero scambiarsi e dare una seconda soluzione. { $first-In } e { $second-in } il numero { $digit } può stare solo in quegli angoli. { $ending }
hidden-rectangle = Se { $opposite } fosse { $other }, gli angoli vicini sarebbero { $digit } e { $first } sarebbe { $other }, che è proprio quella configurazione
rectangle-x-wing = Se { $roof-or } fosse { $digit }, lo sarebbero entrambe, e { $floor } sarebbero { $other }, che è proprio quella configurazione

## Sets of cells

aligned-case = Se { $assumption }, non c’è modo di riempire { $cells } ({ $failures-semicolons })
aligned-starves = con { $digits } non resterebbe nulla per { $cell }
aligned-repeats = con { $digits } si ripeterebbe un numero
sue-de-coq = Dove { $block } incrocia { $line }, in { $cells } possono stare solo { $digits }. { $block-In }, { $block_wing }. { $line-In }, { $line_wing }. Insieme, queste caselle non hanno numeri in più: esauriscono { $block_digits } { $block-in } e { $line_digits } { $line-in }
sue-de-coq-wing = in { $cells } possono stare solo { $digits }
als = Ciascuno di questi insiemi sta in un settore e conterrà tutti i suoi numeri tranne uno: { $sets-semicolons }. { $argument }
als-set = l’{ $name } è { $cells } (con { $digits })
als-xz = Non possono contenere entrambi { $x }, perché tutti i loro posti per quel numero si vedono. { $ending }
als-xz-double = Non possono contenere entrambi { $x-or }, perché tutti i loro posti per ciascuno si vedono. Perciò ogni insieme contiene uno dei due e tutti i suoi altri numeri. Una casella che vede tutti i posti rimasti a un numero negli insiemi non può contenerlo
als-xy-wing = C contiene { $x } o { $y }. Se contiene { $x }, A non lo contiene, perché tutti i loro posti per quel numero si vedono. Se contiene { $y }, non lo contiene B. { $ending }
als-ending = Perciò A o B contiene { $digits }, e una casella che vede tutti i posti di { $digits-count ->
        [one] quel numero
       *[other] uno di quei numeri
    } nei due insiemi non può contenerlo

## The player's chains

first-link = Se { $cells } non { $cells-count ->
        [one] è
       *[other] sono
    } { $digit }, allora { $result }.
next-link = Allora { $cells } non { $cells-count ->
        [one] è
       *[other] sono
    } { $digit }, e { $result }.
it-is = vale { $digit }
last-places = { $claim } ({ $cells-count ->
        [one] l’ultimo posto
       *[other] gli ultimi posti
    } { $house-in })
group-is = { $cells-or } è { $digit }
loop-closes = Così si chiude un ciclo, che vale anche al contrario. Dove passa da un candidato vero a uno falso, uno dei due è vero, e ciò che contrasta con entrambi non lo è
start-holds = Questo contraddice l’ipotesi e dimostra che { $claim }
either-end = Perciò { $first } oppure { $last }, e un candidato che contrasta con entrambi è falso

## Explainer's chains

inner-chain = Catena interna { $number }: { $chain }, quindi { $effect-semicolons }
branch = Se { $assumption }{ $steps-joined }
bare-branch = Se { $assumption }, non c’è nulla da dimostrare
then-follows = , allora { $step }
also-follows = , e { $step }
by-cell = { $claim } (è { $digit })
by-peer = { $claim } (vede { $cell })
by-partner = { $claim } (è accanto a { $cell })
by-last-candidate = { $claim } (il suo ultimo candidato)
by-last-place = { $claim } (l’ultimo posto { $house-in })
by-pattern = { $claim } ({ $technique }, ora che { $premises })
by-inner-chain = { $claim } (per la catena interna { $number })
cycle = Il ciclo si chiude e vale anche al contrario. Dove due sue caselle sono legate da un numero, una delle due deve contenerlo
refutation = Questo contraddice l’ipotesi
contradiction = Ma { $cell } non può essere e non essere { $digit } allo stesso tempo
both-cases = I due casi concordano
every-candidate = Tutti i candidati di { $cell } concordano
every-place = Tutti i posti del numero { $digit } { $house-in } concordano
eureka = In notazione Eureka: { $links-weak }
eureka-loop = In notazione Eureka: { $links-weak } - ciclo
eureka-branches = In notazione Eureka: { $branches-branches }
eureka-inner-chain = {" "}= [catena { $number }] - { $to-eureka }

## Killer

cage = la gabbia da { $sum }
cage-at = la gabbia da { $sum } in { $cell }
    .of = della gabbia da { $sum } in { $cell }
cage-of-one-cell = Una sola casella forma { $cage }
cage-remainder = Le altre caselle { $cage-of } danno { $sum }
cage-combinations = Per completare { $cage }, le caselle { $cells } devono dare { $sum }. { $failures-count ->
        [0] Si può fare solo con
       *[other] { $failures-sentences }. Resta solo
    } { $ways-or }
ways-lack-digit = Nessuna può essere { $digits-or }, il che esclude { $ways }
ways-lack-cell = In { $cell } non può stare nessun numero di { $ways-or }
ways-lack-room = I loro candidati non lasciano posto a tutti i numeri di { $ways-or }
cage-misplaced = { $combinations }. Con { $marks-or }, il resto non starebbe nelle altre caselle
cage-digits = { $combinations }. Perciò la gabbia contiene { $digits }, e una casella che vede tutti i suoi posti per { $digits-count ->
        [one] quel numero
       *[other] uno di quei numeri
    } non può contenerlo
rule-of-45 = I numeri { $houses-in } danno { $whole }. Lì le gabbie arrivano a { $known }, ma { $ending }
rule-of-45-with-digits = I numeri { $houses-in } danno { $whole }. Lì le gabbie e i numeri già scritti arrivano a { $known }, ma { $ending }
innies = lasciano fuori { $innies }, la cui somma deve essere { $sum }
outies = comprendono anche { $outies }, la cui somma deve essere { $sum }
innies-equal-outies = lasciano fuori { $innies } e comprendono { $outies }. Perciò la somma di { $innies } è uguale a quella di { $outies }
innies-above-outies = lasciano fuori { $innies } e comprendono { $outies }. Perciò la somma di { $innies } supera di { $sum } quella di { $outies }
innies-below-outies = lasciano fuori { $innies } e comprendono { $outies }. Perciò la somma di { $innies } è inferiore di { $sum } a quella di { $outies }

## Non-consecutive

beside-cell = { $cell } è { $digits-or }, e le sue vicine differiscono di almeno due
beside-places = { $house-In } il numero { $digit } va in { $cells-or }. Una casella che sta su ciascuno di questi posti o accanto non può differire di uno da { $digit }

## Rules that are marked on cells

facts = { $facts-count ->
        [0] {""}
       *[other] {"."} Qui { $facts }
    }
cell-is = { $cell } è { $digits-or }
one-of-allowed = { $rule }. Per { $cell } resta { $digits-or }, e lì è ancora libero solo il numero { $digit }
ways-tried = { $rule }. Alcuni candidati non compaiono in nessun modo di riempire queste caselle
required-digit = { $rule }. Ogni modo di riempire queste caselle contiene un { $digit }. { $ending }
thermo-rises = Sul termometro i numeri crescono lungo { $cells }{ $facts }
is-greater = { $greater } è maggiore di { $lesser }{ $facts }
arrow-adds = Il cerchio in { $circle } è la somma di { $cells }{ $facts }. La freccia dà almeno { $least } e al massimo { $most }
differ-by-one = Per il punto bianco, { $cells } differiscono di uno{ $facts }
one-is-double = Per il punto nero, una delle caselle { $cells } è il doppio dell’altra{ $facts }
has-no-dot = Senza un punto in mezzo, { $cells } non differiscono di uno, e nessuna è il doppio dell’altra{ $facts }
make-ten = Per la X, { $cells } fanno 10{ $facts }
make-five = Per la V, { $cells } fanno 5{ $facts }
has-no-letter = Senza X né V in mezzo, { $cells } non fanno né 10 né 5{ $facts }
is-odd = Per il cerchio, { $cell } è dispari
is-even = Per il quadrato, { $cell } è pari
whisper-turns = Lungo { $cells } le vicine differiscono di almeno cinque: numeri bassi e alti si alternano, e il 5 non c’è{ $facts }
run = da { $first } a { $last }
renban-runs = Sulla linea renban, { $cells } formano una serie di numeri consecutivi{ $facts }. La serie va { $runs-or }
diagonal-adds = La diagonale di { $cells } dà { $sum }{ $facts }. Le sue caselle possono dare da { $least } a { $most }
sandwich-holds = I numeri tra { $low } e { $high } danno { $sum }{ $ways-count ->
        [0] {""}
       *[other] {" "}(come { $ways-or })
    }{ $facts }. Quei due estremi possono stare solo in { $crusts-or }

thermo = il termometro
arrow = la freccia
white-dot = un punto bianco
black-dot = un punto nero
x = una X
v = una V
greater = un segno
odd = un cerchio
even = un quadrato
whisper = la linea del sussurro
renban = la linea renban
sandwich = il sandwich da { $sum }
little-killer = la diagonale da { $sum }

## The keys of pictures

label-written = scritto
label-pattern = configurazione
label-placed = inserito
label-removed = eliminato
label-house = in un settore citato
label-group = gruppo
label-strong-link = rende vero
label-weak-link = rende falso
label-blocker = blocca le altre caselle
label-cross = croce
label-one-of = uno di questi è vero
label-fin = pinna
label-fins = pinne
label-one-colour = un colore
label-other-colour = l’altro (solo uno è vero)
label-opposite-colour = l’altro
label-true-colour = colore vero
label-false-colour = colore falso
label-subset = sottoinsieme
label-in-box = nel riquadro
label-on-line = sulla linea
label-set-a = insieme A
label-set-b = insieme B
label-set-c = insieme C

## Techniques: the name, what a nudge says to look for, and what it is

technique-full-house = Ultima casella
    .sought = l’ultima casella vuota
    .about = L’ultima casella vuota di un settore
technique-hidden-single = Singolo nascosto
    .sought = un numero che ha un solo posto
    .about = L’unico posto di un numero in un riquadro (1.2) o in una linea (1.5)
technique-direct-pointing = Candidati puntanti diretti
    .sought = dei candidati puntanti che svelano un singolo
    .about = Candidati puntanti che svelano un singolo nascosto
technique-direct-claiming = Riduzione riquadro-linea diretta
    .sought = una riduzione riquadro-linea che svela un singolo
    .about = Una riduzione riquadro-linea che svela un singolo nascosto
technique-direct-hidden-pair = Coppia nascosta diretta
    .sought = una coppia nascosta che svela un singolo
    .about = Una coppia nascosta che svela un singolo nascosto
technique-naked-single = Singolo nudo
    .sought = una casella in cui può stare un solo numero
    .about = L’unico candidato di una casella
technique-direct-hidden-triple = Tripla nascosta diretta
    .sought = una tripla nascosta che svela un singolo
    .about = Una tripla nascosta che svela un singolo nascosto
technique-pointing = Candidati puntanti
    .sought = un numero che deve stare nella loro intersezione
    .about = I posti di un numero in un riquadro stanno su una sola linea
technique-claiming = Riduzione riquadro-linea
    .sought = un numero che deve stare nella loro intersezione
    .about = I posti di un numero su una linea stanno in un solo riquadro
technique-naked-pair = Coppia nuda
    .sought = due caselle che si spartiscono due numeri
    .about = Due caselle di un settore si spartiscono due numeri
technique-x-wing = X-Wing
    .sought = un X-Wing
    .about = Due linee confinano un numero in due linee che le incrociano
technique-hidden-pair = Coppia nascosta
    .sought = due numeri che stanno solo in due caselle
    .about = Due numeri di un settore stanno solo in due caselle
technique-naked-triple = Tripla nuda
    .sought = tre caselle che si spartiscono tre numeri
    .about = Tre caselle di un settore si spartiscono tre numeri
technique-swordfish = Swordfish
    .sought = uno Swordfish
    .about = Tre linee confinano un numero in tre linee che le incrociano
technique-hidden-triple = Tripla nascosta
    .sought = tre numeri che stanno solo in tre caselle
    .about = Tre numeri di un settore stanno solo in tre caselle
technique-xy-wing = XY-Wing
    .sought = un XY-Wing
    .about = Ogni numero del perno forza z in una di due ali
technique-xyz-wing = XYZ-Wing
    .sought = un XYZ-Wing
    .about = Un XY-Wing il cui perno può essere anche z
technique-unique-rectangle = Rettangolo unico
    .sought = un rettangolo unico
    .about = Quattro caselle non devono lasciare che due numeri si scambino
technique-unique-loop = Ciclo unico
    .sought = un ciclo unico
    .about = Sei o più caselle non devono lasciare che due numeri si scambino
technique-naked-quad = Quadrupla nuda
    .sought = quattro caselle che si spartiscono quattro numeri
    .about = Quattro caselle di un settore si spartiscono quattro numeri
technique-jellyfish = Jellyfish
    .sought = un Jellyfish
    .about = Quattro linee confinano un numero in quattro linee che le incrociano
technique-hidden-quad = Quadrupla nascosta
    .sought = quattro numeri che stanno solo in quattro caselle
    .about = Quattro numeri di un settore stanno solo in quattro caselle
technique-bug = BUG
    .sought = uno schema in cui quasi ogni casella ha due candidati
    .about = Lo schema non deve finire con due candidati in ogni casella
technique-aligned-pair-exclusion = Esclusione di coppia allineata
    .sought = un’esclusione di coppia allineata
    .about = Ogni abbinamento di un candidato con una seconda casella fallisce
technique-x-cycle = Ciclo X
    .sought = un ciclo X
    .about = Una catena chiusa su un solo numero
technique-y-cycle = Ciclo Y
    .sought = un ciclo Y
    .about = Una catena chiusa di caselle con due candidati
technique-skyscraper = Grattacielo
    .sought = un grattacielo
    .about = Due legami forti paralleli su un numero, uniti da una linea
technique-two-string-kite = Aquilone
    .sought = un aquilone
    .about = Un legame forte in riga e uno in colonna, uniti da un riquadro
technique-x-chain = Catena X
    .sought = una catena X
    .about = Una catena su un solo numero
technique-mixed-cycle = Ciclo misto
    .sought = una catena chiusa
    .about = Una catena chiusa attraverso caselle e settori
technique-w-wing = W-Wing
    .sought = il legame di un W-Wing
    .about = Due caselle con gli stessi due numeri, unite da un legame forte
technique-xy-chain = Catena XY
    .sought = una catena XY
    .about = Una catena di caselle con due candidati
technique-forcing-chain = Catena forzante
    .sought = una catena che smentisce la sua ipotesi
    .about = Una catena attraverso caselle e settori che smentisce la sua ipotesi
technique-aligned-triple-exclusion = Esclusione di tripla allineata
    .sought = un’esclusione di tripla allineata
    .about = Ogni modo di riempire tre caselle con un candidato fallisce
technique-nishio = Nishio
    .sought = un posto che non lascia spazio agli altri
    .about = Un posto di un numero non lascia spazio agli altri
technique-cell-forcing-chain = Catena forzante di casella
    .sought = una casella i cui candidati portano tutti allo stesso risultato
    .about = Ogni candidato di una casella porta allo stesso risultato
technique-region-forcing-chain = Catena forzante di settore
    .sought = un numero i cui posti portano tutti allo stesso risultato
    .about = Ogni posto di un numero in un settore porta allo stesso risultato
technique-dynamic-chain = Catena dinamica
    .sought = una catena dinamica
    .about = Catene che ricordano ciò che hanno escluso
technique-dynamic-plus-chain = Catena dinamica estesa
    .sought = una catena dinamica estesa
    .about = Catene dinamiche con candidati bloccati, coppie e X-Wing
technique-nested-chain = Catena annidata
    .sought = una catena annidata
    .about = Catene dinamiche i cui anelli sono intere catene
technique-empty-rectangle = Rettangolo vuoto
    .sought = un rettangolo vuoto
    .about = I posti in un riquadro stanno su una riga e una colonna, e incontrano un legame forte
technique-remote-pair = Coppia remota
    .sought = una catena di caselle con gli stessi due candidati
    .about = Una catena di caselle con gli stessi due numeri agisce come una coppia
technique-hidden-rectangle = Rettangolo nascosto
    .sought = un rettangolo nascosto
    .about = Un rettangolo unico che due legami forti su un numero imporrebbero
technique-finned-x-wing = X-Wing con pinna
    .sought = un X-Wing con pinna
    .about = Un X-Wing a parte le pinne, che le sue vittime vedono
technique-simple-colouring = Colorazione semplice
    .sought = dei posti da dividere in due colori
    .about = I legami forti di un numero dividono i suoi posti in due colori
technique-finned-swordfish = Swordfish con pinna
    .sought = uno Swordfish con pinna
    .about = Uno Swordfish a parte le pinne, che le sue vittime vedono
technique-finned-jellyfish = Jellyfish con pinna
    .sought = un Jellyfish con pinna
    .about = Un Jellyfish a parte le pinne, che le sue vittime vedono
technique-aic = Catena di inferenze alternate (AIC)
    .sought = una catena che alterna legami forti e deboli
    .about = Una catena che alterna legami forti e deboli, attraverso caselle e settori
technique-sue-de-coq = Sue de Coq
    .sought = un Sue de Coq
    .about = Due sottoinsiemi sovrapposti, in un riquadro e su una linea
technique-als-xz = ALS-XZ
    .sought = due insiemi quasi bloccati
    .about = Due insiemi quasi bloccati che non possono contenere entrambi un numero
technique-grouped-aic = AIC con gruppi
    .sought = una catena in cui più caselle agiscono come una
    .about = Una catena alternata in cui più caselle agiscono come una
technique-als-xy-wing = ALS-XY-Wing
    .sought = un XY-Wing di insiemi quasi bloccati
    .about = Un XY-Wing di insiemi quasi bloccati
technique-cage-remainder = Resto della gabbia
    .sought = una gabbia con una sola casella vuota
    .about = L’ultima casella vuota di una gabbia
technique-innie = Innie
    .sought = ciò che le gabbie intere lasciano fuori
    .about = La regola del 45 dà la somma delle caselle che le gabbie di alcuni settori lasciano fuori
technique-outie = Outie
    .sought = delle gabbie che sporgono
    .about = La regola del 45 dà la somma delle caselle con cui le gabbie sporgono da alcuni settori
technique-cage-combination = Combinazione della gabbia
    .sought = i modi di ottenere la sua somma
    .about = Solo alcune combinazioni di numeri danno la somma di una gabbia
technique-neighbour-exclusion = Esclusione per vicinanza
    .sought = dei candidati che escludono un numero da una vicina
    .about = Un numero differisce di uno da ogni opzione di una casella o di un settore vicino
technique-cage-digit = Numero obbligato della gabbia
    .sought = un numero che deve contenere
    .about = Tutte le combinazioni di una gabbia hanno uno stesso numero
technique-common-peer = Vicina comune
    .sought = un numero i cui posti sono tutti visti da una stessa casella
    .about = Una casella vede tutti i posti di un numero in un settore, per un’altra regola
technique-innie-outie = Innie e outie
    .sought = la differenza tra ciò che le gabbie omettono e ciò che comprendono
    .about = La regola del 45 dà la differenza tra innie e outie
technique-thermo-bounds = Limiti del termometro
    .sought = il numero minimo e massimo delle sue caselle
    .about = Una casella supera le precedenti sul termometro e resta sotto le successive
technique-arrow-sum = Somma della freccia
    .sought = la sua somma minima e massima
    .about = Le caselle di una freccia devono dare il numero del suo cerchio
technique-dot-pair = Coppia del punto
    .sought = le coppie che consente
    .about = Un punto consente solo certe coppie di numeri
technique-no-dot = Nessun punto
    .sought = vicine senza un punto in mezzo
    .about = A due vicine senza punto non si adatta nessuno dei due punti
technique-xv-pair = Coppia XV
    .sought = le coppie che consente
    .about = Una X o una V consente solo certe coppie di numeri
technique-no-xv = Né X né V
    .sought = vicine senza una lettera in mezzo
    .about = Due vicine senza lettera non fanno né 10 né 5
technique-inequality = Disuguaglianza
    .sought = numeri troppo alti o troppo bassi
    .about = Una casella supera il numero più basso della vicina minore, e viceversa
technique-parity = Parità
    .sought = i numeri che consente
    .about = Una casella è segnata come dispari o pari
technique-whisper-high-low = Alti e bassi
    .sought = le caselle che devono essere alte o basse
    .about = Su una linea del sussurro si alternano numeri alti e bassi
technique-renban-run = Serie renban
    .sought = le serie ancora possibili
    .about = Su una linea renban stanno solo certe serie di numeri
technique-sandwich-crust = Estremi del sandwich
    .sought = i posti dei suoi due estremi
    .about = Il numero minimo e il massimo devono distare quanto richiede la somma
technique-sandwich-filling = Ripieno del sandwich
    .sought = i numeri che possono stare tra i suoi estremi
    .about = Ovunque siano gli estremi, solo certi numeri danno la somma tra loro
technique-diagonal-sum = Somma della diagonale
    .sought = la somma minima e massima delle sue caselle
    .about = Le caselle di una diagonale devono dare il numero fuori dallo schema
technique-required-digit = Numero obbligato
    .sought = un numero che le sue caselle devono contenere
    .about = Ogni modo di riempire una linea o una coppia contiene lo stesso numero
technique-trial = Tentativo
    .sought = una casella con pochi candidati da provare
    .about = Fuori da ogni scala: il numero che chiude un suggerimento quando le tecniche non ne trovano

## Books and worksheets. A book file’s `[words]` names these without `book-`.

book-contents = Indice
book-introduction = Introduzione
book-how-to-play = Come si gioca
book-notes = Appunti
book-tips = Consigli
book-solutions = Soluzioni
book-puzzle = Schema { $number }
book-page = pagina { $number }
book-one-puzzle = 1 schema
book-puzzles = { $count } schemi
book-one-puzzle-with-solution = 1 schema con soluzione
book-puzzles-with-solutions = { $count } schemi con soluzioni
book-name = Nome
book-date = Data
book-day = { $day }/{ $month }/{ $year }
book-beginner = Principiante
book-easy = Facile
book-medium = Medio
book-hard = Difficile
book-expert = Esperto
book-master = Maestro
book-extreme = Estremo
book-level = Livello { $number }
book-star = ★
book-range = Da { $easiest-lower } a { $hardest-lower }
book-heading = { $kind }: { $difficulty-lower }
book-classic = Sudoku
book-variant = Sudoku { $variant }
book-between-variants = {" "}
book-size = { $kind } { $size }×{ $size }
book-diagonal = diagonale
book-windoku = Windoku
book-jigsaw = irregolare
book-killer = killer
book-anti-knight = anticavallo
book-anti-king = anti-re
book-non-consecutive = non consecutivo
book-thermo = con termometri
book-arrow = con frecce
book-kropki = Kropki
book-partial-kropki = con coppie Kropki
book-xv = XV
book-partial-xv = con coppie XV
book-greater-than = con disuguaglianze
book-odd-even = pari-dispari
book-whispers = con sussurri
book-renban = Renban
book-sandwich = sandwich
book-little-killer = little killer
book-samurai = samurai
book-rule = Riempi { $houses } con { $digits }.
book-variant-rule = Sudoku { $variant }: riempi { $houses } con { $digits }.
book-row = ogni riga
book-column = ogni colonna
book-box = ogni riquadro
book-region = ogni regione
book-shaded-diagonal = ogni diagonale grigia
book-shaded-window = ogni quadrato grigio
book-and = e
book-digits = i numeri da 1 a { $last }
book-digits-and-a = i numeri da 1 a 9 e la A
book-digits-and-letters = i numeri da 1 a 9 e le lettere da A a { $last }
book-symbols = i simboli { $symbols }
book-counting-symbols = i simboli { $symbols }, che valgono da 1 a { $last }
book-size-rule = Riempi una griglia { $size }×{ $size } con { $digits }.
book-diagonal-rule = Anche ciascuna delle due diagonali grigie contiene ogni numero una volta.
book-windoku-rule = Anche ogni quadrato grigio contiene ogni numero una volta.
book-jigsaw-rule = Al posto dei riquadri ci sono regioni irregolari: ciascuna contiene ogni numero una volta.
book-killer-rule = I numeri di ogni gabbia danno la somma indicata, e nessuno si ripete.
book-anti-knight-rule = Le caselle a una mossa di cavallo di distanza devono essere diverse.
book-anti-king-rule = Le caselle che si toccano, anche solo in un angolo, devono essere diverse.
book-non-consecutive-rule = Le caselle con un lato in comune non possono contenere numeri consecutivi.
book-thermo-rule = I numeri crescono lungo ogni termometro, a partire dal bulbo.
book-arrow-rule = I numeri su una freccia danno quello nel suo cerchio, e possono ripetersi.
book-kropki-rule = Le caselle con un punto bianco in mezzo differiscono di uno. Con un punto nero, una è il doppio dell’altra. Tutte queste coppie sono segnate.
book-partial-kropki-rule = Le caselle con un punto bianco in mezzo differiscono di uno. Con un punto nero, una è il doppio dell’altra. Non tutte queste coppie sono segnate.
book-xv-rule = Le caselle con una X in mezzo fanno 10, e con una V fanno 5. Tutte queste coppie sono segnate.
book-partial-xv-rule = Le caselle con una X in mezzo fanno 10, e con una V fanno 5. Non tutte queste coppie sono segnate.
book-greater-than-rule = Un segno tra due caselle punta verso il numero minore.
book-odd-even-rule = In un cerchio va un numero dispari, e in un quadrato uno pari.
book-whispers-rule = Le vicine su una linea stretta differiscono di almeno cinque.
book-renban-rule = Una linea larga contiene numeri consecutivi, in qualsiasi ordine.
book-sandwich-rule = Il totale accanto a una riga o colonna è la somma dei numeri posti tra il minimo e il massimo.
book-little-killer-rule = Un totale con una freccia è la somma di quella diagonale, i cui numeri possono ripetersi.
book-samurai-rule = Ciascuno dei cinque schemi 9×9 è un sudoku, e quello centrale ha un riquadro d’angolo in comune con ciascuno degli altri.
book-no-guessing = Ogni schema ha una sola soluzione, e basta la logica per trovarla: non serve mai tirare a indovinare. Cerca una casella in cui può stare un solo numero, oppure un numero che ha un solo posto in una riga, in una colonna o in un riquadro.
book-example = In questo esempio, nella riga mancano { $answer } e { $other }. La colonna contiene già { $other }, quindi nella casella cerchiata va { $answer }.
book-row-example = In questo esempio, nella riga mancano { $answer } e { $other }. Per questa regola, il numero fuori dalla riga esclude { $other } dalla casella cerchiata, dove quindi va { $answer }.
book-cage-example = In questo esempio, la gabbia deve dare { $sum }. Quindi nella casella cerchiata va { $answer }.
book-rule-example = In questo esempio, quella regola e i numeri scritti lasciano solo { $answer } per la casella cerchiata.
book-combinations = Combinazioni delle gabbie
book-cells = { $count } caselle
book-blurb = Tempera la matita e mettiti comodo. Ogni schema di questo libro ha una sola soluzione, e basta la logica per trovarla: non serve mai tirare a indovinare.
book-combinations-tip = Ecco i numeri che danno ogni somma. Comincia dalle gabbie che hanno una sola combinazione. Anche ogni riga, colonna o riquadro ha una somma fissa, che spesso rivela l’unica casella che sporge.
book-tip-1 = Prendi un numero alla volta. In un riquadro in cui manca, escludi le righe e le colonne che lo contengono già. Spesso resta una sola casella.
book-tip-2 = Esamina righe e colonne, non solo i riquadri. Comincia da quelle quasi piene e chiediti dove può stare ogni numero mancante.
book-tip-3 = Se nessun numero ha un posto evidente, scegli una casella ben circondata e conta ciò che la sua riga, la sua colonna e il suo riquadro escludono. A volte resta un solo numero.
book-tip-4 = Annota i candidati. Se in un riquadro un numero sta solo su una linea, cancellalo dal resto di quella linea. Se due caselle di una riga, di una colonna o di un riquadro hanno solo gli stessi due candidati, cancellali dalle sue altre caselle.
book-tip-5 = Tre caselle che si dividono solo tre candidati funzionano come una coppia. E se in due righe un numero sta solo nelle stesse due colonne, cancellalo dal resto di quelle colonne: è un X-wing.
book-tip-6 = Osserva le caselle con due candidati. Provali entrambi a mente per uno o due passi: ciò che tutti e due escludono si può cancellare.
book-tip-7 = Segui una catena: se il numero non è qui, è lì, quindi non è nella casella successiva, e così via. Uno dei due estremi è vero: cancella ciò che contrasta con entrambi.
book-tip-8 = Cerca in una riga, in una colonna o in un riquadro alcune caselle che abbiano un solo candidato in più del loro numero. Se ne cade uno, gli altri sono fissati: un gruppo così può fare da anello in una catena.
