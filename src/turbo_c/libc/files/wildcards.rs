//! Patterns of file names, as Windows and DOS matched them.

use super::paths::MAX_PATH_BYTES;

/// Whether a name fits a pattern with `*` and `?`, in any letter case. `*.*` needs no dot.
pub(super) fn matches(pattern: &str, name: &str) -> bool {
    let dot = if pattern.contains('.') && !name.contains('.') { "." } else { "" };
    let name: Vec<char> = name.to_uppercase().chars().chain(dot.chars()).collect();
    // `fits[n]` says whether the pattern so far matches the name's first n characters.
    let mut fits: Vec<bool> = (0..=name.len()).map(|length| length == 0).collect();
    for wanted in pattern.to_uppercase().chars().take(MAX_PATH_BYTES) {
        if wanted == '*' {
            let shortest = fits.iter().position(|&fits| fits).unwrap_or(fits.len());
            fits[shortest..].fill(true);
            continue;
        }
        for (index, &ch) in name.iter().enumerate().rev() {
            fits[index + 1] = fits[index] && (wanted == '?' || wanted == ch);
        }
        fits[0] = false;
    }
    fits[name.len()]
}

/// DOS compared 8 places and 3 places, of which `?` also matches an empty one. A `*` fills the rest
/// of its part with those. `name` is in 8.3.
pub(super) fn matches_on_dos(pattern: &str, name: &str) -> bool {
    let pattern = pattern.to_uppercase().replace(' ', "");
    let (stem, extension) = pattern.rsplit_once('.').unwrap_or((&pattern, ""));
    let (own_stem, own_extension) = name.rsplit_once('.').unwrap_or((name, ""));
    part_matches(stem, own_stem, 8) && part_matches(extension, own_extension, 3)
}

fn part_matches(pattern: &str, part: &str, places: usize) -> bool {
    let mut own = part.chars();
    for wanted in pattern.chars().take(places) {
        match (wanted, own.next()) {
            ('*', _) => return true,
            ('?', _) => {}
            (_, found) if found == Some(wanted) => {}
            _ => return false,
        }
    }
    own.next().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dos_matches_place_by_place() {
        for pattern in ["????????.???", "*.*", "i*x.t*", "in?.txt"] {
            assert!(matches_on_dos(pattern, "IN.TXT"), "{pattern}");
        }
        assert!(!matches_on_dos("*", "IN.TXT") && !matches_on_dos("?.*", "IN.TXT"));
        assert!(matches_on_dos("*", "SUB") && matches_on_dos("students-old.txt", "STUDENTS.TXT"));
    }

    #[test]
    fn a_star_of_windows_matches_anywhere() {
        for (pattern, name) in [("*.*", "README"), ("*.c", "A.B.C"), ("s?a*", "Snake.c")] {
            assert!(matches(pattern, name), "{pattern} {name}");
        }
        assert!(!matches("*.c", "a.cpp") && !matches("?", ""));
    }
}
