use super::{Played, SEED, custom, keys_of_a_short_life, keys_until, on};
use crate::Stop;
use crate::games::arcade::autopilot::{Autopilot, Method};
use crate::games::arcade::board::Event;
use crate::games::arcade::game::Game;
use crate::games::arcade::view::View;
use crate::games::arcade::{Ending, Field, Setup};
use crate::games::scores::Score;
use crate::{Console, KeyScript};

const FOREVER: u64 = 1_000_000;

fn head_after(keys: &str, until: u64) -> (usize, usize) {
    Played::of(&Setup::default(), keys, until).head()
}

#[test]
fn the_snake_waits_and_then_starts_at_once() {
    assert_eq!(head_after("500 x", 9000), (7, 10));
    for (key, head) in [("Enter", (8, 10)), ("Left", (8, 10)), ("Up", (7, 9))] {
        assert_eq!(head_after(&format!("500 {key}"), 500), head, "{key}");
    }
    assert_eq!([699, 700].map(|until| head_after("500 Enter", until)), [(8, 10), (9, 10)]);
}

#[test]
fn wasd_steers_with_caps_lock_and_a_russian_layout() {
    for [up, left] in [["Up", "Left"], ["w", "a"], ["W", "A"], ["ц", "ф"], ["Ц", "Ф"]] {
        assert_eq!(head_after(&format!("0 Enter\n50 {up}\n60 {left}"), 400), (7, 9), "{up}");
    }
}

#[test]
fn space_pauses_and_leaves_no_trace() {
    let paused = Played::of(&Setup::default(), "0 Enter\n300 Space", 5000);
    paused.assert_shows("Paused");
    assert_eq!(paused.head(), (9, 10));
    let resumed = Played::of(&Setup::default(), "0 Enter\n300 Space\n5000 Space", 5200);
    assert_eq!(resumed.con.screen(), Played::of(&Setup::default(), "0 Enter", 400).con.screen());
}

#[test]
fn the_edge_kills_unless_the_field_wraps() {
    Played::of(&on(Field::Walls), "0 Up", 2000).assert_shows("xx");
    assert_eq!(Played::of(&on(Field::Wrap), "0 Up", 2000).head(), (7, 21));
}

/// The points and the delay after each of the first hundred meals.
fn meals(setup: &Setup) -> Vec<(u32, u32)> {
    let (mut game, mut pilot) =
        (Game::new(setup, SEED).unwrap(), Autopilot::new(Method::Touring, 1));
    let mut meals = Vec::new();
    while meals.len() < 100 {
        let before = game.points[0];
        pilot.steer(&mut game.board);
        game.step();
        if game.board.snakes()[0].event == Event::Ate {
            meals.push((game.points[0] - before, game.delay_ms));
        }
    }
    meals
}

#[test]
fn meals_speed_the_game_up_to_60_ms_and_faster_levels_score_more() {
    let rising = meals(&Setup::default());
    assert_eq!([rising[0], rising[5], rising[99]], [(40, 195), (44, 175), (116, 60)]);
    assert_eq!(meals(&Setup { level: 5, ..Setup::default() })[0], (50, 98));
    assert_eq!(meals(&Setup { steady: true, ..Setup::default() }), [(40, 200); 100]);
}

#[test]
fn one_key_signs_a_high_score_and_starts_again() {
    let setup = Setup::default();
    let (keys, death) = keys_of_a_short_life(&setup);
    let typed = death + 1000;
    let keys = format!(
        "{keys}{typed} \"Ada Lovelace and more\"\n{} Backspace\n{} Enter",
        typed + 500,
        typed + 600
    );
    let run = Played::of(&setup, &keys, FOREVER);
    assert_eq!(run.kept.table, [Score::new("Ada Lovelac", 40)]);
    run.assert_shows("Score 0000");
    run.assert_shows("Best 0040");
    run.assert_shows("steer to start");
}

