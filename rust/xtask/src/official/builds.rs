//! The official builds that are pinned. The checksums are from `releases/godot-4.6.3-stable.json`
//! in godotengine/godot-builds.

/// As Godot names its export templates.
pub const VERSION: &str = "4.6.3.stable";

pub const SITE: &str = "https://github.com/godotengine/godot-builds/releases/download/4.6.3-stable";

/// One file of the release.
#[derive(Clone, Copy)]
pub struct Download<'a> {
    pub name: &'a str,
    pub sha512: &'a str,
}

pub const TEMPLATES: Download = Download {
    name: "Godot_v4.6.3-stable_export_templates.tpz",
    sha512: "da606b61c10157844f8300172df374472665f95015495cb1a7cd132c40ede404faa96cc1016a4b9662db9909ddea69632c4948b2cd11163438dad4808881fb68",
};

/// The editor for a system and a processor, as `std::env::consts` names them, and the program in it.
pub fn editor(os: &str, arch: &str) -> Option<(Download<'static>, &'static str)> {
    // On Windows only the console program writes to a terminal.
    let (name, program, sha512) = match (os, arch) {
        ("linux", "x86_64") => (
            "Godot_v4.6.3-stable_linux.x86_64.zip",
            "Godot_v4.6.3-stable_linux.x86_64",
            "a035258da32b77f966a5376f9fa29c30a6adde826a85ba918e1605bd1fc9823eba7d85f1dd5e748956bd2ba72827c0025ffa11bb82aec91128c407a2e723c99c",
        ),
        ("linux", "aarch64") => (
            "Godot_v4.6.3-stable_linux.arm64.zip",
            "Godot_v4.6.3-stable_linux.arm64",
            "447381de9ccc68aa02f37e279322289f7ddf88ce9b839ed88a97c73e01cdcda46e026897e5d88722e08491f71b3d74f72dfeb22ec7e3add6fd3e9bfbbdad6751",
        ),
        ("windows", "x86_64") => (
            "Godot_v4.6.3-stable_win64.exe.zip",
            "Godot_v4.6.3-stable_win64_console.exe",
            "d44ea7ef5bab754cacd49d581b6062836b2eea12a82e1d183aebfad9cd8c7db2bd82513337bd657d6d2d5c04d46239c0570b029faf1343e81e8a2fa7b85dd83b",
        ),
        ("macos", _) => (
            "Godot_v4.6.3-stable_macos.universal.zip",
            "Godot.app/Contents/MacOS/Godot",
            "0155bbc8dcf179edab4ef08e3dbbd4480d7434ab1990cb3fb25517d453b1b65787c7fe6dfc8824b15ff25e1fdcec59e8584f765054106894fee00311868c3964",
        ),
        _ => return None,
    };
    Some((Download { name, sha512 }, program))
}
