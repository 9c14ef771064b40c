//! The sun and the moon.

use super::Book;
use crate::palette::*;
use crate::picture::Picture;

pub(super) fn draw(book: &mut Book) {
    let mut sun = Picture::new(28, 28);
    for (inset, colour) in [(0, GOLD), (2, CREAM), (4, WHITE)] {
        sun.oval((inset, inset, 28 - 2 * inset, 28 - 2 * inset), colour);
    }
    book.add("sun", [sun]).centred();

    let mut moon = Picture::new(22, 22);
    moon.ball((0, 0, 22, 22), &[ASH, SILVER, MIST, MIST, MIST, WHITE]);
    for crater in [(11, 4, 5, 4), (5, 11, 6, 5), (13, 12, 3, 3), (8, 7, 2, 2)] {
        moon.oval(crater, SILVER);
    }
    book.add("moon", [moon]).centred();
}
