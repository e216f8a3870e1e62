### Dutch, machine-made. en.ftl is the original.

# Its code picks the rules for plurals.
language = nl

## Lists

list = {", "}
    .last = {" en "}
list-or = {", "}
    .last = {" of "}

## Houses

box = blok { $number }
row = rij { $number }
column = kolom { $number }
region = vorm { $number }
diagonal = diagonaal { $number }
window = vlak { $number }

of-top-left = van het diagram linksboven
of-top-right = van het diagram rechtsboven
of-middle = van het middelste diagram
of-bottom-left = van het diagram linksonder
of-bottom-right = van het diagram rechtsonder

## A step, and its nudge. `.then` puts the verb first, and `.if` last.

step = { $reason }, dus { $effect-semicolons }.{ $notes-joined }
step-title = Stap { $number }, { $technique } ({ $rating })
    .picture = Stap { $number }: { $technique } ({ $rating })
is = { $cell } is een { $digit }
    .then = is { $cell } een { $digit }
    .if = { $cell } een { $digit } is
is-not = { $cell } is geen { $digit }
    .then = is { $cell } geen { $digit }
    .if = { $cell } geen { $digit } is
cannot-be = in { $cells } kan geen { $digits-or } staan
digit-in-cell = { $digit } in { $cell }
one-of = Een van de vakjes { $cells } is daarom een { $digit }, en een vakje dat ze { $cells-count ->
        [2] allebei
       *[other] allemaal
    } ziet is dat niet
nudge-in = Zoek in { $houses } naar { $technique-sought }.
nudge-from = Begin in { $house } en zoek naar { $technique-sought }.
nudge-on-digit = Volg de { $digit } vanaf { $house } en zoek naar { $technique-sought }.
nudge-at = Bekijk { $constraint } in { $house } en zoek naar { $technique-sought }.

## Singles, locked candidates and subsets

full-house = In { $house } ontbreekt alleen de { $digit }
hidden-single-in-box = In { $house } past de { $digit } maar in één vakje{ $blockers-count ->
        [0] {""}
       *[other] {" "}(zie de { $digit } in { $blockers })
    }
hidden-single-in-line = In { $house } past de { $digit } maar in één vakje{ $blockers-count ->
        [0] {""}
       *[other] {" "}(zie de { $digit } in { $blockers })
    }
naked-single = In { $cell } is nog maar één kandidaat over
trial = Geen techniek bereikt een cijfer binnen de werklimiet. { $cell } is { $digits-or }, en wie elk cijfer tot het einde probeert, ziet dat er maar één tot een oplossing leidt
locked = In { $house } past de { $digit } alleen in { $cells }, binnen { $target }
direct-locked = { $pattern }. Ze vervalt in de rest van { $target } en houdt in { $house } één plek over
common-peer = In { $house } past de { $digit } alleen in { $cells }. { $ending }
naked-subset = In { $house } moeten { $cells } de cijfers { $digits } onderling verdelen
hidden-subset = In { $house } passen de cijfers { $digits } alleen in { $cells }
direct-hidden-subset = { $pattern }. Dan blijft er één plek over voor de { $digit }

## Fish, wings and colours

fish = In { $bases } past de { $digit } alleen in { $covers }, en is daar dan opgebruikt
finned-fish = In { $bases } past de { $digit } alleen in { $covers }, afgezien van { $fins-count ->
        [one] de vin { $fins }. Of de vin is een { $digit }, of het cijfer is in { $covers } opgebruikt. In beide gevallen is een ander vakje daar dat de vin
       *[other] de vinnen { $fins }. Of een vin is een { $digit }, of het cijfer is in { $covers } opgebruikt. In beide gevallen is een ander vakje daar dat alle vinnen
    } ziet geen { $digit }
turbot = De { $digit } heeft maar twee plekken in { $first } en twee in { $second }. Daarvan liggen { $feet } samen in { $joint }, en die kunnen niet allebei een { $digit } zijn. { $ending }
empty-rectangle = In { $block } past de { $digit } alleen op het kruis van { $line } en { $cross }. Staat ze daar in { $line }, dan is { $near } geen { $digit } en { $far } wel (de laatste plek in { $link }). { $ending }
wing = De spil { $pivot } is { $digits-or }. { $first }. { $second }. { $ending }
pincer = Is het een { $others }, dan is { $cell } een { $digit }
w-wing = { $cells } zijn elk { $digits-or }. In { $house } past de { $digit } alleen in { $places }, en elk van de twee vakjes ziet een van die plekken. Waren ze allebei een { $digit }, dan had die daar geen plek meer. { $ending }
remote-pair = Langs een keten van vakjes die elk { $digits-or } zijn, wisselen de twee cijfers elkaar af. Daarom bevatten { $one } hetzelfde cijfer en { $other } het andere. Een vakje dat er van elke soort één ziet, is geen van beide
colouring = Waar een eenheid maar twee plekken voor de { $digit } heeft, krijgen die tegengestelde kleuren. Zo krijgen { $one } de ene kleur en { $other } de andere. Eén kleur is overal de { $digit }, de andere nergens. { $ending }
colour-trap = Welke kleur ook klopt, een vakje dat beide ziet is geen { $digit }
colour-clash = Maar { $cells } zien elkaar, en daarmee is hun kleur de foute

