//! The help on library functions. Its text is the manual's own page, so the two cannot differ.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use turbosnake_cc::lex;

const PAGE: &str = include_str!("../../docs/functions.md");

/// Some functions that are explained together.
#[derive(Debug)]
pub(crate) struct Topic {
    pub(crate) names: Vec<&'static str>,
    /// What the functions of its part of the page are for.
    pub(crate) group: &'static str,
    pub(crate) header: &'static str,
    /// One on each line.
    pub(crate) prototypes: &'static str,
    /// One paragraph on one line, with code between backquotes.
    pub(crate) text: String,
    pub(crate) is_cplusplus: bool,
    example: &'static str,
}

/// In the order of the page.
pub(crate) fn topics() -> &'static [Topic] {
    static TOPICS: LazyLock<Vec<Topic>> = LazyLock::new(|| {
        let mut topics = Vec::new();
        for part in PAGE.split("\n## ").skip(1) {
            let mut sections = part.split("\n### ");
            let heading = sections.next().unwrap_or_default();
            topics.extend(sections.filter_map(|section| Topic::parse(heading, section)));
        }
        topics
    });
    &TOPICS
}

/// In any letter case, since a word that is misspelt so is one that needs help.
pub(crate) fn look_up(name: &str) -> Option<&'static Topic> {
    topics().iter().find(|topic| topic.names.iter().any(|known| known.eq_ignore_ascii_case(name)))
}

impl Topic {
    /// A section has names, a block of prototypes, a paragraph and an example.
    fn parse(heading: &'static str, section: &'static str) -> Option<Self> {
        let (group, header) = heading.trim().split_once(": ")?;
        let [names, prototypes, text, example, _] = Vec::from_iter(section.split("```"))[..] else {
            return None;
        };
        let (language, example) = example.split_once('\n')?;
        Some(Self {
            names: names.trim().split(", ").collect(),
            group,
            header: header.trim_matches('`'),
            prototypes: prototypes.split_once('\n')?.1,
            text: Vec::from_iter(text.split_whitespace()).join(" "),
            is_cplusplus: language.trim() == "cpp",
            example,
        })
    }

    /// The example as a whole program.
    pub(crate) fn program(&self) -> String {
        let code = self.with_main();
        let mut headers = BTreeSet::from([self.header]);
        for token in lex::tokens(&code) {
            let topic = topics().iter().find(|topic| topic.names.contains(&token.text));
            // A variable called `line` or `time` needs no header.
            let is_used =
                |topic: &&Topic| topic.is_cplusplus || code.contains(&format!("{}(", token.text));
            headers.extend(topic.filter(is_used).map(|topic| topic.header));
        }
        let includes: String = headers.iter().map(|name| format!("#include <{name}>\n")).collect();
        format!("{includes}\n{code}")
    }

    fn with_main(&self) -> String {
        let lines = Vec::from_iter(self.example.lines());
        if self.example.contains(" main(") {
            return lines.join("\n") + "\n";
        }
        // Turbo C wants the declarations before the first statement.
        let count = lines.iter().take_while(|line| is_declaration(line)).count();
        let (declarations, statements) = lines.split_at(count);
        let parts: [&[&str]; 5] = if self.header == "graphics.h" {
            [
                &["int driver = DETECT, mode;"],
                declarations,
                &["initgraph(&driver, &mode, \"\");"],
                statements,
                &["getch();", "closegraph();", "return 0;"],
            ]
        } else {
            [&[], declarations, &["clrscr();"], statements, &["return 0;"]]
        };
        let body: String = parts.concat().iter().map(|line| format!("    {line}\n")).collect();
        format!("int main(void)\n{{\n{body}}}\n")
    }
}

fn is_declaration(line: &str) -> bool {
    const TYPES: [&str; 10] =
        ["char", "int", "float", "double", "void", "struct", "union", "FILE", "div_t", "time_t"];
    line.split(' ').next().is_some_and(|word| TYPES.contains(&word) || word == "clock_t")
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::Console;
    use crate::disk::RamDisk;
    use crate::turbo_c::run::{Conditions, Sources, Target, build};

    #[test]
    fn every_section_of_the_page_is_a_topic_with_its_prototypes() {
        assert_eq!(topics().len(), PAGE.matches("\n### ").count());
        for topic in topics() {
            assert_eq!(topic.names.len(), topic.prototypes.lines().count(), "{topic:?}");
            for name in &topic.names {
                assert!(std::ptr::eq(look_up(name).unwrap(), topic), "{name} is there twice");
            }
        }
    }

    #[test]
    fn every_example_runs_to_its_end_and_shows_something_with_no_warning() {
        let mut faults = Vec::new();
        for topic in topics() {
            let name = if topic.is_cplusplus { "EXAMPLE.CPP" } else { "EXAMPLE.C" };
            let mut sources = Sources::embedded(name, &topic.program());
            let built = match build(&mut sources, Target::default()) {
                Ok(built) => built,
                Err(failure) => {
                    faults.push(failure.to_string());
                    continue;
                }
            };
            let keys = "100 \"1 2\"\n200 Enter\n300 \"Ann\"\n400 Enter\n5000 Enter";
            let mut con = Console::headless(keys.parse().unwrap(), 1);
            let file_system = Some(Arc::new(RamDisk::default()) as _);
            let conditions = Conditions { file_system, ..Conditions::default() };
            let outcome = built.executable.run(&mut con, &conditions, &mut |_, _| Ok(()));
            faults.extend(built.warnings.iter().chain(&outcome.warnings).map(|it| it.to_string()));
            let is_blank = topic.header != "graphics.h" && con.screen().text().trim().is_empty();
            if outcome.ending.is_err() || is_blank {
                faults.push(format!("{:?}: {:?}", topic.names, outcome.ending));
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}
