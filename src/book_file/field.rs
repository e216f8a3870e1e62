//! The keys of a TOML file with their values, and errors that name the line.
//!
//! A derived `Deserialize` would not do. A section's keys include a profile's, and serde loses the
//! lines of flattened fields. It also suggests no spelling, and takes no `2027` for text.

use std::str::FromStr;

use serde_json::Value as Json;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::{Fault, Result};

/// A file's text.
#[derive(Clone, Copy)]
pub(super) struct Document<'a>(pub &'a str);

impl<'a> Document<'a> {
    pub fn parse(self) -> Result<DeTable<'a>> {
        DeTable::parse(self.0).map(Spanned::into_inner).map_err(|error| {
            let line = self.line_at(error.span().unwrap_or_default().start);
            Fault::from(error.message()).at_line(line)
        })
    }

    /// Shows each of the table's fields to `read`, in the order of the file.
    pub fn each_field(
        self,
        table: &'a DeTable<'a>,
        read: &mut dyn FnMut(&Field<'a>) -> Result<()>,
    ) -> Result<()> {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_cached_key(|(key, _)| key.span().start);
        let mut keys = Vec::new();
        for (key, value) in entries {
            let line = self.line_at(key.span().start);
            let (key, value) = (key.get_ref().replace('_', "-"), value.get_ref());
            if keys.contains(&key) {
                return Err(Fault::from(format!("`{key}` is given twice")).at_line(line));
            }
            keys.push(key.clone());
            read(&Field { key, value, line, document: self })
                .map_err(|fault| fault.at_line(line))?;
        }
        Ok(())
    }

    fn line_at(self, offset: usize) -> usize {
        1 + self.0.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}

#[derive(Clone, Debug)]
pub(super) struct NamedFile {
    pub name: String,
    pub line: usize,
}

pub(super) struct Field<'a> {
    /// With hyphens between its words, though the file may have underscores.
    pub key: String,
    value: &'a DeValue<'a>,
    line: usize,
    pub document: Document<'a>,
}

impl<'a> Field<'a> {
    /// A number or a date counts as its text.
    pub fn text(&self) -> Result<String> {
        match self.json() {
            Json::String(text) => Ok(text),
            Json::Number(number) => Ok(number.to_string()),
            _ => Err(self.is_not("text in quotes")),
        }
    }

    pub fn number(&self) -> Result<usize> {
        self.text()
            .ok()
            .and_then(|text| text.parse().ok())
            .ok_or_else(|| self.is_not("a whole number"))
    }

    pub fn switch(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.is_not("true or false, without quotes"))
    }

    pub fn parsed<T: FromStr<Err: Into<Fault>>>(&self) -> Result<T> {
        self.text()?.parse().map_err(Into::into)
    }

    pub fn file(&self) -> Result<NamedFile> {
        Ok(NamedFile { name: self.text()?, line: self.line })
    }

    /// One file, or a list of them.
    pub fn files(&self) -> Result<Vec<NamedFile>> {
        let Some(items) = self.value.as_array() else { return Ok(vec![self.file()?]) };
        let item =
            |item: &'a Spanned<_>| Self { key: self.key.clone(), value: item.get_ref(), ..*self };
        items.iter().map(|each| item(each).file()).collect()
    }

    pub fn table(&self) -> Result<&'a DeTable<'a>> {
        self.value
            .as_table()
            .ok_or_else(|| format!("write [{}] on a line of its own", self.key).into())
    }

    /// The tables of `[[key]]`, each with its line.
    pub fn tables(&self) -> Result<Vec<(usize, &'a DeTable<'a>)>> {
        let table = |item: &'a Spanned<DeValue>| {
            Some((self.document.line_at(item.span().start), item.get_ref().as_table()?))
        };
        let tables = self.value.as_array().and_then(|items| items.iter().map(table).collect());
        tables
            .ok_or_else(|| format!("write [[{}]], with two brackets, above each", self.key).into())
    }

    /// As a profile file would have it.
    pub fn json(&self) -> Json {
        json(self.value)
    }

    fn is_not(&self, expected: &str) -> Fault {
        format!("`{}` must be {expected}", self.key).into()
    }
}

fn json(value: &DeValue) -> Json {
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Integer(number) => number_or_text(number.to_string()),
        DeValue::Float(number) => number_or_text(number.to_string()),
        DeValue::Boolean(switch) => (*switch).into(),
        DeValue::Datetime(date) => date.to_string().into(),
        DeValue::Array(items) => items.iter().map(|item| json(item.get_ref())).collect(),
        DeValue::Table(table) => table
            .iter()
            .map(|(key, value)| (key.get_ref().as_ref(), json(value.get_ref())))
            .collect(),
    }
}

/// TOML has more ways to write a number than JSON, such as `inf`.
fn number_or_text(text: String) -> Json {
    text.parse().map_or_else(|_| text.into(), Json::Number)
}