## Arguments from uniqueness

unique-loop = Als { $cells } alleen { $digits } bevatten, konden die van plaats wisselen en was er een tweede oplossing. Om dat te voorkomen moet { $roof-or } een { $extras-or } zijn
bug = Zonder { $surplus } had elk vakje twee kandidaten en elk cijfer twee plekken per eenheid, wat nooit precies één oplossing geeft. { $surplus-count ->
        [one] Die kandidaat
       *[other] Een van die kandidaten
    } moet kloppen
escape-conjugate = { $pattern }. Het andere vakje moet de { $digit } zijn, die in { $house } geen andere plek heeft
escape-naked-subset = { $pattern }. Samen met { $cells } gebruikt dat vakje { $digits } op in { $house }
escape-hidden-subset = { $pattern }. In { $house } blijven voor de cijfers { $digits } dan alleen het andere vakje en { $cells } over
linked-rectangle = Als { $cells } alleen { $digits } bevatten, konden die van plaats wisselen en was er een tweede oplossing. In { $first } en in { $second } past de { $digit } alleen in die hoeken. { $ending }
hidden-rectangle = Was { $opposite } een { $other }, dan stond in de hoeken ernaast de { $digit } en in { $first } de { $other }, en dat is precies dat patroon
rectangle-x-wing = Was { $roof-or } een { $digit }, dan gold dat voor beide en stond in { $floor } de { $other }, en dat is precies dat patroon

## Sets of cells

aligned-case = Als { $assumption-if }, is er geen invulling voor { $cells } ({ $failures-semicolons })
aligned-starves = met { $digits } blijft er niets over voor { $cell }
aligned-repeats = met { $digits } komt een cijfer dubbel voor
sue-de-coq = Waar { $block } en { $line } elkaar kruisen, passen in { $cells } alleen { $digits }. In { $block } { $block_wing }. In { $line } { $line_wing }. Samen hebben deze vakjes geen cijfer over: ze gebruiken { $block_digits } op in { $block } en { $line_digits } in { $line }
sue-de-coq-wing = passen in { $cells } alleen { $digits }
als = Elk van deze sets ligt in één eenheid en zal al zijn cijfers op één na bevatten: { $sets-semicolons }. { $argument }
als-set = { $name } is { $cells } (met { $digits })
als-xz = Ze kunnen niet allebei de { $x } bevatten, want al hun plekken daarvoor zien elkaar. { $ending }
als-xz-double = Ze kunnen niet allebei de { $x-or } bevatten, want al hun plekken voor elk van die cijfers zien elkaar. Daarom bevat elke set een van die twee en al zijn andere cijfers. Een vakje dat alle plekken ziet die een cijfer dan in de sets overhoudt, kan het niet bevatten
als-xy-wing = C bevat de { $x } of de { $y }. Is het de { $x }, dan ontbreekt die in A, want al hun plekken daarvoor zien elkaar. Is het de { $y }, dan ontbreekt die in B. { $ending }
als-ending = Daarom bevat A of B { $digits }, en een vakje dat alle plekken van { $digits-count ->
        [one] dat
       *[other] zo’n
    } cijfer in beide sets ziet, kan het niet bevatten

## The player's chains

first-link = Staat er in { $cells } geen { $digit }, dan { $result }.
next-link = Dan staat er in { $cells } geen { $digit }, en daardoor { $result }.
it-is = staat daar de { $digit }
last-places = { $claim } (de laatste { $cells-count ->
        [one] plek
       *[other] plekken
    } in { $house })
group-is = is { $cells-or } een { $digit }
loop-closes = Zo sluit zich een lus, die ook achterstevoren geldt. Waar hij van een ware naar een onware kandidaat gaat, klopt een van de twee, en wat met beide botst klopt niet
start-holds = Dat spreekt de aanname tegen, en daarom { $claim }
either-end = Ofwel { $first }, ofwel { $last }, en een kandidaat die met beide botst is onwaar

## Explainer's chains

