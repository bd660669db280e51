//! The program's own `#define`s of constants, which an expression may use.

use turbosnake_cc::Symbols;
use turbosnake_cc::lex::{self, Kind, Token};

/// Macros that use each other could otherwise grow without end.
const MAX_STEPS: usize = 1000;

/// The tokens of `text`, with each macro that takes no arguments replaced.
pub(super) fn expanded<'a>(text: &'a str, symbols: &'a Symbols) -> Result<Vec<Token<'a>>, String> {
    let mut pending = Vec::from_iter(lex::tokens(text).filter(Token::is_code));
    pending.reverse();
    let mut tokens = Vec::new();
    for _ in 0..MAX_STEPS {
        let Some(token) = pending.pop() else { return Ok(tokens) };
        match definition(token, symbols) {
            Some(body) => pending.extend(body.into_iter().rev()),
            None => tokens.push(token),
        }
    }
    Err("the expression is too long".into())
}

fn definition<'a>(name: Token<'_>, symbols: &'a Symbols) -> Option<Vec<Token<'a>>> {
    if name.kind != Kind::Word {
        return None;
    }
    let lines = symbols.files.iter().flat_map(|file| file.text.lines());
    for line in lines.filter(|line| line.trim_start().starts_with('#') && line.contains(name.text))
    {
        let mut tokens = lex::all_tokens(line).skip_while(|token| !token.is_code());
        let is_define = tokens.next().is_some_and(|token| token.text == "define");
        let is_named = tokens.find(Token::is_code).is_some_and(|token| token.text == name.text);
        // A bracket straight after the name begins its parameters.
        if is_define && is_named && tokens.next().is_some_and(|token| !token.is_code()) {
            return Some(tokens.filter(Token::is_code).collect());
        }
    }
    None
}
