### French, machine-made. en.ftl is the original.

# Its code picks the rules for plurals.
language = fr

## Lists

list = {", "}
    .last = {" et "}
list-or = {", "}
    .last = {" ou "}
list-semicolons = {" ; "}

## Houses. `.of` joins "de" to the article.

box = { $number-count ->
        [one] le bloc
       *[other] les blocs
    } { $number }
    .of = { $number-count ->
            [one] du bloc
           *[other] des blocs
        } { $number }
row = { $number-count ->
        [one] la ligne
       *[other] les lignes
    } { $number }
    .of = { $number-count ->
            [one] de la ligne
           *[other] des lignes
        } { $number }
column = { $number-count ->
        [one] la colonne
       *[other] les colonnes
    } { $number }
    .of = { $number-count ->
            [one] de la colonne
           *[other] des colonnes
        } { $number }
region = { $number-count ->
        [one] la région
       *[other] les régions
    } { $number }
    .of = { $number-count ->
            [one] de la région
           *[other] des régions
        } { $number }
diagonal = { $number-count ->
        [one] la diagonale
       *[other] les diagonales
    } { $number }
    .of = { $number-count ->
            [one] de la diagonale
           *[other] des diagonales
        } { $number }
window = { $number-count ->
        [one] le carré
       *[other] les carrés
    } { $number }
    .of = { $number-count ->
            [one] du carré
           *[other] des carrés
        } { $number }

of-top-left = de la grille en haut à gauche
of-top-right = de la grille en haut à droite
of-middle = de la grille centrale
of-bottom-left = de la grille en bas à gauche
of-bottom-right = de la grille en bas à droite

## A step, and its nudge

step = { $reason }, donc { $effect-semicolons }.{ $notes-joined }
step-title = Étape { $number }, { $technique } ({ $rating })
    .picture = Étape { $number } : { $technique } ({ $rating })
is = { $cell } vaut { $digit }
is-not = { $cell } ne vaut pas { $digit }
cannot-be = { $cells } ne { $cells-count ->
        [one] peut
       *[other] peuvent
    } pas valoir { $digits-or }
digit-in-cell = le { $digit } en { $cell }
one-of = Ainsi, l’une des cases { $cells } vaut { $digit }, ce qui l’exclut de toute case qui { $cells-count ->
        [2] voit les deux
       *[other] les voit toutes
    }
nudge-in = Cherchez dans { $houses } { $technique-sought }.
nudge-from = Partez { $house-of } et cherchez { $technique-sought }.
nudge-on-digit = Suivez le { $digit } à partir { $house-of } et cherchez { $technique-sought }.
nudge-at = Regardez { $constraint } dans { $house } et cherchez { $technique-sought }.

## Singles, locked candidates and subsets

full-house = Il ne manque que le { $digit } dans { $house }
hidden-single-in-box = Dans { $house }, le { $digit } n’a qu’une seule place{ $blockers-count ->
        [0] {""}
       *[other] {" "}(voyez le { $digit } en { $blockers })
    }
hidden-single-in-line = Dans { $house }, le { $digit } n’a qu’une seule place{ $blockers-count ->
        [0] {""}
       *[other] {" "}(voyez le { $digit } en { $blockers })
    }
naked-single = Il ne reste qu’un candidat en { $cell }
trial = Aucune technique n’aboutit à un chiffre dans la limite de travail. { $cell } vaut { $digits-or }, et en essayant chacun jusqu’au bout, un seul mène à une solution
locked = Dans { $house }, le { $digit } ne peut aller qu’en { $cells }, à l’intérieur { $target-of }
direct-locked = { $pattern }. Exclu du reste { $target-of }, il n’a plus qu’une place dans { $house }
common-peer = Dans { $house }, le { $digit } ne peut aller qu’en { $cells }. { $ending }
naked-subset = Dans { $house }, { $cells } doivent se partager { $digits }
hidden-subset = Dans { $house }, les chiffres { $digits } ne peuvent aller qu’en { $cells }
direct-hidden-subset = { $pattern }. Il ne reste alors qu’une place pour le { $digit }

## Fish, wings and colours

fish = Dans { $bases }, le { $digit } ne peut aller que dans { $covers }, où il est alors épuisé
finned-fish = Dans { $bases }, le { $digit } ne peut aller que dans { $covers }, hormis { $fins-count ->
        [one] la nageoire { $fins }. Soit la nageoire vaut { $digit }, soit le chiffre est épuisé dans { $covers }. Dans les deux cas, toute autre case qui s’y trouve et voit la nageoire
       *[other] les nageoires { $fins }. Soit une nageoire vaut { $digit }, soit le chiffre est épuisé dans { $covers }. Dans les deux cas, toute autre case qui s’y trouve et voit toutes les nageoires
    } ne vaut pas { $digit }
