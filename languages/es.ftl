### Spanish, machine-made. en.ftl is the original.

# Its code picks the rules for plurals.
language = es

## Lists

list = {", "}
    .last = {" y "}
list-or = {", "}
    .last = {" o "}

## Houses. `.of` joins "de" to the article.

box = { $number-count ->
        [one] el bloque
       *[other] los bloques
    } { $number }
    .of = { $number-count ->
            [one] del bloque
           *[other] de los bloques
        } { $number }
row = { $number-count ->
        [one] la fila
       *[other] las filas
    } { $number }
    .of = { $number-count ->
            [one] de la fila
           *[other] de las filas
        } { $number }
column = { $number-count ->
        [one] la columna
       *[other] las columnas
    } { $number }
    .of = { $number-count ->
            [one] de la columna
           *[other] de las columnas
        } { $number }
region = { $number-count ->
        [one] la región
       *[other] las regiones
    } { $number }
    .of = { $number-count ->
            [one] de la región
           *[other] de las regiones
        } { $number }
diagonal = { $number-count ->
        [one] la diagonal
       *[other] las diagonales
    } { $number }
    .of = { $number-count ->
            [one] de la diagonal
           *[other] de las diagonales
        } { $number }
window = { $number-count ->
        [one] el cuadrado
       *[other] los cuadrados
    } { $number }
    .of = { $number-count ->
            [one] del cuadrado
           *[other] de los cuadrados
        } { $number }

of-top-left = del tablero superior izquierdo
of-top-right = del tablero superior derecho
of-middle = del tablero central
of-bottom-left = del tablero inferior izquierdo
of-bottom-right = del tablero inferior derecho

## A step, and its nudge

step = { $reason }, así que { $effect-semicolons }.{ $notes-joined }
step-title = Paso { $number }, { $technique } ({ $rating })
    .picture = Paso { $number }: { $technique } ({ $rating })
is = { $cell } es { $digit }
is-not = { $cell } no es { $digit }
cannot-be = { $cells } no { $cells-count ->
        [one] puede
       *[other] pueden
    } ser { $digits-or }
digit-in-cell = el { $digit } en { $cell }
one-of = Por tanto, una de las casillas { $cells } es { $digit }, y no lo es ninguna que { $cells-count ->
        [2] vea ambas
       *[other] las vea todas
    }
nudge-in = Busca en { $houses } { $technique-sought }.
nudge-from = Empieza en { $house } y busca { $technique-sought }.
nudge-on-digit = Sigue el { $digit } desde { $house } y busca { $technique-sought }.
nudge-at = Mira { $constraint } en { $house } y busca { $technique-sought }.

## Singles, locked candidates and subsets

full-house = En { $house } solo falta el { $digit }
hidden-single-in-box = En { $house }, el { $digit } solo cabe en una casilla{ $blockers-count ->
        [0] {""}
       *[other] {" "}(mira el { $digit } de { $blockers })
    }
hidden-single-in-line = En { $house }, el { $digit } solo cabe en una casilla{ $blockers-count ->
        [0] {""}
       *[other] {" "}(mira el { $digit } de { $blockers })
    }
naked-single = En { $cell } solo queda un candidato
trial = Ninguna técnica llega a un número dentro del límite de trabajo. { $cell } es { $digits-or }, y al probar cada uno hasta el final, solo uno lleva a una solución
locked = En { $house }, el { $digit } solo cabe en { $cells }, dentro { $target-of }
direct-locked = { $pattern }. Descartado del resto { $target-of }, le queda un solo lugar en { $house }
common-peer = En { $house }, el { $digit } solo cabe en { $cells }. { $ending }
naked-subset = En { $house }, { $cells } deben repartirse { $digits }
hidden-subset = En { $house }, los números { $digits } solo caben en { $cells }
direct-hidden-subset = { $pattern }. Eso deja un solo lugar para el { $digit }

## Fish, wings and colours

fish = En { $bases }, el { $digit } solo cabe en { $covers }, y allí queda agotado
finned-fish = En { $bases }, el { $digit } solo cabe en { $covers }, salvo por { $fins-count ->
        [one] la aleta { $fins }. O la aleta es { $digit }, o el número queda agotado en { $covers }. En ambos casos, cualquier otra casilla de allí que vea la aleta
       *[other] las aletas { $fins }. O una aleta es { $digit }, o el número queda agotado en { $covers }. En ambos casos, cualquier otra casilla de allí que vea todas las aletas
    } no es { $digit }
