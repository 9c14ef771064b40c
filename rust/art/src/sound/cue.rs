//! The table of every sound.

use strum::VariantArray;

use super::recipes::{
    band, bed, below, body, cave_air, cave_gear, cave_life, cave_works, events, flows, menus,
    places, scoops, throws, works,
};
use super::synth::Sound;
use crate::dice::Dice;

/// How a cue is made and played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A noise in the world. Its pitch and level vary a little each time, and it echoes underground.
    Foley,
    /// A tuned sound in the world.
    Chime,
    /// A great moment, for which the music makes room.
    Fanfare,
    /// A sound of the interface, which never echoes.
    Menu,
    /// An animal or a drip, somewhere to the left or right.
    Call,
    /// The stereo loop of a place.
    Bed,
    /// The loop of something that can be found by ear.
    Beacon,
    /// A note of an instrument, recorded at this MIDI key.
    Note(i32),
}

impl Kind {
    /// Whether it plays round and round.
    pub fn loops(self) -> bool {
        matches!(self, Self::Bed | Self::Beacon)
    }
}

/// A cue's numbers.
#[derive(Clone, Copy)]
pub struct Row {
    /// Names its files, and its caption if it has one.
    pub name: &'static str,
    pub kind: Kind,
    /// How many different recordings it has.
    pub takes: usize,
    /// Its [`loudness`](super::loudness) in the mix.
    pub level: f32,
    /// The seconds that must pass before it sounds again.
    pub gap: f32,
    pub(super) recipe: fn(&mut Dice) -> Sound,
}

macro_rules! cues {
    ($($cue:ident $book:ident::$recipe:ident $kind:expr, $takes:literal, $level:literal, $gap:literal;)*) => {
        /// A sound of the game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
        pub enum Cue { $($cue),* }

        impl Cue {
            /// Every cue, in the table's order.
            pub const ALL: &[Self] = Self::VARIANTS;

            /// Its line of the table.
            pub fn row(self) -> &'static Row {
                use Kind::*;
                const ROWS: &[Row] = &[$(Row {
                    name: stringify!($recipe),
                    kind: $kind,
                    takes: $takes,
                    level: $level as f32,
                    gap: $gap,
                    recipe: $book::$recipe,
                }),*];
                &ROWS[self as usize]
            }
        }
    };
}

impl Cue {
    /// The cue with a name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|cue| cue.row().name == name)
    }

    /// Where a take is among the baked files.
    pub fn file(self, take: usize) -> String {
        format!("sounds/{}_{take}.wav", self.row().name)
    }
}

