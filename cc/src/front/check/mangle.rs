//! A type's name as g++ gives it for `typeid(...).name()`, but for its abbreviations of repeats.

use crate::front::Front;
use crate::front::scope::ScopeKind;
use crate::model::Scalar;
use crate::names::Symbol;
use crate::types::{Int, Kind, RecordId, Type};

/// A name is cut short after this many bytes.
const MAX_LENGTH: usize = 4000;
const STRING: &str = "NSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE";

/// It is the same for one type in every unit, and differs between types.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Mangled {
    pub(super) text: String,
    /// Where those of its types are declared whose names may not be unique.
    places: Vec<u32>,
}

fn letter(int: Int) -> &'static str {
    match int {
        Int::Bool => "b",
        Int::Char => "c",
        Int::SChar => "a",
        Int::UChar => "h",
        Int::Short => "s",
        Int::UShort => "t",
        Int::WChar => "w",
        Int::Int => "i",
        Int::UInt => "j",
        Int::Long => "l",
        Int::ULong => "m",
        Int::LongLong => "x",
        Int::ULongLong => "y",
    }
}

impl Front<'_, '_> {
    pub(super) fn mangle(&self, ty: Type) -> Mangled {
        let mut mangled = Mangled::default();
        self.mangle_into(ty, &mut mangled);
        mangled
    }

    fn mangle_into(&self, ty: Type, out: &mut Mangled) {
        if out.text.len() > MAX_LENGTH {
            return;
        }
        if ty.is_const {
            out.text.push('K');
        }
        if let Some(referent) = self.types.referent(ty) {
            out.text.push('R');
            return self.mangle_into(referent, out);
        }
        match self.types.kind(ty) {
            Kind::Void => out.text.push('v'),
            Kind::Int(int) => out.text += letter(int),
            Kind::Float(Scalar::F32) => out.text.push('f'),
            Kind::Float(Scalar::F64) => out.text.push('d'),
            Kind::Float(_) => out.text.push('e'),
            Kind::Pointer(pointee, _) => {
                out.text.push('P');
                self.mangle_into(pointee, out);
            }
            Kind::Array(element, length) => {
                out.text += &format!("A{}_", length.map_or(String::new(), |n| n.to_string()));
                self.mangle_into(element.plain(), out);
            }
            Kind::Enum(name, place) => {
                self.mangle_name(name, out);
                out.places.push(place);
            }
            Kind::Record(class) => self.mangle_class(class, out),
            Kind::MemberPointer(class, member) => {
                out.text.push('M');
                self.mangle_class(class, out);
                self.mangle_into(member, out);
            }
            Kind::Function(_) => {
                let Some(signature) = self.types.signature(ty) else { return };
                out.text.push('F');
                self.mangle_into(signature.result, out);
                for &parameter in &signature.parameters {
                    self.mangle_into(parameter, out);
                }
                out.text += if signature.parameters.is_empty() { "vE" } else { "E" };
            }
            Kind::Value(value, _) => out.text += &format!("Li{value}E").replace('-', "n"),
            _ => out.text += "Dn",
        }
    }

    fn mangle_name(&self, name: Symbol, out: &mut Mangled) {
        let name = self.name(name);
        out.text += &format!("{}{name}", name.len());
    }

    fn mangle_class(&self, class: RecordId, out: &mut Mangled) {
        let span = self.types.records[class].span;
        let is_standard = !self.is_users(span);
        if is_standard
            && self.name(self.tables.classes[class].name) == "basic_string"
            && self.template_arguments_of(class).first() == Some(&Type::CHAR)
        {
            out.text += STRING;
            return;
        }
        let first = self.tables.classes[class].scope;
        let scopes = std::iter::successors(Some(first), |&scope| self.tables.scopes[scope].parent);
        let mut classes = Vec::new();
        let mut namespaces = Vec::new();
        let mut is_local = self.tables.classes[class].name == Symbol::NONE;
        for scope in scopes {
            match self.tables.scopes[scope].kind {
                ScopeKind::Class(outer) => classes.push(outer),
                ScopeKind::Block => is_local = true,
                ScopeKind::Namespace(name) => namespaces.push(name),
                _ => {}
            }
        }
        if is_local {
            out.places.push(span.start);
        }
        let is_nested = classes.len() + namespaces.len() > 1;
        out.text += if is_nested { "N" } else { "" };
        out.text += if is_standard { "St" } else { "" };
        for &name in namespaces.iter().rev() {
            if name == Symbol::NONE {
                out.text += "12_GLOBAL__N_1";
                out.places.push(span.start);
            } else {
                self.mangle_name(name, out);
            }
        }
        for &class in classes.iter().rev() {
            self.mangle_name(self.tables.classes[class].name, out);
            let arguments = self.template_arguments_of(class);
            if !arguments.is_empty() {
                out.text.push('I');
                for &argument in arguments {
                    self.mangle_into(argument, out);
                }
                out.text.push('E');
            }
        }
        out.text += if is_nested { "E" } else { "" };
    }

    fn template_arguments_of(&self, class: RecordId) -> &[Type] {
        self.tables.classes[class].instance_of.as_ref().map_or(&[], |instance| &instance.arguments)
    }
}