turbot = Le { $digit } n’a que deux places dans { $first } et deux dans { $second }. Parmi elles, { $feet } partagent { $joint } et ne peuvent pas valoir { $digit } toutes les deux. { $ending }
empty-rectangle = Dans { $block }, le { $digit } ne peut aller que sur la croix que forment { $line } et { $cross }. S’il y est sur { $line }, { $near } ne vaut pas { $digit }, mais { $far } si (la dernière place dans { $link }). { $ending }
wing = Le pivot { $pivot } vaut { $digits-or }. { $first }. { $second }. { $ending }
pincer = S’il vaut { $others }, alors { $cell } vaut { $digit }
w-wing = { $cells } valent chacune { $digits-or }. Dans { $house }, le { $digit } ne peut aller qu’en { $places }, et chacune des deux cases voit l’une de ces places. Si toutes deux valaient { $digit }, il n’y aurait plus de place. { $ending }
remote-pair = Le long d’une chaîne de cases qui valent chacune { $digits-or }, les deux chiffres alternent. Ainsi, { $one } contiennent le même chiffre, et { $other } l’autre. Une case qui en voit une de chaque sorte ne vaut ni l’un ni l’autre
colouring = Là où une zone n’a que deux places pour le { $digit }, donnez-leur des couleurs opposées. Cela met { $one } dans une couleur, et { $other } dans l’autre. Une couleur vaut { $digit } partout, et l’autre nulle part. { $ending }
colour-trap = Quelle que soit la vraie couleur, une case qui voit les deux ne vaut pas { $digit }
colour-clash = Mais { $cells } se voient, si bien que leur couleur est la fausse

## Arguments from uniqueness

unique-loop = Si { $cells } ne contenaient que { $digits }, on pourrait les échanger et obtenir une seconde solution. Pour l’éviter, { $roof-or } doit valoir { $extras-or }
bug = Sans { $surplus }, chaque case aurait deux candidats et chaque chiffre deux places par zone, ce qui ne donne jamais une solution unique. { $surplus-count ->
        [one] Ce candidat
       *[other] L’un de ces candidats
    } doit être vrai
escape-conjugate = { $pattern }. L’autre case doit valoir { $digit }, qui n’a pas d’autre place dans { $house }
escape-naked-subset = { $pattern }. Avec { $cells }, cette case épuise { $digits } dans { $house }
escape-hidden-subset = { $pattern }. Dans { $house }, il ne reste que l’autre case et { $cells } pour les chiffres { $digits }
linked-rectangle = Si { $cells } ne contenaient que { $digits }, on pourrait les échanger et obtenir une seconde solution. Dans { $first } et dans { $second }, le { $digit } ne peut aller que dans ces coins. { $ending }
hidden-rectangle = Si { $opposite } valait { $other }, les coins voisins vaudraient { $digit } et { $first } vaudrait { $other }, ce qui est justement ce motif
rectangle-x-wing = Si { $roof-or } valait { $digit }, ce serait le cas des deux, et { $floor } vaudraient { $other }, ce qui est justement ce motif

## Sets of cells

aligned-case = Si { $assumption }, il est impossible de remplir { $cells } ({ $failures-semicolons })
aligned-starves = avec { $digits }, il ne resterait rien pour { $cell }
aligned-repeats = avec { $digits }, un chiffre se répéterait
sue-de-coq = Là où { $block } croise { $line }, seuls { $digits } conviennent en { $cells }. Dans { $block }, { $block_wing }. Dans { $line }, { $line_wing }. Ensemble, ces cases n’ont aucun chiffre de trop : elles épuisent { $block_digits } dans { $block }, et { $line_digits } dans { $line }
sue-de-coq-wing = seuls { $digits } conviennent en { $cells }
als = Chacun de ces ensembles tient dans une zone et contiendra tous ses chiffres sauf un : { $sets-semicolons }. { $argument }
als-set = l’{ $name } est { $cells } (avec { $digits })
als-xz = Ils ne peuvent pas contenir tous deux le { $x }, car toutes leurs places pour lui se voient. { $ending }
als-xz-double = Ils ne peuvent pas contenir tous deux { $x-or }, car toutes leurs places pour chacun se voient. Ainsi, chaque ensemble contient l’un des deux et tous ses autres chiffres. Une case qui voit toutes les places restant à un chiffre dans les ensembles ne peut pas le contenir
als-xy-wing = C contient { $x } ou { $y }. Si c’est le { $x }, A ne l’a pas, car toutes leurs places pour lui se voient. Si c’est le { $y }, B ne l’a pas. { $ending }
als-ending = Ainsi, A ou B contient { $digits }, et une case qui voit toutes les places { $digits-count ->
        [one] de ce
       *[other] d’un tel
    } chiffre dans les deux ensembles ne peut pas le contenir

