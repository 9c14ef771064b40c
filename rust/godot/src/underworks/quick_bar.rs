//! The quick slots that hold something, in a corner of the view.

use bailiwick_art::palette::{AMBER, INK, SILVER, WHITE};
use bailiwick_core::game::Game;
use bailiwick_core::underworks::UnderworksCommand;
use godot::classes::{Control, IControl, InputEvent, InputEventMouseButton, Texture2D};
use godot::global::{HorizontalAlignment, MouseButton};
use godot::prelude::*;

use super::inventory::of_quick_item;
use super::{icon, slot_key};
use crate::drawing::colour;
use crate::game_manager::manager;

#[derive(PartialEq)]
struct Cell {
    slot: usize,
    key: String,
    picture: String,
    count: String,
    is_on: bool,
}

/// A row of squares as high as itself. A click on one uses it.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct QuickBar {
    cells: Vec<Cell>,
    pictures: Vec<Option<Gd<Texture2D>>>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for QuickBar {
    fn draw(&mut self) {
        let mut canvas = self.base().clone();
        let (side, size) = (canvas.get_size().y, canvas.get_theme_default_font_size());
        let Some(font) = canvas.get_theme_default_font() else {
            return;
        };
        for (place, (cell, picture)) in self.cells.iter().zip(&self.pictures).enumerate() {
            let at = |x, y| Vector2::new(place as f32 * side + x, y);
            let face = Rect2::new(at(0.0, 0.0), Vector2::new(side - 1.0, side));
            canvas.draw_rect(face, colour(INK).with_alpha(0.7));
            if let Some(picture) = picture {
                canvas.draw_texture(picture, (face.center() - picture.get_size() / 2.0).floor());
            }
            if cell.is_on {
                let line = Rect2::new(at(0.0, side - 1.0), Vector2::new(side - 1.0, 1.0));
                canvas.draw_rect(line, colour(AMBER));
            }
            for (words, baseline, align, ink) in [
                (&cell.key, 6.0, HorizontalAlignment::LEFT, SILVER),
                (&cell.count, side - 1.0, HorizontalAlignment::RIGHT, WHITE),
            ] {
                for (shift, ink) in [(1.0, INK), (0.0, ink)] {
                    (canvas.draw_string_ex(&font, at(1.0 + shift, baseline + shift), words))
                        .alignment(align)
                        .width(side - 2.0)
                        .font_size(size)
                        .modulate(colour(ink))
                        .done();
                }
            }
        }
    }

    fn gui_input(&mut self, event: Gd<InputEvent>) {
        if let Ok(click) = event.try_cast::<InputEventMouseButton>()
            && click.is_pressed()
            && click.get_button_index() == MouseButton::LEFT
            && let Some(cell) =
                (self.cells).get((click.get_position().x / self.base().get_size().y) as usize)
        {
            (manager().bind_mut()).choose(UnderworksCommand::UseSlot(cell.slot).into());
        }
    }
}

impl QuickBar {
    pub fn show(&mut self, game: &Game) {
        let now = game.underworks();
        let filled = (now.quick_bar().into_iter().enumerate()).filter_map(|(slot, item)| {
            let entry = of_quick_item(game, &item?);
            Some(Cell {
                slot,
                key: slot_key(slot),
                picture: entry.picture,
                count: entry.figure,
                is_on: entry.is_on,
            })
        });
        let (cells, mut canvas) = (Vec::from_iter(filled), self.base().clone());
        canvas.set_visible(now.interaction().is_none() && now.panel().is_none());
        if cells != self.cells {
            self.pictures = cells.iter().map(|cell| icon(&cell.picture)).collect();
            let side = canvas.get_size().y;
            canvas.set_size(Vector2::new(side * cells.len() as f32, side));
            self.cells = cells;
            canvas.queue_redraw();
        }
    }
}
