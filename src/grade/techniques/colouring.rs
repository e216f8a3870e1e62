//! Simple colouring and remote pairs, which both split cells into two colours.

use crate::grade::{Account, Finds, Flow, Reason, Statement, Technique, reason};
use crate::grid::{Candidate, Cell, Choice, Digit, DigitSet, Geometry, HouseId, Position, Set};

/// Where a house has only two places for a digit, exactly one is it. Following such pairs splits
/// cells into two colours, of which one is all the digit and the other never is.
pub(crate) fn simple<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for digit in finds.memory.straying_digits(at).iter() {
        let partners = |cell| {
            let places = paired_houses(at, cell, digit).map(|house| at.places_in(house, digit));
            places.fold(G::Cells::EMPTY, |all, cells| all | cells)
        };
        for cluster in Cluster::<G>::all(at.places(digit), partners) {
            offer(at, finds, digit, &cluster)?;
        }
    }
    Flow::Continue(())
}

fn paired_houses<G: Geometry>(
    at: &Position<G>,
    cell: Cell,
    digit: Digit,
) -> impl Iterator<Item = HouseId> {
    let houses = at.geometry.seats(cell).iter().map(|seat| seat.house);
    houses.filter(move |&house| at.slots(house, digit).is_pair())
}

fn offer<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    digit: Digit,
    cluster: &Cluster<G>,
) -> Flow {
    let geometry = at.geometry;
    let clash = cluster.colours.into_iter().find_map(|colour| {
        let one = (colour & geometry.any_peers(colour)).first()?;
        Some((colour, G::Cells::of([one, (colour & geometry.peers(one)).first()?])))
    });
    let victims = cluster.trapped(geometry) | clash.map_or(G::Cells::EMPTY, |(colour, _)| colour);
    let victims = at.among(victims, DigitSet::single(digit));
    finds.remove(Technique::SimpleColouring, victims, || {
        let [one, other] = cluster.colours;
        let ending = match clash {
            None => reason!("colour-trap", digit),
            Some((_, cells)) => reason!("colour-clash", cells),
        };
        let reason = reason!("colouring", digit, one, other, ending);
        let tied = cluster.ties().filter_map(|[from, to]| {
            paired_houses(at, from, digit).find(|&house| geometry.house(house).cells.contains(to))
        });
        let labels = match clash {
            None => ["label-one-colour", "label-other-colour"],
            Some((colour, _)) if colour == one => ["label-false-colour", "label-true-colour"],
            Some(_) => ["label-true-colour", "label-false-colour"],
        };
        let account = cluster.account(at, DigitSet::single(digit), reason, labels);
        Account { links: cluster.links(digit), ..account }
            .relying_on(tied.map(|house| Choice::House(house, digit)))
    })
}

/// Along a chain of peers with the same two candidates, the digits take turns. Cells an odd number
/// of links apart then act as a naked pair, though they share no house.
pub(crate) fn remote_pair<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let geometry = at.geometry;
    let [_, mut pairs] = at.cells_by_count();
    while let Some([low, high]) = pairs.first().and_then(|cell| at.candidates(cell).pair()) {
        let twins = pairs & at.places(low) & at.places(high);
        pairs -= twins;
        for cluster in Cluster::<G>::all(twins, |cell| twins & geometry.peers(cell)) {
            let digits = DigitSet::of([low, high]);
            let victims = at.among(cluster.trapped(geometry), digits);
            finds.remove(Technique::RemotePair, victims, || {
                let [one, other] = cluster.colours;
                let reason = reason!("remote-pair", digits, one, other);
                cluster
                    .account(at, digits, reason, ["label-one-colour", "label-opposite-colour"])
                    .relying_on(cluster.cells().iter().map(Choice::Cell))
            })?;
        }
    }
    Flow::Continue(())
}

/// Cells that are tied so that neighbours are opposites, in the two colours that this gives them.
struct Cluster<G: Geometry> {
    colours: [G::Cells; 2],
    /// Each cell but the first, after the neighbour that gave it its colour.
    ties: Vec<[Cell; 2]>,
}

impl<G: Geometry> Cluster<G> {
    /// The connected groups of `cells`, if they have four cells or more. Smaller ones are easier
    /// patterns.
    fn all(
        mut cells: G::Cells,
        neighbours: impl Fn(Cell) -> G::Cells,
    ) -> impl Iterator<Item = Self> {
        let clusters = std::iter::from_fn(move || {
            let cluster = Self::around(cells.first()?, &neighbours);
            cells -= cluster.cells();
            Some(cluster)
        });
        clusters.filter(|cluster| cluster.cells().len() >= 4)
    }

    fn around(start: Cell, neighbours: impl Fn(Cell) -> G::Cells) -> Self {
        let mut waiting = G::Cells::single(start);
        let mut cluster = Self { colours: [waiting, G::Cells::EMPTY], ties: Vec::new() };
        while let Some(cell) = waiting.first() {
            let new = neighbours(cell) - cluster.cells();
            let opposite = usize::from(cluster.colours[0].contains(cell));
            cluster.colours[opposite] |= new;
            cluster.ties.extend(new.iter().map(|next| [cell, next]));
            waiting = waiting.without(cell) | new;
        }
        cluster
    }

    fn cells(&self) -> G::Cells {
        self.colours[0] | self.colours[1]
    }

    /// The other cells that see both colours.
    fn trapped(&self, geometry: G) -> G::Cells {
        let [one, other] = self.colours.map(|cells| geometry.any_peers(cells));
        (one & other) - self.cells()
    }

    fn ties(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.ties.iter().copied()
    }

    fn account(
        &self,
        at: &Position<G>,
        digits: DigitSet,
        reason: Reason,
        labels: [&'static str; 2],
    ) -> Account {
        let [one, other] = self.colours.map(|cells| at.among(cells, digits));
        Account::new(reason, at.among(self.cells(), digits))
            .with_part(labels[0], one)
            .with_part(labels[1], other)
    }

    /// What follows along each tie if the first cell is not `digit`.
    fn links(&self, digit: Digit) -> Vec<(Statement, Statement)> {
        let statement = |cell| {
            let on = Statement::on(Candidate::new(cell, digit));
            if self.colours[0].contains(cell) { on.negated() } else { on }
        };
        self.ties().map(|[from, to]| (statement(from), statement(to))).collect()
    }
}
