//! The copy of a program that is compiled. Every line keeps its number.

use turbosnake_cc::lex::{self, Kind, Token};

use super::draft::Draft;
use super::embedded::{self, OLD_STREAM_HEADERS, is_among};
use super::includes::HeaderMacros;
use super::outline::{Function, Names, outline};
use super::{literals, statements};
use crate::dos::console::{CodePage, Platform};
use crate::turbo_c::sources::{Include, Sources};

/// Is added to each name that the program defines, so that none clashes with a library's: neither
/// `gotoxy` with ours, `y1` with Unix's, nor `size` with C++'s.
pub(super) const OWN_SUFFIX: &str = "_ts_own";

/// Macros of the prelude that would garble a method of the same name.
const LIBRARY_MACROS: &str =
    "chdir getc getw putc rewind setbuf setdate setmem setmode settime stat";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    C,
    Cpp,
}

pub(super) struct File<'a> {
    pub(super) draft: Draft<'a>,
    pub(super) functions: Vec<Function>,
}

pub(super) struct Translation<'a> {
    macros: HeaderMacros,
    pub(super) sources: &'a Sources,
    pub(super) files: Vec<File<'a>>,
    pub(super) names: Names<'a>,
    /// Each file to compile.
    pub(super) units: Vec<(usize, Language)>,
    pub(super) code_page: CodePage,
}

/// The name of the copy of a file. The runtime and the diagnostics read the index back from it.
pub(super) fn copy_name(index: usize) -> String {
    format!("source-{index}.c")
}

fn is_standard_cpp(include: &Include) -> bool {
    let is_plain = |ch: char| ch.is_ascii_alphanumeric() || ch == '_';
    include.name.chars().all(is_plain) || include.name == "bits/stdc++.h"
}

impl<'a> Translation<'a> {
    pub(super) fn new(sources: &'a Sources) -> Self {
        let macros = HeaderMacros::of(sources);
        let includes = macros.system_includes(sources);
        let old_streams = includes.iter().any(|found| is_among(&found.name, OLD_STREAM_HEADERS));
        let is_cpp = |index: usize| is_among(&sources.files()[index].extension(), "cpp cc cxx c++");
        // C++ headers in a program of `.C` files show that it is C++ after all.
        let all_cpp = (old_streams || includes.iter().any(is_standard_cpp))
            && !(0..sources.files().len()).any(is_cpp);
        let language = |index| if all_cpp || is_cpp(index) { Language::Cpp } else { Language::C };

        let mut names = Names::default();
        let mut read = |text| {
            let draft = Draft::new(text);
            File { functions: outline(&draft, &mut names), draft }
        };
        let mut translation = Self {
            sources,
            macros,
            files: sources.files().iter().map(|file| read(&file.text)).collect(),
            units: sources.units().into_iter().map(|index| (index, language(index))).collect(),
            code_page: sources.code_page(),
            names,
        };
        translation.edit();
        translation
    }

    fn edit(&mut self) {
        if self.has_cpp() {
            self.names.globals.extend(&self.names.tags);
        }
        let methods = self.names.functions.iter().filter(|name| is_among(name, LIBRARY_MACROS));
        self.names.globals.extend(methods);
        self.names.globals.retain(|name| !is_among(name, "main _tmain") && !name.starts_with("__"));
        for File { draft, .. } in &mut self.files {
            statements::standardise(draft);
            statements::announce_pauses(draft);
        }
    }

    pub(super) fn has_cpp(&self) -> bool {
        self.units.iter().any(|&(_, language)| language != Language::C)
    }

