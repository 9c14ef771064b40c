//! The open scene's choices, as lines of text or as slots. The rules own the cursor.

use bailiwick_art::palette::*;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::underworks::hero::SLOTS;
use bailiwick_core::underworks::{Choice, Pick, UnderworksCommand};
use godot::classes::{Control, IControl, InputEvent, InputEventMouse, InputEventMouseButton};
use godot::global::MouseButton;
use godot::prelude::*;

use super::draw_list::{Align, PanelDrawList, ascent, text_width};
use super::freshness::{Freshness, kept_fresh};
use crate::drawing::{Figure, colour, point};
use crate::events::Listener;
use crate::game_manager::{manager, with_game};
use crate::underworks::line_height;
use crate::words::say;

/// Shows [`Game::choices`] in cells, row by row, and lets the mouse point and pick.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct ChoiceMenu {
    /// The size of one choice. Cells as wide as the menu show words, and narrower ones icons.
    #[export]
    #[init(val = Vector2i::new(18, 18))]
    cell: Vector2i,
    /// Cells narrow, if they must, so that this many fit side by side.
    #[export]
    #[init(val = 1)]
    places: i32,
    /// Whether the quick slots that are empty show too.
    #[export]
    shows_empty_slots: bool,
    /// The first choice on show, when there are more than fit.
    first: usize,
    /// Whether each choice has two lines, because one of them needs that.
    is_tall: bool,
    list: PanelDrawList,
    freshness: Freshness,
    base: Base<Control>,
}

kept_fresh!(ChoiceMenu);

#[godot_api]
impl IControl for ChoiceMenu {
    fn ready(&mut self) {
        self.keep_fresh();
    }

    fn process(&mut self, _delta: f32) {
        let canvas = self.base().clone();
        if !self.freshness.is_due(&canvas) {
            return;
        }
        let is_worded = self.cell.x >= canvas.get_size().x as i32;
        let width = canvas.get_size().x as i32 - words_left(&canvas);
        let wrap = |choice: &Choice| two_lines(&canvas, choice, width);
        let is_long = |game: &Game| {
            game.underworks()
                .choices()
                .iter()
                .any(|it| !wrap(it)[1].is_empty())
        };
        self.is_tall = is_worded && with_game(is_long) == Some(true);
        let cells = self.cells();
        let slots = if self.shows_empty_slots { SLOTS } else { 0 };
        let first = &mut self.first;
        self.list.follow(canvas.clone(), |list, game| {
            let (choices, cursor) = (game.underworks().choices(), game.underworks().rpg().cursor);
            // One more than the cursor's is kept in view, to show that the list goes on.
            let last = (cursor + 2).min(choices.len());
            *first = (*first)
                .min(cursor.saturating_sub(1))
                .max(last.saturating_sub(cells.len()));
            for (index, &cell) in (*first..).zip(&cells) {
                match choices.get(index) {
                    Some(choice) if is_worded => line(
                        list,
                        &canvas,
                        cell,
                        index,
                        choice,
                        wrap(choice),
                        index == cursor,
                    ),
                    Some(choice) if choice.is_vacant() => socket(list, cell, index == cursor),
                    Some(choice) => slot(list, cell, index, choice, index == cursor),
                    None if index < slots => socket(list, cell, false),
                    None => {}
                }
            }
        });
    }

    fn draw(&mut self) {
        self.list.paint(self.base().clone());
    }

    fn gui_input(&mut self, event: Gd<InputEvent>) {
        let Ok(mouse) = event.try_cast::<InputEventMouse>() else {
            return;
        };
        let at = point(mouse.get_position());
        let Some(place) = self.cells().iter().position(|cell| cell.contains(at)) else {
            return;
        };
        let index = self.first + place;
        let is_click = mouse
            .try_cast::<InputEventMouseButton>()
            .is_ok_and(|button| {
                button.is_pressed() && button.get_button_index() == MouseButton::LEFT
            });
        let is_news = |game: &Game| {
            game.underworks().can_pick(index)
                && (is_click || game.underworks().rpg().cursor != index)
        };
        if with_game(is_news) == Some(true) {
            let order = if is_click {
                UnderworksCommand::Pick(index)
            } else {
                UnderworksCommand::Point(index)
            };
            manager().bind_mut().choose(order.into());
        }
    }
}

