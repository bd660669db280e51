//! The punctuators and the keywords.

/// Defines [`Word`], and the macro `word!`.
macro_rules! words {
    ($($group:ident { $($text:tt $name:ident,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Word {
            $($($name,)*)*
        }

        impl Word {
            pub(crate) fn text(self) -> &'static str {
                match self {
                    $($(Self::$name => $text,)*)*
                }
            }

            $(
                /// The word of this group that is spelt so.
                pub(crate) fn $group(text: &str) -> Option<Self> {
                    match text {
                        $($text => Some(Self::$name),)*
                        _ => None,
                    }
                }
            )*
        }

        /// The `TokenKind` of a word, as a value or a pattern. A misspelt word does not compile.
        macro_rules! word {
            $($(($text) => { crate::token::TokenKind::Word(crate::word::Word::$name) };)*)*
        }
        pub(crate) use word;
    };
}

words! {
    punctuator {
        "(" OpenParen, ")" CloseParen, "[" OpenBracket, "]" CloseBracket, "{" OpenBrace,
        "}" CloseBrace, ";" Semicolon, "," Comma, "?" Question, "~" Tilde, "::" ColonColon,
        ":" Colon, "..." Ellipsis, ".*" DotStar, "." Dot, "##" HashHash, "#" Hash, "++" PlusPlus,
        "+=" PlusEq, "+" Plus, "->*" ArrowStar, "->" Arrow, "--" MinusMinus, "-=" MinusEq,
        "-" Minus, "*=" StarEq, "*" Star, "/=" SlashEq, "/" Slash, "%=" PercentEq, "%" Percent,
        "&&" AndAnd, "&=" AndEq, "&" And, "||" OrOr, "|=" OrEq, "|" Or, "^=" CaretEq, "^" Caret,
        "!=" NotEq, "!" Not, "==" EqEq, "=" Eq, "<<=" ShlEq, "<<" Shl, "<=>" Spaceship,
        "<=" LessEq, "<" Less,
        ">>=" ShrEq, ">>" Shr, ">=" GreaterEq, ">" Greater,
    }
    c_keyword {
        "auto" Auto, "break" Break, "case" Case, "char" Char, "const" Const, "continue" Continue,
        "default" Default, "do" Do, "double" Double, "else" Else, "enum" Enum, "extern" Extern,
        "float" Float, "for" For, "goto" Goto, "if" If, "int" Int, "long" Long, "register" Register,
        "return" Return, "short" Short, "signed" Signed, "sizeof" Sizeof, "static" Static,
        "struct" Struct, "switch" Switch, "typedef" Typedef, "union" Union, "unsigned" Unsigned,
        "void" Void, "volatile" Volatile, "while" While, "_Bool" Bool, "__int64" Int64,
        "_Generic" Generic, "_Static_assert" StaticAssert, "_Alignof" Alignof,
    }
    cplusplus_keyword {
        "class" Class, "delete" Delete, "friend" Friend, "inline" Inline, "new" New,
        "operator" Operator, "private" Private, "protected" Protected, "public" Public,
        "template" Template, "this" This, "virtual" Virtual,
    }
    // Programs use these as names too, so they are keywords only in some places.
    contextual_keyword {
        "far" Far, "near" Near, "huge" Huge, "interrupt" Interrupt, "pascal" Pascal, "cdecl" Cdecl,
        "asm" Asm, "restrict" Restrict, "typeof" Typeof, "__attribute__" Attribute, "using" Using,
        "explicit" Explicit, "mutable" Mutable, "constexpr" Constexpr, "typename" Typename,
        "namespace" Namespace, "try" Try, "throw" Throw, "static_cast" StaticCast,
        "const_cast" ConstCast, "reinterpret_cast" ReinterpretCast, "dynamic_cast" DynamicCast,
        "decltype" Decltype, "thread_local" ThreadLocal,
    }
}

impl Word {
    pub(crate) fn is_keyword(self) -> bool {
        self.text().starts_with(|first: char| first == '_' || first.is_ascii_alphabetic())
    }
}