    /// What comes before each file: the program's own standard C++ headers, and the prelude.
    pub(super) fn preamble(&self) -> String {
        let includes = self.macros.system_includes(self.sources);
        let includes_any = |headers| includes.iter().any(|found| is_among(&found.name, headers));
        let mentions = |words| {
            let mut code = self.sources.files().iter().flat_map(|file| lex::all_code(&file.text));
            code.any(|token| is_among(token.text, words))
        };
        let mut text = String::from("#ifdef __cplusplus\n");
        for Include { name, .. } in includes.iter().filter(|include| is_standard_cpp(include)) {
            text += &format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        }
        text += "#endif\n";
        let old_streams = includes_any(OLD_STREAM_HEADERS);
        let modern = |headers, words| includes_any(headers) && mentions(words);
        for (switch, on) in [
            ("TS_WINDOWS", self.sources.platform() == Platform::Windows),
            ("TS_EXPECTS_WIN32", mentions("_WIN32 WIN32") && !mentions("__TURBOC__ __MSDOS__")),
            ("TS_OLD_STREAMS", old_streams),
            ("TS_STREAMS", old_streams || mentions("cin cout cerr clog wcout")),
            ("TS_THREADS", modern("thread mutex bits/stdc++.h", "thread mutex")),
            ("TS_RANDOM", modern("random bits/stdc++.h", "random_device")),
        ] {
            if on {
                text += &format!("#define {switch}\n");
            }
        }
        text += "#include \"include/prelude.h\"\n";
        if includes.iter().any(|found| is_among(found.file_name(), embedded::GRAPHICS_HEADERS)) {
            text += "#include \"include/graphics.h\"\n";
        }
        text
    }

    /// The text of each file's copy.
    pub(super) fn copies(&self) -> Vec<String> {
        let copy = |(index, File { draft, .. }): (usize, &File<'a>)| {
            draft.render(|at| self.spell_in(index, draft, at), |token| self.directive(index, token))
                + "\n"
        };
        self.files.iter().enumerate().map(copy).collect()
    }

    /// As [`spell`](Self::spell), but `__FILE__` names the user's file and not its copy.
    fn spell_in(&self, file: usize, draft: &Draft<'_>, at: usize) -> String {
        if draft.text(at) != "__FILE__" {
            return self.spell(draft, at);
        }
        let name = self.sources.files()[file].name.chars();
        let bytes = name.flat_map(|ch| self.code_page.encode(ch).unwrap_or_else(|| vec![b'?']));
        format!("\"{}\"", String::from_iter(bytes.map(|byte| format!("\\{byte:03o}"))))
    }

    pub(super) fn spell(&self, draft: &Draft<'_>, at: usize) -> String {
        let text = draft.text(at);
        if draft.is(at, Kind::Text) {
            let parts: Vec<_> = text.split("%%").map(|part| part.replace("%I64", "%ll")).collect();
            return literals::encode(&parts.join("%%"), self.code_page);
        }
        let Names { globals, tags, members, .. } = &self.names;
        let is_own = match (draft.back(at, 2), draft.back(at, 1)) {
            ("std" | "ios" | "ios_base", "::") => false,
            (_, "struct" | "union" | "enum") if !members.contains(text) => tags.contains(text),
            (_, "." | "->") if !tags.contains(text) => {
                globals.contains(text) && members.contains(text)
            }
            _ => globals.contains(text),
        };
        if is_own { format!("{text}{OWN_SUFFIX}") } else { text.to_owned() }
    }

    fn directive(&self, file: usize, token: Token<'a>) -> String {
        if let Some(include) = self.macros.include(token) {
            return self.include(file, &include);
        }
        let mut draft = Draft::of(token.inside());
        match draft.text(0) {
            "pragma" | "error" | "warning" => return token.text.to_owned(),
            // `#line` is dropped, since messages are traced back by the copy's own name and line
            // numbers.
            "line" => return String::new(),
            "define" => statements::standardise(&mut draft),
            _ => {}
        }
        let spell =
            |at| if at == 0 { draft.text(0).to_owned() } else { self.spell_in(file, &draft, at) };
        let text = draft.render(spell, |inner| inner.text.to_owned());
        format!("#{}", text.replace("\\\n", "\n").replace('\n', "\\\n"))
    }

    fn include(&self, file: usize, include: &Include) -> String {
        match self.sources.files()[file].local_include(include) {
            Some(index) => format!("#include \"{}\"", copy_name(index)),
            None if embedded::stands_in_for(include.file_name()) => String::new(),
            // Borland added a missing `.h`. If a standard C++ header has this name, the preamble
            // has included it.
            None if embedded::stands_in_for(&format!("{}.h", include.name)) => String::new(),
            None if include.file_name() == "easyx.h" => {
                "#error easyx.h is not supported: graphics.h is Borland's here".to_owned()
            }
            None if include.name.starts_with('/') => format!("#include <{}>", include.as_written),
            None => format!("#include <{}>", include.name),
        }
    }
}
