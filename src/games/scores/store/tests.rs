use std::fs;
use std::path::Path;
use std::sync::Arc;

use tempfile::TempDir;

use super::*;
use crate::disk::data_dir;
use crate::disk::{Disk, RamDisk};
use crate::games::scores::Score;

const NO_RECORDING: Option<&str> = None;
const FILE_NAME: &str = "scores.txt";
const SAMPLE: &str = include_str!("../../../../tests/samples/scores-v1.txt");

fn store_holding(content: Option<&[u8]>) -> (TempDir, PathBuf, Saved<Scores>) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("turbosnake").join(FILE_NAME);
    if let Some(content) = content {
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
    }
    (folder, path.clone(), Saved::in_folder(Disk::shared(), path.parent().map(Path::to_owned)))
}

#[test]
fn version_1_is_read_however_it_was_saved_and_written_back_the_same() {
    let (_folder, _, store) = store_holding(Some(SAMPLE.as_bytes()));
    let (scores, notice) = store.load();
    assert_eq!((data_dir::to_bytes(&scores), notice), (SAMPLE.into(), None));
    assert_eq!(scores.table("mazes-4")[1], Score::new("Sea Krait", 880));

    let edited = SAMPLE.replace('\n', " \r\n\r\n").replace(' ', "\t").replace("wa", "WA");
    let (_folder, _, store) = store_holding(Some(format!("\u{FEFF}{edited}").as_bytes()));
    assert_eq!(store.load(), (scores, None));
}

#[test]
fn looking_creates_nothing() {
    let (_folder, path, store) = store_holding(None);
    assert_eq!(store.load(), (Scores::default(), None));
    assert!(!path.parent().unwrap().exists());
}

#[test]
fn a_table_keeps_the_ten_best() {
    let (_folder, _, store) = store_holding(None);
    for points in [5, 1, 12, 3, 9, 7, 2, 11, 4, 8, 10, 6] {
        store.add("walls-4", Score::new("Ann", points), NO_RECORDING).unwrap();
    }
    let table = store.load().0.table("walls-4");
    assert!(table.iter().map(Score::points).eq((3..=12).rev()));
}

#[test]
fn writers_at_the_same_time_lose_nothing() {
    let (_folder, _, store) = store_holding(None);
    let boards = ["a", "b", "c", "d"];
    std::thread::scope(|scope| {
        for board in boards {
            let add = |points| store.add(board, Score::new("Ann", points), NO_RECORDING).unwrap();
            scope.spawn(move || (1..=10).for_each(add));
        }
    });
    let (scores, _) = store.load();
    assert_eq!(boards.map(|board| scores.table(board).len()), [10; 4]);
}

#[test]
fn each_damaged_file_is_set_aside_under_a_new_name() {
    let (_folder, path, store) = store_holding(Some(b""));
    let damage = [&b"\xFF\0\x01"[..], b"", b"turbosnake scores 1\nwalls-4 many Ann\n"];
    for (number, (content, line)) in (1..).zip(damage.into_iter().zip([1, 1, 2])) {
        fs::write(&path, content).unwrap();
        let (aside, notice) = (format!("scores.damaged-{number}.txt"), store.load().1.unwrap());
        assert!(notice.contains(&format!("scores.txt:{line}: ")) && notice.ends_with(&aside));
        assert_eq!(fs::read(path.with_file_name(aside)).unwrap(), content);
        assert_eq!(store.load().1, None);
    }
}

#[test]
fn a_damaged_line_costs_only_itself() {
    let lines = Vec::from_iter(SAMPLE.lines());
    for damaged in 0..lines.len() {
        let store = Saved::<Scores>::in_folder(Arc::new(RamDisk::default()), Some("data".into()));
        let mut text = lines.clone();
        text[damaged] = "\x7F\x01 junk";
        store.file_system.replace(&store.path().unwrap(), text.join("\n").as_bytes()).unwrap();
        let (scores, notice) = store.load();
        assert!(notice.unwrap().contains(&format!("scores.txt:{}: ", damaged + 1)));
        let mut others = lines.clone();
        if damaged > 0 {
            others.remove(damaged);
        }
        assert_eq!(data_dir::to_bytes(&scores), (others.join("\n") + "\n").as_bytes());
        assert_eq!(store.load(), (scores, None));
    }
}

