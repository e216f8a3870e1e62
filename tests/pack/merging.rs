//! Slices rejoin; everything else becomes a collection.

use sudokusmith::pack::{Extra, Header, Pack, Summary, Writer};

use super::{easy, parsed, reader};

/// The two passes of `convert`.
fn merge(inputs: &[String]) -> String {
    let mut summary = Summary::default();
    inputs.iter().for_each(|input| summary.append(reader(input).summarize().unwrap()));
    let (header, mut bytes) = (summary.header(), Vec::new());
    let mut writer = Writer::pack(&mut bytes, &header);
    for (record, index) in inputs.iter().flat_map(reader).zip(header.first_index()..) {
        writer.write(&record.unwrap().to_entry(index, &[]).unwrap()).unwrap();
    }
    writer.finish().unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn consecutive_slices_rejoin_byte_for_byte() {
    for extras in [&[], Extra::ALL] {
        let slices = [2..5, 5..5, 5..6, 6..9].map(|indices| easy("42", indices, extras));
        let whole = easy("42", 2..9, extras).to_json();
        assert_eq!(merge(&slices.each_ref().map(Pack::to_json)), whole);
        assert_eq!(merge(&[slices.each_ref().map(Pack::to_json).concat()]), whole);
        assert_eq!(merge(&slices.each_ref().map(|slice| parsed(slice).to_string())), whole);
    }
}

#[test]
fn other_merges_keep_sources_and_count_from_zero() {
    let first = easy("42", 2..4, &[]);
    for second in [easy("42", 5..7, &[]), easy("42", 0..2, &[]), easy("43", 4..6, &[])] {
        let json = merge(&[first.to_json(), second.to_json()]);
        let merged: Pack = json.parse().unwrap();
        let origins = [&first, &second].map(|pack| pack.header().origin().unwrap().clone());
        assert_eq!(merged.header().origin(), None);
        assert_eq!(super::parsed(&merged)["sources"], serde_json::json!(origins));
        let indices: Vec<_> = reader(&json).map(|record| record.unwrap().index()).collect();
        assert_eq!(indices, [0, 1, 2, 3].map(Some));
        assert_eq!(merge(std::slice::from_ref(&json)), json);
    }
}

#[test]
fn a_thinned_or_imported_pack_has_no_seed() {
    let pack = easy("42", 0..3, &[]);
    let mut thinned = parsed(&pack);
    let removed = thinned["puzzles"].as_array_mut().unwrap().remove(1);
    for json in [thinned.to_string(), format!("{}{removed}", pack.to_json())] {
        let summary = reader(json).summarize().unwrap();
        assert_eq!((summary.header(), summary.sequel()), (pack.header().rearranged(), None));
    }
    assert_eq!(reader(removed).summarize().unwrap().header(), Header::default());
}

#[test]
fn a_run_goes_on_where_its_pack_ends() {
    for end in [7, 10] {
        let sequel = reader(easy("42", 7..end, &[]).to_json()).summarize().unwrap().sequel();
        assert_eq!(sequel.as_ref(), easy("42", end..end, &[]).header().origin());
    }
}
