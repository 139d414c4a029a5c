import type { Phrases } from '../subjects/phrases.ts';

export const repeats: Phrases = {
  '每{unit}': 'every {unit}',
  '每[个個]?月': 'every month',
  '每{n} {unit}': 'every {n} {unit}',
  每晚: 'every day at night',
  '每?隔一?天': 'every 2 days',
  '隔[周週]': 'every 2 weeks',
  每半年: 'every 6 months',
  '每[个個]?季度': 'every 3 months',
  '每?[个個]?工作日': 'every weekday',
  '每[个個]?[周週]末': 'every weekend',
  '每?{weekday}[到至]({weekday2}|{letter})': 'every {weekday} to {weekday2}{letter}',
  '每[个個]?{weekday}': 'every {weekday}',
  '(?<=[每隔].+){letter}': '{letter}',
  '(?<=每.*月的?)(月?[末底]|最[后後]一天)': 'on the last day',
  '^{place}{weekday}': 'every {place} {weekday}',
  '(?<!^){place}{weekday}': 'the {place} {weekday}',
  '(?<!^){place}工作日': 'the {place} business day',
  '[和・·]': 'and',
  '完成[后後]每?{n} {unit}': 'every! {n} {unit}',
};
