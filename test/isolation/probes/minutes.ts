import { DRAFT, previewed, save } from '../../minutes/support.ts';
import type { Probe } from '../probe.ts';

export default {
  async seed({ owner, stranger, marker }) {
    const { note_id } = await owner.call('add_note', {
      title: marker,
      series: 'Weekly',
      text: `Mina: ${marker} is settled.`,
    });
    const secret = DRAFT.replace('Spring catalogue', marker).replace('foreword', marker);
    await save(owner, note_id, secret);
    const draft = DRAFT.replace('April 14', 'April 21');
    const approved = await previewed(owner, note_id, draft);
    const { preview_url } = await owner.call('preview_save_minutes', { note_id, draft: `${secret}\nMore.` });
    const [note, preview] = [[{ note_id }], [{ preview_id: preview_url.split('/').at(-1) }]];
    const own = (await stranger.call('add_note', { sample: 'planning' })).note_id;
    const deleted = { note_id: (await owner.call('add_note', { title: marker, text: 'Mina: Gone.' })).note_id };
    await owner.call('delete_note', deleted);
    const [file, renamed] = [Buffer.from('Tom: Hi.'), [{ note_id, title: 'Mine', speakers: { Mina: 'Tom' } }]];
    return {
      calls: {
        add_note: [{ text: 'Tom: Hello.' }, { text: 'Tom: Hello.', note_id }],
        upload_note: [{ file, note_id }],
        receive_note: [{ file }],
        update_note: renamed,
        edit_meeting: renamed,
        get_note_details: note,
        list_deleted_notes: [{}],
        list_decisions: [{}, { query: 'the' }],
        purge_note: [deleted],
        list_notes: [{}, { query: 'settled' }, { saved_only: true }],
        read_note: note,
        delete_note: [
          { note_id, confirm: true },
          { ...deleted, undo: true },
        ],
        extract_note_facts: note,
        get_minutes_prompt: note,
        validate_minutes_draft: [{ note_id, draft }],
        check_minutes_grounding: [{ note_id, draft }],
        preview_save_minutes: [{ note_id, draft }],
        save_minutes: [approved, { ...approved, note_id: own }],
        read_minutes: note,
        send_action_items: [{ note_id, assign: true }],
        view_names: note,
        prepare_meeting: [{ series: 'Weekly' }, { series: 'Unknown' }],
        get_series_suggestion: [...note, { note_id: own }],
        share_minutes: [
          { note_id, people: [stranger.email], transcript: true },
          { note_id, unshare: true },
        ],
        view_sharing: note,
        set_minutes_link: [{ note_id, on: true }],
        get_clean_minutes: note,
        view_meeting: note,
        get_original_note: note,
        get_starting_draft: note,
        view_minutes_preview: preview,
        approve_minutes: preview,
        correct_minutes_draft: [{ ...preview[0], draft }],
        dismiss_warning: [{ note_id, key: 'unknown_name:Tom' }],
        update_glossary: [{}, { glossary: 'Mina: Meena' }],
        discard_minutes_draft: preview,
        list_waiting_minutes: [{}],
        update_minutes_preferences: [{ approve_on_page: true }],
      },
      resources: ['notes', 'minutes', `notes/${note_id}`, `minutes/${note_id}`].map((path) => `minutehand://${path}`),
      prompts: { draft_minutes: { note_id } },
      pages: [
        '/meetings',
        '/meetings/deleted',
        '/meetings/decisions',
        '/meetings/glossary',
        '/meetings/series?name=Weekly',
        new URL(preview_url).pathname,
        ...['', '/details', '/edit', '/original', '/minutes.md', '/share', '/copy', '/print'].map(
          (end) => `/meetings/${note_id}${end}`,
        ),
      ],
    };
  },
} satisfies Probe;
