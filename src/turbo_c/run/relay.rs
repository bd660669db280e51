//! Lets something stand between a Console and its host.

use std::cell::RefCell;
use std::rc::Rc;

use crate::dos::console::{Host, Input, Note, Wait};
use crate::dos::screen::Screen;
use crate::host::HeadlessHost;
use crate::{Console, Stop};

/// Gets the Console's requests for time and input, and passes them on to `host` as it sees fit.
pub(crate) trait HostWrapper: Sized + 'static {
    fn wait(
        &mut self,
        host: &mut dyn Host,
        screen: &Screen,
        now: u64,
        deadline: u64,
        why: Wait,
    ) -> Result<u64, Stop>;

    fn take_input(&mut self, host: &mut dyn Host, now: u64) -> Option<Input> {
        host.take_input(now)
    }

    fn pump(&mut self, host: &mut dyn Host, screen: &Screen) -> Result<(), Stop> {
        host.pump(screen)
    }
}

pub(crate) fn insert(wrapper: &Rc<RefCell<impl HostWrapper>>, con: &mut Console) {
    let host = con.replace_host(Box::new(HeadlessHost::default()));
    con.replace_host(Box::new(Relay { wrapper: Rc::clone(wrapper), host }));
}

struct Relay<M> {
    wrapper: Rc<RefCell<M>>,
    host: Box<dyn Host>,
}

impl<M: HostWrapper> Host for Relay<M> {
    fn wait(&mut self, screen: &Screen, now: u64, deadline: u64, why: Wait) -> Result<u64, Stop> {
        self.wrapper.borrow_mut().wait(&mut *self.host, screen, now, deadline, why)
    }

    fn take_input(&mut self, now: u64) -> Option<Input> {
        self.wrapper.borrow_mut().take_input(&mut *self.host, now)
    }

    fn pump(&mut self, screen: &Screen) -> Result<(), Stop> {
        self.wrapper.borrow_mut().pump(&mut *self.host, screen)
    }

    fn set_title(&mut self, title: &str) {
        self.host.set_title(title);
    }

    fn notify(&mut self, notice: &str) {
        self.host.notify(notice);
    }

    fn pass_on_ctrl_c(&mut self, is_wanted: bool) {
        self.host.pass_on_ctrl_c(is_wanted);
    }

    fn sound(&mut self, notes: &[Note], now: u64) {
        self.host.sound(notes, now);
    }
}
