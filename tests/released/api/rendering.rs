//! The `render` module.

use sudokusmith::Difficulty;
use sudokusmith::render::{Book, Font, Paper, Pdf, PrintError, grid_svg, solution_svg, step_svg};

use super::samples::{Outcome, puzzle};

#[test]
fn pictures() -> Outcome {
    let pictures: [String; 2] = [grid_svg(puzzle().givens()), solution_svg(&puzzle())];
    assert_eq!(pictures.map(|svg| svg.matches("<text").count()), [30, 81]);
    let explanation = puzzle().explain()?;
    assert!(step_svg(&explanation, 50_usize).is_some_and(|svg| svg.contains("<svg")));
    assert_eq!(step_svg(&explanation, 51), None::<String>);
    Ok(())
}

#[test]
fn paper() -> Outcome {
    const NAMED: [Paper; 3] = [Paper::A4, Paper::A5, Paper::LETTER];
    assert_eq!(NAMED, ["a4".parse()?, "a5".parse()?, "letter".parse()?]);
    assert_eq!(Paper::default(), Paper::LETTER);
    assert_eq!(Paper::LETTER.to_string().parse(), Ok(Paper::LETTER));
    Ok(())
}

#[test]
fn books() -> Outcome {
    let puzzles = vec![(puzzle(), Difficulty::Beginner); 2];
    let book = Book::new()
        .section("Warm-up", puzzles.clone())
        .title("Sunday")
        .paper(Paper::LETTER)
        .per_page(1_usize)
        .solutions_per_page(2_usize)
        .large_print()
        .font(Font::default());
    let pdf: Pdf = book.to_pdf()?;
    assert!(pdf.bytes().starts_with(b"%PDF-"));
    assert!(pdf.pages() > 3_usize);
    let too_thin_to_bind: Option<&str> = pdf.warning();
    assert!(too_thin_to_bind.is_some());
    assert_eq!(Book::worksheet(puzzles).to_pdf()?.warning(), None);

    let errors: [Option<PrintError>; 3] = [
        Book::default().to_pdf().err(),
        Font::new(vec![0_u8]).err(),
        "huge".parse::<Paper>().err(),
    ];
    assert!(errors.iter().all(Option::is_some));
    Ok(())
}
