//! A port's preview: the port itself plays its first seconds, filmed through a small window that
//! follows the snake.

use std::cell::RefCell;
use std::rc::Rc;

use crate::apps::compare;
use crate::dos::console::{Observer, Wait};
use crate::dos::render::narrow_glyph;
use crate::dos::screen::color::LIGHTCYAN;
use crate::dos::screen::{Cell, Glyph, Rect, Screen};
use crate::games::Game;
use crate::host::HeadlessHost;
use crate::tui::draw;
use crate::{Console, KeyScript, Stop};

const SEED: u32 = 1;
const LENGTH_MS: u64 = 15_000;
/// A frame that changes more cells than this is a new screen, not a move.
const CELLS_A_MOVE: usize = 40;
/// The columns and rows that the window keeps in sight around the snake's head.
const MARGIN: (usize, usize) = (3, 1);
/// oled has no autopilot, so its preview plays fixed keys. It is shown from this time on, when the
/// snake has grown.
const OLED_FROM_MS: u64 = 25_000;
const OLED_KEYS: &str = "12520 Up;12720 Left;14320 Up;14520 Right;16720 Down;16920 Left;\
    20920 Down;21320 Left;22720 Up;23320 Left;23520 Down;23920 Left;25320 Up;25920 Left;26320 Up;\
    26520 Right;28120 Up;28520 Left;31120 Down;31920 Left;34920 Up;35720 Right;37120 Up;\
    37320 Left;37920 Up;38120 Left;38720 Down;38920 Left;39720 Down";

pub(super) struct Clip {
    /// The cells in the window, and when they appeared.
    frames: Vec<(Vec<Cell>, u64)>,
    size: (usize, usize),
}

impl Clip {
    pub(super) fn new(game: &Game, size: (usize, usize)) -> Self {
        let script = match game {
            Game::Oled => OLED_KEYS.replace(';', "\n").parse().unwrap_or_default(),
            _ => compare::demonstration(game, SEED),
        };
        let clip = Self { frames: Vec::new(), size };
        let is_oled = *game == Game::Oled;
        let camera = Camera { clip, is_oled, last: None, head: None, corner: (0, 0) };
        let camera = Rc::new(RefCell::new(camera));
        let mut con =
            HeadlessHost { script, ..HeadlessHost::default() }.into_console(game.platform(), SEED);
        con.observe(camera.clone());
        let from = if is_oled { OLED_FROM_MS } else { 0 };
        con.stop_at(from + LENGTH_MS);
        // Why the port stopped does not matter: its frames have been taken.
        let _ = game.play(&mut con);
        let frames = std::mem::take(&mut camera.borrow_mut().clip.frames);
        Self { frames, size }
    }

    /// How long a frame stays. The clip is a loop.
    pub(super) fn length_of(&self, frame: usize) -> u64 {
        const MAX_MS: u64 = 700;
        match self.frames.get(frame % self.frames.len().max(1)..) {
            Some([(_, from), (_, to), ..]) => (to - from).min(MAX_MS),
            _ => MAX_MS,
        }
    }

    pub(super) fn draw(&self, con: &mut Console, frame: usize, stage: Rect) {
        let Some((cells, _)) = self.frames.get(frame % self.frames.len().max(1)) else { return };
        draw::fill(con, stage, Cell::NORMAL, ' ');
        for (row, cells) in (stage.top..).zip(cells.chunks(self.size.0)) {
            for (column, &cell) in (stage.left..).zip(cells) {
                // The second half of a wide character comes with the first, and must fit too.
                let is_cut = column + 1 == stage.right && matches!(cell.glyph(), Glyph::Left(_));
                if cell.char().is_some() && !is_cut {
                    con.put(column, row, cell);
                }
            }
        }
    }
}

struct Camera {
    clip: Clip,
    is_oled: bool,
    last: Option<Screen>,
    head: Option<(usize, usize)>,
    /// The window's top left cell.
    corner: (usize, usize),
}

