//! A program written against 0.1.0 still compiles and runs.
#![allow(deprecated, reason = "it uses the old names on purpose")]

use std::sync::Arc;

use bailiwick_core::content::{Content, Files};
use bailiwick_core::game::{Event, Game};
use bailiwick_core::input::Input;
use bailiwick_core::underworks::dwellers::Stir;
use bailiwick_core::underworks::messages::{Happening, Order};
use bailiwick_core::underworks::walker::Move;

#[allow(unused_imports, reason = "that they resolve is the test")]
#[rustfmt::skip]
mod paths {
    use bailiwick_core::balance::{Report as _, Sample as _, play_tick as _, Watchdog as _, ends_dry_spell as _, simulate as _};
    use bailiwick_core::bot::{SEED as _, Action as _, Bot as _, Situation as _, Navigator as _, Strategy as _, Survey as _, survey as _};
    use bailiwick_core::character::{Character as _};
    use bailiwick_core::content::{SURFACE_SCENE as _, Content as _, read_text as _, CAVES as _, POOLS as _, Pool as _, PoolLook as _, Pump as _, Offer as _, Ladder as _, Threshold as _, Tool as _, Technique as _, Upgrade as _, Effect as _, Cave as _, Treasure as _, Reward as _, Tuning as _, ContentError as _, Files as _, Ware as _, WareKind as _, Works as _, compound as _};
    use bailiwick_core::content::range::{dollars as _, gallons as _, share as _, growth as _, seconds as _, pixels as _, percent as _, levels as _, gain as _};
    use bailiwick_core::game::{Game as _, Crack as _, darkness_at as _, Goal as _, JournalSection as _, Command as _, Event as _, Refusal as _, Prompt as _, Listing as _, CaveState as _, Place as _, PoolState as _, Screen as _, State as _, Stats as _};
    use bailiwick_core::game::technique::{HOSE_REACH as _, FULL_STREAK as _, Stroke as _, Moment as _, Outcome as _, sweet_zone as _};
    use bailiwick_core::input::{Input as _};
    use bailiwick_core::layout::{Switches as _, Layout as _, Surface as _, Ledge as _, Switched as _, Spot as _, SpotKind as _, Basin as _, PoolBounds as _, Point as _, Profile as _, Rect as _, WORLD_LIMIT as _, file_of as _, Solids as _};
    use bailiwick_core::layout::checks::{CAVE_FOLDER as _, Sprites as _, node_of as _, all as _, level as _, MOST_LIGHTS as _, SCREEN as _};
    use bailiwick_core::layout::new_cave::{NewCave as _};
    use bailiwick_core::layout::outline::{Outline as _};
    use bailiwick_core::layout::pieces::{LEDGE_WIDTH as _, LADDER_HEIGHT as _, LADDER_WIDTH as _, GATE_HEIGHT as _, GATE_WIDTH as _, BOUNCE_HEIGHT as _, SPRINGBOARD_SIZE as _, AREA_SIZE as _, CURRENT_PUSH as _, DECORATION_SPRITE as _};
    use bailiwick_core::layout::terrain::{generate as _};
    use bailiwick_core::milestone::{Milestone as _};
    use bailiwick_core::movement::{BODY_WIDTH as _, BODY_HEIGHT as _, FLOAT_DEPTH as _, STEP_HEIGHT as _, Stance as _, Impact as _, Gait as _, Body as _, SPLASH_SPEED as _, approach as _, Feel as _, Surroundings as _, standing_room as _};
    use bailiwick_core::phrase::{Phrase as _, Arg as _};
    use bailiwick_core::random::{seed_from_text as _, Stream as _};
    use bailiwick_core::reading::{MAX_FILE_BYTES as _, MAX_DEPTH as _, MAX_VALUES as _, MAX_OBJECTS as _, ReadError as _, file as _, stream as _, json as _, value as _, from_value as _, with_line as _, text as _};
    use bailiwick_core::save::{CodeError as _, SaveError as _, VERSION as _, from_bytes as _, to_json as _, Session as _, Recovery as _, Slot as _, SlotId as _, SlotStatus as _, Store as _};
    use bailiwick_core::save::code::{MAX_CODE_CHARS as _, MAX_UNPACKED_CHARS as _, encode_full as _, encode_short as _, decode as _, kind_of as _, from_packed as _, from_digits as _, Kind as _};
    use bailiwick_core::settings::{Settings as _, Action as _, Bindings as _, Device as _, Rebound as _, SLOTS as _, Slot as _, Stranded as _, Hardware as _, SettingsFile as _, ScoopLatch as _, Kind as _, Setting as _};
    use bailiwick_core::underworks::almanac::{Almanac as _};
    use bailiwick_core::underworks::area::{AreaId as _, Area as _, Square as _, Hazard as _, Waterway as _, Pickup as _, Find as _, MazeTool as _, Landmark as _};
    use bailiwick_core::underworks::area_file::{MAX_BYTES as _, MAX_NESTING as _, MAX_VALUES as _, MAX_ENTRIES as _, MAX_TEXT as _, Remark as _, MapFile as _, AuthoredArea as _, read as _, AreaRegistry as _};
    use bailiwick_core::underworks::area_file::editing::{Mark as _, Workshop as _, Edit as _, Row as _, Target as _};
    use bailiwick_core::underworks::catalogue::{SCENE as _, Catalogue as _};
    use bailiwick_core::underworks::combat::{MAX_FOES as _, STEPS as _, Fight as _, Turn as _, Stance as _, Outcome as _, Foe as _, Beat as _, Arena as _, Ground as _, HEIGHT as _, WIDTH as _, Ability as _, AbilityRules as _, Attack as _, Bestiary as _, Encounter as _, Kind as _, Quirk as _, Shape as _, Bout as _, Move as _, Objection as _};
    use bailiwick_core::underworks::combat::fighters::{sensible as _};
    use bailiwick_core::underworks::dwellers::{Stir as _, Choice as _, Pick as _, Lurker as _, QuestEntry as _, Dwellers as _, Scene as _, Skirmish as _, FADE_TICKS as _, Visitor as _};
    use bailiwick_core::underworks::explorer::{Explorer as _, wants_to_shop as _};
    use bailiwick_core::underworks::fixtures::{Fixtures as _, Object as _, ObjectState as _, ObjectKind as _, Stack as _, Destination as _, Zone as _, Trigger as _, EventArea as _, TileEvent as _, Moment as _, Precondition as _, Setting as _, Action as _};
    use bailiwick_core::underworks::grid::{MAX_SIDE as _, Tile as _, Direction as _, Pose as _, Grid as _};
    use bailiwick_core::underworks::haunts::{Haunts as _, patrol_route as _};
    use bailiwick_core::underworks::hero::{MAX_GOLD as _, Effect as _, Hero as _, MAX_COUNT as _, Pack as _, SLOTS as _, Slot as _, HeroRules as _, Level as _, Supply as _, Use as _};
    use bailiwick_core::underworks::maze::{MAX_ATTEMPTS as _, Maze as _, MazeError as _, generate as _, Listing as _, drawing as _, Plan as _, Flaw as _, prove as _};
    use bailiwick_core::underworks::messages::{Order as _, Panel as _, Happening as _, Tone as _, Log as _};
    use bailiwick_core::underworks::passage::{MAX_GATES as _, MAX_LOCKS as _, Mechanisms as _, Tide as _, Obstacle as _, Stride as _, step as _, sweep as _, landing as _, choices as _};
    use bailiwick_core::underworks::people::{Cast as _, Person as _, Opening as _, Reply as _, Condition as _, Deed as _, Quest as _, Stage as _};
    use bailiwick_core::underworks::portals::{Portal as _, Destination as _, clock as _};
    use bailiwick_core::underworks::progress::{REMEMBERED_ENDLESS as _, Progress as _, MazeRecord as _};
    use bailiwick_core::underworks::rewards::{ARTIFACT_PIECES as _};
    use bailiwick_core::underworks::rules::{MAZES_A_STRATUM as _, STORY_MAZES as _, STRATA as _, LAST_MAZE as _, stratum_of as _, first_maze as _, Rules as _, Walking as _, ToolRules as _, Stratum as _, Count as _, Twist as _, Ware as _, Offer as _};
    use bailiwick_core::underworks::sight::{visible as _, Explored as _};
    use bailiwick_core::underworks::targets::{Target as _};
    use bailiwick_core::underworks::tileset::{Behavior as _, Look as _, Terrain as _, Tileset as _};
    use bailiwick_core::underworks::walker::{Walker as _, Motion as _, Move as _};
    use bailiwick_core::units::{TICKS_PER_SECOND as _, TICK as _, ticks as _, seconds as _, Money as _, Water as _};
}

#[test]
fn the_old_methods_and_events_work_as_they_did() {
    let content = Arc::new(Content::load(&Files::built_in()).unwrap());
    let mut game = Game::new(content, "old");
    game.drain_and_sell(0, game.remaining(0));
    assert_eq!(game.first_wet_pool(), Some(1));
    assert!(game.start_at("nowhere").is_err() && game.is_dry(0));

    game.start_at("maze:1").unwrap();
    game.tick(Input::default());
    game.tick(Move::Forward.input());
    game.apply(Order::TogglePack.into()).unwrap();
    let events = game.take_events();
    assert!(matches!(
        events[..],
        [
            Event::Underworks(Happening::Stepped { .. }),
            Event::Dwellers(Stir::Picked)
        ]
    ));
    assert!(game.dwellers().scene.is_some() && game.current_maze() == Some(1));
}
