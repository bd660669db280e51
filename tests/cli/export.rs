//! The menu and the stepper with `--headless`.

use std::fs::File;

use crate::support::{Sandbox, repository};

fn frames(sandbox: &Sandbox, name: &str) -> usize {
    let gif = gif::Decoder::new(File::open(sandbox.path(name)).unwrap()).unwrap();
    gif.into_iter().map(Result::unwrap).count()
}

#[test]
fn the_menu_is_exported_the_same_every_time_and_saves_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("a.keys", "300 Right\n600 Down");
    for name in ["a", "b"] {
        let command = format!(
            "--headless --keys a.keys --until 1000 --screenshot {name}.png --gif {name}.gif"
        );
        assert_eq!(sandbox.ok(&command).status(), "until at 1000 ms, seed 1");
    }
    assert_eq!(sandbox.picture("a.png"), sandbox.picture("b.png"));
    assert_eq!(sandbox.picture("a.png").dimensions(), (720, 400));
    assert!(frames(&sandbox, "a.gif") > 4);
    assert_eq!(sandbox.data.path().read_dir().unwrap().count(), 0);
}

#[test]
fn one_script_and_one_clock_run_from_the_menu_into_a_game_and_back() {
    let sandbox = Sandbox::new();
    sandbox.write("a.keys", "100 Down\n200 Enter\n300 Enter\n1500 Esc\n2000 Enter\n3000 Esc");
    let screen_at = |ms: u32| sandbox.ok(&format!("--headless --keys a.keys --until {ms}")).stdout;
    assert!(screen_at(1000).starts_with("   --->"), "{}", screen_at(1000));
    assert!(screen_at(2500).contains("High scores"));
    assert_eq!(sandbox.ok("--headless --keys a.keys").status(), "ended at 3000 ms, seed 1");
}

#[test]
fn the_stepper_is_exported_with_its_own_keys() {
    let sandbox = Sandbox::new();
    sandbox.write("a.keys", "100 Tab\n200 Tab\n300 Tab\n400 F2");
    let outcome =
        sandbox.ok("compare ring --headless --keys a.keys --screenshot a.png --gif a.gif");
    assert_eq!(outcome.status(), "waiting-for-key at 400 ms, seed 1");
    let golden = image::open(repository("tests/golden/compare-meal.png")).unwrap().into_rgb8();
    assert!(sandbox.picture("a.png") == golden);
    assert_eq!(frames(&sandbox, "a.gif"), 5);

    sandbox.write("end.keys", "0 End");
    sandbox.write("game.keys", "0 Enter\n100 Esc\n1000 Enter");
    let screen = sandbox.ok("compare --headless --keys end.keys --game-keys game.keys").stdout;
    assert!(screen.contains(" 1000 ms "), "{screen}");
}

#[test]
fn what_needs_headless_or_does_not_apply_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("a.keys", "0 F7");
    sandbox.fails("--gif a.gif", 2, "--gif needs --headless");
    sandbox.fails("--keys a.keys", 2, "need --headless");
    sandbox.fails("compare --screenshot a.png", 2, "--screenshot needs --headless");
    sandbox.fails("compare --headless --record a.rec", 2, "--record does not apply");
    sandbox.fails("compare --check --keys a.keys --game-keys a.keys", 2, "give one");
    sandbox.fails("compare --headless --keys a.keys --gif a.keys", 2, "it is an input as well");
    sandbox.fails("--headless play ring", 2, "options go after the command");
    assert_eq!(sandbox.names("."), ["a.keys"]);
}
