//! The extension module behind the `snakekit` Python package.
