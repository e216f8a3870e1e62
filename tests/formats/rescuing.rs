//! JSON that is cut short at any byte gives up its whole puzzles, on request.

use std::io::Cursor;

use sudokusmith::formats::Input;
use sudokusmith::pack::{Extra, Header, Pack, ReadError, ReadErrorKind, Summary};
use sudokusmith::{Difficulty, Generator};

fn summarize(input: Input, bytes: &[u8]) -> Result<Summary, ReadError> {
    input.read(Box::new(Cursor::new(bytes.to_vec()))).summarize()
}

fn generator() -> Generator {
    Generator::new(&Difficulty::Easy.into(), "snow ☃ \"man\"")
}

#[test]
fn a_pack_goes_on_from_its_whole_puzzles_and_joins_the_rest() {
    let pack = Pack::generate(&generator(), 5..8, &[Extra::Minutes]).unwrap();
    let json = pack.to_json();
    let list_start = json.find("\"puzzles\": [").unwrap() + "\"puzzles\": [".len();
    for length in 1..json.trim_end().len() {
        let cut = &json.as_bytes()[..length];
        assert_eq!(summarize(Input::new(), cut).unwrap_err().kind(), ReadErrorKind::CutShort);
        let rescued = summarize(Input::new().rescuing(), cut);
        if length < list_start {
            assert_eq!(rescued.unwrap_err().kind(), ReadErrorKind::CutShort);
            continue;
        }
        let (mut summary, whole) = (rescued.unwrap(), json[..length].matches("\n    }").count());
        let next = Header::seeded(&generator(), 5 + whole as u64);
        assert_eq!((summary.count(), summary.sequel().as_ref()), (whole as u64, next.origin()));

        let rest = Pack::new(next, pack.entries()[whole..].to_vec()).to_json();
        summary.append(summarize(Input::new(), rest.as_bytes()).unwrap());
        assert_eq!((summary.count(), &summary.header()), (3, pack.header()));
        assert!(summary.cut_short());
    }
    assert!(!summarize(Input::new().rescuing(), json.as_bytes()).unwrap().cut_short());
}

#[test]
fn json_lines_keep_their_whole_lines() {
    let pack = Pack::generate(&generator(), 0..2, &[]).unwrap();
    let [first, second] = [0, 1].map(|n| serde_json::to_string(&pack.entries()[n]).unwrap());
    for length in 1..second.len() {
        let cut = format!("{first}\n{}", &second[..length]);
        let summary = summarize(Input::new().rescuing(), cut.as_bytes()).unwrap();
        assert_eq!((summary.count(), summary.cut_short()), (1, true));
    }
}

#[test]
fn other_damage_is_not_taken_for_a_cut() {
    let json = Pack::generate(&generator(), 0..3, &[]).unwrap().to_json();
    for (sound, damaged) in [("\n    },", ","), ("\"easy\"", "\"easy"), ("\"clues\":", "\"clues\"")]
    {
        let text = json.replacen(sound, damaged, 1);
        let error = summarize(Input::new().rescuing(), text.as_bytes()).unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::Other, "{error}");
    }
}
