//! Refuses the requests that provably have no puzzle, and names the settings that clash.

use std::fmt::Display;

use super::defaults::all_ratings;
use super::{Checked, Request, RequestError, Span, refuse};
use crate::generate::reach::highest_rating;
use crate::grade::{
    Ladder, MINUTES_RANGE, Rating, TOP_LEVEL, Technique, level_of_workload, toolkit_of,
};
use crate::grid::{Cell, Cells256, Geometry, Rules, Set, Shape, Tables, Variant, list};
use crate::solve::has_no_full_grid;

/// The lowest and the highest rating, in tenths, that Explainer can give a puzzle which first yields
/// to each toolkit. They follow from where each ladder has the other's techniques.
const RATINGS: [(u8, u8); TOP_LEVEL as usize] =
    [(10, 12), (15, 15), (17, 23), (17, 34), (25, 200), (38, 200), (45, 200), (45, 200)];

impl Request {
    /// Refuses a shape that has no grid. All else may take the shape for granted.
    pub(super) fn refuse_shape(size: usize, rules: Rules) -> Checked {
        Shape::check_size(size, rules).map_err(RequestError::impossible)?;
        let shape = Shape::new(size, rules.before_laying()).ok();
        if rules.go_beyond_houses() && shape.is_some_and(|shape| has_no_full_grid(&shape)) {
            refuse!(
                "variant {rules} has no full grid at size {size}; try a larger size, or fewer rules"
            );
        }
        Ok(())
    }

    pub(super) fn refuse(&self) -> Checked {
        let checks: [fn(&Self) -> Checked; 14] = [
            Self::refuse_on_wide_board,
            Self::refuse_empty_ranges,
            Self::refuse_unused_techniques,
            Self::refuse_by_rules,
            Self::refuse_pattern,
            Self::refuse_clues_of_wishes,
            Self::refuse_level,
            Self::refuse_toolkit,
            Self::refuse_need,
            Self::refuse_rating_of_toolkit,
            Self::refuse_rating,
            Self::refuse_techniques,
            Self::refuse_clues,
            Self::refuse_minutes,
        ];
        self.refuse_cycle()?;
        self.cycle().iter().try_for_each(|entry| checks.iter().try_for_each(|check| check(entry)))
    }

    /// Such a board is dug only as far as techniques can solve it, and keeps its digits.
    fn refuse_on_wide_board(&self) -> Checked {
        let unmet = [(self.minimal, "minimal"), (self.pattern.is_some(), "a pattern")];
        match unmet.iter().find(|(is_asked, _)| *is_asked && self.extent().is_wide()) {
            Some((_, setting)) => refuse!(
                "{setting} is for grids up to 16x16, not for {0}x{0} {1}",
                self.size,
                self.variant
            ),
            None => Ok(()),
        }
    }

    /// Also by those that it does not have, whose settings it must not use.
    fn refuse_by_rules(&self) -> Checked {
        Variant::ALL.iter().try_for_each(|variant| variant.rule().refuse(self))
    }

    fn refuse_empty_ranges(&self) -> Checked {
        fn refuse_empty(name: &str, span: Option<Span<impl Display + PartialOrd>>) -> Checked {
            match span {
                Some(span) if span.min > span.max => {
                    refuse!("{name} {span} is empty: put the lower end first")
                }
                _ => Ok(()),
            }
        }
        refuse_empty("rating", Some(self.rating))?;
        refuse_empty("clues", self.clues)?;
        refuse_empty("cage size", self.cage_size)
    }

    /// What is wrong with a cycle as a whole. Its entries are checked one by one.
    fn refuse_cycle(&self) -> Checked {
        let Some(bands) = &self.difficulty else { return Ok(()) };
        if self.level.is_some() && self.level().is_none() {
            refuse!("difficulty and level are both cycles: give a list for only one of them");
        }
        if self.rating != all_ratings(bands) {
            refuse!(
                "rating {} clashes with difficulty {bands}: give only one of them",
                self.rating
            );
        }
        Ok(())
    }

