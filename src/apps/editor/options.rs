//! The small dialogs that set something.

use turbosnake_cc::Model;

use super::Editor;
use crate::tui::form::Form;
use crate::turbo_c::run::split_arguments;
use crate::{Console, Stop};

const MODELS: [(Option<Model>, &str); 5] = [
    (None, "automatic  whichever the program was written for"),
    (Some(Model::Small), "small      Turbo C: 16-bit int, 64K of data"),
    (Some(Model::Large), "large      Turbo C: 16-bit int, far pointers"),
    (Some(Model::Flat), "flat       Windows: 32-bit int, long and pointers"),
    (Some(Model::Unix), "unix       Linux: 32-bit int, 64-bit long"),
];
const TAB_SIZES: [usize; 3] = [2, 4, 8];

impl Editor {
    /// Shows a text until it is dismissed.
    pub(super) fn tell(
        &mut self,
        con: &mut Console,
        title: &'static str,
        text: impl ToString,
    ) -> Result<(), Stop> {
        self.ask(con, &mut Form::<()>::new(title).text(text.to_string()).way_out("&OK")).map(drop)
    }

    pub(super) fn ask_for_text(
        &mut self,
        con: &mut Console,
        title: &'static str,
        label: &'static str,
        offer: &str,
    ) -> Result<Option<String>, Stop> {
        let mut form = Form::new(title).field(label, offer).button("&OK", ()).way_out("Cancel");
        Ok(self.ask(con, &mut form)?.map(|()| form.typed(0).trim().to_owned()))
    }

    fn ask_for_item(
        &mut self,
        con: &mut Console,
        title: &'static str,
        items: Vec<String>,
        chosen: Option<usize>,
    ) -> Result<Option<usize>, Stop> {
        let mut form = Form::new(title).list(items, chosen).button("&OK", ()).way_out("Cancel");
        Ok(self.ask(con, &mut form)?.and(form.chosen()))
    }

    pub(super) fn ask_for_model(&mut self, con: &mut Console) -> Result<(), Stop> {
        let items = MODELS.map(|(_, about)| about.to_owned()).into();
        let chosen = MODELS.iter().position(|&(model, _)| model == self.setup.target.model);
        if let Some(index) = self.ask_for_item(con, "Model", items, chosen)? {
            self.setup.target.model = MODELS[index].0;
            self.note_change(con.elapsed_ms());
        }
        Ok(())
    }

    pub(super) fn ask_for_tab_size(&mut self, con: &mut Console) -> Result<(), Stop> {
        let items = TAB_SIZES.map(|size| format!("{size} columns")).into();
        let chosen = TAB_SIZES.iter().position(|&size| size == self.document().area.tabs.width);
        if let Some(index) = self.ask_for_item(con, "Tab Size", items, chosen)? {
            self.area().tabs.width = TAB_SIZES[index];
        }
        Ok(())
    }

    pub(super) fn ask_for_file(&mut self, con: &mut Console) -> Result<(), Stop> {
        let numbered = (1..).zip(&self.documents);
        let items =
            numbered.map(|(number, document)| format!("{number} {}", document.name())).collect();
        if let Some(index) = self.ask_for_item(con, "Open Files", items, Some(self.active))? {
            self.activate(index);
        }
        Ok(())
    }

    pub(super) fn ask_for_arguments(&mut self, con: &mut Console) -> Result<(), Stop> {
        let quoted =
            |word: &String| if word.contains(' ') { format!("\"{word}\"") } else { word.clone() };
        let offer = Vec::from_iter(self.setup.arguments.iter().map(quoted)).join(" ");
        if let Some(line) = self.ask_for_text(con, "Program Arguments", "&Arguments", &offer)? {
            self.setup.arguments = split_arguments(&line);
        }
        Ok(())
    }
}
