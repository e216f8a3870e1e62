### German, machine-made. en.ftl is the original.

# Its code picks the rules for plurals.
language = de

## Lists

list = {", "}
    .last = {" und "}
list-or = {", "}
    .last = {" oder "}
list-so = {", außerdem "}

## Houses

box = Block { $number }
row = Zeile { $number }
column = Spalte { $number }
region = Gebiet { $number }
diagonal = Diagonale { $number }
window = Fenster { $number }

of-top-left = des Gitters oben links
of-top-right = des Gitters oben rechts
of-middle = des mittleren Gitters
of-bottom-left = des Gitters unten links
of-bottom-right = des Gitters unten rechts

## A step, and its nudge. `.so` puts the verb first, and `.if` last.

step = { $reason }. Also { $effect-so }.{ $notes-joined }
step-title = Schritt { $number }, { $technique } ({ $rating })
    .picture = Schritt { $number }: { $technique } ({ $rating })
is = { $cell } ist eine { $digit }
    .so = ist { $cell } eine { $digit }
    .if = { $cell } eine { $digit } ist
is-not = { $cell } ist keine { $digit }
    .so = ist { $cell } keine { $digit }
    .if = { $cell } keine { $digit } ist
cannot-be = kann in { $cells } keine { $digits-or } stehen
digit-in-cell = { $digit } in { $cell }
one-of = Damit ist eines der Felder { $cells } eine { $digit }, und kein Feld, das { $cells-count ->
        [2] beide
       *[other] alle
    } sieht, kann eine sein
nudge-in = Suchen Sie in { $houses } { $technique-sought }.
nudge-from = Beginnen Sie in { $house } und suchen Sie { $technique-sought }.
nudge-on-digit = Verfolgen Sie die { $digit } ab { $house } und suchen Sie { $technique-sought }.
nudge-at = Betrachten Sie { $constraint } in { $house } und suchen Sie { $technique-sought }.

## Singles, locked candidates and subsets

full-house = In { $house } fehlt nur noch die { $digit }
hidden-single-in-box = In { $house } passt die { $digit } nur in ein Feld{ $blockers-count ->
        [0] {""}
       *[other] {" "}(siehe die { $digit } in { $blockers })
    }
hidden-single-in-line = In { $house } passt die { $digit } nur in ein Feld{ $blockers-count ->
        [0] {""}
       *[other] {" "}(siehe die { $digit } in { $blockers })
    }
naked-single = In { $cell } ist nur noch ein Kandidat übrig
trial = Keine Technik erreicht innerhalb der Arbeitsgrenze eine Ziffer. { $cell } ist { $digits-or }, und probiert man jede Ziffer bis zum Ende aus, führt nur eine zur Lösung
locked = In { $house } passt die { $digit } nur in { $cells }, und diese Felder liegen in { $target }
direct-locked = { $pattern }. Sie entfällt im Rest von { $target } und hat in { $house } nur noch einen Platz
common-peer = In { $house } passt die { $digit } nur in { $cells }. { $ending }
naked-subset = In { $house } müssen { $cells } die Ziffern { $digits } unter sich aufteilen
hidden-subset = In { $house } passen die Ziffern { $digits } nur in { $cells }
direct-hidden-subset = { $pattern }. Für die { $digit } bleibt dann nur ein Platz

## Fish, wings and colours

fish = In { $bases } passt die { $digit } nur in { $covers } und ist dort damit vergeben
finned-fish = In { $bases } passt die { $digit } nur in { $covers }, abgesehen von { $fins-count ->
        [one] der Flosse { $fins }. Entweder ist die Flosse eine { $digit }, oder die Ziffer ist in { $covers } vergeben. In beiden Fällen ist dort kein anderes Feld, das die Flosse
       *[other] den Flossen { $fins }. Entweder ist eine Flosse eine { $digit }, oder die Ziffer ist in { $covers } vergeben. In beiden Fällen ist dort kein anderes Feld, das alle Flossen
    } sieht, eine { $digit }
turbot = Die { $digit } hat nur zwei Plätze in { $first } und zwei in { $second }. Davon liegen { $feet } beide in { $joint } und können nicht beide eine { $digit } sein. { $ending }
empty-rectangle = In { $block } passt die { $digit } nur auf das Kreuz aus { $line } und { $cross }. Steht sie dort in { $line }, ist { $near } keine { $digit }, wohl aber { $far } (der letzte Platz in { $link }). { $ending }
wing = Der Angelpunkt { $pivot } ist { $digits-or }. { $first }. { $second }. { $ending }
pincer = Ist er eine { $others }, dann ist { $cell } eine { $digit }
w-wing = { $cells } sind jeweils { $digits-or }. In { $house } passt die { $digit } nur in { $places }, und jedes der beiden Felder sieht einen dieser Plätze. Wären beide eine { $digit }, hätte sie dort keinen Platz mehr. { $ending }
remote-pair = Entlang einer Kette von Feldern, die jeweils { $digits-or } sind, wechseln sich die beiden Ziffern ab. Daher enthalten { $one } dieselbe Ziffer und { $other } die andere. Ein Feld, das von jeder Sorte eines sieht, ist keine von beiden
colouring = Wo eine Einheit nur zwei Plätze für die { $digit } hat, bekommen diese entgegengesetzte Farben. So erhalten { $one } die eine Farbe und { $other } die andere. Eine Farbe ist überall die { $digit }, die andere nirgends. { $ending }
colour-trap = Welche Farbe auch stimmt: Ein Feld, das beide sieht, ist keine { $digit }
colour-clash = Aber { $cells } sehen einander, und damit ist ihre Farbe die falsche

