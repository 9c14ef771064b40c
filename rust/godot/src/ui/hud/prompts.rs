//! The two labels that hang in the level: one for the use button and one for the handle button.

use bailiwick_core::event::Event;
use bailiwick_core::game::{Game, Prompt};
use bailiwick_core::geometry::Point;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::settings::InputAction;
use bailiwick_core::surface::Hands;
use bailiwick_core::surface::technique::GULP_TICKS;
use bailiwick_core::units::TICKS_PER_SECOND;
use godot::classes::Control;
use godot::prelude::*;

use super::line::Line;
use crate::drawing::vector;
use crate::game_manager::with_game;
use crate::transition_manager::transitions;
use crate::words;
use crate::world::FollowCamera;

/// After this many ticks of good work, a tool's prompt is no longer shown. A whole stroke counts
/// as a second, and a poor one for a third.
const PRACTISED: u32 = 7 * TICKS_PER_SECOND;
/// How far above a thing, or below the player, a prompt is shown.
const OVER: i32 = -52;
const UNDER: i32 = 26;
/// In a cave, the water being worked is often just below the player.
const UNDER_IN_A_CAVE: i32 = 50;
/// The same over a player whose hands are busy, to clear what they carry.
const OVER_BURDEN: i32 = -64;
/// A task's words would cover a player who is less than this far above it.
const COVERS: i32 = 56;
const WIDEST: f32 = 400.0;
const GAP: f32 = 2.0;
const QUIET: Color = Color::from_rgba(0.78, 0.82, 0.9, 0.8);

pub struct Prompts {
    prompt: Line,
    task: Line,
    /// Where in the level each hangs, unless it follows the player.
    prompt_at: Option<Point>,
    task_at: Option<Point>,
    /// Ticks of good work with the tool in hand.
    practice: u32,
    under: i32,
}

impl Prompts {
    pub fn of(hud: &Gd<Node>) -> Self {
        Self {
            prompt: Line::new(hud.get_node_as("%Prompt")),
            task: Line::new(hud.get_node_as("%Task")),
            prompt_at: None,
            task_at: None,
            practice: 0,
            under: UNDER,
        }
    }

    pub fn rewrite(&mut self) {
        self.prompt.rewrite();
        self.task.rewrite();
    }

    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Scooped { clean, .. } => {
                let work = match with_game(|game| game.surface().tool().technique.traits().streams)
                {
                    Some(true) => GULP_TICKS,
                    _ => TICKS_PER_SECOND,
                };
                let work = if *clean { work } else { work / 3 };
                self.practice = (self.practice + work).min(PRACTISED);
            }
            Event::ToolChanged(_) => self.practice = 0,
            _ => {}
        }
    }

    pub fn refresh(&mut self, game: &Game) {
        let is_in_view = !transitions().bind().is_transitioning();
        let (phrase, at) = match game.prompt().filter(|_| is_in_view) {
            Some(Prompt::Use(at, phrase)) => (Some(phrase), Some(at)),
            Some(Prompt::Technique(_)) if self.practice >= PRACTISED => (None, None),
            Some(Prompt::Technique(phrase) | Prompt::Hint(phrase) | Prompt::Blocked(phrase, _)) => {
                (Some(phrase), None)
            }
            None => (None, None),
        };
        self.prompt.show(phrase);
        self.prompt.wrap_beyond(WIDEST);
        self.prompt_at = at;
        self.under = game.caves().current().map_or(UNDER, |_| UNDER_IN_A_CAVE);

        let surface = game.surface();
        let is_noise = (surface.is_bailing() || game.is_in_rhythm())
            && surface.offer().is_some_and(|it| it.hindrance.is_some());
        let (at, phrase) = (surface.task_prompt().filter(|_| is_in_view && !is_noise)).unzip();
        let is_loud = phrase.as_ref().is_some_and(names_a_button);
        (self.task.label).set_modulate(if is_loud { Color::WHITE } else { QUIET });
        self.task.show(phrase);
        self.task_at = at.filter(|_| surface.hands() == Hands::Free);
    }

    /// Follows the camera. Where the two would meet, the task gives way.
    pub fn place(&mut self, hud: &Control) {
        let Some(viewport) = hud.get_viewport() else {
            return;
        };
        let camera = viewport.get_camera_2d();
        let camera = camera.and_then(|it| it.try_cast::<FollowCamera>().ok());
        let feet = (camera.and_then(|it| it.bind().feet_shown())).unwrap_or_default();
        let hang = |line: &Line, at: Point| {
            let size = line.is_shown().then(|| line.label.get_minimum_size())?;
            let corner =
                viewport.get_canvas_transform() * vector(at) - Vector2::new(size.x / 2.0, 0.0);
            let room = (hud.get_size() - size).coord_max(Vector2::ZERO);
            Some(Rect2::new(corner.clamp(Vector2::ZERO, room).round(), size))
        };
        let prompt_at =
            (self.prompt_at).map_or(feet.offset(0, self.under), |at| at.offset(0, OVER));
        let mut task_at = self.task_at.unwrap_or(feet);
        if (0..COVERS).contains(&(task_at.y - feet.y)) {
            task_at.y = feet.y;
        }
        let prompt = hang(&self.prompt, prompt_at);
        let mut task = hang(
            &self.task,
            task_at.offset(0, self.task_at.map_or(OVER_BURDEN, |_| OVER)),
        );
        if let (Some(prompt), Some(task)) = (prompt, &mut task)
            && prompt.grow(GAP).intersects(*task)
        {
            let above = prompt.position.y - GAP - task.size.y;
            task.position.y = if above < 0.0 {
                prompt.end().y + GAP
            } else {
                above
            };
        }
        for (line, place) in [(&mut self.prompt, prompt), (&mut self.task, task)] {
            if let Some(place) = place {
                line.label.set_size(place.size);
                line.label.set_position(place.position);
            }
        }
    }
}

fn names_a_button(phrase: &Phrase) -> bool {
    let text = words::lookup(&phrase.key).unwrap_or_default();
    (InputAction::ALL.iter()).any(|action| text.contains(action.placeholder))
}
