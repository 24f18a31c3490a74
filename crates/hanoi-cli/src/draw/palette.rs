//! The disks' colours. They only help: width and number tell disks apart.

/// Indices into the 256 colours that terminals share: light enough for black digits, and dark
/// enough for a white page.
const COLOURS: [u8; 8] = [210, 215, 185, 114, 80, 111, 141, 212];

pub fn terminal_colour(disk: usize) -> anstyle::Ansi256Color {
    COLOURS[(disk - 1) % COLOURS.len()].into()
}

/// The same colour, as `#rrggbb`.
pub fn web_colour(disk: usize) -> String {
    const LEVELS: [u8; 6] = [0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff];
    let cube = usize::from(terminal_colour(disk).index() - 16);
    let [red, green, blue] = [cube / 36, cube / 6 % 6, cube % 6].map(|level| LEVELS[level]);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
