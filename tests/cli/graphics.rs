//! `graphics.h`, and the options that shape pictures.

use image::{Rgb, RgbImage};

use crate::support::{Sandbox, repository};

/// Paints a dot wherever the left button is down, until a key.
const PAINT: &str = r#"
#include <conio.h>
#include <dos.h>
#include <graphics.h>
int main(void) {
    int driver = DETECT, mode;
    union REGS r;
    initgraph(&driver, &mode, "");
    outtextxy(10, 10, "Paint");
    r.x.ax = 0, int86(0x33, &r, &r);
    r.x.ax = 1, int86(0x33, &r, &r);
    while (!kbhit()) {
        r.x.ax = 3, int86(0x33, &r, &r);
        if (r.x.bx & 1) fillellipse(r.x.cx, r.x.dx, 9, 9);
    }
    return 0;
}"#;

const WINBGIM: &str = r#"
#include <graphics.h>
void mark(int x, int y) { putpixel(x - 9, y, WHITE), swapbuffers(); }
int main() {
    int x, y;
    initwindow(300, 200, "Clicks", 0, 0, true);
    while (!ismouseclick(WM_LBUTTONDOWN)) delay(10);
    getmouseclick(WM_LBUTTONDOWN, x, y);
    setfillstyle(SOLID_FILL, COLOR(255, 128, 1));
    bar(x, y, getwindowwidth(), getwindowheight());
    registermousehandler(WM_LBUTTONUP, mark);
    getch();
}"#;

const MODE_13H: &str = r#"
#include <dos.h>
int main(void) {
    unsigned char far *screen = (unsigned char far *)MK_FP(0xA000, 0);
    union REGS r;
    r.x.ax = 0x13, int86(0x10, &r, &r);
    screen[320 * 100u + 7] = 200;
    outportb(0x3C8, 200), outportb(0x3C9, 63), outportb(0x3C9, 0), outportb(0x3C9, 32);
    return 0;
}"#;

const WHITE: Rgb<u8> = Rgb([255; 3]);

fn picture_of(name: &str, source: &str, options: &str) -> RgbImage {
    let sandbox = Sandbox::new();
    sandbox.write(name, source);
    sandbox.write("a.keys", "100 Click 120 90\n500 Enter\n");
    sandbox.ok(&format!("run {name} --headless --keys a.keys --screenshot a.png {options}"));
    sandbox.picture("a.png")
}

#[test]
fn the_mouse_works_through_dos_and_through_winbgim() {
    let painted = picture_of("paint.c", PAINT, "");
    assert_eq!((painted[(112, 90)], painted[(109, 90)]), (WHITE, Rgb([0; 3])));
    let window = picture_of("window.cpp", WINBGIM, "");
    assert_eq!(window.dimensions(), (300, 200));
    assert_eq!((window[(120, 90)], window[(119, 90)]), (Rgb([255, 128, 1]), Rgb([0; 3])));
    assert_eq!(window[(111, 90)], WHITE);
}

#[test]
fn mode_13h_has_its_memory_and_its_palette() {
    let direct = picture_of("direct.c", MODE_13H, "");
    assert_eq!((direct.dimensions(), direct[(7, 100)]), ((320, 200), Rgb([255, 0, 130])));
}

#[test]
fn old_c_needs_no_header() {
    let source = r#"main() { int d = 0, m; initgraph(&d, &m, ""); bar(1, 1, 9, 9); }"#;
    assert_eq!(picture_of("a.c", source, "")[(5, 5)], WHITE);
}

#[test]
fn the_example_plays_by_itself() {
    let sandbox = Sandbox::new();
    sandbox.copy("examples/snake.c");
    let outcome = sandbox.ok("run snake.c --headless --until 9000 --screenshot a.png");
    assert!(outcome.stderr.starts_with("until"), "{}", outcome.stderr);
    let golden = image::open(repository("tests/golden/example-snake.png")).unwrap();
    assert!(sandbox.picture("a.png") == golden.into_rgb8());
}

#[test]
fn each_look_has_its_shape_and_its_colours() {
    let corner_of = |look: &str| {
        let picture = picture_of("paint.c", PAINT, &format!("--look {look} --scale 2"));
        assert_eq!(picture.dimensions(), (1280, 960));
        picture[(230, 180)].0
    };
    assert_eq!(
        [corner_of("sharp"), corner_of("crt"), corner_of("paper")],
        [[255; 3], [255; 3], [0; 3]]
    );
    let ([green_red, green, _], [amber_red, _, amber_blue]) =
        (corner_of("green"), corner_of("amber"));
    assert!(green > green_red && amber_red > amber_blue);

    let sandbox = Sandbox::new();
    sandbox.ok("play ring --headless --look crt --screenshot a.png");
    assert_eq!(sandbox.picture("a.png").dimensions(), (720, 540));
    sandbox.fails("play ring --look blue", 2, "sharp, crt, green, amber, paper");
}

