//! The lower right panel: the player's stats, or a prompt about what is ahead.

use bailiwick_core::content::underworks::area::Find;
use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::underworks::{ARTIFACT_PIECES, Target};
use godot::classes::{Control, IControl, Label, TextureRect};
use godot::prelude::*;

use super::{SLUICE_ICON, icon, show_icons};
use crate::game_manager::with_game;
use crate::words::{say, text};
use crate::{drawing, settings};

/// The root of `status.tscn`.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct StatusPanel {
    /// The icons of what is left to find here.
    left: Option<Vec<&'static str>>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for StatusPanel {
    fn enter_tree(&mut self) {
        self.left = None;
        let character = with_game(|game| game.state().character).unwrap_or_default();
        let picture = |path: &str| self.base().get_node_as::<TextureRect>(path);
        picture("%Portrait")
            .set_texture(drawing::icon(&format!("portrait/{}", character.id())).as_ref());
        for (path, find) in [
            ("%ShardsIcon", Find::MazeShard),
            ("%KeysIcon", Find::AncientKey),
            ("%PiecesIcon", Find::ArtifactPiece),
        ] {
            picture(path).set_texture(icon(find.id()).as_ref());
        }
    }
}

/// Whether health and the like mean anything to the player yet.
fn has_met_trouble(game: &Game) -> bool {
    let now = game.underworks();
    let (hero, rules) = (now.hero(), &now.data().hero);
    now.current_maze() != Some(1)
        || game.state().underworks.mazes.len() > 1
        || hero.hp(rules) < hero.stats(rules).hp
        || now.enemies().any(|it| it.is_chasing)
        || now.fight().is_some()
        || hero.progress(rules).is_some_and(|(xp, _)| xp > 0)
}

impl StatusPanel {
    pub fn show(&mut self, game: &Game, target: Option<Target>) {
        self.base()
            .get_node_as::<Control>("%Stats")
            .set_visible(target.is_none());
        self.base()
            .get_node_as::<Control>("%Prompt")
            .set_visible(target.is_some());
        // A long prompt in large text needs the room.
        let is_crowded = target.is_some() && settings::current().large_text;
        self.base()
            .get_node_as::<Control>("%Vitals")
            .set_visible(has_met_trouble(game) && !is_crowded);
        match target {
            Some(target) => self.show_prompt(target),
            None => self.show_stats(game),
        }
    }

    fn write(&self, path: &str, words: &str) {
        self.base().get_node_as::<Label>(path).set_text(words);
    }

    fn show_prompt(&self, target: Target) {
        self.write("%Target", &say(&target.about));
        self.write("%Detail", &say(&target.detail()));
        let action = target
            .action
            .map(|action| say(&Phrase::new("maze.action").with_phrase("action", action)));
        self.write("%Action", &action.unwrap_or_default());
    }

    fn show_stats(&mut self, game: &Game) {
        self.write("%Name", &say(&game.state().character.name()));
        let progress = &game.state().underworks;
        let is_newcomer =
            progress.tools.is_empty() && progress.shards == 0 && !has_met_trouble(game);
        let hints = if is_newcomer {
            "maze.first_hints"
        } else {
            "maze.hints"
        };
        self.write("%Hints", &text(hints));
        let pieces = progress.pieces(game.underworks().rules()).len() as u32;
        for (path, count, words) in [
            ("%Shards", progress.shards, progress.shards.to_string()),
            ("%Keys", progress.keys, progress.keys.to_string()),
            ("%Pieces", pieces, format!("{pieces}/{ARTIFACT_PIECES}")),
        ] {
            self.write(path, &words);
            let held = self.base().get_node_as::<Control>(&format!("{path}/.."));
            held.clone().set_visible(count > 0);
        }
        let shut = game
            .underworks()
            .record()
            .filter(|record| !record.mechanisms.sluice_open)
            .map(|_| SLUICE_ICON);
        let left: Vec<_> = shut
            .into_iter()
            .chain(
                game.underworks()
                    .pickups_left()
                    .map(|pickup| pickup.find.id()),
            )
            .collect();
        let title = game.underworks().current_maze().map(|maze| match left[..] {
            [] => game.underworks().what_else_is_in(maze),
            _ => Phrase::new("maze.left"),
        });
        self.write("%LeftTitle", &title.as_ref().map(say).unwrap_or_default());
        if self.left.as_ref() != Some(&left) {
            show_icons(&mut self.base().get_node_as::<Node>("%LeftIcons"), &left);
            self.left = Some(left);
        }
    }
}
