//! Dates: the Console's clock, counted from its seed, in a time zone.

use std::path::Path;
use std::str::FromStr;
use std::{env, fmt, fs};

use jiff::civil::DateTime;
use jiff::tz::{AmbiguousOffset, Offset, TimeZone};
use jiff::{SignedDuration, Timestamp};
use web_time::UNIX_EPOCH;

use super::handlers::{ms_at, ticks_at};
use crate::dos::console::{Console, Stop};
use crate::error::quoted;

/// Turbo C's only rule for summer time, that of the United States in its day, as `TZ` spells it.
const TURBO_C_SUMMER: &str = ",M4.1.0,M10.5.0";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Date {
    pub(crate) year: i32,
    /// January is 1.
    pub(crate) month: u8,
    pub(crate) day: u8,
    pub(crate) hour: u8,
    pub(crate) minute: u8,
    pub(crate) second: u8,
    pub(crate) millisecond: u16,
    /// Sunday is 0.
    pub(crate) weekday: u8,
    /// 1 January is 0.
    pub(crate) day_of_year: u16,
    pub(crate) summer: bool,
    /// As a `time_t`.
    pub(crate) time: i64,
    /// Seconds east of Greenwich.
    pub(crate) utc_offset: i32,
    /// Such as `EST`.
    pub(crate) zone: String,
}

/// A time zone, spelled as in `TZ`: `Asia/Kolkata`, or `IST-5:30`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Zone {
    name: String,
    rules: TimeZone,
}

impl Zone {
    pub(crate) fn utc() -> Self {
        Self { name: "UTC0".into(), rules: TimeZone::UTC }
    }

    /// The zone that Turbo C assumes when `TZ` is not set.
    pub(crate) fn turbo_c() -> Self {
        format!("EST5EDT{TURBO_C_SUMMER}").parse().unwrap_or_else(|_| Self::utc())
    }

    /// The zone that `TZ` names, if it is set and names one. As for glibc, it may be a file's path.
    pub(crate) fn from_environment() -> Option<Self> {
        let text = env::var("TZ").ok()?;
        text.parse().ok().or_else(|| Self::from_file(Path::new(text.trim_start_matches(':'))))
    }

    /// The name is never the path, since a recording keeps it for other computers.
    fn from_file(path: &Path) -> Option<Self> {
        let path = fs::canonicalize(path).ok().filter(|path| path.is_file())?;
        if let Some((_, name)) = path.to_str()?.rsplit_once("zoneinfo/")
            && let Ok(zone) = name.parse()
        {
            return Some(zone);
        }
        let data = crate::disk::text::read_bytes(&path).ok()?;
        // Its last line is the present rule, as `TZ` spells it.
        let name = str::from_utf8(data.rsplit(|&byte| byte == b'\n').nth(1)?).ok()?;
        Some(Self { name: name.into(), rules: TimeZone::tzif(name, &data).ok()? })
    }

    /// The computer's zone. If that has no name, it is taken as its present offset from UTC, all
    /// year.
    pub(crate) fn local() -> Self {
        let system = TimeZone::system();
        // jiff's own clock would panic in a web page.
        let now = Timestamp::UNIX_EPOCH + UNIX_EPOCH.elapsed().unwrap_or_default();
        let minutes = system.to_offset(now).seconds() / 60;
        let sign = if minutes > 0 { '-' } else { '+' };
        let fixed = format!("LOC{sign}{}:{:02}", minutes.abs() / 60, minutes.abs() % 60);
        system.iana_name().unwrap_or(&fixed).parse().unwrap_or_else(|_| Self::utc())
    }

    pub(crate) fn date_at(&self, time: i64, millisecond: u16) -> Option<Date> {
        let moment = Timestamp::from_second(time).ok()?;
        let at = self.rules.to_datetime(moment);
        let info = self.rules.to_offset_info(moment);
        Some(Date {
            year: at.year().into(),
            month: at.month() as u8,
            day: at.day() as u8,
            hour: at.hour() as u8,
            minute: at.minute() as u8,
            second: at.second() as u8,
            millisecond,
            weekday: at.weekday().to_sunday_zero_offset() as u8,
            day_of_year: at.day_of_year() as u16 - 1,
            summer: info.dst().is_dst(),
            time,
            utc_offset: info.offset().seconds(),
            zone: info.abbreviation().to_owned(),
        })
    }

    /// `mktime`. A field that is out of range carries into the next, so 32 January is 1 February.
    /// `summer` says whether the fields are in summer time, whichever season their day lies in.
    pub(crate) fn make_date(
        &self,
        year_month_day: [i32; 3],
        hour_minute_second: [i32; 3],
        summer: Option<bool>,
    ) -> Option<Date> {
        let [year, month, day] = year_month_day.map(i64::from);
        let [hour, minute, second] = hour_minute_second.map(i64::from);
        let months = year * 12 + month - 1;
        let year = months.div_euclid(12).try_into().ok()?;
        let month = months.rem_euclid(12) as i8;
        let seconds = (((day - 1) * 24 + hour) * 60 + minute) * 60 + second;
        let first = DateTime::new(year, month + 1, 1, 0, 0, 0, 0).ok()?;
        let at = first.checked_add(SignedDuration::from_secs(seconds)).ok()?;
        let offset = match self.rules.to_ambiguous_timestamp(at).offset() {
            AmbiguousOffset::Unambiguous { offset } => offset,
            AmbiguousOffset::Fold { after, .. } if summer == Some(false) => after,
            AmbiguousOffset::Fold { before, .. } | AmbiguousOffset::Gap { before, .. } => before,
        };
        let offset = match summer {
            Some(summer) => self.offset_in_season(offset.to_timestamp(at).ok()?, summer)?,
            None => offset,
        };
        self.date_at(offset.to_timestamp(at).ok()?.as_second(), 0)
    }

