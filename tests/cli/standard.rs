//! The standard C++ library. Each program in `tests/c/standard` has beside it what g++ prints.

use super::support::{Outcome, Sandbox};

/// These do random operations. Given a seed, they print the result of each.
const TRIALS: [&str; 4] = ["sequences", "keyed", "strings", "algorithms"];

fn sandbox_with(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy(&format!("tests/c/standard/{name}.cpp"));
    sandbox.copy(&format!("tests/c/standard/{name}.txt"));
    sandbox.copy("tests/c/standard/trial.h");
    sandbox
}

/// Runs a program that must get no warning.
#[track_caller]
fn printed(sandbox: &Sandbox, name: &str, options: &str) -> String {
    let command = format!("run {name}.cpp --headless --timeout 600 --transcript out.txt {options}");
    let outcome = sandbox.ok(&command);
    assert_eq!(outcome.stderr.trim_end(), outcome.status());
    sandbox.text("out.txt")
}

#[track_caller]
fn assert_same_lines(ours: &str, theirs: &str) {
    let [ours, theirs] = [ours, theirs].map(|text| Vec::from_iter(text.lines().map(str::trim_end)));
    for (ours, theirs) in ours.iter().zip(&theirs) {
        assert_eq!(ours, theirs);
    }
    assert_eq!(ours.len(), theirs.len());
}

#[track_caller]
fn check(name: &str, model: &str) {
    let sandbox = sandbox_with(name);
    let ours = printed(&sandbox, name, &format!("--model {model}"));
    assert_same_lines(&ours, &sandbox.text(&format!("{name}.txt")));
}

#[test]
fn vectors_deques_lists_and_adaptors_do_as_in_gcc() {
    check("sequences", "unix");
}

#[test]
fn maps_and_sets_do_as_in_gcc() {
    check("keyed", "unix");
}

#[test]
fn strings_do_as_in_gcc() {
    check("strings", "unix");
}

#[test]
fn algorithms_do_as_in_gcc() {
    check("algorithms", "flat");
}

#[test]
fn random_numbers_limits_and_durations_are_those_of_gcc() {
    check("numbers", "unix");
    check("numbers", "flat");
}

#[test]
fn smart_pointers_functions_and_tuples_do_as_in_gcc() {
    check("owners", "unix");
    check("owners", "flat");
}

#[test]
fn streams_do_as_in_gcc() {
    check("streams", "unix");
}

#[test]
fn a_vector_of_bools_does_as_in_gcc() {
    check("bools", "unix");
}

#[test]
fn containers_copy_their_elements_as_in_gcc_and_survive_a_copy_that_throws() {
    check("elements", "unix");
}

#[test]
fn statics_are_built_once_and_destroyed_in_the_reverse_order() {
    check("statics", "unix");
    check("statics", "flat");
}

#[test]
fn variants_do_as_in_gcc() {
    check("variants", "unix");
}

#[test]
fn paths_and_folders_do_as_in_gcc() {
    check("files", "unix");
}

#[test]
fn copies_and_moves_and_ranges_of_plain_data_are_as_in_gcc() {
    check("copies", "unix");
}

#[test]
fn what_programs_rely_on_beyond_the_standard_is_as_in_gcc() {
    check("habits", "unix");
}

#[test]
fn a_static_in_a_lambda_or_a_local_class_is_one_for_all_files() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "count.h",
        "#define COUNT static int n; return ++n;
        inline auto lambda() { return [] { COUNT }; }
        template <class T> auto local() { struct Local { int next() { COUNT } }; return Local(); }
        inline auto outer() { static int n; return [](auto step) { return n += step; }; }
        inline auto variable = [] { COUNT };
        static auto own() { return [] { COUNT }; }
        #define SHOW(step) printf(\"%d%d%d%d%d \", lambda()(), local<int>().next(), \\
            outer()(step), variable(), own()())",
    );
    let start = "#include <cstdio>\n#include \"count.h\"\n";
    sandbox.write("b.cpp", format!("{start}void other() {{ SHOW(1L); }}"));
    sandbox.write("a.cpp", format!("{start}void other(); int main() {{ SHOW(1); other(); }}"));
    assert_eq!(printed(&sandbox, "a", "b.cpp").trim_end(), "11111 22221");
}

#[test]
fn a_lambda_knows_the_sizes_of_a_captured_array_that_are_variables() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.cpp",
        r#"#include <cstdio>
        int main() {
            int rows = 2, columns = 3, next = 0;
            char grid[rows][columns];
            [&] { for (auto &row : grid) for (char &cell : row) cell = next++; }();
            [&] { [&] { printf("%d %d", grid[1][1], (int)sizeof grid); }(); }();
        }"#,
    );
    assert_eq!(printed(&sandbox, "a", "").trim_end(), "4 6");
}

#[test]
fn what_a_standard_class_is_missing_is_named_as_ours_to_lack() {
    let sandbox = Sandbox::new();
    for (line, missing) in [
        ("int main() { std::vector<int>().get_allocator(); }", "`get_allocator`"),
        ("struct Log : std::streambuf {};", "classes that are derived from `streambuf`"),
    ] {
        sandbox.write("a.cpp", format!("#include <iostream>\n#include <vector>\n{line}"));
        let told = sandbox.run("run a.cpp --headless").stderr;
        assert!(told.contains(&format!("does not have {missing}")), "{told}");
    }
}