// The cue, its recipe and kind; then its takes, level in dB, and gap in seconds.
cues! {
    Hands          scoops::hands            Foley,    6, -24, 0.1;
    Bucket         scoops::bucket           Foley,    5, -21, 0.1;
    Sponge         scoops::sponge           Foley,    5, -22, 0.1;
    Barrow         scoops::barrow           Foley,    6, -24, 0.1;
    Shadoof        scoops::shadoof          Foley,    6, -24, 0.1;
    StirrupPump    scoops::stirrup_pump     Foley,    5, -23, 0.1;
    Hose           scoops::hose             Foley,    6, -25, 0.1;
    SteamSiphon    scoops::steam_siphon     Foley,    6, -24, 0.1;
    Dip            scoops::dip              Foley,    4, -30, 0.2;
    Clean          scoops::clean            Chime,    1, -27, 0.7;
    LoadFull       scoops::load_full        Chime,    1, -22, 1.0;
    Blowout        scoops::blowout          Foley,    1, -18, 0.5;

    StepEarth      body::step_earth         Foley,    5, -34, 0.1;
    StepStone      body::step_stone         Foley,    5, -33, 0.1;
    StepMetal      body::step_metal         Foley,    4, -34, 0.1;
    StepWater      body::step_water         Foley,    5, -32, 0.1;
    Swim           body::swim               Foley,    4, -33, 0.3;
    Rung           body::rung               Foley,    3, -35, 0.1;
    Scuff          body::scuff              Foley,    3, -38, 0.05;
    Jump           body::jump               Foley,    3, -30, 0.08;
    Land           body::land               Foley,    3, -28, 0.12;
    Bounce         body::bounce             Foley,    1, -23, 0.1;
    Splash         body::splash             Foley,    4, -23, 0.4;

    Coins          events::coins            Chime,    4, -21, 0.4;
    Coin           events::coin             Chime,    4, -31, 1.9;
    Purchase       events::purchase         Menu,     2, -21, 0.06;
    Loot           events::loot             Chime,    1, -19, 0.3;
    Equip          events::equip            Foley,    2, -25, 0.05;
    Lever          events::lever            Foley,    2, -21, 0.1;
    Tube           events::tube             Foley,    1, -21, 0.2;
    Cracking       events::cracking         Foley,    1, -19, 1.0;
    CaveUnlocked   events::cave_unlocked    Fanfare,  1, -19, 1.0;
    CaveOpening    events::cave_opening     Fanfare,  1, -15, 1.0;
    QuarterDrained events::quarter_drained  Fanfare,  1, -19, 1.0;
    PoolEmptied    events::pool_emptied     Fanfare,  1, -15, 1.0;
    Finale         events::finale           Fanfare,  1, -16, 1.0;

    ThrowSmall     throws::throw_small      Foley,    4, -28, 0.08;
    ThrowMedium    throws::throw_medium     Foley,    3, -25, 0.1;
    ThrowLarge     throws::throw_large      Foley,    3, -22, 0.15;
    SplashSmall    throws::splash_small     Foley,    4, -28, 0.08;
    SplashLarge    throws::splash_large     Foley,    2, -20, 0.3;
    Catch          throws::catch            Chime,    4, -23, 0.08;
    StreakLost     throws::streak_lost      Chime,    1, -26, 0.5;

    PickUp         bed::pick_up             Foley,    2, -27, 0.1;
    SetDown        bed::set_down            Foley,    2, -26, 0.1;
    Strain         bed::strain              Foley,    3, -25, 0.3;
    Wrench         bed::wrench              Foley,    2, -19, 0.3;
    FishFlop       bed::fish_flop           Foley,    3, -28, 0.2;
    PlugPop        bed::plug_pop            Foley,    1, -20, 0.3;
    GasLit         bed::gas_lit             Foley,    1, -18, 0.3;
    Surfaced       bed::surfaced            Chime,    1, -24, 0.5;
    Gurgle         bed::gurgle              Foley,    1, -21, 3.0;

    BankCut        works::bank_cut          Foley,    1, -20, 0.5;
    BankMended     works::bank_mended       Foley,    2, -25, 0.5;
    ValveTurn      works::valve_turn        Foley,    3, -27, 0.2;
    PumpCough      works::pump_cough        Foley,    2, -25, 0.5;
    Weeded         works::weeded            Foley,    2, -25, 0.15;
    Built          works::built             Fanfare,  1, -19, 1.0;

    Trickle        flows::trickle           Beacon,   1, -32, 0.0;
    Rush           flows::rush              Beacon,   1, -23, 0.0;
    Whirl          flows::whirl             Beacon,   1, -25, 0.0;
    Jet            flows::jet               Beacon,   1, -28, 0.0;

    Focus          menus::focus             Menu,     3, -34, 0.04;
    Press          menus::press             Menu,     1, -29, 0.04;
    Refusal        menus::refusal           Menu,     1, -24, 0.25;
    Open           menus::open              Menu,     1, -30, 0.1;
    Close          menus::close             Menu,     1, -31, 0.1;
    Page           menus::page              Menu,     2, -29, 0.1;

    Bump           below::bump              Foley,    3, -27, 0.35;
    Locked         below::locked            Foley,    1, -24, 0.6;
    WaterBlocks    below::water_blocks      Foley,    1, -26, 0.8;
    Plate          below::plate             Foley,    1, -21, 0.1;
    Door           below::door              Foley,    3, -24, 0.1;
    DoorShut       below::door_shut         Foley,    2, -23, 0.1;
    Unlock         below::unlock            Foley,    1, -22, 0.1;
    Pickup         below::pickup            Chime,    2, -23, 0.1;
    Discovery      below::discovery         Fanfare,  1, -19, 0.5;
    Expiry         below::expiry            Chime,    1, -23, 0.3;
    SluiceOpened   below::sluice_opened     Fanfare,  1, -17, 0.5;
    PortalEnter    below::portal_enter      Chime,    1, -20, 0.3;
    TideIn         below::tide_in           Foley,    1, -28, 1.0;
    TideOut        below::tide_out          Foley,    1, -30, 1.0;
    BasinFills     below::basin_fills       Foley,    1, -21, 0.5;
    BasinEmpties   below::basin_empties     Foley,    1, -21, 0.5;
    CrateScrape    below::crate_scrape      Foley,    3, -25, 0.1;
    CrateBob       below::crate_bob         Foley,    2, -29, 0.1;
    Trap           below::trap              Foley,    1, -19, 0.2;
    Gulp           below::gulp              Foley,    2, -24, 0.1;
    Fight          below::fight             Chime,    1, -19, 0.3;
    Swing          below::swing             Foley,    3, -27, 0.05;
    Blow           below::blow              Foley,    4, -20, 0.05;
    Hurt           below::hurt              Foley,    3, -19, 0.05;
    Parry          below::parry             Foley,    2, -23, 0.05;
    Flare          below::flare             Foley,    1, -22, 0.1;
    FoeGone        below::foe_gone          Foley,    2, -22, 0.05;
    Snarl          below::snarl             Foley,    3, -26, 0.1;
    Ailment        below::ailment           Chime,    1, -25, 0.2;
    Victory        below::victory           Fanfare,  1, -19, 0.5;
    Defeat         below::defeat            Fanfare,  1, -20, 0.5;

    PailScoop      cave_gear::pail_scoop    Foley,    3, -23, 0.1;
    PailThrow      cave_gear::pail_throw    Foley,    3, -26, 0.1;
    PailSplash     cave_gear::pail_splash   Foley,    3, -25, 0.1;
    HookCatch      cave_gear::hook_catch    Foley,    2, -23, 0.1;
    HookRelease    cave_gear::hook_release  Foley,    2, -28, 0.1;
    JetJump        cave_gear::jet_jump      Foley,    2, -23, 0.1;
    UmbrellaOpen   cave_gear::umbrella_open Foley,    2, -26, 0.15;
    HelmetClank    cave_gear::helmet_clank  Foley,    3, -28, 0.15;
    Hit            cave_gear::hit           Foley,    2, -19, 0.3;
    WashUp         cave_gear::wash_up       Foley,    1, -22, 1.0;

    LampLit        cave_works::lamp_lit     Chime,    1, -22, 0.5;
    PuzzleSolved   cave_works::puzzle_solved Fanfare,  1, -18, 1.0;
    WheelTurn      cave_works::wheel_turn   Foley,    3, -30, 0.25;
    HoistCreak     cave_works::hoist_creak  Foley,    2, -29, 0.4;
    VentHiss       cave_works::vent_hiss    Foley,    2, -27, 0.4;
    Alarm          cave_works::alarm        Chime,    1, -23, 0.8;

    GatorWake      cave_life::gator_wake    Foley,    2, -22, 0.5;
    EelZap         cave_life::eel_zap       Foley,    2, -26, 0.3;
    BatSqueak      cave_life::bat_squeak    Foley,    3, -31, 0.3;
    CartRumble     cave_life::cart_rumble   Foley,    2, -26, 0.45;
    PropCrash      cave_life::prop_crash    Foley,    1, -19, 0.3;
    MothFlutter    cave_life::moth_flutter  Foley,    2, -32, 0.4;
    StaffSlip      cave_life::staff_slip    Foley,    1, -23, 0.3;

    CaveMud        cave_air::cave_mud       Bed,      1, -40, 0.0;
    CaveDen        cave_air::cave_den       Bed,      1, -40, 0.0;
    CaveMine       cave_air::cave_mine      Bed,      1, -40, 0.0;
    CaveAlien      cave_air::cave_alien     Bed,      1, -41, 0.0;

    Bird           places::bird             Call,     4, -37, 0.0;
    Frog           places::frog             Call,     4, -36, 0.0;
    Owl            places::owl              Call,     2, -38, 0.0;
    Drip           places::drip             Call,     5, -37, 0.0;
    Groan          places::groan            Call,     2, -40, 0.0;
    Relay          places::relay            Call,     3, -42, 0.0;
    Day            places::day              Bed,      1, -39, 0.0;
    Night          places::night            Bed,      1, -40, 0.0;
    Rain           places::rain             Bed,      1, -37, 0.0;
    Cave           places::cave             Bed,      1, -40, 0.0;
    Facility       places::facility         Bed,      1, -41, 0.0;
    Underworks     places::underworks       Bed,      1, -40, 0.0;
    Pump           places::pump             Beacon,   1, -27, 0.0;
    Sluice         places::sluice           Beacon,   1, -25, 0.0;
    Portal         places::portal           Beacon,   1, -24, 0.0;
    Enemy          places::enemy            Beacon,   1, -20, 0.0;

    Bass           band::bass               Note(43), 1, -27, 0.0;
    Guitar         band::guitar             Note(55), 1, -29, 0.0;
    Banjo          band::banjo              Note(62), 1, -31, 0.0;
    Slide          band::slide              Note(67), 1, -26, 0.0;
    Harmonica      band::harmonica          Note(67), 1, -30, 0.0;
    Kalimba        band::kalimba            Note(72), 1, -28, 0.0;
    Vibes          band::vibes              Note(67), 1, -29, 0.0;
    Organ          band::organ              Note(55), 1, -36, 0.0;
    Brush          band::brush              Note(60), 3, -41, 0.0;
}
