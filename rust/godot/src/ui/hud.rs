//! Money, load, pool level, the time of day, the next goal, and the prompt of the moment.

use bailiwick_core::event::Event;
use bailiwick_core::game::{Game, Prompt};
use bailiwick_core::geometry::Point;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::units::Money;
use godot::classes::{Control, IControl, Label, ProgressBar, TextureRect};
use godot::prelude::*;

use crate::drawing::{icon, vector};
use crate::events::{Listener, listen};
use crate::game_manager::with_game;
use crate::settings;
use crate::transition_manager::transitions;
use crate::words::say;
use crate::world::FollowCamera;

const REFRESH_SECONDS: f64 = 0.1;
/// After this many good strokes, a tool's prompt is shown only while it rests.
const PRACTISED: u32 = 12;
/// How far above a thing, or below the player, a prompt is shown.
const PROMPT_OFFSETS: (i32, i32) = (-52, 26);

/// A label that is rewritten only when what it says has changed.
struct Line {
    label: Gd<Label>,
    phrase: Option<Phrase>,
}

impl Line {
    fn at(path: &'static str) -> OnReady<Self> {
        OnReady::from_base_fn(move |hud| Self {
            label: hud.get_node_as(path),
            phrase: None,
        })
    }

    fn show(&mut self, phrase: Option<Phrase>) {
        if phrase != self.phrase {
            self.phrase = phrase;
            self.rewrite();
        }
    }

    fn rewrite(&mut self) {
        self.label.set_visible(self.phrase.is_some());
        self.label
            .set_text(&self.phrase.as_ref().map(say).unwrap_or_default());
    }
}

/// Shows the state of the side view.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct Hud {
    #[init(val = Line::at("%Money"))]
    money: OnReady<Line>,
    #[init(val = Line::at("%Income"))]
    income: OnReady<Line>,
    #[init(val = Line::at("%Load"))]
    load: OnReady<Line>,
    #[init(val = Line::at("%Place"))]
    place: OnReady<Line>,
    #[init(val = Line::at("%Goal"))]
    goal: OnReady<Line>,
    #[init(val = Line::at("%Day"))]
    day: OnReady<Line>,
    #[init(val = Line::at("%Keys"))]
    keys: OnReady<Line>,
    #[init(val = Line::at("%Prompt"))]
    prompt: OnReady<Line>,
    #[init(node = "%LoadBar")]
    load_bar: OnReady<Gd<ProgressBar>>,
    #[init(node = "%PoolBar")]
    pool_bar: OnReady<Gd<ProgressBar>>,
    #[init(node = "%ToolIcon")]
    tool_icon: OnReady<Gd<TextureRect>>,
    #[init(node = "%DayIcon")]
    day_icon: OnReady<Gd<TextureRect>>,
    /// The tool and whether it is night, as the icons show them.
    icons: Option<(usize, bool)>,
    /// Where in the level the prompt hangs, unless it follows the player.
    prompt_at: Option<Point>,
    /// Good strokes made with the tool in hand.
    practice: u32,
    stale_for: f64,
    base: Base<Control>,
}

#[godot_api]
impl IControl for Hud {
    fn ready(&mut self) {
        listen(&mut self.base_mut());
        settings::watch(self, |this| {
            for line in [
                &mut this.money,
                &mut this.income,
                &mut this.load,
                &mut this.place,
                &mut this.goal,
                &mut this.day,
                &mut this.keys,
                &mut this.prompt,
            ] {
                line.rewrite();
            }
        });
        for (path, name) in [("%CoinIcon", "icon/coin"), ("%GoalIcon", "icon/goal")] {
            self.base()
                .get_node_as::<TextureRect>(path)
                .set_texture(icon(name).as_ref());
        }
    }

    fn process(&mut self, delta: f64) {
        if !self.base().is_visible_in_tree() {
            self.stale_for = REFRESH_SECONDS;
            return;
        }
        self.stale_for += delta;
        with_game(|game| {
            if self.stale_for >= REFRESH_SECONDS {
                self.stale_for = 0.0;
                self.refresh(game);
            }
            self.place_prompt();
        });
    }
}

