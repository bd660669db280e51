//! `time.h`, and the calls that wait.

use turbosnake_cc::Model;

use super::call::{Call, DONE, FAILED, Native};
use super::end::End;
use super::interrupts::must_wait;
use super::numbers::Sign;
use super::pointer::Pointer;
use super::strftime::{Fields, Formatter};
use crate::dos::console::{Date, NoMemory, Registers, TimeKind, Until};
use crate::order::Order;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "delay" => |c| delay(c.unsigned(), c),
        "Sleep" => |c| delay(c.unsigned_long() as u32, c),
        "sleep" => |c| delay(c.unsigned().saturating_mul(1000), c),
        "usleep" => |c| sleep_microseconds(c.unsigned().into(), c),
        "__sleep_microseconds" => |c| sleep_microseconds(c.integer(8, Sign::Unsigned), c),
        "nanosleep" => |c| {
            let span = c.pointer();
            let long = c.model.long_size();
            let seconds = c.load(span, long, Sign::Unsigned)?;
            let rest = c.load(span.plus(long), long, Sign::Unsigned)?;
            sleep_microseconds(seconds.saturating_mul(1_000_000).saturating_add(rest / 1000), c)
        },
        "sound" => |c| {
            let hertz = c.unsigned();
            c.con.sound(hertz);
            Ok(DONE)
        },
        "nosound" => |c| {
            c.con.nosound();
            Ok(DONE)
        },

        "clock" => |c| Ok(c.con.clock()?),
        "GetTickCount" | "GetTickCount64" | "timeGetTime" => |c| Ok(c.con.poll_clock()?),
        "time" => |c| {
            let copy = c.pointer();
            let now = c.con.calendar_time()?.into();
            if !copy.is_null() {
                c.store(copy, c.model.long_size(), now)?;
            }
            Ok(now)
        },
        "__precise_time" => |c| {
            let (to, Some(now)) = (c.pointer(), c.con.now(TimeKind::Utc)?) else {
                return Ok(FAILED);
            };
            c.write_int(to, now.millisecond.into())?;
            Ok(now.time as u64)
        },
        "GetLocalTime" => |c| system_time(c, TimeKind::Local),
        "GetSystemTime" => |c| system_time(c, TimeKind::Utc),
        "localtime_r" => |c| split(c, TimeKind::Local),
        "gmtime_r" => |c| split(c, TimeKind::Utc),
        "mktime" => mktime,
        "asctime_r" => |c| {
            let fields = Fields::read(c.pointer(), c)?;
            let to = c.pointer();
            let mut text = Formatter::plain(&fields, c).format(b"%c\n");
            text.truncate(25);
            c.write_string(to, &text)?;
            Ok(to.bits())
        },
        "strftime" => strftime,
        "__set_clock" => |c| {
            let [ax, cx, dx] = [(); 3].map(|()| c.unsigned() as u16);
            let mut registers = Registers { ax, cx, dx, ..Registers::default() };
            c.con.interrupt(0x21, &mut registers, &mut NoMemory)?;
            Ok((registers.ax & 0xFF).into())
        },
        "__set_zone" => |c| {
            let name = c.path()?;
            match name.parse() {
                Ok(zone) => c.con.set_zone(zone),
                Err(cause) => c.warn(&cause, "the zone stays as it was"),
            }
            Ok(0)
        },
        "__describe_zone" => describe_zone,
        _ => return None,
    })
}

pub(super) fn delay(ms: u32, c: &mut Call<'_>) -> Result<u64, End> {
    if c.can_switch() {
        c.sleep_afterwards(ms);
        return Ok(0);
    }
    if c.state.interrupts.depth_outside.is_some() {
        return Ok(c.con.delay(ms).map(|()| 0)?);
    }
    let end = match c.state.interrupts.delay_ends.take() {
        Some(end) => end,
        None if c.con.has_handlers() => c.con.elapsed_ms() + u64::from(ms),
        None => return Ok(c.con.delay(ms).map(|()| 0)?),
    };
    if must_wait(c, Until::Time(end))? {
        c.state.interrupts.delay_ends = Some(end);
    } else if end > c.con.elapsed_ms() {
        c.con.delay((end - c.con.elapsed_ms()) as u32)?;
    }
    Ok(0)
}

fn sleep_microseconds(microseconds: u64, c: &mut Call<'_>) -> Result<u64, End> {
    let total = microseconds.saturating_add(c.state.owed_microseconds);
    c.state.owed_microseconds = total % 1000;
    delay(u32::try_from(total / 1000).unwrap_or(u32::MAX), c)
}

