//! C programs on the machine, beside gcc. Each time is of a whole process.

use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::Amount::{Kibibytes, Time};
use crate::Target::{AtMost, AtMostOneIn};
use crate::process::{TURBOSNAKE, command, run};
use crate::{Outcome, best_of, compare};

const RING: &str = include_str!("../../src/games/c/ring.c");
const FLOOD: &str = r#"#include <stdio.h>
int main(void) { long i; for (i = 0; i < 1000000; i++) printf("line %ld\n", i); return 0; }"#;
const FACTORIAL: &str = r#"#include <stdio.h>
int main(void) {
    int n; long product = 1;
    printf("Number: "); scanf("%d", &n);
    while (n > 1) product *= n--;
    printf("Factorial: %ld\n", product);
    return 0;
}"#;
const USUAL_HEADERS: &[&str] = &["algorithm", "iostream", "map", "string", "vector"];
const MARKS: &str = r#"using namespace std;
struct Student { string name; int mark; };
int main() {
    vector<Student> students;
    map<int, int> counts;
    cout << "Names and marks: ";
    for (Student next; cin >> next.name >> next.mark; counts[next.mark]++) students.push_back(next);
    sort(students.begin(), students.end(), [](auto &a, auto &b) { return a.mark > b.mark; });
    for (const auto &student : students) cout << student.name << ' ' << counts[student.mark] << endl;
}"#;
const STAND_INS: [(&str, &str); 5] = [
    ("conio.h", "void clrscr(void); int getch(void);"),
    ("dos.h", ""),
    ("bios.h", ""),
    ("iostream.h", "#include <iostream>\nusing namespace std;"),
    ("iomanip.h", "#include <iomanip>"),
];

pub fn measure() -> Outcome {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    // gcc has neither `conio.h` nor `iostream.h`, so it only compiles, and gets stand-ins for them.
    for (name, text) in STAND_INS {
        fs::write(folder.join(name), text)?;
    }
    for (what, name, source) in [
        ("from ring's C to its first screen", "ring.c", RING),
        ("the same for 500 lines with `iostream.h`", "school.cpp", &school_project()),
    ] {
        fs::write(folder.join(name), source)?;
        let mut with_gcc = || Ok(run(&mut command("gcc", &format!("-w -I. -c {name}"), folder))?.0);
        let [ours, theirs] = best_of(5, [&mut || time(folder, name), &mut with_gcc])?;
        compare(what, Time(ours), ("gcc -c", Time(theirs)), AtMostOneIn(20.0));
    }
    for (what, headers) in
        [("standard C++", USUAL_HEADERS), ("`bits/stdc++.h`", &["bits/stdc++.h"])]
    {
        let includes = headers.iter().map(|header| format!("#include <{header}>\n"));
        fs::write(folder.join("marks.cpp"), String::from_iter(includes) + MARKS)?;
        let mut with_gcc = || Ok(run(&mut command("g++", "marks.cpp", folder))?.0);
        let [ours, theirs] = best_of(3, [&mut || time(folder, "marks.cpp"), &mut with_gcc])?;
        compare(
            &format!("the same for {what}"),
            Time(ours),
            ("g++", Time(theirs)),
            AtMostOneIn(25.0),
        );
    }

    fs::write(folder.join("short.c"), long_program(5_000))?;
    fs::write(folder.join("long.c"), long_program(50_000))?;
    let build = |name| time(folder, name);
    let [short, long] = best_of(5, [&mut || build("short.c"), &mut || build("long.c")])?;
    compare("building 50,000 lines", Time(long), ("5,000", Time(short)), AtMost(12.0));

    let [ours, theirs] = on_both(folder, "flood.c", FLOOD, 2)?;
    compare("a million `printf` calls", Time(ours), ("gcc -O0", Time(theirs)), AtMost(6.0));
    measure_marking(folder)
}

/// Until the program ends or waits for a key.
fn time(folder: &Path, name: &str) -> Outcome<Duration> {
    let arguments = format!("run {name} --headless --timeout 600");
    Ok(run(&mut command(TURBOSNAKE, &arguments, folder))?.0)
}

