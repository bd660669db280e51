//! Pixels beside plain fills, and `putpixel` beside a store into an array.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use turbosnake::internals::{Tube, fill_vesa_screen};
use turbosnake::{BorlandRand, Console, KeyScript, Renderer, Screen};

use crate::Amount::Time;
use crate::Target::AtMost;
use crate::render::{each, random_dump, with_snake};
use crate::{Outcome, best_of, compare, time};

const WINDOW: (usize, usize) = (1440, 1080);

/// It paints the screen ten times over. A row of the array stands for every row, to fit in 64 KB.
const LOOP: &str = "#include <graphics.h>
char row[640];
int main(void) {
    int driver = DETECT, mode, pass, x, y;
    initgraph(&driver, &mode, \"\");
    for (pass = 0; pass < 10; pass++)
        for (y = 0; y < 480; y++)
            for (x = 0; x < 640; x++) STORE;
    return 0;
}";

pub fn measure() -> Outcome {
    let pictures = [1, 2].map(random_picture);
    let snakes = [10, 11].map(|column| with_snake(&random_dump(1), column));
    let (mut frame, mut window) = (vec![0_u32; 640 * 480], vec![0_u32; WINDOW.0 * WINDOW.1]);
    let (mut renderer, mut tube) = (Renderer::new(), Tube::default());
    let [fill, full, window_fill, one_move] = best_of(
        200,
        [
            &mut || each(10, |turn| black_box(&mut frame).fill(black_box(0xAA5500 + turn as u32))),
            &mut || each(10, |turn| assert!(renderer.draw(black_box(&pictures[turn])))),
            &mut || each(10, |turn| black_box(&mut window).fill(black_box(0xAA5500 + turn as u32))),
            &mut || each(10, |turn| assert!(tube.draw(black_box(&snakes[turn]), WINDOW))),
        ],
    )?
    .map(Time);
    compare("a full redraw of 640×480 random pixels", full, ("a fill", fill), AtMost(4.0));
    let what = "a snake's move under `crt` at 1440×1080";
    compare(what, one_move, ("a fill", window_fill), AtMost(2.0));

    super_vga(0x105, "256")?;
    super_vga(0x117, "64K")?;

    let folder = tempfile::tempdir()?;
    let run = |store: &str| run_loop(&folder.path().join("loop.c"), store);
    let [pixels, array] =
        best_of(10, [&mut || run("putpixel(x, y, x + y)"), &mut || run("row[x] = x + y")])?
            .map(Time);
    compare("a C loop of 3 million `putpixel`", pixels, ("into an array", array), AtMost(5.0));
    Ok(())
}

fn super_vga(mode: u16, colors: &str) -> Outcome {
    let picture = |seed| {
        let mut con = Console::headless(KeyScript::default(), 1);
        let mut generator = BorlandRand::new(seed);
        fill_vesa_screen(&mut con, mode, || (generator.rand() >> 7) as u8).ok_or("no such mode")?;
        Outcome::Ok(con.screen().clone())
    };
    let pictures = [picture(1)?, picture(2)?];
    let mut frame = vec![0_u32; 1024 * 768];
    let mut renderer = Renderer::new();
    let [fill, full] = best_of(
        100,
        [
            &mut || each(10, |turn| black_box(&mut frame).fill(black_box(0xAA5500 + turn as u32))),
            &mut || each(10, |turn| assert!(renderer.draw(black_box(&pictures[turn])))),
        ],
    )?
    .map(Time);
    let what = format!("a full redraw of 1024×768 random pixels in {colors} colours");
    compare(&what, full, ("a fill", fill), AtMost(4.0));
    Ok(())
}

fn random_picture(seed: u16) -> Screen {
    let (mut con, mut generator) =
        (Console::headless(KeyScript::default(), 1), BorlandRand::new(seed));
    let mut graphics = con.graphics();
    (0..640 * 480)
        .for_each(|at| graphics.putpixel(at % 640, at / 640, (generator.rand() >> 7) as u8));
    con.screen().clone()
}

/// The whole process, compiling included.
fn run_loop(source: &Path, store: &str) -> Outcome<Duration> {
    fs::write(source, LOOP.replace("STORE", store))?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_turbosnake"));
    command.arg("run").arg(source).arg("--headless");
    let mut ended = None;
    let taken = time(|| ended = Some(command.output()));
    match ended.transpose()? {
        Some(output) if output.status.success() => Ok(taken),
        other => Err(format!("the loop failed: {other:?}").into()),
    }
}