    /// The offset at the time nearest to `moment` that is, or is not, summer time. If there is
    /// none for years, glibc takes summer time to be an hour ahead.
    fn offset_in_season(&self, moment: Timestamp, summer: bool) -> Option<Offset> {
        const WEEKS_TO_SEARCH: i64 = 380;
        for weeks in (0..WEEKS_TO_SEARCH).flat_map(|weeks| [-weeks, weeks]) {
            let near = moment.checked_add(SignedDuration::from_hours(weeks * 7 * 24)).ok()?;
            let info = self.rules.to_offset_info(near);
            if info.dst().is_dst() == summer {
                return Some(info.offset());
            }
        }
        let hour = if summer { 3600 } else { -3600 };
        Offset::from_seconds(self.rules.to_offset(moment).seconds() + hour).ok()
    }
}

impl FromStr for Zone {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().trim_start_matches(':');
        if matches!(name, "" | "UTC" | "UTC0") {
            return Ok(Self::utc());
        }
        let named = |name: String, rules: Result<TimeZone, jiff::Error>| {
            rules.ok().map(|rules| Self { name, rules })
        };
        let posix = |name: String| named(name.clone(), TimeZone::posix(&name));
        (posix(name.into()))
            .or_else(|| named(name.into(), TimeZone::get(name)))
            .or_else(|| posix(format!("{name}{TURBO_C_SUMMER}")))
            .ok_or_else(|| {
                format!("unknown time zone {}: expected one like Asia/Tokyo or JST-9", quoted(text))
            })
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimeKind {
    Local,
    Utc,
}

/// How far the program has set its calendar from the seed, and the BIOS's ticks from the clock.
#[derive(Clone, Copy, Default)]
pub(super) struct ClockOffset {
    ms: i64,
    pub(super) ticks: i64,
}

impl Console {
    pub(crate) fn set_zone(&mut self, zone: Zone) {
        self.emulation.zone = Some(zone);
    }

    pub(crate) fn zone(&self, kind: TimeKind) -> Zone {
        match (kind, &self.emulation.zone) {
            (TimeKind::Local, Some(zone)) => zone.clone(),
            _ => Zone::utc(),
        }
    }

    /// The milliseconds since 1970.
    fn calendar_ms(&self) -> i64 {
        i64::from(self.seed()) * 1000 + self.elapsed_ms() as i64 + self.emulation.clock_setting.ms
    }

    fn today(&self, kind: TimeKind) -> Option<Date> {
        let ms = self.calendar_ms();
        self.zone(kind).date_at(ms.div_euclid(1000), ms.rem_euclid(1000) as u16)
    }

    /// C's `time`. This and the next are polls: a program that asks in a loop sees time pass.
    pub(crate) fn calendar_time(&mut self) -> Result<u32, Stop> {
        self.poll_clock()?;
        Ok(self.calendar_ms().div_euclid(1000) as u32)
    }

    pub(crate) fn now(&mut self, kind: TimeKind) -> Result<Option<Date>, Stop> {
        self.poll_clock()?;
        Ok(self.today(kind))
    }

    /// Sets the run's own calendar, and never the computer's. `None` if there is no such day.
    pub(super) fn set_date(&mut self, year: u16, month: u8, day: u8) -> Option<()> {
        jiff::civil::Date::new(year.try_into().ok()?, month as i8, day as i8).ok()?;
        let now = self.today(TimeKind::Local)?;
        let day = [year.into(), month.into(), day.into()];
        let time = [now.hour, now.minute, now.second].map(i32::from);
        let then = self.zone(TimeKind::Local).make_date(day, time, None)?;
        self.emulation.clock_setting.ms += (then.time - now.time) * 1000;
        Some(())
    }

    /// Sets the milliseconds since midnight, which the BIOS's ticks then count from too.
    pub(super) fn set_time_of_day(&mut self, ms: u64) -> Option<()> {
        let now = self.today(TimeKind::Local)?;
        let day = [now.year, now.month.into(), now.day.into()];
        let then = self.zone(TimeKind::Local).make_date(day, [0, 0, (ms / 1000) as i32], None)?;
        self.emulation.clock_setting.ms +=
            then.time * 1000 + (ms % 1000) as i64 - self.calendar_ms();
        self.emulation.clock_setting.ticks += ticks_at(ms) as i64 - self.bios_ticks() as i64;
        Some(())
    }

    pub(super) fn set_ticks(&mut self, ticks: u32) -> Option<()> {
        self.set_time_of_day(ms_at(ticks.into()))
    }
}
