//! Numbers that can only index the vectors of one kind of thing.

/// Lets vectors of `$item` be indexed by `$name`.
macro_rules! indexes {
    ($name:ident: $item:ty) => {
        impl std::ops::Index<$name> for Vec<$item> {
            type Output = $item;

            fn index(&self, id: $name) -> &$item {
                &self[id.0 as usize]
            }
        }

        impl std::ops::IndexMut<$name> for Vec<$item> {
            fn index_mut(&mut self, id: $name) -> &mut $item {
                &mut self[id.0 as usize]
            }
        }
    };
}

/// Defines each `$name`. With an `$item`, it indexes vectors of that.
macro_rules! ids {
    ($($name:ident $(: $item:ty)?),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $name(pub(crate) u32);

        impl $name {
            /// Adds `item` to `items`, and returns its number.
            pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Self
            where
                Vec<T>: std::ops::Index<Self>,
            {
                items.push(item);
                Self(items.len() as u32 - 1)
            }
        }

        $($crate::ids::indexes!($name: $item);)?
    )*};
}

pub(crate) use {ids, indexes};