## The player's chains

first-link = Si { $cells } ne { $cells-count ->
        [one] vaut
       *[other] valent
    } pas { $digit }, alors { $result }.
next-link = Alors { $cells } ne { $cells-count ->
        [one] vaut
       *[other] valent
    } pas { $digit }, et { $result }.
it-is = elle vaut { $digit }
last-places = { $claim } ({ $cells-count ->
        [one] la dernière place
       *[other] les dernières places
    } dans { $house })
group-is = { $cells-or } vaut { $digit }
loop-closes = Cela ferme une boucle, valable aussi à rebours. Partout où elle passe d’un candidat vrai à un faux, l’un des deux est vrai, et ce qui contredit les deux ne l’est pas
start-holds = Cela contredit l’hypothèse, et prouve que { $claim }
either-end = Ainsi, { $first } ou { $last }, et un candidat qui contredit les deux est faux

## Explainer's chains

inner-chain = Chaîne interne { $number } : { $chain }, donc { $effect-semicolons }
branch = Si { $assumption }{ $steps-joined }
bare-branch = Si { $assumption }, il n’y a rien à démontrer
then-follows = , alors { $step }
also-follows = , et { $step }
by-cell = { $claim } (elle vaut { $digit })
by-peer = { $claim } (elle voit { $cell })
by-partner = { $claim } (elle est voisine de { $cell })
by-last-candidate = { $claim } (son dernier candidat)
by-last-place = { $claim } (la dernière place dans { $house })
by-pattern = { $claim } ({ $technique }, maintenant que { $premises })
by-inner-chain = { $claim } (par la chaîne interne { $number })
cycle = La boucle se ferme, et vaut aussi à rebours. Partout où deux de ses cases sont liées par un chiffre, l’une d’elles doit le contenir
refutation = Cela contredit l’hypothèse
contradiction = Mais { $cell } ne peut pas à la fois valoir et ne pas valoir { $digit }
both-cases = Les deux cas concordent
every-candidate = Tous les candidats de { $cell } concordent
every-place = Toutes les places du { $digit } dans { $house } concordent
eureka = En notation Eureka : { $links-weak }
eureka-loop = En notation Eureka : { $links-weak } - boucle
eureka-branches = En notation Eureka : { $branches-branches }
eureka-inner-chain = {" "}= [chaîne { $number }] - { $to-eureka }

## Killer

cage = la cage de { $sum }
cage-at = la cage de { $sum } en { $cell }
cage-of-one-cell = Une seule case forme { $cage }
cage-remainder = Les autres cases de { $cage } font { $sum }
cage-combinations = Pour remplir { $cage }, les cases { $cells } doivent faire { $sum }. { $failures-count ->
        [0] Ce ne peut être que
       *[other] { $failures-sentences }. Il reste
    } { $ways-or }
ways-lack-digit = Aucune ne peut valoir { $digits-or }, ce qui exclut { $ways }
ways-lack-cell = { $cell } n’accepte aucun chiffre de { $ways-or }
ways-lack-room = Leurs candidats ne laissent pas de place à tous les chiffres de { $ways-or }
cage-misplaced = { $combinations }. Avec { $marks-or }, les autres cases ne pourraient pas recevoir le reste
cage-digits = { $combinations }. Ainsi, la cage contient { $digits }, et une case qui voit toutes ses places pour { $digits-count ->
        [one] ce
       *[other] un tel
    } chiffre ne peut pas le contenir
rule-of-45 = Les chiffres { $houses-of } font { $whole }. Les cages y totalisent { $known }, mais { $ending }
rule-of-45-with-digits = Les chiffres { $houses-of } font { $whole }. Les cages et les chiffres inscrits y totalisent { $known }, mais { $ending }
innies = laissent de côté { $innies }, dont la somme doit être { $sum }
outies = englobent aussi { $outies }, dont la somme doit être { $sum }
innies-equal-outies = laissent de côté { $innies } et englobent { $outies }. Ainsi, la somme de { $innies } égale celle de { $outies }
innies-above-outies = laissent de côté { $innies } et englobent { $outies }. Ainsi, la somme de { $innies } dépasse de { $sum } celle de { $outies }
innies-below-outies = laissent de côté { $innies } et englobent { $outies }. Ainsi, la somme de { $innies } est inférieure de { $sum } à celle de { $outies }

## Non-consecutive

beside-cell = { $cell } vaut { $digits-or }, et ses voisines en diffèrent d’au moins deux
beside-places = Dans { $house }, le { $digit } va en { $cells-or }. Une case située sur chacune de ces places ou à côté ne peut pas différer de { $digit } d’une unité

## Rules that are marked on cells

