//! The pictures and sounds of Bailiwick, made by code as plain buffers.
