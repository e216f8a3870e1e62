//! Killers and jigsaws as other tools write them, built here from the descriptions of their formats.

use serde_json::{Value, json};
use sudokusmith::{Grid, Shape, Variant};

use super::{as_saved, puzzle, read};
use crate::grids::{cages_of, cells_of, with_cages};
use crate::reference::shared;

/// A puzzle with what the formats say of each of its cells.
struct Killer {
    grid: Grid,
    size: usize,
    cages: Vec<(usize, Vec<usize>)>,
}

impl Killer {
    fn new(size: usize, rules: &str) -> Self {
        let made = puzzle(size, rules.parse().unwrap());
        let (mut cages, solution) =
            (cages_of(made.shape()), made.solve().unwrap().solution().values());
        let loose = Vec::from_iter(
            (0..size * size).filter(|cell| !cages.iter().any(|it| it.1.contains(cell))),
        );
        cages.extend(loose.into_iter().map(|cell| (solution[cell].into(), vec![cell])));
        let shape = with_cages(made.shape(), &cages);
        let values = (0..).zip(solution).map(|(cell, digit)| if cell % 7 == 0 { digit } else { 0 });
        Self { grid: Grid::from_values(&shape, &Vec::from_iter(values)).unwrap(), size, cages }
    }

    fn without_givens(&self) -> Grid {
        Grid::from_values(self.grid.shape(), &vec![0; self.size * self.size]).unwrap()
    }

    /// Joins a text for each cell, given the place of its cage and, in its first cell, the sum.
    fn each(&self, text: impl Fn(usize, usize, usize) -> String) -> String {
        let one = |cell| {
            let cage = self.cage_of(cell);
            text(cell, cage, if self.cages[cage].1[0] == cell { self.cages[cage].0 } else { 0 })
        };
        (0..self.size * self.size).map(one).collect()
    }

    fn cage_of(&self, cell: usize) -> usize {
        self.cages.iter().position(|it| it.1.contains(&cell)).unwrap()
    }

    fn region_of(&self, cell: usize) -> Option<usize> {
        let mut regions = self.grid.shape().constraints_of(Variant::Jigsaw).iter();
        regions.position(|region| cells_of(region, self.size).contains(&cell))
    }

    fn are_neighbours(&self, one: usize, other: usize) -> bool {
        (one / self.size).abs_diff(other / self.size)
            + (one % self.size).abs_diff(other % self.size)
            == 1
    }

    fn sumocue(&self) -> String {
        let diagonal = if self.grid.shape().rules().has(Variant::Diagonal) { "D" } else { "" };
        let entries = self.each(|cell, cage, sum| {
            let region = self.region_of(cell).map(|it| format!("J{it}")).unwrap_or_default();
            if sum > 0 {
                format!("={sum}{region}")
            } else {
                format!("+{}{region}", self.cages[cage].1[0])
            }
        });
        format!("SumoCueV1{diagonal}{entries}")
    }

    fn jsudoku(&self) -> String {
        let (rows, cols) = self.grid.shape().box_sides();
        let diagonal = if self.grid.shape().rules().has(Variant::Diagonal) { "d" } else { "" };
        let numbers = self.each(|_, cage, _| format!("{}:", 256 * self.cages[cage].0 + cage));
        format!("{cols}x{rows}:{diagonal}:k:{numbers}")
    }

    /// The sum stands in each cage's last cell.
    fn arrows(&self) -> String {
        let mut marks = vec![' '; self.size * self.size];
        for (sum, cells) in &self.cages {
            let mut reached = vec![*cells.last().unwrap()];
            marks[reached[0]] = ('0'..='9').chain('A'..='Z').chain('a'..='j').nth(*sum).unwrap();
            while let Some((from, to)) =
                cells.iter().filter(|it| !reached.contains(it)).find_map(|&from| {
                    Some((from, *reached.iter().find(|&&to| self.are_neighbours(from, to))?))
                })
            {
                marks[from] = [['^', 'v'], ['<', '>']][usize::from(from.abs_diff(to) == 1)]
                    [usize::from(to > from)];
                reached.push(from);
            }
        }
        String::from_iter(marks)
    }

    fn codingame(&self) -> String {
        let letter = |cage| ('a'..='z').chain('A'..='Z').nth(cage).unwrap();
        let (letters, givens) =
            (self.each(|_, cage, _| letter(cage).to_string()), self.grid.to_string());
        let row = |start| {
            format!("{} {}\n", &givens[start..][..self.size], &letters[start..][..self.size])
        };
        let sums = (0..).zip(&self.cages).map(|(cage, (sum, _))| format!("{}={sum}", letter(cage)));
        String::from_iter((0..givens.len()).step_by(self.size).map(row))
            + &Vec::from_iter(sums).join(" ")
    }

    fn colours(&self) -> Vec<usize> {
        let mut colours: Vec<usize> = Vec::new();
        for (_, cells) in &self.cages {
            let touches = |cage: usize| {
                self.cages[cage]
                    .1
                    .iter()
                    .any(|&it| cells.iter().any(|&own| self.are_neighbours(it, own)))
            };
            let is_free = |colour: &usize| {
                !(0..colours.len()).any(|it| colours[it] == *colour && touches(it))
            };
            colours.push((0..8).find(is_free).unwrap());
        }
        colours
    }

