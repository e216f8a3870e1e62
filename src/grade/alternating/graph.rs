//! The kinds of chain, and the nodes and links of a position that each may use.

use super::chain::Node;
use crate::grade::Technique;
use crate::grid::{Choice, Digit, Geometry, HouseId, Position, Set};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// On one digit.
    X,
    /// Through cells with two candidates.
    Xy,
    Mixed,
    Grouped,
}

/// A set of the things below that a chain contains.
pub(super) type Features = u8;

pub(super) const LINK_IN_CELL: Features = 1;
pub(super) const STRONG_LINK_IN_HOUSE: Features = 2;
pub(super) const GROUP: Features = 4;

impl Kind {
    pub(super) fn technique(self) -> Technique {
        match self {
            Self::X => Technique::XChain,
            Self::Xy => Technique::XyChain,
            Self::Mixed => Technique::Aic,
            Self::Grouped => Technique::GroupedAic,
        }
    }

    /// Without these, the chain would be of a simpler kind.
    pub(super) fn needs(self) -> Features {
        match self {
            Self::X | Self::Xy => 0,
            Self::Mixed => LINK_IN_CELL | STRONG_LINK_IN_HOUSE,
            Self::Grouped => GROUP,
        }
    }

    /// With fewer strong links, the chain would be locked candidates or a naked pair.
    pub(super) fn shortest(self) -> usize {
        if self == Self::Xy { 3 } else { 2 }
    }
}

/// A node's place in [`Graph::nodes`].
pub(super) type NodeId = usize;

pub(super) struct Graph<G: Geometry> {
    pub(super) nodes: Vec<Node<G>>,
    /// For each node, those that are true if it is false, with the cell or house that says so.
    pub(super) partners: Vec<Vec<(NodeId, Choice)>>,
    /// For each node, those that are false if it is true.
    pub(super) rivals: Vec<Vec<NodeId>>,
}

impl<G: Geometry> Graph<G> {
    pub(super) fn new(at: &Position<G>, kind: Kind) -> Self {
        let mut graph = Self { nodes: Vec::new(), partners: Vec::new(), rivals: Vec::new() };
        if kind != Kind::X {
            graph.link_in_cells(at);
        }
        if kind != Kind::Xy {
            for house in at.geometry.house_ids() {
                for digit in at.missing(house).iter() {
                    graph.link_in_house(at, house, digit, kind == Kind::Grouped);
                }
            }
        }
        let may_change_digit = matches!(kind, Kind::Mixed | Kind::Grouped);
        let rivals = |node: &Node<G>| {
            let clash = |&id: &NodeId| {
                let other = graph.nodes[id];
                node.clashes_with(other) && (may_change_digit || node.digit == other.digit)
            };
            (0..graph.nodes.len()).filter(clash).collect()
        };
        graph.rivals = graph.nodes.iter().map(rivals).collect();
        graph
    }

    fn link_in_cells(&mut self, at: &Position<G>) {
        let [_, pairs] = at.cells_by_count();
        for cell in pairs.iter() {
            if let Some(digits) = at.candidates(cell).pair() {
                self.link(
                    at,
                    digits.map(|digit| (digit, G::Cells::single(cell))),
                    Choice::Cell(cell),
                );
            }
        }
    }

    /// Links the two parts into which the digit's places split, if each part is a node.
    fn link_in_house(&mut self, at: &Position<G>, house: HouseId, digit: Digit, with_groups: bool) {
        let (geometry, places) = (at.geometry, at.places_in(house, digit));
        let mut link = |part: G::Cells| {
            self.link(at, [(digit, part), (digit, places - part)], Choice::House(house, digit));
        };
        if places.is_pair() {
            return link(places.without_first());
        }
        if !with_groups {
            return;
        }
        let crossings = geometry.crossings().iter().filter(|crossing| crossing.source == house);
        for part in crossings.map(|crossing| places & geometry.house(crossing.target).cells) {
            // The rest must be one cell, or lie in a second house too.
            if part.has_several() && geometry.common_houses(places - part).nth(1).is_some() {
                link(part);
            }
        }
    }

    fn link(&mut self, at: &Position<G>, ends: [(Digit, G::Cells); 2], choice: Choice) {
        let [one, other] = ends.map(|(digit, cells)| {
            let known =
                self.nodes.iter().position(|node| node.digit == digit && node.cells == cells);
            known.unwrap_or_else(|| {
                self.nodes.push(Node::new(at, digit, cells));
                self.partners.push(Vec::new());
                self.nodes.len() - 1
            })
        });
        if self.partners[one].iter().all(|&(partner, _)| partner != other) {
            self.partners[one].push((other, choice));
            self.partners[other].push((one, choice));
        }
    }
}
