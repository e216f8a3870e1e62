//! The sentences of the patterns that any grid can have.

use super::Sentences;

#[rustfmt::skip]
pub(crate) const SENTENCES: Sentences = &[
    ("full-house", "Only {digit} is missing from {house}"),
    ("hidden-single", "In {house}, the digit {digit} fits in only one cell"),
    ("naked-single", "Only one candidate is left in {cell}"),
    ("trial",
        "No technique reaches a digit within the work limit. {cell} is {digits:or}, and trying \
         each to the end shows that only one leads to a solution"),

    ("locked", "In {house}, the digit {digit} fits only in {cells}, within {target}"),
    ("direct-locked",
        "{pattern}. Gone from the rest of {target}, it has one place left in {house}"),
    ("common-peer", "In {house}, the digit {digit} fits only in {cells}. {ending}"),
    ("naked-subset", "In {house}, {cells} must share {digits} between them"),
    ("hidden-subset", "In {house}, the digits {digits} fit only in {cells}"),
    ("direct-hidden-subset", "{pattern}. That leaves one place for {digit}"),

    ("rows", "rows {numbers}"),
    ("columns", "columns {numbers}"),
    ("fish", "In {bases}, the digit {digit} fits only in {covers}, and is used up there"),
    ("finned-fish",
        "In {bases}, the digit {digit} fits only in {covers}, but for the {fins#fin|fins} {fins}. \
         Either {fins#the|a} fin is {digit}, or the digit is used up in {covers}. In both cases, \
         any other cell there that sees {fins#the|every} fin is not {digit}"),
    ("label-fin", "fin"),
    ("label-fins", "fins"),
    ("turbot",
        "The digit {digit} has only two places in {first}, and two in {second}. Of those, {feet} \
         share {joint}, and cannot both be {digit}. {ending}"),
    ("empty-rectangle",
        "In {block}, the digit {digit} fits only on {line} and {cross}. If it is on {line} there, \
         {near} is not {digit}, and {far} is (the last place in {link}). {ending}"),

    ("wing", "The pivot {pivot} is {digits:or}. {first}. {second}. {ending}"),
    ("pincer", "If it is {others}, then {cell} is {digit}"),
    ("w-wing",
        "{cells} are each {digits:or}. In {house}, the digit {digit} fits only in {places}, and \
         each of the two cells sees one of those. They cannot both be {digit}, or it would have \
         no place. {ending}"),

    ("remote-pair",
        "Along a chain of cells that are each {digits:or}, the two digits take turns. Hence {one} \
         hold the same digit, and {other} the other one. A cell that sees one of each kind is \
         neither"),
    ("colouring",
        "Where a house has only two places for {digit}, give them opposite colours. That puts \
         {one} in one colour, and {other} in the other. One colour is {digit} throughout, and the \
         other nowhere. {ending}"),
    ("colour-trap", "A cell that sees both colours is not {digit}"),
    ("colour-clash", "But {cells} see each other, which rules their colour out"),
    ("label-one-colour", "one colour"),
    ("label-other-colour", "the other"),

    ("unique-loop",
        "If {cells} held only {digits}, those could swap and give a second solution. To prevent \
         that, {roof:or} must be {extras:or}"),
    ("bug",
        "Without {surplus}, every cell would have two candidates and every digit two places in a \
         house, which never gives exactly one solution. {surplus#That candidate|One of those \
         candidates} must be true"),
    ("digit-in-cell", "{digit} in {cell}"),
    ("escape-conjugate",
        "{pattern}. The other cell must be {digit}, which has no other place in {house}"),
    ("escape-naked-subset", "{pattern}. With {cells}, that cell uses up {digits} in {house}"),
    ("escape-hidden-subset",
        "{pattern}. In {house}, that leaves only the other cell and {cells} for the digits \
         {digits}"),
    ("label-subset", "subset"),
    ("linked-rectangle",
        "If {cells} held only {digits}, those could swap and give a second solution. In {first} \
         and in {second}, the digit {digit} fits only in those corners. {ending}"),
    ("hidden-rectangle",
        "If {opposite} were {other}, the corners next to it would be {digit} and {first} would be \
         {other}, which is just that pattern"),
    ("rectangle-x-wing",
        "If {roof:or} were {digit}, both would be, and {floor} would be {other}, which is just \
         that pattern"),

    ("aligned-exclusion", "{cases/. }"),
    ("aligned-case", "If {assumption}, there is no way to fill {cells} ({failures/; })"),
    ("aligned-starves", "{digits} would leave nothing for {cell}"),
    ("aligned-repeats", "{digits} would repeat a digit"),

    ("sue-de-coq",
        "Where {block} crosses {line}, only {digits} fit in {cells}. In {block}, {block_wing}. In \
         {line}, {line_wing}. Together these cells have no digit to spare: they use up \
         {block_digits} in {block}, and {line_digits} in {line}"),
    ("sue-de-coq-wing", "only {digits} fit in {cells}"),
    ("label-in-box", "in the box"),
    ("label-on-line", "on the line"),

    ("als",
        "Each of these sets lies in one house, and will hold all of its digits but one: {sets/; \
         }. {argument}"),
    ("als-set", "{name} is {cells} (with {digits})"),
    ("als-xz", "They cannot both hold {x}, since all their places for it see each other. {ending}"),
    ("als-xz-double",
        "They cannot both hold {x:or}, since all their places for each see each other. Hence each \
         set holds one of those two and all its other digits. A cell that sees every place where \
         the sets may then hold a digit cannot have it"),
    ("als-xy-wing",
        "C holds {x} or {y}. If it holds {x}, A does not, since all their places for it see each \
         other. If it holds {y}, B does not. {ending}"),
    ("als-ending",
        "Hence A or B holds {digits}, and a cell that sees all places of {digits#that|such a} \
         digit in both sets cannot have it"),
    ("label-set-a", "set A"),
    ("label-set-b", "set B"),
    ("label-set-c", "set C"),
];