turbot = El { $digit } solo tiene dos lugares en { $first } y dos en { $second }. De ellos, { $feet } comparten { $joint } y no pueden ser { $digit } a la vez. { $ending }
empty-rectangle = En { $block }, el { $digit } solo cabe en la cruz que forman { $line } y { $cross }. Si allí está en { $line }, { $near } no es { $digit } y { $far } sí (el último lugar en { $link }). { $ending }
wing = El pivote { $pivot } es { $digits-or }. { $first }. { $second }. { $ending }
pincer = Si es { $others }, entonces { $cell } es { $digit }
w-wing = { $cells } son cada una { $digits-or }. En { $house }, el { $digit } solo cabe en { $places }, y cada una de las dos casillas ve uno de esos lugares. Si ambas fueran { $digit }, se quedaría sin lugar. { $ending }
remote-pair = A lo largo de una cadena de casillas que son { $digits-or }, los dos números se alternan. Por tanto, { $one } llevan el mismo número, y { $other } el otro. Una casilla que ve una de cada clase no es ninguno de los dos
colouring = Donde una unidad solo tiene dos lugares para el { $digit }, dales colores opuestos. Así quedan { $one } de un color y { $other } del otro. Un color es { $digit } en todas sus casillas, y el otro en ninguna. { $ending }
colour-trap = Sea cual sea el color verdadero, una casilla que ve ambos no es { $digit }
colour-clash = Pero { $cells } se ven entre sí, de modo que su color es el falso

## Arguments from uniqueness

unique-loop = Si { $cells } solo llevaran { $digits }, podrían intercambiarse y dar una segunda solución. Para evitarlo, { $roof-or } debe ser { $extras-or }
bug = Sin { $surplus }, cada casilla tendría dos candidatos y cada número dos lugares por unidad, lo que nunca da una solución única. { $surplus-count ->
        [one] Ese candidato
       *[other] Uno de esos candidatos
    } debe ser verdadero
escape-conjugate = { $pattern }. La otra casilla debe ser { $digit }, que no tiene otro lugar en { $house }
escape-naked-subset = { $pattern }. Junto con { $cells }, esa casilla agota { $digits } en { $house }
escape-hidden-subset = { $pattern }. En { $house } solo quedan la otra casilla y { $cells } para los números { $digits }
linked-rectangle = Si { $cells } solo llevaran { $digits }, podrían intercambiarse y dar una segunda solución. En { $first } y en { $second }, el { $digit } solo cabe en esas esquinas. { $ending }
hidden-rectangle = Si { $opposite } fuera { $other }, las esquinas vecinas serían { $digit } y { $first } sería { $other }, que es justo ese patrón
rectangle-x-wing = Si { $roof-or } fuera { $digit }, lo serían ambas, y { $floor } serían { $other }, que es justo ese patrón

## Sets of cells

aligned-case = Si { $assumption }, no hay forma de rellenar { $cells } ({ $failures-semicolons })
aligned-starves = con { $digits } no quedaría nada para { $cell }
aligned-repeats = con { $digits } se repetiría un número
sue-de-coq = Donde { $block } cruza { $line }, en { $cells } solo caben { $digits }. En { $block }, { $block_wing }. En { $line }, { $line_wing }. Entre todas, a estas casillas no les sobra ningún número: agotan { $block_digits } en { $block } y { $line_digits } en { $line }
sue-de-coq-wing = en { $cells } solo caben { $digits }
als = Cada uno de estos conjuntos está en una unidad y llevará todos sus números menos uno: { $sets-semicolons }. { $argument }
als-set = el { $name } es { $cells } (con { $digits })
als-xz = No pueden llevar ambos el { $x }, porque todos sus lugares para él se ven entre sí. { $ending }
als-xz-double = No pueden llevar ambos { $x-or }, porque todos sus lugares para cada uno se ven entre sí. Por tanto, cada conjunto lleva uno de los dos y todos sus demás números. Una casilla que ve todos los lugares que le quedan a un número en los conjuntos no puede llevarlo
als-xy-wing = C lleva { $x } o { $y }. Si lleva el { $x }, A no lo lleva, porque todos sus lugares para él se ven entre sí. Si lleva el { $y }, B no lo lleva. { $ending }
als-ending = Por tanto, A o B lleva { $digits }, y una casilla que ve todos los lugares de { $digits-count ->
        [one] ese número
       *[other] uno de esos números
    } en ambos conjuntos no puede llevarlo