/// The time of gcc's program leaves out its build.
fn on_both(folder: &Path, name: &str, source: &str, rounds: usize) -> Outcome<[Duration; 2]> {
    fs::write(folder.join(name), source)?;
    run(&mut command("gcc", &format!("-w -O0 -I. {name} -o native -lm"), folder))?;
    let native = folder.join("native").display().to_string();
    let mut natively = || Ok(run(&mut command(&native, "", folder))?.0);
    best_of(rounds, [&mut || time(folder, name), &mut natively])
}

/// 25 classes of 19 lines, and a menu that uses them all.
fn school_project() -> String {
    let class = |n| {
        format!(
            "class Account{n} {{\n    int number;\n    char name[30];\n    float balance;\npublic:\n\
             void read() {{\n    cout << \"Number: \";\n    cin >> number;\n    cout << \"Name: \";\n\
             cin >> name;\n    balance = {n};\n}}\nvoid show() {{\n    if (balance > 0)\n\
             cout << setw(8) << number << setw(30) << name << balance << endl;\n    else\n\
             cout << \"Empty\" << endl;\n}}\n}};\n"
        )
    };
    let choice = |n| format!("if (choice == {n}) {{ Account{n} it; it.read(); it.show(); }}\n");
    format!(
        "#include <iostream.h>\n#include <iomanip.h>\n#include <conio.h>\n{}\
         int main() {{ clrscr(); cout << \"Choose: \"; int choice = getch();\n{}}}",
        String::from_iter((0..25).map(class)),
        String::from_iter((0..25).map(choice)),
    )
}

/// Functions of five lines, each of which calls the one before.
fn long_program(lines: usize) -> String {
    let function = |n: usize| {
        let call = n.checked_sub(1).map_or("0".to_owned(), |before| format!("f{before}(x - 1)"));
        format!(
            "int f{n}(int x) {{\n  int y = x * {n};\n  if (x > 0) y += {call};\n  return y;\n}}\n"
        )
    };
    let last = lines / 5 - 1;
    String::from_iter((0..=last).map(function)) + &format!("int main() {{ return f{last}(3); }}\n")
}

fn measure_marking(folder: &Path) -> Outcome {
    fs::create_dir(folder.join("cases"))?;
    for n in 1..=10_u64 {
        fs::write(folder.join(format!("cases/{n}.in")), n.to_string())?;
        fs::write(folder.join(format!("cases/{n}.out")), (1..=n).product::<u64>().to_string())?;
    }
    for (size, student) in
        [100, 1000].into_iter().flat_map(|size| (0..size).map(move |n| (size, n)))
    {
        let home = folder.join(format!("class{size}/{student}"));
        fs::create_dir_all(&home)?;
        fs::write(home.join("FACT.C"), FACTORIAL.replace("Number", &format!("Number {student}")))?;
    }
    let mark = |size: usize| -> Outcome<Duration> {
        let mut timed = command("time", &format!("--format %M --output peak{size}"), folder);
        timed.arg(TURBOSNAKE).args(["mark", &format!("class{size}"), "--cases", "cases"]);
        Ok(run(&mut timed)?.0)
    };
    let mut build_twenty = || {
        let build = |n| run(&mut command("gcc", &format!("-x c class100/{n}/FACT.C"), folder));
        (0..20).map(|n| Ok(build(n)?.0)).sum()
    };
    let [hundred, thousand, gcc] =
        best_of(3, [&mut || mark(100), &mut || mark(1000), &mut build_twenty])?;
    let what = "marking 100 students on 10 cases";
    compare(what, Time(hundred), ("gcc on 20 of them", Time(gcc)), AtMost(1.0));
    compare("1,000 students: time", Time(thousand), ("100", Time(hundred)), AtMost(12.0));
    let peak = |size: usize| -> Outcome<_> {
        Ok(Kibibytes(fs::read_to_string(folder.join(format!("peak{size}")))?.trim().parse()?))
    };
    compare("1,000 students: peak memory", peak(1000)?, ("100", peak(100)?), AtMost(1.25));
    Ok(())
}
