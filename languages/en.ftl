### English. A copy of this file, translated, is a further language: docs/languages.md says how.

# Its code picks the rules for plurals.
language = en

## Lists. `list-or` joins the items of a slot such as `$cells-or`, and `.last` the last two.

list = {", "}
    .last = {" and "}
list-or = {", "}
    .last = {" or "}

## Houses. Several of one kind are named together.

box = { $number-count ->
        [one] box
       *[other] boxes
    } { $number }
row = { $number-count ->
        [one] row
       *[other] rows
    } { $number }
column = { $number-count ->
        [one] column
       *[other] columns
    } { $number }
region = { $number-count ->
        [one] region
       *[other] regions
    } { $number }
diagonal = { $number-count ->
        [one] diagonal
       *[other] diagonals
    } { $number }
window = { $number-count ->
        [one] window
       *[other] windows
    } { $number }

# What follows the name of a house in a samurai.
of-top-left = of the top left grid
of-top-right = of the top right grid
of-middle = of the middle grid
of-bottom-left = of the bottom left grid
of-bottom-right = of the bottom right grid

## A step, and its nudge

step = { $reason }, so { $effect-semicolons }.{ $notes-joined }
step-title = Step { $number }, { $technique-id } ({ $rating })
    .picture = Step { $number }: { $technique-id } ({ $rating })
is = { $cell } is { $digit }
is-not = { $cell } is not { $digit }
cannot-be = { $cells } cannot be { $digits-or }
digit-in-cell = { $digit } in { $cell }
one-of = Hence one of { $cells } is { $digit }, and a cell that sees { $cells-count ->
        [2] both
       *[other] them all
    } is not
nudge-in = Look in { $houses } for { $technique-sought }.
nudge-from = Look for { $technique-sought }, starting in { $house }.
nudge-on-digit = Follow the digit { $digit } from { $house }, and look for { $technique-sought }.
nudge-at = Look at { $constraint } in { $house } for { $technique-sought }.

## Singles, locked candidates and subsets

full-house = Only { $digit } is missing from { $house }
hidden-single-in-box = In { $house }, the digit { $digit } fits in only one cell{ $blockers-count ->
        [0] {""}
       *[other] {" "}(see the { $digit } in { $blockers })
    }
hidden-single-in-line = In { $house }, the digit { $digit } fits in only one cell{ $blockers-count ->
        [0] {""}
       *[other] {" "}(see the { $digit } in { $blockers })
    }
naked-single = Only one candidate is left in { $cell }
trial = No technique reaches a digit within the work limit. { $cell } is { $digits-or }, and trying each to the end shows that only one leads to a solution
locked = In { $house }, the digit { $digit } fits only in { $cells }, within { $target }
direct-locked = { $pattern }. Gone from the rest of { $target }, it has one place left in { $house }
common-peer = In { $house }, the digit { $digit } fits only in { $cells }. { $ending }
naked-subset = In { $house }, { $cells } must share { $digits } between them
hidden-subset = In { $house }, the digits { $digits } fit only in { $cells }
direct-hidden-subset = { $pattern }. That leaves one place for { $digit }

## Fish, wings and colours

fish = In { $bases }, the digit { $digit } fits only in { $covers }, and is used up there
finned-fish = In { $bases }, the digit { $digit } fits only in { $covers }, but for { $fins-count ->
        [one] the fin { $fins }. Either the fin is { $digit }, or the digit is used up in { $covers }. In both cases, any other cell there that sees the fin
       *[other] the fins { $fins }. Either a fin is { $digit }, or the digit is used up in { $covers }. In both cases, any other cell there that sees every fin
    } is not { $digit }
turbot = The digit { $digit } has only two places in { $first }, and two in { $second }. Of those, { $feet } share { $joint }, and cannot both be { $digit }. { $ending }
empty-rectangle = In { $block }, the digit { $digit } fits only on the cross of { $line } and { $cross }. If it is on { $line } there, { $near } is not { $digit }, and { $far } is (the last place in { $link }). { $ending }
wing = The pivot { $pivot } is { $digits-or }. { $first }. { $second }. { $ending }
pincer = If it is { $others }, then { $cell } is { $digit }
w-wing = { $cells } are each { $digits-or }. In { $house }, the digit { $digit } fits only in { $places }, and each of the two cells sees one of those. They cannot both be { $digit }, or it would have no place. { $ending }
remote-pair = Along a chain of cells that are each { $digits-or }, the two digits take turns. Hence { $one } hold the same digit, and { $other } the other one. A cell that sees one of each kind is neither
colouring = Where a house has only two places for { $digit }, give them opposite colours. That puts { $one } in one colour, and { $other } in the other. One colour is { $digit } throughout, and the other nowhere. { $ending }
colour-trap = Whichever is the true colour, a cell that sees both is not { $digit }
colour-clash = But { $cells } see each other, which makes their colour the false one