## The player's chains

first-link = Si { $cells } no { $cells-count ->
        [one] es
       *[other] son
    } { $digit }, entonces { $result }.
next-link = Entonces { $cells } no { $cells-count ->
        [one] es
       *[other] son
    } { $digit }, y { $result }.
it-is = es { $digit }
last-places = { $claim } ({ $cells-count ->
        [one] el último lugar
       *[other] los últimos lugares
    } en { $house })
group-is = { $cells-or } es { $digit }
loop-closes = Así se cierra un bucle, que vale también al revés. Donde pasa de un candidato verdadero a uno falso, uno de los dos es verdadero, y lo que choca con ambos no lo es
start-holds = Eso contradice la suposición y demuestra que { $claim }
either-end = Por tanto, { $first } o { $last }, y un candidato que choca con ambos es falso

## Explainer's chains

inner-chain = Cadena interna { $number }: { $chain }, así que { $effect-semicolons }
branch = Si { $assumption }{ $steps-joined }
bare-branch = Si { $assumption }, no hay nada que demostrar
then-follows = , entonces { $step }
also-follows = , y { $step }
by-cell = { $claim } (es { $digit })
by-peer = { $claim } (ve a { $cell })
by-partner = { $claim } (está junto a { $cell })
by-last-candidate = { $claim } (su último candidato)
by-last-place = { $claim } (el último lugar en { $house })
by-pattern = { $claim } ({ $technique }, ahora que { $premises })
by-inner-chain = { $claim } (por la cadena interna { $number })
cycle = El bucle se cierra y vale también al revés. Donde dos de sus casillas están unidas por un número, una de ellas debe llevarlo
refutation = Eso contradice la suposición
contradiction = Pero { $cell } no puede ser y no ser { $digit } a la vez
both-cases = Ambos casos coinciden
every-candidate = Todos los candidatos de { $cell } coinciden
every-place = Todos los lugares del { $digit } en { $house } coinciden
eureka = En notación Eureka: { $links-weak }
eureka-loop = En notación Eureka: { $links-weak } - bucle
eureka-branches = En notación Eureka: { $branches-branches }
eureka-inner-chain = {" "}= [cadena { $number }] - { $to-eureka }

## Killer

cage = la jaula de { $sum }
cage-at = la jaula de { $sum } en { $cell }
cage-of-one-cell = Una sola casilla forma { $cage }
cage-remainder = Las demás casillas de { $cage } suman { $sum }
cage-combinations = Para completar { $cage }, las casillas { $cells } deben sumar { $sum }. { $failures-count ->
        [0] Eso solo puede ser
       *[other] { $failures-sentences }. Solo queda
    } { $ways-or }
ways-lack-digit = Ninguna puede ser { $digits-or }, lo que descarta { $ways }
ways-lack-cell = En { $cell } no cabe ningún número de { $ways-or }
ways-lack-room = Sus candidatos no dan cabida a todos los números de { $ways-or }
cage-misplaced = { $combinations }. Con { $marks-or }, el resto no cabría en las demás casillas
cage-digits = { $combinations }. Por tanto, la jaula lleva { $digits }, y una casilla que ve todos sus lugares para { $digits-count ->
        [one] ese número
       *[other] uno de esos números
    } no puede llevarlo
rule-of-45 = Los números { $houses-of } suman { $whole }. Las jaulas de allí dan { $known }, pero { $ending }
rule-of-45-with-digits = Los números { $houses-of } suman { $whole }. Las jaulas y los números ya escritos dan { $known }, pero { $ending }
innies = dejan fuera { $innies }, cuya suma debe ser { $sum }
outies = abarcan también { $outies }, cuya suma debe ser { $sum }
innies-equal-outies = dejan fuera { $innies } y abarcan { $outies }. Por tanto, la suma de { $innies } es igual a la de { $outies }
innies-above-outies = dejan fuera { $innies } y abarcan { $outies }. Por tanto, la suma de { $innies } supera en { $sum } a la de { $outies }
innies-below-outies = dejan fuera { $innies } y abarcan { $outies }. Por tanto, la suma de { $innies } es inferior en { $sum } a la de { $outies }

## Non-consecutive

beside-cell = { $cell } es { $digits-or }, y sus vecinas difieren en dos o más
beside-places = En { $house }, el { $digit } va en { $cells-or }. Una casilla que está en cada uno de esos lugares o junto a él no puede diferir de { $digit } en uno

## Rules that are marked on cells