## Arguments from uniqueness

unique-loop = Enthielten { $cells } nur { $digits }, ließen sich diese Ziffern tauschen, und es gäbe eine zweite Lösung. Um das zu verhindern, muss { $roof-or } eine { $extras-or } sein
bug = Ohne { $surplus } hätte jedes Feld zwei Kandidaten und jede Ziffer zwei Plätze je Einheit, was nie genau eine Lösung ergibt. { $surplus-count ->
        [one] Dieser Kandidat
       *[other] Einer dieser Kandidaten
    } muss stimmen
escape-conjugate = { $pattern }. Das andere Feld muss die { $digit } sein, die in { $house } keinen anderen Platz hat
escape-naked-subset = { $pattern }. Zusammen mit { $cells } verbraucht dieses Feld { $digits } in { $house }
escape-hidden-subset = { $pattern }. In { $house } bleiben für die Ziffern { $digits } dann nur das andere Feld und { $cells }
linked-rectangle = Enthielten { $cells } nur { $digits }, ließen sich diese Ziffern tauschen, und es gäbe eine zweite Lösung. In { $first } und in { $second } passt die { $digit } nur in diese Ecken. { $ending }
hidden-rectangle = Wäre { $opposite } eine { $other }, stünde in den Nachbarecken die { $digit } und in { $first } die { $other }, und das ist genau dieses Muster
rectangle-x-wing = Wäre { $roof-or } eine { $digit }, gälte das für beide, und in { $floor } stünde die { $other }, und das ist genau dieses Muster

## Sets of cells

aligned-case = Wenn { $assumption-if }, gibt es keine Belegung für { $cells } ({ $failures-semicolons })
aligned-starves = mit { $digits } bliebe nichts für { $cell }
aligned-repeats = mit { $digits } käme eine Ziffer doppelt vor
sue-de-coq = Wo sich { $block } und { $line } kreuzen, passen in { $cells } nur { $digits }. In { $block } { $block_wing }. In { $line } { $line_wing }. Zusammen haben diese Felder keine Ziffer übrig: Sie verbrauchen { $block_digits } in { $block } und { $line_digits } in { $line }
sue-de-coq-wing = passen in { $cells } nur { $digits }
als = Jede dieser Mengen liegt in einer Einheit und wird alle ihre Ziffern bis auf eine enthalten: { $sets-semicolons }. { $argument }
als-set = { $name } ist { $cells } (mit { $digits })
als-xz = Sie können nicht beide die { $x } enthalten, da alle ihre Plätze dafür einander sehen. { $ending }
als-xz-double = Sie können nicht beide die { $x-or } enthalten, da alle ihre Plätze für jede dieser Ziffern einander sehen. Daher enthält jede Menge eine der beiden und alle ihre übrigen Ziffern. Ein Feld, das alle Plätze sieht, die einer Ziffer dann in den Mengen bleiben, kann sie nicht enthalten
als-xy-wing = C enthält die { $x } oder die { $y }. Ist es die { $x }, fehlt sie in A, da alle ihre Plätze dafür einander sehen. Ist es die { $y }, fehlt sie in B. { $ending }
als-ending = Daher enthält A oder B { $digits }, und ein Feld, das alle Plätze { $digits-count ->
        [one] dieser
       *[other] einer solchen
    } Ziffer in beiden Mengen sieht, kann sie nicht enthalten

## The player's chains

first-link = Steht in { $cells } keine { $digit }, dann { $result }.
next-link = Dann steht in { $cells } keine { $digit }, und somit { $result }.
it-is = steht dort die { $digit }
last-places = { $claim } ({ $cells-count ->
        [one] der letzte Platz
       *[other] die letzten Plätze
    } in { $house })
group-is = ist { $cells-or } eine { $digit }
loop-closes = Damit schließt sich ein Ring, der auch rückwärts gilt. Wo er von einem wahren zu einem falschen Kandidaten führt, stimmt einer der beiden, und was mit beiden unvereinbar ist, stimmt nicht
start-holds = Das widerspricht der Annahme, und daher { $claim }
either-end = Entweder { $first }, oder es { $last }, und ein Kandidat, der mit beidem unvereinbar ist, ist falsch

## Explainer's chains

