//! The account of an alternating chain.

use super::chain::{Chain, Node, StrongLink};
use crate::grade::{Account, Reason, Value, reason};
use crate::grid::{Choice, DigitSet, Geometry, Position, Set};

pub(super) fn account<G: Geometry>(at: &Position<G>, chain: &Chain<G>) -> Account {
    let links = (0..chain.0.len()).map(|place| strong_link(chain.0[place], place == 0));
    let reason = reason!("alternating-chain", links = Value::list(links), ending = ending(chain));
    let members = |node: Node<G>| at.among(node.cells, DigitSet::single(node.digit));
    let mut account = Account::along(reason, &Vec::from_iter(chain.nodes().map(Node::candidate)))
        .including(chain.nodes().flat_map(members))
        .relying_on(chain.0.iter().map(|link| link.choice));
    for node in chain.nodes() {
        account = account.with_group(members(node));
    }
    let links = Value::list(chain.0.iter().map(eureka));
    if chain.is_loop() {
        account.notation = Some(reason!("eureka-loop", links));
        return account;
    }
    account.notation = Some(reason!("eureka", links));
    let [first, last] = chain.ends();
    account.proving_one_of(members(first).chain(members(last)))
}

fn strong_link<G: Geometry>(link: StrongLink<G>, is_first: bool) -> Reason {
    let StrongLink { from: Node { cells, digit, .. }, to, choice } = link;
    let result = match choice {
        Choice::Cell(_) => reason!("it-is", digit = to.digit),
        Choice::House(house, _) => {
            reason!("last-places", claim = claim(to), cells = to.cells, house)
        }
    };
    if is_first {
        reason!("first-link", cells, digit, result)
    } else {
        reason!("next-link", cells, digit, result)
    }
}

fn claim<G: Geometry>(Node { cells, digit, .. }: Node<G>) -> Reason {
    reason!("group-is", cells, digit)
}

fn ending<G: Geometry>(chain: &Chain<G>) -> Reason {
    let [first, last] = chain.ends();
    if chain.is_loop() {
        reason!("loop-closes")
    } else if first.is_same(last) {
        reason!("start-holds", claim = claim(first))
    } else if first.digit == last.digit {
        Reason::one_of(first.cells | last.cells, first.digit)
    } else {
        reason!("either-end", first = claim(first), last = claim(last))
    }
}

fn eureka<G: Geometry>(&StrongLink { from, to, choice }: &StrongLink<G>) -> Reason {
    match choice {
        Choice::Cell(cell) => reason!("eureka-in-cell", from = from.digit, to = to.digit, cell),
        Choice::House(_, digit) => {
            reason!("eureka-in-house", digit, from = from.cells, to = to.cells)
        }
    }
}