inner-chain = Binnenketen { $number }: { $chain }, dus { $effect-semicolons }
branch = Als { $assumption-if }{ $steps-joined }
bare-branch = Als { $assumption-if }, valt er niets aan te tonen
then-follows = , dan { $step-then }
also-follows = , en ook { $step-then }
by-cell = { $claim-then } (daar staat de { $digit })
by-peer = { $claim-then } (het ziet { $cell })
by-partner = { $claim-then } (het ligt naast { $cell })
by-last-candidate = { $claim-then } (de laatste kandidaat)
by-last-place = { $claim-then } (de laatste plek in { $house })
by-pattern = { $claim-then } ({ $technique }, nu { $premises-if })
by-inner-chain = { $claim-then } (volgens binnenketen { $number })
cycle = De lus sluit zich en geldt ook achterstevoren. Waar twee van zijn vakjes via een cijfer verbonden zijn, moet een van beide het bevatten
refutation = Dat spreekt de aanname tegen
contradiction = Maar { $cell } kan niet tegelijk wel en geen { $digit } zijn
both-cases = Beide gevallen komen op hetzelfde uit
every-candidate = Elke kandidaat van { $cell } komt op hetzelfde uit
every-place = Elke plek voor de { $digit } in { $house } komt op hetzelfde uit
eureka = In Eureka-notatie: { $links-weak }
eureka-loop = In Eureka-notatie: { $links-weak } - lus
eureka-branches = In Eureka-notatie: { $branches-branches }
eureka-inner-chain = {" "}= [keten { $number }] - { $to-eureka }

## Killer

cage = de kooi van { $sum }
cage-at = de kooi van { $sum } bij { $cell }
cage-of-one-cell = { $cage-Capital } heeft maar één vakje
cage-remainder = De andere vakjes van { $cage } zijn samen { $sum }
cage-combinations = In { $cage } moeten de vakjes { $cells } samen { $sum } zijn. { $failures-count ->
        [0] Dat kan alleen met
       *[other] { $failures-sentences }. Over blijft
    } { $ways-or }
ways-lack-digit = Geen ervan kan een { $digits-or } zijn, wat { $ways } uitsluit
ways-lack-cell = In { $cell } past geen cijfer van { $ways-or }
ways-lack-room = Hun kandidaten bieden niet alle cijfers van { $ways-or } een plek
cage-misplaced = { $combinations }. Met { $marks-or } zou de rest niet in de andere vakjes passen
cage-digits = { $combinations }. Daarom bevat de kooi { $digits }, en een vakje dat al haar plekken voor { $digits-count ->
        [one] dat
       *[other] zo’n
    } cijfer ziet, kan het niet bevatten
rule-of-45 = De cijfers in { $houses } zijn samen { $whole }. De kooien daar komen op { $known }, maar { $ending }
rule-of-45-with-digits = De cijfers in { $houses } zijn samen { $whole }. De kooien en ingevulde cijfers daar komen op { $known }, maar { $ending }
innies = laten { $innies } weg. Daar hoort de som { $sum } bij
outies = omvatten ook { $outies }. Daar hoort de som { $sum } bij
innies-equal-outies = laten { $innies } weg en omvatten { $outies }. Daarom is de som in { $innies } even groot als in { $outies }
innies-above-outies = laten { $innies } weg en omvatten { $outies }. Daarom is de som in { $innies } { $sum } groter dan in { $outies }
innies-below-outies = laten { $innies } weg en omvatten { $outies }. Daarom is de som in { $innies } { $sum } kleiner dan in { $outies }

## Non-consecutive

beside-cell = { $cell } is { $digits-or }, en zijn buren verschillen er minstens twee van
beside-places = In { $house } staat de { $digit } in { $cells-or }. Een vakje dat op of naast elk van die plekken ligt, kan niet één van { $digit } verschillen

## Rules that are marked on cells

facts = { $facts-count ->
        [0] {""}
       *[other] {"."} Hier geldt: { $facts }
    }
