//! For setters and editors: wishes, the clash of a typing error, and a grid for a column.

use super::folder::{Folder, PUZZLE, SOLUTION, json, json_lines};

#[test]
fn wishes_are_typed_or_in_a_file_and_a_pack_is_held_to_them() {
    let (folder, date) = (Folder::new(), format!("{:.<81}", "3.12.4"));
    folder.ok(&format!("generate 4 --givens {date} -n 2 --seed 1 -o a.json"));
    let rows = Vec::from_iter(date.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap()));
    folder.write("drawn.txt", format!("# The date\r\n|{}|", rows.join("|\r\n|")));
    let pack = folder.text("a.json");
    assert_eq!(folder.ok("generate 4 --givens drawn.txt -n 2 --seed 1"), pack);
    assert_eq!(folder.ok("generate --like a.json"), pack);
    folder.ok("verify a.json");
    folder.write("b.json", pack.replace(&date, &date.replace('4', "5")));
    assert!(
        folder
            .run("verify b.json --trust-seeds")
            .ending(1)
            .out
            .contains("lacks some of the givens")
    );

    let word = format!("generate --symbols ABCDEF --solution {:.<36} --seed 1", "FACEDB");
    assert!(
        json(&folder.ok(&word))["puzzles"][0]["solution"].as_str().unwrap().starts_with("613542")
    );
    let shared = folder.run(&format!("generate --solution {SOLUTION} -n 2 --seed 1")).ending(0);
    assert!(shared.err.contains("all share it"), "{}", shared.err);
}

#[test]
fn a_typing_error_is_in_the_clash_and_ringed_in_the_picture() {
    let (folder, typed) = (Folder::new(), PUZZLE.replace("53.", "13."));
    let report = folder.run(&format!("solve {typed}")).ending(1).out;
    let clash = json(&report)["clash"].as_array().unwrap().clone();
    assert!(clash.contains(&json(r#"{"row": 1, "col": 1, "digit": 1}"#)) && clash.len() < 20);
    folder.write("report.jsonl", &report);
    assert_eq!(
        json_lines(&folder.run("grade report.jsonl").ending(1).out)[0]["clash"],
        json(&report)["clash"]
    );
    assert!(folder.run(&format!("solve {typed} -f csv")).ending(1).out.contains(",none"));
    assert!(folder.run(&format!("solve {typed} -o clash.svg")).ending(1).err.contains("r1c1"));
    assert_eq!(folder.text("clash.svg").matches(r##"stroke="#c61a1a""##).count(), clash.len());
}

#[test]
fn a_grid_for_a_column_is_black_and_exactly_as_wide() {
    let folder = Folder::new();
    folder.ok("generate --variant anti-king --date 2027-03-01 -n 2 --seed 1 -o days.json");
    for (command, name) in [("convert", "grid"), ("solve", "answer")] {
        for format in ["svg", "png", "pdf"] {
            folder.ok(&format!("{command} days.json --width 8.5cm -o {name}.{format}"));
        }
        let svg = folder.text(&format!("{name}-2027-03-02.svg"));
        assert!(svg.contains(r#"width="85mm" height="85mm""#) && !svg.contains(">Anti-king<"));
        assert!(
            svg.split("\"#").skip(1).all(|it| it.starts_with("000000") || it.starts_with("ffffff"))
        );

        let png = std::io::Cursor::new(folder.bytes(&format!("{name}-2027-03-02.png")));
        let mut reader = png::Decoder::new(png).read_info().unwrap();
        let (pixels, in_a_metre) = (reader.info().width, reader.info().pixel_dims.unwrap().xppu);
        assert!((f64::from(pixels) / f64::from(in_a_metre) - 0.085).abs() < 1e-5 && pixels > 2000);
        let mut greys = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut greys).unwrap();
        assert!(
            greys.iter().all(|&it| it == 0 || it == 255)
                && greys[0] == 0
                && greys[greys.len() - 1] == 0
        );

        let pdf =
            String::from_utf8_lossy(&folder.bytes(&format!("{name}-2027-03-02.pdf"))).into_owned();
        assert!(pdf.contains("/MediaBox [0 0 240.94"), "85 mm are 240.94 pt");
    }
    folder.ok("generate --start 9 -n 2 --seed 1 -o later.json");
    folder.ok("solve later.json -o later.svg");
    assert!(folder.path("later-09.svg").exists() && folder.path("later-10.svg").exists());
    folder.run("generate --width 85 -o a.svg").refused("with its unit");
    folder.run("generate --width 85mm -f line").refused("--width is for");
    folder.run("generate --width 85mm --title A -o a.pdf").refused("the grid alone");
}

#[test]
fn numbers_stand_in_place_of_letters_and_are_read_back() {
    let folder = Folder::new();
    for size in [9, 10, 16, 25] {
        let request = format!("generate beginner --size {size} --seed 1");
        let svg = folder.ok(&format!("{request} --symbols numbers -f svg"));
        assert!(svg.contains(&format!(">{size}</text>")) && !svg.contains(">A</text>"));
        assert!(svg.contains(&format!("with 1 to {size}.")));
        folder.write("drawn.txt", folder.ok(&format!("{request} --symbols numbers -f text")));
        let line = folder.ok(&format!("{request} -f line"));
        assert_eq!(folder.ok("convert drawn.txt -f line"), line);
        assert_eq!(folder.ok("convert drawn.txt -f line --symbols numbers"), line);
    }
}