## Arguments from uniqueness

unique-loop = If { $cells } held only { $digits }, those could swap and give a second solution. To prevent that, { $roof-or } must be { $extras-or }
bug = Without { $surplus }, every cell would have two candidates and every digit two places in a house, which never gives exactly one solution. { $surplus-count ->
        [one] That candidate
       *[other] One of those candidates
    } must be true
escape-conjugate = { $pattern }. The other cell must be { $digit }, which has no other place in { $house }
escape-naked-subset = { $pattern }. With { $cells }, that cell uses up { $digits } in { $house }
escape-hidden-subset = { $pattern }. In { $house }, that leaves only the other cell and { $cells } for the digits { $digits }
linked-rectangle = If { $cells } held only { $digits }, those could swap and give a second solution. In { $first } and in { $second }, the digit { $digit } fits only in those corners. { $ending }
hidden-rectangle = If { $opposite } were { $other }, the corners next to it would be { $digit } and { $first } would be { $other }, which is just that pattern
rectangle-x-wing = If { $roof-or } were { $digit }, both would be, and { $floor } would be { $other }, which is just that pattern

## Sets of cells

aligned-case = If { $assumption }, there is no way to fill { $cells } ({ $failures-semicolons })
aligned-starves = { $digits } would leave nothing for { $cell }
aligned-repeats = { $digits } would repeat a digit
sue-de-coq = Where { $block } crosses { $line }, only { $digits } fit in { $cells }. In { $block }, { $block_wing }. In { $line }, { $line_wing }. Together these cells have no digit to spare: they use up { $block_digits } in { $block }, and { $line_digits } in { $line }
sue-de-coq-wing = only { $digits } fit in { $cells }
als = Each of these sets lies in one house, and will hold all of its digits but one: { $sets-semicolons }. { $argument }
als-set = { $name } is { $cells } (with { $digits })
als-xz = They cannot both hold { $x }, since all their places for it see each other. { $ending }
als-xz-double = They cannot both hold { $x-or }, since all their places for each see each other. Hence each set holds one of those two and all its other digits. A cell that sees every place where the sets may then hold a digit cannot have it
als-xy-wing = C holds { $x } or { $y }. If it holds { $x }, A does not, since all their places for it see each other. If it holds { $y }, B does not. { $ending }
als-ending = Hence A or B holds { $digits }, and a cell that sees all places of { $digits-count ->
        [one] that
       *[other] such a
    } digit in both sets cannot have it

## The player's chains

first-link = If { $cells } { $cells-count ->
        [one] is
       *[other] are
    } not { $digit }, then { $result }.
next-link = Then { $cells } { $cells-count ->
        [one] is
       *[other] are
    } not { $digit }, and { $result }.
it-is = it is { $digit }
last-places = { $claim } (the last { $cells-count ->
        [one] place
       *[other] places
    } in { $house })
group-is = { $cells-or } is { $digit }
loop-closes = That closes a loop, which holds backwards too. Wherever it passes from a true candidate to a false one, one of the two is true, and what clashes with both is not
start-holds = That contradicts the start, and proves that { $claim }
either-end = Hence { $first } or { $last }, and a candidate that clashes with both is false

## Explainer's chains

