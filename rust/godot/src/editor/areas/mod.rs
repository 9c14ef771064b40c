//! The area-map editor.