inner-chain = Innere Kette { $number }: { $chain }. Also { $effect-so }
branch = Wenn { $assumption-if }{ $steps-joined }
bare-branch = Wenn { $assumption-if }, ist nichts zu zeigen
then-follows = , dann { $step-so }
also-follows = , außerdem { $step-so }
by-cell = { $claim-so } (dort steht die { $digit })
by-peer = { $claim-so } (es sieht { $cell })
by-partner = { $claim-so } (es liegt neben { $cell })
by-last-candidate = { $claim-so } (sein letzter Kandidat)
by-last-place = { $claim-so } (der letzte Platz in { $house })
by-pattern = { $claim-so } ({ $technique }, da nun { $premises-if })
by-inner-chain = { $claim-so } (nach der inneren Kette { $number })
cycle = Der Ring schließt sich und gilt auch rückwärts. Wo zwei seiner Felder über eine Ziffer verbunden sind, muss eines von ihnen sie enthalten
refutation = Das widerspricht der Annahme
contradiction = Aber { $cell } kann nicht zugleich eine { $digit } sein und keine
both-cases = Beide Fälle führen zum selben Ergebnis
every-candidate = Jeder Kandidat von { $cell } führt zum selben Ergebnis
every-place = Jeder Platz der { $digit } in { $house } führt zum selben Ergebnis
eureka = In Eureka-Notation: { $links-weak }
eureka-loop = In Eureka-Notation: { $links-weak } - Ring
eureka-branches = In Eureka-Notation: { $branches-branches }
eureka-inner-chain = {" "}= [Kette { $number }] - { $to-eureka }

## Killer

cage = den { $sum }er-Käfig
cage-at = im { $sum }er-Käfig bei { $cell }
cage-of-one-cell = { $cage-Capital } gibt es nur ein Feld
cage-remainder = Die übrigen Felder { $cage } ergeben { $sum }
cage-combinations = { $cage-Capital } müssen die Felder { $cells } zusammen { $sum } ergeben. { $failures-count ->
        [0] Das geht nur mit
       *[other] { $failures-sentences }. Es bleibt nur
    } { $ways-or }
ways-lack-digit = Keines davon kann eine { $digits-or } sein, was { $ways } ausschließt
ways-lack-cell = In { $cell } passt keine Ziffer von { $ways-or }
ways-lack-room = Ihre Kandidaten bieten nicht für alle Ziffern von { $ways-or } Platz
cage-misplaced = { $combinations }. Mit { $marks-or } fände der Rest in den anderen Feldern keinen Platz
cage-digits = { $combinations }. Daher enthält der Käfig { $digits }, und ein Feld, das alle seine Plätze für { $digits-count ->
        [one] diese
       *[other] eine solche
    } Ziffer sieht, kann sie nicht enthalten
rule-of-45 = Die Ziffern in { $houses } ergeben { $whole }. Die Käfige dort kommen auf { $known }, { $ending }
rule-of-45-with-digits = Die Ziffern in { $houses } ergeben { $whole }. Die Käfige und eingetragenen Ziffern dort kommen auf { $known }, { $ending }
innies = lassen aber { $innies } aus. Darauf entfällt die Summe { $sum }
outies = schließen aber auch { $outies } ein. Darauf entfällt die Summe { $sum }
innies-equal-outies = lassen aber { $innies } aus und schließen { $outies } ein. Daher ist die Summe in { $innies } so groß wie in { $outies }
innies-above-outies = lassen aber { $innies } aus und schließen { $outies } ein. Daher ist die Summe in { $innies } um { $sum } größer als in { $outies }
innies-below-outies = lassen aber { $innies } aus und schließen { $outies } ein. Daher ist die Summe in { $innies } um { $sum } kleiner als in { $outies }

## Non-consecutive

beside-cell = { $cell } ist { $digits-or }, und seine Nachbarn weichen um mindestens zwei davon ab
beside-places = In { $house } steht die { $digit } in { $cells-or }. Ein Feld, das auf oder neben jedem dieser Plätze liegt, kann nicht um eins von { $digit } abweichen

## Rules that are marked on cells

facts = { $facts-count ->
        [0] {""}
       *[other] {"."} Hier gilt: { $facts }
    }
cell-is = { $cell } ist { $digits-or }
one-of-allowed = { $rule }. Für { $cell } bleibt { $digits-or }, und davon ist dort nur die { $digit } noch frei
ways-tried = { $rule }. Manche Kandidaten kommen in keiner Belegung dieser Felder vor
required-digit = { $rule }. Jede Belegung dieser Felder enthält eine { $digit }. { $ending }
thermo-rises = Auf dem Thermometer steigen die Ziffern entlang { $cells }{ $facts }
is-greater = { $greater } ist größer als { $lesser }{ $facts }
arrow-adds = Der Kreis in { $circle } ist die Summe von { $cells }{ $facts }. Der Pfeil ergibt mindestens { $least } und höchstens { $most }
differ-by-one = Wegen des weißen Punkts unterscheiden sich { $cells } um eins{ $facts }
one-is-double = Wegen des schwarzen Punkts ist eines der Felder { $cells } das Doppelte des anderen{ $facts }
has-no-dot = Ohne Punkt dazwischen unterscheiden sich { $cells } nicht um eins, und keines ist das Doppelte des anderen{ $facts }
make-ten = Wegen des X ergeben { $cells } zusammen 10{ $facts }
make-five = Wegen des V ergeben { $cells } zusammen 5{ $facts }
has-no-letter = Ohne X oder V dazwischen ergeben { $cells } weder 10 noch 5{ $facts }
is-odd = Wegen des Kreises ist { $cell } ungerade
is-even = Wegen des Quadrats ist { $cell } gerade
whisper-turns = Entlang { $cells } unterscheiden sich Nachbarn um mindestens fünf: Niedrige und hohe Ziffern wechseln sich ab, und die 5 fehlt{ $facts }
run = { $first } bis { $last }
renban-runs = Auf der Renban-Linie bilden { $cells } eine lückenlose Folge{ $facts }. Die Folge ist { $runs-or }
diagonal-adds = Die Diagonale aus { $cells } ergibt { $sum }{ $facts }. Ihre Felder können { $least } bis { $most } ergeben
sandwich-holds = Die Ziffern zwischen { $low } und { $high } ergeben { $sum }{ $ways-count ->
        [0] {""}
       *[other] {" "}(als { $ways-or })
    }{ $facts }. Die beiden Randziffern passen nur in { $crusts-or }

