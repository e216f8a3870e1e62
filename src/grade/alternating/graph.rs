//! The kinds of chain, and the nodes and links of a position that each may use.

use super::chain::Node;
use crate::grade::Technique;
use crate::grade::bit_rows::{BitRows, for_each_number};
use crate::grid::{Choice, Digit, DigitSet, Geometry, HouseId, Position, Set};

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
    pub(super) rivals: BitRows,
    /// For each node, those that are true if it is, by a weak and a strong link.
    onward: BitRows,
    /// For each node, those with which it has a common rival among the candidates.
    fruitful: BitRows,
}

impl<G: Geometry> Graph<G> {
    /// Its links in houses are on `digits` alone.
    pub(super) fn new(at: &Position<G>, kind: Kind, digits: DigitSet) -> Self {
        let mut strong = StrongLinks { nodes: Vec::new(), partners: Vec::new() };
        if kind != Kind::X {
            strong.link_in_cells(at);
        }
        for house in at.geometry.house_ids().filter(|_| kind != Kind::Xy) {
            let most_places = if kind == Kind::Grouped { at.geometry.size() } else { 2 };
            for digit in (at.digits_with_places(house, 2, most_places) & digits).iter() {
                strong.link_in_house(at, house, digit);
            }
        }
        let StrongLinks { nodes, partners } = strong;
        let [rivals, onward, fruitful] = [(); 3].map(|()| BitRows::new(nodes.len(), nodes.len()));
        let mut graph = Self { nodes, partners, rivals, onward, fruitful };
        graph.add_weak_links(at, matches!(kind, Kind::Mixed | Kind::Grouped));
        graph
    }

    fn add_weak_links(&mut self, at: &Position<G>, may_change_digit: bool) {
        let Self { nodes, partners, rivals, onward, fruitful } = self;
        let size = at.geometry.size();
        // For each candidate, the nodes that rule it out.
        let mut against = BitRows::new(at.geometry.area() * size, nodes.len());
        for (id, node) in nodes.iter().enumerate() {
            node.for_each_rival(at, |rival| against.insert(rival.number(size), id));
        }
        for (id, node) in nodes.iter().enumerate() {
            node.for_each_rival(at, |rival| fruitful.add_all(id, against.row(rival.number(size))));
            for_each_number(against.row(node.candidate().number(size)), |other| {
                if node.clashes_with(nodes[other])
                    && (may_change_digit || node.digit == nodes[other].digit)
                {
                    rivals.insert(id, other);
                    partners[other].iter().for_each(|&(partner, _)| onward.insert(id, partner));
                }
            });
        }
    }

    /// A floor under the strong links of any chain from `start` that has a victim, unless none can.
    /// It takes all paths at once, where the search must follow each.
    pub(super) fn fewest_links(&self, start: NodeId) -> Option<usize> {
        let fruitful = self.fruitful.row(start);
        let (mut reached, mut ends) =
            (BitRows::new(1, self.nodes.len()), vec![0; 2 * fruitful.len()]);
        let (ends, earlier) = ends.split_at_mut(fruitful.len());
        self.partners[start].iter().for_each(|&(partner, _)| reached.insert(0, partner));
        for links in 1.. {
            let [mut any, mut with_victims] = [0; 2];
            for (word, &bits) in reached.row(0).iter().enumerate() {
                ends[word] = bits & !std::mem::replace(&mut earlier[word], bits);
                any |= ends[word];
                with_victims |= ends[word] & fruitful[word];
            }
            if any == 0 || with_victims != 0 {
                return (any != 0).then_some(links);
            }
            for_each_number(ends, |end| reached.add_all(0, self.onward.row(end)));
        }
        None
    }
}

struct StrongLinks<G: Geometry> {
    nodes: Vec<Node<G>>,
    partners: Vec<Vec<(NodeId, Choice)>>,
}

impl<G: Geometry> StrongLinks<G> {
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
    fn link_in_house(&mut self, at: &Position<G>, house: HouseId, digit: Digit) {
        let (geometry, places) = (at.geometry, at.places_in(house, digit));
        let mut link = |part: G::Cells| {
            self.link(at, [(digit, part), (digit, places - part)], Choice::House(house, digit));
        };
        if places.is_pair() {
            return link(places.without_first());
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