#[test]
#[ignore = "needs g++"]
fn generated_operations_give_what_gcc_gives() {
    for name in TRIALS {
        let sandbox = sandbox_with(name);
        let source = format!("{name}.cpp");
        let built =
            Outcome::of(sandbox.program("g++").args(["-std=c++17", "-o", "native", &source]));
        assert_eq!(built.code, Some(0), "{}", built.stderr);
        for seed in ["2", "3", "4"] {
            let theirs = Outcome::of(sandbox.program(sandbox.path("native")).arg(seed)).stdout;
            assert_same_lines(&printed(&sandbox, name, &format!("--args {seed}")), &theirs);
        }
    }
}

/// Each is a line of `main`, and a part of its warning.
const MISTAKES: [(&str, &str); 18] = [
    ("vector<bool> v(3); v[5] = v[0];", "index 5 is outside this `vector`, which has size 3"),
    ("vector<bool> v(1); bool &bit = v[0]; bit = true;", "changes are lost"),
    ("vector<int> v(3); v[3] = 1;", "index 3 is outside this `vector`, which has size 3"),
    ("vector<string> v; cout << v[-1];", "index -1 is outside this `vector`, which is empty"),
    ("string s = \"ab\"; s[40] = 'x';", "index 40 is outside this `string`, which has size 2"),
    ("array<int, 2> a{}; a[2]++;", "index 2 is outside this `array`"),
    ("deque<int> d(1); d[1]++;", "index 1 is outside this `deque`"),
    ("vector<string> v; cout << v.front();", "`front` is used on an empty `vector`"),
    ("list<int> l; l.pop_back();", "`pop_back` is used on an empty `list`"),
    ("stack<int> s; s.pop();", "`pop` is used on an empty `stack`"),
    ("priority_queue<int> q; cout << q.top();", "`top` is used on an empty `priority_queue`"),
    ("vector<int> v{1, 2}; for (int n : v) v.push_back(n);", "after its container changed"),
    (
        "vector<int> v{1, 2}; for (auto i = v.begin(); i != v.end(); i++) v.erase(i);",
        "after its container changed",
    ),
    ("set<int> s{1, 2}; for (int n : s) s.erase(n);", "after its element was erased"),
    ("auto i = vector<int>{1}.begin(); cout << *i;", "after its container was destroyed"),
    ("map<int, string> m; cout << m.find(1)->second;", "this iterator is at `end()`"),
    ("vector<int> v{1}, w = v; v.erase(w.begin());", "belongs to another container"),
    ("optional<int> o; cout << *o;", "`*` is used on an empty `optional`"),
];

#[test]
fn a_mistake_with_a_container_is_told_at_its_line_and_the_program_goes_on() {
    let lines: String = MISTAKES.iter().map(|(line, _)| format!("{{ {line} }}\n")).collect();
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.cpp",
        format!("#include <bits/stdc++.h>\nusing namespace std;\nint main() {{\n{lines}puts(\"done\"); }}"),
    );
    let outcome = sandbox.ok("run a.cpp --headless");
    assert!(outcome.stdout.contains("done"), "{}", outcome.stdout);
    for (number, (_, warning)) in (4..).zip(MISTAKES) {
        let start = format!("a.cpp:{number}: warning: ");
        let told = Vec::from_iter(outcome.stderr.lines().filter(|line| line.starts_with(&start)));
        assert!(told.len() == 1 && told[0].contains(warning), "{warning}:\n{}", outcome.stderr);
    }
}

#[test]
fn a_record_with_short_strings_survives_a_file() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.cpp",
        r#"#include <fstream>
        #include <iostream>
        struct Student { std::string name; int marks; };
        int main() {
            { Student s{"Meera", 91}; std::ofstream("s.dat").write((char *)&s, sizeof s); }
            Student s;
            std::ifstream("s.dat").read((char *)&s, sizeof s);
            std::cout << s.name << s.marks;
        }"#,
    );
    assert_eq!(printed(&sandbox, "a", "").trim_end(), "Meera91");
}

#[test]
fn a_forgotten_header_is_named_and_one_that_gcc_brings_along_is_not() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.cpp",
        "#include <iostream>\nusing namespace std;
        int main() { string s; int64_t n = max(1, 2); vector<int> v; cout << n; }",
    );
    let told = sandbox.ok("run a.cpp --headless").stderr;
    assert!(
        told.contains("add `#include <vector>`") && told.matches("add `").count() == 1,
        "{told}"
    );
}

#[test]
fn a_vector_that_is_counted_from_1_keeps_its_last_element() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.cpp",
        "#include <iostream>\n#include <vector>
        int main() { std::vector<int> v(3); v[3] = 41; std::cout << v[3] + 1; }",
    );
    let outcome = sandbox.ok("run a.cpp --headless");
    assert!(outcome.stdout.starts_with("42") && outcome.stderr.contains("index 3"), "{outcome:?}");
}