facts = { $facts-count ->
        [0] {""}
       *[other] {"."} Ici, { $facts }
    }
cell-is = { $cell } vaut { $digits-or }
one-of-allowed = { $rule }. Il reste { $digits-or } pour { $cell }, et seul le { $digit } y est encore libre
ways-tried = { $rule }. Certains candidats ne figurent dans aucune façon de remplir ces cases
required-digit = { $rule }. Chaque façon de remplir ces cases contient un { $digit }. { $ending }
thermo-rises = Sur le thermomètre, les chiffres croissent le long de { $cells }{ $facts }
is-greater = { $greater } est plus grand que { $lesser }{ $facts }
arrow-adds = Le cercle en { $circle } est la somme de { $cells }{ $facts }. La flèche donne au moins { $least } et au plus { $most }
differ-by-one = Avec le point blanc, { $cells } diffèrent d’une unité{ $facts }
one-is-double = Avec le point noir, l’une des cases { $cells } vaut le double de l’autre{ $facts }
has-no-dot = Sans point entre elles, { $cells } ne diffèrent pas d’une unité, et aucune ne vaut le double de l’autre{ $facts }
make-ten = Avec le X, { $cells } font 10{ $facts }
make-five = Avec le V, { $cells } font 5{ $facts }
has-no-letter = Sans X ni V entre elles, { $cells } ne font ni 10 ni 5{ $facts }
is-odd = Le cercle impose un chiffre impair en { $cell }
is-even = Le carré impose un chiffre pair en { $cell }
whisper-turns = Le long de { $cells }, deux voisines diffèrent d’au moins cinq : petits et grands chiffres alternent, sans le 5{ $facts }
run = { $first } à { $last }
renban-runs = Sur la ligne renban, { $cells } forment une suite de chiffres{ $facts }. Cette suite est { $runs-or }
diagonal-adds = La diagonale formée de { $cells } fait { $sum }{ $facts }. Ses cases peuvent faire de { $least } à { $most }
sandwich-holds = Les chiffres entre { $low } et { $high } font { $sum }{ $ways-count ->
        [0] {""}
       *[other] {" "}(soit { $ways-or })
    }{ $facts }. Ces deux bornes ne peuvent aller qu’en { $crusts-or }

thermo = le thermomètre
arrow = la flèche
white-dot = un point blanc
black-dot = un point noir
x = un X
v = un V
greater = un signe
odd = un cercle
even = un carré
whisper = la ligne de chuchotement
renban = la ligne renban
sandwich = le sandwich de { $sum }
little-killer = la diagonale de { $sum }

## The keys of pictures

label-written = inscrit
label-pattern = motif
label-placed = placé
label-removed = éliminé
label-house = dans une zone citée
label-group = groupe
label-strong-link = rend vrai
label-weak-link = rend faux
label-blocker = bloque les autres cases
label-cross = croix
label-one-of = l’un d’eux est vrai
label-fin = nageoire
label-fins = nageoires
label-one-colour = une couleur
label-other-colour = l’autre (une seule est vraie)
label-opposite-colour = l’autre
label-true-colour = vraie couleur
label-false-colour = fausse couleur
label-subset = sous-ensemble
label-in-box = dans le bloc
label-on-line = sur la rangée
label-set-a = ensemble A
label-set-b = ensemble B
label-set-c = ensemble C

## Techniques: the name, what a nudge says to look for, and what it is

technique-full-house = Dernière case
    .sought = la dernière case vide
    .about = La dernière case vide d’une zone
technique-hidden-single = Singleton caché
    .sought = un chiffre qui n’a qu’une place
    .about = La seule place d’un chiffre dans un bloc (1.2) ou une rangée (1.5)
technique-direct-pointing = Candidats pointants directs
    .sought = des candidats pointants qui révèlent un singleton
    .about = Des candidats pointants qui révèlent un singleton caché
technique-direct-claiming = Réduction bloc-ligne directe
    .sought = une réduction bloc-ligne qui révèle un singleton
    .about = Une réduction bloc-ligne qui révèle un singleton caché
technique-direct-hidden-pair = Paire cachée directe
    .sought = une paire cachée qui révèle un singleton
    .about = Une paire cachée qui révèle un singleton caché
technique-naked-single = Singleton nu
    .sought = une case où un seul chiffre convient
    .about = Le seul candidat d’une case
technique-direct-hidden-triple = Triplet caché direct
    .sought = un triplet caché qui révèle un singleton
    .about = Un triplet caché qui révèle un singleton caché
technique-pointing = Candidats pointants
    .sought = un chiffre qui doit aller à leur intersection
    .about = Les places d’un chiffre dans un bloc sont sur une seule rangée
