use std::cell::RefCell;
use std::fs;
use std::rc::Rc;

use super::Transcript;
use crate::Console;

fn transcribe(name: &str, keys: &str, program: impl FnOnce(&mut Console)) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let transcript = Rc::new(RefCell::new(Transcript::create(&path, 1).unwrap()));
    let mut con = Console::headless(keys.parse().unwrap(), 1);
    con.observe(transcript.clone());
    program(&mut con);
    drop(con);
    Rc::into_inner(transcript).unwrap().into_inner().finish().unwrap();
    fs::read(path).unwrap()
}

fn text(keys: &str, program: impl FnOnce(&mut Console)) -> String {
    String::from_utf8(transcribe("out.txt", keys, program)).unwrap()
}

#[test]
fn what_scrolled_away_or_was_cleared_is_kept() {
    let lines: String = (0..9000).map(|line| format!("line {line}\n\n")).collect();
    let found = text("", |con| {
        con.printf(&lines);
        con.clrscr();
        con.printf("bye");
    });
    assert_eq!(found, lines + "bye\n");
}

#[test]
fn a_line_longer_than_the_screen_stays_whole() {
    let lines = format!("{}\n", "word ".repeat(50).trim_end()).repeat(30);
    assert_eq!(text("", |con| con.printf(&lines)), lines);
}

#[test]
fn a_line_that_just_fills_the_screen_leaves_no_empty_one() {
    let lines = format!("{0}\nbetween\n{0}{0}\n\n{0}\n", "=".repeat(80)).repeat(9);
    assert_eq!(text("", |con| con.printf(&lines)), lines);
}

#[test]
fn a_form_reads_as_it_looked_with_its_corrections_made() {
    let found = text("0 \"Anx\"\n50 Backspace\n60 n\n70 Enter", |con| {
        for (row, label) in [(5, "Name:"), (6, "Age:")] {
            con.gotoxy(3, row);
            con.printf(label);
        }
        con.gotoxy(10, 5);
        con.getchar().unwrap();
    });
    assert_eq!(found, "  Name:  Ann\n  Age:\n");
}

#[test]
fn text_that_is_written_over_starts_a_new_page() {
    let found = text("", |con| {
        for score in [10, 20] {
            con.gotoxy(1, 1);
            con.printf(format_args!("Score: {score}"));
        }
        con.printf("\n1,2,\x08 ");
    });
    assert_eq!(found, "Score: 10\n\nScore: 20\n1,2\n");
}

#[test]
fn a_picture_is_cropped_and_black_on_white() {
    let png = transcribe("out.png", "", |con| {
        con.gotoxy(30, 10);
        con.printf("█蛇");
    });
    let picture = image::load_from_memory(&png).unwrap().into_luma8();
    assert_eq!(picture.dimensions(), (3 * 9 + 16, 16 + 16));
    assert_eq!([(7, 7), (8, 8)].map(|(x, y)| picture.get_pixel(x, y).0), [[255], [0]]);
}