facts = { $facts-count ->
        [0] {""}
       *[other] {"."} Aquí, { $facts }
    }
cell-is = { $cell } es { $digits-or }
one-of-allowed = { $rule }. Para { $cell } queda { $digits-or }, y allí solo sigue libre el { $digit }
ways-tried = { $rule }. Algunos candidatos no aparecen en ninguna forma de rellenar estas casillas
required-digit = { $rule }. Toda forma de rellenar estas casillas lleva un { $digit }. { $ending }
thermo-rises = En el termómetro, los números crecen a lo largo de { $cells }{ $facts }
is-greater = { $greater } es mayor que { $lesser }{ $facts }
arrow-adds = El círculo de { $circle } es la suma de { $cells }{ $facts }. La flecha da como mínimo { $least } y como máximo { $most }
differ-by-one = Por el punto blanco, { $cells } difieren en uno{ $facts }
one-is-double = Por el punto negro, una de las casillas { $cells } es el doble de la otra{ $facts }
has-no-dot = Sin punto entre ellas, { $cells } no difieren en uno, y ninguna es el doble de la otra{ $facts }
make-ten = Por la X, { $cells } suman 10{ $facts }
make-five = Por la V, { $cells } suman 5{ $facts }
has-no-letter = Sin X ni V entre ellas, { $cells } no suman 10 ni 5{ $facts }
is-odd = Por el círculo, { $cell } es impar
is-even = Por el cuadrado, { $cell } es par
whisper-turns = A lo largo de { $cells }, las vecinas difieren al menos en cinco: se alternan números bajos y altos, y no hay ningún 5{ $facts }
run = del { $first } al { $last }
renban-runs = En la línea renban, { $cells } forman una serie de números seguidos{ $facts }. La serie va { $runs-or }
diagonal-adds = La diagonal de { $cells } suma { $sum }{ $facts }. Sus casillas pueden sumar de { $least } a { $most }
sandwich-holds = Los números entre el { $low } y el { $high } suman { $sum }{ $ways-count ->
        [0] {""}
       *[other] {" "}(como { $ways-or })
    }{ $facts }. Esos dos extremos solo caben en { $crusts-or }

thermo = el termómetro
arrow = la flecha
white-dot = un punto blanco
black-dot = un punto negro
x = una X
v = una V
greater = un signo
odd = un círculo
even = un cuadrado
whisper = la línea de susurro
renban = la línea renban
sandwich = el sándwich de { $sum }
little-killer = la diagonal de { $sum }

## The keys of pictures

label-written = escrito
label-pattern = patrón
label-placed = colocado
label-removed = eliminado
label-house = en una unidad citada
label-group = grupo
label-strong-link = hace verdadero
label-weak-link = hace falso
label-blocker = bloquea las demás casillas
label-cross = cruz
label-one-of = uno de estos es verdadero
label-fin = aleta
label-fins = aletas
label-one-colour = un color
label-other-colour = el otro (solo uno es verdadero)
label-opposite-colour = el otro
label-true-colour = color verdadero
label-false-colour = color falso
label-subset = subconjunto
label-in-box = en el bloque
label-on-line = en la línea
label-set-a = conjunto A
label-set-b = conjunto B
label-set-c = conjunto C

## Techniques: the name, what a nudge says to look for, and what it is

technique-full-house = Última casilla
    .sought = la última casilla vacía
    .about = La última casilla vacía de una unidad
technique-hidden-single = Único oculto
    .sought = un número que solo tenga un lugar
    .about = El único lugar de un número en un bloque (1.2) o una línea (1.5)
technique-direct-pointing = Candidatos apuntadores directos
    .sought = candidatos apuntadores que descubran un único
    .about = Candidatos apuntadores que descubren un único oculto
technique-direct-claiming = Reducción bloque-línea directa
    .sought = una reducción bloque-línea que descubra un único
    .about = Una reducción bloque-línea que descubre un único oculto
technique-direct-hidden-pair = Par oculto directo
    .sought = un par oculto que descubra un único
    .about = Un par oculto que descubre un único oculto
technique-naked-single = Único desnudo
    .sought = una casilla en la que solo quepa un número
    .about = El único candidato de una casilla
technique-direct-hidden-triple = Trío oculto directo
    .sought = un trío oculto que descubra un único
    .about = Un trío oculto que descubre un único oculto
technique-pointing = Candidatos apuntadores
    .sought = un número que deba ir en su intersección
    .about = Los lugares de un número en un bloque están en una sola línea
