//! The lower right panel: the player's stats, or a prompt about what is ahead.

use bailiwick_core::content::underworks::area::Find;
use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::underworks::{ARTIFACT_PIECES, Target};
use godot::classes::{Control, IControl, Label, TextureRect};
use godot::prelude::*;

use super::{SLUICE_ICON, icon, show_icons};
use crate::drawing;
use crate::game_manager::with_game;
use crate::words::{say, text};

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

impl StatusPanel {
    pub fn show(&mut self, game: &Game, target: Option<Target>) {
        self.base()
            .get_node_as::<Control>("%Stats")
            .set_visible(target.is_none());
        self.base()
            .get_node_as::<Control>("%Prompt")
            .set_visible(target.is_some());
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
        self.write("%Hints", &text("maze.hints"));
        let progress = &game.state().underworks;
        self.write("%Shards", &progress.shards.to_string());
        self.write("%Keys", &progress.keys.to_string());
        self.write(
            "%Pieces",
            &format!(
                "{}/{ARTIFACT_PIECES}",
                progress.pieces(game.underworks().rules()).len()
            ),
        );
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