thermo = das Thermometer
arrow = den Pfeil
white-dot = einen weißen Punkt
black-dot = einen schwarzen Punkt
x = ein X
v = ein V
greater = ein Zeichen
odd = einen Kreis
even = ein Quadrat
whisper = die Flüsterlinie
renban = die Renban-Linie
sandwich = das Sandwich mit der Summe { $sum }
little-killer = die Diagonale mit der Summe { $sum }

## The keys of pictures

label-written = eingetragen
label-pattern = Muster
label-placed = gesetzt
label-removed = gestrichen
label-house = in einer genannten Einheit
label-group = Gruppe
label-strong-link = macht wahr
label-weak-link = macht falsch
label-blocker = sperrt die anderen Felder
label-cross = Kreuz
label-one-of = einer davon stimmt
label-fin = Flosse
label-fins = Flossen
label-one-colour = eine Farbe
label-other-colour = die andere (nur eine stimmt)
label-opposite-colour = die andere
label-true-colour = richtige Farbe
label-false-colour = falsche Farbe
label-subset = Teilmenge
label-in-box = im Block
label-on-line = auf der Linie
label-set-a = Menge A
label-set-b = Menge B
label-set-c = Menge C

## Techniques: the name, what a nudge says to look for, and what it is

technique-full-house = Full House
    .sought = das letzte leere Feld
    .about = Das letzte leere Feld einer Einheit
technique-hidden-single = Versteckter Einer
    .sought = eine Ziffer, die nur einen Platz hat
    .about = Der einzige Platz einer Ziffer in einem Block (1.2) oder auf einer Linie (1.5)
technique-direct-pointing = Direkt zeigende Kandidaten
    .sought = zeigende Kandidaten, die einen Einer freilegen
    .about = Zeigende Kandidaten, die einen versteckten Einer freilegen
technique-direct-claiming = Direkt beanspruchende Kandidaten
    .sought = beanspruchende Kandidaten, die einen Einer freilegen
    .about = Beanspruchende Kandidaten, die einen versteckten Einer freilegen
technique-direct-hidden-pair = Direktes verstecktes Paar
    .sought = ein verstecktes Paar, das einen Einer freilegt
    .about = Ein verstecktes Paar, das einen versteckten Einer freilegt
technique-naked-single = Nackter Einer
    .sought = ein Feld, in das nur eine Ziffer passt
    .about = Der einzige Kandidat eines Feldes
technique-direct-hidden-triple = Direktes verstecktes Tripel
    .sought = ein verstecktes Tripel, das einen Einer freilegt
    .about = Ein verstecktes Tripel, das einen versteckten Einer freilegt
technique-pointing = Zeigende Kandidaten
    .sought = eine Ziffer, die in der Überschneidung stehen muss
    .about = Die Plätze einer Ziffer in einem Block liegen auf einer Linie
technique-claiming = Beanspruchende Kandidaten
    .sought = eine Ziffer, die in der Überschneidung stehen muss
    .about = Die Plätze einer Ziffer auf einer Linie liegen in einem Block
technique-naked-pair = Nacktes Paar
    .sought = zwei Felder, die sich zwei Ziffern teilen
    .about = Zwei Felder einer Einheit teilen sich zwei Ziffern
technique-x-wing = X-Wing
    .sought = einen X-Wing
    .about = Zwei Linien beschränken eine Ziffer auf zwei kreuzende Linien
technique-hidden-pair = Verstecktes Paar
    .sought = zwei Ziffern, die nur in zwei Felder passen
    .about = Zwei Ziffern einer Einheit passen nur in zwei Felder
technique-naked-triple = Nacktes Tripel
    .sought = drei Felder, die sich drei Ziffern teilen
    .about = Drei Felder einer Einheit teilen sich drei Ziffern
technique-swordfish = Schwertfisch
    .sought = einen Schwertfisch
    .about = Drei Linien beschränken eine Ziffer auf drei kreuzende Linien
technique-hidden-triple = Verstecktes Tripel
    .sought = drei Ziffern, die nur in drei Felder passen
    .about = Drei Ziffern einer Einheit passen nur in drei Felder
