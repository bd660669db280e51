//! What the linked game says: as published, and in English.

use std::cmp::Reverse;

use crate::order::Order;

pub(super) struct Texts {
    pub(super) title: &'static str,
    pub(super) welcome: &'static str,
    pub(super) controls: &'static str,
    pub(super) speed_pays: &'static str,
    pub(super) help_rules: &'static str,
    pub(super) help_steer: &'static str,
    pub(super) help_quit: &'static str,
    pub(super) help_speed: &'static str,
    pub(super) score: &'static str,
    pub(super) food_weight: &'static str,
    pub(super) you_quit: &'static str,
    pub(super) hit_wall: &'static str,
    pub(super) hit_self: &'static str,
    /// The port's own: the original never returns from a full board.
    pub(super) board_full: &'static str,
    pub(super) again: &'static str,
}

/// Each Chinese text with its English, the longest first, since some contain others.
pub(crate) fn translations() -> Vec<(&'static str, &'static str)> {
    let mut pairs = Vec::from_iter(CHINESE.all().into_iter().zip(ENGLISH.all()));
    pairs.order_by(|(chinese, _)| Reverse(chinese.len()));
    pairs
}

impl Texts {
    fn all(&self) -> [&'static str; 15] {
        [
            self.title,
            self.welcome,
            self.controls,
            self.speed_pays,
            self.help_rules,
            self.help_steer,
            self.help_quit,
            self.help_speed,
            self.score,
            self.food_weight,
            self.you_quit,
            self.hit_wall,
            self.hit_self,
            self.board_full,
            self.again,
        ]
    }
}

pub(super) const CHINESE: Texts = Texts {
    title: "贪吃蛇",
    welcome: "欢迎来到贪吃蛇小游戏",
    controls: "用 ↑. ↓ . ← . → 来控制蛇的移动，按F3加速，F4减速",
    speed_pays: "加速能够得到更高的分数",
    help_rules: "不能穿墙,不能咬到自己",
    help_steer: "用 ↑. ↓ . ← . → 来控制蛇的移动",
    help_quit: "按ESC退出游戏，按空格暂停游戏",
    help_speed: "按F3加速，F4减速",
    score: "总分数:",
    food_weight: "当前食物的分数:",
    you_quit: "您主动结束游戏",
    hit_wall: "您撞到墙上，游戏结束",
    hit_self: "您撞到了自己，游戏结束",
    board_full: "地图已满，游戏结束",
    again: "再来一局吗?(Y/N):",
};

// What is printed over the field has an even length, so that it cuts no wide character in half.
pub(super) const ENGLISH: Texts = Texts {
    title: "Snake",
    welcome: "Welcome to Snake",
    controls: "Steer with ↑ ↓ ← →. F3 speeds up, F4 slows down.",
    speed_pays: "The faster you go, the more you score.",
    help_rules: "Avoid the walls and your own body",
    help_steer: "Steer with ↑ ↓ ← →",
    help_quit: "Esc quits, Space pauses",
    help_speed: "F3 speeds up, F4 slows down",
    score: "Score: ",
    food_weight: "Food is worth: ",
    you_quit: "You ended the game",
    hit_wall: "You hit the wall. Game over.",
    hit_self: "You bit yourself. Game over.",
    board_full: "The board is full. Game over",
    again: "Play again? (Y/N):",
};
