//! Any high-score file is refused, or means the same once it is written again.

use super::Scores;
use crate::Error;
use crate::disk::data_dir::{self, Newer};
use crate::testing::parsers::check_parser;

#[test]
fn any_file_is_refused_or_survives_being_written() {
    let parse = |text: &str| {
        let parsed = data_dir::parse::<Scores>(text.as_bytes());
        let parsed = parsed.map_err(|Newer(version)| Error::new(version))?;
        parsed.damage.map_or(Ok(parsed.content), Err)
    };
    check_parser(&[include_str!("../../../tests/samples/scores-v1.txt")], parse, |scores| {
        let written = String::from_utf8(data_dir::to_bytes(&scores)).unwrap();
        assert_eq!(data_dir::to_bytes(&parse(&written).unwrap()), written.as_bytes());
    });
}
