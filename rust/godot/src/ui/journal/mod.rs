//! The journal: everything read and found, kept by place.

mod cave_map;
mod map_page;
mod pages;

use bailiwick_core::game::Game;
use godot::classes::text_server::AutowrapMode;
use godot::classes::{Button, Control, IControl, Label, RichTextLabel, TextureRect};
use godot::global::HorizontalAlignment;
use godot::prelude::*;

use super::clear;
use crate::drawing::texture;
use crate::game_manager::with_game;
use crate::{settings, spares};
use map_page::MapPage;
use pages::{Page, chapters};

/// A picture is enlarged by a whole number, as far as these allow.
const TALLEST_PICTURE: u32 = 96;
const WIDEST_PICTURE: u32 = 260;
const MOST_ZOOM: u32 = 4;

/// Lists entries on the left, and shows the one in focus on the right.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct Journal {
    #[init(node = "%Entries")]
    list: OnReady<Gd<Control>>,
    #[init(node = "%Picture")]
    picture: OnReady<Gd<TextureRect>>,
    #[init(node = "%Legend")]
    legend: OnReady<Gd<RichTextLabel>>,
    #[init(node = "%Title")]
    title: OnReady<Gd<Label>>,
    #[init(node = "%Body")]
    body: OnReady<Gd<Label>>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for Journal {}

impl Journal {
    pub fn fill(&mut self, game: &Game) {
        clear(&mut self.list);
        let chapters = chapters(game);
        self.show(&chapters[0].pages[0]);
        for chapter in chapters {
            self.add_heading(&chapter.heading);
            chapter.pages.into_iter().for_each(|it| self.add_entry(it));
        }
    }

    fn add_heading(&mut self, words: &str) {
        let mut heading = spares::take_or("journal heading", Label::new_alloc);
        heading.set_text(words);
        heading.set_theme_type_variation("Heading");
        self.list.add_child(&heading);
    }

    fn add_entry(&mut self, page: Page) {
        let mut button = spares::take_or("journal entry", Button::new_alloc);
        button.set_text(&page.title);
        button.set_button_icon(page.icon.as_ref().map(texture).as_ref());
        button.set_text_alignment(HorizontalAlignment::LEFT);
        button.set_autowrap_mode(AutowrapMode::WORD_SMART);
        button
            .signals()
            .focus_entered()
            .connect_other(&*self, move |this| this.show(&page));
        self.list.add_child(&button);
    }

    fn show(&mut self, page: &Page) {
        self.title.set_text(&page.title);
        self.legend.set_visible(page.map.is_some());
        if let Some(map) = page
            .map
            .and_then(|cave| with_game(|game| MapPage::of(game, cave)))
        {
            return self.show_map(&map);
        }
        self.body.set_text(&page.body);
        // Large text needs the room.
        let tallest = TALLEST_PICTURE / if settings::current().large_text { 2 } else { 1 };
        let picture = page.picture.as_ref().map(|it| {
            let factor = (tallest / it.height).min(WIDEST_PICTURE / it.width);
            texture(&it.scaled(factor.clamp(1, MOST_ZOOM)))
        });
        self.picture.set_texture(picture.as_ref());
        self.picture.set_visible(picture.is_some());
    }

    fn show_map(&mut self, map: &MapPage) {
        self.picture.set_texture(&texture(&map.picture));
        self.picture.show();
        self.body.set_text(&map.body);
        self.legend.clear();
        self.legend
            .push_color(self.body.get_theme_color("font_color"));
        for (mark, name) in &map.legend {
            self.legend.add_image(&texture(mark));
            self.legend.add_text(&format!(" {name}   "));
        }
    }
}