inner-chain = Inner chain { $number }: { $chain }, so { $effect-semicolons }
branch = If { $assumption }{ $steps-joined }
bare-branch = If { $assumption }, there is nothing to show
then-follows = , then { $step }
also-follows = , and { $step }
by-cell = { $claim } (it is { $digit })
by-peer = { $claim } (it sees { $cell })
by-partner = { $claim } (it is next to { $cell })
by-last-candidate = { $claim } (its last candidate)
by-last-place = { $claim } (the last place in { $house })
by-pattern = { $claim } (by { $technique }, now that { $premises })
by-inner-chain = { $claim } (by inner chain { $number })
cycle = The loop closes, and works backwards too. Wherever two of its cells see each other on a digit, one of them must hold it
refutation = That contradicts the start
contradiction = But { $cell } cannot both be and not be { $digit }
both-cases = Both cases agree
every-candidate = Every candidate of { $cell } agrees
every-place = Every place for { $digit } in { $house } agrees
eureka = In Eureka notation: { $links-weak }
eureka-loop = In Eureka notation: { $links-weak } - loop
eureka-branches = In Eureka notation: { $branches-branches }
eureka-inner-chain = {" "}= [chain { $number }] - { $to-eureka }

## Killer

cage = the { $sum } cage
cage-at = the { $sum } cage at { $cell }
cage-of-one-cell = Only one cell makes { $cage }
cage-remainder = The other cells of { $cage } make { $sum }
cage-combinations = To fill { $cage }, the cells { $cells } must make { $sum }. { $failures-count ->
        [0] That can only be
       *[other] { $failures-sentences }. That leaves
    } { $ways-or }
ways-lack-digit = None of them can be { $digits-or }, which rules out { $ways }
ways-lack-cell = { $cell } can be no digit of { $ways-or }
ways-lack-room = Their marks have no room for all the digits of { $ways-or }
cage-misplaced = { $combinations }. With { $marks-or }, the other cells could not hold the rest
cage-digits = { $combinations }. Hence the cage holds { $digits }, and a cell that sees all its places for { $digits-count ->
        [one] that
       *[other] such a
    } digit cannot have it
rule-of-45 = The digits of { $houses } make { $whole }. The cages there come to { $known }, but { $ending }
rule-of-45-with-digits = The digits of { $houses } make { $whole }. The cages and written digits there come to { $known }, but { $ending }
innies = leave out { $innies }, which must make { $sum }
outies = take in { $outies } as well, which must make { $sum }
innies-equal-outies = leave out { $innies } and take in { $outies }. Hence { $innies } must make as much as { $outies }
innies-above-outies = leave out { $innies } and take in { $outies }. Hence { $innies } must make { $sum } more than { $outies }
innies-below-outies = leave out { $innies } and take in { $outies }. Hence { $innies } must make { $sum } less than { $outies }

## Non-consecutive

beside-cell = { $cell } is { $digits-or }, and its neighbours differ by two or more
beside-places = In { $house }, the digit { $digit } goes in { $cells-or }. A cell that is on or next to each of these cannot differ from { $digit } by one

## Rules that are marked on cells. `$facts` follows the rule, and is empty or a further sentence.

facts = { $facts-count ->
        [0] {""}
       *[other] {"."} Here { $facts }
    }
cell-is = { $cell } is { $digits-or }
one-of-allowed = { $rule }. That leaves { $digits-or } for { $cell }, and only { $digit } is still free there
ways-tried = { $rule }. Trying every way to fill these cells leaves some candidates unused
required-digit = { $rule }. Every way to fill these cells has a { $digit }. { $ending }
thermo-rises = On the thermometer, the digits rise along { $cells }{ $facts }
is-greater = { $greater } is greater than { $lesser }{ $facts }
arrow-adds = The circle in { $circle } is the sum of { $cells }{ $facts }. The arrow makes at least { $least } and at most { $most }
differ-by-one = The white dot makes { $cells } differ by one{ $facts }
one-is-double = The black dot makes one of { $cells } twice the other{ $facts }
has-no-dot = With no dot between them, { $cells } neither differ by one nor is one twice the other{ $facts }
make-ten = The X makes { $cells } add up to 10{ $facts }
make-five = The V makes { $cells } add up to 5{ $facts }
has-no-letter = With no X or V between them, { $cells } add up to neither 10 nor 5{ $facts }
is-odd = The circle makes { $cell } odd
is-even = The square makes { $cell } even
whisper-turns = Along { $cells }, neighbours differ by at least five: low and high digits take turns, and there is no 5{ $facts }
run = { $first } to { $last }
renban-runs = The renban line makes { $cells } a run of digits{ $facts }. The run is { $runs-or }
diagonal-adds = The diagonal of { $cells } makes { $sum }{ $facts }. Its cells can make { $least } to { $most }
sandwich-holds = The digits between { $low } and { $high } make { $sum }{ $ways-count ->
        [0] {""}
       *[other] {" "}(as { $ways-or })
    }{ $facts }. The two crusts fit only in { $crusts-or }

