//! A book's cover, against Amazon KDP's rules.

use png::ColorType::Rgba;
use sudokusmith::render::{Book, Cover, Logo, Pdf, PrintError, PrintErrorKind, Stock};

use super::books::paper;
use super::fixtures::{plain_png, section};
use super::poppler::Printed;

fn book(puzzles: u64) -> Book {
    let book = Book::new().with_section(section(r#"{"level": 1}"#, puzzles)).per_page(1);
    book.title("Tom & Ærø (1) \\").subtitle("Quiet <b>puzzles</b>").author("Åsa Press")
}

fn cover_of(book: &Book) -> Result<Pdf, PrintError> {
    book.cover_pdf(&book.to_pdf()?)
}

#[test]
fn a_picture_with_too_few_pixels_is_refused_with_the_size_that_will_do() {
    let book = book(1).paper(paper("5x8"));
    let picture = |size| plain_png(Rgba, &[200, 0, 0, 100], size);
    let on_cover = |size| cover_of(&book.clone().cover(Cover::new().image(picture(size))?));
    let as_logo = |size| book.clone().logo(Logo::new(picture(size))?).to_pdf();
    for (printed, size) in
        [(&on_cover as &dyn Fn(_) -> _, [200, 300]), (&as_logo, [64, 64]), (&as_logo, [90, 20])]
    {
        let error = printed(size).unwrap_err();
        assert_eq!(error.kind(), PrintErrorKind::Logo);
        let needed = error.cause().split_once("needs ").unwrap().1.split(' ');
        let [width, height] = Vec::from_iter(needed.flat_map(str::parse::<u32>))[..] else {
            panic!("{error}")
        };
        assert!(
            printed([width, height]).is_ok() && printed([width - 9, height - 9]).is_err(),
            "{error}"
        );
    }
}

#[test]
fn a_colour_or_a_blurb_that_cannot_be_used_is_named() {
    assert_eq!(Cover::new().colour("#12345").unwrap_err().kind(), PrintErrorKind::Colour);
    let coloured = |name| cover_of(&book(1).cover(Cover::new().colour(name).unwrap())).unwrap();
    assert!(coloured("#fff") == coloured("White") && coloured("fff") != coloured("red"));
    let error = cover_of(&book(1).cover(Cover::new().blurb(&"word ".repeat(5000)))).unwrap_err();
    assert!(error.cause().contains("the blurb does not fit"), "{error}");
}

#[test]
#[ignore = "needs poppler-utils"]
fn the_sheet_has_its_size_and_the_words_keep_their_places() {
    let books = [3, 68, 121].map(book);
    for (name, [width, height]) in [
        ("5x8", [5.0, 8.0]),
        ("letter", [8.5, 11.0]),
        ("8.25x6", [8.25, 6.0]),
        ("a4", [8.268, 11.693]),
    ] {
        for (book, stock, inches) in [
            (0, Stock::White, 0.002252),
            (1, Stock::Cream, 0.0025),
            (2, Stock::White, 0.002252),
            (2, Stock::Cream, 0.0025),
        ] {
            let book = books[book].clone().paper(paper(name));
            let book = book.cover(Cover::new().stock(stock).blurb("One (1).\n\nTwo \\ <2>."));
            let pages = book.to_pdf().unwrap().pages();
            let printed = Printed::of(&cover_of(&book).unwrap());
            let [sheet] = &printed.pages()[..] else { panic!("one page") };
            let (fold, spine) =
                (72.0 * (0.125 + width), 72.0 * inches * (pages + pages % 2) as f32);
            assert!((sheet.width - 2.0 * fold - spine).abs() < 0.1, "{name}");
            assert!((sheet.height - 72.0 * (height + 0.25)).abs() < 0.1, "{name}");

            let (safe, mut on_spine) = (72.0 * 0.375, 0);
            for (word, at) in &sheet.words {
                let (from, to) = match at.centre().0 - fold {
                    ..0.0 => (safe, fold - 18.0),
                    across if across > spine => (fold + spine + 18.0, sheet.width - safe),
                    _ => (fold + 4.5, fold + spine - 4.5),
                };
                on_spine += usize::from(from == fold + 4.5);
                let is_inside = at.left >= from && at.right <= to;
                assert!(
                    is_inside && at.top >= safe && at.bottom <= sheet.height - safe,
                    "{name}: {word}"
                );
            }
            assert!(
                (on_spine == 0 || pages > 79) && (on_spine > 0 || pages < 100),
                "{name}: {pages}"
            );

            let (x, y) = ((fold - 162.0) as u32, (sheet.height - safe - 86.4) as u32);
            let barcode =
                printed.run(&format!("pdftoppm -gray -r 72 -x {x} -y {y} -W 145 -H 88 FILE"));
            assert!(barcode.ends_with(&[255; 145 * 88]), "{name}");
            assert!(
                printed
                    .read("pdffonts FILE")
                    .lines()
                    .skip(2)
                    .all(|font| font.contains("yes yes yes"))
            );
            let text = printed.text(1);
            for words in ["Tom & Ærø (1) \\", "Quiet <b>puzzles</b>", "One (1). Two \\ <2>."] {
                assert!(text.contains(words), "{name}: {text}");
            }
        }
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_picture_on_the_cover_is_opaque_and_keeps_its_colours() {
    let cover = Cover::new().image(plain_png(Rgba, &[255, 0, 0, 51], [1600, 2500])).unwrap();
    let printed = Printed::of(&cover_of(&book(1).paper(paper("5x8")).cover(cover)).unwrap());
    assert_eq!(printed.read("pdfimages -list FILE").lines().count(), 2 + 1);
    assert!(printed.run("pdftoppm -r 72 -x 450 -y 350 -W 1 -H 1 FILE").ends_with(&[255, 204, 204]));
}
