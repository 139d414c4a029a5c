# The interpreter's own strptime drops offsets and hours without minutes, and needs a whole date.
__MONTHS = 'january february march april may june july august september october november december'.split()
__DIRECTIVES = {
    'Y': r'\d{4}', 'y': r'\d\d', 'm': r'1[0-2]|0?[1-9]', 'd': r'3[01]|[12]\d|0?[1-9]', 'j': r'\d{1,3}',
    'H': r'2[0-3]|[01]?\d', 'I': r'1[0-2]|0?[1-9]', 'M': r'[0-5]?\d', 'S': r'[0-5]?\d', 'f': r'\d{1,6}', 'p': 'am|pm',
    'B': '|'.join(__MONTHS), 'b': '|'.join([name[:3] for name in __MONTHS]),
    'A': '(?:mon|tues|wednes|thurs|fri|satur|sun)day', 'a': 'mon|tue|wed|thu|fri|sat|sun',
    'z': r'z|[+-]\d\d:?\d\d', 'Z': 'utc|gmt', '%': '%',
}


def __date_fields(text, template):
    pattern = ''
    codes = []
    for piece in __re.findall(r'%.|\s+|.', template):
        if piece[0] != '%':
            pattern += r'\s+' if piece.isspace() else __re.escape(piece.lower())
        elif piece[1:] in __DIRECTIVES:
            pattern += f'({__DIRECTIVES[piece[1]]})'
            codes.append(piece[1])
        else:
            raise ValueError(f'{piece!r} is a bad directive in format {template!r}')
    found = __re.fullmatch(pattern, text.lower())
    if not found:
        raise ValueError(f'time data {text!r} does not match format {template!r}')
    return dict(zip(codes, found.groups()))


def __strptime(kind, text, template):
    fields = __date_fields(text, template)
    year, month, hour = int(fields.get('Y', 1900)), int(fields.get('m', 1)), int(fields.get('H', 0))
    if 'y' in fields:
        year = 1969 + (int(fields['y']) + 31) % 100
    month_name = fields.get('B') or fields.get('b')
    if month_name:
        month = [name[:3] for name in __MONTHS].index(month_name[:3]) + 1
    if 'I' in fields:
        hour = int(fields['I']) % 12 + (12 if fields.get('p') == 'pm' else 0)
    tz = None
    if 'z' in fields:
        offset = fields['z'].replace('z', '+0000')
        tz = datetime.timezone(__timedelta(hours=int(offset[:3]), minutes=int(offset[0] + offset[-2:])))
    day, minute, second = int(fields.get('d', 1)), int(fields.get('M', 0)), int(fields.get('S', 0))
    if 'j' in fields:
        counted = datetime.date(year, 1, 1) + __timedelta(int(fields['j']) - 1)
        month, day = counted.month, counted.day
    return datetime.datetime(year, month, day, hour, minute, second, int(fields.get('f', '').ljust(6, '0')), tzinfo=tz)
