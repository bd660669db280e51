//! Writes a module and the script that loads it into a folder.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("usage: turbosnake-bindgen MODULE FOLDER".into());
    };
    Bindgen::new().input_path(module).no_modules(true)?.typescript(false).generate(folder)?;
    Ok(())
}