# What a nudge points at.
thermo = the thermometer
arrow = the arrow
white-dot = a white dot
black-dot = a black dot
x = an X
v = a V
greater = a sign
odd = a circle
even = a square
whisper = the whisper line
renban = the renban line
sandwich = the sandwich of { $sum }
little-killer = the diagonal of { $sum }

## The keys of pictures

label-written = written
label-pattern = pattern
label-placed = placed
label-removed = removed
label-house = in a house that is named
label-group = group
label-strong-link = makes true
label-weak-link = makes false
label-blocker = blocks the other cells
label-cross = cross
label-one-of = one of these is true
label-fin = fin
label-fins = fins
label-one-colour = one colour
label-other-colour = the other (just one is true)
label-opposite-colour = the other
label-true-colour = true colour
label-false-colour = false colour
label-subset = subset
label-in-box = in the box
label-on-line = on the line
label-set-a = set A
label-set-b = set B
label-set-c = set C

## Techniques: the name, what a nudge says to look for, and what it is

technique-full-house = Full house
    .sought = the last empty cell
    .about = The last empty cell of a house
technique-hidden-single = Hidden single
    .sought = a digit that has only one place
    .about = A digit's only place in a box (1.2) or line (1.5)
technique-direct-pointing = Direct pointing
    .sought = pointing candidates that uncover a single
    .about = Pointing that uncovers a hidden single
technique-direct-claiming = Direct claiming
    .sought = claiming candidates that uncover a single
    .about = Claiming that uncovers a hidden single
technique-direct-hidden-pair = Direct hidden pair
    .sought = a hidden pair that uncovers a single
    .about = A hidden pair that uncovers a hidden single
technique-naked-single = Naked single
    .sought = a cell in which only one digit fits
    .about = A cell's only candidate
technique-direct-hidden-triple = Direct hidden triple
    .sought = a hidden triple that uncovers a single
    .about = A hidden triple that uncovers a hidden single
technique-pointing = Pointing
    .sought = a digit that must go where they cross
    .about = A digit's places in a box lie on one line
technique-claiming = Claiming
    .sought = a digit that must go where they cross
    .about = A digit's places on a line lie in one box
technique-naked-pair = Naked pair
    .sought = two cells that share two digits
    .about = Two cells of a house share two digits
technique-x-wing = X-wing
    .sought = an X-wing
    .about = Two lines confine a digit to two crossing lines
technique-hidden-pair = Hidden pair
    .sought = two digits that fit only two cells
    .about = Two digits of a house fit only two cells
technique-naked-triple = Naked triple
    .sought = three cells that share three digits
    .about = Three cells of a house share three digits
technique-swordfish = Swordfish
    .sought = a swordfish
    .about = Three lines confine a digit to three crossing lines
technique-hidden-triple = Hidden triple
    .sought = three digits that fit only three cells
    .about = Three digits of a house fit only three cells
technique-xy-wing = XY-wing
    .sought = an XY-wing
    .about = Either digit of a pivot forces z into one of two pincers
technique-xyz-wing = XYZ-wing
    .sought = an XYZ-wing
    .about = An XY-wing whose pivot may be z too
technique-unique-rectangle = Unique rectangle
    .sought = a unique rectangle
    .about = Four cells must not let two digits swap
technique-unique-loop = Unique loop
    .sought = a unique loop
    .about = Six or more cells must not let two digits swap
technique-naked-quad = Naked quad
    .sought = four cells that share four digits
    .about = Four cells of a house share four digits
technique-jellyfish = Jellyfish
    .sought = a jellyfish
    .about = Four lines confine a digit to four crossing lines
technique-hidden-quad = Hidden quad
    .sought = four digits that fit only four cells
    .about = Four digits of a house fit only four cells
technique-bug = BUG
    .sought = a grid in which nearly every cell has two candidates
    .about = The grid must not end with two candidates in every cell
technique-aligned-pair-exclusion = Aligned pair exclusion
    .sought = an aligned pair exclusion
    .about = Every pairing of a candidate with a second cell fails
technique-x-cycle = X-cycle
    .sought = an X-cycle
    .about = A closed chain on one digit