/// Fills a `SYSTEMTIME`.
fn system_time(c: &mut Call<'_>, kind: TimeKind) -> Result<u64, End> {
    let (to, Some(now)) = (c.pointer(), c.con.now(kind)?) else { return Ok(0) };
    let middle = [now.month, now.weekday, now.day, now.hour, now.minute, now.second].map(u16::from);
    let fields = [now.year as u16].into_iter().chain(middle).chain([now.millisecond]);
    c.write(to, &fields.flat_map(u16::to_le_bytes).collect::<Vec<_>>())?;
    Ok(0)
}

impl Fields {
    fn read(at: Pointer, c: &Call<'_>) -> Result<Self, End> {
        let field = |index: usize| c.read_int(at.plus(index * c.model.int_size()));
        Ok(Self {
            second: field(0)?,
            minute: field(1)?,
            hour: field(2)?,
            day: field(3)?,
            month: field(4)?,
            year: field(5)?.saturating_add(1900),
            weekday: field(6)?,
            day_of_year: field(7)?,
            summer: field(8)?,
        })
    }

    fn write(date: &Date, to: Pointer, c: &mut Call<'_>) -> Result<(), End> {
        let first = [date.second, date.minute, date.hour, date.day, date.month - 1].map(i32::from);
        let rest =
            [date.year - 1900, date.weekday.into(), date.day_of_year.into(), date.summer.into()];
        let mut fields = first.into_iter().chain(rest).enumerate();
        fields
            .try_for_each(|(index, value)| c.write_int(to.plus(index * c.model.int_size()), value))
    }

    /// The local date that they stand for.
    fn date(&self, c: &Call<'_>) -> Option<Date> {
        let obeys_summer = match c.model {
            Model::Small | Model::Large => false,
            Model::Flat => seasons(c).iter().any(|date| date.summer),
            Model::Unix => true,
        };
        c.con.zone(TimeKind::Local).make_date(
            [self.year, self.month.saturating_add(1), self.day],
            [self.hour, self.minute, self.second],
            (obeys_summer && self.summer >= 0).then_some(self.summer > 0),
        )
    }
}

fn split(c: &mut Call<'_>, kind: TimeKind) -> Result<u64, End> {
    let from = c.pointer();
    let to = c.pointer();
    let time = c.load(from, c.model.long_size(), Sign::signed_if(!c.model.is_16_bit()))? as i64;
    match c.con.zone(kind).date_at(time, 0) {
        Some(date) => Fields::write(&date, to, c).map(|()| to.bits()),
        None => Ok(0),
    }
}

fn mktime(c: &mut Call<'_>) -> Result<u64, End> {
    let at = c.pointer();
    // Only glibc's calendar reaches back before 1970.
    match Fields::read(at, c)?.date(c).filter(|date| date.time >= 0 || c.model == Model::Unix) {
        Some(date) => Fields::write(&date, at, c).map(|()| date.time as u64),
        None => Ok(FAILED),
    }
}

fn strftime(c: &mut Call<'_>) -> Result<u64, End> {
    const LONGEST_FORMAT: usize = 1 << 16;
    let to = c.pointer();
    let size = c.size();
    let format = c.pointer();
    let fields = Fields::read(c.pointer(), c)?;
    let format = c.text_at(format, LONGEST_FORMAT)?;
    let date = fields.date(c);
    let text = Formatter::local(&fields, date.as_ref(), c).format(c.view(&format));
    if text.len() < size { c.write_string(to, &text).map(|()| text.len() as u64) } else { Ok(0) }
}

/// A date in winter and one in summer.
fn seasons(c: &Call<'_>) -> Vec<Date> {
    const JANUARY_AND_JULY_2000: [i64; 2] = [946_684_800, 962_409_600];
    let mut seasons = Vec::new();
    for time in JANUARY_AND_JULY_2000 {
        seasons.extend(c.con.zone(TimeKind::Local).date_at(time, 0));
    }
    seasons.order_by(|date| date.summer);
    seasons
}

/// Sets `timezone`, `daylight` and the two names of `tzname`.
fn describe_zone(c: &mut Call<'_>) -> Result<u64, End> {
    let [winter, summer] = &seasons(c)[..] else { return Ok(0) };
    let seconds_west = c.pointer();
    let has_summer_time = c.pointer();
    c.store(seconds_west, c.model.long_size(), -i64::from(winter.utc_offset) as u64)?;
    c.write_int(has_summer_time, summer.summer.into())?;
    for name in [&winter.zone, &summer.zone] {
        let to = c.pointer();
        c.write_string(to, &name.as_bytes()[..name.len().min(7)])?;
    }
    Ok(0)
}