#[test]
fn frames_start_at_from_and_are_all_cut_to_what_the_run_drew() {
    let sandbox = Sandbox::new();
    let dots =
        "for (x = 100; x <= 400; x += 100) cleardevice(), putpixel(x, 50, WHITE), delay(100);";
    sandbox.write(
        "a.c",
        format!(
            "#include <graphics.h>\nmain() {{ int x = DETECT, m; initgraph(&x, &m, \"\"); {dots} }}"
        ),
    );
    sandbox.ok("run a.c --headless --from 150 --crop --scale 2 --frames all --screenshot last.png");
    let names = sandbox.names("all");
    assert_eq!(names.len(), 3);
    for (name, x) in names.iter().zip([32, 232, 432]) {
        let frame = sandbox.picture(&format!("all/{name}"));
        assert_eq!((frame.dimensions(), frame[(x, 32)]), ((2 * (201 + 32), 66), WHITE));
    }
    assert_eq!(sandbox.picture("last.png").dimensions(), (66, 66));
    sandbox.fails("run a.c --headless --from 9 --until 5", 2, "--from is later than --until");
}

#[cfg(target_os = "linux")]
mod window {
    use image::imageops::{FilterType, resize};

    use super::*;
    use crate::desktop::{Desktop, eventually};

    #[test]
    #[ignore = "needs Xvfb and xdotool"]
    fn what_the_mouse_painted_at_any_zoom_replays_to_the_same_pixels() {
        let mut desktop = Desktop::new();
        desktop.sandbox.write("paint.c", PAINT);
        desktop.start("run paint.c --scale 2 --record a.rec");
        desktop.find("paint");
        // Each disc is looked for above and to the left of the pointer's arrow.
        let painted_at = |x: u32, y: u32| {
            eventually("a disc", || {
                desktop.picture().filter(|picture| picture[(x - 8, y - 8)] == WHITE)
            });
        };
        desktop.xdotool("mousemove --window WINDOW 200 300 mousedown 1");
        painted_at(200, 300);
        desktop.xdotool("mousemove --window WINDOW 901 641");
        painted_at(901, 641);
        desktop.xdotool("mouseup 1 mousemove --window WINDOW 50 700");
        desktop.catch_up();
        desktop.xdotool("key x");
        desktop.find("Ended");
        desktop.sandbox.ok("replay a.rec --c paint.c --headless --screenshot a.png");
        let replayed = desktop.sandbox.picture("a.png");
        assert_eq!([replayed[(100, 150)], replayed[(459, 320)]], [WHITE; 2]);
        desktop.shows(&resize(&replayed, 1280, 960, FilterType::Nearest));
    }

    #[test]
    #[ignore = "needs Xvfb and xdotool"]
    fn f11_changes_the_look_and_it_is_kept_for_next_time() {
        let mut desktop = Desktop::new();
        desktop.sandbox.write("paint.c", PAINT.replace("r.x.ax = 1,", "r.x.ax = 2,"));
        desktop.start("run paint.c --scale 1 --look amber");
        for look in ["amber", "paper", "sharp", "crt"] {
            let saving = format!("--until 1 --look {look} --screenshot a.png");
            desktop.sandbox.ok(&format!("run paint.c --headless {saving}"));
            desktop.shows(&desktop.sandbox.picture("a.png"));
            desktop.xdotool("key F11");
        }
        desktop.find("Look:.green");
        desktop.close();
        assert_eq!(desktop.exit_code(None), Some(0));
        desktop.sandbox.ok("run paint.c --headless --until 1 --look green --screenshot a.png");
        desktop.start("run paint.c --scale 1");
        desktop.shows(&desktop.sandbox.picture("a.png"));
    }
}

#[test]
fn a_floating_point_error_is_a_warning_in_graphics_or_when_it_is_masked() {
    let open = "int driver = DETECT, mode; initgraph(&driver, &mode, \"\");";
    for (start, goes_on) in
        [("", false), (open, true), ("_control87(MCW_EM, MCW_EM);", true), ("_fpreset();", false)]
    {
        let sandbox = Sandbox::new();
        let source = format!(
            "#include <float.h>\n#include <graphics.h>\nfloat zero;
            main() {{ {start} printf(\"%d %d\", 1 / zero > 1e30, (int)(zero / zero));
                if (zero / zero < 1) puts(\"less\"); }}"
        );
        sandbox.write("a.c", source);
        let outcome = sandbox.run("run a.c --headless");
        assert_eq!(outcome.stdout.trim() == "1 0", goes_on, "{start}: {}", outcome.stdout);
        let severity = if goes_on { "warning" } else { "error" };
        let message = format!("a.c:4: {severity}: floating-point work on what is not");
        assert!(outcome.stderr.contains(&message), "{}", outcome.stderr);
    }
}
