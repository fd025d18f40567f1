//! What must hold of the decoder on any bytes at any pace, for the fuzzer and for the tests.

use super::inputs::Decoder;
use super::token::CTRL_C;
use super::wait;
use crate::keymap::{Code, Key};
use crate::limits::{LINE_BYTES, SEQUENCE_BYTES};
use crate::tui::input::Input;

/// In a script, the bytes from this on, which UTF-8 never has, stand for these pauses.
const FIRST_PAUSE: u8 = 0xf8;
const PAUSES: [u64; 8] = [0, 5, 30, 80, 250, 600, 1_500, 12_000];

/// Bytes that arrive together, some milliseconds after those before.
#[derive(Clone, Copy, Debug)]
pub struct Packet<'a> {
    pub pause: u64,
    pub bytes: &'a [u8],
}

/// A decoder with a clock, and all that it has given.
#[derive(Default)]
pub struct Trial {
    decoder: Decoder,
    now: u64,
    pub inputs: Vec<Input>,
}

impl Trial {
    pub fn send(&mut self, packet: Packet) {
        self.now += packet.pause;
        self.inputs
            .extend(self.decoder.feed(packet.bytes, self.now));
        let held = self.decoder.tokenizer.held_bytes();
        assert!(held <= LINE_BYTES.max.max(SEQUENCE_BYTES.max));
    }

    /// Lets time pass, waking the decoder whenever it asks as the main loop does.
    pub fn wait(&mut self, pause: u64) {
        let end = self.now + pause;
        while let Some(deadline) = self.decoder.deadline().filter(|&due| due <= end) {
            self.now = self.now.max(deadline);
            self.inputs.extend(self.decoder.feed(&[], self.now));
            assert!(self.decoder.deadline().is_none_or(|due| due > self.now));
        }
        self.now = end;
    }

    /// Sends packets, and waits until nothing is held.
    pub fn of(packets: &[Packet]) -> Self {
        let mut trial = Self::default();
        for &packet in packets {
            trial.wait(packet.pause);
            trial.send(Packet { pause: 0, ..packet });
        }
        trial.wait(wait::LATE_PASTE);
        assert_eq!(trial.decoder.deadline(), None);
        trial
    }

    /// Sends packets as if the main loop were too busy to wake the decoder between them.
    fn unwoken(packets: &[Packet]) -> Self {
        let mut trial = Self::default();
        for &packet in packets {
            trial.send(packet);
        }
        trial
    }
}

/// Runs a script of bytes and pauses, and panics if the decoder breaks a promise.
pub fn try_decoder(script: &[u8]) {
    let packets = packets_of(script);
    waking_changes_nothing(&packets);
    ctrl_c_gets_through(&packets);
    keys_work_after_a_rest(&packets);
    close_packets_are_as_one(&packets);
}

fn packets_of(script: &[u8]) -> Vec<Packet<'_>> {
    let mut packets = Vec::new();
    let mut pause = 0;
    for piece in script.split_inclusive(|&byte| byte >= FIRST_PAUSE) {
        if let [bytes @ .., code @ FIRST_PAUSE..=u8::MAX] = piece {
            packets.push(Packet { pause, bytes });
            pause = PAUSES[usize::from(code - FIRST_PAUSE)];
        } else {
            let bytes = piece;
            packets.push(Packet { pause, bytes });
        }
    }
    packets
}

fn waking_changes_nothing(packets: &[Packet]) {
    let mut unwoken = Trial::unwoken(packets);
    unwoken.wait(wait::LATE_PASTE);
    assert_eq!(unwoken.inputs, Trial::of(packets).inputs);
}

fn ctrl_c_gets_through(packets: &[Packet]) {
    let mut trial = Trial::unwoken(packets);
    trial.inputs.clear();
    trial.send(Packet {
        pause: wait::TOGETHER + 1,
        bytes: &[CTRL_C],
    });
    assert_eq!(trial.inputs.last(), Some(&Input::Key(Key::ctrl('c'))));
}

fn keys_work_after_a_rest(packets: &[Packet]) {
    let mut trial = Trial::unwoken(packets);
    trial.wait(wait::SILENCE);
    trial.inputs.clear();
    trial.send(Packet {
        pause: 0,
        bytes: b"i",
    });
    trial.wait(wait::ESC);
    assert_eq!(trial.inputs, [Code::Char('i').into()]);
}

fn close_packets_are_as_one(packets: &[Packet]) {
    let mut close = Vec::new();
    let mut bytes = Vec::new();
    // After a Ctrl+C inside a paste, a key and more of the paste are told apart by their packets.
    for packet in packets.iter().filter(|own| !own.bytes.contains(&CTRL_C)) {
        if !packet.bytes.is_empty() && (close.len() as u64) < wait::WHOLE {
            close.push(Packet {
                pause: 1,
                ..*packet
            });
            bytes.extend(packet.bytes);
        }
    }
    let whole = Packet {
        pause: 0,
        bytes: &bytes,
    };
    assert_eq!(Trial::of(&close).inputs, Trial::of(&[whole]).inputs);
}
