//! How long a game lasts.
