//! A type in words, for messages.

use super::{INTS, Kind, Ref, Type, Types};
use crate::model::Scalar;
use crate::names::{Names, Symbol};

impl Types {
    /// As C would write it, cut short if it is absurdly long.
    pub(crate) fn describe(&self, ty: Type, names: &Names) -> String {
        self.describe_around(ty, String::new(), names, &mut 100)
    }

    /// The arguments of a template.
    pub(crate) fn describe_list(&self, list: &[Type], names: &Names) -> String {
        self.describe_all(list, names, &mut 100)
    }

    fn describe_all(&self, list: &[Type], names: &Names, room: &mut usize) -> String {
        let list = self.spread(list);
        let each =
            list.iter().take(100).map(|&ty| self.describe_around(ty, String::new(), names, room));
        each.collect::<Vec<_>>().join(", ")
    }

    fn describe_around(&self, ty: Type, inner: String, names: &Names, room: &mut usize) -> String {
        if *room == 0 {
            return "...".to_owned();
        }
        *room -= 1;
        let constness = if ty.is_const { "const " } else { "" };
        let grouped = |inner: String| {
            if inner.contains(['*', '&']) && !inner.starts_with('(') {
                format!("({inner})")
            } else {
                inner
            }
        };
        let (next, inner) = match self.kind(ty) {
            _ if self.is_null_pointer(ty) => {
                return format!("nullptr_t {inner}").trim_end().to_owned();
            }
            Kind::Pointer(pointee, reach) => {
                let word = if reach == self.usual_reach() {
                    ""
                } else {
                    ["near ", "far ", "huge "][reach as usize]
                };
                (pointee, format!("{word}*{constness}{inner}"))
            }
            Kind::Reference(referent, Ref::Lvalue) => (referent, format!("&{inner}")),
            Kind::Reference(referent, Ref::Rvalue) => (referent, format!("&&{inner}")),
            Kind::MemberPointer(id, member) => {
                (member, format!("{}::*{inner}", self.records[id].full_name))
            }
            Kind::Array(element, Some(length)) => {
                (element, format!("{}[{length}]", grouped(inner)))
            }
            Kind::Array(element, None) | Kind::VariableArray(element, _) => {
                (element, format!("{}[]", grouped(inner)))
            }
            Kind::DependentArray(element, _) => (element, format!("{}[N]", grouped(inner))),
            Kind::DependentMember(_, member) => (member, format!("C::*{inner}")),
            Kind::Expansion(each) => return self.describe_around(each, inner, names, room) + "...",
            Kind::Function(id) => {
                let signature = &self.signatures[id];
                let each = signature
                    .parameters
                    .iter()
                    .map(|&ty| self.describe_around(ty, String::new(), names, room));
                let list: Vec<String> =
                    each.chain(signature.is_variadic.then(|| "...".to_owned())).collect();
                let suffix = if signature.is_const { " const" } else { "" };
                let qualifier = match signature.qualifier {
                    None => "",
                    Some(Ref::Lvalue) => " &",
                    Some(Ref::Rvalue) => " &&",
                };
                (
                    signature.result,
                    format!("{}({}){suffix}{qualifier}", grouped(inner), list.join(", ")),
                )
            }
            kind => {
                let base = match kind {
                    Kind::Void => "void",
                    Kind::Auto => "auto",
                    Kind::DecltypeAuto => "decltype(auto)",
                    Kind::Braces => "{...}",
                    Kind::Int(int) => INTS[int as usize].1,
                    Kind::Float(Scalar::F32) => "float",
                    Kind::Float(Scalar::F64) => "double",
                    Kind::Float(_) => "long double",
                    Kind::Enum(Symbol::NONE, _) => "enum",
                    Kind::Enum(name, _) => &names[name],
                    Kind::Record(id) => &self.records[id].full_name,
                    Kind::Value(value, Type::BOOL) => &(value != 0).to_string(),
                    Kind::Value(value, _) => &value.to_string(),
                    Kind::Template(_, name) => &names[name],
                    Kind::Parameter(index) => ["T", "U", "V", "W"][index.min(3)],
                    Kind::Dependent(head, list) => &format!(
                        "{}<{}>",
                        self.describe(head, names),
                        self.describe_all(&self.list(list), names, room)
                    ),
                    _ => "...",
                };
                return format!("{constness}{base} {inner}").trim_end().to_owned();
            }
        };
        self.describe_around(next, inner, names, room)
    }
}
