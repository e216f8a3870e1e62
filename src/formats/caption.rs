//! The lines above a drawn grid that tell its shape, and the fields of rules as text.

use crate::grid::{Field, FieldValue, Form, Listed, Rules, Shape, Variant, shortened};
use crate::pack::{Cause, StatedShape};

pub(super) fn write(shape: &Shape) -> String {
    let rules = (!shape.rules().has(Variant::Classic)).then(|| format!("Shape: {shape}\n"));
    let fields = shape.fields().flat_map(|(_, field, value)| {
        let (first, rest) = field.name.split_at(1);
        lines(field, &value)
            .into_iter()
            .map(move |line| format!("{}{rest}: {line}\n", first.to_uppercase()))
    });
    rules.into_iter().chain(fields).collect()
}

/// Constraints with kinds can be very many, so they take several lines.
fn lines(field: Field, value: &FieldValue) -> Vec<String> {
    const WIDTH: usize = 86;
    let (FieldValue::List(items), Form::Kinds) = (value, field.form) else {
        return vec![value.to_string()];
    };
    let mut lines: Vec<String> = Vec::new();
    for item in items.iter().map(Listed::to_string) {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() < WIDTH => line.extend([" ", &item]),
            _ => lines.push(item),
        }
    }
    lines
}

/// Notes what the line says of the next grid's shape, and tells whether it is such a caption.
pub(super) fn read(line: &str, stated: &mut StatedShape) -> Result<bool, Cause> {
    let Some((label, value)) = line.split_once(':') else { return Ok(false) };
    let (label, value) = (label.to_ascii_lowercase(), value.trim());
    if let Some((rule, field)) = Rules::ALL.fields().find(|(_, field)| field.name == label) {
        if value.is_empty() {
            // Labels may follow on lines of their own.
            return Ok(field.form != Form::Labels);
        }
        stated.state(rule, read_field(field, value)?);
        return Ok(true);
    }
    let rules = value.split_whitespace().last().and_then(|names| names.parse().ok());
    if label == "shape" && rules.is_some() {
        stated.variant = rules;
        stated.size = value.split_once('x').and_then(|(size, _)| size.trim().parse().ok());
        return Ok(true);
    }
    // A fingerprint, and the marks at which a technique is needed, are no second puzzle.
    let is_fingerprint = label == "canonical" && value.len() == 32;
    Ok(is_fingerprint || (label.starts_with("needs ") && label.ends_with(" at")))
}

/// The text of a caption or of a table's cell.
pub(super) fn read_field(
    field @ Field { name, noun, form }: Field,
    text: &str,
) -> Result<FieldValue, Cause> {
    // A table that was made from JSON has it in its cells.
    if let (Form::Kinds, Ok(json)) = (form, text.parse()) {
        return Ok(crate::pack::kinds(field, &json)?.unwrap_or(FieldValue::List(Vec::new())));
    }
    let item = |word| {
        let example = if form == Form::Kinds { "thermo:0+1+10" } else { "15=2+3+4" };
        let wanted = format!("a {noun} such as {example}, with cells counted from 0");
        let read = Listed::parse(word).filter(|item| item.suits(form));
        read.ok_or_else(|| format!("`{name}`: `{}` is not {wanted}", shortened(word)))
    };
    let words = text.split_whitespace().filter(|word| !["[]", "null", "none"].contains(word));
    Ok(match form {
        Form::Labels => FieldValue::Labels(text.into()),
        Form::List | Form::Kinds => FieldValue::List(words.map(item).collect::<Result<_, _>>()?),
    })
}
