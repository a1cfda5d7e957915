//! `play` on a pseudo-terminal, which must be left as it was found.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";
const RELEASE_MOUSE: &str = "\x1b[?1000l";
const PATIENCE: Duration = Duration::from_secs(120);

struct Seated {
    wuzi: Child,
    keyboard: File,
    terminal: File,
    output: Receiver<Vec<u8>>,
}

impl Seated {
    fn at(args: &[&str]) -> Seated {
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let name = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
        // It must not become the test runner's controlling terminal.
        let no_control = OpenptFlags::NOCTTY.bits().cast_signed();
        let terminal = File::options().read(true).write(true).custom_flags(no_control).open(name).unwrap();
        tcsetwinsize(&terminal, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_wuzi"));
        command.args(args).env("TERM", "xterm").stdin(terminal.try_clone().unwrap());
        let wuzi = command.stdout(terminal.try_clone().unwrap()).spawn().unwrap();
        let keyboard = File::from(master);
        let (mut display, (sender, output)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while display
                .read(&mut bytes)
                .is_ok_and(|count| count > 0 && sender.send(bytes[..count].to_vec()).is_ok())
            {}
        });
        Seated { wuzi, keyboard, terminal, output }
    }

    fn read_up_to(&self, words: &str) -> String {
        let mut bytes = Vec::new();
        while !String::from_utf8_lossy(&bytes).contains(words) {
            bytes.extend(self.output.recv_timeout(PATIENCE).expect(words));
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn is_raw(&self) -> bool {
        !tcgetattr(&self.terminal).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO)
    }
}

impl Drop for Seated {
    fn drop(&mut self) {
        let _ = self.wuzi.kill().and_then(|()| self.wuzi.wait());
    }
}

#[test]
fn every_way_out_restores_the_terminal_and_prints_the_moves() {
    let keys = ["q", "\x03"].map(Ok);
    for way_out in keys.into_iter().chain([Signal::TERM, Signal::HUP, Signal::INT].map(Err)) {
        let mut game = Seated::at(&["play", "--eval", "points", "--depth", "40", "--time", "1h"]);
        game.read_up_to("quit");
        assert!(game.is_raw());
        game.keyboard.write_all(b"g7\r").unwrap();
        game.read_up_to("thinking");
        match way_out {
            Ok(key) => game.keyboard.write_all(key.as_bytes()).unwrap(),
            Err(signal) => kill_process(Pid::from_child(&game.wuzi), signal).unwrap(),
        }
        let ending = game.read_up_to("Moves: g7");
        assert!(ending.contains(LEAVE_ALTERNATE_SCREEN) && ending.contains(RELEASE_MOUSE), "{way_out:?}");
        assert!(game.wuzi.wait().unwrap().success() && !game.is_raw(), "{way_out:?}");
    }
}