impl Camera {
    /// Guesses where the head is: of the few cells that a move changed, the nearest to where it
    /// was.
    fn find_head(&self, last: &Screen, screen: &Screen) -> Option<(usize, usize)> {
        let pairs = screen.cells().iter().zip(last.cells()).enumerate();
        let changed: Vec<(usize, (&Cell, &Cell))> =
            pairs.filter(|(_, (new, old))| new != old).collect();
        if changed.len() > CELLS_A_MOVE {
            return None;
        }
        let columns = screen.size().0;
        let (x, y) = self.head.unwrap_or((0, 0));
        let is_ink = |cell: &Cell| cell.char() != Some(' ') && cell.attribute() != 0;
        let drawn = changed.iter().filter(|(_, (new, _))| is_ink(new));
        let places = drawn.map(|&(index, _)| (index % columns, index / columns));
        places
            .min_by_key(|&(column, row): &(usize, usize)| column.abs_diff(x) + 2 * row.abs_diff(y))
    }

    fn shoot(&mut self, screen: &Screen, (x, y): (usize, usize), now: u64) {
        let (width, height) = self.clip.size;
        let (columns, rows) = screen.size();
        let follow = |corner: usize, at: usize, margin: usize, size: usize, whole: usize| {
            // The window moves in jumps. If it followed every step, the snake would seem to stand
            // still.
            let is_in_sight = (corner + margin..corner + size - margin).contains(&at);
            let corner = if is_in_sight { corner } else { at.saturating_sub(size / 2) };
            corner.min(whole.saturating_sub(size))
        };
        let left = follow(self.corner.0, x, MARGIN.0, width, columns);
        let top = follow(self.corner.1, y, MARGIN.1, height, rows);
        self.head = Some((x, y));
        self.corner = (left, top);
        self.clip.frames.push((screen.copy(Rect::new(left, top, width, height)), now));
    }
}

impl Observer for Camera {
    fn frame(&mut self, screen: &Screen, now: u64, _: Wait) -> Result<(), Stop> {
        if self.last.as_ref() == Some(screen) || (self.is_oled && now < OLED_FROM_MS) {
            return Ok(());
        }
        if self.is_oled {
            self.clip.frames.push((oled_in_cells(screen, self.clip.size), now));
        } else if let Some(head) = self.last.as_ref().and_then(|last| self.find_head(last, screen))
        {
            self.shoot(screen, head, now);
        }
        self.last = Some(screen.clone());
        Ok(())
    }
}

/// The whole of oled's display in the middle of a window, with two characters for 8×8 pixels.
fn oled_in_cells(display: &Screen, size: (usize, usize)) -> Vec<Cell> {
    let pixels = display.text();
    let lines: Vec<_> = pixels.lines().map(str::as_bytes).collect();
    let bits = |tile: usize, y: usize| {
        let run =
            lines.get(y).and_then(|line| line.get(8 * tile..8 * tile + 8)).unwrap_or_default();
        run.iter().fold(0, |bits: u8, &pixel| bits << 1 | u8::from(pixel == b'#'))
    };
    let tile = |x: usize, y: usize| match (y, bits(x, 8 * y + 2)) {
        (0, _) => {
            let is_shown =
                |byte: &u8| (0..14).all(|line| narrow_glyph(*byte)[line] == bits(x, line));
            format!("{} ", char::from((b' '..=b'Z').find(is_shown).unwrap_or(b' ')))
        }
        (1 | 7, _) => "··".into(),
        (_, 0) => "  ".into(),
        // The body is solid, the head has a small hole, and the food a large one.
        (_, middle) => {
            ["◙▌", "◘▌", "█▌"][(middle.count_ones() as usize / 2).clamp(1, 3) - 1].into()
        }
    };
    let mut con = Console::headless(KeyScript::default(), SEED);
    con.resize(size);
    for y in 0..8 {
        let row = String::from_iter((0..16).map(|x| tile(x, y)));
        draw::text(&mut con, (size.0 - 31) / 2, (size.1 - 8) / 2 + y, LIGHTCYAN, &row);
    }
    con.screen().cells().to_vec()
}