cell-is = { $cell } is { $digits-or }
one-of-allowed = { $rule }. Voor { $cell } blijft { $digits-or } over, en daarvan is daar alleen de { $digit } nog vrij
ways-tried = { $rule }. Sommige kandidaten komen in geen enkele invulling van deze vakjes voor
required-digit = { $rule }. Elke manier om deze vakjes te vullen bevat een { $digit }. { $ending }
thermo-rises = Op de thermometer lopen de cijfers op langs { $cells }{ $facts }
is-greater = { $greater } is groter dan { $lesser }{ $facts }
arrow-adds = De cirkel in { $circle } is de som van { $cells }{ $facts }. De pijl komt uit op minstens { $least } en hoogstens { $most }
differ-by-one = Door de witte stip verschillen { $cells } precies één{ $facts }
one-is-double = Door de zwarte stip is een van de vakjes { $cells } het dubbele van het andere{ $facts }
has-no-dot = Zonder stip ertussen verschillen { $cells } niet één, en is geen van beide het dubbele van het andere{ $facts }
make-ten = Door de X zijn { $cells } samen 10{ $facts }
make-five = Door de V zijn { $cells } samen 5{ $facts }
has-no-letter = Zonder X of V ertussen zijn { $cells } samen geen 10 en geen 5{ $facts }
is-odd = Door de cirkel is { $cell } oneven
is-even = Door het vierkant is { $cell } even
whisper-turns = Langs { $cells } verschillen buren minstens vijf: lage en hoge cijfers wisselen elkaar af, en de 5 ontbreekt{ $facts }
run = { $first } tot en met { $last }
renban-runs = Op de renbanlijn vormen { $cells } een aaneengesloten reeks{ $facts }. De reeks is { $runs-or }
diagonal-adds = De diagonaal van { $cells } komt uit op { $sum }{ $facts }. De vakjes kunnen samen { $least } tot { $most } zijn
sandwich-holds = De cijfers tussen { $low } en { $high } zijn samen { $sum }{ $ways-count ->
        [0] {""}
       *[other] {" "}(als { $ways-or })
    }{ $facts }. Die twee uitersten passen alleen in { $crusts-or }

thermo = de thermometer
arrow = de pijl
white-dot = een witte stip
black-dot = een zwarte stip
x = een X
v = een V
greater = een teken
odd = een cirkel
even = een vierkant
whisper = de fluisterlijn
renban = de renbanlijn
sandwich = de sandwich van { $sum }
little-killer = de diagonaal van { $sum }

## The keys of pictures

label-written = ingevuld
label-pattern = patroon
label-placed = geplaatst
label-removed = geschrapt
label-house = in een genoemde eenheid
label-group = groep
label-strong-link = maakt waar
label-weak-link = maakt onwaar
label-blocker = blokkeert de andere vakjes
label-cross = kruis
label-one-of = een hiervan klopt
label-fin = vin
label-fins = vinnen
label-one-colour = de ene kleur
label-other-colour = de andere (er klopt er één)
label-opposite-colour = de andere
label-true-colour = goede kleur
label-false-colour = foute kleur
label-subset = deelverzameling
label-in-box = in het blok
label-on-line = op de lijn
label-set-a = set A
label-set-b = set B
label-set-c = set C

## Techniques: the name, what a nudge says to look for, and what it is

technique-full-house = Laatste vakje
    .sought = het laatste lege vakje
    .about = Het laatste lege vakje van een eenheid
technique-hidden-single = Verborgen single
    .sought = een cijfer dat maar één plek heeft
    .about = De enige plek van een cijfer in een blok (1.2) of op een lijn (1.5)
technique-direct-pointing = Direct wijzende kandidaten
    .sought = wijzende kandidaten die een single blootleggen
    .about = Wijzende kandidaten die een verborgen single blootleggen
technique-direct-claiming = Directe blok-lijnreductie
    .sought = een blok-lijnreductie die een single blootlegt
    .about = Een blok-lijnreductie die een verborgen single blootlegt
technique-direct-hidden-pair = Direct verborgen paar
    .sought = een verborgen paar dat een single blootlegt
    .about = Een verborgen paar dat een verborgen single blootlegt
technique-naked-single = Naakte single
    .sought = een vakje waarin maar één cijfer past
    .about = De enige kandidaat van een vakje
technique-direct-hidden-triple = Direct verborgen trio
    .sought = een verborgen trio dat een single blootlegt
    .about = Een verborgen trio dat een verborgen single blootlegt
technique-pointing = Wijzende kandidaten
    .sought = een cijfer dat in de overlap moet staan
    .about = De plekken van een cijfer in een blok liggen op één lijn
technique-claiming = Blok-lijnreductie
    .sought = een cijfer dat in de overlap moet staan
    .about = De plekken van een cijfer op een lijn liggen in één blok
technique-naked-pair = Naakt paar
    .sought = twee vakjes die twee cijfers delen
    .about = Twee vakjes van een eenheid delen twee cijfers
technique-x-wing = X-wing
    .sought = een X-wing
    .about = Twee lijnen beperken een cijfer tot twee kruisende lijnen
technique-hidden-pair = Verborgen paar
    .sought = twee cijfers die maar in twee vakjes passen
    .about = Twee cijfers van een eenheid passen maar in twee vakjes
technique-naked-triple = Naakt trio
    .sought = drie vakjes die drie cijfers delen
    .about = Drie vakjes van een eenheid delen drie cijfers