    /// Refuses a technique that is asked for where no solve would use it.
    fn refuse_unused_techniques(&self) -> Checked {
        let mut named = self.require.iter().chain(&self.hardest).chain(&self.needs);
        if let Some(technique) = named.find(|technique| !technique.suits(self.variant)) {
            refuse!("{technique} never occurs under the rules of variant {}", self.variant);
        }
        if let Some(technique) = self.require.iter().find(|&&technique| self.never_uses(technique))
        {
            refuse!("require {technique} cannot be met on classic 9x9: an easier step comes first");
        }
        let is_only_for_players =
            |technique: &&Technique| Ladder::Explainer.ratings(**technique).is_none();
        if let Some(technique) = self.require.iter().chain(&self.hardest).find(is_only_for_players)
        {
            refuse!(
                "the graded solve never uses {technique}; ask for a puzzle that needs it instead"
            );
        }
        if let Some(technique) = self.forbid.iter().find(is_only_for_players)
            && !self.is_for_players()
        {
            refuse!(
                "forbid {technique} needs a level or a toolkit: only the player's ladder has it"
            );
        }
        Ok(())
    }

    fn refuse_level(&self) -> Checked {
        let Some(level) = self.level() else { return Ok(()) };
        if !(1..=TOP_LEVEL).contains(&level) {
            refuse!("there is no level {level}: they go from 1 to {TOP_LEVEL}");
        }
        self.refuse_level_of_shape(level)?;
        if let Some(minutes) = self.minutes
            && [minutes.min, minutes.max].map(level_of_workload) != [level; 2]
        {
            refuse!(
                "minutes {minutes} do not all belong to level {level}; ask for a toolkit in its place"
            );
        }
        match self.toolkit {
            Some(toolkit) if toolkit.max > level => {
                refuse!("toolkit {toolkit} goes beyond level {level}")
            }
            _ => Ok(()),
        }
    }

    fn refuse_toolkit(&self) -> Checked {
        let Some(toolkit) = self.toolkit else {
            if self.toolkit_steps.is_some() {
                refuse!("toolkit steps are counted for a toolkit: give one, or a level");
            }
            return Ok(());
        };
        if toolkit.min < 1 || toolkit.min > toolkit.max || toolkit.max > TOP_LEVEL {
            refuse!(
                "toolkit {toolkit} is not a range of levels from 1 to {TOP_LEVEL}, the lower first"
            );
        }
        if let Some(steps) =
            self.toolkit_steps.filter(|&steps| !(1..self.extent().cells).contains(&steps))
        {
            refuse!(
                "toolkit steps {steps} cannot be met: give from 1 to fewer than the grid's cells"
            );
        }
        let mut tools = Ladder::Player
            .techniques(self.variant)
            .filter(|&tool| toolkits(tool).overlaps(toolkit));
        let lacks_singles = toolkit.max <= 2 && self.forbid.contains(&Technique::HiddenSingle);
        if tools.all(|tool| self.forbid.contains(&tool)) || (lacks_singles && self.level.is_some())
        {
            refuse!("forbid {} leaves too little of toolkit {toolkit}", list(&self.forbid, "and"));
        }
        Ok(())
    }

    fn refuse_need(&self) -> Checked {
        let Some(needed) = self.needs else { return Ok(()) };
        if needed.toolkit().is_none() {
            refuse!("needs {needed} cannot be met: it is not on the player's ladder");
        }
        if self.forbid.contains(&needed) {
            refuse!("needs and forbid both name {needed}");
        }
        if let Some(toolkit) = self.toolkit.filter(|&toolkit| !toolkits(needed).overlaps(toolkit)) {
            let own = toolkits(needed).min;
            refuse!("needs {needed} (of level {own}) clashes with the toolkit of level {toolkit}");
        }
        if self.size < self.least_size_for(needed) {
            refuse!(
                "needs {needed} cannot be met at size {}: an easier step comes first",
                self.size
            );
        }
        Ok(())
    }

    /// A subset leaves one of the other kind in the rest of its house, and a fish leaves one in the
    /// other lines. In a small grid that rest is the easier of the two.
    fn least_size_for(&self, needed: Technique) -> usize {
        use Technique::*;
        match needed {
            HiddenPair => 5,
            NakedTriple | Swordfish => 6,
            HiddenTriple => 7,
            NakedQuad | Jellyfish => 8,
            HiddenQuad => 9,
            FinnedJellyfish if self.variant == Rules::CLASSIC => 8,
            _ => 4,
        }
    }

