use crate::{Console, KeyScript};

/// The top two rows of an 8-column screen after each text is printed at its column of row 1.
fn after(texts: &[(i32, &str)]) -> String {
    let mut con = Console::headless(KeyScript::default(), 1);
    con.resize((8, 2));
    for &(column, text) in texts {
        con.gotoxy(column, 1);
        con.printf(text);
    }
    con.screen().text()
}

#[test]
fn overwriting_half_of_a_wide_character_blanks_the_other() {
    assert_eq!(after(&[(1, "贪吃蛇"), (3, "x")]), "贪x 蛇\n\n");
    assert_eq!(after(&[(1, "贪吃蛇"), (4, "x")]), "贪 x蛇\n\n");
    assert_eq!(after(&[(1, "蛇蛇蛇"), (2, "蛇")]), " 蛇 蛇\n\n");
}

#[test]
fn a_wide_character_in_the_last_column_moves_to_the_next_row() {
    assert_eq!(after(&[(7, "蛇x")]), "      蛇\nx\n");
    assert_eq!(after(&[(7, "蛇"), (8, "吃")]), "\n吃\n");
}

#[test]
fn a_rectangle_through_a_wide_character_leaves_no_half() {
    let mut con = Console::headless(KeyScript::default(), 1);
    con.printf("贪吃蛇!");
    assert!(con.movetext(2, 1, 5, 1, 1, 2));
    con.window(4, 1, 5, 1);
    con.clrscr();
    assert!(con.screen().text().starts_with("贪    !\n 吃\n"), "{:?}", con.screen());
}