technique-y-cycle = Y-cycle
    .sought = a Y-cycle
    .about = A closed chain of cells with two candidates
technique-skyscraper = Skyscraper
    .sought = a skyscraper
    .about = Two parallel strong links on a digit, joined by a line
technique-two-string-kite = Two-string kite
    .sought = a two-string kite
    .about = A row's and a column's strong link, joined by a box
technique-x-chain = X-chain
    .sought = an X-chain
    .about = A chain on one digit
technique-mixed-cycle = Mixed cycle
    .sought = a closed chain
    .about = A closed chain through cells and houses
technique-w-wing = W-wing
    .sought = the link of a W-wing
    .about = Two cells with the same two digits, joined by a strong link
technique-xy-chain = XY-chain
    .sought = an XY-chain
    .about = A chain of cells with two candidates
technique-forcing-chain = Forcing chain
    .sought = a chain that refutes its start
    .about = A chain through cells and houses that refutes its start
technique-aligned-triple-exclusion = Aligned triple exclusion
    .sought = an aligned triple exclusion
    .about = Every way to fill three cells with a candidate fails
technique-nishio = Nishio
    .sought = a place that leaves no room for the others
    .about = One place for a digit leaves no room for the others
technique-cell-forcing-chain = Cell forcing chain
    .sought = a cell whose candidates all lead to the same end
    .about = Every candidate of a cell leads to the same end
technique-region-forcing-chain = Region forcing chain
    .sought = a digit whose places all lead to the same end
    .about = Every place of a digit in a house leads to the same end
technique-dynamic-chain = Dynamic chain
    .sought = a dynamic chain
    .about = Chains that remember what they have ruled out
technique-dynamic-plus-chain = Dynamic chain with patterns
    .sought = a dynamic chain that uses patterns
    .about = Dynamic chains with locked candidates, pairs and X-wings
technique-nested-chain = Nested chain
    .sought = a chain with chains within it
    .about = Dynamic chains with whole chains as their links
technique-empty-rectangle = Empty rectangle
    .sought = an empty rectangle
    .about = A box's places lie on one row and one column, and meet a strong link
technique-remote-pair = Remote pair
    .sought = a chain of cells with the same two candidates
    .about = A chain of cells with the same two digits acts as a pair
technique-hidden-rectangle = Hidden rectangle
    .sought = a hidden rectangle
    .about = A unique rectangle that two strong links on one digit would force
technique-finned-x-wing = Finned X-wing
    .sought = an X-wing with a fin
    .about = An X-wing but for fins, which its victims see
technique-simple-colouring = Simple colouring
    .sought = places to give two colours
    .about = Strong links on one digit split its places into two colours
technique-finned-swordfish = Finned swordfish
    .sought = a swordfish with a fin
    .about = A swordfish but for fins, which its victims see
technique-finned-jellyfish = Finned jellyfish
    .sought = a jellyfish with a fin
    .about = A jellyfish but for fins, which its victims see
technique-aic = Alternating inference chain
    .sought = a chain of strong and weak links in turn
    .about = A chain of strong and weak links in turn, through cells and houses
technique-sue-de-coq = Sue de Coq
    .sought = a Sue de Coq
    .about = Two overlapping subsets, in a box and on a line
technique-als-xz = ALS-XZ
    .sought = two almost locked sets
    .about = Two almost locked sets that cannot both hold one digit
technique-grouped-aic = Grouped AIC
    .sought = a chain in which several cells act as one
    .about = An alternating chain in which several cells act as one
technique-als-xy-wing = ALS-XY-wing
    .sought = an XY-wing of almost locked sets
    .about = An XY-wing of almost locked sets
technique-cage-remainder = Cage remainder
    .sought = a cage with one empty cell
    .about = The last empty cell of a cage
technique-innie = Innie
    .sought = what the whole cages leave out
    .about = The rule of 45 gives the sum of the cells of some houses that their cages leave out
technique-outie = Outie
    .sought = cages that stick out
    .about = The rule of 45 gives the sum of the cells by which cages stick out of some houses
technique-cage-combination = Cage combination
    .sought = the ways to make its sum
    .about = Only some combinations of digits make a cage's sum
technique-neighbour-exclusion = Neighbour exclusion
    .sought = marks that rule a digit out of a neighbour
    .about = A digit is one off every option of a neighbouring cell or house
