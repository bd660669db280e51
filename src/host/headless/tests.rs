use super::*;

#[test]
fn a_loop_in_which_no_time_passes_can_still_be_ended() {
    let host = HeadlessHost { script: "0 x".parse().unwrap(), ..HeadlessHost::default() };
    host.shutdown.0.store(true, std::sync::atomic::Ordering::Relaxed);
    let mut con = host.into_console(Platform::Dos, 1);
    let stops = [con.delay(0), con.bioskey(1).map(drop), con.kbhit().map(drop)];
    assert_eq!(stops, [const { Err(Stop::Closed) }; 3]);
}

#[test]
fn the_idle_limit_never_passes_the_longest_run() {
    let mut con = Console::headless(format!("{MAX_RUN_MS} x").parse().unwrap(), 1);
    assert_eq!((con.delay(u32::MAX), con.elapsed_ms()), (Err(Stop::IdleLimit), MAX_RUN_MS));
}