technique-swordfish = Zwaardvis
    .sought = een zwaardvis
    .about = Drie lijnen beperken een cijfer tot drie kruisende lijnen
technique-hidden-triple = Verborgen trio
    .sought = drie cijfers die maar in drie vakjes passen
    .about = Drie cijfers van een eenheid passen maar in drie vakjes
technique-xy-wing = XY-wing
    .sought = een XY-wing
    .about = Elk cijfer van de spil dwingt z in een van twee vleugels
technique-xyz-wing = XYZ-wing
    .sought = een XYZ-wing
    .about = Een XY-wing waarvan de spil ook z kan zijn
technique-unique-rectangle = Unieke rechthoek
    .sought = een unieke rechthoek
    .about = Vier vakjes mogen twee cijfers niet laten wisselen
technique-unique-loop = Unieke lus
    .sought = een unieke lus
    .about = Zes of meer vakjes mogen twee cijfers niet laten wisselen
technique-naked-quad = Naakt kwartet
    .sought = vier vakjes die vier cijfers delen
    .about = Vier vakjes van een eenheid delen vier cijfers
technique-jellyfish = Jellyfish
    .sought = een jellyfish
    .about = Vier lijnen beperken een cijfer tot vier kruisende lijnen
technique-hidden-quad = Verborgen kwartet
    .sought = vier cijfers die maar in vier vakjes passen
    .about = Vier cijfers van een eenheid passen maar in vier vakjes
technique-bug = BUG
    .sought = een diagram waarin bijna elk vakje twee kandidaten heeft
    .about = Het diagram mag niet eindigen met twee kandidaten in elk vakje
technique-aligned-pair-exclusion = Paaruitsluiting
    .sought = een paaruitsluiting
    .about = Elke combinatie van een kandidaat met een tweede vakje mislukt
technique-x-cycle = X-cyclus
    .sought = een X-cyclus
    .about = Een gesloten keten op één cijfer
technique-y-cycle = Y-cyclus
    .sought = een Y-cyclus
    .about = Een gesloten keten van vakjes met twee kandidaten
technique-skyscraper = Wolkenkrabber
    .sought = een wolkenkrabber
    .about = Twee evenwijdige sterke schakels op een cijfer, verbonden door een lijn
technique-two-string-kite = Vlieger
    .sought = een vlieger
    .about = Een sterke schakel in een rij en in een kolom, verbonden door een blok
technique-x-chain = X-keten
    .sought = een X-keten
    .about = Een keten op één cijfer
technique-mixed-cycle = Gemengde cyclus
    .sought = een gesloten keten
    .about = Een gesloten keten door vakjes en eenheden
technique-w-wing = W-wing
    .sought = de schakel van een W-wing
    .about = Twee vakjes met dezelfde twee cijfers, verbonden door een sterke schakel
technique-xy-chain = XY-keten
    .sought = een XY-keten
    .about = Een keten van vakjes met twee kandidaten
technique-forcing-chain = Dwingende keten
    .sought = een keten die haar aanname weerlegt
    .about = Een keten door vakjes en eenheden die haar aanname weerlegt
technique-aligned-triple-exclusion = Trio-uitsluiting
    .sought = een trio-uitsluiting
    .about = Elke invulling van drie vakjes met een kandidaat mislukt
technique-nishio = Nishio
    .sought = een plek die de andere geen ruimte laat
    .about = Eén plek van een cijfer laat de andere geen ruimte
technique-cell-forcing-chain = Dwingende keten uit een vakje
    .sought = een vakje waarvan alle kandidaten op hetzelfde uitkomen
    .about = Elke kandidaat van een vakje komt op hetzelfde uit
technique-region-forcing-chain = Dwingende keten uit een eenheid
    .sought = een cijfer waarvan alle plekken op hetzelfde uitkomen
    .about = Elke plek van een cijfer in een eenheid komt op hetzelfde uit
technique-dynamic-chain = Dynamische keten
    .sought = een dynamische keten
    .about = Ketens die onthouden wat ze hebben uitgesloten
technique-dynamic-plus-chain = Dynamische keten met patronen
    .sought = een dynamische keten met patronen
    .about = Dynamische ketens met vergrendelde kandidaten, paren en X-wings
technique-nested-chain = Geneste keten
    .sought = een geneste keten
    .about = Dynamische ketens met hele ketens als schakels
technique-empty-rectangle = Lege rechthoek
    .sought = een lege rechthoek
    .about = De plekken in een blok liggen op één rij en één kolom, en raken een sterke schakel
technique-remote-pair = Paar op afstand
    .sought = een keten van vakjes met dezelfde twee kandidaten
    .about = Een keten van vakjes met dezelfde twee cijfers werkt als een paar
