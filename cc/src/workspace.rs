//! The files of one compilation. Each is read and cut into tokens once, however many attempts the
//! program takes.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::catalogue::Catalogue;
use crate::limits;
use crate::names::Names;
use crate::options::{Files, Library};
use crate::parts;
use crate::source::{Source, SourceMap};
use crate::token::{self, Token, TokenKind};
use crate::word::word;

/// The compiler's own header, with the C functions that inline assembly is turned into.
const ASSEMBLY_HEADER: (&str, &str) = ("_asm.h", include_str!("asm.h"));

pub(crate) struct Lexed {
    pub(crate) name: String,
    /// Its name in the library, if it is not the program's own.
    pub(crate) header: Option<&'static str>,
    /// The position of its first byte.
    pub(crate) start: u32,
    pub(crate) tokens: Vec<Token>,
}

pub(crate) struct Workspace<'a> {
    pub(crate) names: Names,
    pub(crate) sources: SourceMap,
    pub(crate) files: &'a mut dyn Files,
    pub(crate) library: Library,
    pub(crate) for_stepping: bool,
    pub(crate) reads_only_directives: bool,
    pub(crate) catalogue: Catalogue,
    /// The text of each of the library's headers and parts.
    header_texts: FxHashMap<&'static str, &'static str>,
    /// What each `#include` has led to, by where its file starts.
    included: FxHashMap<(u32, HeaderName), Rc<Lexed>>,
    /// By name, and by whether they are the library's.
    lexed: FxHashMap<(String, bool), Rc<Lexed>>,
    size: usize,
}

/// The name in an `#include`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct HeaderName {
    pub(crate) name: String,
    pub(crate) quoted: bool,
}

impl HeaderName {
    /// `tokens` follow the word `include`.
    pub(crate) fn parse(tokens: &[Token], names: &Names) -> Option<Self> {
        let (first, rest) = tokens.split_first()?;
        if first.kind == TokenKind::Text {
            let name = names[first.symbol].strip_prefix('"')?.strip_suffix('"')?;
            return Some(Self { name: name.trim().to_owned(), quoted: true });
        }
        let end = rest
            .iter()
            .position(|token| token.kind == word!(">"))
            .filter(|_| first.kind == word!("<"))?;
        Some(Self {
            name: rest[..end].iter().map(|token| token.text(names)).collect(),
            quoted: false,
        })
    }

    /// In lower case, without a drive and folders, as in `C:\TC\INCLUDE\CONIO.H`.
    pub(crate) fn file_name(&self) -> String {
        self.name.rsplit(['/', '\\', ':']).next().unwrap_or_default().to_lowercase()
    }
}

impl<'a> Workspace<'a> {
    pub(crate) fn new(files: &'a mut dyn Files, library: Library) -> Self {
        Self {
            names: Names::default(),
            sources: SourceMap::default(),
            files,
            library,
            for_stepping: false,
            reads_only_directives: false,
            catalogue: Catalogue::default(),
            header_texts: library.headers.iter().copied().chain([ASSEMBLY_HEADER]).collect(),
            included: FxHashMap::default(),
            lexed: FxHashMap::default(),
            size: 0,
        }
    }

    fn lex(&mut self, source: Source, header: Option<&'static str>) -> Rc<Lexed> {
        let key = (source.name.clone(), header.is_some());
        if let Some(lexed) = self.lexed.get(&key) {
            return lexed.clone();
        }
        self.size += source.text.len();
        let start = self.sources.add(source.clone(), header.is_some());
        let cut = if self.reads_only_directives { token::directives } else { token::tokens };
        let tokens = cut(&source.text, start, header.is_some(), &mut self.names);
        let lexed = Rc::new(Lexed { name: source.name, header, start, tokens });
        self.lexed.insert(key, lexed.clone());
        lexed
    }

    /// One of the program's own files.
    pub(crate) fn own(&mut self, source: Source) -> Result<Rc<Lexed>, String> {
        let is_new = !self.lexed.contains_key(&(source.name.clone(), false));
        if is_new && self.size + source.text.len() > limits::SOURCE_SIZE {
            let max = limits::SOURCE_SIZE >> 20;
            return Err(format!("{} takes the program past the limit of {max} MiB", source.name));
        }
        Ok(self.lex(source, None))
    }

    /// Those that have been read, in that order.
    pub(crate) fn own_files(&self) -> impl Iterator<Item = &Rc<Lexed>> {
        let names = self.sources.users_files().map(|file| file.source.name.clone());
        names.filter_map(|name| self.lexed.get(&(name, false)))
    }

    /// The name and the text of each of the library's headers, without the parts.
    pub(crate) fn headers(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        let all = self.library.headers.iter().copied().chain([ASSEMBLY_HEADER]);
        all.filter(|(name, _)| !parts::is_part(name))
    }

    /// Empty if the library has no header or part of this name.
    pub(crate) fn header_text(&self, name: &str) -> &'static str {
        self.header_texts.get(name).copied().unwrap_or_default()
    }

    pub(crate) fn header(&mut self, file_name: &str) -> Option<Rc<Lexed>> {
        // DOS looked at eight letters, so `strstream.h` was `strstrea.h`.
        let short = |name: &str| {
            let (stem, extension) = name.rsplit('/').next()?.split_once('.')?;
            Some((stem.chars().take(8).collect::<String>(), extension.to_owned()))
        };
        let exact = self.header_texts.get_key_value(file_name).map(|(&name, &text)| (name, text));
        let (name, text) = exact.or_else(|| {
            let wanted = Some(short(file_name)?);
            self.headers().find(|&(name, _)| short(name) == wanted)
        })?;
        match self.lexed.get(&(name.to_owned(), true)) {
            Some(lexed) => Some(lexed.clone()),
            None => Some(self.lex(Source { name: name.to_owned(), text: text.into() }, Some(name))),
        }
    }

    pub(crate) fn own_header(
        &mut self,
        header: &HeaderName,
        from: &Lexed,
    ) -> Result<Option<Rc<Lexed>>, String> {
        if from.header.is_some() {
            return Ok(None);
        }
        let source = self.files.include(&header.name, header.quoted, &from.name)?;
        source.map(|source| self.own(source)).transpose()
    }

    /// The program's own header of this name, or else the library's.
    pub(crate) fn include(
        &mut self,
        header: &HeaderName,
        from: &Lexed,
    ) -> Result<Option<Rc<Lexed>>, String> {
        let key = (from.start, header.clone());
        if let Some(known) = self.included.get(&key) {
            return Ok(Some(known.clone()));
        }
        let found = self.own_header(header, from)?.or_else(|| {
            let path = header.name.to_lowercase().replace('\\', "/");
            let is_exact = self.header_texts.contains_key(&*path);
            self.header(&if is_exact { path } else { header.file_name() })
        });
        self.included.extend(found.clone().map(|file| (key, file)));
        Ok(found)
    }
}

/// The tokens of the line that starts at `start`.
pub(crate) fn line_at(tokens: &[Token], start: usize) -> &[Token] {
    let length = 1 + tokens[start + 1..].iter().take_while(|token| !token.starts_line).count();
    &tokens[start..start + length]
}

pub(crate) fn lines(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.chunk_by(|_, next| !next.starts_line)
}