technique-claiming = Réduction bloc-ligne
    .sought = un chiffre qui doit aller à leur intersection
    .about = Les places d’un chiffre sur une rangée sont dans un seul bloc
technique-naked-pair = Paire nue
    .sought = deux cases qui se partagent deux chiffres
    .about = Deux cases d’une zone se partagent deux chiffres
technique-x-wing = X-Wing
    .sought = un X-Wing
    .about = Deux rangées confinent un chiffre à deux rangées qui les croisent
technique-hidden-pair = Paire cachée
    .sought = deux chiffres qui ne vont que dans deux cases
    .about = Deux chiffres d’une zone ne vont que dans deux cases
technique-naked-triple = Triplet nu
    .sought = trois cases qui se partagent trois chiffres
    .about = Trois cases d’une zone se partagent trois chiffres
technique-swordfish = Espadon
    .sought = un espadon
    .about = Trois rangées confinent un chiffre à trois rangées qui les croisent
technique-hidden-triple = Triplet caché
    .sought = trois chiffres qui ne vont que dans trois cases
    .about = Trois chiffres d’une zone ne vont que dans trois cases
technique-xy-wing = XY-Wing
    .sought = un XY-Wing
    .about = Chaque chiffre du pivot force z dans l’une de deux pinces
technique-xyz-wing = XYZ-Wing
    .sought = un XYZ-Wing
    .about = Un XY-Wing dont le pivot peut aussi valoir z
technique-unique-rectangle = Rectangle unique
    .sought = un rectangle unique
    .about = Quatre cases ne doivent pas laisser deux chiffres s’échanger
technique-unique-loop = Boucle unique
    .sought = une boucle unique
    .about = Six cases ou plus ne doivent pas laisser deux chiffres s’échanger
technique-naked-quad = Quadruplet nu
    .sought = quatre cases qui se partagent quatre chiffres
    .about = Quatre cases d’une zone se partagent quatre chiffres
technique-jellyfish = Méduse
    .sought = une méduse
    .about = Quatre rangées confinent un chiffre à quatre rangées qui les croisent
technique-hidden-quad = Quadruplet caché
    .sought = quatre chiffres qui ne vont que dans quatre cases
    .about = Quatre chiffres d’une zone ne vont que dans quatre cases
technique-bug = BUG
    .sought = une grille où presque chaque case a deux candidats
    .about = La grille ne doit pas finir avec deux candidats dans chaque case
technique-aligned-pair-exclusion = Exclusion de paire alignée
    .sought = une exclusion de paire alignée
    .about = Toute association d’un candidat avec une seconde case échoue
technique-x-cycle = Cycle X
    .sought = un cycle X
    .about = Une chaîne fermée sur un seul chiffre
technique-y-cycle = Cycle Y
    .sought = un cycle Y
    .about = Une chaîne fermée de cases à deux candidats
technique-skyscraper = Gratte-ciel
    .sought = un gratte-ciel
    .about = Deux liens forts parallèles sur un chiffre, reliés par une rangée
technique-two-string-kite = Cerf-volant
    .sought = un cerf-volant
    .about = Un lien fort en ligne et un en colonne, reliés par un bloc
technique-x-chain = Chaîne X
    .sought = une chaîne X
    .about = Une chaîne sur un seul chiffre
technique-mixed-cycle = Cycle mixte
    .sought = une chaîne fermée
    .about = Une chaîne fermée à travers cases et zones
technique-w-wing = W-Wing
    .sought = le lien d’un W-Wing
    .about = Deux cases aux deux mêmes chiffres, reliées par un lien fort
technique-xy-chain = Chaîne XY
    .sought = une chaîne XY
    .about = Une chaîne de cases à deux candidats
technique-forcing-chain = Chaîne forcée
    .sought = une chaîne qui réfute son hypothèse
    .about = Une chaîne à travers cases et zones qui réfute son hypothèse
technique-aligned-triple-exclusion = Exclusion de triplet aligné
    .sought = une exclusion de triplet aligné
    .about = Toute façon de remplir trois cases avec un candidat échoue
technique-nishio = Nishio
    .sought = une place qui n’en laisse pas aux autres
    .about = Une place d’un chiffre n’en laisse pas aux autres
technique-cell-forcing-chain = Chaîne forcée par case
    .sought = une case dont tous les candidats mènent au même résultat
    .about = Chaque candidat d’une case mène au même résultat
technique-region-forcing-chain = Chaîne forcée par zone
    .sought = un chiffre dont toutes les places mènent au même résultat
    .about = Chaque place d’un chiffre dans une zone mène au même résultat
technique-dynamic-chain = Chaîne dynamique
    .sought = une chaîne dynamique
    .about = Des chaînes qui retiennent ce qu’elles ont exclu