technique-claiming = Reducción bloque-línea
    .sought = un número que deba ir en su intersección
    .about = Los lugares de un número en una línea están en un solo bloque
technique-naked-pair = Par desnudo
    .sought = dos casillas que se repartan dos números
    .about = Dos casillas de una unidad se reparten dos números
technique-x-wing = X-Wing
    .sought = un X-Wing
    .about = Dos líneas limitan un número a dos líneas que las cruzan
technique-hidden-pair = Par oculto
    .sought = dos números que solo quepan en dos casillas
    .about = Dos números de una unidad solo caben en dos casillas
technique-naked-triple = Trío desnudo
    .sought = tres casillas que se repartan tres números
    .about = Tres casillas de una unidad se reparten tres números
technique-swordfish = Pez espada
    .sought = un pez espada
    .about = Tres líneas limitan un número a tres líneas que las cruzan
technique-hidden-triple = Trío oculto
    .sought = tres números que solo quepan en tres casillas
    .about = Tres números de una unidad solo caben en tres casillas
technique-xy-wing = XY-Wing
    .sought = un XY-Wing
    .about = Cada número del pivote fuerza z en una de dos pinzas
technique-xyz-wing = XYZ-Wing
    .sought = un XYZ-Wing
    .about = Un XY-Wing cuyo pivote también puede ser z
technique-unique-rectangle = Rectángulo único
    .sought = un rectángulo único
    .about = Cuatro casillas no deben dejar que dos números se intercambien
technique-unique-loop = Bucle único
    .sought = un bucle único
    .about = Seis o más casillas no deben dejar que dos números se intercambien
technique-naked-quad = Cuarteto desnudo
    .sought = cuatro casillas que se repartan cuatro números
    .about = Cuatro casillas de una unidad se reparten cuatro números
technique-jellyfish = Medusa
    .sought = una medusa
    .about = Cuatro líneas limitan un número a cuatro líneas que las cruzan
technique-hidden-quad = Cuarteto oculto
    .sought = cuatro números que solo quepan en cuatro casillas
    .about = Cuatro números de una unidad solo caben en cuatro casillas
technique-bug = BUG
    .sought = un tablero en el que casi toda casilla tenga dos candidatos
    .about = El tablero no debe acabar con dos candidatos en cada casilla
technique-aligned-pair-exclusion = Exclusión de par alineado
    .sought = una exclusión de par alineado
    .about = Toda pareja de un candidato con una segunda casilla falla
technique-x-cycle = Ciclo X
    .sought = un ciclo X
    .about = Una cadena cerrada sobre un solo número
technique-y-cycle = Ciclo Y
    .sought = un ciclo Y
    .about = Una cadena cerrada de casillas con dos candidatos
technique-skyscraper = Rascacielos
    .sought = un rascacielos
    .about = Dos enlaces fuertes paralelos de un número, unidos por una línea
technique-two-string-kite = Cometa de dos cuerdas
    .sought = una cometa de dos cuerdas
    .about = Un enlace fuerte en una fila y otro en una columna, unidos por un bloque
technique-x-chain = Cadena X
    .sought = una cadena X
    .about = Una cadena sobre un solo número
technique-mixed-cycle = Ciclo mixto
    .sought = una cadena cerrada
    .about = Una cadena cerrada a través de casillas y unidades
technique-w-wing = W-Wing
    .sought = el enlace de un W-Wing
    .about = Dos casillas con los mismos dos números, unidas por un enlace fuerte
technique-xy-chain = Cadena XY
    .sought = una cadena XY
    .about = Una cadena de casillas con dos candidatos
technique-forcing-chain = Cadena forzada
    .sought = una cadena que refute su suposición
    .about = Una cadena a través de casillas y unidades que refuta su suposición
technique-aligned-triple-exclusion = Exclusión de trío alineado
    .sought = una exclusión de trío alineado
    .about = Toda forma de rellenar tres casillas con un candidato falla
technique-nishio = Nishio
    .sought = un lugar que no deje sitio a los demás
    .about = Un lugar de un número no deja sitio a los demás
technique-cell-forcing-chain = Cadena forzada de casilla
    .sought = una casilla cuyos candidatos lleven todos al mismo resultado
    .about = Cada candidato de una casilla lleva al mismo resultado
technique-region-forcing-chain = Cadena forzada de unidad
    .sought = un número cuyos lugares lleven todos al mismo resultado
    .about = Cada lugar de un número en una unidad lleva al mismo resultado