#[godot_dyn]
impl Listener for Hud {
    fn hear(&mut self, event: &Event) {
        match event {
            Event::Scooped { clean: true, .. } => {
                self.practice = (self.practice + 1).min(PRACTISED)
            }
            Event::ToolChanged(_) => self.practice = 0,
            _ => {}
        }
    }
}

impl Hud {
    fn refresh(&mut self, game: &Game) {
        let (stats, income, pool) = (
            game.stats(),
            game.pump_income(),
            game.surface().nearest_pool(),
        );
        self.money.show(Some(
            Phrase::new("hud.money").with("money", game.state().money),
        ));
        self.income
            .show((income > Money::ZERO).then(|| Phrase::new("hud.income").with("money", income)));
        self.load.show(Some(
            Phrase::new("hud.load")
                .with("load", game.pools().carried())
                .with("capacity", stats.capacity),
        ));
        self.load_bar
            .set_value(game.pools().carried().gallons() / stats.capacity.gallons());
        self.pool_bar
            .set_value(1.0 - game.pools().drained_share(pool));
        let level = Phrase::new(if game.pools().is_dry(pool) {
            "hud.dry"
        } else {
            "hud.pool"
        })
        .with_phrase("pool", game.content().pools[pool].name())
        .with("percent", game.pools().drained_percent(pool));
        self.place.show(Some(game.caves().current().map_or(
            level.with("gallons", game.pools().remaining(pool)),
            |cave| game.content().caves[cave].name(),
        )));
        self.pool_bar.set_visible(game.caves().current().is_none());
        self.goal.show(Some(game.goal().phrase));
        self.day
            .show(Some(Phrase::new("hud.day").with("day", game.clock().day())));
        self.keys.show(Some(Phrase::new(
            match (stats.has_telephone, game.state().purchases) {
                (true, _) => "hud.keys.telephone",
                (false, 0) => "hud.keys.first",
                (false, _) => "hud.keys",
            },
        )));

        let icons = (stats.tool, game.clock().is_night());
        if self.icons.replace(icons) != Some(icons) {
            self.tool_icon
                .set_texture(icon(&format!("icon/{}", game.state().tool)).as_ref());
            self.day_icon
                .set_texture(icon(if icons.1 { "icon/moon" } else { "icon/sun" }).as_ref());
        }
        let (phrase, at) = match game
            .prompt()
            .filter(|_| !transitions().bind().is_transitioning())
        {
            Some(Prompt::Use(at, phrase)) => (Some(phrase), Some(at)),
            Some(Prompt::Technique(_))
                if self.practice >= PRACTISED && !game.state().stroke.has_rested() =>
            {
                (None, None)
            }
            Some(Prompt::Technique(phrase) | Prompt::Hint(phrase) | Prompt::Blocked(phrase, _)) => {
                (Some(phrase), None)
            }
            None => (None, None),
        };
        self.prompt.show(phrase);
        self.prompt_at = at;
    }

    fn place_prompt(&mut self) {
        let Some(viewport) = self
            .base()
            .get_viewport()
            .filter(|_| self.prompt.phrase.is_some())
        else {
            return;
        };
        let under_player = || {
            let camera = viewport.get_camera_2d()?.try_cast::<FollowCamera>().ok()?;
            Some(camera.bind().feet_shown()?.offset(0, PROMPT_OFFSETS.1))
        };
        let over_spot = self.prompt_at.map(|at| at.offset(0, PROMPT_OFFSETS.0));
        let at = over_spot.or_else(under_player).unwrap_or_default();
        let size = self.prompt.label.get_minimum_size();
        let corner = viewport.get_canvas_transform() * vector(at) - Vector2::new(size.x / 2.0, 0.0);
        let room = (self.base().get_size() - size).coord_max(Vector2::ZERO);
        self.prompt.label.set_size(size);
        self.prompt
            .label
            .set_position(corner.clamp(Vector2::ZERO, room).round());
    }
}
