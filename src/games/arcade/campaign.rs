//! The campaign's mazes, in the order of play.

pub(crate) const MAZES: usize = 26;

pub(super) const CAMPAIGN: [(&str, &str); MAZES] = [
    ("Bars", include_str!("mazes/bars.txt")),
    ("Pillars", include_str!("mazes/pillars.txt")),
    ("Corners", include_str!("mazes/corners.txt")),
    ("Cross", include_str!("mazes/cross.txt")),
    ("Smile", include_str!("mazes/smile.txt")),
    ("Slalom", include_str!("mazes/slalom.txt")),
    ("Rooms", include_str!("mazes/rooms.txt")),
    ("Heart", include_str!("mazes/heart.txt")),
    ("Fortress", include_str!("mazes/fortress.txt")),
    ("Spiral", include_str!("mazes/spiral.txt")),
    ("Subway", include_str!("mazes/subway.txt")),
    ("Diamond", include_str!("mazes/diamond.txt")),
    ("Islands", include_str!("mazes/islands.txt")),
    ("Comb", include_str!("mazes/comb.txt")),
    ("Invader", include_str!("mazes/invader.txt")),
    ("Orbit", include_str!("mazes/orbit.txt")),
    ("Tollgate", include_str!("mazes/tollgate.txt")),
    ("Canal", include_str!("mazes/canal.txt")),
    ("Checkers", include_str!("mazes/checkers.txt")),
    ("Vault", include_str!("mazes/vault.txt")),
    ("Floppy", include_str!("mazes/floppy.txt")),
    ("Haunt", include_str!("mazes/haunt.txt")),
    ("Hourglass", include_str!("mazes/hourglass.txt")),
    ("Carousel", include_str!("mazes/carousel.txt")),
    ("Labyrinth", include_str!("mazes/labyrinth.txt")),
    ("Dragon", include_str!("mazes/dragon.txt")),
];

/// `number` counts from 1.
pub(crate) fn maze_name(number: usize) -> &'static str {
    CAMPAIGN[number - 1].0
}

/// What a player should know before the maze with this number, from 1.
pub(super) fn advice(number: usize) -> Option<&'static str> {
    match number {
        11 => Some("Tunnels join equal numbers"),
        17 => Some("Gates turn yellow, then shut"),
        MAZES => Some("Rob its lair, and get away"),
        _ => None,
    }
}