technique-xy-wing = XY-Wing
    .sought = einen XY-Wing
    .about = Jede Ziffer des Angelpunkts zwingt z in eine von zwei Zangen
technique-xyz-wing = XYZ-Wing
    .sought = einen XYZ-Wing
    .about = Ein XY-Wing, dessen Angelpunkt auch z sein kann
technique-unique-rectangle = Eindeutigkeitsrechteck
    .sought = ein Eindeutigkeitsrechteck
    .about = Vier Felder dürfen zwei Ziffern nicht tauschen lassen
technique-unique-loop = Eindeutigkeitsschleife
    .sought = eine Eindeutigkeitsschleife
    .about = Sechs oder mehr Felder dürfen zwei Ziffern nicht tauschen lassen
technique-naked-quad = Nacktes Quartett
    .sought = vier Felder, die sich vier Ziffern teilen
    .about = Vier Felder einer Einheit teilen sich vier Ziffern
technique-jellyfish = Qualle
    .sought = eine Qualle
    .about = Vier Linien beschränken eine Ziffer auf vier kreuzende Linien
technique-hidden-quad = Verstecktes Quartett
    .sought = vier Ziffern, die nur in vier Felder passen
    .about = Vier Ziffern einer Einheit passen nur in vier Felder
technique-bug = BUG
    .sought = ein Gitter, in dem fast jedes Feld zwei Kandidaten hat
    .about = Das Gitter darf nicht mit zwei Kandidaten in jedem Feld enden
technique-aligned-pair-exclusion = Paarausschluss
    .sought = einen Paarausschluss
    .about = Jede Paarung eines Kandidaten mit einem zweiten Feld scheitert
technique-x-cycle = X-Zyklus
    .sought = einen X-Zyklus
    .about = Eine geschlossene Kette auf einer Ziffer
technique-y-cycle = Y-Zyklus
    .sought = einen Y-Zyklus
    .about = Eine geschlossene Kette von Feldern mit zwei Kandidaten
technique-skyscraper = Wolkenkratzer
    .sought = einen Wolkenkratzer
    .about = Zwei parallele starke Verbindungen einer Ziffer, durch eine Linie verknüpft
technique-two-string-kite = 2-String-Kite
    .sought = einen 2-String-Kite
    .about = Je eine starke Verbindung in Zeile und Spalte, durch einen Block verknüpft
technique-x-chain = X-Kette
    .sought = eine X-Kette
    .about = Eine Kette auf einer Ziffer
technique-mixed-cycle = Gemischter Zyklus
    .sought = eine geschlossene Kette
    .about = Eine geschlossene Kette durch Felder und Einheiten
technique-w-wing = W-Wing
    .sought = die Verbindung eines W-Wings
    .about = Zwei Felder mit denselben zwei Ziffern, durch eine starke Verbindung verknüpft
technique-xy-chain = XY-Kette
    .sought = eine XY-Kette
    .about = Eine Kette von Feldern mit zwei Kandidaten
technique-forcing-chain = Forcing Chain
    .sought = eine Kette, die ihre Annahme widerlegt
    .about = Eine Kette durch Felder und Einheiten, die ihre Annahme widerlegt
technique-aligned-triple-exclusion = Tripelausschluss
    .sought = einen Tripelausschluss
    .about = Jede Belegung dreier Felder mit einem Kandidaten scheitert
technique-nishio = Nishio
    .sought = einen Platz, der den anderen keinen Raum lässt
    .about = Ein Platz einer Ziffer lässt den anderen keinen Raum
technique-cell-forcing-chain = Feld-Forcing-Chain
    .sought = ein Feld, dessen Kandidaten alle zum selben Ergebnis führen
    .about = Jeder Kandidat eines Feldes führt zum selben Ergebnis
technique-region-forcing-chain = Einheiten-Forcing-Chain
    .sought = eine Ziffer, deren Plätze alle zum selben Ergebnis führen
    .about = Jeder Platz einer Ziffer in einer Einheit führt zum selben Ergebnis
technique-dynamic-chain = Dynamische Kette
    .sought = eine dynamische Kette
    .about = Ketten, die sich merken, was sie ausgeschlossen haben
technique-dynamic-plus-chain = Dynamische Kette mit Mustern
    .sought = eine dynamische Kette mit Mustern
    .about = Dynamische Ketten mit gesperrten Kandidaten, Paaren und X-Wings
technique-nested-chain = Verschachtelte Kette
    .sought = eine verschachtelte Kette
    .about = Dynamische Ketten mit ganzen Ketten als Gliedern
technique-empty-rectangle = Leeres Rechteck
    .sought = ein leeres Rechteck
    .about = Die Plätze in einem Block liegen auf einer Zeile und einer Spalte und treffen eine starke Verbindung
technique-remote-pair = Entferntes Paar
    .sought = eine Kette von Feldern mit denselben zwei Kandidaten
    .about = Eine Kette von Feldern mit denselben zwei Ziffern wirkt als Paar
technique-hidden-rectangle = Verstecktes Rechteck
    .sought = ein verstecktes Rechteck
    .about = Ein Eindeutigkeitsrechteck, das zwei starke Verbindungen einer Ziffer erzwingen würden