#[test]
fn keys_mashed_at_a_death_neither_dismiss_it_nor_enter_the_name() {
    let setup = Setup::default();
    let (mut keys, death) = keys_of_a_short_life(&setup);
    keys += &format!("{death} Space\n{} Enter\n", death + 100);
    keys.extend((1..20).map(|beat| format!("{} d\n", death + 100 * beat)));
    let run = Played::of(&setup, &keys, FOREVER);
    run.assert_shows("Type your name");
    assert_eq!(run.kept.table, [Score::new("Player", 40)]);
}

#[test]
fn a_high_score_is_saved_before_its_name_is_asked_for() {
    let setup = Setup::default();
    let (keys, death) = keys_of_a_short_life(&setup);
    let keys = format!("{keys}{} \"Bo\"\n{} Enter", death + 1000, death + 2000);
    let names = Played::of(&setup, &keys, FOREVER).kept.entries;
    let [player, bo] = ["Player", "Bo"].map(|name| Score::new(name, 40));
    assert_eq!(names, [(player.clone(), None), (bo, Some(player))]);
}

#[test]
fn a_high_score_is_saved_once_however_the_game_is_left() {
    let setup = Setup::default();
    let (keys, death) = keys_of_a_short_life(&setup);
    let keys_by = |end: u64| format!("{keys}{} \"Bo\"\n", (death + 1000).min(end + 1));
    for (end, name) in [(death - 100, "Player"), (death + 100, "Player"), (death + 2000, "Bo")] {
        let escaped = Played::of(&setup, &format!("{}{end} Esc", keys_by(end)), FOREVER);
        let stopped = Played::of(&setup, &format!("{}{FOREVER} x", keys_by(end)), end);
        assert_eq!((escaped.ending, stopped.ending), (Ok(Ending::Left), Err(Stop::Until)));
        assert_eq!(
            [escaped.kept.table, stopped.kept.table],
            [[Score::new(name, 40)], [Score::new(name, 40)]]
        );
    }
}

#[test]
fn a_score_of_nothing_or_below_a_full_table_is_not_saved() {
    assert_eq!(Played::of(&Setup::default(), "0 Up", FOREVER).kept.table, []);
    let setup = Setup { table: vec![Score::new("Ann", 40); 10], ..Setup::default() };
    let run = Played::of(&setup, &keys_of_a_short_life(&setup).0, FOREVER);
    run.assert_shows("10. Ann");
    assert_eq!(run.kept.table, []);
}

#[test]
fn a_full_board_is_won_by_hand_too() {
    let setup = custom("..>\n...");
    Played::of(&setup, &keys_until(&setup, |_| false).0, FOREVER).assert_shows("You win");
}

#[test]
fn no_dialog_hides_a_crash_anywhere_on_the_field() {
    let table = vec![Score::new("Ann", 9000); 10];
    for (x, y) in (0..39).step_by(2).flat_map(|x| [1, 6, 11, 16, 20].map(|y| (x, y))) {
        let mut rows = vec![".".repeat(39); 22];
        rows[y].replace_range(x..=x, ">");
        rows[y - 1].replace_range(x..=x, "#");
        let run =
            Played::of(&Setup { table: table.clone(), ..custom(&rows.join("\n")) }, "0 Up", 900);
        run.assert_shows("Game over");
        assert_eq!([run.cell_of("xx"), run.cell_of("☼☼")], [(x, y), (x, y - 1)]);
    }
}

#[test]
fn the_head_looks_where_it_goes() {
    for (until, face) in [(0, "°►"), (200, "°°"), (400, "◄°"), (600, "oo")] {
        Played::of(&Setup::default(), "0 Enter\n1 Up\n1 Left\n1 Down", until).cell_of(face);
    }
}

#[test]
fn a_crash_into_the_frame_never_covers_the_score() {
    for x in 1..12 {
        let mut rows = vec![".".repeat(39); 22];
        rows[0].replace_range(x..=x, ">");
        let run = Played::of(&custom(&rows.join("\n")), "0 Up", 900);
        run.assert_shows(" Score 0000 ");
        run.assert_shows(" Length ");
    }
}

