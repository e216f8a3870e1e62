//! What stands around a grid in a forum's post: the editor's tags, and chains in Eureka notation.

use std::borrow::Cow;

const TAGS: [&str; 10] = ["code", "quote", "pre", "tt", "b", "i", "u", "color", "size", "font"];

/// Without a closing tag or `[code]` on the line, brackets are more likely a list's or a cell's.
pub(super) fn without_tags(line: &str) -> Cow<'_, str> {
    if !["[/", "[code]", "[CODE]"].iter().any(|sign| line.contains(sign)) {
        return line.into();
    }
    let kept = line.split_inclusive(']').map(|piece| {
        let tag = piece.strip_suffix(']').and_then(|piece| piece.rsplit_once('['));
        tag.filter(|(_, tag)| is_tag(tag)).map_or(piece, |(before, _)| before)
    });
    kept.collect::<String>().into()
}

fn is_tag(text: &str) -> bool {
    let name = text.trim_start_matches('/').split(['=', ' ']).next().unwrap_or_default();
    TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name))
}

/// Whether it has the likes of `r4c2` or `r12c3`. A chain has brackets and digits, but is words.
pub(super) fn names_a_cell(line: &str) -> bool {
    line.split(['r', 'R']).skip(1).any(|rest| {
        let column = rest.trim_start_matches(char::is_numeric).strip_prefix(['c', 'C']);
        rest.starts_with(char::is_numeric)
            && column.is_some_and(|c| c.starts_with(char::is_numeric))
    })
}
