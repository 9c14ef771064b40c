//! A dry pool's finale: a banner while the camera looks over the bed, then a card and a choice.

mod cross_section;

use bailiwick_core::event::Event;
use bailiwick_core::game::{Command, Game};
use bailiwick_core::phrase::Phrase;
use godot::classes::{Control, IControl, Input, InputEvent, Label, TextureRect};
use godot::prelude::*;

use super::{CommandButton, clear, pictures};
use crate::drawing::texture;
use crate::events::{Listener, listen};
use crate::game_manager::{manager, with_game};
use crate::transition_manager::transitions;
use crate::words::say;
use crate::{controls, settings, spares};
use cross_section::CrossSection;

const BANNER_SECONDS: f64 = 3.5;
/// The buttons of play that would also answer the card, and how long they must rest before they do.
const HABITS: [&str; 4] = ["use", controls::HANDLE, "ui_accept", "ui_cancel"];
/// Longer than the slowest beat of a tool.
const REST_SECONDS: f64 = 1.2;

/// Shows the finale of the pool that has just gone dry.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct FinaleMenu {
    #[init(load = "res://ui/finale_choice.tscn")]
    choice_scene: OnReady<Gd<PackedScene>>,
    #[init(node = "%Banner")]
    banner: OnReady<Gd<Control>>,
    #[init(node = "%Card")]
    card: OnReady<Gd<Control>>,
    #[init(node = "%Choices")]
    choices: OnReady<Gd<Control>>,
    /// The pools whose finale had not been shown before this one opened.
    unseen: Vec<usize>,
    is_filled: bool,
    banner_left: f64,
    rest_left: f64,
    base: Base<Control>,
}

#[godot_api]
impl IControl for FinaleMenu {
    fn ready(&mut self) {
        listen(&mut self.base_mut());
        (manager().signals().game_replaced()).connect_other(&*self, |this| this.unseen.clear());
    }

    fn process(&mut self, delta: f64) {
        // The picture is taken from the level, so it waits until that is there.
        let is_in_view = self.base().is_visible() && !transitions().bind().is_transitioning();
        with_game(|game| match game.finale() {
            Some(pool) if is_in_view => self.run(game, pool, delta),
            Some(_) => {}
            None => {
                let pools = 0..game.content().pools.len();
                self.unseen.clear();
                (self.unseen).extend(pools.filter(|&it| !game.pools().state(it).finale_seen));
            }
        });
    }

    fn input(&mut self, event: Gd<InputEvent>) {
        if self.base().is_visible()
            && self.rest_left > 0.0
            && HABITS.iter().any(|it| event.is_action_pressed(*it))
            // Nobody bails with Esc, and whoever hammers it wants out.
            && !(event.is_class("InputEventKey") && event.is_action("ui_cancel"))
            && let Some(mut viewport) = self.base().get_viewport()
        {
            self.rest_left = REST_SECONDS;
            viewport.set_input_as_handled();
        }
    }
}

#[godot_dyn]
impl Listener for FinaleMenu {
    fn hear(&mut self, event: &Event) {
        if *event == Event::ScreenChanged {
            let pool = with_game(Game::finale).flatten();
            let has_banner = pool.is_some_and(|pool| self.unseen.contains(&pool))
                && !settings::current().reduced_motion;
            self.banner_left = if has_banner { BANNER_SECONDS } else { 0.0 };
            (self.is_filled, self.rest_left) = (false, REST_SECONDS);
            self.banner.hide();
            self.card.hide();
        }
    }
}

impl FinaleMenu {
    fn run(&mut self, game: &Game, pool: usize, delta: f64) {
        if !std::mem::replace(&mut self.is_filled, true) {
            self.fill(game, pool);
        }
        self.banner_left -= delta;
        let has_card = self.banner_left <= 0.0;
        self.banner.set_visible(!has_card);
        if has_card && !self.card.is_visible() {
            self.card.show();
            // A building is for good, so a stray press must land on the answer that can be taken back.
            self.base().get_node_as::<Control>("%Later").grab_focus();
        }
        let is_held = |action: &&str| Input::singleton().is_action_pressed(*action);
        if has_card && !HABITS.iter().any(is_held) {
            self.rest_left -= delta;
        }
    }

    fn fill(&mut self, game: &Game, pool: usize) {
        let (menu, surface, entry) = (self.to_gd(), game.surface(), &game.content().pools[pool]);
        let title = Phrase::new("finale.title").with_phrase("pool", entry.name());
        let taken = surface.find_marks(pool).filter(|it| it.is_taken).count();
        let finds =
            (Phrase::new("finale.finds").with("found", taken)).with("total", entry.finds.len());
        for (path, phrase) in [
            ("%BannerTitle", &title),
            ("%Title", &title),
            (
                "%Gallons",
                &Phrase::new("finale.gallons").with("gallons", entry.gallons),
            ),
            ("%Finds", &finds),
        ] {
            menu.get_node_as::<Label>(path).set_text(&say(phrase));
        }
        let section = CrossSection::new(game, pool, self.base().get_tree().get_current_scene());
        for (path, is_full) in [("%Before", true), ("%After", false)] {
            (menu.get_node_as::<TextureRect>(path)).set_texture(&texture(&section.paint(is_full)));
        }

        let is_vacant = surface.is_vacant(pool);
        let way_out = if is_vacant {
            "finale.later"
        } else {
            "finale.continue"
        };
        menu.get_node_as::<CommandButton>("%Later")
            .set_text(way_out);
        menu.get_node_as::<Control>("%Question")
            .set_visible(is_vacant);
        self.choices.set_visible(is_vacant);
        clear(&mut self.choices);
        for ware in surface.builds(pool).filter(|_| is_vacant) {
            self.add_choice(game, ware);
        }
    }

    fn add_choice(&mut self, game: &Game, ware: usize) {
        let (choice, entry) = (
            spares::take::<Control>(&self.choice_scene),
            &game.content().wares[ware],
        );
        choice
            .get_node_as::<CommandButton>("%Build")
            .bind_mut()
            .command = Command::Build(ware);
        let picture = pictures::building(&entry.id).map(|it| texture(&it));
        (choice.get_node_as::<TextureRect>("%Picture")).set_texture(picture.as_ref());
        for (path, phrase) in [("%Name", &entry.name), ("%About", &entry.about)] {
            choice.get_node_as::<Label>(path).set_text(&say(phrase));
        }
        self.choices.add_child(&choice);
    }
}