    fn plain_link(&self, comma: &str) -> String {
        let colours = self.colours();
        let colours = self.each(|_, cage, _| (colours[cage] + 1).to_string());
        let sums = self.each(|_, _, sum| format!("{sum:02}"));
        format!("https://www.sudokuwiki.org/killersudoku.htm?bd={colours}{comma}{sums}")
    }

    fn packed_link(&self) -> String {
        let (colours, givens, is_jigsaw) =
            (self.colours(), self.grid.values(), self.region_of(0).is_some());
        let numbers = self.each(|cell, cage, sum| {
            let contents = if givens[cell] == 0 { 529 } else { 9 + usize::from(givens[cell]) };
            let number = contents
                | sum << 10
                | colours[cage] << 16
                | self.region_of(cell).unwrap_or(0) << 19;
            let digit =
                |place| char::from_digit((number / 36usize.pow(place) % 36) as u32, 36).unwrap();
            (0..4 + u32::from(is_jigsaw)).rev().map(digit).collect()
        });
        let (page, kind) = if is_jigsaw { ("KillerJigsaw", 'M') } else { ("KillerSudoku", 'L') };
        format!("https://www.sudokuwiki.org/{page}.aspx?bd={kind}9B{numbers}")
    }

    fn listed(&self, sum: &str, cell: impl Fn(usize, usize) -> Value) -> Value {
        let cells = |all: &[usize]| {
            Value::from_iter(all.iter().map(|it| cell(it / self.size, it % self.size)))
        };
        self.cages.iter().map(|(own, all)| json!({ sum: own, "cells": cells(all) })).collect()
    }

    fn json(&self) -> Vec<String> {
        let (size, cells) = (self.size, self.grid.to_string());
        let rows = json!(Vec::from_iter(self.grid.values().chunks(size)));
        let objects = self.listed("sum", |row, col| json!({ "row": row, "col": col }));
        let kind = ["http://ipuz.org/sudoku/killersudoku#1"];
        let ipuz = |base| json!({ "kind": kind, "puzzle": rows, "cages": self.listed("value", |row, col| json!([col + base, row + base])) });
        let board = json!({ "type": format!("Killer{size}x{size}"), "initialBoard": cells.replace('.', "0"), "killerCages": objects.to_string() });
        let files = [
            json!({ "puzzle": cells, "cages": self.listed("sum", |row, col| json!([row, col])) }),
            json!({ "puzzle": rows, "cages": self.listed("sum", |row, col| json!(format!("R{}C{}", row + 1, col + 1))) }),
            json!([{ "name": "One", "initialValues": rows, "cages": objects }]),
            json!({ "backupSchemeVersion": 1, "boards": [board], "savedGames": [{ "currentBoard": cells }] }),
            ipuz(0),
        ];
        files
            .iter()
            .map(|file| format!("{file:#}"))
            .chain([format!("ipuz({:#});", ipuz(1))])
            .collect()
    }

    fn ksudoku(&self) -> String {
        let (size, shape, values) = (self.size, self.grid.shape(), self.grid.values());
        let turned = |cell: usize| cell % size * size + cell / size;
        let numbers =
            |cells: &[usize]| String::from_iter(cells.iter().map(|&it| format!(" {}", turned(it))));
        let is_jigsaw = self.region_of(0).is_some();
        let houses = shape.houses().iter().filter(|it| match it.kind().name() {
            "box" => is_jigsaw,
            kind => kind == "diagonal",
        });
        let houses = houses.map(|it| {
            Vec::from_iter(
                it.cells().iter().map(|it| (it.row as usize - 1) * size + it.col as usize - 1),
            )
        });
        let cliques =
            String::from_iter(houses.map(|it| format!("<clique>{}</clique>\n", numbers(&it))));
        let cage = |(sum, cells): &(usize, Vec<usize>)| {
            format!("<cage operator=\"4\" value=\"{sum}\">{}</cage>\n", numbers(cells))
        };
        let symbol = |cell| {
            if values[turned(cell)] == 0 { '_' } else { char::from(b'a' + values[turned(cell)]) }
        };
        format!(
            "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph order=\"{size}\" type=\"custom\" sizeX=\"{size}\">\n\
             <sudokugroups at=\"0\" withblocks=\"{}\"/>{cliques}{}</graph>\n<values>{}</values></puzzle>\n\
             <history><simple-event index=\"1\" value=\"3\"/></history></game></ksudoku>",
            u8::from(!is_jigsaw),
            String::from_iter(self.cages.iter().map(cage)),
            String::from_iter((0..size * size).map(symbol)),
        )
    }

