//! Patterns of file names, as DOS matched them.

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

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn wildcards_match_as_on_dos() {
        for (pattern, name) in [("*.*", "README"), ("*.c", "A.B.C"), ("s?a*", "Snake.c")] {
            assert!(matches(pattern, name), "{pattern} {name}");
        }
        assert!(!matches("*.c", "a.cpp") && !matches("?", ""));
    }
}
