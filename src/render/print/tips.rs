//! The pages of tips: one for each level in the book and, for killers, the table of combinations.

use std::collections::{BTreeMap, BTreeSet};

use super::flow::Flow;
use super::layout::Tile;
use super::page::Design;
use super::paper::Margins;
use crate::grid::{Combinations, Digit, DigitSet, Set, Symbols, house_sum};
use crate::pack::Hardness;
use crate::render::drawing::{Align, Style, point};

/// The levels whose tips suit each band, in the order of [`Difficulty`](crate::Difficulty).
const LEVELS_OF_BANDS: [&[u8]; 7] = [&[1], &[2], &[3], &[4, 5], &[6], &[7], &[8]];

pub(super) fn tips<'a>(design: &'a Design, widest: Margins, tiles: &[Tile]) -> Flow<'a> {
    let (mut flow, mut told) = (Flow::new(design, widest, "tips"), BTreeSet::new());
    for hardness in BTreeSet::from_iter(design.puzzles().map(|each| each.hardness)) {
        let levels = match &hardness {
            Hardness::Level(level) => std::slice::from_ref(level),
            Hardness::Band(band) => LEVELS_OF_BANDS[*band as usize],
        };
        let new = levels.iter().filter(|&&level| told.insert(level));
        let tips = Vec::from_iter(new.map(|level| design.words.get(&format!("tip-{level}"))));
        if !tips.is_empty() {
            flow.subheading(&design.hardness(hardness));
            tips.iter().for_each(|tip| flow.paragraph(tip));
        }
    }
    // For each size of killer, its symbols and its largest cage.
    let mut killers = BTreeMap::new();
    for Tile { puzzle, symbols, .. } in tiles {
        if let Some(largest) = puzzle.shape().outlined().map(|cage| cage.cells().len()).max() {
            let (_, so_far) = killers.entry(puzzle.shape().size()).or_insert((*symbols, 0));
            *so_far = largest.max(*so_far);
        }
    }
    let has_several = killers.len() > 1;
    for (size, (symbols, largest)) in killers {
        let name = design.words.get("combinations");
        let sized = design.words.fill("size", &[("kind", &name), ("size", &size)]);
        flow.subheading(if has_several { &sized } else { name });
        flow.paragraph(design.words.get("combinations-tip"));
        for cells in 2..=largest.min(size - 1) {
            add_table(&mut flow, design, cells, combinations(size, cells, symbols));
        }
    }
    flow
}

/// For each sum, the sets of so many different digits that make it.
fn combinations(size: usize, cells: usize, symbols: Symbols) -> Vec<(usize, String)> {
    let spelt = |digits: Vec<Digit>| String::from_iter(digits.iter().map(|&it| symbols.symbol(it)));
    let row = |sum| {
        let sets = Combinations::fit(&mut vec![DigitSet::lowest(size); cells], sum);
        let sorted = BTreeSet::from_iter(sets.iter().map(|set| Vec::from_iter(set.iter())));
        (sum, Vec::from_iter(sorted.into_iter().map(spelt)).join(" "))
    };
    (1..=house_sum(size)).map(row).filter(|(_, sets)| !sets.is_empty()).collect()
}

fn add_table(flow: &mut Flow, design: &Design, cells: usize, rows: Vec<(usize, String)>) {
    let style = Style::plain(design.size(10.5));
    let (strong, indent) = (Style::strong(style.size), 2.2 * style.size);
    flow.keep_together(5.0 * style.leading());
    flow.lines(vec![design.words.fill("cells", &[("count", &cells)])], strong);
    for (sum, sets) in rows {
        let lines = design.typesetter.fill(&sets, style, flow.width - indent);
        flow.add(lines.len() as f32 * style.leading(), move |drawing, corner| {
            let top = corner + point(indent, 0.0);
            let end = top + point(-0.7 * style.size, style.leading() / 2.0);
            drawing.text(sum.to_string(), end, Align::Right, strong);
            drawing.lines(&lines, top, Align::Left, style);
        });
    }
    flow.skip(style.leading());
}
