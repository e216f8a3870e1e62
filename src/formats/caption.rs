//! The lines above a drawn grid that tell its shape, and cages as text.

use crate::grid::{Cage, Shape, Variant, shortened};
use crate::pack::{Cause, StatedShape};

pub(super) fn write(shape: &Shape) -> String {
    let lines = [
        (!shape.rules().has(Variant::Classic)).then(|| format!("Shape: {shape}\n")),
        shape.regions().map(|regions| format!("Regions: {regions}\n")),
        write_cages(shape).map(|cages| format!("Cages: {cages}\n")),
    ];
    lines.into_iter().flatten().collect()
}

/// Notes what the line says of the next grid's shape, and tells whether it is such a caption.
pub(super) fn read(line: &str, stated: &mut StatedShape) -> Result<bool, Cause> {
    let Some((label, value)) = line.split_once(':') else { return Ok(false) };
    let rules = value.split_whitespace().last().and_then(|names| names.parse().ok());
    match label.to_ascii_lowercase().as_str() {
        "regions" if !value.trim().is_empty() => stated.regions = Some(value.trim().to_owned()),
        // The marks at which a technique is needed are no second puzzle.
        label if label.starts_with("needs ") && label.ends_with(" at") => {}
        "cages" => stated.cages.extend(read_cages(label, value)?),
        "shape" if rules.is_some() => {
            stated.variant = rules;
            stated.size = value.split_once('x').and_then(|(size, _)| size.trim().parse().ok());
        }
        _ => return Ok(false),
    }
    Ok(true)
}

pub(super) fn write_cages(shape: &Shape) -> Option<String> {
    let cages: Vec<String> = shape.cages().iter().map(Cage::to_string).collect();
    (!cages.is_empty()).then(|| cages.join(" "))
}

/// `label` names the caption or column in a message.
pub(super) fn read_cages(label: &str, text: &str) -> Result<Vec<Cage>, Cause> {
    let cage = |word| {
        let form = "a cage such as 15=2+3+4, with cells counted from 0";
        Cage::parse(word)
            .ok_or_else(|| format!("`{label}`: `{}` is not {form}", shortened(word)).into())
    };
    text.split_whitespace()
        .filter(|word| !["[]", "null", "none"].contains(word))
        .map(cage)
        .collect()
}
