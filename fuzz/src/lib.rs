//! What the fuzz targets share.

use snakekit::parse::{self, Error};

/// The text in `bytes`, if they are text.
pub fn text(bytes: &[u8]) -> Option<String> {
    parse::decode(bytes.to_vec()).ok()
}

/// The value, if there is one. An error must point into `text`, and be safe to print.
pub fn accepted<T>(text: &str, result: Result<T, Error>) -> Option<T> {
    if let Err(error) = &result {
        for span in [error.span(), error.earlier()].into_iter().flatten() {
            assert!(text.get(span).is_some(), "{error:?}");
        }
        let message = error.to_string();
        assert!(message.len() < 1000 && !message.contains(char::is_control), "{message:?}");
    }
    result.ok()
}
