//! An alternating chain in words, and in Eureka notation.

use super::chain::{Chain, StrongLink};
use super::node::Node;
use crate::grade::{Account, Words};
use crate::grid::{Constraint, DigitSet, Geometry, Position, Set};

pub(super) fn account<G: Geometry>(at: &Position<G>, say: Words<G>, chain: &Chain<G>) -> Account {
    let sentence = |(place, &link)| {
        let [premise, result] = strong_link(say, link);
        match place {
            0 => format!("If {premise}, then {result}."),
            _ => format!(" Then {premise}, and {result}."),
        }
    };
    let path: String = chain.0.iter().enumerate().map(sentence).collect();
    let reason = format!("{path}\n{}", conclusion(say, chain));
    let members = |node: Node<G>| at.among(node.cells, DigitSet::single(node.digit));
    let mut account = Account::along(reason, chain.nodes().map(Node::candidate))
        .including(chain.nodes().flat_map(members))
        .grouping(chain.nodes().map(members))
        .relying_on(chain.0.iter().map(|link| link.constraint));
    account.notes.push(format!("In Eureka notation: {}", eureka(say, chain)));
    if chain.is_loop() {
        return account;
    }
    account.proving_one_of(chain.ends().into_iter().flat_map(members))
}

/// What is false, and what is then true.
fn strong_link<G: Geometry>(say: Words<G>, link: StrongLink<G>) -> [String; 2] {
    let StrongLink { from, to, constraint } = link;
    let verb = if from.is_group() { "are" } else { "is" };
    let result = match constraint {
        Constraint::Cell(_) => format!("it is {}", say.digit(to.digit)),
        Constraint::House(house, _) => {
            let place = if to.is_group() { "places" } else { "place" };
            format!("{} (the last {place} in {})", claim(say, to), say.house(house))
        }
    };
    [format!("{} {verb} not {}", say.cells(from.cells), say.digit(from.digit)), result]
}

fn claim<G: Geometry>(say: Words<G>, node: Node<G>) -> String {
    format!("{} is {}", say.any_cell(node.cells), say.digit(node.digit))
}

fn conclusion<G: Geometry>(say: Words<G>, chain: &Chain<G>) -> String {
    let [first, last] = chain.ends();
    if chain.is_loop() {
        "That closes a loop, which holds backwards too. Wherever it passes from a true candidate to \
         a false one, one of the two is true, and what clashes with both is not"
            .to_owned()
    } else if first.is_same(last) {
        format!("That contradicts the start, and proves that {}", claim(say, first))
    } else if first.digit == last.digit {
        say.one_of(first.cells | last.cells, first.digit)
    } else {
        let (first, last) = (claim(say, first), claim(say, last));
        format!("Hence {first} or {last}, and a candidate that clashes with both is false")
    }
}

/// `=` is a strong link and `-` a weak one: `(3)r1c1 = (3)r1c5 - (3=7)r4c5`.
fn eureka<G: Geometry>(say: Words<G>, chain: &Chain<G>) -> String {
    let link = |&StrongLink { from, to, constraint }: &StrongLink<G>| match constraint {
        Constraint::Cell(cell) => {
            format!("({}={}){}", say.digit(from.digit), say.digit(to.digit), say.cell(cell))
        }
        Constraint::House(..) => {
            [from, to].map(|node| say.eureka(node.digit, node.cells)).join(" = ")
        }
    };
    let ending = if chain.is_loop() { " - loop" } else { "" };
    chain.0.iter().map(link).collect::<Vec<_>>().join(" - ") + ending
}
