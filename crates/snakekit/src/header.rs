//! The start of every stored file.

/// What every version has. It is read first, since another version may have other keys.
#[derive(serde::Deserialize)]
pub(crate) struct Header {
    pub format: Option<String>,
    pub version: Option<u64>,
}