technique-dynamic-chain = Cadena dinámica
    .sought = una cadena dinámica
    .about = Cadenas que recuerdan lo que han descartado
technique-dynamic-plus-chain = Cadena dinámica con patrones
    .sought = una cadena dinámica con patrones
    .about = Cadenas dinámicas con candidatos bloqueados, pares y X-Wings
technique-nested-chain = Cadena anidada
    .sought = una cadena anidada
    .about = Cadenas dinámicas cuyos eslabones son cadenas enteras
technique-empty-rectangle = Rectángulo vacío
    .sought = un rectángulo vacío
    .about = Los lugares en un bloque están en una fila y una columna, y tocan un enlace fuerte
technique-remote-pair = Par remoto
    .sought = una cadena de casillas con los mismos dos candidatos
    .about = Una cadena de casillas con los mismos dos números actúa como un par
technique-hidden-rectangle = Rectángulo oculto
    .sought = un rectángulo oculto
    .about = Un rectángulo único que dos enlaces fuertes de un número forzarían
technique-finned-x-wing = X-Wing con aleta
    .sought = un X-Wing con aleta
    .about = Un X-Wing salvo por aletas, que sus víctimas ven
technique-simple-colouring = Coloreado simple
    .sought = lugares que repartir en dos colores
    .about = Los enlaces fuertes de un número reparten sus lugares en dos colores
technique-finned-swordfish = Pez espada con aleta
    .sought = un pez espada con aleta
    .about = Un pez espada salvo por aletas, que sus víctimas ven
technique-finned-jellyfish = Medusa con aleta
    .sought = una medusa con aleta
    .about = Una medusa salvo por aletas, que sus víctimas ven
technique-aic = Cadena de inferencia alterna (AIC)
    .sought = una cadena que alterne enlaces fuertes y débiles
    .about = Una cadena que alterna enlaces fuertes y débiles, a través de casillas y unidades
technique-sue-de-coq = Sue de Coq
    .sought = un Sue de Coq
    .about = Dos subconjuntos que se solapan, en un bloque y en una línea
technique-als-xz = ALS-XZ
    .sought = dos conjuntos casi bloqueados
    .about = Dos conjuntos casi bloqueados que no pueden llevar ambos un número
technique-grouped-aic = AIC agrupada
    .sought = una cadena en la que varias casillas actúen como una
    .about = Una cadena alterna en la que varias casillas actúan como una
technique-als-xy-wing = ALS-XY-Wing
    .sought = un XY-Wing de conjuntos casi bloqueados
    .about = Un XY-Wing de conjuntos casi bloqueados
technique-cage-remainder = Resto de jaula
    .sought = una jaula con una sola casilla vacía
    .about = La última casilla vacía de una jaula
technique-innie = Innie
    .sought = lo que las jaulas enteras dejan fuera
    .about = La regla del 45 da la suma de las casillas que las jaulas de unas unidades dejan fuera
technique-outie = Outie
    .sought = jaulas que sobresalgan
    .about = La regla del 45 da la suma de las casillas con que las jaulas sobresalen de unas unidades
technique-cage-combination = Combinación de jaula
    .sought = las formas de obtener su suma
    .about = Solo algunas combinaciones de números dan la suma de una jaula
technique-neighbour-exclusion = Exclusión por vecindad
    .sought = candidatos que descarten un número en una vecina
    .about = Un número difiere en uno de cada opción de una casilla o unidad vecina
technique-cage-digit = Número obligado de jaula
    .sought = un número que deba llevar
    .about = Todas las combinaciones de una jaula tienen un mismo número
technique-common-peer = Vecina común
    .sought = un número cuyos lugares vea todos una misma casilla
    .about = Una casilla ve todos los lugares de un número en una unidad, por otra regla
technique-innie-outie = Innies y outies
    .sought = la diferencia entre lo que las jaulas omiten y lo que abarcan
    .about = La regla del 45 da la diferencia entre innies y outies
technique-thermo-bounds = Límites del termómetro
    .sought = el número menor y el mayor de sus casillas
    .about = Una casilla supera a las anteriores del termómetro y queda por debajo de las siguientes
technique-arrow-sum = Suma de flecha
    .sought = su suma menor y su suma mayor
    .about = Las casillas de una flecha deben sumar el número de su círculo
technique-dot-pair = Pareja de punto
    .sought = las parejas que permite
    .about = Un punto solo permite ciertas parejas de números
