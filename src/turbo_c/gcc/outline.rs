//! What a program defines, found from the shape of its declarations. Macros are not expanded, so
//! this is a good guess and no more.

use std::collections::BTreeSet;
use std::ops::Range;

use turbosnake_cc::lex::Kind;

use super::draft::Draft;
use super::embedded::is_among;

const TYPE_WORDS: &str = "bool char double float int long short signed unsigned void";
const QUALIFIERS: &str = "auto const extern friend inline register static typedef \
    virtual volatile";
const TAG_WORDS: &str = "class enum struct union";

/// The names that a whole program defines.
#[derive(Default)]
pub(super) struct Names<'a> {
    /// Functions, variables, types and constants at file scope.
    pub(super) globals: BTreeSet<&'a str>,
    /// The names after `struct` and its kin.
    pub(super) tags: BTreeSet<&'a str>,
    /// What is declared within a struct, a class or a namespace.
    pub(super) members: BTreeSet<&'a str>,
    /// Functions and methods that have a body.
    pub(super) functions: BTreeSet<&'a str>,
}

/// A function's definition or prototype, as indexes of tokens.
pub(super) struct Function {
    pub(super) name: usize,
    body: Option<Range<usize>>,
}

/// Adds a file's names to `names`, and returns its functions.
pub(super) fn outline<'a>(draft: &Draft<'a>, names: &mut Names<'a>) -> Vec<Function> {
    let mut reader = Reader { draft, names, functions: Vec::new(), depth: 0 };
    reader.declarations(draft.all(), None);
    // A struct within a function has members too.
    let bodies: Vec<_> = reader.functions.iter().filter_map(|found| found.body.clone()).collect();
    for index in bodies
        .into_iter()
        .flatten()
        .filter(|&index| is_among(draft.text(index), "class struct union"))
    {
        let open = index + 1 + usize::from(draft.is(index + 1, Kind::Word));
        if draft.text(open) == "{" {
            reader.block(open, Some(index));
        }
    }
    reader.functions
}

struct Reader<'a, 'r> {
    draft: &'r Draft<'a>,
    names: &'r mut Names<'a>,
    functions: Vec<Function>,
    depth: usize,
}

impl Reader<'_, '_> {
    /// Reads the declarations within the brace at `open`, and returns the index after them.
    fn block(&mut self, open: usize, class: Option<usize>) -> usize {
        const DEEPEST: usize = 32;
        let close = self.draft.partner(open).unwrap_or(self.draft.tokens.len());
        if self.depth < DEEPEST {
            self.depth += 1;
            self.declarations(open + 1..close, class);
            self.depth -= 1;
        }
        close + 1
    }

    fn declarations(&mut self, range: Range<usize>, class: Option<usize>) {
        let draft = self.draft;
        let mut at = range.start;
        while at < range.end {
            at = match (draft.text(at), draft.text(at + 1), draft.text(at + 2)) {
                ("public" | "private" | "protected", ":", _) => at + 2,
                ("namespace", "{", _) => self.block(at + 1, class),
                ("namespace", _, "{") => self.block(at + 2, Some(at + 1)),
                ("extern", "\"C\"", "{") => self.block(at + 2, class),
                ("using", ..) => draft.find(at, &[";"]).unwrap_or(at) + 1,
                ("template", "<", _) => self.after_angles(at + 1),
                _ => self.declaration(at..range.end, class),
            };
        }
    }

    fn after_angles(&self, open: usize) -> usize {
        let mut depth = 0;
        let close = self.draft.outermost(open..self.draft.tokens.len()).find(|&index| {
            match self.draft.text(index) {
                "<" => depth += 1,
                ">" => depth -= 1,
                ">>" => depth -= 2,
                ";" | "{" => depth = 0,
                _ => {}
            }
            depth <= 0
        });
        close.unwrap_or(open) + 1
    }