#[test]
fn damage_during_a_game_is_reported_and_the_score_is_kept() {
    let (_folder, _, store) = store_holding(Some(b"junk"));
    let message =
        store.add("walls-4", Score::new("Ann", 40), NO_RECORDING).unwrap_err().to_string();
    assert!(message.contains("set aside") && !message.contains("not saved"), "{message}");
    assert_eq!(store.load().0.table("walls-4"), [Score::new("Ann", 40)]);
}

#[test]
fn a_newer_file_is_left_alone() {
    let newer = b"turbosnake scores 2 packed\n\x00\x01";
    let (_folder, path, store) = store_holding(Some(newer));
    assert!(store.load().1.unwrap().contains("a newer turbosnake"));
    assert!(store.add("walls-4", Score::new("Ann", 40), NO_RECORDING).is_err());
    assert_eq!(fs::read(path).unwrap(), newer);
}

#[test]
fn a_directory_that_cannot_be_made_is_an_error_that_names_the_file() {
    let (_folder, path, store) = store_holding(None);
    fs::write(path.parent().unwrap(), "a file in the way").unwrap();
    let message =
        store.add("walls-4", Score::new("Ann", 40), NO_RECORDING).unwrap_err().to_string();
    assert!(message.contains("not saved") && message.contains(FILE_NAME), "{message}");
}

#[test]
fn a_name_that_is_not_utf8_is_kept_as_it_is() {
    let old = b"turbosnake scores 1\r\nwalls-4 50 Jos\xE9\r\nwalls-4 30 \xDE\xEB\xFF\x1A";
    let (_folder, path, store) = store_holding(Some(old));
    store.add("walls-4", Score::new("Ann", 40), NO_RECORDING).unwrap();
    let new = b"turbosnake scores 1\nwalls-4 50 Jos\xE9\nwalls-4 40 Ann\nwalls-4 30 \xDE\xEB\xFF\n";
    assert_eq!(fs::read(path).unwrap(), new);
}

#[test]
fn a_lock_that_is_held_or_cannot_be_written_is_named() {
    let (_folder, path, store) = store_holding(Some(SAMPLE.as_bytes()));
    let message =
        || store.add("walls-4", Score::new("Ann", 40), NO_RECORDING).unwrap_err().to_string();
    let lock = path.with_extension("lock");
    let holder = fs::File::create(&lock).unwrap();
    holder.lock().unwrap();
    assert!(message().contains("scores.lock: another program"));
    drop(holder);
    fs::remove_file(&lock).unwrap();
    fs::create_dir(&lock).unwrap();
    assert!(message().contains("scores.lock: cannot write it"));
    assert_eq!(fs::read_to_string(path).unwrap(), SAMPLE);
}

#[test]
fn a_recording_stays_with_its_score_through_ties_and_renaming_and_leaves_with_it() {
    let (_folder, path, store) = store_holding(None);
    for (game, points) in (0..).zip([5, 5, 9, 5, 1, 9, 7, 7, 7, 7, 8, 5, 6]) {
        let recording = format!("{game}");
        let (draft, score) = (Score::new("Player", points), Score::new(&format!("{game}"), points));
        store.add("walls-4", draft.clone(), Some(&recording)).unwrap();
        store.add("walls-4", Entry { score, draft: Some(draft) }, Some(&recording)).unwrap();
    }
    let (scores, _) = store.load();
    for (rank, score) in scores.table("walls-4").iter().enumerate() {
        let recording = store.recording(&scores, "walls-4", rank).unwrap();
        assert_eq!(fs::read_to_string(recording).unwrap(), score.name());
    }
    assert_eq!(fs::read_dir(path.with_file_name("recordings")).unwrap().count(), TABLE_SIZE);
}

#[test]
fn a_name_stays_on_one_line_and_within_its_columns() {
    assert_eq!(Score::new(" a\nb\x1B[0m\u{202E}", 1).name(), "a b[0m");
    assert_eq!(Score::new("贪吃蛇贪吃蛇贪吃蛇", 1).name(), "贪吃蛇贪吃蛇");
}
