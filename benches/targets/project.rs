//! A project of the size and the kind of a course design: pages of drawing calls and mouse tests,
//! each in a source of its own, and one header that includes all others.

use std::fs;
use std::path::Path;

use crate::Outcome;

const PAGES: usize = 26;
/// With these, a page has 500 lines.
const BUTTONS: usize = 33;
const LIBRARY: [&str; 9] =
    ["bios", "conio", "dos", "graphics", "math", "stdio", "stdlib", "string", "time"];

const MAIN: &str = r#"#include "all.h"
int over(int left, int top, int right, int bottom) {
    union REGS r;
    r.x.ax = 3;
    int86(0x33, &r, &r);
    return r.x.cx > left && r.x.cx < right && r.x.dx > top && r.x.dx < bottom;
}
void main() {
    int driver = VGA, mode = VGAHI;
    struct user user = {"Ann", 0};
    initgraph(&driver, &mode, "C:\\BORLANDC\\BGI");
    page0(&user);
}
"#;

const BUTTON: &str = r#"static int button#(struct user *user) {
    int i, x = # % 6 * 100 + 10, y = # / 6 * 70 + 10;
    char text[40];
    setfillstyle(SOLID_FILL, # % 15 + 1);
    bar(x, y, x + 90, y + 60);
    setcolor(WHITE);
    for (i = 0; i < 3; i++)
        rectangle(x + i, y + i, x + 90 - i, y + 60 - i);
    sprintf(text, "%s %d", user->name, user->points + #);
    outtextxy(x + 8, y + 26, text);
    if (strlen(text) > 30)
        return 0;
    return user->points && over(x, y, x + 90, y + 60);
}
"#;

/// Writes 13,000 lines, with `GAME.PRJ` at the top.
pub fn write(folder: &Path) -> Outcome {
    for part in ["SOURCE", "INCLUDE"] {
        fs::create_dir_all(folder.join(part))?;
    }
    let mut listing = "SOURCE\\MAIN\n".to_owned();
    let mut all = LIBRARY.map(|name| format!("#include <{name}.h>\n")).concat();
    all += "struct user { char name[20]; int points; };\nint over(int, int, int, int);\n";
    for page in 0..PAGES {
        listing += &format!("SOURCE\\PAGE{page}\n");
        all += &format!("#include \"page{page}.h\"\n");
        let prototype = format!("void page{page}(struct user *user);\n");
        fs::write(folder.join(format!("INCLUDE/PAGE{page}.H")), prototype)?;
        fs::write(folder.join(format!("SOURCE/PAGE{page}.C")), source_of(page))?;
    }
    fs::write(folder.join("INCLUDE/ALL.H"), all)?;
    fs::write(folder.join("SOURCE/MAIN.C"), MAIN)?;
    Ok(fs::write(folder.join("GAME.PRJ"), listing)?)
}

fn source_of(page: usize) -> String {
    let mut text = "#include \"all.h\"\n".to_owned();
    text.extend((0..BUTTONS).map(|button| BUTTON.replace('#', &button.to_string())));
    text += &format!("void page{page}(struct user *user) {{\n    int is_chosen = 0;\n");
    text.extend((0..BUTTONS).map(|button| format!("    is_chosen |= button{button}(user);\n")));
    text + &format!(
        "    if (getch() && is_chosen)\n        page{}(user);\n}}\n",
        (page + 1) % PAGES
    )
}
