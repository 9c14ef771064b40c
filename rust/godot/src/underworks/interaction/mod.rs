//! Fights, talks, trades, chests and the pack, laid over the five panels.

mod arena;
mod board_marks;
mod choice_menu;
mod draw_list;
mod flourishes;
mod freshness;
mod turn_order;
mod vitals;

use bailiwick_core::event::{Event, UnderworksEvent};
use bailiwick_core::game::{Command, Game};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::underworks::combat::Turn;
use bailiwick_core::underworks::state::{ActiveFight, Interaction};
use bailiwick_core::underworks::{Choice, FADE_TICKS, UnderworksCommand};
use godot::classes::{Control, IControl, InputEvent, Label, TextureRect};
use godot::prelude::*;

use crate::drawing::icon;
use crate::events::{Listener, listen};
use crate::game_manager::{manager, with_game};
use crate::words::{say, text};
use crate::{controls, settings};

/// Each half of a fade: to black, and from it.
const HALF_FADE: f32 = FADE_TICKS as f32 / 2.0;

/// The root of `dwellers.tscn`. It shows the parts that the open scene needs, and they draw themselves.
#[derive(GodotClass)]
#[class(init, rename = DwellersView, base = Control)]
pub struct InteractionView {
    #[init(node = "%Curtain")]
    curtain: OnReady<Gd<Control>>,
    /// The ticks of darkness left over from the end of a fight.
    afterglow: f32,
    /// Whether the arena was on show, and the turn the player's, when the words were last filled in.
    shown: Option<(bool, bool)>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for InteractionView {
    fn ready(&mut self) {
        listen(&mut self.base_mut());
        settings::watch(self, |this| {
            this.shown = None;
            this.process(0.0);
        });
    }

    fn enter_tree(&mut self) {
        (self.afterglow, self.shown) = Default::default();
    }

    fn process(&mut self, delta: f32) {
        self.afterglow = (self.afterglow - delta * 60.0).max(0.0);
        with_game(|game| {
            let (in_arena, darkness) = game
                .underworks()
                .fight()
                .map_or((false, self.afterglow), fade);
            self.curtain
                .set_modulate(Color::WHITE.with_alpha(darkness / HALF_FADE));
            self.curtain.set_visible(darkness > 0.0);
            // The forecast is known only once the turn is the player's, which no event announces.
            let now = (in_arena, game.underworks().can_pick(0));
            if self.shown.replace(now) != Some(now) {
                self.fill(game, in_arena);
            }
            if in_arena {
                self.make_room_for_description();
            }
        });
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        let pressed = |action: &str| controls::pressed(&event, action);
        let slot = super::pressed_slot(&event);
        // A key that has nothing to do is not worth a complaint.
        let command = with_game(|game| match (game.underworks(), slot) {
            (now, _) if pressed("ui_cancel") && now.can_close_menu() => Some(Command::Close),
            (now, _) if pressed(controls::PACK) && now.can_take_back() => {
                Some(UnderworksCommand::TakeBack.into())
            }
            (now, Some(slot)) if now.interaction().is_none() && now.panel().is_none() => {
                (now.quick_bar()[slot].as_ref()).map(|_| UnderworksCommand::UseSlot(slot).into())
            }
            (now, Some(slot)) => now.press_of_slot(slot).map(Command::from),
            (_, None) => None,
        });
        if let Some(command) = command.flatten() {
            self.base_mut().accept_event();
            manager().bind_mut().choose(command);
        }
    }
}

#[godot_dyn]
impl Listener for InteractionView {
    fn hear(&mut self, event: &Event) {
        if let Event::InUnderworks(event) = event {
            self.shown = None;
            if matches!(event, UnderworksEvent::FightEnded(_)) {
                self.afterglow = HALF_FADE;
            }
        }
    }
}

/// Whether the arena is on show, and how dark the map panel is, in ticks.
fn fade(active: &ActiveFight) -> (bool, f32) {
    let left = active.pause as f32;
    match active.fight.turn {
        Turn::Over(_) => (true, (HALF_FADE - left).max(0.0)),
        _ if active.fight.round == 0 => (left <= HALF_FADE, HALF_FADE - (left - HALF_FADE).abs()),
        _ => (true, 0.0),
    }
}

impl InteractionView {
    fn write(&self, path: &str, words: &str) {
        self.base().get_node_as::<Label>(path).set_text(words);
    }

