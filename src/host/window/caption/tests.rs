use super::*;

#[test]
fn a_title_is_centred_and_a_long_one_keeps_its_news() {
    assert_eq!(laid_out("贪吃蛇.c", 12).text(), "  贪吃蛇.c\n");
    let title = "turbosnake ring - Paused, press any key";
    assert_eq!(laid_out(title, 25).text(), "turbosnake ring - Paused,\n      press any key\n");
    assert_eq!(laid_out(title, 14).text(), "... - Paused,\npress any key\n");
}

#[test]
fn it_fills_a_window_of_any_width() {
    let mut caption = Caption::default();
    for width in [1, 17, 720, 2251, 8000] {
        assert!(caption.update("turbosnake - Saved turbosnake-001.png", width));
        assert_eq!(caption.pixels().count(), width * Caption::height(width));
    }
}