technique-no-dot = Sin punto
    .sought = vecinas sin punto entre ellas
    .about = A unas vecinas sin punto no les vale ningún tipo de punto
technique-xv-pair = Pareja XV
    .sought = las parejas que permite
    .about = Una X o una V solo permite ciertas parejas de números
technique-no-xv = Sin X ni V
    .sought = vecinas sin letra entre ellas
    .about = Unas vecinas sin letra no suman 10 ni 5
technique-inequality = Desigualdad
    .sought = números demasiado altos o bajos
    .about = Una casilla supera el número más bajo de su vecina menor, y al revés
technique-parity = Paridad
    .sought = los números que permite
    .about = Una casilla está marcada como impar o par
technique-whisper-high-low = Altos y bajos
    .sought = las casillas que deben ser altas o bajas
    .about = En una línea de susurro se alternan números altos y bajos
technique-renban-run = Serie renban
    .sought = las series que aún caben
    .about = En una línea renban solo caben ciertas series de números
technique-sandwich-crust = Extremos del sándwich
    .sought = los lugares de sus dos extremos
    .about = El número menor y el mayor deben distar lo que exige la suma
technique-sandwich-filling = Relleno del sándwich
    .sought = los números que caben entre sus extremos
    .about = Estén donde estén los extremos, solo ciertos números dan la suma entre ellos
technique-diagonal-sum = Suma de diagonal
    .sought = la suma menor y la mayor de sus casillas
    .about = Las casillas de una diagonal deben sumar el número del margen
technique-required-digit = Número obligado
    .sought = un número que sus casillas deban llevar
    .about = Toda forma de rellenar una línea o una pareja lleva el mismo número
technique-trial = Ensayo
    .sought = una casilla con pocos candidatos que probar
    .about = Fuera de toda escala: el número que cierra una pista cuando las técnicas no llegan a ninguno

## Books and worksheets. A book file’s `[words]` names these without `book-`.

