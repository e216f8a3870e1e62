//! The sentences of the player's alternating chains, of Explainer's chains, and of Eureka notation.

use super::Sentences;

#[rustfmt::skip]
pub(crate) const SENTENCES: Sentences = &[
    ("alternating-chain", "{links/ }\n{ending}"),
    ("first-link", "If {cells} {cells#is|are} not {digit}, then {result}."),
    ("next-link", "Then {cells} {cells#is|are} not {digit}, and {result}."),
    ("it-is", "it is {digit}"),
    ("last-places", "{claim} (the last {cells#place|places} in {house})"),
    ("group-is", "{cells:or} is {digit}"),
    ("loop-closes",
        "That closes a loop, which holds backwards too. Wherever it passes from a true candidate \
         to a false one, one of the two is true, and what clashes with both is not"),
    ("start-holds", "That contradicts the start, and proves that {claim}"),
    ("either-end", "Hence {first} or {last}, and a candidate that clashes with both is false"),

    ("short-chain", "{branches/. }. {ending}"),
    ("long-chain", "{branches/.\n}.\n{ending}"),
    ("inner-chain", "Inner chain {number}: {chain}, so {effect/; }"),
    ("branch", "If {assumption}{steps/}"),
    ("bare-branch", "If {assumption}, there is nothing to show"),
    ("then-follows", ", then {step}"),
    ("also-follows", ", and {step}"),
    ("by-cell", "{claim} (it is {digit})"),
    ("by-peer", "{claim} (it sees {cell})"),
    ("by-partner", "{claim} (it is next to {cell})"),
    ("by-last-candidate", "{claim} (its last candidate)"),
    ("by-last-place", "{claim} (the last place in {house})"),
    ("by-pattern", "{claim} (by {technique}, now that {premises})"),
    ("by-inner-chain", "{claim} (by inner chain {number})"),
    ("cycle",
        "The loop closes, and works backwards too. Wherever two of its cells see each other on a \
         digit, one of them must hold it"),
    ("refutation", "That contradicts the start"),
    ("contradiction", "But {cell} cannot both be and not be {digit}"),
    ("both-cases", "Both cases agree"),
    ("every-candidate", "Every candidate of {cell} agrees"),
    ("every-place", "Every place for {digit} in {house} agrees"),

    ("eureka", "In Eureka notation: {links/ - }"),
    ("eureka-loop", "In Eureka notation: {links/ - } - loop"),
    ("eureka-in-cell", "({from}={to}){cell}"),
    ("eureka-in-house", "({digit}){from:eureka} = ({digit}){to:eureka}"),
    ("eureka-branches", "In Eureka notation: {branches/ || }"),
    ("eureka-branch", "{terms/}"),
    ("eureka-candidate", "({digit}){cell}"),
    ("eureka-restart", "; {premises/|}"),
    ("eureka-start", "{to:eureka}"),
    ("eureka-weak", " - {to:eureka}"),
    ("eureka-strong", " = {to:eureka}"),
    ("eureka-pattern", " = [{technique}] - {to:eureka}"),
    ("eureka-inner-chain", " = [chain {number}] - {to:eureka}"),
];
