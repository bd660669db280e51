use std::cell::RefCell;

use super::*;
use crate::games::pilot;
use crate::golden;
use crate::host::HeadlessHost;

const RING: Game = Game::Ring { level: 3 };
const LINKED: Game = Game::Linked { english: false };

/// A guide that has followed a game up to some time, and the port's screen then.
struct Followed {
    guide: Guide,
    screen: Screen,
}

fn follow(game: &Game, script: KeyScript, ms: u64) -> Followed {
    let new_guide = || Guide::new(game, Player::Person);
    let guide = Rc::new(RefCell::new(new_guide()));
    let host = HeadlessHost { script, patient: true, ..HeadlessHost::default() };
    let mut con = host.into_console(game.platform(), 1);
    con.observe(guide.clone());
    con.stop_at(ms);
    let ending = game.play(&mut con);
    assert!(matches!(ending, Ok(()) | Err(Stop::Until)), "{ending:?}");
    Followed { guide: guide.replace(new_guide()), screen: con.screen().clone() }
}

/// `keys` is a script in which `;` also ends a line.
fn played(game: &Game, keys: &str, ms: u64) -> Followed {
    follow(game, keys.replace(';', "\n").parse().unwrap(), ms)
}

/// The autopilot's game, without the key that leaves it.
fn flown(game: &Game, ms: u64) -> Followed {
    let script = pilot::whole_game(game, 1);
    let ms = ms.min(script.last_time().unwrap() - 1);
    follow(game, script, ms)
}

impl Followed {
    fn picture(&mut self) -> Rc<Screen> {
        self.guide.over(&self.screen, None).unwrap()
    }

    #[track_caller]
    fn assert_says(&mut self, words: &str) {
        let text = self.picture().text();
        assert!(text.contains(words), "no {words:?} in:\n{text}");
    }

    #[track_caller]
    fn assert_golden(&mut self, name: &str) {
        golden::assert_matches(&self.picture(), format!("tests/golden/guide-{name}.png"));
    }
}

#[test]
fn rings_guide_matches_its_goldens() {
    played(&RING, "", 0).assert_golden("ring-start");
    flown(&RING, 30_000).assert_golden("ring");
    played(&RING, "0 Enter; 100 Up", 800).assert_golden("ring-astray");
    played(&RING, "0 Enter; 100 Down; 1300 Up", 3000).assert_golden("ring-death");
    flown(&RING, u64::MAX).assert_golden("ring-win");
}

#[test]
fn the_other_guides_match_their_goldens() {
    flown(&LINKED, 30_000).assert_golden("linked");
    played(&LINKED, "0 Enter; 0 Enter", 9000).assert_golden("linked-death");
    played(&Game::Canvas, "", 2000).assert_golden("canvas");
    flown(&Game::Stamp, 30_000).assert_golden("stamp");
    flown(&Game::Oled, 15_000).assert_golden("oled");
}

#[test]
fn it_says_why_each_game_ended() {
    let endings = [
        (RING, "0 Enter; 100 Left", "turned straight back"),
        (RING, "0 Enter; 100 Down; 400 Left; 700 Up", "the tail had not left"),
        (RING, "0 Enter; 100 Esc", "ended with Esc"),
        (LINKED, "0 Enter; 0 Enter; 100 Down; 300 Left; 500 Up", "ran into itself"),
        (LINKED, "0 Enter; 0 Enter; 100 Esc", "ended with Esc"),
        (Game::Stamp, "", "hit the wall"),
        (Game::Stamp, "100 d", "ran into itself"),
        (Game::Stamp, "500 w; 700 d; 900 s", "ran into itself"),
    ];
    for (game, keys, reason) in endings {
        played(&game, keys, 2500).assert_says(reason);
    }
    flown(&Game::Oled, u64::MAX).assert_says("A win");
}

#[test]
fn it_knows_a_pause_and_a_second_game() {
    played(&Game::Stamp, "100 q", 900).assert_says("Paused");
    played(&Game::Stamp, "100 q; 500 q", 900).assert_says("Eat the @");
    played(&LINKED, "0 Enter; 0 Enter; 100 Space", 900).assert_says("Paused");
    played(&LINKED, "0 Enter; 0 Enter; 100 Esc; 900 y; 900 Enter", 1000).assert_says("Two pages");
}

#[test]
fn it_names_the_keys_that_lead_back() {
    played(&RING, "0 Enter; 100 Up", 500).assert_says("Press → Right, then ↓ Down,");
    played(&RING, "0 Enter; 100 Up; 700 Right", 1000).assert_says("Press ↓ Down to come back");
    played(&RING, "0 Enter", 9000).assert_says("Press ↓ Down, then ← Left,");
}

#[test]
fn f1_hides_it_and_f2_asks_for_the_comparison_and_the_port_gets_neither() {
    let Followed { mut guide, screen } = played(&RING, "0 Enter; 100 Down; 100 x", 500);
    assert!(guide.takes(Input::Hold(Key::F1)) && guide.takes(Input::Release(Key::F1)));
    assert!(guide.takes(Input::Tap(Press { key: Key::F1, repeat: true })));
    assert_eq!(guide.over(&screen, None), None);
    assert!(guide.takes(Input::tap(Key::F1)));
    assert!(guide.over(&screen, None).is_some());
    assert!(guide.takes(Input::tap(Key::F2)) && !guide.takes(Input::tap(Key::F3)));
    assert_eq!(guide.take_request(), Some(Request::Compare));
    assert_eq!(*guide.keys(), "0 Enter\n100 Down\n100 x".parse().unwrap());
}

#[test]
fn the_last_screen_is_kept_only_for_a_player_who_has_not_seen_it() {
    let has_left = |game, keys| {
        let mut guide = played(&game, keys, 9000).guide;
        guide.finish();
        guide.has_player_left()
    };
    assert!(has_left(RING, "0 Enter; 100 Esc; 110 Enter"));
    assert!(has_left(RING, "0 Enter; 100 Left; 2000 Enter"));
    // What is left of the first line answers the last `getchar`.
    assert!(!has_left(RING, "0 Space; 0 Enter; 100 Left"));
    assert!(has_left(Game::Oled, "100 Esc"));
    assert!(!has_left(Game::Stamp, ""));
}