#[test]
fn keys_of_ones_own_steer_and_pause_in_place_of_the_usual_ones() {
    let setup = Setup { controls: "i k j l t g f h p".parse().unwrap(), ..Setup::default() };
    let run = Played::of(&setup, "0 Enter\n10 Down\n20 I\n30 Space\n300 p", 5000);
    run.assert_shows("Paused: P to carry on");
    run.assert_shows("IJKL TFGH Steer");
    assert_eq!(run.head(), (8, 9));
}

#[test]
fn f2_shows_the_last_five_seconds_at_a_third_of_the_speed_and_comes_back() {
    // The snake meets the far wall at 6200.
    let at = |until| Played::of(&Setup::default(), "0 Enter\n8000 F2", until);
    assert_eq!([8000, 8599, 8600, 22_999].map(|until| at(until).head().0), [14, 14, 15, 38]);
    at(8000).assert_shows("Slow replay");
    at(23_000).assert_shows("xx");
    assert_eq!(at(FOREVER).con.screen(), at(7999).con.screen());
    let cut_short = Played::of(&Setup::default(), "0 Enter\n8000 F2\n9000 Esc", FOREVER);
    assert_eq!(cut_short.con.screen(), at(7999).con.screen());
}

#[test]
fn a_dialog_takes_clicks_on_its_keys() {
    let over = Played::of(&Setup::default(), "0 Enter", 8000).con.screen().text();
    let click_on = |words: &str| {
        let (row, line) = over.lines().enumerate().find(|(_, line)| line.contains(words)).unwrap();
        let column = line[..line.find(words).unwrap()].chars().count();
        let keys = format!("0 Enter\n8000 Click {} {}", 9 * column + 4, 16 * row + 8);
        Played::of(&Setup::default(), &keys, 9000)
    };
    click_on("Play again").assert_shows("steer to start");
    click_on("Game over").assert_shows("Game over");
    assert_eq!(click_on("Save GIF").kept.gifs.len(), 1);
    assert_eq!(click_on("Leave").ending, Ok(Ending::Left));
}

#[test]
fn each_high_score_has_a_tape_of_its_own_game_without_its_pauses() {
    let setup =
        Setup { controls: "Up Down Left Right i k j l p".parse().unwrap(), ..Setup::default() };
    let (keys, death) = keys_of_a_short_life(&setup);
    // The first game scores nothing, and the second has the seed that the keys are for.
    let delayed = |line: &str| {
        let (at, key) = line.split_once(' ').unwrap();
        let at: u64 = at.parse().unwrap();
        format!("{} {key}\n", at + if at == 0 { 20_000 } else { 50_000 })
    };
    let keys = format!(
        "0 Up\n9000 Enter\n20000 Enter\n20000 p\n50000 p\n{}",
        String::from_iter(keys.lines().skip(1).map(delayed))
    );
    let played = Played::seeded(&setup, SEED - 1, &keys, 50_000 + death + 100);
    let [tape] = &played.kept.tapes[..] else { panic!("{:?}", played.con) };
    assert!(tape.end() < death + 2000);
    let field = |run: &Played| String::from_iter(run.con.screen().text().lines().take(24));
    assert_eq!(field(&Played::replaying(tape)), field(&played));
}

#[test]
fn drawing_the_changes_gives_the_same_screen_as_drawing_everything() {
    for setup in [
        Setup { start: 26, ..on(Field::Mazes) },
        Setup { players: 2, opponents: 3, skill: 1, ..on(Field::Wrap) },
    ] {
        let [mut stepwise, mut whole] =
            [(); 2].map(|()| Console::headless(KeyScript::default(), 1));
        let mut game = Game::new(&setup, SEED).unwrap();
        let mut pilot = Autopilot::new(Method::Navigating, setup.players);
        let mut view = View::new(&game, 0);
        view.draw(&mut stepwise, &game);
        for _ in 0..400 {
            pilot.steer(&mut game.board);
            if game.step().is_some() {
                break;
            }
            view.update(&mut stepwise, &game);
            view.draw(&mut whole, &game);
            assert_eq!(stepwise.screen(), whole.screen());
        }
    }
}
