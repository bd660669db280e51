//! The game. It sees only a Console, so it runs alike in a window, a terminal and a test.

use std::collections::VecDeque;

use turbosnake::color::*;
use turbosnake::{Button, Console, CursorShape, Event, Key, Stop};

const COLUMNS: i32 = 60;
const ROWS: i32 = 20;
const MENU_ROW: i32 = 9;
/// Each one's name, and its milliseconds for a step.
const SPEEDS: [(&str, u64); 3] = [("Slow", 250), ("Brisk", 150), ("Wild", 80)];

/// What fills one square of the field, which is two cells wide, and its colours.
type Tile = (&'static str, u8);
const FLOOR: Tile = ("  ", on(LIGHTGRAY, BLUE));
const WALL: Tile = ("▒▒", on(LIGHTRED, BROWN));
const FOOD: Tile = ("♥♥", on(WHITE, RED));
const BODY: Tile = ("░░", on(YELLOW, GREEN));
const HEAD: Tile = ("°°", on(BLACK, LIGHTGRAY));
const WRECK: Tile = ("xx", on(WHITE | BLINK, RED));
const TEXT: u8 = on(WHITE, BLUE);
const BAR: u8 = on(BLACK, LIGHTGRAY);

/// Hertz and milliseconds.
const MEAL_TUNE: [(u16, u16); 2] = [(660, 40), (880, 60)];
const CRASH_TUNE: [(u16, u16); 3] = [(330, 120), (220, 120), (110, 300)];

/// A square's left cell, or a step from one square to the next.
type Place = (i32, i32);

/// Plays until Esc is pressed in the menu.
pub fn play(con: &mut Console) -> Result<(), Stop> {
    con.resize((COLUMNS as usize, ROWS as usize));
    con.setcursortype(CursorShape::Hidden);
    con.srand(con.seed());
    let mut best = (0, String::new());
    while let Some(step_ms) = choose_speed(con, &best)? {
        let score = round(con, step_ms)?;
        if score > best.0 {
            best = (score, ask_name(con)?);
        }
    }
    Ok(())
}

fn choose_speed(con: &mut Console, (score, name): &(u32, String)) -> Result<Option<u64>, Stop> {
    draw_field(con, "↑↓ Choose  Enter or click Play  Esc Quit");
    con.write_at(20, MENU_ROW - 3, on(YELLOW, BLUE), "M I N I   A R C A D E");
    if *score > 0 {
        con.write_at(20, MENU_ROW + 5, TEXT, format!("Best: {score} by {name}"));
    }
    let mut chosen = 1;
    loop {
        for (index, (name, _)) in SPEEDS.iter().enumerate() {
            let colors = if index == chosen { BAR } else { TEXT };
            con.write_at(25, MENU_ROW + index as i32, colors, format!("{name:^11}"));
        }
        match con.read_event()? {
            Event::Key(Key::UP) => chosen = chosen.saturating_sub(1),
            Event::Key(Key::DOWN) => chosen = (chosen + 1).min(SPEEDS.len() - 1),
            Event::Key(Key::ENTER) => return Ok(Some(SPEEDS[chosen].1)),
            Event::Key(Key::ESC) => return Ok(None),
            Event::Click { button: Button::Left, x: 25..36, y } => {
                if let Some((_, (_, ms))) = (MENU_ROW..).zip(SPEEDS).find(|(row, _)| *row == y) {
                    return Ok(Some(ms));
                }
            }
            _ => {}
        }
    }
}

/// Returns the score. The screen is the board: the snake runs into whatever is drawn before it.
fn round(con: &mut Console, step_ms: u64) -> Result<u32, Stop> {
    draw_field(con, "Arrows or WASD Steer  Space Pause");
    let (mut head, mut body, mut score) = ((11, 10), VecDeque::from([(9, 10), (7, 10)]), 0);
    // The way that the snake goes, and then the turns that wait for their steps.
    let mut ways = VecDeque::from([(2, 0)]);
    body.iter().for_each(|&place| draw(con, place, BODY));
    draw(con, head, HEAD);
    drop_food(con);
    loop {
        con.write_at(COLUMNS - 11, ROWS, BAR, format!("Score {score:4}"));
        steer(con, &mut ways, step_ms)?;
        let next = (head.0 + ways[0].0, head.1 + ways[0].1);
        let eats = holds(con, next, FOOD);
        body.push_front(head);
        draw(con, head, BODY);
        if let Some(tail) = (!eats).then(|| body.pop_back()).flatten() {
            draw(con, tail, FLOOR);
        }
        if !eats && !holds(con, next, FLOOR) {
            draw(con, head, WRECK);
            con.play_tune(&CRASH_TUNE);
            return con.delay(1500).map(|()| score);
        }
        head = next;
        draw(con, head, HEAD);
        if eats {
            score += 10;
            con.play_tune(&MEAL_TUNE);
            drop_food(con);
        }
    }
}

/// Reads keys for the length of one step, and then takes the next turn. A key does not hurry it.
fn steer(con: &mut Console, ways: &mut VecDeque<Place>, step_ms: u64) -> Result<(), Stop> {
    let deadline = con.elapsed_ms() + step_ms;
    while let Some(key) = con.read_key_within(deadline.saturating_sub(con.elapsed_ms()))? {
        let (x, y) = match (key, key.physical()) {
            (Key::UP, _) | (_, Some('w')) => (0, -1),
            (Key::DOWN, _) | (_, Some('s')) => (0, 1),
            (Key::LEFT, _) | (_, Some('a')) => (-2, 0),
            (Key::RIGHT, _) | (_, Some('d')) => (2, 0),
            (Key::SPACE, _) => {
                con.read_key()?;
                continue;
            }
            _ => continue,
        };
        let is_turn = ways.back().is_some_and(|&last| last != (x, y) && last != (-x, -y));
        if is_turn && ways.len() < 3 {
            ways.push_back((x, y));
        }
    }
    if ways.len() > 1 {
        ways.pop_front();
    }
    Ok(())
}

fn ask_name(con: &mut Console) -> Result<String, Stop> {
    // Steering that came too late is not a name.
    while con.read_key_within(0)?.is_some() {}
    con.write_at(11, MENU_ROW, BAR, format!("{:40}", " A new best! Your name:"));
    con.gotoxy(35, MENU_ROW);
    con.setcursortype(CursorShape::Normal);
    let name = con.read_line(7);
    con.setcursortype(CursorShape::Hidden);
    name
}

fn squares() -> impl Iterator<Item = Place> {
    (1..ROWS).flat_map(|y| (1..COLUMNS).step_by(2).map(move |x| (x, y)))
}

fn draw_field(con: &mut Console, keys: &str) {
    for (x, y) in squares() {
        let is_edge = x == 1 || x == COLUMNS - 1 || y == 1 || y == ROWS - 1;
        draw(con, (x, y), if is_edge { WALL } else { FLOOR });
    }
    con.write_at(1, ROWS, BAR, format!(" {keys:0$}", COLUMNS as usize));
}

fn drop_food(con: &mut Console) {
    let free = Vec::from_iter(squares().filter(|&place| holds(con, place, FLOOR)));
    if let Some(&place) = free.get(con.random(free.len() as i32) as usize) {
        draw(con, place, FOOD);
    }
}

fn draw(con: &mut Console, (x, y): Place, (text, colors): Tile) {
    con.write_at(x, y, colors, text);
}

fn holds(con: &Console, (x, y): Place, (_, colors): Tile) -> bool {
    con.screen().cell_at(x, y).is_some_and(|cell| cell.attribute() == colors)
}