technique-dynamic-plus-chain = Chaîne dynamique à motifs
    .sought = une chaîne dynamique à motifs
    .about = Des chaînes dynamiques avec candidats verrouillés, paires et X-Wings
technique-nested-chain = Chaîne imbriquée
    .sought = une chaîne imbriquée
    .about = Des chaînes dynamiques dont les maillons sont des chaînes entières
technique-empty-rectangle = Rectangle vide
    .sought = un rectangle vide
    .about = Les places dans un bloc sont sur une ligne et une colonne, et rencontrent un lien fort
technique-remote-pair = Paire distante
    .sought = une chaîne de cases aux deux mêmes candidats
    .about = Une chaîne de cases aux deux mêmes chiffres agit comme une paire
technique-hidden-rectangle = Rectangle caché
    .sought = un rectangle caché
    .about = Un rectangle unique que deux liens forts sur un chiffre imposeraient
technique-finned-x-wing = X-Wing à nageoire
    .sought = un X-Wing à nageoire
    .about = Un X-Wing, hormis des nageoires que voient ses victimes
technique-simple-colouring = Coloriage simple
    .sought = des places à répartir en deux couleurs
    .about = Les liens forts d’un chiffre répartissent ses places en deux couleurs
technique-finned-swordfish = Espadon à nageoire
    .sought = un espadon à nageoire
    .about = Un espadon, hormis des nageoires que voient ses victimes
technique-finned-jellyfish = Méduse à nageoire
    .sought = une méduse à nageoire
    .about = Une méduse, hormis des nageoires que voient ses victimes
technique-aic = Chaîne alternée (AIC)
    .sought = une chaîne qui alterne liens forts et faibles
    .about = Une chaîne qui alterne liens forts et faibles, à travers cases et zones
technique-sue-de-coq = Sue de Coq
    .sought = un Sue de Coq
    .about = Deux sous-ensembles qui se chevauchent, dans un bloc et sur une rangée
technique-als-xz = ALS-XZ
    .sought = deux ensembles presque verrouillés
    .about = Deux ensembles presque verrouillés qui ne peuvent pas contenir tous deux un chiffre
technique-grouped-aic = AIC groupée
    .sought = une chaîne où plusieurs cases agissent comme une seule
    .about = Une chaîne alternée où plusieurs cases agissent comme une seule
technique-als-xy-wing = ALS-XY-Wing
    .sought = un XY-Wing d’ensembles presque verrouillés
    .about = Un XY-Wing d’ensembles presque verrouillés
technique-cage-remainder = Reste de cage
    .sought = une cage qui n’a qu’une case vide
    .about = La dernière case vide d’une cage
technique-innie = Innie
    .sought = ce que les cages entières laissent de côté
    .about = La règle des 45 donne la somme des cases que les cages de quelques zones laissent de côté
technique-outie = Outie
    .sought = des cages qui dépassent
    .about = La règle des 45 donne la somme des cases par lesquelles des cages dépassent de quelques zones
technique-cage-combination = Combinaison de cage
    .sought = les façons de faire sa somme
    .about = Seules certaines combinaisons de chiffres font la somme d’une cage
technique-neighbour-exclusion = Exclusion par voisinage
    .sought = des candidats qui excluent un chiffre d’une voisine
    .about = Un chiffre diffère de un de chaque option d’une case ou d’une zone voisine
technique-cage-digit = Chiffre obligé de cage
    .sought = un chiffre qu’elle doit contenir
    .about = Toutes les combinaisons d’une cage ont un même chiffre
technique-common-peer = Voisine commune
    .sought = un chiffre dont une même case voit toutes les places
    .about = Une case voit toutes les places d’un chiffre dans une zone, par une autre règle
technique-innie-outie = Innies et outies
    .sought = l’écart entre ce que les cages omettent et ce qu’elles englobent
    .about = La règle des 45 donne la différence entre innies et outies
technique-thermo-bounds = Bornes du thermomètre
    .sought = le plus petit et le plus grand chiffre de ses cases
    .about = Une case dépasse celles qui la précèdent sur le thermomètre, et reste sous les suivantes
technique-arrow-sum = Somme de flèche
    .sought = sa plus petite et sa plus grande somme
    .about = Les cases d’une flèche doivent faire le chiffre de son cercle
technique-dot-pair = Paire de point
    .sought = les paires qu’il permet
    .about = Un point ne permet que certaines paires de chiffres
technique-no-dot = Absence de point
    .sought = des voisines sans point entre elles
    .about = Aucun des deux points ne convient à des voisines sans point
technique-xv-pair = Paire XV
    .sought = les paires qu’il permet
    .about = Un X ou un V ne permet que certaines paires de chiffres
technique-no-xv = Ni X ni V
    .sought = des voisines sans lettre entre elles
    .about = Des voisines sans lettre ne font ni 10 ni 5
