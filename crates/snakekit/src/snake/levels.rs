//! The levels that come with snakekit.
