//! Money, load, pool level, the time of day, the next goal, and the prompts of the moment.

mod line;
mod pail_line;
mod pool_marks;
mod prompts;

use bailiwick_core::event::Event;
use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::units::{Money, Water};
use godot::classes::{Control, IControl, ProgressBar, TextureRect};
use godot::prelude::*;

use crate::drawing::icon;
use crate::events::{Listener, listen};
use crate::game_manager::with_game;
use crate::settings;
use line::Line;
use pail_line::PailLine;
use pool_marks::PoolMarks;
use prompts::Prompts;

const REFRESH_SECONDS: f64 = 0.1;
/// The load line stays this long after it last mattered, so that it does not blink.
const LOAD_LINGER_SECONDS: f64 = 1.5;
/// The pool's panel wraps its words at these widths, which leave room for the panels beside it.
const WIDEST_PLACE: f32 = 296.0;
const WIDEST_GOAL: f32 = 276.0;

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
    #[init(val = OnReady::from_base_fn(Prompts::of))]
    prompts: OnReady<Prompts>,
    #[init(val = OnReady::from_base_fn(PailLine::of))]
    pail: OnReady<PailLine>,
    #[init(node = "%LoadLine")]
    load_line: OnReady<Gd<Control>>,
    #[init(node = "%PoolMarks")]
    pool_marks: OnReady<Gd<PoolMarks>>,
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
    /// The seconds for which the load line stays.
    load_left: f64,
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
            ] {
                line.rewrite();
            }
            this.prompts.rewrite();
            this.pail.rewrite();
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
        self.load_left -= delta;
        with_game(|game| {
            if self.stale_for >= REFRESH_SECONDS {
                self.stale_for = 0.0;
                self.refresh(game);
            }
            let hud = self.base().clone();
            self.prompts.place(&hud);
        });
    }
}

#[godot_dyn]
impl Listener for Hud {
    fn hear(&mut self, event: &Event) {
        self.prompts.hear(event);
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
        if does_load_matter(game) {
            self.load_left = LOAD_LINGER_SECONDS;
        }
        let is_in_a_cave = game.caves().current().is_some();
        self.load_line
            .set_visible(self.load_left > 0.0 && !is_in_a_cave);
        self.pail.refresh(game);
        self.pool_bar.set_value(game.pools().drained_share(pool));
        self.pool_marks.bind_mut().follow(game, pool);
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
        self.pool_bar.set_visible(!is_in_a_cave);
        self.goal.show(Some(game.goal().phrase));
        self.place.wrap_at(WIDEST_PLACE);
        self.goal.wrap_at(WIDEST_GOAL);
        self.day
            .show(Some(Phrase::new("hud.day").with("day", game.clock().day())));
        self.keys.show(Some(Phrase::new(
            match (stats.has_telephone, game.state().purchases) {
                (true, _) if is_in_a_cave => "hud.keys.cave.telephone",
                _ if is_in_a_cave => "hud.keys.cave",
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
        self.prompts.refresh(game);
    }
}

/// Whether something is carried, or would be if the player bailed here.
fn does_load_matter(game: &Game) -> bool {
    let surface = game.surface();
    game.pools().carried() > Water::ZERO
        || (surface.pool_at_hand().is_some() && !surface.sells_at(surface.position()))
}
