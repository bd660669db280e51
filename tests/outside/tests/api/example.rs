#[path = "../../../../examples/mini_arcade/game.rs"]
mod game;

use turbosnake::{Stop, golden};

use crate::scripted;

/// Clicks on "Slow", and steers to the first food.
const TO_THE_FOOD: &str = "100 Click 270 136;2400 s";

#[test]
fn the_example_game_is_played_from_its_menu_to_a_best_score() {
    let mut con = scripted(TO_THE_FOOD);
    con.stop_at(3700);
    assert_eq!(game::play(&mut con), Err(Stop::Until));
    golden::assert_matches(con.screen(), "golden/mini-arcade.png");

    let mut con = scripted(&format!("{TO_THE_FOOD};20000 \"Zoé\";21000 Enter;22000 Esc"));
    assert_eq!(game::play(&mut con), Ok(()));
    assert!(con.screen().text().contains("Best: 10 by Zoé"), "{:?}", con.screen());
}
