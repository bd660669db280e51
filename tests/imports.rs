//! No two files import each other, so each can be understood without the other.
//!
//! One pair is allowed: a file may name a type of its parent module in order to add methods to it.
//! That is how a large type such as `Console` is split by topic.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Such as `["console", "clock"]`.
type Segments = Vec<String>;

#[derive(Default)]
struct File {
    /// What each name in a `use` stands for.
    imports: BTreeMap<String, Segments>,
    /// The paths in its code and its private `use`s. A re-export alone is no dependency.
    mentions: BTreeSet<Segments>,
    /// The types that it has an `impl` block for.
    extends: BTreeSet<String>,
}

/// Words, `::` and single signs, without comments or the text of strings.
fn tokens(source: &str) -> Vec<&str> {
    let is_word = |ch: char| ch.is_alphanumeric() || ch == '_';
    let (mut tokens, mut rest) = (Vec::new(), source);
    while let Some(first) = rest.chars().next() {
        let past = |from: usize, end: &str| from + rest[from..].find(end).unwrap() + end.len();
        let mut is_escaped = true;
        let closes_string = |ch| {
            let closes = ch == '"' && !is_escaped;
            is_escaped = ch == '\\' && !is_escaped;
            closes
        };
        let length = match rest.as_bytes() {
            [b'/', b'/', ..] => past(0, "\n"),
            [b'r', b'#', b'"', ..] => past(3, "\"#"),
            [b'r', b'"', ..] => past(2, "\""),
            [b'\'', b'\\', ..] => past(3, "'"),
            [b'\'', _, b'\'', ..] => 3,
            [b'"', ..] => rest.find(closes_string).unwrap() + 1,
            [b':', b':', ..] => 2,
            _ if is_word(first) => rest.find(|ch| !is_word(ch)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        tokens.extend((!first.is_whitespace() && first != '/').then(|| &rest[..length]));
        rest = &rest[length..];
    }
    tokens
}

/// The paths in `a::{b, c::d}`.
fn paths_of_use(tree: &[&str]) -> Vec<Segments> {
    let (mut paths, mut path, mut open) = (Vec::new(), Segments::new(), Vec::new());
    for (at, &token) in tree.iter().enumerate() {
        match token {
            "{" => open.push(path.len()),
            "}" => _ = open.pop(),
            "," => path.truncate(open[open.len() - 1]),
            "::" | "as" => {}
            _ if at > 0 && tree[at - 1] == "as" => {}
            name => {
                path.extend((name != "self").then(|| name.to_owned()));
                paths.extend((tree.get(at + 1) != Some(&"::")).then(|| path.clone()));
            }
        }
    }
    paths
}

fn read(source: &str) -> File {
    let (mut file, tokens, mut at) = (File::default(), tokens(source), 0);
    while at < tokens.len() {
        let (before, rest) = (tokens[at.saturating_sub(1)], &tokens[at..]);
        let until = |end: &str| rest.iter().position(|&token| token == end).unwrap();
        if rest[0] == "use" && rest[1] != "<" {
            for path in paths_of_use(&rest[1..until(";")]) {
                file.mentions.extend((before != "pub" && before != ")").then(|| path.clone()));
                file.imports.insert(path[path.len() - 1].clone(), path);
            }
            at += until(";");
            continue;
        }
        if rest[0] == "impl" && ["}", ";", "]"].contains(&before) {
            file.extends.extend(rest[..until("{")].iter().map(|&word| word.to_owned()));
        }
        let length = 1 + rest[1..].chunks(2).take_while(|next| next[0] == "::").count();
        // A lone lower-case word is a variable or a field, unless it is called.
        let is_item =
            length > 1 || rest[0].starts_with(char::is_uppercase) || rest.get(1) == Some(&"(");
        if is_item && !["fn", ".", "in"].contains(&before) {
            file.mentions
                .insert(rest.iter().step_by(2).take(length).map(|&it| it.into()).collect());
        }
        at += 2 * length - 1;
    }
    file
}

type Crate = BTreeMap<Segments, File>;

/// The module that defines the item at `path`, and the item's name. It follows re-exports.
fn resolve(files: &Crate, from: &Segments, path: &[String]) -> Option<(Segments, String)> {
    let mut module = from.clone();
    for (at, name) in path.iter().enumerate() {
        let child = [&module[..], &path[at..=at]].concat();
        let import = files[&module].imports.get(name).filter(|it| it[0] != *name && name != "*");
        match (name.as_str(), import) {
            ("crate", _) => module.clear(),
            ("super", _) => _ = module.pop(),
            _ if files.contains_key(&child) && (at > 0 || path.len() > 1) => module = child,
            (_, Some(import)) => {
                return resolve(files, &module, &[import, &path[at + 1..]].concat());
            }
            _ => return Some((module, name.clone())),
        }
    }
    None
}

fn mutual_imports(files: &Crate) -> Vec<String> {
    let mut uses: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (module, file) in files {
        for (owner, item) in file.mentions.iter().filter_map(|path| resolve(files, module, path)) {
            let is_parent = module.split_last().is_some_and(|(_, parent)| parent == owner);
            if !(is_parent && file.extends.contains(&item)) {
                uses.entry((module.clone(), owner)).or_default().insert(item);
            }
        }
    }
    let mutual = uses.iter().filter(|((a, b), _)| a < b).filter_map(|((a, b), there)| {
        let back = uses.get(&(b.clone(), a.clone()))?;
        Some(format!("{} uses {there:?} of {}, which uses {back:?}", a.join("::"), b.join("::")))
    });
    mutual.collect()
}

/// Adds the modules in `folder`, but not their tests.
fn load(files: &mut Crate, parent: &[String], folder: &Path) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module = match name {
            "tests" | "testing" | "main" => continue,
            "lib" | "mod" => parent.to_vec(),
            _ => [parent, &[name.to_owned()]].concat(),
        };
        if path.is_dir() {
            load(files, &module, &path);
        } else if path.extension() == Some("rs".as_ref()) {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split_once("\nmod tests {").map_or(&*text, |(code, _tests)| code);
            files.insert(module, read(code));
        }
    }
}

#[test]
fn no_two_files_import_each_other() {
    for folder in ["src", "cc/src"].map(|it| Path::new(env!("CARGO_MANIFEST_DIR")).join(it)) {
        let mut files = Crate::new();
        load(&mut files, &[], &folder);
        assert!(files.len() > 50);
        let pairs = mutual_imports(&files);
        assert!(pairs.is_empty(), "in {}:\n{}", folder.display(), pairs.join("\n"));
    }
}

#[test]
fn a_pair_is_found_through_a_re_export_and_between_parent_and_child() {
    let pairs = |root: &str, a: &str, b: &str| {
        let files = [(vec![], root), (vec!["a".into()], a), (vec!["b".into()], b)];
        mutual_imports(&files.map(|(module, source)| (module, read(source))).into()).len()
    };
    let uses_b = "use super::b::{self, B}; struct A;";
    assert_eq!(pairs("pub use a::A;", uses_b, "struct B; // crate::A\n"), 0);
    assert_eq!(pairs("pub use a::A;", uses_b, "struct B(crate::A);"), 1);
    assert_eq!(pairs("struct Big(a::A);", "use super::Big; impl Big {}", ""), 0);
    assert_eq!(pairs("struct Big(a::A);", "use super::Big; fn f(_: Big) {}", ""), 1);
    assert_eq!(pairs("struct Big(a::A);", "use super::*; impl Big {}", ""), 1);
}
