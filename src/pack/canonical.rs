//! An exact canonical form for grids of every shape, by individualisation and refinement.
//!
//! A grid is a hypergraph. Its vertices are the houses and the digits, and each cell is an edge
//! that joins its houses and, if it is filled, its digit. Two grids are equivalent when renaming
//! vertices within their kinds turns one into the other. Rows and columns are one kind, so for a
//! classic grid that is exactly relabelling, transposition, and swaps of lines and of chutes.
//! Each pencil mark of a grid that has its own is one more edge, of its cell's houses and its digit.
//! A sum is one more vertex, and a pair of cells that a rule relates is an edge of their lines.
//! Where the digits' values matter, each digit and each sum is a kind of its own. A grid with lines,
//! dots or numbers outside has so few symmetries that [`turning`](super::turning) tries them all.
//!
//! Each vertex gets a colour, a hash of the colours around it, again and again until all colours
//! differ. Sorting by colour then numbers the vertices in a way that does not depend on how they
//! were numbered before. Where several vertices stay alike, each in turn gets a colour of its own
//! and the process goes on, which makes a tree. Each leaf is a numbering, and the canonical form is
//! the least list of edges that any leaf gives. As that list holds every edge, two hashes that
//! collide can never make different grids look equivalent.

use std::collections::HashMap;
use std::fmt;

use arrayvec::ArrayVec;
use sha2::{Digest, Sha256};

use crate::grid::{Cell, DigitSet, Grid, HouseKind, Look, MAX_SEATS, MAX_SIZE, Set};

/// Enough for a samurai, or a 9x9 grid with a sum in every cell.
const MAX_VERTICES: usize = 144;
/// The kinds of houses come before these.
const SET_KIND: usize = 7;
const FIRST_DIGIT_KIND: usize = 8;
const FIRST_SUM_KIND: usize = FIRST_DIGIT_KIND + MAX_SIZE;

type Vertex = u8;
/// The top byte of a colour is the vertex's kind, so that sorting keeps the kinds apart.
type Colours = ArrayVec<u64, MAX_VERTICES>;
type Vertices = ArrayVec<Vertex, MAX_VERTICES>;
type Edge = ArrayVec<Vertex, { MAX_SEATS + 3 }>;
/// Each edge as the set of its vertices' ranks, sorted.
type Form = Vec<u128>;

/// Equal for two grids exactly when they are the same up to relabelling and the symmetries that
/// keep their rules. It is 128 bits of the SHA-256 of a canonical form.
///
/// Any grid has one, whether or not it is a puzzle. It prints as an entry's `canonical`.
///
/// ```
/// use sudokusmith::{Grid, pack::Fingerprint};
///
/// let grid: Grid = "12.. .... ..3. ....".replace(' ', "").parse()?;
/// let transposed: Grid = "4... 2... ..1. ....".replace(' ', "").parse()?;
/// assert_eq!(Fingerprint::of(&grid), Fingerprint::of(&transposed));
/// # Ok::<(), sudokusmith::GridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint([u8; 16]);

impl Fingerprint {
    /// The fingerprint of the grid's whole class.
    pub fn of(grid: &Grid) -> Self {
        if grid.shape().board().filters.iter().any(|filter| filter.cells.len() > 1) {
            return Self::from_hash(super::turning::least_image(grid));
        }
        let plain = Self::hashing(grid, false);
        // Of all relabellings, only reversing the digits keeps sums and relations.
        if has_values(grid) { plain.min(Self::hashing(grid, true)) } else { plain }
    }

    fn hashing(grid: &Grid, is_reversed: bool) -> Self {
        let (mut labelling, colours) = Labelling::new(grid, is_reversed);
        let mut kinds: Vec<u8> = colours.iter().map(|colour| (colour >> 56) as u8).collect();
        kinds.sort_unstable();
        labelling.explore(colours);
        let least = labelling.leaves.keys().map(|(form, _)| form).min();
        let mut hash = Sha256::new_with_prefix(grid.shape().rules().to_string());
        hash.update(if grid.has_marks() { "marks" } else { "" });
        hash.update(kinds);
        least.into_iter().flatten().for_each(|edge| hash.update(edge.to_le_bytes()));
        Self::from_hash(hash.finalize().into())
    }

