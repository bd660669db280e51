//! Glyphs that a C program loads through interrupt 10h. What keeps them and what resets them is as
//! Turbo C++ 3.0 showed in DOSBox.

use image::RgbImage;

use super::support::Sandbox;

const PROGRAM: &str = r#"#include <dos.h>
#include <conio.h>
#include <stdlib.h>
unsigned char table[32];
void video(unsigned ax, unsigned bx) {
    struct REGPACK r;
    r.r_ax = ax; r.r_bx = bx; r.r_cx = 2; r.r_dx = '@';
    r.r_es = FP_SEG(table); r.r_bp = FP_OFF(table);
    intr(0x10, &r);
}
int main() {
    int row;
    for (row = 0; row < 32; row++) table[row] = row + 1;
    cputs("\r\nkept");
    STEPS;
    gotoxy(1, 1);
    cputs("A");
    return 0;
}"#;
const LOAD: &str = "video(0x1100, 0x1000)";

fn run(steps: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", PROGRAM.replace("STEPS", steps));
    let outcome = sandbox.ok("run a.c --headless --screenshot a.png --screenshot a.txt");
    assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
    sandbox
}

/// The rows of a cell whose background is black.
fn glyph_at(picture: &RgbImage, column: u32, row: u32) -> Vec<u8> {
    let is_lit = |x, y| picture[(9 * column + x, 16 * row + y)].0 != [0; 3];
    (0..16).map(|y| (0..8).fold(0, |bits, x| bits << 1 | u8::from(is_lit(x, y)))).collect()
}

fn glyph_after(steps: &str) -> Vec<u8> {
    glyph_at(&run(steps).picture("a.png"), 0, 0)
}

#[test]
fn the_debugger_shows_a_loaded_glyph_in_the_programs_screen_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", PROGRAM.replace("STEPS", LOAD).replace("return 0", "getch()"));
    sandbox.write("a.keys", String::from_iter((1..100).map(|step| format!("{step}00 F8\n"))));
    sandbox.ok("debug a.c --headless --keys a.keys --screenshot a.png");
    let picture = sandbox.picture("a.png");
    let columns = picture.width() / 9;
    let cells =
        (0..picture.height() / 16).flat_map(|row| (0..columns).map(move |column| (column, row)));
    let loaded =
        cells.filter(|&(column, row)| glyph_at(&picture, column, row) == Vec::from_iter(17..=32));
    assert_eq!(loaded.count(), 1);
}

#[test]
fn a_loaded_glyph_stays_until_the_bios_sets_a_mode_or_a_font() {
    for steps in ["", "clrscr()", "textmode(C80)"] {
        assert_eq!(glyph_after(&format!("{LOAD}; {steps}")), Vec::from_iter(17..=32), "{steps}");
    }
    let built_in = glyph_after("");
    for steps in ["video(3, 0)", "video(0x1104, 0)", "video(0x1114, 0)", "system(\"cls\")"] {
        assert_eq!(glyph_after(&format!("{LOAD}; {steps}")), built_in, "{steps}");
    }
}

#[test]
fn a_low_glyph_replaces_only_its_own_rows() {
    let glyph = glyph_after("video(0x1100, 0x0800)");
    assert_eq!(glyph[..8], Vec::from_iter(9..=16));
    assert_eq!(glyph[8..], glyph_after("")[8..]);
}

#[test]
fn a_font_that_changes_the_rows_keeps_the_text() {
    for (steps, rows) in
        [("video(0x1110, 0x0E00)", 28), ("video(0x1110, 0x0800)", 50), ("video(0x1112, 0)", 50)]
    {
        let text = run(steps).text("a.txt");
        assert!(text.starts_with("A\nkept\n"), "{text}");
        assert_eq!(text.lines().count(), rows, "{steps}");
    }
}