    /// Reads the declaration at the start of `range`, and returns the index after it.
    fn declaration(&mut self, range: Range<usize>, class: Option<usize>) -> usize {
        let (draft, start) = (self.draft, range.start);
        let defines = draft.text(start) != "extern";
        // The last word so far, and whether it is certain to be the declared name.
        let (mut name, mut settled) = (None, false);
        let mut at = start;
        while at < range.end {
            let text = draft.text(at);
            let after_group = draft.partner(at).unwrap_or(at).max(at) + 1;
            at = match text {
                ";" | "," => {
                    name.take().filter(|_| defines).inspect(|&name| self.define(name, class));
                    if text == ";" {
                        return at + 1;
                    }
                    settled = false;
                    at + 1
                }
                "{" | "}" if !settled => return after_group,
                _ if settled => after_group,
                "=" | "[" | ":" => {
                    settled = true;
                    after_group
                }
                "<" => self.after_angles(at),
                "__attribute__" | "__declspec" => draft.partner(at + 1).unwrap_or(at) + 1,
                "(" if self.opens_declarator(at) => {
                    name = (at..after_group)
                        .rfind(|&index| draft.is(index, Kind::Word) && draft.back(index, 1) == "*");
                    settled = true;
                    after_group
                }
                "(" | "operator" => {
                    let open = (at..range.end).find(|&index| draft.text(index) == "(");
                    let close = open.and_then(|open| draft.partner(open)).unwrap_or(at);
                    let name = name.take().filter(|_| text == "(").unwrap_or(at);
                    if let Some(end) = self.function(name, close, class) {
                        return end;
                    }
                    settled = true;
                    close + 1
                }
                _ if is_among(text, TAG_WORDS) => self.tagged_type(at, class),
                _ => {
                    if draft.is(at, Kind::Word) {
                        name = Some(at);
                    }
                    at + 1
                }
            };
        }
        at
    }

    /// Whether a parenthesis is the first of `(*name)(...)`.
    fn opens_declarator(&self, open: usize) -> bool {
        let is_modifier = is_among(self.draft.text(open + 1), "CALLBACK WINAPI");
        self.draft.text(open + 1 + usize::from(is_modifier)) == "*"
    }

    /// Reads a function whose parameters end at `close`. If it has a body, returns the index after.
    fn function(&mut self, name: usize, close: usize, class: Option<usize>) -> Option<usize> {
        let draft = self.draft;
        let is_old_style = draft.is(close + 1, Kind::Word)
            && !is_among(
                draft.text(close + 1),
                "const override final noexcept throw __attribute__",
            )
            && draft.is(close.wrapping_sub(1), Kind::Word);
        let ends: &[&str] = match draft.text(close + 1) {
            _ if is_old_style => &["{"],
            ":" => &["{", ";"],
            _ => &["{", ";", ",", "="],
        };
        let open = draft.find(close + 1, ends).filter(|&end| draft.text(end) == "{");
        let body = open.map(|open| open + 1..draft.partner(open).unwrap_or(draft.tokens.len()));
        let end = body.as_ref().map(|body| body.end + 1);
        if draft.is(name, Kind::Word) && draft.text(name) != "operator" {
            if body.is_some() || class.is_some() {
                self.define(name, class);
            }
            if body.is_some() {
                self.names.functions.insert(draft.text(name));
            }
        }
        self.functions.push(Function { name, body });
        end
    }

    /// Reads `struct tag` and its body, if it has one, and returns the index after them.
    fn tagged_type(&mut self, keyword: usize, class: Option<usize>) -> usize {
        let draft = self.draft;
        let is_enum = draft.text(keyword) == "enum";
        let is_scoped = is_enum && draft.text(keyword + 1) == "class";
        let tag = keyword + 1 + usize::from(is_scoped);
        let after_tag = tag + usize::from(draft.is(tag, Kind::Word));
        let open = match draft.text(after_tag) {
            ":" | "{" => draft.find(after_tag, &["{", ";"]).filter(|&end| draft.text(end) == "{"),
            _ => None,
        };
        let Some(open) = open else { return after_tag };
        if after_tag > tag {
            let names =
                if class.is_some() { &mut self.names.members } else { &mut self.names.tags };
            names.insert(draft.text(tag));
        }
        if !is_enum {
            return self.block(open, Some(tag));
        }
        let close = draft.partner(open).unwrap_or(open);
        for index in draft.outermost(open + 1..close) {
            if matches!(draft.back(index, 1), "{" | ",") && draft.is(index, Kind::Word) {
                self.define(index, if is_scoped { Some(tag) } else { class });
            }
        }
        close + 1
    }

    fn define(&mut self, index: usize, class: Option<usize>) {
        let name = self.draft.text(index);
        // `bool` was no keyword, so programs define it.
        if name != "bool" && (is_among(name, TYPE_WORDS) || is_among(name, QUALIFIERS)) {
            return;
        }
        let is_member = class.is_some() || matches!(self.draft.back(index, 1), "::" | "~");
        if is_member { &mut self.names.members } else { &mut self.names.globals }.insert(name);
    }
}

#[cfg(test)]
mod tests;
