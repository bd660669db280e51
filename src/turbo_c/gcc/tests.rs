//! Any source is rewritten line for line, and any request of a running program gets an answer.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use turbosnake_cc::lex::{self, Kind};

use super::calls::{self, Message};
use super::diagnostics::Report;
use super::repair::repair;
use super::translation::Translation;
use crate::dos::console::CodePage;
use crate::testing::console::{any_start, assert_sound};
use crate::testing::for_all;
use crate::testing::parsers::damaged;
use crate::testing::values::{bytes, number, one_of};
use crate::turbo_c::run::{Encoding, Sources};

/// Dense with what the rewriting looks for.
const SAMPLES: [&str; 3] = [
    r#"#include <C:\TC\CONIO.H>
#define AT(x, y) gotoxy(x, y), \
    putch('█') /* two
    lines */
#line 7
typedef struct node { int x, y1; struct node *next; } Node, *Link;
enum way { UP = 72, DOWN }; static (*table[2])();
void main() { AT(1, 2); printf("%I64d ■\■ %s", 1.5e-3, __FILE__); if (kbhit()) getch(); } // end \
still
"#,
    r#"#include <iostream.h>
class Snake : public Base { int size; public: Snake() : size(1) {} ~Snake(); void grow(int &by); };
void Snake::grow(int &by) { for (int i = 0, j = 1; i < by; i++) {} cout << i; goto end; end: }
template <class T> T most(T a) { return a; }
"#,
    r#"#include <windows.h>
#include <vector>
#pragma comment(lib, "winmm.lib")
using namespace std; namespace game { extern "C" { int size; } }
int _tmain() { SetConsoleOutputCP(65001); system("chcp 437"); std::size(L"蛇");
    puts("蛇" u8"\u2588"); auto f = [&](int a) { Sleep(a); }; }
"#,
];

/// A sample with a few bytes changed, or a few tokens.
fn any_source() -> impl Strategy<Value = String> {
    let encodings = one_of(&[Encoding::Utf8, Encoding::Gbk, Encoding::Cp437]);
    let by_bytes = (encodings, damaged(&SAMPLES)).prop_map(|(it, bytes)| it.decode(&bytes));
    let samples = SAMPLES.map(|sample| Vec::from_iter(lex::tokens(sample).map(|token| token.text)));
    let start = proptest::option::weighted(0.875, any::<Index>());
    let lengths = one_of(&[0, 0, 1, 1, 2, 3, 10, 60, 1000]);
    let edits = vec((start, lengths, vec(one_of(&samples.concat()), 0..3)), 0..8);
    let by_tokens = (one_of(&samples), edits).prop_map(|(mut tokens, edits)| {
        for (start, length, new) in edits {
            let start = start.map_or(0, |start| start.index(tokens.len() + 1));
            tokens.splice(start..tokens.len().min(start + length), new);
        }
        tokens.concat()
    });
    prop_oneof![2 => by_tokens, 1 => by_bytes]
}

/// What a compiler might say of some word of `text`.
fn complaint(text: &str, (word, message): &(Index, &str)) -> String {
    let words: Vec<_> = lex::tokens(text).filter(|token| token.kind == Kind::Word).collect();
    let (line, word) =
        words.get(word.index(words.len() + 1)).map_or((0, ""), |it| (it.line, it.text));
    format!("source-0.c:{line}:1: error: '{word}' {message}\n")
}

#[test]
fn any_source_is_rewritten_and_mended_with_every_line_in_its_place() {
    let complaints = vec((any::<Index>(), one_of(&["was not declared", "is ambiguous"])), 1..16);
    for_all(500, (one_of(&["a.c", "a.cpp"]), any_source(), complaints), |(name, text, said)| {
        let sources = Sources::embedded(name, &text);
        let text = &sources.files()[0].text;
        assert_eq!(lex::tokens(text).map(|token| token.text).collect::<String>(), **text);
        let mut translation = Translation::new(&sources);
        let report = Report::new(said.iter().map(|it| complaint(text, it)).collect(), &sources);
        repair(&mut translation, &report);
        let copy = &translation.copies()[0];
        assert_eq!(copy.lines().count(), text.split('\n').count(), "{text}\n-----\n{copy}");
        assert!(translation.preamble().contains("prelude.h\"\n"));
        assert!(!report.messages(&sources).is_empty());
    });
}

#[test]
fn any_request_leaves_the_screen_sound() {
    // Reading the names from the source keeps up with new calls.
    let quoted = include_str!("calls.rs").split('"').skip(1).step_by(2);
    let names: Vec<_> =
        quoted.flat_map(|name| [name.to_owned(), format!("buffer.{name}")]).collect();
    let numbers = proptest::array::uniform6(prop_oneof![1 => 0..2, 2 => number()]);
    let pages = one_of(&[CodePage::Cp437, CodePage::Gbk, CodePage::Utf8]);
    let requests = vec((one_of(&names), numbers, bytes(100), pages), 0..600);
    let was_answered = Cell::new(false);
    for_all(100, (any_start(), requests), |(start, requests)| {
        let mut con = start.console();
        for (name, numbers, data, page) in requests {
            con.set_code_page(page);
            let request = Message { numbers, name: &name, data: &data };
            if matches!(calls::make(&mut con, &request), Ok(Some(_))) {
                was_answered.set(true);
            }
            assert_sound(con.screen());
        }
    });
    assert!(was_answered.get());
}