    /// Each text with the grid that it stands for.
    fn texts(&self) -> Vec<(String, Grid)> {
        let (rules, is_9x9) = (self.grid.shape().rules(), self.size == 9);
        let (mut bare, mut whole) = (vec![self.sumocue()], vec![self.ksudoku()]);
        bare.extend((!rules.has(Variant::Jigsaw)).then(|| self.jsudoku()));
        whole.extend((is_9x9 && !rules.has(Variant::Diagonal)).then(|| self.packed_link()));
        if rules == Variant::Killer.into() {
            bare.push(self.arrows());
            bare.extend([",", "%2C"].into_iter().filter(|_| is_9x9).map(|it| self.plain_link(it)));
            whole.extend(self.json().into_iter().chain([self.codingame()]));
        }
        let bare = bare.into_iter().map(|text| (text, self.without_givens()));
        bare.chain(whole.into_iter().map(|text| (text, self.grid.clone()))).collect()
    }
}

const SOLO_SAVE: &str = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\n\
                         CPARAMS :3:2x2\nDESC    :7:4e1b2e3\nMOVE    :6:R1,0,2\n";

/// For damaging.
pub(super) fn samples() -> Vec<String> {
    let killers = [Killer::new(9, "killer"), Killer::new(6, "jigsaw+killer")];
    killers.iter().flat_map(Killer::texts).map(|(text, _)| text).chain([SOLO_SAVE.into()]).collect()
}

#[test]
fn every_form_of_a_killer_is_read_at_every_size_and_however_it_is_saved() {
    let shapes = [
        (4, "killer"),
        (6, "killer"),
        (8, "killer"),
        (9, "killer"),
        (9, "killer+diagonal"),
        (6, "killer+jigsaw"),
        (9, "killer+jigsaw"),
    ];
    for (text, grid) in
        shapes.into_iter().flat_map(|(size, rules)| Killer::new(size, rules).texts())
    {
        for bytes in as_saved(&text) {
            assert_eq!(read(bytes), Ok(vec![grid.clone()]), "\n{text}");
        }
    }
}

#[test]
fn a_killer_that_has_lost_its_end_is_refused() {
    for (text, _) in Killer::new(9, "killer").texts() {
        assert!(read(&text[..text.len() - 6]).is_err(), "\n{text}");
    }
}

#[test]
fn a_jigsaw_is_read_with_its_layout_in_one_word() {
    for size in [5, 6, 7, 8, 9] {
        let grid = puzzle(size, Variant::Jigsaw.into());
        let layout = grid.shape().regions().unwrap();
        let entries = grid
            .values()
            .into_iter()
            .zip(layout.bytes())
            .map(|(digit, it)| format!("={digit}J{}", it - b'1'));
        let words = [format!("{grid}{layout}"), format!("SumoCueV1{}", String::from_iter(entries))];
        assert_eq!(read(words.join("\n")), Ok(vec![grid; 2]));
    }
}

#[test]
fn a_saved_game_of_solo_is_its_game_id() {
    for bytes in as_saved(SOLO_SAVE) {
        assert_eq!(read(bytes), read("2x2:4e1b2e3"));
    }
    assert!(read(SOLO_SAVE.replace("4:Solo", "4:Keen")).unwrap_err().cause().contains("Keen"));
}

#[test]
fn other_rules_in_these_forms_are_refused_by_name() {
    let killer = Killer::new(6, "killer");
    let (xml, code) = (killer.ksudoku(), killer.arrows());
    let largest =
        killer.cages.iter().find(|it| (2..6).contains(&it.1.len())).unwrap().1.last().unwrap();
    for (text, name) in [
        (xml.replace("sizeX", "specific-type=\"Mathdoku\" sizeX"), "Mathdoku"),
        (xml.replace("\"custom\"", "\"roxdoku\""), "roxdoku"),
        (xml.replacen("operator=\"4\"", "operator=\"3\"", 1), "add up"),
        (format!("{}0{}", &code[..*largest], &code[largest + 1..]), "without a sum"),
    ] {
        assert!(read(&*text).expect_err(&text).cause().contains(name), "{name}");
    }
    let classic = xml.replace("\"custom\"", "\"sudoku\"");
    assert_eq!(*read(classic).unwrap()[0].shape(), Shape::new(6, Variant::Classic).unwrap());
}

#[test]
#[ignore = "needs ../shared"]
fn shared_files_of_other_tools_give_what_their_list_says() {
    let list = shared("faults-2/README.md");
    for row in list.lines().filter(|row| row.starts_with("| `") && !row.contains("every-step")) {
        let [_, names, _, right, _] = Vec::from_iter(row.split('|'))[..] else { panic!("{row}") };
        for name in names.split('`').skip(1).step_by(2) {
            let result = read(shared(&format!("faults-2/{name}")));
            if let Some(rule) = right.split('`').nth(1) {
                assert!(result.unwrap_err().cause().contains(rule), "{name}");
                continue;
            }
            let starts = result
                .expect(name)
                .into_iter()
                .map(|it| format!("{:.9}", it.solve().unwrap().solution()));
            let wanted = right.split(' ').filter(|word| word.parse::<u32>().is_ok());
            assert_eq!(Vec::from_iter(starts), Vec::from_iter(wanted), "{name}");
        }
    }
}
