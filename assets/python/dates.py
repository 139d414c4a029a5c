# The clock, which is the run's, and time zones. A zone is a fixed offset whose name is the zone's key; the
# host says which offset applies at a given time.
__zones = set()


def __ZoneInfo(key):
    __zone_offset(key, 0, False)
    __zones.add(key)
    return datetime.timezone(datetime.timedelta(0), key)


def __zone_at(tz, seconds, is_wall_time):
    name = str(tz)
    if name not in __zones:
        return tz
    offset = __zone_offset(name, seconds, is_wall_time)
    return datetime.timezone(datetime.timedelta(seconds=offset), name)


# The interpreter's own replace(tzinfo=...) crashes.
def __with_zone(moment, tz):
    date_and_time = moment.year, moment.month, moment.day, moment.hour, moment.minute, moment.second, moment.microsecond
    return datetime.datetime(*date_and_time, tzinfo=tz)


def __replace(moment, tzinfo, **fields):
    return __with_zone(moment.replace(**fields), tzinfo)


def __wall_time(moment):
    return __with_zone(moment, None) - datetime.datetime(1970, 1, 1)


def __localize(value):
    if not isinstance(value, datetime.datetime) or value.tzinfo is None:
        return value
    return __with_zone(value, __zone_at(value.tzinfo, __wall_time(value).total_seconds(), True))


# Two times of one zone are as far apart as its clocks say.
def __subtract(a, b):
    if isinstance(a, datetime.datetime) and isinstance(b, datetime.datetime):
        if str(a.tzinfo) in __zones and str(a.tzinfo) == str(b.tzinfo):
            return __wall_time(a) - __wall_time(b)
    return __localize(__number(a) - __number(b))


def __utcoffset(moment):
    return None if moment.tzinfo is None else __with_zone(moment, datetime.timezone.utc) - moment


def __since_epoch(elapsed, tz):
    if tz is None:
        return datetime.datetime(1970, 1, 1) + elapsed
    tz = __zone_at(tz, elapsed.total_seconds(), False)
    offset = __utcoffset(datetime.datetime(1970, 1, 1, tzinfo=tz))
    return __with_zone(datetime.datetime(1970, 1, 1) + elapsed + offset, tz)


def __timedelta(days=0, seconds=0, microseconds=0, milliseconds=0, minutes=0, hours=0, weeks=0):
    seconds += ((weeks * 7 + days) * 24 + hours) * 3600 + minutes * 60
    fraction = (seconds - floor(seconds)) * 1000000 + milliseconds * 1000 + microseconds
    return datetime.timedelta(seconds=floor(seconds), microseconds=round(fraction))


def __divide(a, b):
    if not isinstance(a, datetime.timedelta):
        return __number(a) / __number(b)
    if isinstance(b, datetime.timedelta):
        return a.total_seconds() / b.total_seconds()
    return __timedelta(seconds=a.total_seconds() / b)


def __fromtimestamp(kind, timestamp, tz=None):
    moment = __since_epoch(__timedelta(seconds=timestamp), tz)
    return moment.date() if kind == datetime.date else moment


def __now(kind, tz=None):
    return __fromtimestamp(kind, __millis / 1000, tz)


__utcfromtimestamp = __fromtimestamp
__utcnow = __today = __now


def __isocalendar(moment):
    return tuple([int(part) for part in moment.strftime('%G %V %u').split()])


def __astimezone(moment, tz=None):
    return __since_epoch(__wall_time(moment) - (__utcoffset(moment) or __timedelta()), tz or datetime.timezone.utc)


def __timestamp(moment):
    return __wall_time(__astimezone(moment)).total_seconds()


def __offset_text(moment):
    return moment.replace(microsecond=0).isoformat()[19:]


def __isoformat(moment, sep='T', timespec='auto'):
    if not isinstance(moment, datetime.datetime):
        return moment.isoformat()
    lengths = {'hours': 2, 'minutes': 5, 'seconds': 8, 'milliseconds': 12, 'microseconds': 15}
    length = (15 if moment.microsecond else 8) if timespec == 'auto' else lengths[timespec]
    text = moment.isoformat()
    return text[:10] + sep + f'{text[11:19]}.{moment.microsecond:06d}'[:length] + __offset_text(moment)


# The interpreter gets %f wrong, and crashes on %z, %Z and directives that it does not know.
def __strftime(moment, template):
    if not isinstance(moment, datetime.datetime):
        moment = datetime.datetime(moment.year, moment.month, moment.day)
    zone = '' if moment.tzinfo is None else str(moment.tzinfo)
    own = {'%f': f'{moment.microsecond:06d}', '%z': __offset_text(moment).replace(':', ''), '%Z': zone}

    def directive(found):
        code = found.group(0)
        if code == '%Z' and zone in __zones and zone != 'UTC':
            __unavailable("a zone's abbreviation", 'Use %z for its offset')
        if code in own:
            return own[code]
        if code[-1] not in 'aAbBcCdDeFgGhHIjklmMnpRStTuUVwWxXyY%':
            __unavailable(f'the directive {code}')
        return moment.strftime(code)

    return __substitute(r'%-?.', template, directive)
