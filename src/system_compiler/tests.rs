//! Any source is rewritten line for line, and any request of a running program gets an answer.

use super::calls::{self, Request};
use super::diagnostics::Report;
use super::repair::repair;
use super::translation::Translation;
use crate::console::CodePage;
use crate::program::sources::lex::{self, Kind};
use crate::program::{Encoding, Sources};
use crate::properties::console::{any_console, assert_sound};
use crate::properties::parsers::mutated;
use crate::properties::{Dice, for_all};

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
    puts(R"x(蛇
)x" u8"\u2588"); auto f = [&](int a) { Sleep(a); }; }
"#,
];

/// A sample with a few bytes changed, or a few tokens.
fn any_source(dice: &mut Dice) -> String {
    if dice.one_in(3) {
        let encoding = dice.pick(&[Encoding::Utf8, Encoding::Gbk, Encoding::Cp437]);
        return encoding.decode(&mutated(dice, &SAMPLES));
    }
    let texts = |sample| lex::tokens(sample).map(|token| token.text).collect::<Vec<_>>();
    let (mut tokens, spare) = (texts(dice.pick(&SAMPLES)), texts(dice.pick(&SAMPLES)));
    for _ in 0..dice.below(8) {
        let start = dice.below(tokens.len() + 1);
        let start = if dice.one_in(8) { 0 } else { start };
        let end = tokens.len().min(start + dice.pick(&[0, 0, 1, 1, 2, 3, 10, 60, 1000]));
        tokens.splice(start..end, (0..dice.below(3)).map(|_| dice.pick(&spare)));
    }
    tokens.concat()
}

/// What a compiler might say of some word of `text`.
fn any_complaint(dice: &mut Dice, text: &str) -> String {
    const MESSAGES: [&str; 2] = ["was not declared", "is ambiguous"];
    let words: Vec<_> = lex::tokens(text).filter(|token| token.kind == Kind::Word).collect();
    let (line, word) =
        words.get(dice.below(words.len() + 1)).map_or((0, ""), |it| (it.line, it.text));
    format!("source-0.c:{line}:1: error: '{word}' {}\n", dice.pick(&MESSAGES))
}

#[test]
fn any_source_is_rewritten_and_mended_with_every_line_in_its_place() {
    for_all(500, |dice| {
        let sources = Sources::embedded(dice.pick(&["a.c", "a.cpp"]), &any_source(dice));
        let text = &sources.files()[0].text;
        assert_eq!(lex::tokens(text).map(|token| token.text).collect::<String>(), **text);
        let mut translation = Translation::new(&sources);
        let report = Report::new((0..8).map(|_| any_complaint(dice, text)).collect(), &sources);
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
    let mut answered = 0;
    for_all(100, |dice| {
        let mut con = any_console(dice);
        for _ in 0..300 {
            let mut number = || if dice.one_in(3) { dice.below(2) as i32 } else { dice.number() };
            let request = Request {
                numbers: [(); 6].map(|()| number()),
                name: &names[dice.below(names.len())],
                data: &dice.bytes(100),
            };
            con.set_code_page(dice.pick(&[CodePage::Cp437, CodePage::Gbk, CodePage::Utf8]));
            answered += usize::from(matches!(calls::make(&mut con, &request), Ok(Some(_))));
            assert_sound(con.screen());
        }
    });
    assert!(answered > 0);
}