    fn fill(&self, game: &Game, in_arena: bool) {
        let scene = game.underworks().rpg().scene.as_ref();
        let is_menu = scene.is_some() && game.underworks().fight().is_none();
        let is_pack = scene == Some(&Interaction::Pack);
        let choice = game
            .underworks()
            .choices()
            .into_iter()
            .nth(game.underworks().rpg().cursor)
            .filter(|_| scene.is_some());
        let card = is_menu.then(|| card(game, choice.as_ref())).flatten();
        for (path, is_shown) in [
            ("%Arena", in_arena),
            ("%OrderPanel", in_arena),
            ("%ScenePanel", in_arena || is_menu),
            ("%Move", in_arena),
            ("%Lines", is_menu && !is_pack),
            ("%Slots", is_pack),
            ("%Card", card.is_some()),
        ] {
            self.base()
                .get_node_as::<Control>(path)
                .set_visible(is_shown);
        }
        if let Some((picture, title, words)) = card {
            let mut portrait = self.base().get_node_as::<TextureRect>("%Picture");
            portrait.set_texture(picture.as_deref().and_then(icon).as_ref());
            self.write("%Speaker", &say(&title));
            self.write("%Speech", &say(&words));
        }
        match (scene, choice) {
            (Some(Interaction::Fight(active)), Some(choice)) => {
                self.describe_move(game, active, choice)
            }
            (Some(scene), _) => self.write("%Title", &say(&title(game, scene))),
            (None, _) => {}
        }
    }

    fn describe_move(&self, game: &Game, active: &ActiveFight, choice: Choice) {
        let (key, label, about) = match (active.aiming, active.aimed) {
            (true, _) => ("fight.aim", choice.label, choice.description),
            (false, Some(_)) => {
                let about = Phrase::new("fight.strike.text");
                ("maze.action", Phrase::new("fight.strike"), Some(about))
            }
            (false, None) => (
                "maze.action",
                choice.label,
                choice.objection.or(choice.description),
            ),
        };
        self.write(
            "%Title",
            &say(&Phrase::new(key).with_phrase("action", label)),
        );
        let lines = [about, game.underworks().verdict()];
        self.write(
            "%About",
            &Vec::from_iter(lines.iter().flatten().map(say)).join("\n"),
        );
        self.write("%Keys", &text("fight.keys"));
    }

    /// The standing advice gives way to a long description.
    fn make_room_for_description(&self) {
        let [about, mut keys] = ["%About", "%Keys"].map(|it| self.base().get_node_as::<Label>(it));
        let lines = about.get_line_count() + keys.get_line_count();
        let height = lines * (super::line_height(&keys) + 1);
        let fits = height as f32 <= keys.get_parent_area_size().y;
        keys.set_visible(fits);
    }
}

fn title(game: &Game, scene: &Interaction) -> Phrase {
    match scene {
        Interaction::Talk { .. } => Phrase::new("scene.talk"),
        Interaction::Trade { selling: false, .. } => Phrase::new("scene.buy"),
        Interaction::Trade { .. } => Phrase::new("scene.sell"),
        Interaction::Loot { .. } => Phrase::new("fixture.chest"),
        Interaction::Prize { .. } => Phrase::new("prize.title"),
        Interaction::Pack | Interaction::Fight(_) => match game
            .underworks()
            .hero()
            .pack()
            .waiting(&game.underworks().data().hero)
        {
            0 => Phrase::new("scene.pack"),
            count => Phrase::new("scene.pack_overfull").with("count", count),
        },
    }
}

/// The picture, heading and words under the view: what is being said, or what the cursor is on.
fn card(game: &Game, choice: Option<&Choice>) -> Option<(Option<String>, Phrase, Phrase)> {
    if let Some((speech, speaker)) = game
        .underworks()
        .speech()
        .zip(game.underworks().interaction_object())
    {
        return Some((None, game.underworks().name_of(speaker), speech));
    }
    let Choice {
        icon,
        label,
        description,
        objection,
        ..
    } = choice?.clone();
    let is_trading = matches!(
        game.underworks().rpg().scene,
        Some(Interaction::Trade { .. })
    );
    Some((
        icon,
        label,
        match (description, objection.filter(|_| is_trading)) {
            (Some(about), Some(why)) => Phrase::new("trade.but")
                .with_phrase("about", about)
                .with_phrase("why", why),
            (about, why) => about.or(why)?,
        },
    ))
}