    fn refuse_rating_of_toolkit(&self) -> Checked {
        let toolkit = self.needs.map(toolkits).or(self.toolkit);
        let Some(toolkit) = toolkit.filter(|_| !self.variant.go_beyond_houses()) else {
            return Ok(());
        };
        let rating_at = |level: u8| RATINGS[usize::from(level) - 1];
        let possible = Span {
            min: Rating::from_tenths(rating_at(toolkit.min).0),
            max: Rating::from_tenths(rating_at(toolkit.max).1),
        };
        let wish = match (self.needs, self.level()) {
            (Some(needed), _) => format!("needs {needed}"),
            (None, Some(level)) => format!("level {level}"),
            (None, None) => format!("toolkit {toolkit}"),
        };
        if possible.min > highest_rating(self.size, self.variant, self.symmetry) {
            refuse!("{wish} cannot be met at size {}: easier steps solve every puzzle", self.size);
        }
        if !possible.overlaps(self.rating) {
            refuse!(
                "{wish} clashes with rating {}: such puzzles are rated {possible}",
                self.rating
            );
        }
        Ok(())
    }

    fn refuse_pattern(&self) -> Checked {
        let Some(pattern) = self.pattern else { return Ok(()) };
        let (size, rules, clues) = (self.size, self.variant, pattern.clues());
        if pattern.size() != size {
            refuse!("the pattern is {0}x{0}, but the size is {size}", pattern.size());
        }
        let possible = self.possible_clues();
        if !possible.contains(clues) {
            refuse!(
                "the pattern has {clues} clues, but a {size}x{size} {rules} puzzle has {} to {}",
                possible.min,
                possible.max
            );
        }
        if size * size - clues < 4 && self.rating.min > Technique::FullHouse.base() {
            refuse!("the pattern has so few blanks that every step is a full house (rating 1.0)");
        }
        if let Ok(shape) = Shape::new(size, rules)
            && let Some((kind, one, other)) = swappable_lines(&Tables::of(&shape), pattern.cells())
        {
            refuse!(
                "the pattern has no puzzle: {kind} {one} and {other} are both empty, so any \
                 solution would give another with them swapped"
            );
        }
        Ok(())
    }

    /// The rating, with the band or the technique that it comes from.
    fn described_rating(&self) -> String {
        let (rating, difficulty) = (self.rating, self.rating.min.difficulty());
        match self.hardest {
            _ if difficulty.ratings() == rating.into() => format!("{rating} ({difficulty})"),
            Some(hardest) if hardest.ratings() == rating.into() => {
                format!("{rating} (that of {hardest})")
            }
            _ => rating.to_string(),
        }
    }

    /// On classic 9x9, direct pointing or a single always comes first.
    fn never_uses(&self, technique: Technique) -> bool {
        technique == Technique::DirectClaiming && self.is_classic_9x9()
    }

    /// The values that steps of a technique can have.
    fn values(&self, technique: Technique) -> impl Iterator<Item = Rating> {
        let occurs = technique.suits(self.variant) && !self.never_uses(technique);
        Ladder::Explainer.values(technique).iter().copied().filter(move |_| occurs)
    }

    fn can_be_hardest(&self, technique: Technique) -> bool {
        self.values(technique).any(|value| self.rating.contains(value))
    }

    fn refuse_rating(&self) -> Checked {
        let (rating, size, variant) = (self.rating, self.size, self.variant);
        if !Technique::ALL.iter().any(|&technique| self.can_be_hardest(technique)) {
            let values = || Technique::ALL.iter().flat_map(|&technique| self.values(technique));
            let below = values().filter(|&value| value < rating.min).max();
            let above = values().filter(|&value| value > rating.max).min();
            refuse!(
                "no step has rating {rating}; try {}",
                list(below.into_iter().chain(above), "or")
            );
        }
        let highest = highest_rating(size, variant, self.symmetry);
        let needed =
            self.require.iter().map(|technique| technique.base()).fold(rating.min, Rating::max);
        if needed > highest {
            let (asked, nearest) = (needed.difficulty(), highest.difficulty());
            refuse!(
                "rating {needed} ({asked}) is out of reach at size {size}, variant {variant}, whose \
                 puzzles go up to {highest}; the nearest difficulty that works is {nearest}"
            );
        }
        Ok(())
    }

    fn refuse_techniques(&self) -> Checked {
        let rating = self.described_rating();
        for &technique in self.require.iter().chain(&self.hardest) {
            if self.forbid.contains(&technique) {
                refuse!("require and forbid both name {technique}");
            }
            let value = technique.base();
            if value > self.rating.max {
                refuse!("require {technique} (rated {value}) clashes with rating {rating}");
            }
        }
        if self.forbid.contains(&Technique::FullHouse) {
            refuse!("forbid full-house cannot be met: the last step of every solve is one");
        }
        if let Some(hardest) = self.hardest.filter(|&hardest| !self.can_be_hardest(hardest)) {
            refuse!("hardest {hardest} (rated {}) clashes with rating {rating}", hardest.base());
        }
        let mut allowed =
            Technique::ALL.iter().filter(|technique| !self.forbid.contains(technique));
        if !allowed.any(|&technique| self.can_be_hardest(technique)) {
            refuse!(
                "forbid {} leaves no technique with rating {rating}",
                list(&self.forbid, "and")
            );
        }
        Ok(())
    }

