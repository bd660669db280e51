//! What a source defines and mentions, as far as that shows without compiling it.

use std::collections::HashSet;

use turbosnake_cc::lex::{self, Kind, Token};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Main {
    #[default]
    None,
    /// Within an `#if`, as a module's own test is.
    Conditional,
    Plain,
}

/// A function or a variable that other sources can use.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Definition {
    /// What a source that uses it must mention.
    pub(super) name: String,
    /// Its class, and the types that tell overloads apart.
    detail: String,
}

#[derive(Default)]
pub(super) struct Outline {
    pub(super) main: Main,
    pub(super) functions: Vec<Definition>,
    pub(super) variables: Vec<Definition>,
    pub(super) words: HashSet<String>,
    pub(super) includes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    C,
    Cplusplus,
}

pub(crate) fn defines_main(text: &str) -> bool {
    text.contains("main") && Outline::of(text, Language::C).main != Main::None
}

impl Outline {
    pub(super) fn of(text: &str, language: Language) -> Self {
        let mut outline = Self::default();
        let mut words = HashSet::new();
        let mut conditions = 0usize;
        let mut braces = 0usize;
        let mut statement: Vec<Token<'_>> = Vec::new();
        // An old-style function has the types of its parameters between its header and its body.
        let mut header: Vec<Token<'_>> = Vec::new();
        for token in lex::tokens(text).filter(Token::is_code) {
            match (token.kind, token.text) {
                (Kind::Directive, _) => {
                    let inside = Vec::from_iter(token.inside().filter(Token::is_code));
                    let texts = || inside.iter().map(|token| token.text);
                    match texts().next() {
                        Some("if" | "ifdef" | "ifndef") => conditions += 1,
                        Some("endif") => conditions = conditions.saturating_sub(1),
                        Some("include") => {
                            let name = String::from_iter(texts().skip(1));
                            outline.includes.push(name.trim_matches(['"', '<', '>']).to_owned());
                        }
                        _ => words.extend(texts()),
                    }
                }
                (Kind::Word, word) => {
                    words.insert(word);
                    if braces == 0 {
                        statement.push(token);
                    }
                }
                (_, "{") if braces > 0 => braces += 1,
                (_, "}") => braces = braces.saturating_sub(1),
                _ if braces > 0 => {}
                (_, "{") if opens_scope(&statement) => statement.clear(),
                (_, "{") => {
                    braces = 1;
                    if statement.is_empty() {
                        statement = std::mem::take(&mut header);
                    }
                    if let Some(function) = function(&statement, language) {
                        if matches!(&*function.name, "main" | "_tmain" | "wmain" | "WinMain") {
                            let main = if conditions > 0 { Main::Conditional } else { Main::Plain };
                            outline.main = outline.main.max(main);
                        } else if is_shared(&statement) {
                            outline.functions.push(function);
                        }
                        statement.clear();
                    } else if statement.iter().any(|token| token.text == "namespace") {
                        statement.clear();
                    }
                }
                (_, ";") => {
                    statement.push(token);
                    if function(&statement, language).is_some() {
                        header = std::mem::take(&mut statement);
                    } else if is_shared(&statement) {
                        outline.variables.extend(variables(&statement));
                    }
                    statement.clear();
                }
                _ => statement.push(token),
            }
        }
        outline.words = words.into_iter().map(str::to_owned).collect();
        outline
    }
}

/// Whether the brace after these tokens holds more definitions that others can use.
fn opens_scope(tokens: &[Token<'_>]) -> bool {
    match tokens {
        [first, _, ..] if first.text == "namespace" => true,
        [first, language] => first.text == "extern" && language.kind == Kind::Text,
        _ => false,
    }
}

fn is_shared(tokens: &[Token<'_>]) -> bool {
    const PRIVATE: [&str; 6] = ["static", "extern", "typedef", "using", "inline", "template"];
    !tokens.iter().any(|token| PRIVATE.contains(&token.text))
}

fn function(tokens: &[Token<'_>], language: Language) -> Option<Definition> {
    const TYPES: [&str; 7] = ["void", "char", "int", "long", "unsigned", "float", "double"];
    let open = tokens.iter().position(|token| matches!(token.text, "(" | "=" | "operator"))?;
    let at = match tokens[open].text {
        "operator" => open,
        "(" => open.checked_sub(1).filter(|&at| !TYPES.contains(&tokens[at].text))?,
        _ => return None,
    };
    let detail = match language {
        Language::C => String::new(),
        Language::Cplusplus => tokens.iter().map(|token| token.text).collect(),
    };
    Some(Definition { name: tokens[at].text.to_owned(), detail })
}

fn variables(tokens: &[Token<'_>]) -> impl Iterator<Item = Definition> {
    tokens.windows(3).filter_map(|three| {
        let [before, name, after] = three else { return None };
        let is_variable = name.kind == Kind::Word
            && matches!(after.text, "=" | "[" | "," | ";")
            && !matches!(before.text, "=" | "struct" | "class" | "union" | "enum");
        is_variable.then(|| Definition { name: name.text.to_owned(), detail: String::new() })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(definitions: &[Definition]) -> Vec<&str> {
        definitions.iter().map(|definition| &*definition.name).collect()
    }

    #[test]
    fn only_what_other_sources_can_use_is_a_definition() {
        let text = "#include \"a.h\"\nint declared(void); extern int theirs; static int own;\n\
            struct point { int x; } origin; int table[2] = {1, 2}, count;\n\
            static void helper() {} int add(a, b) int a; { { int local; } }\n\
            namespace game { Board::Board() : size(1) {} bool operator==(P, P) {} }";
        let outline = Outline::of(text, Language::Cplusplus);
        assert_eq!(names(&outline.functions), ["add", "Board", "operator"]);
        assert_eq!(names(&outline.variables), ["origin", "table", "count"]);
        assert_eq!(outline.includes, ["a.h"]);
    }

    #[test]
    fn a_main_counts_only_where_it_is_defined() {
        let main = |text| Outline::of(text, Language::C).main;
        assert!(main("main() {}") == Main::Plain);
        assert!(main("#ifdef TEST\nint main() {}\n#endif") == Main::Conditional);
        assert!(main("int main(); /* main() {} */ void f() { main(); }") == Main::None);
    }
}
