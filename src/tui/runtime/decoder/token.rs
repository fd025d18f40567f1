//! The units that a terminal sends.

use crate::keymap::Key;

pub const CTRL_C: u8 = 0x03;
pub const BEL: u8 = 0x07;
pub const ESC: u8 = 0x1b;
pub const DEL: u8 = 0x7f;

pub enum Token {
    /// A character or a control byte, perhaps with Alt.
    Key(Key),
    Paste(String),
    /// A control sequence, which starts with `ESC [`: a key, a mouse report or a reply.
    Csi(Control),
    /// A key that starts with `ESC O`.
    Ss3(Control),
    /// An OSC, DCS, APC, PM or SOS string, which is always a reply. It is whole, from its Esc on.
    ControlString(Vec<u8>),
}

/// What follows the first two bytes of a control sequence.
pub struct Control {
    /// The private mark, parameters and intermediates.
    pub body: Vec<u8>,
    pub last: u8,
}

impl Token {
    /// The token for bytes that the grammar has found to be a whole sequence.
    pub fn of_sequence(bytes: &[u8]) -> Self {
        let &[ESC, introducer @ (b'[' | b'O'), ref body @ .., last] = bytes else {
            return Self::ControlString(bytes.to_vec());
        };
        let body = body.to_vec();
        match introducer {
            b'[' => Self::Csi(Control { body, last }),
            _ => Self::Ss3(Control { body, last }),
        }
    }
}

impl Control {
    /// One of the parameters, which `;` divides.
    pub fn parameter(&self, index: usize) -> Option<u32> {
        self.subparameter(index, 0)
    }

    /// One of the parts of a parameter, which `:` divides.
    pub fn subparameter(&self, index: usize, part: usize) -> Option<u32> {
        let parameter = str::from_utf8(&self.body).ok()?.split(';').nth(index)?;
        parameter.split(':').nth(part)?.parse().ok()
    }

    /// Whether it has no private mark and no intermediates.
    pub fn is_plain(&self) -> bool {
        self.body.iter().all(|byte| matches!(byte, b'0'..=b';'))
    }
}