    fn from_hash(hash: [u8; 32]) -> Self {
        Self(std::array::from_fn(|index| hash[index]))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

impl fmt::Debug for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Fingerprint({self})")
    }
}

/// Whether a digit is more than a symbol, and a member of some sets.
fn has_values(grid: &Grid) -> bool {
    let board = grid.shape().board();
    !(board.sums.is_empty() && board.relations.is_empty())
}

/// The walk through the tree of numberings.
struct Labelling {
    edges: Vec<Edge>,
    /// The vertices singled out so far.
    path: Vertices,
    /// The path to each form met, keyed also by the ranks that the path's vertices got.
    leaves: HashMap<(Form, Vertices), Vertices>,
}

impl Labelling {
    fn new(grid: &Grid, is_reversed: bool) -> (Self, Colours) {
        let (shape, size) = (grid.shape(), grid.shape().size());
        // The value of so many digits together.
        let value = |sum: usize, count| if is_reversed { count * (size + 1) - sum } else { sum };
        let has_values = has_values(grid);
        let digit_colour = |digit| match has_values {
            true => ((FIRST_DIGIT_KIND + value(digit, 1)) as u64) << 56,
            false => 0,
        };
        let mut edges = vec![Edge::new(); shape.area()];
        let mut colours: Colours = (1..=size).map(digit_colour).collect();
        for entry in grid.entries() {
            edges[entry.cell.index()].push(entry.digit.index() as Vertex);
        }
        for house in shape.houses() {
            let (kind, cells) = (house.kind(), house.cells);
            cells.iter().for_each(|cell: Cell| edges[cell.index()].push(colours.len() as Vertex));
            let kind = if kind == HouseKind::Column { HouseKind::Row } else { kind };
            colours.push((kind as u64 + 1) << 56);
        }
        let board = shape.board();
        for sum in &board.sums {
            sum.cells.iter().for_each(|cell| edges[cell.index()].push(colours.len() as Vertex));
            let total = value(sum.total.unsigned_abs(), sum.cells.len());
            colours.push(((FIRST_SUM_KIND + total) as u64) << 56);
        }
        // Each set of digits to which some cells are confined is a vertex, too.
        let mut sets: Vec<DigitSet> = Vec::new();
        let first_set = colours.len();
        for filter in &board.filters {
            let mut allowed = [DigitSet::lowest(size)];
            filter.narrow(&mut allowed, Look::Solver);
            let place = sets.iter().position(|&it| it == allowed[0]).unwrap_or(sets.len());
            let vertex = (first_set + place) as Vertex;
            if place == sets.len() {
                sets.push(allowed[0]);
                colours.push((SET_KIND as u64) << 56);
                edges.extend(
                    allowed[0]
                        .iter()
                        .map(|digit| Edge::from_iter([digit.index() as Vertex, vertex])),
                );
            }
            edges.push(edges[filter.cells[0].index()].iter().copied().chain([vertex]).collect());
        }
        let empty = (0..shape.area()).map(Cell::new).filter(|&cell| grid.digit(cell).is_none());
        for cell in empty.filter(|_| grid.has_marks()) {
            for digit in grid.allowed(cell).iter() {
                let mut edge = edges[cell.index()].clone();
                edge.push(digit.index() as Vertex);
                edges.push(edge);
            }
        }
        let related = board.relations.iter().flat_map(|relation| &relation.pairs);
        for pair in board.peers.iter().flat_map(|peers| &peers.pairs).chain(related) {
            // The digits and the boxes come before the columns and the rows.
            let lines =
                pair.iter().flat_map(|cell| [2 * size + cell.col(size), 3 * size + cell.row(size)]);
            let mut edge = Edge::new();
            for line in lines.map(|line| line as Vertex) {
                edge.extend((!edge.contains(&line)).then_some(line));
            }
            edges.push(edge);
        }
        (Self { edges, path: Vertices::new(), leaves: HashMap::new() }, colours)
    }

