//! Scenes, and how they become text, SVG and pages.