technique-cage-digit = Cage digit
    .sought = a digit that it must hold
    .about = Every combination of a cage has the same digit
technique-common-peer = Common peer
    .sought = a digit whose places are all seen by one cell
    .about = A cell sees all places of a digit in a house, by a rule that is no house
technique-innie-outie = Innies and outies
    .sought = the difference between what cages leave out and take in
    .about = The rule of 45 gives the difference between innies and outies
technique-thermo-bounds = Thermometer bounds
    .sought = the least and greatest digits of its cells
    .about = A cell is above all before it on a thermometer, and below all after it
technique-arrow-sum = Arrow sum
    .sought = the least and the most that it can make
    .about = An arrow's cells must make the digit in its circle
technique-dot-pair = Dot pair
    .sought = the pairs that it allows
    .about = A dot allows only some pairs of digits
technique-no-dot = No dot
    .sought = neighbours with no dot between them
    .about = Neighbours without a dot fit neither kind of dot
technique-xv-pair = XV pair
    .sought = the pairs that it allows
    .about = An X or a V allows only some pairs of digits
technique-no-xv = No X or V
    .sought = neighbours with no letter between them
    .about = Neighbours without a letter make neither 10 nor 5
technique-inequality = Inequality
    .sought = digits that are too high or too low
    .about = A cell is above the least digit of its lesser neighbour, and the reverse
technique-parity = Parity
    .sought = the digits that it allows
    .about = A cell is marked as odd or even
technique-whisper-high-low = High and low
    .sought = the cells that must be high or low
    .about = Along a whisper line, high and low digits take turns
technique-renban-run = Renban run
    .sought = the runs that still fit
    .about = Only some runs of digits fit a renban line
technique-sandwich-crust = Sandwich crust
    .sought = the places of its two crusts
    .about = The lowest and highest digit must stand as far apart as the sum needs
technique-sandwich-filling = Sandwich filling
    .sought = the digits that can lie between its crusts
    .about = Wherever the crusts stand, only some digits make the sum between them
technique-diagonal-sum = Diagonal sum
    .sought = the least and the most that its cells can make
    .about = A diagonal's cells must make the number outside the grid
technique-required-digit = Required digit
    .sought = a digit that its cells must hold
    .about = Every way to fill a line or a pair has the same digit
technique-trial = Trial
    .sought = a cell with few candidates to try
    .about = On no ladder: the digit that ends a hint when the techniques reach none within the work limit

## Books and worksheets. A book file’s `[words]` names these without `book-`.