technique-finned-x-wing = X-Wing mit Flosse
    .sought = einen X-Wing mit Flosse
    .about = Ein X-Wing bis auf Flossen, die seine Opfer sehen
technique-simple-colouring = Einfache Färbung
    .sought = Plätze, die sich in zwei Farben teilen lassen
    .about = Starke Verbindungen einer Ziffer teilen ihre Plätze in zwei Farben
technique-finned-swordfish = Schwertfisch mit Flosse
    .sought = einen Schwertfisch mit Flosse
    .about = Ein Schwertfisch bis auf Flossen, die seine Opfer sehen
technique-finned-jellyfish = Qualle mit Flosse
    .sought = eine Qualle mit Flosse
    .about = Eine Qualle bis auf Flossen, die ihre Opfer sehen
technique-aic = Alternierende Kette (AIC)
    .sought = eine Kette aus abwechselnd starken und schwachen Verbindungen
    .about = Eine Kette aus abwechselnd starken und schwachen Verbindungen, durch Felder und Einheiten
technique-sue-de-coq = Sue de Coq
    .sought = einen Sue de Coq
    .about = Zwei überlappende Teilmengen, in einem Block und auf einer Linie
technique-als-xz = ALS-XZ
    .sought = zwei fast gesperrte Mengen
    .about = Zwei fast gesperrte Mengen, die eine Ziffer nicht beide enthalten können
technique-grouped-aic = Gruppierte AIC
    .sought = eine Kette, in der mehrere Felder als eines wirken
    .about = Eine alternierende Kette, in der mehrere Felder als eines wirken
technique-als-xy-wing = ALS-XY-Wing
    .sought = einen XY-Wing aus fast gesperrten Mengen
    .about = Ein XY-Wing aus fast gesperrten Mengen
technique-cage-remainder = Käfigrest
    .sought = einen Käfig mit nur einem leeren Feld
    .about = Das letzte leere Feld eines Käfigs
technique-innie = Innie
    .sought = das, was die ganzen Käfige auslassen
    .about = Die 45er-Regel ergibt die Summe der Felder, die die Käfige einiger Einheiten auslassen
technique-outie = Outie
    .sought = Käfige, die herausragen
    .about = Die 45er-Regel ergibt die Summe der Felder, mit denen Käfige aus einigen Einheiten herausragen
technique-cage-combination = Käfigkombination
    .sought = die Möglichkeiten für seine Summe
    .about = Nur einige Kombinationen von Ziffern ergeben die Summe eines Käfigs
technique-neighbour-exclusion = Nachbarausschluss
    .sought = Kandidaten, die bei einem Nachbarn eine Ziffer ausschließen
    .about = Eine Ziffer liegt um eins neben jeder Möglichkeit eines Nachbarfeldes oder einer Einheit
technique-cage-digit = Pflichtziffer im Käfig
    .sought = eine Ziffer, die er enthalten muss
    .about = Jede Kombination eines Käfigs enthält dieselbe Ziffer
technique-common-peer = Gemeinsamer Nachbar
    .sought = eine Ziffer, deren Plätze alle von einem Feld gesehen werden
    .about = Ein Feld sieht alle Plätze einer Ziffer in einer Einheit, durch eine weitere Regel
technique-innie-outie = Innies und Outies
    .sought = den Unterschied zwischen dem, was Käfige auslassen und einschließen
    .about = Die 45er-Regel ergibt die Differenz zwischen Innies und Outies
technique-thermo-bounds = Thermometergrenzen
    .sought = die kleinsten und größten Ziffern seiner Felder
    .about = Ein Feld liegt über allen vor ihm auf dem Thermometer und unter allen nach ihm
technique-arrow-sum = Pfeilsumme
    .sought = seine kleinste und größte Summe
    .about = Die Felder eines Pfeils müssen die Ziffer in seinem Kreis ergeben
technique-dot-pair = Punktpaar
    .sought = die Paare, die er erlaubt
    .about = Ein Punkt erlaubt nur bestimmte Ziffernpaare
technique-no-dot = Kein Punkt
    .sought = Nachbarn ohne Punkt dazwischen
    .about = Zu Nachbarn ohne Punkt passt keine der beiden Punktarten
technique-xv-pair = XV-Paar
    .sought = die Paare, die es erlaubt
    .about = Ein X oder V erlaubt nur bestimmte Ziffernpaare
technique-no-xv = Kein X oder V
    .sought = Nachbarn ohne Buchstaben dazwischen
    .about = Nachbarn ohne Buchstaben ergeben weder 10 noch 5
technique-inequality = Ungleichung
    .sought = zu hohe oder zu niedrige Ziffern
    .about = Ein Feld liegt über der kleinsten Ziffer seines kleineren Nachbarn, und umgekehrt
technique-parity = Parität
    .sought = die Ziffern, die dort erlaubt sind
    .about = Ein Feld ist als ungerade oder gerade markiert
technique-whisper-high-low = Hoch und niedrig
    .sought = die Felder, die hoch oder niedrig sein müssen
    .about = Auf einer Flüsterlinie wechseln sich hohe und niedrige Ziffern ab
