//! What a project file or a command line says about how to compile.

use std::fmt;
use std::str::FromStr;

use crate::model::Model;
use crate::source::Source;

/// The same for all units.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The model to start with. Data that outgrows `Small` still gets `Large`.
    pub model: Option<Model>,
    /// A later one replaces an earlier one of the same name.
    pub defines: Vec<Define>,
    /// As `#pragma option` takes them.
    pub switches: Vec<&'static str>,
    /// The program is Turbo C's, whatever marks it bears.
    pub is_turbo: bool,
    /// A `.C` file is C++ too.
    pub is_cplusplus: bool,
}

impl Settings {
    /// The directives that stand before each unit.
    pub(crate) fn prelude(&self) -> Option<Source> {
        let mut text = String::new();
        for Define { head, body } in &self.defines {
            let name = head.split('(').next().unwrap_or_default();
            text += &format!("#undef {name}\n#define {head} {body}\n\n");
        }
        for switch in &self.switches {
            text += &format!("#pragma option {switch}\n");
        }
        (!text.is_empty()).then(|| Source { name: "<options>".to_owned(), text: text.into() })
    }
}

/// A macro, written as `NAME` or `NAME=VALUE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Define {
    /// The name, and any parameters.
    head: String,
    body: String,
}

impl FromStr for Define {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (head, body) = text.split_once('=').unwrap_or((text, "1"));
        let head = head.trim();
        let name = head.split('(').next().unwrap_or_default();
        let is_name = name.starts_with(|ch: char| !ch.is_ascii_digit())
            && name.chars().all(|ch| ch.is_ascii_alphanumeric() || ch == '_');
        if !is_name || text.contains(char::is_control) {
            return Err("expected a macro's NAME or NAME=VALUE, on one line");
        }
        Ok(Self { head: head.to_owned(), body: body.trim().to_owned() })
    }
}

impl fmt::Display for Define {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.head, self.body)
    }
}
