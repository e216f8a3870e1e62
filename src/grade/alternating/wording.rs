//! An alternating chain in words, and in Eureka notation.

use super::chain::{Chain, StrongLink};
use super::node::Node;
use crate::grade::{Account, Words};
use crate::grid::{Constraint, DigitSet, Geometry, Position, Set};

pub(super) fn account<G: Geometry>(at: &Position<G>, say: Words<G>, chain: &Chain<G>) -> Account {
    let links: Vec<String> = chain.0.iter().map(|&link| strong_link(say, link)).collect();
    let reason = format!("If {}. {}", links.join(", then "), conclusion(say, chain));
    let members = chain.nodes().flat_map(|node| at.among(node.cells, DigitSet::single(node.digit)));
    let mut account = Account::along(reason, chain.nodes().map(Node::candidate))
        .including(members)
        .relying_on(chain.0.iter().map(|link| link.constraint));
    account.notes.push(format!("In Eureka notation: {}", eureka(say, chain)));
    account
}

fn strong_link<G: Geometry>(say: Words<G>, link: StrongLink<G>) -> String {
    let StrongLink { from, to, constraint } = link;
    let verb = if from.is_group() { "are" } else { "is" };
    let premise = format!("{} {verb} not {}", say.cells(from.cells), say.digit(from.digit));
    match constraint {
        Constraint::Cell(_) => format!("{premise}, then it is {}", say.digit(to.digit)),
        Constraint::House(house, _) => {
            let place = if to.is_group() { "places" } else { "place" };
            format!("{premise}, then {} (the last {place} in {})", claim(say, to), say.house(house))
        }
    }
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
        format!("Either {first} or {last}, and what clashes with both is false")
    }
}

/// `=` is a strong link and `-` a weak one: `(3)r1c1=(3)r1c5-(3=7)r4c5`.
fn eureka<G: Geometry>(say: Words<G>, chain: &Chain<G>) -> String {
    let link = |&StrongLink { from, to, constraint }: &StrongLink<G>| match constraint {
        Constraint::Cell(cell) => {
            format!("({}={}){}", say.digit(from.digit), say.digit(to.digit), say.cell(cell))
        }
        Constraint::House(..) => {
            [from, to].map(|node| say.eureka(node.digit, node.cells)).join("=")
        }
    };
    let ending = if chain.is_loop() { "-loop" } else { "" };
    chain.0.iter().map(link).collect::<Vec<_>>().join("-") + ending
}