book-contents = Índice
book-introduction = Introducción
book-how-to-play = Cómo jugar
book-notes = Notas
book-tips = Consejos
book-solutions = Soluciones
book-puzzle = Sudoku { $number }
book-page = página { $number }
book-one-puzzle = 1 sudoku
book-puzzles = { $count } sudokus
book-one-puzzle-with-solution = 1 sudoku con su solución
book-puzzles-with-solutions = { $count } sudokus con soluciones
book-name = Nombre
book-date = Fecha
book-day = { $day }/{ $month }/{ $year }
book-beginner = Principiante
book-easy = Fácil
book-medium = Medio
book-hard = Difícil
book-expert = Experto
book-master = Maestro
book-extreme = Extremo
book-level = Nivel { $number }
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
book-anti-knight = anticaballo
book-anti-king = antirrey
book-non-consecutive = no consecutivo
book-thermo = con termómetros
book-arrow = con flechas
book-kropki = Kropki
book-partial-kropki = con parejas Kropki
book-xv = XV
book-partial-xv = con parejas XV
book-greater-than = con desigualdades
book-odd-even = par-impar
book-whispers = con susurros
book-renban = Renban
book-sandwich = sándwich
book-little-killer = little killer
book-samurai = samurái
book-rule = Rellena { $houses } con { $digits }.
book-variant-rule = Sudoku { $variant }: rellena { $houses } con { $digits }.
book-row = cada fila
book-column = cada columna
book-box = cada bloque
book-region = cada región
book-shaded-diagonal = cada diagonal sombreada
book-shaded-window = cada cuadrado sombreado
book-and = y
book-digits = los números del 1 al { $last }
book-digits-and-a = los números del 1 al 9 y la A
book-digits-and-letters = los números del 1 al 9 y las letras de la A a la { $last }
book-symbols = los símbolos { $symbols }
book-counting-symbols = los símbolos { $symbols }, que valen del 1 al { $last }
book-size-rule = Rellena una cuadrícula de { $size }×{ $size } con { $digits }.
book-diagonal-rule = Cada una de las dos diagonales sombreadas contiene también cada número una vez.
book-windoku-rule = Cada cuadrado sombreado contiene también cada número una vez.
book-jigsaw-rule = Unas regiones irregulares sustituyen a los bloques: cada una contiene cada número una vez.
book-killer-rule = Los números de cada jaula suman el total indicado, y ninguno se repite.
book-anti-knight-rule = Las casillas separadas por un salto de caballo deben ser distintas.
book-anti-king-rule = Las casillas que se tocan, aunque sea por una esquina, deben ser distintas.
book-non-consecutive-rule = Las casillas que comparten un lado no pueden tener números consecutivos.
book-thermo-rule = Los números crecen a lo largo de cada termómetro, desde el bulbo.
book-arrow-rule = Los números de una flecha suman el de su círculo, y pueden repetirse.
book-kropki-rule = Las casillas con un punto blanco entre ellas difieren en uno. Con un punto negro, una es el doble de la otra. Todas esas parejas están marcadas.
book-partial-kropki-rule = Las casillas con un punto blanco entre ellas difieren en uno. Con un punto negro, una es el doble de la otra. No todas esas parejas están marcadas.
book-xv-rule = Las casillas con una X entre ellas suman 10, y con una V, 5. Todas esas parejas están marcadas.
book-partial-xv-rule = Las casillas con una X entre ellas suman 10, y con una V, 5. No todas esas parejas están marcadas.
book-greater-than-rule = Un signo entre dos casillas apunta al número menor.
book-odd-even-rule = En un círculo va un número impar, y en un cuadrado, uno par.
book-whispers-rule = Las vecinas de una línea estrecha difieren al menos en cinco.
book-renban-rule = Una línea ancha lleva números consecutivos, en cualquier orden.
book-sandwich-rule = El total junto a una fila o columna es la suma de los números situados entre el menor y el mayor.
book-little-killer-rule = Un total con una flecha es la suma de esa diagonal, cuyos números pueden repetirse.
book-samurai-rule = Cada uno de los cinco tableros de 9×9 es un sudoku, y el central comparte un bloque de esquina con cada uno de los demás.
book-no-guessing = Cada sudoku tiene una única solución, y basta la lógica para hallarla: nunca hace falta adivinar. Busca una casilla en la que solo quepa un número, o un número que solo quepa en una casilla de una fila, una columna o un bloque.
book-example = En este ejemplo, en la fila faltan { $answer } y { $other }. La columna ya tiene { $other }, así que en la casilla del círculo va { $answer }.
book-row-example = En este ejemplo, en la fila faltan { $answer } y { $other }. Por esta regla, el número que está fuera de la fila descarta { $other } en la casilla del círculo, así que ahí va { $answer }.
book-cage-example = En este ejemplo, la jaula debe dar { $sum }. Por tanto, en la casilla del círculo va { $answer }.
book-rule-example = En este ejemplo, esa regla y los números escritos solo dejan { $answer } para la casilla del círculo.
book-combinations = Combinaciones de las jaulas
book-cells = { $count } casillas
book-blurb = Saca punta al lápiz y ponte cómodo. Cada sudoku de este libro tiene una única solución, y basta la lógica para hallarla: nunca hace falta adivinar.
book-combinations-tip = Estos son los números que dan cada suma. Empieza por las jaulas que solo tienen una combinación. Cada fila, columna o bloque tiene también una suma fija, que a menudo revela la única casilla que sobresale.
book-tip-1 = Ve número por número. En un bloque donde falte, descarta las filas y las columnas que ya lo tienen. A menudo queda una sola casilla.
book-tip-2 = Revisa las filas y las columnas, no solo los bloques. Empieza por las que están casi llenas y pregúntate dónde cabe cada número que falta.
book-tip-3 = Si ningún número tiene un sitio claro, elige una casilla muy rodeada y cuenta lo que descartan su fila, su columna y su bloque. A veces queda un solo número.
book-tip-4 = Anota los candidatos. Si en un bloque un número solo cabe en una línea, bórralo del resto de esa línea. Si dos casillas de una fila, una columna o un bloque tienen solo los mismos dos candidatos, bórralos de sus demás casillas.
book-tip-5 = Tres casillas que comparten solo tres candidatos funcionan como una pareja. Y si en dos filas un número solo cabe en las mismas dos columnas, bórralo del resto de esas columnas: es un X-wing.
book-tip-6 = Fíjate en las casillas con dos candidatos. Prueba mentalmente cada uno durante uno o dos pasos: lo que ambos descartan se puede borrar.
book-tip-7 = Sigue una cadena: si el número no va aquí, va allí, así que no va en la siguiente casilla, y así sucesivamente. Uno de los dos extremos es cierto: borra lo que choque con ambos.
book-tip-8 = Busca en una fila, una columna o un bloque unas casillas que tengan solo un candidato más que casillas. Si cae uno, los demás quedan fijos, de modo que ese grupo puede ser un eslabón de una cadena.
