use super::*;
use crate::Error;
use crate::disk::data_dir::{self, Newer};
use crate::testing::parsers::check_parser;

const SAMPLE: &str = include_str!("../../../tests/samples/settings-v1.txt");

fn parse(text: &str) -> Result<Settings, Error> {
    let parsed = data_dir::parse(text.as_bytes()).map_err(|Newer(version)| Error::new(version))?;
    parsed.damage.map_or(Ok(parsed.content), Err)
}

#[test]
fn version_1_is_read_however_it_was_saved_and_written_back_the_same() {
    let settings = parse(SAMPLE).unwrap();
    assert_eq!(data_dir::to_bytes(&settings), SAMPLE.as_bytes());
    let values = settings.values().into_iter().zip(Settings::default().values());
    values.for_each(|(read, default)| assert_ne!(read, default));
    let edited = SAMPLE.to_uppercase().replace('\n', " \r\n\r\n").replace(' ', "\t");
    assert_eq!(parse(&format!("\u{FEFF}{edited}")), Ok(settings));
    assert_eq!(parse("turbosnake settings 1"), Ok(Settings::default()));
}

#[test]
fn a_bad_value_is_refused_at_its_line() {
    let message = parse("turbosnake settings 1\n\nlevel 6").unwrap_err().to_string();
    assert_eq!(message, "line 3: level must be from 1 to 5, not \"6\"");
}

#[test]
fn a_change_keeps_what_another_copy_has_changed_meanwhile() {
    let (before, after) = (Settings::default(), parse(SAMPLE).unwrap());
    let mut saved = Settings { reached: 20, ..before.clone() };
    saved.merge(&before, &Settings { reached: 1, ..after.clone() });
    assert_eq!(saved, Settings { reached: 20, ..after });
}

#[test]
fn any_file_is_refused_or_describes_games_that_can_be_played() {
    check_parser(&[SAMPLE], parse, |settings| {
        assert_eq!(
            parse(str::from_utf8(&data_dir::to_bytes(&settings)).unwrap()),
            Ok(settings.clone())
        );
        for mode in Mode::ALL {
            assert_eq!(Settings { mode, ..settings.clone() }.arcade().check(), Ok(()));
        }
    });
}

#[test]
fn a_damaged_line_leaves_the_campaign_as_it_was() {
    let damaged = SAMPLE.replace("look ", "lo?k ");
    let parsed = data_dir::parse::<Settings>(damaged.as_bytes()).unwrap();
    assert_eq!(parsed.damage.unwrap().line(), Some(3));
    assert_eq!(parsed.content, Settings { look: Look::Sharp, ..parse(SAMPLE).unwrap() });
    assert!(parsed.content.reached > 1);
}
