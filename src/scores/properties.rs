//! Any high-score file is refused, or means the same once it is written again.

use super::{Scores, Unreadable};
use crate::Error;
use crate::properties::parsers::check_parser;

#[test]
fn any_file_is_refused_or_survives_being_written() {
    let parse = |text: &str| {
        Scores::parse(text).map_err(|unreadable| match unreadable {
            Unreadable::Newer(version) => Error::new(version),
            Unreadable::Damaged(error) => error,
        })
    };
    check_parser(&[include_str!("../../tests/samples/scores-v1.txt")], parse, |scores| {
        let written = scores.to_string();
        assert_eq!(parse(&written).unwrap().to_string(), written);
    });
}
