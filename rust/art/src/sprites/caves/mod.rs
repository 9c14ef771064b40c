//! What the six caves are played with and seen against.

mod far;
mod gear;
mod loot;
mod machines;
mod modelling;
mod near;
mod views;

use super::Book;

pub(super) fn draw(book: &mut Book) {
    for draw in [
        machines::draw,
        gear::draw,
        loot::draw,
        views::draw,
        far::draw,
        near::draw,
    ] {
        draw(book);
    }
}
