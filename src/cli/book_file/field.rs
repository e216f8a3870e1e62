//! The keys of a TOML file with their values, and errors that name the line.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow, bail};
use serde_json::Value as Json;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A file's text, and the folder that its paths start from.
#[derive(Clone, Copy)]
pub struct Document<'a> {
    pub text: &'a str,
    pub folder: &'a Path,
}

impl<'a> Document<'a> {
    pub fn parse(self) -> Result<DeTable<'a>> {
        DeTable::parse(self.text).map(Spanned::into_inner).map_err(|error| {
            let line = self.line_at(error.span().unwrap_or_default().start);
            anyhow!("line {line}: {}", error.message())
        })
    }

    /// Shows each of the table's fields to `read`, in the order of the file.
    pub fn each_field(
        self,
        table: &'a DeTable<'a>,
        read: &mut dyn FnMut(&Field<'a>) -> Result<()>,
    ) -> Result<()> {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let mut keys = Vec::new();
        for (key, value) in entries {
            let line = self.line_at(key.span().start);
            let (key, value) = (key.get_ref().replace('_', "-"), value.get_ref());
            if keys.contains(&key) {
                bail!("line {line}: `{key}` is given twice");
            }
            keys.push(key.clone());
            read(&Field { key, value, document: self }).map_err(|error| at_line(line, error))?;
        }
        Ok(())
    }

    fn line_at(self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("line {0}")]
struct Line(usize);

/// Of tables within tables, the innermost line is named.
pub fn at_line(line: usize, error: Error) -> Error {
    if error.is::<Line>() { error } else { error.context(Line(line)) }
}

pub struct Field<'a> {
    /// With hyphens between its words, though the file may have underscores.
    pub key: String,
    value: &'a DeValue<'a>,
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

    pub fn parsed<T: FromStr<Err: Into<Error>>>(&self) -> Result<T> {
        self.text()?.parse().map_err(Into::into)
    }

    pub fn path(&self) -> Result<PathBuf> {
        Ok(self.document.folder.join(self.text()?))
    }

    /// One path, or a list of them.
    pub fn paths(&self) -> Result<Vec<PathBuf>> {
        let Some(items) = self.value.as_array() else { return Ok(vec![self.path()?]) };
        let item =
            |item: &'a Spanned<_>| Self { key: self.key.clone(), value: item.get_ref(), ..*self };
        items.iter().map(|each| item(each).path()).collect()
    }

    pub fn table(&self) -> Result<&'a DeTable<'a>> {
        self.value.as_table().with_context(|| format!("write [{}] on a line of its own", self.key))
    }

    /// The tables of `[[key]]`, each with its line.
    pub fn tables(&self) -> Result<Vec<(usize, &'a DeTable<'a>)>> {
        let table = |item: &'a Spanned<DeValue>| {
            Some((self.document.line_at(item.span().start), item.get_ref().as_table()?))
        };
        let tables = self.value.as_array().and_then(|items| items.iter().map(table).collect());
        tables.with_context(|| format!("write [[{}]], with two brackets, above each", self.key))
    }

    /// As a profile file would have it.
    pub fn json(&self) -> Json {
        json(self.value)
    }

    fn is_not(&self, expected: &str) -> Error {
        anyhow!("`{}` must be {expected}", self.key)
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
