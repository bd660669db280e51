use super::dos;
use crate::dos::console::{Console, Date, Processor, Speed, TimeKind, Zone};

fn paced(speed: &str, processor: Processor) -> Console {
    let mut con = dos("");
    con.set_speed(speed.parse().unwrap());
    con.set_processor(processor);
    con
}

#[test]
fn empty_laps_take_time_by_the_speed_and_short_loops_add_up() {
    use Processor::{Bits16, Bits32};
    for (speed, processor, loops, laps, ms) in [
        ("100", Bits16, 1, 30_000, 30),
        ("200", Bits16, 1, 30_000, 15),
        ("50%", Bits16, 300, 10, 6),
        ("MAX", Bits16, 1, 30_000, 0),
        ("100", Bits16, 1, u64::MAX, 2000),
        ("100", Bits32, 1, 100_000_000, 250),
        ("100", Bits32, 1, 10_000_000, 80),
    ] {
        let mut con = paced(speed, processor);
        for _ in 0..loops {
            con.idle_laps(laps).unwrap();
        }
        assert_eq!(con.elapsed_ms(), ms, "{speed} {processor:?} {laps}");
    }
    for bad in ["0", "-5", "fast", "1.5", "9999999"] {
        assert!(bad.parse::<Speed>().unwrap_err().starts_with("bad speed"));
    }
}

#[test]
fn each_full_erase_but_the_first_since_a_wait_takes_time() {
    let mut con = paced("100", Processor::Bits16);
    con.paced_clrscr().unwrap();
    con.delay(100).unwrap();
    con.paced_clrscr().unwrap();
    assert_eq!(con.elapsed_ms(), 100);
    con.system("cls").unwrap();
    con.put_text("\x1B[2J");
    con.int86(0x10, [0x0600, 0x0700, 0, 0x184F]);
    assert_eq!(con.elapsed_ms(), 220);

    con.window(1, 1, 40, 25);
    con.paced_clrscr().unwrap();
    assert_eq!(con.elapsed_ms(), 220);
}

#[test]
fn a_game_that_polls_and_redraws_shows_each_picture_before_erasing_it() {
    let mut con = paced("100", Processor::Bits16);
    con.stop_at(1000);
    let last = (0..).find(|step| {
        con.printf(step);
        con.kbhit().is_err() || con.paced_clrscr().is_err()
    });
    assert_eq!((last, con.shown()), (Some(26), "26".into()));
}

fn date(date: Option<Date>) -> String {
    let Some(at) = date else { return "refused".into() };
    format!("{}-{}-{} {}:{} {} {}", at.year, at.month, at.day, at.hour, at.minute, at.zone, at.time)
}

#[test]
fn the_calendar_is_in_the_zone_that_was_set() {
    let mut con = dos("");
    let july = 962_409_600;
    for (zone, expected) in [
        (Zone::utc(), "2000-7-1 0:0 UTC"),
        (Zone::turbo_c(), "2000-6-30 20:0 EDT"),
        ("IST-5:30".parse().unwrap(), "2000-7-1 5:30 IST"),
        ("MEZ-1MESZ".parse().unwrap(), "2000-7-1 2:0 MESZ"),
    ] {
        assert_eq!(zone.to_string().parse().as_ref(), Ok(&zone));
        con.set_zone(zone);
        assert_eq!(date(con.zone(TimeKind::Local).date_at(july, 0)), format!("{expected} {july}"));
    }
    assert_eq!(date(con.now(TimeKind::Utc).unwrap()), "1970-1-1 0:0 UTC 1");
    assert_eq!(date(con.zone(TimeKind::Local).date_at(i64::MAX, 0)), "refused");
    assert_eq!(con.int86(0x21, [0x2C00, 0, 0, 0])[2..], [0x0100, 0x0100]);
    assert_eq!(con.int86(0x1A, [0x0400, 0, 0, 0])[2..], [0x1970, 0x0101]);
    assert!("Nowhere/Land".parse::<Zone>().is_err());
}

#[test]
fn mktime_carries_fields_over() {
    let mut con = dos("");
    con.set_zone(Zone::turbo_c());
    let make = |year_month_day, hour_minute_second, summer| {
        date(con.zone(TimeKind::Local).make_date(year_month_day, hour_minute_second, summer))
    };
    assert_eq!(make([1999, 14, 30], [0, -1, 0], None), "2000-2-29 23:59 EST 951886740");
    assert_eq!(make([2000, 10, 29], [1, 0, 0], Some(true)), "2000-10-29 1:0 EDT 972795600");
    assert_eq!(make([2000, 10, 29], [1, 0, 0], Some(false)), "2000-10-29 1:0 EST 972799200");
    assert_eq!(make([i32::MAX; 3], [i32::MIN; 3], None), "refused");
}
