//! Who moves in when a build is finished. Each is one grid, on a shared pair of legs.

use super::Book;
use crate::palette::*;
use crate::picture::Picture;

/// Striding, then passing. `8` is the near leg, `7` the far one and `0` a shoe.
const LEGS: [&str; 2] = [
    "..88877.. .888.77.. .88...77. 88....77. 000...000",
    "..88877.. ...887... ...8877.. ...8877.. ...8800.. ...000...",
];
const PAWS: [&str; 2] = [".88...77. 000...000", "...887... ...8800.. ...000..."];

/// Its build, its legs, their colour and its shoes', and the rest of it. The legs start at column 3.
type Resident = (&'static str, [&'static str; 2], [Rgb; 2], &'static str);

const RESIDENTS: [Resident; 15] = [
    (
        "skittle_alley",
        LEGS,
        [STEEL, BARK],
        ".....eeed.... ....efeeeed.. ....ddddddddd ....7GG1GG1.. ....7GG1GGFF. ....FGGccccc. .....FGGGG... ....7vv88v... ...87wvv8vv.. ...87wvvvvv.5I. ...87wvvzGG5IIH ...GGvvvvv.IIHH ....vvvvuu..HH.",
    ),
    (
        "allotments",
        LEGS,
        [FERN, MOSS],
        ".....wwwv.... ....wwhwwv... ...wwwwwhwv.. ...whv77777.. ..wvvGG1GG1.. ..v.vFEGGGG.. .....FGGFG..m.m ....mmllm....m. ...nmlhhll..xxw ...nmlhhhlGGxxw ...mmlhghl..xw. ...GGhhhhg..xw. ....lhhggg..w..",
    ),
    (
        "engine_shed",
        LEGS,
        [NAVY, BARK],
        ".....4443.... ....44y433... ....3333332.. ....cGG1GG1.6.6 ....cG41GG1.666 ....FGGGGGF..6. .....FGGcG...6. ....Iwwwww...5. ...IIHHwHIIIGG. ...IIHzHHz...5. ...IIHHHHH..... ...GGHHHHH..... ....HHHHH2.....",
    ),
    (
        "beaver_lodge",
        PAWS,
        [MUD, UMBER],
        ".......zzy.... ......zzyyy... .....yyyyyyxx. .....deeeee... .....eefe1eeb. .....eeeeffff. ....deeeeff8.. ....eeeeed.8.. cc.deeeffgg... cbcdeedeeggd.. bcbddeddggf... .bcbdddefff... ..bbcddddd....",
    ),
    (
        "water_mill",
        LEGS,
        [CLAY, BARK],
        ".....8887.... ....888877... ....777766... .h.hxGG1GG1.. ..e.xGG1GG1.. .hhgxxEGGGG.. hhhggxxxxxx.. hhIggGGxxx... hhIgf87888... hhggf87888G.. hgggf88887G.. .gff.88877... ....788776...",
    ),
    (
        "cricket_pitch",
        LEGS,
        [WHITE, ASH],
        ".....wwwv.... ....wzwwzv... ....vvvvvvvv. ....bee0ee0.. ....bee0ee0.. ....deeeeee.. .....deehe... ....8H888H..w.. ...887H8H888e.. ...8878H87..w.. ...8878887.hgf. ...ee88877.hgf. ....777776.hgf.",
    ),
    (
        "duck_farm",
        PAWS,
        [ORANGE, ORANGE],
        "........zzy... .......zwwwy.. ......yyyyyyx. ........881... ........888xxx ........887xx. ........87.... .8......IIH... .88.888887I... .8888888887... ..8877788877.. ..7887777776.. ...77777766...",
    ),
    (
        "windmill",
        LEGS,
        [MIST, AMBER],
        "......8...... .....887..... ....88877.... ..8888777778. ....yGG1GG1.. ...zyGG1GG1.. ...y.FEGGGG.w.w ...y.FGGFG..www ...wII88IH...v. ...IIH888HIGGm. ...IIH888H...m. ...GGH8887..... ...IIH8877H.... ..IIHHHHHHH....",
    ),
    (
        "lantern_fair",
        PAWS,
        [VIOLET, RUST],
        "...........eeee. ..........e...e. ....2221..e..yxw ...222221.e.yzzyw ..w2GG1G1.e.yzhyw ..22GG1G1.e.xyyxw ...2FEGGG.e..xww. ....DDzDD.e...v.. ...EDDzDDGG...... ...EDCzDC........ ...GDDzDC........ ...DDDCCCC.......",
    ),
    (
        "diving_club",
        LEGS,
        [PEACH, AMBER],
        "...x......... ...x.IIIH.... ...xIIIIIH... ...x2222222.. ...xGG2t1t1.. ...xFG22222.. ....xxxxGG... .....FGGF.... ...GGwwwww... ...GG88887... .zzyGwwwwvzy. zzwwzzzwwzzyx .yvvyyyvvyyx. ....wwwwvv...",
    ),
    (
        "crew_hut",
        LEGS,
        [SLATE, BARK],
        "......h...... .....rrrq.... ....rsrrrq... ....qqqqqqq.. ....bdd0dd0.. ....bdddddd.6.. ....bbbbhbb..6. ....xbbbbb..... ...xxxw3xw..887 ...xxx73x7dd8877 ...xxw73x7..876 ...ddxx3xw..... ....wwwwvv.....",
    ),
    (
        "rain_tower",
        PAWS,
        [MOSS, LEAF],
        ".....wwhww..... ...wwwhhhwwv... ..wwwwhhhwwvv.. .wwwwhhhhgwvvv. .v..v..6..v..v. .......6.nz.... .......mmm1m... ......mmmmmmmm. ......mmmllll.. .....zzyyhh.... ....zzymmyy.... ....zyyyyyx.... ...zyyyyyxx....",
    ),
    (
        "funfair",
        LEGS,
        [SKY, RUST],
        ".......z..... ......CD..... .....CCDD.... ...xxCCDDDx.. ..xxx881881.. ..xxx8888ww.. ...xx8w88ww.. .....78ww7... ...8787878... ...zzyymmm... ..zzzyywmml88 ..88zyymmml.. ...zyyywmml.. ....yyxmll...",
    ),
    (
        "observatory",
        LEGS,
        [DUSK, MUD],
        "...8.88.8.... ..88888877... ...87GGGGG...yz ..887G66G6.yyxz ...87G61Gyyyx.. ...7FGGGGxGG... .....88888C.... ....C8888CC.... ...CCB887B..... ...CzCB7CB..... ...CCCCzCB..... ...CCzCCBB..... ...CCCCBBB.....",
    ),
    (
        "visitor_centre",
        LEGS,
        [PEACH, MIST],
        ".....hhhg.... ....hhhggg... ..hhhqqqqggg. ....c222222.. ....cG21G21.. ....FEGGGGE.. .....FGGvG... ....sDs3ss... ...szsD3344.. ...DssG33t3.. ...ssGG3333.. ....sDszsr... ....ffffee... ....ffeffe...",
    ),
];

pub(super) fn draw(book: &mut Book) {
    for (build, strides, [cloth, shoe], rows) in RESIDENTS {
        let body = Picture::grid(rows);
        let strides = strides.map(Picture::grid);
        let height = body.height + strides[1].height + 1;
        let frames = strides.map(|mut legs| {
            legs.repaint(|_, _, colour| match colour {
                WHITE => cloth,
                MIST => cloth.darker(),
                _ => shoe,
            });
            let mut frame = Picture::new(body.width + 2, height);
            let hip = (height - legs.height) as i32;
            frame.stamp(4, hip, &legs);
            frame.stamp(1, hip - body.size().1, &body);
            frame.outlined()
        });
        book.add(&format!("resident/{build}"), frames)
            .anchor((8, height as i32 - 1))
            .fps(4.0);
    }
}