    fn refuse_clues(&self) -> Checked {
        let Some(clues) = self.clues else { return Ok(()) };
        let (size, symmetry, cells) = (self.size, self.symmetry, self.extent().cells);
        let fewest = self.possible_clues().min;
        if clues.max < fewest || clues.min >= cells {
            refuse!(
                "clues {clues} cannot be met: a {size}x{size} {} puzzle has {fewest} to {}",
                self.variant,
                cells - 1
            );
        }
        // With three blanks or fewer, one is always the last of its row or column.
        let needs_thought = self.rating.min > Technique::FullHouse.base()
            || self.require.iter().any(|&t| t != Technique::FullHouse);
        let most = cells - if needs_thought { 4 } else { 1 };
        if clues.min > most {
            refuse!(
                "clues {clues} clashes with rating {}: with so few blanks every step is a full \
                 house (1.0); ask for fewer clues, or for rating 1.0",
                self.described_rating()
            );
        }
        let counts = self.symmetric_counts().filter(|count| (fewest..=most).contains(count));
        let (below, from): (Vec<usize>, Vec<usize>) = counts.partition(|&count| count < clues.min);
        if from.first().is_none_or(|&count| count > clues.max) {
            let nearest = list(below.last().into_iter().chain(from.first()), "or");
            refuse!(
                "clues {clues} clashes with symmetry {symmetry}; try {nearest} clues, or symmetry none"
            );
        }
        Ok(())
    }

    fn refuse_minutes(&self) -> Checked {
        let Some(minutes) = self.minutes else { return Ok(()) };
        if !self.is_classic_9x9() {
            refuse!(
                "minutes are estimated for classic 9x9 only, not size {}, variant {}",
                self.size,
                self.variant
            );
        }
        if !(0.0 <= minutes.min
            && minutes.min <= minutes.max
            && minutes.max > 0.0
            && minutes.max.is_finite())
        {
            refuse!("minutes {minutes} is not a range of times: give two numbers, the lower first");
        }
        if minutes.min > *MINUTES_RANGE.end() {
            refuse!(
                "minutes {minutes} cannot be met: no estimate is above {}",
                MINUTES_RANGE.end()
            );
        }
        Ok(())
    }
}

/// The toolkits in which a technique of the player's ladder has a rung of its own.
fn toolkits(technique: Technique) -> Span<u8> {
    let worth = Ladder::Player.ratings(technique).unwrap_or(technique.ratings());
    Span { min: toolkit_of(*worth.start()), max: toolkit_of(*worth.end()) }
}

/// Two rows or columns without a clue that can trade places under every rule, counted from 1.
fn swappable_lines(tables: &Tables, clues: Cells256) -> Option<(&'static str, usize, usize)> {
    let size = tables.size();
    let pairs = (0..size).flat_map(|one| (one + 1..size).map(move |other| (one, other)));
    let mut pairs = pairs.flat_map(|(one, other)| {
        let (rows, columns) =
            ([one, other].map(|it| tables.row(it)), [one, other].map(|it| tables.column(it)));
        [(("rows", one + 1, other + 1), rows), (("columns", one + 1, other + 1), columns)]
    });
    let found = pairs.find(|(_, lines)| {
        let [one, other] = lines.map(|line| tables.house(line).cells);
        !(one | other).intersects(clues) && swap_keeps_rules(tables, one, other)
    });
    found.map(|(names, _)| names)
}

fn swap_keeps_rules(tables: &Tables, one: Cells256, other: Cells256) -> bool {
    let mut image: Vec<Cell> = tables.cells().iter().collect();
    one.iter().zip(other.iter()).for_each(|(from, to)| image.swap(from.index(), to.index()));
    let swapped = |cells: Cells256| Cells256::of(cells.iter().map(|cell| image[cell.index()]));
    tables.valued_cells().is_empty()
        && one.iter().all(|cell| swapped(tables.peers(cell)) == tables.peers(image[cell.index()]))
}
