//! The macros that each model's compiler defines by itself.

use std::rc::Rc;

use super::macros::Macro;
use super::{Dialect, Preprocessor};
use crate::model::Model;
use crate::source::Span;
use crate::token;
use crate::word::word;

const EVERYWHERE: &str = r#"__DATE__ "Jan 01 1992"; __TIME__ "00:00:00""#;
const TURBO: &str = "__TURBOC__ 0x401; __MSDOS__ 1; __CDECL__ 1";
const TURBO_CPLUSPLUS: &str = "__cplusplus 1; __TCPLUSPLUS__ 0x300; __TEMPLATES__ 1";
const BORLAND: &str = "__BORLANDC__ 0x410";
const BORLAND_CPLUSPLUS: &str = "__BCPLUSPLUS__ 0x310";
const STANDARD: &str = "__STDC__ 1; __STDC_HOSTED__ 1; __CHAR_BIT__ 8; __SCHAR_MAX__ 0x7f; \
    __SHRT_MAX__ 0x7fff; __INT_MAX__ 0x7fffffff; __LONG_LONG_MAX__ 0x7fffffffffffffffLL; \
    __SIZEOF_SHORT__ 2; __SIZEOF_INT__ 4; __SIZEOF_LONG_LONG__ 8; __SIZEOF_FLOAT__ 4; \
    __SIZEOF_DOUBLE__ 8; __ORDER_LITTLE_ENDIAN__ 1234; __ORDER_BIG_ENDIAN__ 4321; \
    __BYTE_ORDER__ 1234; __SIZE_TYPE__ __size_t; __PTRDIFF_TYPE__ __ptrdiff_t; \
    __WCHAR_TYPE__ __wchar_t";
const BITS_32: &str = "__ILP32__ 1; _ILP32 1; __i386__ 1; __LONG_MAX__ 0x7fffffffL; \
    __SIZEOF_LONG__ 4; __SIZEOF_POINTER__ 4; __SIZEOF_SIZE_T__ 4; __SIZEOF_PTRDIFF_T__ 4; \
    __SIZEOF_WCHAR_T__ 2; __SIZEOF_LONG_DOUBLE__ 12";
const BITS_64: &str = "__LP64__ 1; _LP64 1; __x86_64__ 1; __amd64__ 1; \
    __LONG_MAX__ 0x7fffffffffffffffL; __SIZEOF_LONG__ 8; __SIZEOF_POINTER__ 8; \
    __SIZEOF_SIZE_T__ 8; __SIZEOF_PTRDIFF_T__ 8; __SIZEOF_WCHAR_T__ 4; __SIZEOF_LONG_DOUBLE__ 16";
const GCC: &str = "__GNUC__ 12; __GNUC_MINOR__ 2; __GNUC_PATCHLEVEL__ 0";
const WINDOWS: &str = "_WIN32 1; WIN32 1; __WIN32__ 1";
const LINUX: &str = "__linux__ 1; __linux 1; __unix__ 1; __unix 1";
const GCC_BUILT_INS: &str = "__extension__; __builtin_expect(value, likely) ((long)(value)); \
    __builtin_offsetof(type, member) ((__size_t)&((type *)0)->member)";

impl Preprocessor<'_, '_> {
    pub(super) fn is_turbo(&self) -> bool {
        self.dialect.model.is_16_bit() || (self.survey.has_mark && !self.survey.has_windows)
    }

    pub(super) fn predefine(&mut self) {
        let Dialect { model, is_cplusplus } = self.dialect;
        let is_turbo = self.is_turbo();
        let is_windows = !is_turbo && (self.survey.has_windows || model == Model::Flat);
        let is_gcc = !is_turbo && model == Model::Unix;
        let spells = |name| self.survey.spells(name, &self.workspace.names);
        // A program that asks only for Borland C++ was written for it.
        let is_borland = is_turbo
            && (spells("__BORLANDC__") || spells("__BCPLUSPLUS__"))
            && !spells("__TURBOC__");
        let groups = [
            (true, EVERYWHERE),
            (true, GCC_BUILT_INS),
            (model == Model::Small, "__SMALL__ 1"),
            (model == Model::Large, "__LARGE__ 1"),
            (model == Model::Flat, "__FLAT__ 1"),
            (model == Model::Unix, "__UNIX_MODEL__ 1"),
            (model.is_16_bit(), "__16_BIT__ 1"),
            (is_turbo, TURBO),
            (is_turbo && is_cplusplus, TURBO_CPLUSPLUS),
            (is_borland, BORLAND),
            (is_borland && is_cplusplus, BORLAND_CPLUSPLUS),
            (!is_turbo, STANDARD),
            (!is_turbo && is_cplusplus, "__cplusplus 201703L"),
            (!is_turbo && !is_cplusplus, "__STDC_VERSION__ 199901L"),
            (!is_turbo && model == Model::Flat, BITS_32),
            (is_gcc, BITS_64),
            (is_gcc, GCC),
            // A program that can use either conio.h or Linux's terminal must choose conio.h.
            (is_gcc && !is_windows && !self.survey.has_conio, LINUX),
            (is_windows, WINDOWS),
            (self.survey.is_unicode, "UNICODE 1; _UNICODE 1"),
            (self.survey.has_windows, "__WINDOWS_CONSOLE__ 1"),
        ];
        for (_, group) in groups.into_iter().filter(|&(applies, _)| applies) {
            let tokens = token::tokens(group, 0, true, &mut self.workspace.names);
            for definition in tokens.split(|token| token.kind == word!(";")) {
                self.define(definition, Span::default());
            }
        }
        let built_ins =
            [("__LINE__", Macro::Line), ("__FILE__", Macro::File), ("__COUNTER__", Macro::Counter)];
        for (name, built_in) in built_ins {
            let name = self.workspace.names.intern(name);
            self.watched.insert(name);
            self.library_macros.insert(name, Rc::new(built_in));
        }
    }
}
