//! Pictures 12 pixels square of what is found in the mazes. Their models are made from them too.

use crate::picture::Picture;

const SIDE: u32 = 12;

const ICONS: [(&str, &str); 19] = [
    (
        "maze_shard",
        "...t.. ..tts. .tttsr .ttssr ttsssr ttssrr tsssr. .ssrr. .srr.. ..r...",
    ),
    (
        "ancient_key",
        ".zzy. zy.ye zy.ye .yye. ..y.. ..y.. ..yy. ..y.. ..yye ..e..",
    ),
    (
        "lore_page",
        "hhhhhg.. hhhhhgg. hddddhhg hhhhhhhg hdddddhg hhhhhhhg hdddhhhg hhhhhwwg hhhhhwwg .ggggggg",
    ),
    (
        "artifact_piece",
        "....zz.... ....zy.... ...zyyy... ...zyye... ..zyDDye.. ..zDEEDe.. .zyyDDyye. .zyyyyyye. zyeyeyeyee",
    ),
    (
        "wayfinder_stone",
        "..6665.. .66z554. 665z5544 6zzxzz44 655z5544 555z5443 .555443. ..4433..",
    ),
    (
        "basic_torch",
        "..x.. .xx.. .xzx. xzzzx xzhzx .444. ..e.. ..e.. ..d.. ..d..",
    ),
    (
        "compass",
        "...yyyy... .yyhhhhyy. .yhhwwhhe. yhhhwwhhhe yhhhwwhhhe yhhh44hhhe yhhh44hhhe .yhh44hhe. .yehhhhee. ...eeee...",
    ),
    (
        "map_fragment",
        "ggg.hhgg.. ghhhhhhgg. ghddhhhhg. ghhdhhhhgg .hhdddhwhw ghhhhhhhwg ghhhhhhwhw gghhhhggg. .gg.ggg...",
    ),
    (
        "running_boots",
        "..hhhh.... 7.wwwv.... 77wwwv.... .7wwhv.... ..wwwv.... ..wwhww... ..wwwwwww. ..vwwwwwwv ..cc.ccccc",
    ),
    (
        "skeleton_key",
        ".777. 77777 70707 77777 .767. ..7.. ..77. ..7.. ..776 ..6..",
    ),
    (
        "wide_sluices",
        "6666666666 5444444445 54ssssss45 ..tsstss.. ..stssts.. ..ssstss.. ..tsssst.. .tstststs. tttttttttt",
    ),
    (
        "dowsing_rod",
        "f......f ef....fe .ef..fe. ..effe.. ...fe... ...fe... ...fe... ........ ...ts... ...sr...",
    ),
    (
        "long_wick",
        "..z.. .zzx. .zxx. ..0.. .hhg. .hhg. .hhg. .hhg. .hhg. yyyee",
    ),
    (
        "owl_eyes",
        "e........e ee.eeee.ee ezzzeezzze ez0zeez0ze ezzzxxzzze deeexxeeed .deeeeeed. ..dddddd..",
    ),
    (
        "person",
        "..ccc.. .cGGGc. .GGGGG. ..GFG.. .IIIII. IIIIIIH IIIIIIH GIIIIHF",
    ),
    ("quest_offered", "zzy zzy zzy zzy zzy .y. ... zzy zzy"),
    ("quest_underway", "66.66.66 66.66.66"),
    (
        "quest_ready",
        ".nnnn. nn..nm ....nm ...nm. ..nm.. ..nm.. ...... ..nm.. ..nm..",
    ),
    (
        "quest_done",
        ".......66 ......66. .....66.. 66..66... .6666.... ..66.....",
    ),
];

/// The icon of a find or of something that shards buy, by its id.
pub fn icon(id: &str) -> Option<Picture> {
    Some(bare(id)?.outlined())
}

/// The icon without its outline.
pub(super) fn bare(id: &str) -> Option<Picture> {
    let drawing = Picture::grid(ICONS.iter().find(|(known, _)| *known == id)?.1);
    let mut icon = Picture::new(SIDE, SIDE);
    icon.stamp(
        (SIDE - drawing.width) as i32 / 2,
        (SIDE - drawing.height) as i32 / 2,
        &drawing,
    );
    Some(icon)
}
