//! The programs in a folder that has no project file, and the sources that each one needs.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use turbosnake_cc::extension;

use super::outline::{Definition, Language, Main, Outline};
use super::tree::{Site, Tree, distance};
use crate::disk::FileSystem;
use crate::order::Order;
use crate::turbo_c::sources::{Encoding, is_header, is_source};

/// With more sources that the program does not need, the folder is a collection.
const MAX_SPARE: usize = 200;

pub(super) struct Loose<'a> {
    tree: &'a Tree,
    /// Of the sources and headers.
    outlines: HashMap<&'a Path, Outline>,
    /// The sources that no other file includes.
    units: Vec<&'a Path>,
}

impl<'a> Loose<'a> {
    /// Looks at the files of one `site`.
    pub(super) fn read(files: &dyn FileSystem, tree: &'a Tree, site: Site) -> Self {
        let paths = tree.files.iter().filter(|file| file.1 == site).map(|file| &*file.0);
        let code = Vec::from_iter(paths.filter(|path| is_source(path) || is_header(path)));
        let mut outlines = HashMap::new();
        let mut included = HashSet::new();
        for &path in &code {
            let is_c = extension(&path.to_string_lossy()) == "c";
            let language = if is_c { Language::C } else { Language::Cplusplus };
            // One that cannot be read is reported if it is built.
            let text = Encoding::Utf8.decode(&files.read(path).unwrap_or_default());
            let outline = Outline::of(&text, language);
            let sources = outline.includes.iter().filter(|name| is_source(Path::new(name)));
            included.extend(sources.filter_map(|name| tree.find(name, path)));
            outlines.insert(path, outline);
        }
        let is_unit = |path: &&Path| is_source(path) && !included.contains(path);
        Self { tree, outlines, units: code.into_iter().filter(is_unit).collect() }
    }

    /// The source with the `main` of each program.
    pub(super) fn mains(&self) -> Vec<&'a Path> {
        let main = |path: &Path| self.outlines[path].main;
        let surest = self.units.iter().map(|path| main(path)).max().unwrap_or_default();
        let is_main = |path: &&Path| surest != Main::None && main(path) == surest;
        self.units.iter().copied().filter(is_main).collect()
    }

    /// `main`, and the sources that define what it needs, as a linker would pick them from a
    /// library. Then the spare ones: those that seem needed but clash with these, and for the only
    /// program of a folder, all the others that are no mere copies.
    pub(super) fn units_of(&self, main: &'a Path) -> (Vec<&'a Path>, Vec<&'a Path>) {
        let mains = self.mains();
        let mut rest = self.units.clone();
        rest.retain(|path| self.outlines[path].main < self.outlines[main].main);
        rest.order_by(|path| distance(path, main));
        let mut program = Gathering::default();
        program.add(self, main);
        while let Some(at) = rest.iter().position(|path| {
            program.needs(&self.outlines[path]) && !program.has_any_of(&self.outlines[path])
        }) {
            program.add(self, rest.remove(at));
        }
        let needed = program.units.len();
        while let Some(at) = rest.iter().position(|path| program.needs(&self.outlines[path])) {
            program.add(self, rest.remove(at));
        }
        if mains == [main] && rest.len() <= MAX_SPARE {
            for path in rest {
                if !program.has_any_of(&self.outlines[path]) {
                    program.add(self, path);
                }
            }
        }
        let spare = program.units.split_off(needed);
        (program.units, spare)
    }
}

#[derive(Default)]
struct Gathering<'a, 'o> {
    units: Vec<&'a Path>,
    /// The units and their headers.
    seen: HashSet<&'a Path>,
    mentioned: HashSet<&'o str>,
    defined: HashSet<&'o Definition>,
}

impl<'a, 'o> Gathering<'a, 'o> {
    fn add(&mut self, loose: &'o Loose<'a>, unit: &'a Path) {
        self.units.push(unit);
        let mut pending = vec![unit];
        while let Some(path) = pending.pop() {
            if self.seen.insert(path)
                && let Some(outline) = loose.outlines.get(path)
            {
                self.mentioned.extend(outline.words.iter().map(String::as_str));
                self.defined.extend(outline.functions.iter().chain(&outline.variables));
                let includes = outline.includes.iter();
                pending.extend(includes.filter_map(|name| loose.tree.find(name, path)));
            }
        }
    }

    fn needs(&self, outline: &Outline) -> bool {
        let is_wanted = |definition: &Definition| {
            self.mentioned.contains(&*definition.name) && !self.defined.contains(definition)
        };
        // A variable's name may be mentioned by chance, so it does not outweigh a clash.
        outline.functions.iter().any(is_wanted)
            || outline.variables.iter().any(is_wanted) && !self.has_any_of(outline)
    }

    fn has_any_of(&self, outline: &Outline) -> bool {
        let own =
            if outline.functions.is_empty() { &outline.variables } else { &outline.functions };
        own.iter().any(|definition| self.defined.contains(definition))
    }
}
