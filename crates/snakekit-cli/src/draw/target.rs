//! The file that `--draw` names.

use std::path::Path;

use anyhow::bail;

use super::{Caption, Drawing, page, picture};
use crate::output;

/// What a file's extension asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Picture,
    Page,
}

impl Medium {
    /// Refuses any other extension.
    pub fn of(path: &Path) -> anyhow::Result<Self> {
        let extension = path.extension().map(|found| found.to_string_lossy().to_lowercase());
        match extension.as_deref() {
            Some("svg") => Ok(Self::Picture),
            Some("html" | "htm") => Ok(Self::Page),
            _ => bail!(
                "--draw cannot tell what to make of {}; end the name with .svg for a picture, or .html for a page",
                path.display()
            ),
        }
    }
}

/// Refuses a `--draw` that could not be written, or is one of the command's other `files`. Call it
/// before reading any input.
pub fn check_target(path: Option<&Path>, files: &[Option<&Path>]) -> anyhow::Result<()> {
    let Some(path) = path else { return Ok(()) };
    Medium::of(path)?;
    output::check_target(path, files)
}

/// Writes a drawing that does not move, as a picture or as a page.
pub fn save(path: &Path, drawing: &Drawing, caption: &Caption) -> anyhow::Result<()> {
    let content = match Medium::of(path)? {
        Medium::Picture => picture(drawing, caption),
        Medium::Page => page::still(std::slice::from_ref(drawing), caption),
    };
    output::write_file(path, content)
}
