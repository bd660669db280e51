use super::Kind::*;
use super::*;

fn solid(text: &str) -> Vec<(Kind, &str, usize)> {
    let tokens = tokens(text).filter(|token| token.kind != Space);
    tokens.map(|token| (token.kind, token.text, token.line)).collect()
}

#[test]
fn each_kind_is_found_on_its_line() {
    assert_eq!(
        solid(" # define A \\\n 1 // one\n/* a\nb */ p->x=L'\\''+1.5e-3;"),
        [
            (Directive, "# define A \\\n 1", 1),
            (Comment, "// one", 2),
            (Comment, "/* a\nb */", 3),
            (Word, "p", 4),
            (Punct, "->", 4),
            (Word, "x", 4),
            (Punct, "=", 4),
            (Text, "L'\\''", 4),
            (Punct, "+", 4),
            (Number, "1.5e-3", 4),
            (Punct, ";", 4),
        ]
    );
}

#[test]
fn the_tokens_of_any_prefix_join_up_to_it() {
    let text = "#if 贪 /*\n*/ x\n\"é\\é\\\n\" R\"a(\")a\" u8'// \\\n.5 ★ \\ # '\n//\\\nx\u{1A}";
    for (end, _) in text.char_indices() {
        assert_eq!(tokens(&text[..end]).map(|token| token.text).collect::<String>(), text[..end]);
    }
}