technique-hidden-rectangle = Verborgen rechthoek
    .sought = een verborgen rechthoek
    .about = Een unieke rechthoek die twee sterke schakels op één cijfer zouden afdwingen
technique-finned-x-wing = X-wing met vin
    .sought = een X-wing met een vin
    .about = Een X-wing op vinnen na, die zijn slachtoffers zien
technique-simple-colouring = Eenvoudig kleuren
    .sought = plekken die in twee kleuren te verdelen zijn
    .about = Sterke schakels op één cijfer verdelen zijn plekken in twee kleuren
technique-finned-swordfish = Zwaardvis met vin
    .sought = een zwaardvis met een vin
    .about = Een zwaardvis op vinnen na, die zijn slachtoffers zien
technique-finned-jellyfish = Jellyfish met vin
    .sought = een jellyfish met een vin
    .about = Een jellyfish op vinnen na, die zijn slachtoffers zien
technique-aic = Alternerende keten (AIC)
    .sought = een keten van afwisselend sterke en zwakke schakels
    .about = Een keten van afwisselend sterke en zwakke schakels, door vakjes en eenheden
technique-sue-de-coq = Sue de Coq
    .sought = een Sue de Coq
    .about = Twee overlappende deelverzamelingen, in een blok en op een lijn
technique-als-xz = ALS-XZ
    .sought = twee bijna vergrendelde sets
    .about = Twee bijna vergrendelde sets die niet allebei één cijfer kunnen bevatten
technique-grouped-aic = Gegroepeerde AIC
    .sought = een keten waarin meerdere vakjes als één werken
    .about = Een alternerende keten waarin meerdere vakjes als één werken
technique-als-xy-wing = ALS-XY-wing
    .sought = een XY-wing van bijna vergrendelde sets
    .about = Een XY-wing van bijna vergrendelde sets
technique-cage-remainder = Kooirest
    .sought = een kooi met één leeg vakje
    .about = Het laatste lege vakje van een kooi
technique-innie = Innie
    .sought = wat de hele kooien weglaten
    .about = De 45-regel geeft de som van de vakjes die de kooien van enkele eenheden weglaten
technique-outie = Outie
    .sought = kooien die uitsteken
    .about = De 45-regel geeft de som van de vakjes waarmee kooien buiten enkele eenheden steken
technique-cage-combination = Kooicombinatie
    .sought = de manieren om haar som te maken
    .about = Alleen sommige combinaties van cijfers geven de som van een kooi
technique-neighbour-exclusion = Buuruitsluiting
    .sought = kandidaten die bij een buur een cijfer uitsluiten
    .about = Een cijfer verschilt één van elke optie van een buurvakje of eenheid
technique-cage-digit = Verplicht kooicijfer
    .sought = een cijfer dat erin moet staan
    .about = Elke combinatie van een kooi bevat hetzelfde cijfer
technique-common-peer = Gemeenschappelijke buur
    .sought = een cijfer waarvan één vakje alle plekken ziet
    .about = Een vakje ziet alle plekken van een cijfer in een eenheid, door een andere regel
technique-innie-outie = Innies en outies
    .sought = het verschil tussen wat kooien weglaten en omvatten
    .about = De 45-regel geeft het verschil tussen innies en outies
technique-thermo-bounds = Thermometergrenzen
    .sought = de kleinste en grootste cijfers van de vakjes
    .about = Een vakje is hoger dan alle vorige op een thermometer, en lager dan alle volgende
technique-arrow-sum = Pijlsom
    .sought = de kleinste en de grootste som
    .about = De vakjes van een pijl moeten uitkomen op het cijfer in de cirkel
technique-dot-pair = Stippaar
    .sought = de paren die ze toelaat
    .about = Een stip laat alleen bepaalde cijferparen toe
technique-no-dot = Geen stip
    .sought = buren zonder stip ertussen
    .about = Bij buren zonder stip past geen van beide stippen
technique-xv-pair = XV-paar
    .sought = de paren die ze toelaat
    .about = Een X of V laat alleen bepaalde cijferparen toe
technique-no-xv = Geen X of V
    .sought = buren zonder letter ertussen
    .about = Buren zonder letter zijn samen geen 10 en geen 5
technique-inequality = Ongelijkheid
    .sought = cijfers die te hoog of te laag zijn
    .about = Een vakje is hoger dan het laagste cijfer van zijn kleinere buur, en omgekeerd
technique-parity = Pariteit
    .sought = de cijfers die daar mogen staan
    .about = Een vakje is gemarkeerd als oneven of even