technique-inequality = Inégalité
    .sought = des chiffres trop grands ou trop petits
    .about = Une case dépasse le plus petit chiffre de sa voisine inférieure, et inversement
technique-parity = Parité
    .sought = les chiffres qu’il permet
    .about = Une case est marquée comme impaire ou paire
technique-whisper-high-low = Grands et petits
    .sought = les cases qui doivent être grandes ou petites
    .about = Sur une ligne de chuchotement, grands et petits chiffres alternent
technique-renban-run = Suite renban
    .sought = les suites encore possibles
    .about = Seules certaines suites de chiffres conviennent à une ligne renban
technique-sandwich-crust = Bornes du sandwich
    .sought = les places de ses deux bornes
    .about = Le plus petit et le plus grand chiffre doivent être aussi éloignés que la somme l’exige
technique-sandwich-filling = Garniture du sandwich
    .sought = les chiffres possibles entre ses bornes
    .about = Où que soient les bornes, seuls certains chiffres font la somme entre elles
technique-diagonal-sum = Somme de diagonale
    .sought = la plus petite et la plus grande somme de ses cases
    .about = Les cases d’une diagonale doivent faire le nombre placé hors de la grille
technique-required-digit = Chiffre obligé
    .sought = un chiffre que ses cases doivent contenir
    .about = Chaque façon de remplir une ligne ou une paire contient le même chiffre
technique-trial = Essai
    .sought = une case qui a peu de candidats à essayer
    .about = Hors de toute échelle : le chiffre qui clôt un indice quand les techniques n’en atteignent aucun

## Books and worksheets. A book file’s `[words]` names these without `book-`.

