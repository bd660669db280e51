use super::*;

#[test]
fn every_way_of_saving_text_decodes_alike() {
    let clean = "500 Up\n600 é\n";
    let windows = clean.replace('\n', "\r\n");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    };
    let marked = format!("\u{FEFF}{windows}");
    for saved in [
        marked.clone().into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        format!("{windows}\x1A").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&windows, u16::to_le_bytes),
    ] {
        assert_eq!(decode(&saved), clean);
    }
}

#[test]
fn an_abandoned_file_leaves_the_old_one_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    fs::write(&path, "old").unwrap();
    let mut file = WholeFile::create(&path).unwrap();
    file.write_all(b"new").unwrap();
    drop(file);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