technique-whisper-high-low = Hoog en laag
    .sought = de vakjes die hoog of laag moeten zijn
    .about = Op een fluisterlijn wisselen hoge en lage cijfers elkaar af
technique-renban-run = Renbanreeks
    .sought = de reeksen die nog passen
    .about = Op een renbanlijn passen alleen bepaalde cijferreeksen
technique-sandwich-crust = Sandwichrand
    .sought = de plekken van de twee uitersten
    .about = Het laagste en het hoogste cijfer moeten zo ver uit elkaar staan als de som vraagt
technique-sandwich-filling = Sandwichvulling
    .sought = de cijfers die tussen de uitersten kunnen staan
    .about = Waar de uitersten ook staan, alleen bepaalde cijfers geven de som ertussen
technique-diagonal-sum = Diagonaalsom
    .sought = de kleinste en de grootste som van de vakjes
    .about = De vakjes van een diagonaal moeten uitkomen op het getal in de rand
technique-required-digit = Verplicht cijfer
    .sought = een cijfer dat daar moet staan
    .about = Elke manier om een lijn of een paar te vullen bevat hetzelfde cijfer
technique-trial = Proberen
    .sought = een vakje met weinig kandidaten om te proberen
    .about = Op geen ladder: het cijfer waarmee een hint eindigt als de technieken er geen bereiken

## Books and worksheets. A book file’s `[words]` names these without `book-`.