book-contents = Sommaire
book-introduction = Introduction
book-how-to-play = Comment jouer
book-notes = Notes
book-tips = Conseils
book-solutions = Solutions
book-puzzle = Grille { $number }
book-page = page { $number }
book-one-puzzle = 1 grille
book-puzzles = { $count } grilles
book-one-puzzle-with-solution = 1 grille avec sa solution
book-puzzles-with-solutions = { $count } grilles avec solutions
book-name = Nom
book-date = Date
book-day = { $day }/{ $month }/{ $year }
book-beginner = Débutant
book-easy = Facile
book-medium = Moyen
book-hard = Difficile
book-expert = Expert
book-master = Maître
book-extreme = Extrême
book-level = Niveau { $number }
book-star = ★
book-range = De { $easiest-lower } à { $hardest-lower }
book-heading = { $kind } : { $difficulty-lower }
book-classic = Sudoku
book-variant = Sudoku { $variant }
book-between-variants = {" "}
book-size = { $kind } { $size }×{ $size }
book-diagonal = diagonal
book-windoku = Windoku
book-jigsaw = irrégulier
book-killer = killer
book-anti-knight = anti-cavalier
book-anti-king = anti-roi
book-non-consecutive = non consécutif
book-thermo = thermo
book-arrow = à flèches
book-kropki = Kropki
book-partial-kropki = à paires Kropki
book-xv = XV
book-partial-xv = à paires XV
book-greater-than = à inégalités
book-odd-even = pair-impair
book-whispers = à chuchotements
book-renban = Renban
book-sandwich = sandwich
book-little-killer = little killer
book-samurai = samouraï
book-rule = Remplissez { $houses } avec { $digits }.
book-variant-rule = Sudoku { $variant } : remplissez { $houses } avec { $digits }.
book-row = chaque ligne
book-column = chaque colonne
book-box = chaque bloc
book-region = chaque région
book-shaded-diagonal = chaque diagonale grisée
book-shaded-window = chaque carré grisé
book-and = et
book-digits = les chiffres de 1 à { $last }
book-digits-and-a = les chiffres de 1 à 9 et A
book-digits-and-letters = les chiffres de 1 à 9 et les lettres de A à { $last }
book-symbols = les symboles { $symbols }
book-counting-symbols = les symboles { $symbols }, qui valent de 1 à { $last }
book-size-rule = Remplissez une grille { $size }×{ $size } avec { $digits }.
book-diagonal-rule = Chacune des deux diagonales grisées contient aussi chaque chiffre une fois.
book-windoku-rule = Chaque carré grisé contient aussi chaque chiffre une fois.
book-jigsaw-rule = Des régions irrégulières remplacent les blocs : chacune contient chaque chiffre une fois.
book-killer-rule = Les chiffres d’une cage ont pour somme le nombre indiqué, et aucun ne s’y répète.
book-anti-knight-rule = Deux cases séparées par un saut de cavalier doivent être différentes.
book-anti-king-rule = Deux cases qui se touchent, même par un coin, doivent être différentes.
book-non-consecutive-rule = Deux cases qui partagent un côté ne peuvent pas contenir des chiffres consécutifs.
book-thermo-rule = Les chiffres croissent le long d’un thermomètre, à partir de son bulbe.
book-arrow-rule = Les chiffres d’une flèche ont pour somme celui de son cercle, et peuvent se répéter.
book-kropki-rule = Deux cases séparées par un point blanc diffèrent d’une unité. Avec un point noir, l’une vaut le double de l’autre. Toutes ces paires sont marquées.
book-partial-kropki-rule = Deux cases séparées par un point blanc diffèrent d’une unité. Avec un point noir, l’une vaut le double de l’autre. Ces paires ne sont pas toutes marquées.
book-xv-rule = Deux cases séparées par un X font 10, et par un V, 5. Toutes ces paires sont marquées.
book-partial-xv-rule = Deux cases séparées par un X font 10, et par un V, 5. Ces paires ne sont pas toutes marquées.
book-greater-than-rule = Un signe entre deux cases pointe vers le plus petit chiffre.
book-odd-even-rule = Un cercle contient un chiffre impair, et un carré un chiffre pair.
book-whispers-rule = Deux voisines sur une ligne étroite diffèrent d’au moins cinq.
book-renban-rule = Une ligne large contient des chiffres consécutifs, dans un ordre quelconque.
book-sandwich-rule = Un nombre placé devant une ligne ou une colonne est la somme des chiffres situés entre son plus petit et son plus grand.
book-little-killer-rule = Un nombre muni d’une flèche est la somme de cette diagonale, dont les chiffres peuvent se répéter.
book-samurai-rule = Chacune des cinq grilles 9×9 est un sudoku, et celle du centre partage un bloc d’angle avec chacune des autres.
book-no-guessing = Chaque grille a une seule solution, et la logique suffit pour la trouver : il n’est jamais nécessaire de deviner. Cherchez une case où un seul chiffre convient, ou un chiffre qui n’a qu’une place dans une ligne, une colonne ou un bloc.
book-example = Dans cet exemple, il manque { $answer } et { $other } dans la ligne. La colonne contient déjà { $other }, donc la case entourée contient { $answer }.
book-row-example = Dans cet exemple, il manque { $answer } et { $other } dans la ligne. Selon cette règle, le chiffre hors de la ligne exclut { $other } de la case entourée, qui contient donc { $answer }.
book-cage-example = Dans cet exemple, la cage doit donner { $sum }. La case entourée contient donc { $answer }.
book-rule-example = Dans cet exemple, cette règle et les chiffres inscrits ne laissent que { $answer } pour la case entourée.
book-combinations = Combinaisons des cages
book-cells = { $count } cases
book-blurb = Taillez votre crayon et installez-vous. Chaque grille de ce livre a une seule solution, et la logique suffit pour la trouver : il n’est jamais nécessaire de deviner.
book-combinations-tip = Voici les chiffres qui donnent chaque somme. Commencez par les cages qui n’ont qu’une combinaison. Chaque ligne, colonne ou bloc a aussi une somme fixe, qui révèle souvent la seule case qui dépasse.
book-tip-1 = Prenez un chiffre à la fois. Dans un bloc où il manque, écartez les lignes et les colonnes qui le contiennent déjà. Souvent, il ne reste qu’une case.
book-tip-2 = Examinez les lignes et les colonnes autant que les blocs. Commencez par les plus remplies, et cherchez la place de chaque chiffre manquant.
book-tip-3 = Quand aucun chiffre n’a de place évidente, choisissez une case bien entourée et comptez ce que sa ligne, sa colonne et son bloc excluent. Parfois, il ne reste qu’un chiffre.
book-tip-4 = Notez les candidats. Si, dans un bloc, un chiffre ne tient que sur une ligne, effacez-le du reste de cette ligne. Si deux cases d’une ligne, d’une colonne ou d’un bloc n’ont que les deux mêmes candidats, effacez ceux-ci de ses autres cases.
book-tip-5 = Trois cases qui se partagent trois candidats agissent comme une paire. Et si, dans deux lignes, un chiffre ne tient que dans les deux mêmes colonnes, effacez-le du reste de ces colonnes : c’est un X-wing.
book-tip-6 = Observez les cases à deux candidats. Essayez chacun de tête sur une ou deux étapes : ce que les deux excluent peut être effacé.
book-tip-7 = Suivez une chaîne : si le chiffre n’est pas ici, il est là, donc pas dans la case suivante, et ainsi de suite. L’une des deux extrémités est vraie : effacez ce qui contredit les deux.
book-tip-8 = Cherchez, dans une ligne, une colonne ou un bloc, quelques cases qui ont un seul candidat de plus que leur nombre. Si l’un disparaît, tous les autres sont fixés : un tel groupe peut servir de maillon dans une chaîne.
