//! Text that has been copied.

/// The default is private to this process.
#[derive(Default)]
pub(crate) struct Clipboard {
    /// On X11 the copied text is gone when this is dropped.
    #[cfg(any(feature = "window", feature = "terminal"))]
    system: Option<arboard::Clipboard>,
    own: String,
}

impl Clipboard {
    /// The one that all programs share. With no desktop, it is private.
    pub(crate) fn of_system() -> Self {
        Self {
            #[cfg(any(feature = "window", feature = "terminal"))]
            system: arboard::Clipboard::new().ok(),
            own: String::new(),
        }
    }

    pub(crate) fn text(&mut self) -> String {
        #[cfg(any(feature = "window", feature = "terminal"))]
        if let Some(Ok(text)) = self.system.as_mut().map(arboard::Clipboard::get_text) {
            return text;
        }
        self.own.clone()
    }

    /// `text` has `\n` line ends.
    pub(crate) fn set_text(&mut self, text: String) {
        #[cfg(any(feature = "window", feature = "terminal"))]
        if let Some(system) = &mut self.system {
            let native = if cfg!(windows) { text.replace('\n', "\r\n") } else { text.clone() };
            // If another program holds the clipboard, the text can still be pasted here.
            let _ = system.set_text(native);
        }
        self.own = text;
    }
}