book-contents = Inhoud
book-introduction = Inleiding
book-how-to-play = Spelregels
book-notes = Notities
book-tips = Tips
book-solutions = Oplossingen
book-puzzle = Puzzel { $number }
book-page = pagina { $number }
book-one-puzzle = 1 puzzel
book-puzzles = { $count } puzzels
book-one-puzzle-with-solution = 1 puzzel met oplossing
book-puzzles-with-solutions = { $count } puzzels met oplossingen
book-name = Naam
book-date = Datum
book-day = { $day }-{ $month }-{ $year }
book-beginner = Beginner
book-easy = Makkelijk
book-medium = Gemiddeld
book-hard = Moeilijk
book-expert = Expert
book-master = Meester
book-extreme = Extreem
book-level = Niveau { $number }
book-star = ★
book-range = { $easiest } tot en met { $hardest-lower }
book-heading = { $kind }: { $difficulty-lower }
book-classic = Sudoku
book-variant = { $variant-Capital }-sudoku
book-between-variants = -
book-size = { $kind } { $size }×{ $size }
book-diagonal = diagonaal
book-windoku = Windoku
book-jigsaw = vorm
book-killer = killer
book-anti-knight = antipaard
book-anti-king = antikoning
book-non-consecutive = geen-buren
book-thermo = thermo
book-arrow = pijlen
book-kropki = kropki
book-partial-kropki = kropkiparen
book-xv = XV
book-partial-xv = XV-paren
book-greater-than = groter-dan
book-odd-even = even-oneven
book-whispers = fluister
book-renban = renban
book-sandwich = sandwich
book-little-killer = little-killer
book-samurai = samoerai
book-rule = Vul { $houses } met { $digits }.
book-variant-rule = { $variant-Capital }-sudoku: vul { $houses } met { $digits }.
book-row = elke rij
book-column = elke kolom
book-box = elk blok
book-region = elke omlijnde vorm
book-shaded-diagonal = elke grijze diagonaal
book-shaded-window = elk grijs vlak
book-and = en
book-digits = de cijfers 1 tot en met { $last }
book-digits-and-a = de cijfers 1 tot en met 9 en de letter A
book-digits-and-letters = de cijfers 1 tot en met 9 en de letters A tot en met { $last }
book-symbols = de symbolen { $symbols }
book-counting-symbols = de symbolen { $symbols }, die tellen als 1 tot en met { $last }
book-size-rule = Vul een rooster van { $size }×{ $size } met { $digits }.
book-diagonal-rule = Ook elk van de twee grijze diagonalen bevat elk cijfer één keer.
book-windoku-rule = Ook elk grijs vlak bevat elk cijfer één keer.
book-jigsaw-rule = Omlijnde vormen vervangen de blokken: elke vorm bevat elk cijfer één keer.
book-killer-rule = De cijfers in een kooi tellen op tot het getal ervan, en geen cijfer komt dubbel voor.
book-anti-knight-rule = Vakjes die een paardensprong uit elkaar liggen, moeten verschillen.
book-anti-king-rule = Vakjes die elkaar raken, ook met een hoek, moeten verschillen.
book-non-consecutive-rule = Vakjes met een gedeelde zijde mogen niet precies één verschillen.
book-thermo-rule = Op een thermometer lopen de cijfers op vanaf de bol.
book-arrow-rule = De cijfers op een pijl tellen op tot het cijfer in de cirkel, en mogen zich herhalen.
book-kropki-rule = Vakjes met een witte stip ertussen verschillen één. Bij een zwarte stip is het ene het dubbele van het andere. Al zulke paren zijn gemarkeerd.
book-partial-kropki-rule = Vakjes met een witte stip ertussen verschillen één. Bij een zwarte stip is het ene het dubbele van het andere. Niet al zulke paren zijn gemarkeerd.
book-xv-rule = Vakjes met een X ertussen zijn samen 10, en met een V samen 5. Al zulke paren zijn gemarkeerd.
book-partial-xv-rule = Vakjes met een X ertussen zijn samen 10, en met een V samen 5. Niet al zulke paren zijn gemarkeerd.
book-greater-than-rule = Een teken tussen twee vakjes wijst naar het kleinste cijfer.
book-odd-even-rule = In een cirkel staat een oneven cijfer, en in een vierkant een even cijfer.
book-whispers-rule = Buren op een smalle lijn verschillen minstens vijf.
book-renban-rule = Op een brede lijn staan opeenvolgende cijfers, in willekeurige volgorde.
book-sandwich-rule = Een getal naast een rij of kolom is de som van de cijfers tussen het laagste en het hoogste.
book-little-killer-rule = Een getal met een pijl is de som van die diagonaal, waarop cijfers zich mogen herhalen.
book-samurai-rule = Elk van de vijf 9×9-diagrammen is een eigen sudoku, en het middelste deelt met elk van de andere een hoekblok.
book-no-guessing = Elke puzzel heeft precies één oplossing, en die vind je met logica alleen: gokken hoeft nooit. Zoek een vakje waarin maar één cijfer past, of een cijfer dat in een rij, kolom of blok maar één plek heeft.
book-example = In dit voorbeeld ontbreken { $answer } en { $other } in de rij. In de kolom staat al { $other }, dus in het omcirkelde vakje komt { $answer }.
book-row-example = In dit voorbeeld ontbreken { $answer } en { $other } in de rij. Volgens deze regel sluit het cijfer buiten de rij { $other } uit voor het omcirkelde vakje. Daar komt dus { $answer }.
book-cage-example = In dit voorbeeld moet de kooi uitkomen op { $sum }. In het omcirkelde vakje moet dus { $answer } staan.
book-rule-example = In dit voorbeeld laten die regel en de ingevulde cijfers alleen { $answer } over voor het omcirkelde vakje.
book-combinations = Kooicombinaties
book-cells = { $count } vakjes
book-blurb = Slijp je potlood en ga er goed voor zitten. Elke puzzel in dit boek heeft precies één oplossing, en die vind je met logica alleen: gokken hoeft nooit.
book-combinations-tip = Met deze cijfers maak je elke som. Begin met de kooien die maar één combinatie hebben. Ook elke rij, elke kolom en elk blok heeft een vaste som, die vaak het ene uitstekende vakje verraadt.
book-tip-1 = Neem één cijfer tegelijk. Streep in een blok waar het ontbreekt de rijen en kolommen weg waarin het al staat. Vaak blijft er één vakje over.
book-tip-2 = Bekijk niet alleen blokken, maar ook rijen en kolommen. Begin met de bijna volle, en kijk waar elk ontbrekend cijfer kan staan.
book-tip-3 = Heeft geen cijfer een duidelijke plek, kies dan een vakje met veel buren en tel wat zijn rij, kolom en blok uitsluiten. Soms blijft er één cijfer over.
book-tip-4 = Noteer de kandidaten. Past een cijfer in een blok maar op één lijn, wis het dan in de rest van die lijn. Hebben twee vakjes in een rij, kolom of blok alleen dezelfde twee kandidaten, wis die daar dan in de andere vakjes.
book-tip-5 = Drie vakjes met samen maar drie kandidaten werken als een paar. En past een cijfer in twee rijen alleen in dezelfde twee kolommen, wis het dan in de rest van die kolommen: dat is een X-wing.
book-tip-6 = Let op vakjes met twee kandidaten. Probeer beide in gedachten een of twee stappen ver: wat ze allebei uitsluiten, kun je wissen.
book-tip-7 = Volg een keten: staat het cijfer niet hier, dan staat het daar, dus niet in het volgende vakje, enzovoort. Een van de twee uiteinden klopt: wis wat met beide botst.
book-tip-8 = Zoek in een rij, kolom of blok een paar vakjes die samen maar één kandidaat meer hebben dan er vakjes zijn. Valt er één af, dan liggen de andere vast. Zo’n groep kan een schakel in een keten zijn.