book-contents = Contents
book-introduction = Introduction
book-how-to-play = How to play
book-notes = Notes
book-tips = Tips
book-solutions = Solutions
book-puzzle = Puzzle { $number }
book-page = page { $number }
book-one-puzzle = 1 puzzle
book-puzzles = { $count } puzzles
book-one-puzzle-with-solution = 1 puzzle with its solution
book-puzzles-with-solutions = { $count } puzzles with solutions
book-name = Name
book-date = Date
book-day = { $year }-{ $month }-{ $day }
book-beginner = Beginner
book-easy = Easy
book-medium = Medium
book-hard = Hard
book-expert = Expert
book-master = Master
book-extreme = Extreme
book-level = Level { $number }
book-star = ★
book-range = { $easiest } to { $hardest }
book-heading = { $kind }: { $difficulty }
book-classic = Sudoku
book-variant = { $variant } Sudoku
book-between-variants = {" "}
book-size = { $kind } { $size }×{ $size }
book-diagonal = Diagonal
book-windoku = Windoku
book-jigsaw = Jigsaw
book-killer = Killer
book-anti-knight = Anti-knight
book-anti-king = Anti-king
book-non-consecutive = Non-consecutive
book-thermo = Thermo
book-arrow = Arrow
book-kropki = Kropki
book-partial-kropki = Kropki Pairs
book-xv = XV
book-partial-xv = XV Pairs
book-greater-than = Greater-than
book-odd-even = Odd-even
book-whispers = German Whispers
book-renban = Renban
book-sandwich = Sandwich
book-little-killer = Little Killer
book-samurai = Samurai
book-rule = Fill each { $houses } with { $digits }.
book-variant-rule = { $variant }: fill each { $houses } with { $digits }.
book-row = row
book-column = column
book-box = box
book-region = outlined region
book-shaded-diagonal = shaded diagonal
book-shaded-window = shaded window
book-and = and
book-digits = 1 to { $last }
book-digits-and-a = 1 to 9 and A
book-digits-and-letters = 1 to 9 and A to { $last }
book-symbols = the symbols { $symbols }
book-counting-symbols = the symbols { $symbols }, which count as 1 to { $last }
book-size-rule = Fill a { $size }×{ $size } grid with { $digits }.
book-diagonal-rule = Each of the two shaded diagonals also holds every digit once.
book-windoku-rule = Each shaded window also holds every digit once.
book-jigsaw-rule = Outlined regions take the place of the boxes: each holds every digit once.
book-killer-rule = A cage's digits add up to its number, and none repeats.
book-anti-knight-rule = Cells a knight's move apart must differ.
book-anti-king-rule = Cells that touch, even at a corner, must differ.
book-non-consecutive-rule = Cells that share an edge must not differ by one.
book-thermo-rule = Digits rise along a thermometer, from its bulb.
book-arrow-rule = The digits on an arrow add up to the one in its circle, and may repeat.
book-kropki-rule = Cells with a white dot between them differ by one. With a black dot, one is twice the other. All such pairs are marked.
book-partial-kropki-rule = Cells with a white dot between them differ by one. With a black dot, one is twice the other. Not all such pairs are marked.
book-xv-rule = Cells with an X between them add up to 10, and with a V to 5. All such pairs are marked.
book-partial-xv-rule = Cells with an X between them add up to 10, and with a V to 5. Not all such pairs are marked.
book-greater-than-rule = A sign between two cells points at the smaller digit.
book-odd-even-rule = A circle holds an odd digit, and a square an even one.
book-whispers-rule = Neighbours on a narrow line differ by at least five.
book-renban-rule = A wide line holds a run of consecutive digits, in any order.
book-sandwich-rule = A number beside a row or column is the sum of the digits between its lowest and its highest.
book-little-killer-rule = A number with an arrow is the sum of that diagonal, whose digits may repeat.
book-samurai-rule = Each of the five 9×9 grids is a Sudoku of its own, and the middle one shares a corner box with each of the others.
book-no-guessing = Every puzzle has exactly one solution, and logic alone leads to it: you never have to guess. Look for a cell in which only one digit fits, or for a digit that fits only one cell of a row, a column or a box.
book-example = In this example, the row lacks { $answer } and { $other }. The column already has { $other }, so the circled cell must be { $answer }.
book-row-example = In this example, the row lacks { $answer } and { $other }. By this rule, the digit outside the row keeps { $other } out of the circled cell, which must be { $answer }.
book-cage-example = In this example, the cage needs { $sum }. So the circled cell must be { $answer }.
book-rule-example = In this example, that rule and the written digits leave only { $answer } for the circled cell.
book-combinations = Cage combinations
book-cells = { $count } cells
book-blurb = Sharpen your pencil and settle in. Every puzzle in this book has exactly one solution, and logic alone leads to it: you never have to guess.
book-combinations-tip = These are the sets of digits that make each sum. Start with the cages that have only one. The digits of any row, column or box also have a fixed sum, which often tells the one cell that sticks out.
book-tip-1 = Take one digit at a time. In a box that lacks it, strike out the rows and columns that already have it. Often just one cell is left.
book-tip-2 = Search rows and columns as well as boxes. Start with those that are nearly full, and ask where each missing digit can go.
book-tip-3 = When no digit has an obvious place, pick a crowded cell and count what its row, column and box rule out. Sometimes only one digit remains.
book-tip-4 = Pencil in the candidates. If a digit fits only one line of a box, erase it from the rest of that line. If two cells of a row, column or box hold the same two candidates and no others, erase those from its other cells.
book-tip-5 = Three cells that share just three candidates work like a pair. And if a digit fits only the same two columns in two rows, erase it from the rest of those columns: that is an X-wing.
book-tip-6 = Look at cells with two candidates. Try each of the two in your head for a step or two: whatever both rule out can be erased.
book-tip-7 = Follow a chain: if this cell is not the digit, that one is, so the next is not, and so on. One of its two ends is true, so erase whatever clashes with both.
book-tip-8 = Look for a few cells of one row, column or box that have just one candidate more than there are cells. Losing any candidate fixes all the others, so such a group can be a link in a chain.
