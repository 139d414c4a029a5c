import type { TranscriptWords } from '../subjects/transcripts.ts';

export const transcripts: TranscriptWords = {
  attendees: `
    present | (?:remote |in[- ]person )?attendees? | attending | attendance | in attendance | participants? | invited | invitees | people | who`,
  date: '(?:meeting )?date | date (?:and|&) time | when',
  beforeDate: '(?:of|on|for|from|dated)(?: the)?',
  title: 'title | subject | meeting',
  fields: `
    actions? | action items? | to-? ?dos? | tasks? | next(?: steps?| meeting)? | follow[- ]?ups? | owners?
    due(?: date)? | deadlines? | decisions? | decided | agreed | resolved | resolution | proposals? | proposed
    outcome | results? | notes? | agenda | topics? | items? | issues? | (?:open )?questions? | open | answers?
    risks? | blockers? | status | updates? | background | context | goals? | purpose | budget | costs? | price
    total | time | duration | location | place | venue | room | call | chat | urls? | links? | repository | source
    see(?: also)? | re | ps | nb | fyi | tbd | examples? | reminder | absent | apologies | regrets | scribes?
    attachments? | keywords? | name | impact | (?:root )?cause | recordings? | minutes(?: google doc)? | slides
    tickets? | github issue | refs? | conclusions? | details | consensus | stream | problems? | solutions? | ideas?
    plan | reasons? | remember | important | warning | correction | first | second | third | finally | again`,
  numbered: `
    issues? | pr | pull request | bug | ticket | item | topic | step | option | phase | stage | part | chapter
    slide | cue | question | action | decision | week | day`,
  roles: 'chairs? | presenters? | facilitator | moderator | host | note[- ]?takers? | champions?',
  invited: 'Invited',
  transcript: 'Transcript',
  summary: 'Summary',
  abbreviation: 'abbreviation | abbr\\.? | initials',
  notices: [
    /^.{1,60} (?:started|stopped) transcription$/,
    /^(?:Transcription|Meeting) ended after \d/,
    /^This editable transcript was computer generated/,
    /^You should review Gemini.s notes/,
    /^Please provide feedback about using Gemini/,
    /^Transcribed by https:\/\/otter\.ai$/,
    /^AI-generated content may be incorrect/,
    /^(?:Transcript\. )?Use arrow keys to navigate/,
  ],
};