impl ChoiceMenu {
    fn cells(&self) -> Vec<Rect> {
        let size = self.base().get_size().to_vector2i();
        let width = self.cell.x.min(size.x / self.places.max(1)).max(1);
        let height = self.cell.y.max(line_height(&self.base())) * (1 + i32::from(self.is_tall));
        let row = move |y| {
            (0..size.x / width)
                .map(move |x| Rect::at(Point::new(x * width, y * height), width, height))
        };
        (0..size.y / height).flat_map(row).collect()
    }
}

/// The room for a choice's number.
fn words_left(canvas: &Control) -> i32 {
    line_height(canvas) + 1
}

/// The number key of a choice, if it has one.
fn hotkey(index: usize) -> String {
    if index < SLOTS {
        ((index + 1) % 10).to_string()
    } else {
        String::new()
    }
}

/// A choice's words that fit in a width beside its figure, and the rest.
fn two_lines(canvas: &Control, choice: &Choice, width: i32) -> [String; 2] {
    let words = say(&choice.label);
    let figure = choice.figure.map(|it| format!(" {it}")).unwrap_or_default();
    let fits =
        |&end: &usize| text_width(canvas, &(words[..end].to_owned() + &figure)) <= width as f32;
    let mut ends = words
        .match_indices(' ')
        .map(|(end, _)| end)
        .chain([words.len()]);
    let (first, rest) = words.split_at(ends.rfind(fits).unwrap_or(words.len()));
    [first, rest.trim_start()].map(str::to_owned)
}

fn line(
    list: &mut PanelDrawList,
    canvas: &Control,
    cell: Rect,
    index: usize,
    choice: &Choice,
    [first, rest]: [String; 2],
    is_current: bool,
) {
    let row = line_height(canvas);
    let spare = cell.bottom - cell.top - if rest.is_empty() { row } else { 2 * row };
    let baseline = |x| Point::new(x, cell.top + spare / 2 + ascent(canvas));
    let ink = match (is_current, &choice.objection) {
        (_, Some(_)) => ASH,
        (true, None) => GOLD,
        (false, None) => MIST,
    };
    if is_current {
        list.list.fill(cell, colour(SLATE));
    }
    list.write(
        if is_current {
            ">".into()
        } else {
            hotkey(index)
        },
        baseline(cell.left + 1),
        Align::Left,
        ASH,
    );
    let start = baseline(cell.left + words_left(canvas));
    list.write(first, start, Align::Left, ink);
    if !rest.is_empty() {
        list.write(rest, start.offset(0, row), Align::Left, ink);
    }
    if let Some(figure) = choice.figure {
        list.write(figure, baseline(cell.right - 1), Align::Right, ink);
    }
}

fn socket(list: &mut PanelDrawList, cell: Rect, is_current: bool) {
    let face = Rect {
        right: cell.right - 1,
        bottom: cell.bottom - 1,
        ..cell
    };
    list.list
        .fill(face, colour(if is_current { SLATE } else { NIGHT }));
    list.frame(face, colour(if is_current { GOLD } else { SLATE }));
}

fn slot(list: &mut PanelDrawList, cell: Rect, index: usize, choice: &Choice, is_current: bool) {
    socket(list, cell, is_current);
    let is_barred = choice.objection.is_some() && matches!(choice.pick, Pick::Move(_));
    let tint = Color::WHITE.with_alpha(if is_barred { 0.3 } else { 1.0 });
    let middle = Point::new((cell.left + cell.right) / 2, (cell.top + cell.bottom) / 2);
    list.list.put(
        Figure::new(choice.icon.as_deref().unwrap_or("move/flee")).tinted(tint),
        middle,
    );
    list.write(
        hotkey(index),
        Point::new(cell.left + 1, cell.top + 6),
        Align::Left,
        SILVER,
    );
    if let Some(figure) = choice.figure {
        let ink = if choice.is_ability() { AQUA } else { WHITE };
        list.write(
            figure,
            Point::new(cell.right - 1, cell.bottom - 2),
            Align::Right,
            ink,
        );
    }
}