technique-renban-run = Renban-Folge
    .sought = die Folgen, die noch passen
    .about = Nur bestimmte Ziffernfolgen passen auf eine Renban-Linie
technique-sandwich-crust = Sandwich-Rand
    .sought = die Plätze seiner beiden Randziffern
    .about = Die kleinste und die größte Ziffer müssen so weit auseinander stehen, wie die Summe verlangt
technique-sandwich-filling = Sandwich-Füllung
    .sought = die Ziffern, die zwischen den Randziffern stehen können
    .about = Wo immer die Randziffern stehen, ergeben nur bestimmte Ziffern dazwischen die Summe
technique-diagonal-sum = Diagonalsumme
    .sought = die kleinste und größte Summe ihrer Felder
    .about = Die Felder einer Diagonale müssen die Zahl am Rand ergeben
technique-required-digit = Pflichtziffer
    .sought = eine Ziffer, die dort stehen muss
    .about = Jede Belegung einer Linie oder eines Paars enthält dieselbe Ziffer
technique-trial = Ausprobieren
    .sought = ein Feld mit wenigen Kandidaten zum Ausprobieren
    .about = Auf keiner Leiter: die Ziffer, mit der ein Hinweis endet, wenn die Techniken keine erreichen

## Books and worksheets. A book file’s `[words]` names these without `book-`.

