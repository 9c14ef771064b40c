//! The finds that are too large or too lively for a sheet.

mod fish;
mod relics;
mod secrets;

use super::Book;

pub(super) fn draw(book: &mut Book) {
    fish::draw(book);
    relics::draw(book);
    secrets::draw(book);
}