    /// Visits the leaves below the path, and returns the depth at which the search goes on.
    fn explore(&mut self, mut colours: Colours) -> usize {
        let depth = self.path.len();
        let sorted = self.refine(&mut colours);
        let classes = sorted.chunk_by(u64::eq).filter(|class| class.len() > 1);
        let Some(&[alike, ..]) = classes.max_by_key(|class| class.len()) else {
            return self.visit_leaf(&colours, &sorted);
        };
        for vertex in (0..colours.len()).filter(|&vertex| colours[vertex] == alike) {
            let mut singled_out = colours.clone();
            singled_out[vertex] = recolour(alike, 1);
            self.path.push(vertex as Vertex);
            let resume = self.explore(singled_out);
            self.path.pop();
            if resume < depth {
                return resume;
            }
        }
        depth
    }

    /// Mixes into each colour those of its cells, until no class splits. Returns them sorted.
    fn refine(&self, colours: &mut Colours) -> Colours {
        let mut classes = 0;
        loop {
            let mut around = [0u64; MAX_VERTICES];
            for edge in &self.edges {
                let vertices = edge.iter().map(|&vertex| usize::from(vertex));
                let cell = mix(vertices.clone().map(|v| colours[v]).fold(0, u64::wrapping_add));
                vertices.for_each(|vertex| around[vertex] = around[vertex].wrapping_add(cell));
            }
            for (colour, around) in colours.iter_mut().zip(around) {
                *colour = recolour(*colour, around);
            }
            let mut sorted = colours.clone();
            sorted.sort_unstable();
            let before = std::mem::replace(&mut classes, sorted.chunk_by(u64::eq).count());
            if classes <= before || classes == colours.len() {
                return sorted;
            }
        }
    }

    /// Records a leaf, and returns the depth at which the walk goes on.
    ///
    /// If two paths give the same form, a symmetry of the grid turns one into the other. The rest
    /// of this branch can then only repeat the earlier branch, so the walk goes back to their fork.
    /// That keeps the empty 16x16 grid, with its 10^27 symmetries, to some hundred leaves.
    fn visit_leaf(&mut self, colours: &Colours, sorted: &Colours) -> usize {
        let rank_of = |colour| sorted.partition_point(|other| other < colour) as Vertex;
        let ranks: Vertices = colours.iter().map(rank_of).collect();
        let rank = |vertex: &Vertex| ranks[usize::from(*vertex)];
        let edges = self.edges.iter();
        let mut form: Form = match ranks.len() <= u128::BITS as usize {
            true => edges.map(|edge| edge.iter().map(|v| 1 << rank(v)).sum()).collect(),
            false => edges.map(|edge| as_bytes(edge.iter().map(rank).collect())).collect(),
        };
        form.sort_unstable();
        let key = (form, self.path.iter().map(rank).collect());
        let earlier = self.leaves.entry(key).or_insert_with(|| self.path.clone());
        earlier.iter().zip(&self.path).take_while(|(a, b)| a == b).count()
    }
}

/// The ranks of an edge as one number, where there are too many for a bit each.
fn as_bytes(mut ranks: Edge) -> u128 {
    ranks.sort_unstable();
    ranks.iter().fold(1, |all, &rank| all << u8::BITS | u128::from(rank))
}

/// Hashes `surroundings` into a colour, and keeps its top byte.
fn recolour(colour: u64, surroundings: u64) -> u64 {
    (colour & (0xff << 56)) | (mix(mix(colour).wrapping_add(surroundings)) >> 8)
}

/// A quick hash: the two halves of a wide product, folded together. Any constants with well-mixed
/// bits would do; these are the fractions of pi and of the golden ratio.
fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