book-contents = Inhalt
book-introduction = Einleitung
book-how-to-play = Spielregeln
book-notes = Notizen
book-tips = Tipps
book-solutions = Lösungen
book-puzzle = Rätsel { $number }
book-page = Seite { $number }
book-one-puzzle = 1 Rätsel
book-puzzles = { $count } Rätsel
book-one-puzzle-with-solution = 1 Rätsel mit Lösung
book-puzzles-with-solutions = { $count } Rätsel mit Lösungen
book-name = Name
book-date = Datum
book-day = { $day }.{ $month }.{ $year }
book-beginner = Sehr leicht
book-easy = Leicht
book-medium = Mittel
book-hard = Schwer
book-expert = Experte
book-master = Meister
book-extreme = Extrem
book-level = Stufe { $number }
book-star = ★
book-range = { $easiest } bis { $hardest }
book-heading = { $kind }: { $difficulty }
book-classic = Sudoku
book-variant = { $variant }-Sudoku
book-between-variants = -
book-size = { $kind } { $size }×{ $size }
book-diagonal = Diagonal
book-windoku = Windoku
book-jigsaw = Chaos
book-killer = Killer
book-anti-knight = Anti-Springer
book-anti-king = Anti-König
book-non-consecutive = Ohne-Nachbarn
book-thermo = Thermo
book-arrow = Pfeil
book-kropki = Kropki
book-partial-kropki = Kropki-Paare
book-xv = XV
book-partial-xv = XV-Paare
book-greater-than = Vergleichs
book-odd-even = Gerade-Ungerade
book-whispers = Flüster
book-renban = Renban
book-sandwich = Sandwich
book-little-killer = Little-Killer
book-samurai = Samurai
book-rule = Füllen Sie { $houses } mit { $digits }.
book-variant-rule = { $variant }-Sudoku: Füllen Sie { $houses } mit { $digits }.
book-row = jede Zeile
book-column = jede Spalte
book-box = jeden Block
book-region = jedes umrandete Gebiet
book-shaded-diagonal = jede graue Diagonale
book-shaded-window = jedes graue Fenster
book-and = und
book-digits = den Ziffern 1 bis { $last }
book-digits-and-a = den Zeichen 1 bis 9 und A
book-digits-and-letters = den Zeichen 1 bis 9 und A bis { $last }
book-symbols = den Zeichen { $symbols }
book-counting-symbols = den Zeichen { $symbols }, die als 1 bis { $last } zählen
book-size-rule = Füllen Sie ein { $size }×{ $size }-Gitter mit { $digits }.
book-diagonal-rule = Auch jede der beiden grauen Diagonalen enthält jede Ziffer einmal.
book-windoku-rule = Auch jedes graue Fenster enthält jede Ziffer einmal.
book-jigsaw-rule = Umrandete Gebiete ersetzen die Blöcke: Jedes enthält jede Ziffer einmal.
book-killer-rule = Die Ziffern in einem Käfig ergeben zusammen seine Zahl, und keine kommt doppelt vor.
book-anti-knight-rule = Felder im Abstand eines Springerzugs müssen verschieden sein.
book-anti-king-rule = Felder, die sich berühren, auch nur an einer Ecke, müssen verschieden sein.
book-non-consecutive-rule = Felder mit einer gemeinsamen Kante dürfen sich nicht um eins unterscheiden.
book-thermo-rule = Auf einem Thermometer steigen die Ziffern von der Kugel aus an.
book-arrow-rule = Die Ziffern auf einem Pfeil ergeben die Ziffer in seinem Kreis und dürfen sich wiederholen.
book-kropki-rule = Felder mit einem weißen Punkt dazwischen unterscheiden sich um eins. Bei einem schwarzen Punkt ist eines das Doppelte des anderen. Alle solchen Paare sind markiert.
book-partial-kropki-rule = Felder mit einem weißen Punkt dazwischen unterscheiden sich um eins. Bei einem schwarzen Punkt ist eines das Doppelte des anderen. Nicht alle solchen Paare sind markiert.
book-xv-rule = Felder mit einem X dazwischen ergeben zusammen 10, mit einem V 5. Alle solchen Paare sind markiert.
book-partial-xv-rule = Felder mit einem X dazwischen ergeben zusammen 10, mit einem V 5. Nicht alle solchen Paare sind markiert.
book-greater-than-rule = Ein Zeichen zwischen zwei Feldern zeigt mit der Spitze auf die kleinere Ziffer.
book-odd-even-rule = In einem Kreis steht eine ungerade Ziffer, in einem Quadrat eine gerade.
book-whispers-rule = Nachbarn auf einer schmalen Linie unterscheiden sich um mindestens fünf.
book-renban-rule = Auf einer breiten Linie stehen aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
book-sandwich-rule = Eine Zahl neben einer Zeile oder Spalte ist die Summe der Ziffern zwischen ihrer kleinsten und ihrer größten.
book-little-killer-rule = Eine Zahl mit Pfeil ist die Summe dieser Diagonale, auf der sich Ziffern wiederholen dürfen.
book-samurai-rule = Jedes der fünf 9×9-Gitter ist ein eigenes Sudoku, und das mittlere teilt mit jedem anderen einen Eckblock.
book-no-guessing = Jedes Rätsel hat genau eine Lösung, und Logik allein führt zu ihr: Sie müssen nie raten. Suchen Sie ein Feld, in das nur eine Ziffer passt, oder eine Ziffer, die in einer Zeile, einer Spalte oder einem Block nur einen Platz hat.
book-example = In diesem Beispiel fehlen der Zeile { $answer } und { $other }. In der Spalte steht schon { $other }, also gehört { $answer } in das eingekreiste Feld.
book-row-example = In diesem Beispiel fehlen der Zeile { $answer } und { $other }. Nach dieser Regel schließt die Ziffer außerhalb der Zeile { $other } für das eingekreiste Feld aus. Dort steht also { $answer }.
book-cage-example = In diesem Beispiel braucht der Käfig { $sum }. Im eingekreisten Feld muss also { $answer } stehen.
book-rule-example = In diesem Beispiel lassen diese Regel und die eingetragenen Ziffern für das eingekreiste Feld nur { $answer } zu.
book-combinations = Käfig-Kombinationen
book-cells = { $count } Felder
book-blurb = Spitzen Sie den Bleistift und machen Sie es sich bequem. Jedes Rätsel in diesem Buch hat genau eine Lösung, und Logik allein führt zu ihr: Sie müssen nie raten.
book-combinations-tip = Aus diesen Ziffern lässt sich jede Summe bilden. Beginnen Sie mit den Käfigen, für die es nur eine Möglichkeit gibt. Auch jede Zeile, jede Spalte und jeder Block hat eine feste Summe, die oft das eine herausragende Feld verrät.
book-tip-1 = Nehmen Sie sich eine Ziffer nach der anderen vor. Streichen Sie in einem Block, dem sie fehlt, die Zeilen und Spalten, die sie schon enthalten. Oft bleibt nur ein Feld übrig.
book-tip-2 = Durchsuchen Sie nicht nur Blöcke, sondern auch Zeilen und Spalten. Beginnen Sie mit den fast vollen, und fragen Sie, wohin jede fehlende Ziffer passt.
book-tip-3 = Hat keine Ziffer einen klaren Platz, wählen Sie ein Feld mit vielen Nachbarn und zählen Sie, was Zeile, Spalte und Block ausschließen. Manchmal bleibt nur eine Ziffer.
book-tip-4 = Notieren Sie die Kandidaten. Passt eine Ziffer in einem Block nur in eine Linie, streichen Sie sie im Rest dieser Linie. Haben zwei Felder einer Zeile, einer Spalte oder eines Blocks nur dieselben zwei Kandidaten, streichen Sie diese dort in den übrigen Feldern.
book-tip-5 = Drei Felder mit zusammen nur drei Kandidaten wirken wie ein Paar. Und passt eine Ziffer in zwei Zeilen nur in dieselben zwei Spalten, streichen Sie sie im Rest dieser Spalten: Das ist ein X-Wing.
book-tip-6 = Achten Sie auf Felder mit zwei Kandidaten. Spielen Sie beide im Kopf ein oder zwei Schritte weit durch: Was beide ausschließen, können Sie streichen.
book-tip-7 = Folgen Sie einer Kette: Steht die Ziffer nicht hier, dann dort, also nicht im nächsten Feld, und so weiter. Eines der beiden Enden stimmt; streichen Sie, was beiden widerspricht.
book-tip-8 = Suchen Sie in einer Zeile, einer Spalte oder einem Block einige Felder, die zusammen nur einen Kandidaten mehr haben, als es Felder sind. Fällt einer weg, stehen alle anderen fest. So eine Gruppe kann ein Glied einer Kette sein.
