//! The arguments of DOS's `dir`.

/// What `dir` is asked to show.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Listing<'a> {
    pub(super) path: Option<&'a str>,
    /// Names alone.
    pub(super) is_bare: bool,
    /// Only folders, or only files.
    pub(super) wants_folders: Option<bool>,
}

impl<'a> Listing<'a> {
    /// `None` if an option is missing here. Options may be joined, as in `/ad/b`.
    pub(super) fn of(words: &[&'a str]) -> Option<Self> {
        let mut listing = Self::default();
        for word in words {
            let Some(options) = word.strip_prefix('/') else {
                if listing.path.replace(word).is_some() {
                    return None;
                }
                continue;
            };
            for option in options.split('/') {
                match &*option.replace(':', "").to_ascii_lowercase() {
                    "b" => listing.is_bare = true,
                    "ad" => listing.wants_folders = Some(true),
                    "a-d" => listing.wants_folders = Some(false),
                    // A list is always whole, sorted, and in one column.
                    "a" | "o" | "on" | "p" | "w" => {}
                    _ => return None,
                }
            }
        }
        Some(listing)
    }
}
